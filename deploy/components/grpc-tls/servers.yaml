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
            - {name: PARLOUR_GRPC_TLS_CERT, value: /etc/grpc-tls/tls.crt}
            - {name: PARLOUR_GRPC_TLS_KEY, value: /etc/grpc-tls/tls.key}
          volumeMounts:
            - {name: grpc-tls, mountPath: /etc/grpc-tls, readOnly: true}
      volumes:
        - name: grpc-tls
          secret: {secretName: grpc-tls}
