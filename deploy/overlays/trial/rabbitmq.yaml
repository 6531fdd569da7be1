apiVersion: apps/v1
kind: Deployment
metadata:
  name: rabbitmq
spec:
  strategy: {type: Recreate}
  selector:
    matchLabels: {app.kubernetes.io/component: rabbitmq}
  template:
    metadata:
      labels: {app.kubernetes.io/component: rabbitmq}
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 999
        runAsGroup: 999
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: rabbitmq
          image: rabbitmq:3.13
          env:
            - {name: RABBITMQ_DEFAULT_USER, value: parlour}
            - name: RABBITMQ_DEFAULT_PASS
              valueFrom:
                secretKeyRef: {name: parlour, key: RABBITMQ_PASSWORD}
          ports:
            - containerPort: 5672
          readinessProbe:
            tcpSocket: {port: 5672}
          resources:
            requests: {cpu: 100m, memory: 256Mi}
            limits: {memory: 512Mi}
          securityContext:
            allowPrivilegeEscalation: false
            capabilities: {drop: [ALL]}
---
apiVersion: v1
kind: Service
metadata:
  name: rabbitmq
spec:
  selector: {app.kubernetes.io/component: rabbitmq}
  ports:
    - port: 5672
