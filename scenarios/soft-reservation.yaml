# PreferNoSchedule only lowers a node's score. Once the general nodes are full, ordinary pods land on the reserved ones.
apiVersion: rehearse/v1
description: PreferNoSchedule keeps ordinary pods off a pool only while there is room elsewhere

cluster:
  pools:
    - {name: general, nodes: 2, allocatable: {cpu: 4, memory: 16Gi}}
    - {name: highmem, nodes: 2, allocatable: {cpu: 8, memory: 128Gi}}
  workloads:
    - name: cache
      replicas: 2
      requests: {cpu: 1, memory: 64Gi}
      nodeSelector: {pool: highmem}
      tolerations: [dedicated=cache:PreferNoSchedule]
    # Eight of these fill the general pool.
    - name: web
      replicas: 4
      requests: {cpu: 1, memory: 1Gi}
      startOn: general

plan: |
  kubectl taint nodes -l pool=highmem dedicated=cache:PreferNoSchedule
  sleep 60
  # The evening peak.
  kubectl scale deployment/web --replicas=11

expect:
  verdict: risky
  evictions: 0
  workloads:
    web: {readyAfter: 11, wrongPool: 3}
