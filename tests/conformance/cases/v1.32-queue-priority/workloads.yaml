apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata:
  name: high
value: 1000
preemptionPolicy: Never
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: holder
  namespace: shop
spec:
  replicas: 1
  selector:
    matchLabels:
      app: holder
  template:
    metadata:
      labels:
        app: holder
    spec:
      containers:
      - name: main
        image: registry.example/holder:1
        resources:
          requests:
            cpu: 1500m
            memory: 128Mi
      terminationGracePeriodSeconds: 6
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: early
  namespace: shop
spec:
  replicas: 0
  selector:
    matchLabels:
      app: early
  template:
    metadata:
      labels:
        app: early
    spec:
      containers:
      - name: main
        image: registry.example/early:1
        resources:
          requests:
            cpu: 1500m
            memory: 128Mi
      terminationGracePeriodSeconds: 3
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: late
  namespace: shop
spec:
  replicas: 0
  selector:
    matchLabels:
      app: late
  template:
    metadata:
      labels:
        app: late
    spec:
      containers:
      - name: main
        image: registry.example/late:1
        resources:
          requests:
            cpu: 1500m
            memory: 128Mi
      terminationGracePeriodSeconds: 3
      priorityClassName: high
