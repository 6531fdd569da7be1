# A patch for all but the rules service. A pod does not start while any of these keys is missing.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: any
spec:
  template:
    metadata:
      labels: {parlour/uses-servers: "true"}
    spec:
      containers:
        - name: parlour
          env:
            - name: PARLOUR_DATABASE_URL
              valueFrom:
                secretKeyRef: {name: parlour, key: PARLOUR_DATABASE_URL}
            - name: PARLOUR_BROKER_URL
              valueFrom:
                secretKeyRef: {name: parlour, key: PARLOUR_BROKER_URL}
            - name: PARLOUR_REDIS_URL
              valueFrom:
                secretKeyRef: {name: parlour, key: PARLOUR_REDIS_URL}
