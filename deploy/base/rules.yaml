apiVersion: apps/v1
kind: Deployment
metadata:
  name: rules
spec:
  selector:
    matchLabels: {app.kubernetes.io/component: rules}
  template:
    metadata:
      labels: {app.kubernetes.io/component: rules}
    spec:
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/component: rules}
      containers:
        - name: parlour
          args: [run, rules, --host, 0.0.0.0, --metrics-port, "9100"]
          ports:
            - {name: grpc, containerPort: 50051}
          # Each bot process loads the games, and any word list, for itself.
          resources:
            requests: {cpu: 500m, memory: 384Mi}
            limits: {memory: 1Gi}
---
apiVersion: v1
kind: Service
metadata:
  name: rules
spec:
  # Headless, so that callers balance over every pod. They skip one that is not listening, and
  # gRPC is slow to ask again once a name has had no addresses, so all pods are always listed.
  clusterIP: None
  publishNotReadyAddresses: true
  selector: {app.kubernetes.io/component: rules}
  ports:
    - {name: grpc, port: 50051, targetPort: grpc}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: rules
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: rules}
  minReplicas: 2
  maxReplicas: 8
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: 100}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: rules
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/component: rules}
