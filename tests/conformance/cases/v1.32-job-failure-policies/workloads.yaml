apiVersion: batch/v1
kind: Job
metadata:
  name: fails
  namespace: shop
spec:
  parallelism: 2
  podFailurePolicy:
    rules:
    - action: FailJob
      onPodConditions:
      - type: DisruptionTarget
  template:
    metadata:
      labels:
        app: fails
    spec:
      containers:
      - name: main
        image: registry.example/fails:1
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
      terminationGracePeriodSeconds: 6
      restartPolicy: Never
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels:
                app: fails
---
apiVersion: batch/v1
kind: Job
metadata:
  name: fragile
  namespace: shop
spec:
  parallelism: 2
  backoffLimit: 0
  template:
    metadata:
      labels:
        app: fragile
    spec:
      containers:
      - name: main
        image: registry.example/fragile:1
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
      terminationGracePeriodSeconds: 6
      restartPolicy: Never
      affinity:
        podAntiAffinity:
          requiredDuringSchedulingIgnoredDuringExecution:
          - topologyKey: kubernetes.io/hostname
            labelSelector:
              matchLabels:
                app: fragile
---
apiVersion: batch/v1
kind: Job
metadata:
  name: patient
  namespace: shop
spec:
  podReplacementPolicy: Failed
  template:
    metadata:
      labels:
        app: patient
    spec:
      containers:
      - name: main
        image: registry.example/patient:1
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
      terminationGracePeriodSeconds: 15
      restartPolicy: Never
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
apiVersion: batch/v1
kind: Job
metadata:
  name: eager
  namespace: shop
spec:
  template:
    metadata:
      labels:
        app: eager
    spec:
      containers:
      - name: main
        image: registry.example/eager:1
        resources:
          requests:
            cpu: 100m
            memory: 128Mi
      terminationGracePeriodSeconds: 15
      restartPolicy: Never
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
