# With no PodDisruptionBudget, only the batch size and the pause keep this workload up. Find values that do with:
#   rehearse sweep scenarios/drain-in-batches.yaml --vary BATCH=1,2,4 --vary PAUSE=0,30,120
apiVersion: rehearse/v1
description: How fast can the old pool be drained?

cluster:
  pools:
    - {name: old, nodes: 4, allocatable: {cpu: 4, memory: 16Gi}}
    - {name: new, nodes: 2, allocatable: {cpu: 8, memory: 32Gi}}
  workloads:
    - {name: api, replicas: 4, requests: {cpu: 1, memory: 2Gi}, startOn: old}

plan: |
  BATCH=1
  PAUSE=120
  kubectl cordon -l pool=old
  kubectl get nodes -l pool=old -o name | xargs -n "$BATCH" | while read -r nodes; do
    kubectl drain $nodes --ignore-daemonsets
    sleep "$PAUSE"
  done

timing: {podStartup: 100s, podShutdown: 5s}

expect:
  verdict: safe
  workloads:
    api: {minReady: 3}
