# The old pool's pods ask for 8 CPUs, which looks like two general nodes. The DaemonSet takes its share of each, so it
# is more. Find how many, and whether a larger machine is cheaper, with:
#   rehearse size scenarios/size-before-retiring.yaml --pool general
#   rehearse size scenarios/size-before-retiring.yaml --pool general --price 0.19 --shape large:cpu=12,memory=48Gi,price=0.52
apiVersion: rehearse/v1
description: How many nodes must be added before the old pool can go?

cluster:
  pools:
    - {name: general, nodes: 2, zones: [zone-a, zone-b], allocatable: {cpu: 4, memory: 16Gi}}
    - {name: old, nodes: 2, zones: [zone-a, zone-b], allocatable: {cpu: 8, memory: 32Gi}}
  workloads:
    - {name: log-agent, kind: DaemonSet, requests: {cpu: 300m, memory: 256Mi}}
    - {name: web, replicas: 6, requests: {cpu: 1, memory: 2Gi}, startOn: general}
    - {name: worker, replicas: 8, requests: {cpu: 1, memory: 2Gi}, pdb: {maxUnavailable: 1}, startOn: old}

plan: |
  kubectl drain -l pool=old --ignore-daemonsets

expect:
  verdict: unsafe
  findings: [drain-blocked, pending]
