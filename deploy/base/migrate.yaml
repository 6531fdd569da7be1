# New pods exit until this has run, and meanwhile the old ones go on serving.
apiVersion: batch/v1
kind: Job
metadata:
  name: migrate
spec:
  backoffLimit: 10
  # A Job cannot be changed, so this one makes way for the next release's.
  ttlSecondsAfterFinished: 120
  template:
    metadata:
      labels: {app.kubernetes.io/component: migrate}
    spec:
      restartPolicy: Never
      containers:
        - name: parlour
          args: [migrate]
          resources:
            requests: {cpu: 100m, memory: 128Mi}
            limits: {memory: 256Mi}
