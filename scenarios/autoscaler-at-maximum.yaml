# The old pool is drained, and the autoscaler is left to make room. It does for web, whose pods wait three minutes. The
# GPU pool may not grow, so the trainer is Pending for good.
apiVersion: rehearse/v1
description: Some pods wait for the autoscaler, and one is Pending for good

cluster:
  pools:
    - {name: old, nodes: 2, zones: [zone-a, zone-b], allocatable: {cpu: 8, memory: 32Gi, nvidia.com/gpu: 1}}
    - {name: general, nodes: 2, zones: [zone-a, zone-b], allocatable: {cpu: 4, memory: 16Gi}}
    - {name: gpu, nodes: 1, zones: [zone-a], allocatable: {cpu: 2, memory: 16Gi, nvidia.com/gpu: 1}}
  workloads:
    - {name: log-agent, kind: DaemonSet, requests: {cpu: 200m, memory: 128Mi}}
    - {name: inference, requests: {cpu: 1, memory: 4Gi, nvidia.com/gpu: 1}, startOn: gpu}
    - {name: trainer, requests: {cpu: 1, memory: 4Gi, nvidia.com/gpu: 1}, startOn: old}
    - {name: web, replicas: 10, requests: {cpu: 1, memory: 2Gi}, startOn: old}

plan: |
  kubectl drain -l pool=old --ignore-daemonsets

autoscaler:
  bootTime: 3m
  pools:
    general: {min: 2, max: 6}
    gpu: {max: 1}

expect:
  verdict: unsafe
  workloads:
    web: {findings: waited-for-node, pending: 0, readyAfter: 10}
    trainer: {findings: pending, pending: 1}
