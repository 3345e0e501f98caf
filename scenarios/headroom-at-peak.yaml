# Draining a node is safe at today's load, but leaves too little room for the autoscaler's maximum. See that with:
#   rehearse headroom web scenarios/headroom-at-peak.yaml
#   rehearse size scenarios/headroom-at-peak.yaml --pool general --hpa-max
apiVersion: rehearse/v1
description: How many more replicas fit once a node is drained?

cluster:
  pools:
    - {name: general, nodes: 3, zones: [zone-a, zone-b, zone-c], allocatable: {cpu: 4, memory: 16Gi}}
  workloads:
    - {name: log-agent, kind: DaemonSet, requests: {cpu: 300m, memory: 256Mi}}
    - {name: web, replicas: 3, requests: {cpu: 1, memory: 2Gi}, startOn: general}
  manifests:
    - apiVersion: autoscaling/v2
      kind: HorizontalPodAutoscaler
      metadata: {name: web, namespace: default}
      spec:
        scaleTargetRef: {apiVersion: apps/v1, kind: Deployment, name: web}
        minReplicas: 3
        maxReplicas: 8

plan: |
  kubectl drain general-3 --ignore-daemonsets

expect:
  verdict: safe
