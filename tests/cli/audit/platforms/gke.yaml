# The taints and tolerations of a cluster like one of GKE.
apiVersion: rehearse/v1
cluster:
  poolLabel: cloud.google.com/gke-nodepool
  pools:
    - {name: default-pool, nodes: 3, allocatable: {cpu: 4, memory: 8Gi}}
  workloads:
    - name: kube-dns
      namespace: kube-system
      replicas: 2
      labels: &add-on {addonmanager.kubernetes.io/mode: Reconcile}
      tolerations:
        - {key: CriticalAddonsOnly, operator: Exists}
        - &managed {key: components.gke.io/gke-managed-components, operator: Exists}
        - &arm kubernetes.io/arch=arm64:NoSchedule
    - name: konnectivity-agent
      namespace: kube-system
      labels: *add-on
      tolerations: [sandbox.gke.io/runtime=gvisor:NoSchedule, *managed, *arm]
    - name: fluentbit-gke
      namespace: kube-system
      kind: DaemonSet
      tolerations: &all [{operator: Exists, effect: NoExecute}, {operator: Exists, effect: NoSchedule}, *managed]
    - {name: collector, namespace: gmp-system, kind: DaemonSet, tolerations: *all}
    - {name: kube-state-metrics, namespace: gke-managed-cim, kind: StatefulSet, tolerations: [*managed, *arm]}
