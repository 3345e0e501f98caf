apiVersion: v1
kind: Node
metadata:
  name: general-4
  labels:
    kubernetes.io/hostname: general-4
    pool: general
    topology.kubernetes.io/zone: zone-a
status:
  capacity:
    cpu: '4'
    memory: 16Gi
    pods: '110'
  allocatable:
    cpu: '4'
    memory: 16Gi
    pods: '110'
