# The drain keeps to the budget, and two of search's three pods are Ready throughout. But a new pod needs two minutes to
# load its index after it turns Ready, and the budget does not wait for that. So search falls below its floor, and takes
# down the two services in front of it, whose own pods never move. With `sleep 150` after each drain, all is well.
apiVersion: rehearse/v1
description: Every budget is kept, and three services are down all the same

cluster:
  pools:
    - {name: old, nodes: 3, allocatable: {cpu: 4, memory: 16Gi}}
    - {name: new, nodes: 3, allocatable: {cpu: 4, memory: 16Gi}}
  workloads:
    - {name: search, replicas: 3, requests: {cpu: 1, memory: 4Gi}, pdb: {maxUnavailable: 1}, startOn: old}
    - {name: catalog, replicas: 2, requests: {cpu: 500m, memory: 1Gi}, startOn: new}
    - {name: storefront, replicas: 2, requests: {cpu: 500m, memory: 1Gi}, startOn: new}

plan: |
  kubectl cordon -l pool=old
  for node in old-1 old-2 old-3; do
    kubectl drain "$node" --ignore-daemonsets
  done

services:
  - workloads: search
    startup: 20s            # from bound to Ready, which the budget waits for
    recovery: 2m            # from Ready to serving, which nothing waits for
    floor: 2                # with fewer serving, it is down
    tolerableDowntime: 30s  # in all
  - {workloads: catalog, dependsOn: search, tolerableDowntime: 5m}
  - {workloads: storefront, dependsOn: catalog, tolerableDowntime: 1m}

stopWhen:
  - {down: storefront, for: 45s}
  - {pendingAbove: 5, for: 2m}

expect:
  verdict: unsafe
  findings: stop-condition
  noFindings: [outage, pdb-bypassed]
  workloads:
    search: {minReady: 2, findings: service-down}
    storefront: {evictions: 0, findings: dependency-down}
