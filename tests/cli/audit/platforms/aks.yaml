# The taints and tolerations of a cluster like one of AKS, with a system pool.
apiVersion: rehearse/v1
cluster:
  poolLabel: kubernetes.azure.com/agentpool
  pools:
    - {name: system, nodes: 2, allocatable: {cpu: 4, memory: 8Gi}, taints: "CriticalAddonsOnly=true:NoSchedule"}
    - {name: user, nodes: 2, allocatable: {cpu: 4, memory: 8Gi}}
  workloads:
    - name: coredns
      namespace: kube-system
      replicas: 2
      labels: {kubernetes.azure.com/managedby: aks}
      tolerations:
        - {key: CriticalAddonsOnly, operator: Exists}
        - {key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute, tolerationSeconds: 30}
      pdb: {minAvailable: 1}
    - name: cloud-node-manager
      namespace: kube-system
      kind: DaemonSet
      tolerations: [{key: CriticalAddonsOnly, operator: Exists}, {operator: Exists, effect: NoExecute}, {operator: Exists, effect: NoSchedule}]
