# The GPU nodes are to be kept for inference, so they get a NoExecute taint. NoExecute removes every pod that does
# not tolerate it, at once and whatever its PodDisruptionBudget says.
apiVersion: rehearse/v1
description: NoExecute on a GPU pool removes its monitoring agent, and a dependency that has no room elsewhere

cluster:
  pools:
    - name: general
      nodes: 2
      zones: [zone-a, zone-b]
      allocatable: {cpu: 4, memory: 16Gi}
    - name: gpu
      nodes: 2
      zones: [zone-a, zone-b]
      allocatable: {cpu: 16, memory: 64Gi, nvidia.com/gpu: 2}
  workloads:
    # The workload that the pool is for. It is ready for the taint.
    - name: inference
      namespace: shop
      replicas: 4
      requests: {cpu: 2, memory: 8Gi, nvidia.com/gpu: 1}
      tolerations: [{key: dedicated, value: gpu}]
    # Inference reads from it. It drifted onto the GPU nodes, where the spare CPU was.
    - name: feature-store
      namespace: shop
      replicas: 4
      requests: {cpu: 2, memory: 4Gi}
      pdb: {minAvailable: 3}
      startOn: gpu
    - name: web
      namespace: shop
      replicas: 2
      requests: {cpu: 1500m, memory: 1Gi}
      startOn: general
    # Nobody thought of the monitoring agent.
    - name: node-exporter
      namespace: monitoring
      kind: DaemonSet
      requests: {cpu: 100m, memory: 128Mi}
    - name: cni
      namespace: kube-system
      kind: DaemonSet
      requests: {cpu: 100m, memory: 128Mi}
      tolerations: [{operator: Exists}]

plan: |
  kubectl taint nodes -l pool=gpu dedicated=gpu:NoExecute

timing:
  podStartup: 20s

expect:
  verdict: unsafe
  findings: [outage, pending, pdb-bypassed, daemonset-gap]
  evictions: 6
  workloads:
    shop/feature-store: {readyBefore: 4, minReady: 0, readyAfter: 2, pending: 2}
    shop/inference: {evictions: 0}
    monitoring/node-exporter: {readyBefore: 4, readyAfter: 2}
