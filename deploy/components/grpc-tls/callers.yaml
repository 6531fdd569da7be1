apiVersion: apps/v1
kind: Deployment
metadata:
  name: any
spec:
  template:
    spec:
      containers:
        - name: parlour
          env:
            - {name: PARLOUR_GRPC_TLS_CA, value: /etc/grpc-tls/ca.crt}
          volumeMounts:
            - {name: grpc-tls, mountPath: /etc/grpc-tls, readOnly: true}
      volumes:
        - name: grpc-tls
          secret:
            secretName: grpc-tls
            items: [{key: ca.crt, path: ca.crt}]
