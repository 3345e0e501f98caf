apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata:
  name: high
value: 100
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: bare
  namespace: effort
spec:
  selector:
    matchLabels:
      app: bare
  template:
    metadata:
      labels:
        app: bare
    spec:
      containers:
      - name: main
        image: registry.example/app:1
        resources: {}
      terminationGracePeriodSeconds: 3
  replicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: sized
  namespace: effort
spec:
  selector:
    matchLabels:
      app: sized
  template:
    metadata:
      labels:
        app: sized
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
  name: bare
  namespace: no-effort
spec:
  selector:
    matchLabels:
      app: bare
  template:
    metadata:
      labels:
        app: bare
    spec:
      containers:
      - name: main
        image: registry.example/app:1
        resources: {}
      terminationGracePeriodSeconds: 3
  replicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: sized
  namespace: no-effort
spec:
  selector:
    matchLabels:
      app: sized
  template:
    metadata:
      labels:
        app: sized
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
  name: high
  namespace: class
spec:
  selector:
    matchLabels:
      app: high
  template:
    metadata:
      labels:
        app: high
    spec:
      containers:
      - name: main
        image: registry.example/app:1
        resources:
          requests:
            cpu: 10m
            memory: 16Mi
      terminationGracePeriodSeconds: 3
      priorityClassName: high
  replicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: plain
  namespace: class
spec:
  selector:
    matchLabels:
      app: plain
  template:
    metadata:
      labels:
        app: plain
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
  name: high
  namespace: not-class
spec:
  selector:
    matchLabels:
      app: high
  template:
    metadata:
      labels:
        app: high
    spec:
      containers:
      - name: main
        image: registry.example/app:1
        resources:
          requests:
            cpu: 10m
            memory: 16Mi
      terminationGracePeriodSeconds: 3
      priorityClassName: high
  replicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: plain
  namespace: not-class
spec:
  selector:
    matchLabels:
      app: plain
  template:
    metadata:
      labels:
        app: plain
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
  namespace: terminating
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
  namespace: lasting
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
  name: far
  namespace: cross
spec:
  selector:
    matchLabels:
      app: far
  template:
    metadata:
      labels:
        app: far
    spec:
      containers:
      - name: main
        image: registry.example/app:1
        resources:
          requests:
            cpu: 10m
            memory: 16Mi
      terminationGracePeriodSeconds: 3
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            namespaces:
            - other
            labelSelector:
              matchLabels:
                a: b
  replicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: near
  namespace: cross
spec:
  selector:
    matchLabels:
      app: near
  template:
    metadata:
      labels:
        app: near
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
  name: bare
  namespace: unstated
spec:
  selector:
    matchLabels:
      app: bare
  template:
    metadata:
      labels:
        app: bare
    spec:
      containers:
      - name: main
        image: registry.example/app:1
        resources: {}
      terminationGracePeriodSeconds: 3
  replicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: sized
  namespace: unstated
spec:
  selector:
    matchLabels:
      app: sized
  template:
    metadata:
      labels:
        app: sized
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
  name: init
  namespace: unstated
spec:
  selector:
    matchLabels:
      app: init
  template:
    metadata:
      labels:
        app: init
    spec:
      containers:
      - name: main
        image: registry.example/app:1
        resources:
          requests:
            cpu: 10m
            memory: 16Mi
      terminationGracePeriodSeconds: 3
      initContainers:
      - name: init
        image: registry.example/app:1
  replicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: open
  namespace: limits
spec:
  selector:
    matchLabels:
      app: open
  template:
    metadata:
      labels:
        app: open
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
  name: capped
  namespace: limits
spec:
  selector:
    matchLabels:
      app: capped
  template:
    metadata:
      labels:
        app: capped
    spec:
      containers:
      - name: main
        image: registry.example/app:1
        resources:
          limits:
            cpu: 200m
            memory: 64Mi
          requests:
            cpu: 10m
            memory: 16Mi
      terminationGracePeriodSeconds: 3
  replicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: fits
  namespace: defaults
spec:
  selector:
    matchLabels:
      app: fits
  template:
    metadata:
      labels:
        app: fits
    spec:
      containers:
      - name: main
        image: registry.example/app:1
        resources: {}
      terminationGracePeriodSeconds: 3
  replicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  namespace: big-defaults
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
        resources: {}
      terminationGracePeriodSeconds: 3
  replicas: 1
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
  namespace: over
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
  namespace: objects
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
  name: small
  namespace: minimum
spec:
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
  name: open
  namespace: maximum
spec:
  selector:
    matchLabels:
      app: open
  template:
    metadata:
      labels:
        app: open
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
  name: capped
  namespace: maximum
spec:
  selector:
    matchLabels:
      app: capped
  template:
    metadata:
      labels:
        app: capped
    spec:
      containers:
      - name: main
        image: registry.example/app:1
        resources:
          limits:
            cpu: 200m
            memory: 64Mi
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
  namespace: low-default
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
  namespace: pod-maximum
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
          limits:
            cpu: 200m
            memory: 64Mi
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
  namespace: ratio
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
          limits:
            cpu: 200m
            memory: 64Mi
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
  namespace: slow-start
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
  replicas: 0
