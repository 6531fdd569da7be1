apiVersion: apps/v1
kind: Deployment
metadata:
  name: matchmaking
spec:
  selector:
    matchLabels: {app.kubernetes.io/component: matchmaking}
  template:
    metadata:
      labels: {app.kubernetes.io/component: matchmaking}
    spec:
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/component: matchmaking}
      containers:
        - name: parlour
          args: [run, matchmaking, --host, 0.0.0.0, --metrics-port, "9100"]
          ports:
            - {name: grpc, containerPort: 50052}
          resources:
            requests: {cpu: 100m, memory: 160Mi}
            limits: {memory: 320Mi}
---
apiVersion: v1
kind: Service
metadata:
  name: matchmaking
spec:
  # As for the rules.
  clusterIP: None
  publishNotReadyAddresses: true
  selector: {app.kubernetes.io/component: matchmaking}
  ports:
    - {name: grpc, port: 50052, targetPort: grpc}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: matchmaking
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: matchmaking}
  minReplicas: 2
  maxReplicas: 3
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: 100}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: matchmaking
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/component: matchmaking}
