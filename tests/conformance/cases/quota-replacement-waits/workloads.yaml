apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  namespace: a
spec:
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
        image: registry.example/app:1
        resources:
          requests:
            cpu: 10m
            memory: 16Mi
      terminationGracePeriodSeconds: 3
  replicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  namespace: b
spec:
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
        image: registry.example/app:1
        resources:
          requests:
            cpu: 10m
            memory: 16Mi
      terminationGracePeriodSeconds: 7
  replicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  namespace: c
spec:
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
        image: registry.example/app:1
        resources:
          requests:
            cpu: 10m
            memory: 16Mi
      terminationGracePeriodSeconds: 13
  replicas: 1
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: db
  namespace: d
spec:
  selector:
    matchLabels:
      app: db
  template:
    metadata:
      labels:
        app: db
    spec:
      containers:
      - name: main
        image: registry.example/app:1
        resources:
          requests:
            cpu: 10m
            memory: 16Mi
      terminationGracePeriodSeconds: 3
  replicas: 1
  serviceName: db
---
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: db
  namespace: e
spec:
  selector:
    matchLabels:
      app: db
  template:
    metadata:
      labels:
        app: db
    spec:
      containers:
      - name: main
        image: registry.example/app:1
        resources:
          requests:
            cpu: 10m
            memory: 16Mi
      terminationGracePeriodSeconds: 7
  replicas: 1
  serviceName: db
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  namespace: f
spec:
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
        image: registry.example/app:1
        resources:
          requests:
            cpu: 10m
            memory: 16Mi
      terminationGracePeriodSeconds: 7
  replicas: 3
