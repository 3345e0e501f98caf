apiVersion: apps/v1
kind: Deployment
metadata:
  name: api
  namespace: shop
spec:
  selector:
    matchLabels:
      app: api
  template:
    metadata:
      labels:
        app: api
    spec:
      containers:
      - name: main
        image: registry.example/api:1
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
      topologySpreadConstraints:
      - maxSkew: 1
        topologyKey: kubernetes.io/hostname
        nodeTaintsPolicy: Honor
        whenUnsatisfiable: DoNotSchedule
        labelSelector:
          matchLabels:
            app: api
      tolerations:
      - key: node.kubernetes.io/unschedulable
        operator: Exists
      terminationGracePeriodSeconds: 3
  replicas: 3
