apiVersion: v1
kind: Service
metadata:
  name: judge
  namespace: policy
spec:
  clusterIP: None
  selector:
    app: judge
  ports:
  - port: 443
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: judge
  namespace: policy
spec:
  selector:
    matchLabels:
      app: judge
  template:
    metadata:
      labels:
        app: judge
    spec:
      containers:
      - name: main
        image: registry.example/app:1
        resources:
          requests:
            cpu: 10m
            memory: 16Mi
      terminationGracePeriodSeconds: 3
  replicas: 0
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  namespace: evictions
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
      nodeSelector:
        kubernetes.io/hostname: w1
  replicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  namespace: deletions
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
      nodeSelector:
        kubernetes.io/hostname: w2
  replicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: chosen
  namespace: labels
spec:
  selector:
    matchLabels:
      app: chosen
  template:
    metadata:
      labels:
        app: chosen
    spec:
      containers:
      - name: main
        image: registry.example/app:1
        resources:
          requests:
            cpu: 10m
            memory: 16Mi
      terminationGracePeriodSeconds: 3
      nodeSelector:
        kubernetes.io/hostname: w2
  replicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: other
  namespace: labels
spec:
  selector:
    matchLabels:
      app: other
  template:
    metadata:
      labels:
        app: other
    spec:
      containers:
      - name: main
        image: registry.example/app:1
        resources:
          requests:
            cpu: 10m
            memory: 16Mi
      terminationGracePeriodSeconds: 3
      nodeSelector:
        kubernetes.io/hostname: w2
  replicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  namespace: lenient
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
      nodeSelector:
        kubernetes.io/hostname: w2
  replicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  namespace: orphaned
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
      nodeSelector:
        kubernetes.io/hostname: w2
  replicas: 1
