apiVersion: v1
kind: Pod
metadata:
  name: filler
  namespace: shop
spec:
  nodeName: w2
  containers:
  - name: main
    image: registry.example/app:1
    resources:
      requests:
        cpu: 3900m
