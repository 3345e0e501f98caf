# A machine dies. The API takes most of a minute to notice, and its pods tolerate that for five minutes more. Then the
# Deployment's pod is replaced. The StatefulSet's is not: with no kubelet to confirm its end, it stays Terminating.
apiVersion: rehearse/v1
description: A node dies, and a StatefulSet's pod is never replaced

cluster:
  pools:
    - name: general
      nodes: 3
      zones: [zone-a]
      allocatable: {cpu: 4, memory: 16Gi}
  workloads:
    - name: web
      replicas: 3
      requests: {cpu: 500m, memory: 1Gi}
      startOn: general
    - name: database
      kind: StatefulSet
      requests: {cpu: 2, memory: 8Gi}
      startOn: general-1

# To see the remedy, add:
#   sleep 420
#   kubectl taint node general-1 node.kubernetes.io/out-of-service=nodeshutdown:NoExecute
plan: |
  # rehearse: node-down general-1

expect:
  verdict: unsafe
  workloads:
    web: {minServing: 2, readyAfter: 3}
    database: {readyAfter: 0, findings: [outage, stuck-terminating]}
