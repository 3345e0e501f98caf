apiVersion: v1
kind: ResourceQuota
metadata:
  name: team
  namespace: a
spec:
  hard:
    pods: '1'
---
apiVersion: v1
kind: ResourceQuota
metadata:
  name: team
  namespace: b
spec:
  hard:
    pods: '1'
---
apiVersion: v1
kind: ResourceQuota
metadata:
  name: team
  namespace: c
spec:
  hard:
    pods: '1'
---
apiVersion: v1
kind: ResourceQuota
metadata:
  name: team
  namespace: d
spec:
  hard:
    pods: '1'
---
apiVersion: v1
kind: ResourceQuota
metadata:
  name: team
  namespace: e
spec:
  hard:
    pods: '1'
---
apiVersion: v1
kind: ResourceQuota
metadata:
  name: team
  namespace: f
spec:
  hard:
    pods: '3'
