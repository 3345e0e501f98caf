apiVersion: apps/v1
kind: Deployment
metadata:
  name: holder
  namespace: shop
spec:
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
        image: registry.example/app:1
        resources:
          requests:
            cpu: 2400m
      terminationGracePeriodSeconds: 1
      nodeSelector:
        kubernetes.io/hostname: w1
  replicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: waiter
  namespace: shop
spec:
  selector:
    matchLabels:
      app: waiter
  template:
    metadata:
      labels:
        app: waiter
    spec:
      containers:
      - name: main
        image: registry.example/app:1
        resources:
          requests:
            cpu: 2400m
      terminationGracePeriodSeconds: 3
      nodeSelector:
        kubernetes.io/hostname: w1
  replicas: 0
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: small-0
  namespace: shop
spec:
  selector:
    matchLabels:
      app: small-0
  template:
    metadata:
      labels:
        app: small-0
    spec:
      containers:
      - name: main
        image: registry.example/app:1
        resources:
          requests:
            cpu: 10m
            memory: 16Mi
      terminationGracePeriodSeconds: 1
      nodeSelector:
        kubernetes.io/hostname: w2
  replicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: small-1
  namespace: shop
spec:
  selector:
    matchLabels:
      app: small-1
  template:
    metadata:
      labels:
        app: small-1
    spec:
      containers:
      - name: main
        image: registry.example/app:1
        resources:
          requests:
            cpu: 10m
            memory: 16Mi
      terminationGracePeriodSeconds: 1
      nodeSelector:
        kubernetes.io/hostname: w2
  replicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: small-2
  namespace: shop
spec:
  selector:
    matchLabels:
      app: small-2
  template:
    metadata:
      labels:
        app: small-2
    spec:
      containers:
      - name: main
        image: registry.example/app:1
        resources:
          requests:
            cpu: 10m
            memory: 16Mi
      terminationGracePeriodSeconds: 1
      nodeSelector:
        kubernetes.io/hostname: w2
  replicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: small-3
  namespace: shop
spec:
  selector:
    matchLabels:
      app: small-3
  template:
    metadata:
      labels:
        app: small-3
    spec:
      containers:
      - name: main
        image: registry.example/app:1
        resources:
          requests:
            cpu: 10m
            memory: 16Mi
      terminationGracePeriodSeconds: 1
      nodeSelector:
        kubernetes.io/hostname: w2
  replicas: 1
