# Friday's upgrade, one surge node at a time. The nodes are always replaced, but Kafka takes four minutes to rejoin and
# its budget spares one broker, so the duration hangs on the order of the nodes, and some orders miss the window.
# The label that the plan sets by hand goes with its node. --surge 3 would fit the window.
apiVersion: rehearse/v1
description: Whether a pool's upgrade fits its window depends on the order of its nodes

cluster:
  pools:
    - name: general
      nodes: 9
      zones: [zone-a, zone-b, zone-c]
      allocatable: {cpu: 8, memory: 32Gi}
  workloads:
    - name: kafka
      kind: StatefulSet
      replicas: 5
      requests: {cpu: 2, memory: 8Gi}
      pdb: {maxUnavailable: 1}
    - name: api
      replicas: 12
      requests: {cpu: 1, memory: 2Gi}
      pdb: {maxUnavailable: 25%}
    - name: log-agent
      kind: DaemonSet
      requests: {cpu: 100m, memory: 128Mi}

plan: |
  kubectl label node general-1 debug=true
  # rehearse: replace-pool general --like gke --boot-time 2m

timing: {podStartup: 4m, window: 30m}

expect:
  verdict: unsafe
  findings: [window-overrun, hand-set-lost]
  noFindings: [forced-out, pending]
  workloads:
    kafka: {minReady: 4, readyAfter: 5}
