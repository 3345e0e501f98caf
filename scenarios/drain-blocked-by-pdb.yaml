# Three replicas, one to a node, on three nodes. The first drain finishes, but its pod has nowhere to go while the node
# stays cordoned. The budget then refuses the second drain until it times out. An uncordon between them would fix it.
apiVersion: rehearse/v1
description: A second drain waits on a budget, which waits on a pod that has no node

cluster:
  pools:
    - name: data
      nodes: 3
      zones: [zone-a, zone-b, zone-c]
      allocatable: {cpu: 8, memory: 32Gi}
  workloads:
    - name: zookeeper
      kind: StatefulSet
      replicas: 3
      requests: {cpu: 1, memory: 4Gi}
      onePer: node
      pdb: {maxUnavailable: 1}
    - name: api
      replicas: 6
      requests: {cpu: 500m, memory: 1Gi}
      spread: [{over: zone, whenUnsatisfiable: ScheduleAnyway}]
      pdb: {minAvailable: 50%}

plan: |
  set -e
  for node in data-1 data-2; do
    kubectl drain "$node" --ignore-daemonsets --timeout=5m
    # rehearse: takes 3m
    ssh "$node" sudo reboot
  done
  kubectl uncordon data-1 data-2

expect:
  verdict: unsafe
  findings: drain-blocked
  workloads:
    zookeeper: {evictions: 1, pending: 1, readyAfter: 2}
    api: {readyAfter: 6}
