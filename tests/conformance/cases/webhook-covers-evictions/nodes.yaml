apiVersion: v1
kind: Node
metadata:
  name: w1
  labels:
    kubernetes.io/hostname: w1
    kubernetes.io/os: linux
    pool: workers
    topology.kubernetes.io/zone: zone-a
    karpenter.sh/nodepool: workers
spec: {}
status:
  capacity:
    cpu: '4'
    memory: 16Gi
    pods: '110'
    ephemeral-storage: 100Gi
  allocatable:
    cpu: '4'
    memory: 16Gi
    pods: '110'
    ephemeral-storage: 100Gi
---
apiVersion: v1
kind: Node
metadata:
  name: w2
  labels:
    kubernetes.io/hostname: w2
    kubernetes.io/os: linux
    pool: workers
    topology.kubernetes.io/zone: zone-b
    karpenter.sh/nodepool: workers
spec: {}
status:
  capacity:
    cpu: '4'
    memory: 16Gi
    pods: '110'
    ephemeral-storage: 100Gi
  allocatable:
    cpu: '4'
    memory: 16Gi
    pods: '110'
    ephemeral-storage: 100Gi
---
apiVersion: v1
kind: Namespace
metadata:
  name: deletions
---
apiVersion: v1
kind: Namespace
metadata:
  name: evictions
---
apiVersion: v1
kind: Namespace
metadata:
  name: labels
---
apiVersion: v1
kind: Namespace
metadata:
  name: lenient
---
apiVersion: v1
kind: Namespace
metadata:
  name: orphaned
---
apiVersion: v1
kind: Namespace
metadata:
  name: policy
