apiVersion: v1
kind: Node
metadata:
  name: d-1
  labels:
    kubernetes.io/hostname: d-1
    pool: d
    topology.kubernetes.io/zone: zone-d
status:
  capacity:
    cpu: '4'
    memory: 16Gi
    pods: '110'
  allocatable:
    cpu: '4'
    memory: 16Gi
    pods: '110'
