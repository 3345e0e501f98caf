apiVersion: v1
kind: Node
metadata:
  name: general-1
  labels:
    kubernetes.io/hostname: general-1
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
---
apiVersion: v1
kind: Node
metadata:
  name: general-2
  labels:
    kubernetes.io/hostname: general-2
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
---
apiVersion: v1
kind: Node
metadata:
  name: general-3
  labels:
    kubernetes.io/hostname: general-3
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
---
apiVersion: v1
kind: Namespace
metadata:
  name: shop
