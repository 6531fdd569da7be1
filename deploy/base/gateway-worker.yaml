apiVersion: apps/v1
kind: Deployment
metadata:
  name: gateway-worker
spec:
  selector:
    matchLabels: {app.kubernetes.io/component: gateway-worker}
  template:
    metadata:
      labels: {app.kubernetes.io/component: gateway-worker}
    spec:
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {app.kubernetes.io/component: gateway-worker}
      containers:
        - name: parlour
          args: [run, gateway-worker, --host, 0.0.0.0, --metrics-port, "9100"]
          resources:
            requests: {cpu: 200m, memory: 192Mi}
            limits: {memory: 384Mi}
---
apiVersion: autoscaling/v2
kind: HorizontalPodAutoscaler
metadata:
  name: gateway-worker
spec:
  scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: gateway-worker}
  minReplicas: 2
  maxReplicas: 4
  metrics:
    - type: Resource
      resource:
        name: cpu
        target: {type: Utilization, averageUtilization: 100}
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: gateway-worker
spec:
  maxUnavailable: 1
  unhealthyPodEvictionPolicy: AlwaysAllow
  selector:
    matchLabels: {app.kubernetes.io/component: gateway-worker}
