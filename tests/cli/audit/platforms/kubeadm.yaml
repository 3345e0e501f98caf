# The taints and tolerations of a cluster as kubeadm makes it, with flannel.
apiVersion: rehearse/v1
cluster:
  pools:
    - {name: control-plane, nodes: 1, allocatable: {cpu: 4, memory: 8Gi}, taints: "node-role.kubernetes.io/control-plane:NoSchedule"}
    - {name: workers, nodes: 2, allocatable: {cpu: 4, memory: 8Gi}}
  workloads:
    - name: coredns
      namespace: kube-system
      replicas: 2
      priorityClassName: system-cluster-critical
      tolerations: [{key: CriticalAddonsOnly, operator: Exists}, "node-role.kubernetes.io/control-plane:NoSchedule"]
    - {name: kube-proxy, namespace: kube-system, kind: DaemonSet, priorityClassName: system-node-critical, tolerations: [{operator: Exists}]}
    - name: kube-flannel-ds
      namespace: kube-flannel
      kind: DaemonSet
      priorityClassName: system-node-critical
      tolerations: [{operator: Exists, effect: NoSchedule}]
    - {name: logs, namespace: ops, kind: DaemonSet}
    - {name: web, replicas: 2}
  manifests:
    - apiVersion: v1
      kind: Pod
      metadata:
        name: etcd-control-plane-1
        namespace: kube-system
        uid: etcd
        annotations: {kubernetes.io/config.mirror: hash}
        ownerReferences: [{apiVersion: v1, kind: Node, name: control-plane-1, uid: node, controller: true}]
      spec: {nodeName: control-plane-1, containers: [{name: etcd}], tolerations: [{operator: Exists, effect: NoExecute}]}
      status: {phase: Running}
