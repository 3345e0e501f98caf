# The taints and tolerations of a cluster like one of EKS, with a Fargate node.
apiVersion: rehearse/v1
cluster:
  poolLabel: eks.amazonaws.com/nodegroup
  pools:
    - {name: general, nodes: 2, allocatable: {cpu: 4, memory: 8Gi}}
    - {name: fargate, nodes: 1, allocatable: {cpu: 1, memory: 2Gi}, taints: "eks.amazonaws.com/compute-type=fargate:NoSchedule"}
  workloads:
    - {name: aws-node, namespace: kube-system, kind: DaemonSet, priorityClassName: system-node-critical, tolerations: [{operator: Exists}]}
    - name: coredns
      namespace: kube-system
      replicas: 2
      labels: {eks.amazonaws.com/component: coredns}
      tolerations: ["node-role.kubernetes.io/control-plane:NoSchedule", {key: CriticalAddonsOnly, operator: Exists}]
      pdb: {maxUnavailable: 1}
    - name: ebs-csi-controller
      namespace: kube-system
      replicas: 2
      priorityClassName: system-cluster-critical
      tolerations: [{key: CriticalAddonsOnly, operator: Exists}, {operator: Exists, effect: NoExecute, tolerationSeconds: 300}]
      labels: {app.kubernetes.io/managed-by: EKS}
      pdb: {maxUnavailable: 1}
    - {name: logs, namespace: ops, kind: DaemonSet}
