# Removing a taint undoes the taint, not its effects. The DaemonSet's pods return. Nothing else does until its next
# rollout, so the batch pool stands empty while the general pool carries its load.
apiVersion: rehearse/v1
description: Taking a NoExecute taint off again brings no evicted pod back

cluster:
  pools:
    - {name: general, nodes: 2, allocatable: {cpu: 8, memory: 32Gi}}
    - {name: batch, nodes: 2, allocatable: {cpu: 8, memory: 32Gi}}
  workloads:
    - name: workers
      replicas: 4
      requests: {cpu: 2, memory: 4Gi}
      preferNodes: {pool: batch}
    - name: log-agent
      kind: DaemonSet
      requests: {cpu: 100m, memory: 128Mi}

plan: |
  kubectl taint nodes -l pool=batch maintenance=true:NoExecute
  sleep 120
  kubectl taint nodes -l pool=batch maintenance-
  sleep 120

expect:
  verdict: risky
  workloads:
    # Placed once each, on the general pool.
    workers: {evictions: 4, placements: 4, wrongPool: 4, readyAfter: 4}
    log-agent: {minReady: 2, readyAfter: 4}
