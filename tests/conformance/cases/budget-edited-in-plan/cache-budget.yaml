apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: cache
  namespace: shop
spec:
  maxUnavailable: 0
  selector:
    matchLabels:
      app: cache
