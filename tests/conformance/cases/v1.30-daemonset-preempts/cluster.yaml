apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      node.alpha.kubernetes.io/ttl: "0"
    creationTimestamp: "2026-12-25T18:05:09Z"
    labels:
      kubernetes.io/hostname: a-1
      pool: a
      topology.kubernetes.io/zone: zone-a
    name: a-1
    resourceVersion: "250"
    uid: 277bb923-146e-45fa-a604-a3b1c32c84f6
  spec: {}
  status:
    allocatable:
      cpu: "2"
      memory: 16Gi
      pods: "110"
    capacity:
      cpu: "2"
      memory: 16Gi
      pods: "110"
    conditions:
    - lastHeartbeatTime: "2026-12-25T18:05:09Z"
      lastTransitionTime: "2026-12-25T18:05:09Z"
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T18:05:09Z"
      lastTransitionTime: "2026-12-25T18:05:09Z"
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T18:05:09Z"
      lastTransitionTime: "2026-12-25T18:05:09Z"
      reason: KubeletHasSufficientPID
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T18:05:09Z"
      lastTransitionTime: "2026-12-25T18:05:09Z"
      reason: KubeletReady
      status: "True"
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 0
    nodeInfo:
      architecture: ""
      bootID: ""
      containerRuntimeVersion: ""
      kernelVersion: ""
      kubeProxyVersion: ""
      kubeletVersion: ""
      machineID: ""
      operatingSystem: ""
      osImage: ""
      systemUUID: ""
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      node.alpha.kubernetes.io/ttl: "0"
    creationTimestamp: "2026-12-25T18:05:09Z"
    labels:
      kubernetes.io/hostname: b-1
      pool: b
      topology.kubernetes.io/zone: zone-b
    name: b-1
    resourceVersion: "251"
    uid: e56521ec-8e5e-48b1-8e07-b11838fcc0e1
  spec: {}
  status:
    allocatable:
      cpu: "2"
      memory: 16Gi
      pods: "110"
    capacity:
      cpu: "2"
      memory: 16Gi
      pods: "110"
    conditions:
    - lastHeartbeatTime: "2026-12-25T18:05:09Z"
      lastTransitionTime: "2026-12-25T18:05:09Z"
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T18:05:09Z"
      lastTransitionTime: "2026-12-25T18:05:09Z"
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T18:05:09Z"
      lastTransitionTime: "2026-12-25T18:05:09Z"
      reason: KubeletHasSufficientPID
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T18:05:09Z"
      lastTransitionTime: "2026-12-25T18:05:09Z"
      reason: KubeletReady
      status: "True"
      type: Ready
    daemonEndpoints:
      kubeletEndpoint:
        Port: 0
    nodeInfo:
      architecture: ""
      bootID: ""
      containerRuntimeVersion: ""
      kernelVersion: ""
      kubeProxyVersion: ""
      kubeletVersion: ""
      machineID: ""
      operatingSystem: ""
      osImage: ""
      systemUUID: ""
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T18:05:02Z"
    labels:
      kubernetes.io/metadata.name: default
    name: default
    resourceVersion: "36"
    uid: 30561e58-b2c7-4fca-a80f-3b29b8acc1a8
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T18:05:02Z"
    labels:
      kubernetes.io/metadata.name: kube-node-lease
    name: kube-node-lease
    resourceVersion: "33"
    uid: ca7b2a91-2713-46fd-a959-e3fd70e513fd
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T18:05:02Z"
    labels:
      kubernetes.io/metadata.name: kube-public
    name: kube-public
    resourceVersion: "27"
    uid: a362650e-b436-4a43-a9f9-753fb5078720
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T18:05:02Z"
    labels:
      kubernetes.io/metadata.name: kube-system
    name: kube-system
    resourceVersion: "14"
    uid: e98c863d-4d91-4938-b930-e15eee484ead
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T18:05:09Z"
    labels:
      kubernetes.io/metadata.name: shop
    name: shop
    resourceVersion: "244"
    uid: 00344038-956d-4678-9d25-3814eb9160f5
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T18:05:10Z"
    generateName: tenant-7dbcf78d69-
    labels:
      app: tenant
      pod-template-hash: 7dbcf78d69
    name: tenant-7dbcf78d69-s2bbt
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: tenant-7dbcf78d69
      uid: d1244444-2640-4831-9a50-f9a3be804984
    resourceVersion: "272"
    uid: 4f065ac0-9e6f-444d-8b1b-85ac214b2749
  spec:
    affinity:
      nodeAffinity:
        preferredDuringSchedulingIgnoredDuringExecution:
        - preference:
            matchExpressions:
            - key: pool
              operator: In
              values:
              - a
          weight: 100
    containers:
    - image: registry.example/tenant:1
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: 1800m
          memory: 128Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-8nqsz
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: a-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 3
    tolerations:
    - effect: NoExecute
      key: node.kubernetes.io/not-ready
      operator: Exists
      tolerationSeconds: 300
    - effect: NoExecute
      key: node.kubernetes.io/unreachable
      operator: Exists
      tolerationSeconds: 300
    volumes:
    - name: kube-api-access-8nqsz
      projected:
        defaultMode: 420
        sources:
        - serviceAccountToken:
            expirationSeconds: 3607
            path: token
        - configMap:
            items:
            - key: ca.crt
              path: ca.crt
            name: kube-root-ca.crt
        - downwardAPI:
            items:
            - fieldRef:
                apiVersion: v1
                fieldPath: metadata.namespace
              path: namespace
  status:
    conditions:
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T18:05:13Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T18:05:13Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T18:05:13Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T18:05:10Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example/tenant:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T18:05:13Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T18:05:13Z"
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T18:05:10Z"
    generation: 1
    name: tenant
    namespace: shop
    resourceVersion: "274"
    uid: d431a4a0-f587-4bb2-ab70-3a9399fd5ed9
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: tenant
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        creationTimestamp: null
        labels:
          app: tenant
      spec:
        affinity:
          nodeAffinity:
            preferredDuringSchedulingIgnoredDuringExecution:
            - preference:
                matchExpressions:
                - key: pool
                  operator: In
                  values:
                  - a
              weight: 100
        containers:
        - image: registry.example/tenant:1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: 1800m
              memory: 128Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 3
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2026-12-25T18:05:13Z"
      lastUpdateTime: "2026-12-25T18:05:13Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-25T18:05:10Z"
      lastUpdateTime: "2026-12-25T18:05:13Z"
      message: ReplicaSet "tenant-7dbcf78d69" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "1"
      deployment.kubernetes.io/max-replicas: "2"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T18:05:10Z"
    generation: 1
    labels:
      app: tenant
      pod-template-hash: 7dbcf78d69
    name: tenant-7dbcf78d69
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: tenant
      uid: d431a4a0-f587-4bb2-ab70-3a9399fd5ed9
    resourceVersion: "273"
    uid: d1244444-2640-4831-9a50-f9a3be804984
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: tenant
        pod-template-hash: 7dbcf78d69
    template:
      metadata:
        creationTimestamp: null
        labels:
          app: tenant
          pod-template-hash: 7dbcf78d69
      spec:
        affinity:
          nodeAffinity:
            preferredDuringSchedulingIgnoredDuringExecution:
            - preference:
                matchExpressions:
                - key: pool
                  operator: In
                  values:
                  - a
              weight: 100
        containers:
        - image: registry.example/tenant:1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: 1800m
              memory: 128Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 3
  status:
    availableReplicas: 1
    fullyLabeledReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    annotations:
      deprecated.daemonset.template.generation: "1"
    creationTimestamp: "2026-12-25T18:05:10Z"
    generation: 1
    name: bulky
    namespace: shop
    resourceVersion: "262"
    uid: d376ed30-cc7e-4cbf-b030-3db0c38733f0
  spec:
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: bulky
    template:
      metadata:
        creationTimestamp: null
        labels:
          app: bulky
      spec:
        containers:
        - image: registry.example/bulky:1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: 1600m
              memory: 128Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          agents: all
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 3
    updateStrategy:
      rollingUpdate:
        maxSurge: 0
        maxUnavailable: 1
      type: RollingUpdate
  status:
    currentNumberScheduled: 0
    desiredNumberScheduled: 0
    numberMisscheduled: 0
    numberReady: 0
    observedGeneration: 1
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    annotations:
      deprecated.daemonset.template.generation: "1"
    creationTimestamp: "2026-12-25T18:05:10Z"
    generation: 1
    name: network
    namespace: shop
    resourceVersion: "261"
    uid: c81d6d09-e9b3-4780-8762-7c047863739f
  spec:
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: network
    template:
      metadata:
        creationTimestamp: null
        labels:
          app: network
      spec:
        containers:
        - image: registry.example/network:1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: 500m
              memory: 128Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          agents: all
        priorityClassName: critical
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 3
    updateStrategy:
      rollingUpdate:
        maxSurge: 0
        maxUnavailable: 1
      type: RollingUpdate
  status:
    currentNumberScheduled: 0
    desiredNumberScheduled: 0
    numberMisscheduled: 0
    numberReady: 0
    observedGeneration: 1
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: "2026-12-25T18:05:03Z"
    labels:
      component: apiserver
      provider: kubernetes
    name: kubernetes
    namespace: default
    resourceVersion: "192"
    uid: f0bbb8ed-2bc8-45d2-b8f7-dfb4ead04939
  spec:
    clusterIP: 10.96.0.1
    clusterIPs:
    - 10.96.0.1
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    ports:
    - name: https
      port: 443
      protocol: TCP
      targetPort: 54105
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T18:05:10Z"
    generation: 1
    name: critical
    resourceVersion: "252"
    uid: ca231189-5653-4f32-9f97-759ec8264005
  preemptionPolicy: PreemptLowerPriority
  value: 100000
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must run in the cluster, but can
    be moved to another node if necessary.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T18:05:03Z"
    generation: 1
    name: system-cluster-critical
    resourceVersion: "67"
    uid: a54ff77e-ce97-43a9-9286-2088bc40aebd
  preemptionPolicy: PreemptLowerPriority
  value: 2000000000
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must not be moved from their current
    node.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T18:05:03Z"
    generation: 1
    name: system-node-critical
    resourceVersion: "66"
    uid: 852f1486-24b4-4243-a04a-80896d3ccb44
  preemptionPolicy: PreemptLowerPriority
  value: 2000001000
kind: List
metadata:
  resourceVersion: ""
