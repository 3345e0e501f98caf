apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      node.alpha.kubernetes.io/ttl: "0"
    creationTimestamp: "2026-12-25T18:00:09Z"
    labels:
      beta.kubernetes.io/os: linux
      kubernetes.azure.com/agentpool: general
      kubernetes.io/hostname: general-1
      kubernetes.io/os: linux
      pool: general
      topology.kubernetes.io/zone: zone-a
    name: general-1
    resourceVersion: "251"
    uid: 10d85b89-1dc5-47e6-8df2-1fb1d47c6614
  spec: {}
  status:
    allocatable:
      cpu: "32"
      ephemeral-storage: 100Gi
      memory: 16Gi
      pods: "110"
    capacity:
      cpu: "32"
      ephemeral-storage: 100Gi
      memory: 16Gi
      pods: "110"
    conditions:
    - lastHeartbeatTime: "2026-12-25T18:00:09Z"
      lastTransitionTime: "2026-12-25T18:00:09Z"
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T18:00:09Z"
      lastTransitionTime: "2026-12-25T18:00:09Z"
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T18:00:09Z"
      lastTransitionTime: "2026-12-25T18:00:09Z"
      reason: KubeletHasSufficientPID
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T18:00:09Z"
      lastTransitionTime: "2026-12-25T18:00:09Z"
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
    creationTimestamp: "2026-12-25T18:00:09Z"
    labels:
      beta.kubernetes.io/os: linux
      kubernetes.azure.com/agentpool: general
      kubernetes.io/hostname: general-2
      kubernetes.io/os: linux
      pool: general
      topology.kubernetes.io/zone: zone-a
    name: general-2
    resourceVersion: "358"
    uid: 692e9c17-346c-4df7-838f-b31ca1cc4735
  spec: {}
  status:
    allocatable:
      cpu: "2"
      ephemeral-storage: 100Gi
      memory: 16Gi
      pods: "110"
    capacity:
      cpu: "2"
      ephemeral-storage: 100Gi
      memory: 16Gi
      pods: "110"
    conditions:
    - lastHeartbeatTime: "2026-12-25T18:00:09Z"
      lastTransitionTime: "2026-12-25T18:00:09Z"
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T18:00:09Z"
      lastTransitionTime: "2026-12-25T18:00:09Z"
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T18:00:09Z"
      lastTransitionTime: "2026-12-25T18:00:09Z"
      reason: KubeletHasSufficientPID
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T18:00:09Z"
      lastTransitionTime: "2026-12-25T18:00:09Z"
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
    creationTimestamp: "2026-12-25T17:59:58Z"
    labels:
      kubernetes.io/metadata.name: default
    name: default
    resourceVersion: "22"
    uid: 34f7d138-d412-4928-bc25-4a8f5339c20c
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T17:59:59Z"
    labels:
      kubernetes.io/metadata.name: kube-node-lease
    name: kube-node-lease
    resourceVersion: "30"
    uid: bd6fbe85-f887-45a6-be4e-97db031e77c6
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T17:59:58Z"
    labels:
      kubernetes.io/metadata.name: kube-public
    name: kube-public
    resourceVersion: "14"
    uid: 19229101-681a-473e-beda-01b61f20bda8
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T17:59:58Z"
    labels:
      kubernetes.io/metadata.name: kube-system
    name: kube-system
    resourceVersion: "10"
    uid: 7a5a8328-96ae-46e8-ae0f-113bd54fd02a
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T18:00:09Z"
    labels:
      kubernetes.io/metadata.name: shop
    name: shop
    resourceVersion: "240"
    uid: 3cbaff80-fa3e-441a-9d55-0160cb119c35
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T18:00:15Z"
    generateName: big-init-7f8cf95b98-
    labels:
      app: big-init
      pod-template-hash: 7f8cf95b98
    name: big-init-7f8cf95b98-x8ls5
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: big-init-7f8cf95b98
      uid: f3c479b4-a39d-4c18-bd99-c0485524be70
    resourceVersion: "306"
    uid: c133ebce-e61d-4848-b8e4-d6eb7bfafbf9
  spec:
    containers:
    - image: registry.example/big-init:1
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
        name: kube-api-access-vx67l
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    initContainers:
    - image: registry.example/x:1
      imagePullPolicy: IfNotPresent
      name: migrate
      resources:
        requests:
          cpu: 2500m
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-vx67l
        readOnly: true
    nodeName: general-1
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
    - name: kube-api-access-vx67l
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
      lastTransitionTime: "2026-12-25T18:00:17Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T18:00:17Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T18:00:17Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T18:00:15Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example/big-init:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T18:00:17Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T18:00:17Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T18:00:18Z"
    generateName: init-after-sidecar-fb56bf49-
    labels:
      app: init-after-sidecar
      pod-template-hash: fb56bf49
    name: init-after-sidecar-fb56bf49-z2hfs
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: init-after-sidecar-fb56bf49
      uid: 2050b61d-ac3b-45fe-9d84-93d3c75b0b1a
    resourceVersion: "339"
    uid: fbcbb514-2750-4f76-8fd7-7311b2c4b9e8
  spec:
    containers:
    - image: registry.example/init-after-sidecar:1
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
        name: kube-api-access-45npf
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    initContainers:
    - image: registry.example/x:1
      imagePullPolicy: IfNotPresent
      name: proxy
      resources:
        requests:
          cpu: 900m
      restartPolicy: Always
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-45npf
        readOnly: true
    - image: registry.example/x:1
      imagePullPolicy: IfNotPresent
      name: migrate
      resources:
        requests:
          cpu: 1200m
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-45npf
        readOnly: true
    nodeName: general-1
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
    - name: kube-api-access-45npf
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
      lastTransitionTime: "2026-12-25T18:00:21Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T18:00:21Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T18:00:21Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T18:00:18Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example/init-after-sidecar:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T18:00:21Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T18:00:21Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T18:00:21Z"
    generateName: init-before-sidecar-77574cdbdc-
    labels:
      app: init-before-sidecar
      pod-template-hash: 77574cdbdc
    name: init-before-sidecar-77574cdbdc-zx6rl
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: init-before-sidecar-77574cdbdc
      uid: 9b2741be-ba77-46d1-9c1a-1314d6513231
    resourceVersion: "359"
    uid: 988cb013-547c-46d5-91da-13fb62762b0b
  spec:
    containers:
    - image: registry.example/init-before-sidecar:1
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
        name: kube-api-access-vt9pk
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    initContainers:
    - image: registry.example/x:1
      imagePullPolicy: IfNotPresent
      name: migrate
      resources:
        requests:
          cpu: 1200m
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-vt9pk
        readOnly: true
    - image: registry.example/x:1
      imagePullPolicy: IfNotPresent
      name: proxy
      resources:
        requests:
          cpu: 900m
      restartPolicy: Always
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-vt9pk
        readOnly: true
    nodeName: general-1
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
    - name: kube-api-access-vt9pk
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
      lastTransitionTime: "2026-12-25T18:00:23Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T18:00:23Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T18:00:23Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T18:00:21Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example/init-before-sidecar:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T18:00:23Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T18:00:23Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T18:00:20Z"
    generateName: limits-only-698f4c9568-
    labels:
      app: limits-only
      pod-template-hash: 698f4c9568
    name: limits-only-698f4c9568-45lmp
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: limits-only-698f4c9568
      uid: 14b906e5-3a2e-4f2a-9126-9cad3f3a1d29
    resourceVersion: "354"
    uid: 930d22d4-37c6-4be7-81dc-7c9e11a2a17d
  spec:
    containers:
    - image: registry.example/x:1
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        limits:
          cpu: "3"
        requests:
          cpu: "3"
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-hdwwt
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: general-1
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
    - name: kube-api-access-hdwwt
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
      lastTransitionTime: "2026-12-25T18:00:22Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T18:00:22Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T18:00:22Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T18:00:20Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example/x:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T18:00:22Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T18:00:22Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T18:00:17Z"
    generateName: sidecar-5c58b8fb69-
    labels:
      app: sidecar
      pod-template-hash: 5c58b8fb69
    name: sidecar-5c58b8fb69-rnn95
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: sidecar-5c58b8fb69
      uid: 8e439414-e3b9-41ba-a801-d4ada6ddb875
    resourceVersion: "321"
    uid: 7cdc6bf2-e15b-4aaa-8fe3-8ee9461e4ab9
  spec:
    containers:
    - image: registry.example/sidecar:1
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: 1200m
          memory: 128Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-jrrvk
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    initContainers:
    - image: registry.example/x:1
      imagePullPolicy: IfNotPresent
      name: proxy
      resources:
        requests:
          cpu: 900m
      restartPolicy: Always
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-jrrvk
        readOnly: true
    nodeName: general-1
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
    - name: kube-api-access-jrrvk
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
      lastTransitionTime: "2026-12-25T18:00:19Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T18:00:19Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T18:00:19Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T18:00:17Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example/sidecar:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T18:00:19Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T18:00:19Z"
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T18:00:10Z"
    generation: 2
    name: big-init
    namespace: shop
    resourceVersion: "308"
    uid: a2883a41-e11d-4e07-8741-2a36a841948f
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: big-init
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        creationTimestamp: null
        labels:
          app: big-init
      spec:
        containers:
        - image: registry.example/big-init:1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: 100m
              memory: 128Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        initContainers:
        - image: registry.example/x:1
          imagePullPolicy: IfNotPresent
          name: migrate
          resources:
            requests:
              cpu: 2500m
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 3
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2026-12-25T18:00:10Z"
      lastUpdateTime: "2026-12-25T18:00:11Z"
      message: ReplicaSet "big-init-7f8cf95b98" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-25T18:00:18Z"
      lastUpdateTime: "2026-12-25T18:00:18Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    observedGeneration: 2
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T18:00:10Z"
    generation: 2
    name: init-after-sidecar
    namespace: shop
    resourceVersion: "341"
    uid: 3ae58ba7-abd9-4d47-86d8-159ad3f425f4
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: init-after-sidecar
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        creationTimestamp: null
        labels:
          app: init-after-sidecar
      spec:
        containers:
        - image: registry.example/init-after-sidecar:1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: 100m
              memory: 128Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        initContainers:
        - image: registry.example/x:1
          imagePullPolicy: IfNotPresent
          name: proxy
          resources:
            requests:
              cpu: 900m
          restartPolicy: Always
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        - image: registry.example/x:1
          imagePullPolicy: IfNotPresent
          name: migrate
          resources:
            requests:
              cpu: 1200m
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 3
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2026-12-25T18:00:10Z"
      lastUpdateTime: "2026-12-25T18:00:10Z"
      message: ReplicaSet "init-after-sidecar-fb56bf49" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-25T18:00:21Z"
      lastUpdateTime: "2026-12-25T18:00:21Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    observedGeneration: 2
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T18:00:10Z"
    generation: 2
    name: init-before-sidecar
    namespace: shop
    resourceVersion: "361"
    uid: e60dbeb5-2928-411f-8bcb-c0dd2af7da9a
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: init-before-sidecar
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        creationTimestamp: null
        labels:
          app: init-before-sidecar
      spec:
        containers:
        - image: registry.example/init-before-sidecar:1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: 100m
              memory: 128Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        initContainers:
        - image: registry.example/x:1
          imagePullPolicy: IfNotPresent
          name: migrate
          resources:
            requests:
              cpu: 1200m
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        - image: registry.example/x:1
          imagePullPolicy: IfNotPresent
          name: proxy
          resources:
            requests:
              cpu: 900m
          restartPolicy: Always
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 3
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2026-12-25T18:00:11Z"
      lastUpdateTime: "2026-12-25T18:00:11Z"
      message: ReplicaSet "init-before-sidecar-77574cdbdc" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-25T18:00:23Z"
      lastUpdateTime: "2026-12-25T18:00:23Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    observedGeneration: 2
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T18:00:10Z"
    generation: 2
    name: limits-only
    namespace: shop
    resourceVersion: "356"
    uid: 5310c1d0-a9c6-4468-bf4c-52efd9f4b799
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: limits-only
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        creationTimestamp: null
        labels:
          app: limits-only
      spec:
        containers:
        - image: registry.example/x:1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            limits:
              cpu: "3"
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
    - lastTransitionTime: "2026-12-25T18:00:10Z"
      lastUpdateTime: "2026-12-25T18:00:11Z"
      message: ReplicaSet "limits-only-698f4c9568" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-25T18:00:22Z"
      lastUpdateTime: "2026-12-25T18:00:22Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    observedGeneration: 2
    readyReplicas: 1
    replicas: 1
    updatedReplicas: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T18:00:10Z"
    generation: 2
    name: sidecar
    namespace: shop
    resourceVersion: "324"
    uid: 609ff06e-3335-4813-a53a-57e064aa755f
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: sidecar
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        creationTimestamp: null
        labels:
          app: sidecar
      spec:
        containers:
        - image: registry.example/sidecar:1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: 1200m
              memory: 128Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        initContainers:
        - image: registry.example/x:1
          imagePullPolicy: IfNotPresent
          name: proxy
          resources:
            requests:
              cpu: 900m
          restartPolicy: Always
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 3
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2026-12-25T18:00:10Z"
      lastUpdateTime: "2026-12-25T18:00:10Z"
      message: ReplicaSet "sidecar-5c58b8fb69" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-25T18:00:19Z"
      lastUpdateTime: "2026-12-25T18:00:19Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    observedGeneration: 2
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
    creationTimestamp: "2026-12-25T18:00:10Z"
    generation: 2
    labels:
      app: big-init
      pod-template-hash: 7f8cf95b98
    name: big-init-7f8cf95b98
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: big-init
      uid: a2883a41-e11d-4e07-8741-2a36a841948f
    resourceVersion: "307"
    uid: f3c479b4-a39d-4c18-bd99-c0485524be70
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: big-init
        pod-template-hash: 7f8cf95b98
    template:
      metadata:
        creationTimestamp: null
        labels:
          app: big-init
          pod-template-hash: 7f8cf95b98
      spec:
        containers:
        - image: registry.example/big-init:1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: 100m
              memory: 128Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        initContainers:
        - image: registry.example/x:1
          imagePullPolicy: IfNotPresent
          name: migrate
          resources:
            requests:
              cpu: 2500m
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 3
  status:
    availableReplicas: 1
    fullyLabeledReplicas: 1
    observedGeneration: 2
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "1"
      deployment.kubernetes.io/max-replicas: "2"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T18:00:10Z"
    generation: 2
    labels:
      app: init-after-sidecar
      pod-template-hash: fb56bf49
    name: init-after-sidecar-fb56bf49
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: init-after-sidecar
      uid: 3ae58ba7-abd9-4d47-86d8-159ad3f425f4
    resourceVersion: "340"
    uid: 2050b61d-ac3b-45fe-9d84-93d3c75b0b1a
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: init-after-sidecar
        pod-template-hash: fb56bf49
    template:
      metadata:
        creationTimestamp: null
        labels:
          app: init-after-sidecar
          pod-template-hash: fb56bf49
      spec:
        containers:
        - image: registry.example/init-after-sidecar:1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: 100m
              memory: 128Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        initContainers:
        - image: registry.example/x:1
          imagePullPolicy: IfNotPresent
          name: proxy
          resources:
            requests:
              cpu: 900m
          restartPolicy: Always
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        - image: registry.example/x:1
          imagePullPolicy: IfNotPresent
          name: migrate
          resources:
            requests:
              cpu: 1200m
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 3
  status:
    availableReplicas: 1
    fullyLabeledReplicas: 1
    observedGeneration: 2
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "1"
      deployment.kubernetes.io/max-replicas: "2"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T18:00:10Z"
    generation: 2
    labels:
      app: init-before-sidecar
      pod-template-hash: 77574cdbdc
    name: init-before-sidecar-77574cdbdc
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: init-before-sidecar
      uid: e60dbeb5-2928-411f-8bcb-c0dd2af7da9a
    resourceVersion: "360"
    uid: 9b2741be-ba77-46d1-9c1a-1314d6513231
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: init-before-sidecar
        pod-template-hash: 77574cdbdc
    template:
      metadata:
        creationTimestamp: null
        labels:
          app: init-before-sidecar
          pod-template-hash: 77574cdbdc
      spec:
        containers:
        - image: registry.example/init-before-sidecar:1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: 100m
              memory: 128Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        initContainers:
        - image: registry.example/x:1
          imagePullPolicy: IfNotPresent
          name: migrate
          resources:
            requests:
              cpu: 1200m
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        - image: registry.example/x:1
          imagePullPolicy: IfNotPresent
          name: proxy
          resources:
            requests:
              cpu: 900m
          restartPolicy: Always
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 3
  status:
    availableReplicas: 1
    fullyLabeledReplicas: 1
    observedGeneration: 2
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "1"
      deployment.kubernetes.io/max-replicas: "2"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T18:00:10Z"
    generation: 2
    labels:
      app: limits-only
      pod-template-hash: 698f4c9568
    name: limits-only-698f4c9568
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: limits-only
      uid: 5310c1d0-a9c6-4468-bf4c-52efd9f4b799
    resourceVersion: "355"
    uid: 14b906e5-3a2e-4f2a-9126-9cad3f3a1d29
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: limits-only
        pod-template-hash: 698f4c9568
    template:
      metadata:
        creationTimestamp: null
        labels:
          app: limits-only
          pod-template-hash: 698f4c9568
      spec:
        containers:
        - image: registry.example/x:1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            limits:
              cpu: "3"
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
    observedGeneration: 2
    readyReplicas: 1
    replicas: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "1"
      deployment.kubernetes.io/max-replicas: "2"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T18:00:10Z"
    generation: 2
    labels:
      app: sidecar
      pod-template-hash: 5c58b8fb69
    name: sidecar-5c58b8fb69
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: sidecar
      uid: 609ff06e-3335-4813-a53a-57e064aa755f
    resourceVersion: "322"
    uid: 8e439414-e3b9-41ba-a801-d4ada6ddb875
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: sidecar
        pod-template-hash: 5c58b8fb69
    template:
      metadata:
        creationTimestamp: null
        labels:
          app: sidecar
          pod-template-hash: 5c58b8fb69
      spec:
        containers:
        - image: registry.example/sidecar:1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: 1200m
              memory: 128Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        initContainers:
        - image: registry.example/x:1
          imagePullPolicy: IfNotPresent
          name: proxy
          resources:
            requests:
              cpu: 900m
          restartPolicy: Always
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 3
  status:
    availableReplicas: 1
    fullyLabeledReplicas: 1
    observedGeneration: 2
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: "2026-12-25T18:00:02Z"
    labels:
      component: apiserver
      provider: kubernetes
    name: kubernetes
    namespace: default
    resourceVersion: "191"
    uid: 5d611eb6-0d11-4280-85a6-dc4256b046ae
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
      targetPort: 55129
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must run in the cluster, but can
    be moved to another node if necessary.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T17:59:59Z"
    generation: 1
    name: system-cluster-critical
    resourceVersion: "59"
    uid: 507c3f25-29a2-4df6-82fd-8aaef7806ebf
  preemptionPolicy: PreemptLowerPriority
  value: 2000000000
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must not be moved from their current
    node.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T17:59:59Z"
    generation: 1
    name: system-node-critical
    resourceVersion: "54"
    uid: 2e8ecaec-6dfa-4e1a-b8bf-64f66308fcfe
  preemptionPolicy: PreemptLowerPriority
  value: 2000001000
kind: List
metadata:
  resourceVersion: ""
