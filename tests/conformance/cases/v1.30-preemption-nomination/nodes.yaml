apiVersion: v1
kind: Node
metadata:
  name: a-1
  labels:
    kubernetes.io/hostname: a-1
    pool: a
    topology.kubernetes.io/zone: zone-a
status:
  capacity:
    cpu: '2'
    memory: 16Gi
    pods: '110'
  allocatable:
    cpu: '2'
    memory: 16Gi
    pods: '110'
---
apiVersion: v1
kind: Node
metadata:
  name: b-1
  labels:
    kubernetes.io/hostname: b-1
    pool: b
    topology.kubernetes.io/zone: zone-b
status:
  capacity:
    cpu: '2'
    memory: 16Gi
    pods: '110'
  allocatable:
    cpu: '2'
    memory: 16Gi
    pods: '110'
---
apiVersion: v1
kind: Namespace
metadata:
  name: shop
