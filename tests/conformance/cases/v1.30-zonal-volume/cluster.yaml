apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      node.alpha.kubernetes.io/ttl: "0"
    creationTimestamp: "2026-12-25T17:36:14Z"
    labels:
      beta.kubernetes.io/os: linux
      cloud.google.com/gke-nodepool: general
      kubernetes.io/hostname: general-1
      kubernetes.io/os: linux
      pool: general
      topology.kubernetes.io/zone: zone-a
    name: general-1
    resourceVersion: "258"
    uid: dbb668ce-f9cf-4bd9-88ba-2bbea4624d27
  spec: {}
  status:
    allocatable:
      cpu: "4"
      ephemeral-storage: 100Gi
      memory: 16Gi
      pods: "110"
    capacity:
      cpu: "4"
      ephemeral-storage: 100Gi
      memory: 16Gi
      pods: "110"
    conditions:
    - lastHeartbeatTime: "2026-12-25T17:36:14Z"
      lastTransitionTime: "2026-12-25T17:36:14Z"
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T17:36:14Z"
      lastTransitionTime: "2026-12-25T17:36:14Z"
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T17:36:14Z"
      lastTransitionTime: "2026-12-25T17:36:14Z"
      reason: KubeletHasSufficientPID
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T17:36:14Z"
      lastTransitionTime: "2026-12-25T17:36:14Z"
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
    creationTimestamp: "2026-12-25T17:36:14Z"
    labels:
      beta.kubernetes.io/os: linux
      cloud.google.com/gke-nodepool: general
      kubernetes.io/hostname: general-2
      kubernetes.io/os: linux
      pool: general
      topology.kubernetes.io/zone: zone-b
    name: general-2
    resourceVersion: "256"
    uid: 9fe5710e-c1c7-4dd2-9761-bd3bd47d04ec
  spec: {}
  status:
    allocatable:
      cpu: "4"
      ephemeral-storage: 100Gi
      memory: 16Gi
      pods: "110"
    capacity:
      cpu: "4"
      ephemeral-storage: 100Gi
      memory: 16Gi
      pods: "110"
    conditions:
    - lastHeartbeatTime: "2026-12-25T17:36:14Z"
      lastTransitionTime: "2026-12-25T17:36:14Z"
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T17:36:14Z"
      lastTransitionTime: "2026-12-25T17:36:14Z"
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T17:36:14Z"
      lastTransitionTime: "2026-12-25T17:36:14Z"
      reason: KubeletHasSufficientPID
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T17:36:14Z"
      lastTransitionTime: "2026-12-25T17:36:14Z"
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
    creationTimestamp: "2026-12-25T17:36:14Z"
    labels:
      beta.kubernetes.io/os: linux
      cloud.google.com/gke-nodepool: general
      kubernetes.io/hostname: general-3
      kubernetes.io/os: linux
      pool: general
      topology.kubernetes.io/zone: zone-c
    name: general-3
    resourceVersion: "259"
    uid: 22dd914d-eccc-4401-aaca-c84fbee7be12
  spec: {}
  status:
    allocatable:
      cpu: "4"
      ephemeral-storage: 100Gi
      memory: 16Gi
      pods: "110"
    capacity:
      cpu: "4"
      ephemeral-storage: 100Gi
      memory: 16Gi
      pods: "110"
    conditions:
    - lastHeartbeatTime: "2026-12-25T17:36:14Z"
      lastTransitionTime: "2026-12-25T17:36:14Z"
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T17:36:14Z"
      lastTransitionTime: "2026-12-25T17:36:14Z"
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T17:36:14Z"
      lastTransitionTime: "2026-12-25T17:36:14Z"
      reason: KubeletHasSufficientPID
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T17:36:14Z"
      lastTransitionTime: "2026-12-25T17:36:14Z"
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
    creationTimestamp: "2026-12-25T17:36:06Z"
    labels:
      kubernetes.io/metadata.name: default
    name: default
    resourceVersion: "36"
    uid: 44851fcb-a7b8-41f0-b96b-5c99c13fc5ff
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T17:36:06Z"
    labels:
      kubernetes.io/metadata.name: kube-node-lease
    name: kube-node-lease
    resourceVersion: "28"
    uid: f18e2027-ca1b-4364-893d-a9c7de09d74a
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T17:36:06Z"
    labels:
      kubernetes.io/metadata.name: kube-public
    name: kube-public
    resourceVersion: "16"
    uid: 6a420489-7b67-4afc-a64c-16596cef72f6
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T17:36:06Z"
    labels:
      kubernetes.io/metadata.name: kube-system
    name: kube-system
    resourceVersion: "5"
    uid: e4d7d49f-35e9-447c-8fe0-a8271dcbe95b
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T17:36:14Z"
    labels:
      kubernetes.io/metadata.name: shop
    name: shop
    resourceVersion: "247"
    uid: aff8fe0e-6243-4b62-a58a-dfe37ac8cdbb
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T17:36:15Z"
    generateName: db-
    labels:
      app: db
      apps.kubernetes.io/pod-index: "0"
      controller-revision-hash: db-789c555cdc
      statefulset.kubernetes.io/pod-name: db-0
    name: db-0
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: db
      uid: 9aa035ca-c493-4bc9-98a7-b642f092faa3
    resourceVersion: "288"
    uid: d9141847-7cc4-4e53-bbb6-34d1a0e3d2cb
  spec:
    containers:
    - image: registry.example/db:1
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-ld85c
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: db-0
    nodeName: general-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    subdomain: db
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
    - name: data
      persistentVolumeClaim:
        claimName: data-db-0
    - name: kube-api-access-ld85c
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
      lastTransitionTime: "2026-12-25T17:36:19Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:36:19Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:36:19Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:36:17Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example/db:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T17:36:19Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T17:36:19Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T17:36:19Z"
    generateName: db-
    labels:
      app: db
      apps.kubernetes.io/pod-index: "1"
      controller-revision-hash: db-789c555cdc
      statefulset.kubernetes.io/pod-name: db-1
    name: db-1
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: db
      uid: 9aa035ca-c493-4bc9-98a7-b642f092faa3
    resourceVersion: "303"
    uid: 49b816e5-e7ec-4ef4-a611-880a0f420013
  spec:
    containers:
    - image: registry.example/db:1
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-pk9z4
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: db-1
    nodeName: general-2
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    subdomain: db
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
    - name: data
      persistentVolumeClaim:
        claimName: data-db-1
    - name: kube-api-access-pk9z4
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
      lastTransitionTime: "2026-12-25T17:36:23Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:36:23Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:36:23Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:36:21Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example/db:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T17:36:23Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T17:36:23Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T17:36:23Z"
    generateName: db-
    labels:
      app: db
      apps.kubernetes.io/pod-index: "2"
      controller-revision-hash: db-789c555cdc
      statefulset.kubernetes.io/pod-name: db-2
    name: db-2
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: StatefulSet
      name: db
      uid: 9aa035ca-c493-4bc9-98a7-b642f092faa3
    resourceVersion: "321"
    uid: a84d818b-199a-4773-9f93-eecb2fe9f22c
  spec:
    containers:
    - image: registry.example/db:1
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: 100m
          memory: 128Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-clpzd
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    hostname: db-2
    nodeName: general-3
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    subdomain: db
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
    - name: data
      persistentVolumeClaim:
        claimName: data-db-2
    - name: kube-api-access-clpzd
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
      lastTransitionTime: "2026-12-25T17:36:27Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:36:27Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:36:27Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:36:25Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example/db:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T17:36:27Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T17:36:27Z"
- apiVersion: apps/v1
  kind: StatefulSet
  metadata:
    creationTimestamp: "2026-12-25T17:36:15Z"
    generation: 1
    name: db
    namespace: shop
    resourceVersion: "322"
    uid: 9aa035ca-c493-4bc9-98a7-b642f092faa3
  spec:
    persistentVolumeClaimRetentionPolicy:
      whenDeleted: Retain
      whenScaled: Retain
    podManagementPolicy: OrderedReady
    replicas: 3
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: db
    serviceName: db
    template:
      metadata:
        creationTimestamp: null
        labels:
          app: db
      spec:
        containers:
        - image: registry.example/db:1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: 100m
              memory: 128Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 3
    updateStrategy:
      rollingUpdate:
        partition: 0
      type: RollingUpdate
    volumeClaimTemplates:
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        creationTimestamp: null
        name: data
      spec:
        accessModes:
        - ReadWriteOnce
        resources:
          requests:
            storage: 1Gi
        storageClassName: disk
        volumeMode: Filesystem
      status:
        phase: Pending
  status:
    availableReplicas: 3
    collisionCount: 0
    currentReplicas: 3
    currentRevision: db-789c555cdc
    observedGeneration: 1
    readyReplicas: 3
    replicas: 3
    updateRevision: db-789c555cdc
    updatedReplicas: 3
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: "2026-12-25T17:36:08Z"
    labels:
      component: apiserver
      provider: kubernetes
    name: kubernetes
    namespace: default
    resourceVersion: "192"
    uid: 4d55a3fe-03b0-47e5-b493-72c3c2eb97ce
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
      targetPort: 50845
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must run in the cluster, but can
    be moved to another node if necessary.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T17:36:07Z"
    generation: 1
    name: system-cluster-critical
    resourceVersion: "67"
    uid: f0154635-6e6e-46de-95fe-5a74d73c3822
  preemptionPolicy: PreemptLowerPriority
  value: 2000000000
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must not be moved from their current
    node.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T17:36:07Z"
    generation: 1
    name: system-node-critical
    resourceVersion: "66"
    uid: c79a10b9-bd3a-42d9-b0af-f4015139a05e
  preemptionPolicy: PreemptLowerPriority
  value: 2000001000
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    creationTimestamp: "2026-12-25T17:36:14Z"
    finalizers:
    - kubernetes.io/pv-protection
    name: pv-data-db-0
    resourceVersion: "274"
    uid: 3e8e8819-5a3b-435e-895c-4423114edc9b
  spec:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 1Gi
    claimRef:
      apiVersion: v1
      kind: PersistentVolumeClaim
      name: data-db-0
      namespace: shop
      resourceVersion: "270"
      uid: 54874576-4fb5-4c30-982d-052e74bf63ef
    csi:
      driver: disk.csi.example
      volumeHandle: data-db-0
    nodeAffinity:
      required:
        nodeSelectorTerms:
        - matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: In
            values:
            - zone-a
    persistentVolumeReclaimPolicy: Retain
    storageClassName: disk
    volumeMode: Filesystem
  status:
    lastPhaseTransitionTime: "2026-12-25T17:36:15Z"
    phase: Bound
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    creationTimestamp: "2026-12-25T17:36:14Z"
    finalizers:
    - kubernetes.io/pv-protection
    name: pv-data-db-1
    resourceVersion: "296"
    uid: c95493c7-b182-4229-89d4-8e2d56145514
  spec:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 1Gi
    claimRef:
      apiVersion: v1
      kind: PersistentVolumeClaim
      name: data-db-1
      namespace: shop
      resourceVersion: "289"
      uid: 015b3c76-024e-4ed7-adc4-fd5bbb355e2e
    csi:
      driver: disk.csi.example
      volumeHandle: data-db-1
    nodeAffinity:
      required:
        nodeSelectorTerms:
        - matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: In
            values:
            - zone-b
    persistentVolumeReclaimPolicy: Retain
    storageClassName: disk
    volumeMode: Filesystem
  status:
    lastPhaseTransitionTime: "2026-12-25T17:36:19Z"
    phase: Bound
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    creationTimestamp: "2026-12-25T17:36:14Z"
    finalizers:
    - kubernetes.io/pv-protection
    name: pv-data-db-2
    resourceVersion: "309"
    uid: 0253069b-7e76-4391-a23a-085d2b247a7c
  spec:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 1Gi
    claimRef:
      apiVersion: v1
      kind: PersistentVolumeClaim
      name: data-db-2
      namespace: shop
      resourceVersion: "304"
      uid: 48759f05-7d34-47d9-85a8-b0b24dc31e23
    csi:
      driver: disk.csi.example
      volumeHandle: data-db-2
    nodeAffinity:
      required:
        nodeSelectorTerms:
        - matchExpressions:
          - key: topology.kubernetes.io/zone
            operator: In
            values:
            - zone-c
    persistentVolumeReclaimPolicy: Retain
    storageClassName: disk
    volumeMode: Filesystem
  status:
    lastPhaseTransitionTime: "2026-12-25T17:36:23Z"
    phase: Bound
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      pv.kubernetes.io/bind-completed: "yes"
      pv.kubernetes.io/bound-by-controller: "yes"
    creationTimestamp: "2026-12-25T17:36:15Z"
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app: db
    name: data-db-0
    namespace: shop
    resourceVersion: "280"
    uid: 54874576-4fb5-4c30-982d-052e74bf63ef
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 1Gi
    storageClassName: disk
    volumeMode: Filesystem
    volumeName: pv-data-db-0
  status:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 1Gi
    phase: Bound
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      pv.kubernetes.io/bind-completed: "yes"
      pv.kubernetes.io/bound-by-controller: "yes"
    creationTimestamp: "2026-12-25T17:36:19Z"
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app: db
    name: data-db-1
    namespace: shop
    resourceVersion: "299"
    uid: 015b3c76-024e-4ed7-adc4-fd5bbb355e2e
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 1Gi
    storageClassName: disk
    volumeMode: Filesystem
    volumeName: pv-data-db-1
  status:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 1Gi
    phase: Bound
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      pv.kubernetes.io/bind-completed: "yes"
      pv.kubernetes.io/bound-by-controller: "yes"
    creationTimestamp: "2026-12-25T17:36:23Z"
    finalizers:
    - kubernetes.io/pvc-protection
    labels:
      app: db
    name: data-db-2
    namespace: shop
    resourceVersion: "314"
    uid: 48759f05-7d34-47d9-85a8-b0b24dc31e23
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 1Gi
    storageClassName: disk
    volumeMode: Filesystem
    volumeName: pv-data-db-2
  status:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 1Gi
    phase: Bound
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata:
    creationTimestamp: "2026-12-25T17:36:14Z"
    name: disk
    resourceVersion: "260"
    uid: 9f912d5f-6a80-4cca-a4be-02e3a5787754
  provisioner: disk.csi.example
  reclaimPolicy: Delete
  volumeBindingMode: Immediate
kind: List
metadata:
  resourceVersion: ""
