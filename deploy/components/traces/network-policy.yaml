apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: traces-out
spec:
  podSelector:
    matchLabels: {app.kubernetes.io/name: parlour}
  policyTypes: [Egress]
  egress:
    - to:
        - namespaceSelector:
            matchLabels: {parlour/monitoring: "true"}
      ports: [{port: 4317}, {port: 4318}]
