# The cluster of gpu-pool-reservation, with NoSchedule in place of NoExecute. Nothing moves today, and a rehearsal on
# a live cluster would pass. But feature-store's pods could not be scheduled again, so its next rollout will stick.
apiVersion: rehearse/v1
description: NoSchedule on a GPU pool evicts nothing, and leaves pods that could never be scheduled again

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
  kubectl taint nodes -l pool=gpu dedicated=gpu:NoSchedule

expect:
  verdict: risky
  evictions: 0
  pending: 0
  workloads:
    shop/feature-store: {minReady: 4, findings: latent-unschedulable}
