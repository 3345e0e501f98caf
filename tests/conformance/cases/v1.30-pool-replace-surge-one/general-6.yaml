apiVersion: v1
kind: Node
metadata:
  name: general-6
  labels:
    kubernetes.io/hostname: general-6
    pool: general
    topology.kubernetes.io/zone: zone-c
status:
  capacity:
    cpu: '4'
    memory: 16Gi
    pods: '110'
  allocatable:
    cpu: '4'
    memory: 16Gi
    pods: '110'
