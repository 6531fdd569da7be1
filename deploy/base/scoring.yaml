apiVersion: apps/v1
kind: Deployment
metadata:
  name: scoring
spec:
  selector:
    matchLabels: {app.kubernetes.io/component: scoring}
  template:
    metadata:
      labels: {app.kubernetes.io/component: scoring}
    spec:
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/component: scoring}
      containers:
        - name: parlour
          args: [run, scoring, --host, 0.0.0.0, --metrics-port, "9100"]
          ports:
            - {name: grpc, containerPort: 50053}
          resources:
            requests: {cpu: 100m, memory: 160Mi}
            limits: {memory: 320Mi}
---
apiVersion: v1
kind: Service
metadata:
  name: scoring
spec:
  # As for the rules.
  clusterIP: None
  publishNotReadyAddresses: true
  selector: {app.kubernetes.io/component: scoring}
  ports:
    - {name: grpc, port: 50053, targetPort: grpc}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: scoring
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: scoring}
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
  name: scoring
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/component: scoring}
