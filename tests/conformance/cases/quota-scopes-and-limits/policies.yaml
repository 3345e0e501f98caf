apiVersion: v1
kind: ResourceQuota
metadata:
  name: team
  namespace: effort
spec:
  hard:
    pods: '0'
  scopes:
  - BestEffort
---
apiVersion: v1
kind: ResourceQuota
metadata:
  name: team
  namespace: no-effort
spec:
  hard:
    pods: '0'
  scopes:
  - NotBestEffort
---
apiVersion: v1
kind: ResourceQuota
metadata:
  name: team
  namespace: class
spec:
  hard:
    pods: '0'
  scopeSelector:
    matchExpressions:
    - scopeName: PriorityClass
      operator: In
      values:
      - high
---
apiVersion: v1
kind: ResourceQuota
metadata:
  name: team
  namespace: not-class
spec:
  hard:
    pods: '0'
  scopeSelector:
    matchExpressions:
    - scopeName: PriorityClass
      operator: NotIn
      values:
      - high
---
apiVersion: v1
kind: ResourceQuota
metadata:
  name: team
  namespace: terminating
spec:
  hard:
    pods: '0'
  scopes:
  - Terminating
---
apiVersion: v1
kind: ResourceQuota
metadata:
  name: team
  namespace: lasting
spec:
  hard:
    pods: '0'
  scopes:
  - NotTerminating
---
apiVersion: v1
kind: ResourceQuota
metadata:
  name: team
  namespace: cross
spec:
  hard:
    pods: '0'
  scopes:
  - CrossNamespacePodAffinity
---
apiVersion: v1
kind: ResourceQuota
metadata:
  name: team
  namespace: unstated
spec:
  hard:
    cpu: '10'
---
apiVersion: v1
kind: ResourceQuota
metadata:
  name: team
  namespace: limits
spec:
  hard:
    limits.memory: 1Gi
---
apiVersion: v1
kind: ResourceQuota
metadata:
  name: team
  namespace: defaults
spec:
  hard:
    limits.cpu: '1'
    requests.cpu: '1'
---
apiVersion: v1
kind: LimitRange
metadata:
  name: bounds
  namespace: defaults
spec:
  limits:
  - type: Container
    default:
      cpu: 100m
---
apiVersion: v1
kind: ResourceQuota
metadata:
  name: team
  namespace: big-defaults
spec:
  hard:
    limits.cpu: '1'
---
apiVersion: v1
kind: LimitRange
metadata:
  name: bounds
  namespace: big-defaults
spec:
  limits:
  - type: Container
    default:
      cpu: '2'
    defaultRequest:
      cpu: 10m
---
apiVersion: v1
kind: ResourceQuota
metadata:
  name: team
  namespace: over
spec:
  hard:
    requests.ephemeral-storage: '0'
    requests.nvidia.com/gpu: '0'
---
apiVersion: v1
kind: ResourceQuota
metadata:
  name: team
  namespace: objects
spec:
  hard:
    count/pods: '0'
---
apiVersion: v1
kind: LimitRange
metadata:
  name: bounds
  namespace: minimum
spec:
  limits:
  - type: Container
    min:
      cpu: 50m
---
apiVersion: v1
kind: LimitRange
metadata:
  name: bounds
  namespace: maximum
spec:
  limits:
  - type: Container
    max:
      cpu: 100m
---
apiVersion: v1
kind: LimitRange
metadata:
  name: bounds
  namespace: low-default
spec:
  limits:
  - type: Container
    default:
      cpu: 5m
---
apiVersion: v1
kind: LimitRange
metadata:
  name: bounds
  namespace: pod-maximum
spec:
  limits:
  - type: Pod
    max:
      memory: 32Mi
---
apiVersion: v1
kind: LimitRange
metadata:
  name: bounds
  namespace: ratio
spec:
  limits:
  - type: Container
    maxLimitRequestRatio:
      memory: '3.5'
---
apiVersion: v1
kind: ResourceQuota
metadata:
  name: team
  namespace: slow-start
spec:
  hard:
    requests.cpu: 55m
