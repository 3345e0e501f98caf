apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      node.alpha.kubernetes.io/ttl: "0"
    creationTimestamp: "2026-12-25T17:39:58Z"
    labels:
      kubernetes.io/hostname: a-1
      pool: a
      topology.kubernetes.io/zone: zone-a
    name: a-1
    resourceVersion: "243"
    uid: e939ed50-cdd2-4328-af38-fe5c384bcdd9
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
    - lastHeartbeatTime: "2026-12-25T17:39:58Z"
      lastTransitionTime: "2026-12-25T17:39:58Z"
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T17:39:58Z"
      lastTransitionTime: "2026-12-25T17:39:58Z"
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T17:39:58Z"
      lastTransitionTime: "2026-12-25T17:39:58Z"
      reason: KubeletHasSufficientPID
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T17:39:58Z"
      lastTransitionTime: "2026-12-25T17:39:58Z"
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
    creationTimestamp: "2026-12-25T17:39:58Z"
    labels:
      kubernetes.io/hostname: b-1
      pool: b
      topology.kubernetes.io/zone: zone-b
    name: b-1
    resourceVersion: "247"
    uid: 21bf04a3-74d6-430b-88ff-2b3f1065fc88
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
    - lastHeartbeatTime: "2026-12-25T17:39:58Z"
      lastTransitionTime: "2026-12-25T17:39:58Z"
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T17:39:58Z"
      lastTransitionTime: "2026-12-25T17:39:58Z"
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T17:39:58Z"
      lastTransitionTime: "2026-12-25T17:39:58Z"
      reason: KubeletHasSufficientPID
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T17:39:58Z"
      lastTransitionTime: "2026-12-25T17:39:58Z"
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
    creationTimestamp: "2026-12-25T17:39:50Z"
    labels:
      kubernetes.io/metadata.name: default
    name: default
    resourceVersion: "20"
    uid: 1bc44860-da1c-422d-88c8-d24ef8fb0ed3
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T17:39:50Z"
    labels:
      kubernetes.io/metadata.name: kube-node-lease
    name: kube-node-lease
    resourceVersion: "27"
    uid: 8b27952b-ffe8-4501-8b5e-9ba5df8f7eaf
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T17:39:50Z"
    labels:
      kubernetes.io/metadata.name: kube-public
    name: kube-public
    resourceVersion: "12"
    uid: 12496774-b2ef-413d-95ce-1bc0be3c1174
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T17:39:50Z"
    labels:
      kubernetes.io/metadata.name: kube-system
    name: kube-system
    resourceVersion: "4"
    uid: 08fe33fe-ba75-4e3e-b02b-7753adb2e1d7
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T17:39:58Z"
    labels:
      kubernetes.io/metadata.name: shop
    name: shop
    resourceVersion: "239"
    uid: dd39f860-0a55-484d-acd7-b462f4b07598
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T17:39:59Z"
    generateName: slow-5974676c45-
    labels:
      app: slow
      pod-template-hash: 5974676c45
    name: slow-5974676c45-9fhqt
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: slow-5974676c45
      uid: 90b03a12-97b4-4a61-98b4-f5e764a7fc60
    resourceVersion: "293"
    uid: ff191ff9-0c25-4b66-8040-8e41e7d83763
  spec:
    containers:
    - image: registry.example/slow:1
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: 1500m
          memory: 128Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-c4wl4
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: a-1
    nodeSelector:
      pool: a
    preemptionPolicy: PreemptLowerPriority
    priority: 10
    priorityClassName: low
    restartPolicy: Always
    schedulerName: default-scheduler
    securityContext: {}
    serviceAccount: default
    serviceAccountName: default
    terminationGracePeriodSeconds: 10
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
    - name: kube-api-access-c4wl4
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
      lastTransitionTime: "2026-12-25T17:40:01Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:40:01Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:40:01Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:39:59Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example/slow:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T17:40:01Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T17:40:01Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T17:39:59Z"
    generateName: tenant-566fb85874-
    labels:
      app: tenant
      pod-template-hash: 566fb85874
    name: tenant-566fb85874-flpgz
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: tenant-566fb85874
      uid: f20f8aa8-a81d-483d-a7be-858b528f7a84
    resourceVersion: "294"
    uid: 1608e3bf-2c3c-442e-9894-32c6830f6f8f
  spec:
    containers:
    - image: registry.example/tenant:1
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: 1500m
          memory: 128Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-82kmp
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: b-1
    nodeSelector:
      pool: b
    preemptionPolicy: PreemptLowerPriority
    priority: 10
    priorityClassName: low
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
    - name: kube-api-access-82kmp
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
      lastTransitionTime: "2026-12-25T17:40:01Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:40:01Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:40:01Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:39:59Z"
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
          startedAt: "2026-12-25T17:40:01Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T17:40:01Z"
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T17:39:58Z"
    generation: 1
    name: polite
    namespace: shop
    resourceVersion: "282"
    uid: 3879b2d6-7174-4e4e-b4bd-ad4823cfd0f9
  spec:
    progressDeadlineSeconds: 600
    replicas: 0
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: polite
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        creationTimestamp: null
        labels:
          app: polite
      spec:
        containers:
        - image: registry.example/polite:1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: 1500m
              memory: 128Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          pool: b
        priorityClassName: polite
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 3
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T17:39:59Z"
      lastUpdateTime: "2026-12-25T17:39:59Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-25T17:39:58Z"
      lastUpdateTime: "2026-12-25T17:39:59Z"
      message: ReplicaSet "polite-7684c8c5bf" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    observedGeneration: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T17:39:58Z"
    generation: 1
    name: slow
    namespace: shop
    resourceVersion: "298"
    uid: f3ad9996-6747-4b8e-bee5-58e29e127b34
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: slow
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        creationTimestamp: null
        labels:
          app: slow
      spec:
        containers:
        - image: registry.example/slow:1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: 1500m
              memory: 128Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          pool: a
        priorityClassName: low
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 10
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2026-12-25T17:40:01Z"
      lastUpdateTime: "2026-12-25T17:40:01Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-25T17:39:58Z"
      lastUpdateTime: "2026-12-25T17:40:01Z"
      message: ReplicaSet "slow-5974676c45" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T17:39:58Z"
    generation: 1
    name: small
    namespace: shop
    resourceVersion: "274"
    uid: 513e4a14-9903-4943-b4ba-9a62e41a023c
  spec:
    progressDeadlineSeconds: 600
    replicas: 0
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: small
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        creationTimestamp: null
        labels:
          app: small
      spec:
        containers:
        - image: registry.example/small:1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: 400m
              memory: 128Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          pool: a
        priorityClassName: low
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 3
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T17:39:58Z"
      lastUpdateTime: "2026-12-25T17:39:58Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-25T17:39:58Z"
      lastUpdateTime: "2026-12-25T17:39:58Z"
      message: ReplicaSet "small-6949cccccc" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    observedGeneration: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T17:39:58Z"
    generation: 1
    name: tenant
    namespace: shop
    resourceVersion: "297"
    uid: 761b858d-2017-4ae4-b69a-de0067c1e6a8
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
        containers:
        - image: registry.example/tenant:1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: 1500m
              memory: 128Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          pool: b
        priorityClassName: low
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 3
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2026-12-25T17:40:01Z"
      lastUpdateTime: "2026-12-25T17:40:01Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-25T17:39:58Z"
      lastUpdateTime: "2026-12-25T17:40:01Z"
      message: ReplicaSet "tenant-566fb85874" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T17:39:58Z"
    generation: 1
    name: urgent
    namespace: shop
    resourceVersion: "269"
    uid: 089c067d-7e31-486a-9020-36dead204b61
  spec:
    progressDeadlineSeconds: 600
    replicas: 0
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: urgent
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        creationTimestamp: null
        labels:
          app: urgent
      spec:
        containers:
        - image: registry.example/urgent:1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: 1800m
              memory: 128Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          pool: a
        priorityClassName: high
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 3
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T17:39:58Z"
      lastUpdateTime: "2026-12-25T17:39:58Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-25T17:39:58Z"
      lastUpdateTime: "2026-12-25T17:39:58Z"
      message: ReplicaSet "urgent-5476db9d49" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    observedGeneration: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "0"
      deployment.kubernetes.io/max-replicas: "0"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T17:39:58Z"
    generation: 1
    labels:
      app: polite
      pod-template-hash: 7684c8c5bf
    name: polite-7684c8c5bf
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: polite
      uid: 3879b2d6-7174-4e4e-b4bd-ad4823cfd0f9
    resourceVersion: "275"
    uid: bfdc33a0-0add-42b0-a5cd-91b1f43b6a06
  spec:
    replicas: 0
    selector:
      matchLabels:
        app: polite
        pod-template-hash: 7684c8c5bf
    template:
      metadata:
        creationTimestamp: null
        labels:
          app: polite
          pod-template-hash: 7684c8c5bf
      spec:
        containers:
        - image: registry.example/polite:1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: 1500m
              memory: 128Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          pool: b
        priorityClassName: polite
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 3
  status:
    observedGeneration: 1
    replicas: 0
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "1"
      deployment.kubernetes.io/max-replicas: "2"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T17:39:58Z"
    generation: 1
    labels:
      app: slow
      pod-template-hash: 5974676c45
    name: slow-5974676c45
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: slow
      uid: f3ad9996-6747-4b8e-bee5-58e29e127b34
    resourceVersion: "296"
    uid: 90b03a12-97b4-4a61-98b4-f5e764a7fc60
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: slow
        pod-template-hash: 5974676c45
    template:
      metadata:
        creationTimestamp: null
        labels:
          app: slow
          pod-template-hash: 5974676c45
      spec:
        containers:
        - image: registry.example/slow:1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: 1500m
              memory: 128Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          pool: a
        priorityClassName: low
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 10
  status:
    availableReplicas: 1
    fullyLabeledReplicas: 1
    observedGeneration: 1
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "0"
      deployment.kubernetes.io/max-replicas: "0"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T17:39:58Z"
    generation: 1
    labels:
      app: small
      pod-template-hash: 6949cccccc
    name: small-6949cccccc
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: small
      uid: 513e4a14-9903-4943-b4ba-9a62e41a023c
    resourceVersion: "278"
    uid: 787116bd-fbc4-428d-b706-959dd3632302
  spec:
    replicas: 0
    selector:
      matchLabels:
        app: small
        pod-template-hash: 6949cccccc
    template:
      metadata:
        creationTimestamp: null
        labels:
          app: small
          pod-template-hash: 6949cccccc
      spec:
        containers:
        - image: registry.example/small:1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: 400m
              memory: 128Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          pool: a
        priorityClassName: low
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 3
  status:
    observedGeneration: 1
    replicas: 0
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "1"
      deployment.kubernetes.io/max-replicas: "2"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T17:39:58Z"
    generation: 1
    labels:
      app: tenant
      pod-template-hash: 566fb85874
    name: tenant-566fb85874
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: tenant
      uid: 761b858d-2017-4ae4-b69a-de0067c1e6a8
    resourceVersion: "295"
    uid: f20f8aa8-a81d-483d-a7be-858b528f7a84
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: tenant
        pod-template-hash: 566fb85874
    template:
      metadata:
        creationTimestamp: null
        labels:
          app: tenant
          pod-template-hash: 566fb85874
      spec:
        containers:
        - image: registry.example/tenant:1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: 1500m
              memory: 128Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          pool: b
        priorityClassName: low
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
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "0"
      deployment.kubernetes.io/max-replicas: "0"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T17:39:58Z"
    generation: 1
    labels:
      app: urgent
      pod-template-hash: 5476db9d49
    name: urgent-5476db9d49
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: urgent
      uid: 089c067d-7e31-486a-9020-36dead204b61
    resourceVersion: "272"
    uid: 26220c37-077e-4ea6-91d6-843de15367fb
  spec:
    replicas: 0
    selector:
      matchLabels:
        app: urgent
        pod-template-hash: 5476db9d49
    template:
      metadata:
        creationTimestamp: null
        labels:
          app: urgent
          pod-template-hash: 5476db9d49
      spec:
        containers:
        - image: registry.example/urgent:1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: 1800m
              memory: 128Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          pool: a
        priorityClassName: high
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 3
  status:
    observedGeneration: 1
    replicas: 0
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: "2026-12-25T17:39:52Z"
    labels:
      component: apiserver
      provider: kubernetes
    name: kubernetes
    namespace: default
    resourceVersion: "191"
    uid: 340a4857-688d-4208-a5e1-aa7c32e1b8e4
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
      targetPort: 50855
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T17:39:58Z"
    generation: 1
    name: high
    resourceVersion: "251"
    uid: 6dd25b4e-410e-4ca8-bb29-2c3924201aca
  preemptionPolicy: PreemptLowerPriority
  value: 1000
- apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T17:39:58Z"
    generation: 1
    name: low
    resourceVersion: "250"
    uid: ad80ccbe-976c-43eb-9dcc-249eb3fa2ab7
  preemptionPolicy: PreemptLowerPriority
  value: 10
- apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T17:39:58Z"
    generation: 1
    name: polite
    resourceVersion: "252"
    uid: 3bd1ea04-9bfb-4a51-94b8-8a9cb3f65dda
  preemptionPolicy: Never
  value: 2000
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must run in the cluster, but can
    be moved to another node if necessary.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T17:39:51Z"
    generation: 1
    name: system-cluster-critical
    resourceVersion: "66"
    uid: bc32fc55-ee9e-4460-8752-9bef495b45a8
  preemptionPolicy: PreemptLowerPriority
  value: 2000000000
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must not be moved from their current
    node.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T17:39:51Z"
    generation: 1
    name: system-node-critical
    resourceVersion: "65"
    uid: b5b59158-70c4-4c3d-bbcb-ad06cfed963e
  preemptionPolicy: PreemptLowerPriority
  value: 2000001000
kind: List
metadata:
  resourceVersion: ""
