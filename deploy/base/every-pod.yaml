# A patch: what all of Parlour's pods share.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: any
spec:
  template:
    spec:
      serviceAccountName: parlour
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: parlour
          image: parlour:0.2.0
          envFrom:
            - configMapRef: {name: settings}
          env:
            - name: PARLOUR_GRPC_TOKEN
              valueFrom:
                secretKeyRef: {name: parlour, key: PARLOUR_GRPC_TOKEN}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: tmp, mountPath: /tmp}
      volumes:
        - name: tmp
          emptyDir: {sizeLimit: 64Mi}
