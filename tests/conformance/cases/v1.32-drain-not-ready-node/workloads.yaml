apiVersion: apps/v1
kind: Deployment
metadata:
  name: met
  namespace: shop
spec:
  replicas: 3
  selector:
    matchLabels:
      app: met
  template:
    metadata:
      labels:
        app: met
    spec:
      containers:
      - name: main
        image: registry.example/met:1
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
      terminationGracePeriodSeconds: 3
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels:
                app: met
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: met
  namespace: shop
spec:
  minAvailable: 2
  selector:
    matchLabels:
      app: met
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: short
  namespace: shop
spec:
  replicas: 3
  selector:
    matchLabels:
      app: short
  template:
    metadata:
      labels:
        app: short
    spec:
      containers:
      - name: main
        image: registry.example/short:1
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
      terminationGracePeriodSeconds: 3
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels:
                app: short
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: short
  namespace: shop
spec:
  minAvailable: 3
  selector:
    matchLabels:
      app: short
