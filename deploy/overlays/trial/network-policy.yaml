apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: servers-in
spec:
  podSelector:
    matchExpressions:
      - {key: app.kubernetes.io/component, operator: In, values: [postgres, rabbitmq, redis]}
  policyTypes: [Ingress]
  ingress:
    - from:
        - podSelector:
            matchLabels: {parlour/uses-servers: "true"}
      ports: [{port: 5432}, {port: 5672}, {port: 6379}]
