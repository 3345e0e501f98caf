apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata:
  name: low
value: 10
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata:
  name: high
value: 1000
---
apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata:
  name: polite
value: 2000
preemptionPolicy: Never
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: slow
  namespace: shop
spec:
  replicas: 1
  selector:
    matchLabels:
      app: slow
  template:
    metadata:
      labels:
        app: slow
    spec:
      containers:
      - name: main
        image: registry.example/slow:1
        resources:
          requests:
            cpu: 1500m
            memory: 128Mi
      terminationGracePeriodSeconds: 10
      nodeSelector:
        pool: a
      priorityClassName: low
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: tenant
  namespace: shop
spec:
  replicas: 1
  selector:
    matchLabels:
      app: tenant
  template:
    metadata:
      labels:
        app: tenant
    spec:
      containers:
      - name: main
        image: registry.example/tenant:1
        resources:
          requests:
            cpu: 1500m
            memory: 128Mi
      terminationGracePeriodSeconds: 3
      nodeSelector:
        pool: b
      priorityClassName: low
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: urgent
  namespace: shop
spec:
  replicas: 0
  selector:
    matchLabels:
      app: urgent
  template:
    metadata:
      labels:
        app: urgent
    spec:
      containers:
      - name: main
        image: registry.example/urgent:1
        resources:
          requests:
            cpu: 1800m
            memory: 128Mi
      terminationGracePeriodSeconds: 3
      nodeSelector:
        pool: a
      priorityClassName: high
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: small
  namespace: shop
spec:
  replicas: 0
  selector:
    matchLabels:
      app: small
  template:
    metadata:
      labels:
        app: small
    spec:
      containers:
      - name: main
        image: registry.example/small:1
        resources:
          requests:
            cpu: 400m
            memory: 128Mi
      terminationGracePeriodSeconds: 3
      nodeSelector:
        pool: a
      priorityClassName: low
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: polite
  namespace: shop
spec:
  replicas: 0
  selector:
    matchLabels:
      app: polite
  template:
    metadata:
      labels:
        app: polite
    spec:
      containers:
      - name: main
        image: registry.example/polite:1
        resources:
          requests:
            cpu: 1500m
            memory: 128Mi
      terminationGracePeriodSeconds: 3
      nodeSelector:
        pool: b
      priorityClassName: polite
