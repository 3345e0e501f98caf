apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  namespace: shop
spec:
  replicas: 1
  selector:
    matchLabels:
      app: web
  template:
    metadata:
      labels:
        app: web
    spec:
      containers:
      - name: main
        image: registry.example/web:1
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
      terminationGracePeriodSeconds: 3
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 100
            preference:
              matchExpressions:
              - key: pool
                operator: In
                values:
                - a
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: patched
  namespace: shop
spec:
  replicas: 1
  selector:
    matchLabels:
      app: patched
  template:
    metadata:
      labels:
        app: patched
    spec:
      containers:
      - name: main
        image: registry.example/patched:1
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
      terminationGracePeriodSeconds: 3
      affinity:
        nodeAffinity:
          preferredDuringSchedulingIgnoredDuringExecution:
          - weight: 100
            preference:
              matchExpressions:
              - key: pool
                operator: In
                values:
                - a
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: same
  namespace: shop
spec:
  replicas: 1
  selector:
    matchLabels:
      app: same
  template:
    metadata:
      labels:
        app: same
    spec:
      containers:
      - name: main
        image: registry.example/same:1
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
      terminationGracePeriodSeconds: 3
      nodeSelector:
        pool: b
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: new
  namespace: shop
spec:
  replicas: 2
  selector:
    matchLabels:
      app: new
  template:
    metadata:
      labels:
        app: new
    spec:
      containers:
      - name: main
        image: registry.example/new:1
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
      terminationGracePeriodSeconds: 3
      nodeSelector:
        pool: b
