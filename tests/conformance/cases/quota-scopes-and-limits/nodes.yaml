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
  name: big-defaults
---
apiVersion: v1
kind: Namespace
metadata:
  name: class
---
apiVersion: v1
kind: Namespace
metadata:
  name: cross
---
apiVersion: v1
kind: Namespace
metadata:
  name: defaults
---
apiVersion: v1
kind: Namespace
metadata:
  name: effort
---
apiVersion: v1
kind: Namespace
metadata:
  name: lasting
---
apiVersion: v1
kind: Namespace
metadata:
  name: limits
---
apiVersion: v1
kind: Namespace
metadata:
  name: low-default
---
apiVersion: v1
kind: Namespace
metadata:
  name: maximum
---
apiVersion: v1
kind: Namespace
metadata:
  name: minimum
---
apiVersion: v1
kind: Namespace
metadata:
  name: no-effort
---
apiVersion: v1
kind: Namespace
metadata:
  name: not-class
---
apiVersion: v1
kind: Namespace
metadata:
  name: objects
---
apiVersion: v1
kind: Namespace
metadata:
  name: over
---
apiVersion: v1
kind: Namespace
metadata:
  name: pod-maximum
---
apiVersion: v1
kind: Namespace
metadata:
  name: ratio
---
apiVersion: v1
kind: Namespace
metadata:
  name: slow-start
---
apiVersion: v1
kind: Namespace
metadata:
  name: terminating
---
apiVersion: v1
kind: Namespace
metadata:
  name: unstated
