apiVersion: scheduling.k8s.io/v1
kind: PriorityClass
metadata:
  name: critical
value: 100000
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
            cpu: 1800m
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
kind: DaemonSet
metadata:
  name: network
  namespace: shop
spec:
  selector:
    matchLabels:
      app: network
  template:
    metadata:
      labels:
        app: network
    spec:
      containers:
      - name: main
        image: registry.example/network:1
        resources:
          requests:
            cpu: 500m
            memory: 128Mi
      terminationGracePeriodSeconds: 3
      nodeSelector:
        agents: all
      priorityClassName: critical
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: bulky
  namespace: shop
spec:
  selector:
    matchLabels:
      app: bulky
  template:
    metadata:
      labels:
        app: bulky
    spec:
      containers:
      - name: main
        image: registry.example/bulky:1
        resources:
          requests:
            cpu: 1600m
            memory: 128Mi
      terminationGracePeriodSeconds: 3
      nodeSelector:
        agents: all
