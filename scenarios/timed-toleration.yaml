# tolerationSeconds puts an eviction off; it does not prevent it. For five minutes all looks well. Then every pod's
# timer runs out together.
apiVersion: rehearse/v1
description: A timed toleration expires, and all the replicas go at the same moment

cluster:
  pools:
    - {name: old, nodes: 3, allocatable: {cpu: 4, memory: 16Gi}}
    - {name: new, nodes: 3, allocatable: {cpu: 4, memory: 16Gi}}
  workloads:
    - name: sessions
      replicas: 3
      requests: {cpu: 1, memory: 2Gi}
      tolerations:
        - {key: maintenance, operator: Exists, effect: NoExecute, tolerationSeconds: 300}
      startOn: old

plan: |
  # Without the cordon, replacements would tolerate the taint too, land on the old nodes and be evicted again.
  kubectl cordon -l pool=old
  kubectl taint nodes -l pool=old maintenance=true:NoExecute

timing:
  podStartup: 45s

expect:
  verdict: risky
  workloads:
    sessions: {evictions: 3, minReady: 0, readyAfter: 3, secondsAtZero: {min: 45, max: 46}, findings: outage}
