# The cluster has CPU to spare in total, yet it cannot lose zone-a: the search pods fit only on general nodes, and half
# of those are there. Rank the losses with:
#   rehearse sweep scenarios/zone-loss.yaml --lose each-zone
#   rehearse sweep scenarios/zone-loss.yaml --lose each-node --by drain
apiVersion: rehearse/v1
description: Which node, zone or pool can this cluster lose?

cluster:
  pools:
    - {name: general, nodes: 4, zones: [zone-a, zone-b, zone-c], allocatable: {cpu: 4, memory: 16Gi}}
    - {name: small, nodes: 6, zones: [zone-a, zone-b, zone-c], allocatable: {cpu: 2, memory: 4Gi}}
  workloads:
    - {name: log-agent, kind: DaemonSet, requests: {cpu: 200m, memory: 256Mi}}
    - {name: search, replicas: 6, requests: {cpu: 1500m, memory: 6Gi}, startOn: general}
    - {name: web, replicas: 6, requests: {cpu: 250m, memory: 512Mi}, startOn: small}
    - {name: billing, requests: {cpu: 250m, memory: 512Mi}, startOn: small-2}

expect:
  verdict: safe
