apiVersion: v1
kind: Node
metadata:
  name: general-5
  labels:
    kubernetes.io/hostname: general-5
    pool: general
    topology.kubernetes.io/zone: zone-b
status:
  capacity:
    cpu: '4'
    memory: 16Gi
    pods: '110'
  allocatable:
    cpu: '4'
    memory: 16Gi
    pods: '110'
