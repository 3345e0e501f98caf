# A toleration lets a pod onto a tainted node. It does not send it there. These pods were only ever on their pool by
# luck, and when they restart the scheduler prefers the larger, emptier general nodes. A nodeSelector is what is missing.
apiVersion: rehearse/v1
description: A toleration without a selector lets pods stray from their pool

cluster:
  pools:
    - {name: general, nodes: 3, allocatable: {cpu: 32, memory: 128Gi}}
    - name: pci
      nodes: 2
      allocatable: {cpu: 4, memory: 16Gi}
      taints: [compliance=pci:NoSchedule]
  workloads:
    - name: payments
      replicas: 2
      requests: {cpu: 1, memory: 2Gi}
      tolerations: [compliance=pci:NoSchedule]
      startOn: pci

plan: |
  kubectl rollout restart deployment/payments
  kubectl rollout status deployment/payments

# Without this the stray pods would still be reported, but as an inference, which is only risky.
intents:
  - {workloads: payments, runOn: pci}

expect:
  verdict: unsafe
  workloads:
    payments: {minReady: 2, wrongPool: 2, findings: wrong-pool}
