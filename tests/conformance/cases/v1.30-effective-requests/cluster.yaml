apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      node.alpha.kubernetes.io/ttl: "0"
    creationTimestamp: "2026-12-25T17:59:53Z"
    labels:
      beta.kubernetes.io/os: linux
      kubernetes.azure.com/agentpool: general
      kubernetes.io/hostname: general-1
      kubernetes.io/os: linux
      pool: general
      topology.kubernetes.io/zone: zone-a
    name: general-1
    resourceVersion: "251"
    uid: 493c84c1-8038-41cd-ab92-c16f20eda042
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
    - lastHeartbeatTime: "2026-12-25T17:59:53Z"
      lastTransitionTime: "2026-12-25T17:59:53Z"
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T17:59:53Z"
      lastTransitionTime: "2026-12-25T17:59:53Z"
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T17:59:53Z"
      lastTransitionTime: "2026-12-25T17:59:53Z"
      reason: KubeletHasSufficientPID
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T17:59:53Z"
      lastTransitionTime: "2026-12-25T17:59:53Z"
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
    creationTimestamp: "2026-12-25T17:59:53Z"
    labels:
      beta.kubernetes.io/os: linux
      kubernetes.azure.com/agentpool: general
      kubernetes.io/hostname: general-2
      kubernetes.io/os: linux
      pool: general
      topology.kubernetes.io/zone: zone-a
    name: general-2
    resourceVersion: "360"
    uid: e89a7895-954f-4886-93ea-61637aaa4e69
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
    - lastHeartbeatTime: "2026-12-25T17:59:53Z"
      lastTransitionTime: "2026-12-25T17:59:53Z"
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T17:59:53Z"
      lastTransitionTime: "2026-12-25T17:59:53Z"
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T17:59:53Z"
      lastTransitionTime: "2026-12-25T17:59:53Z"
      reason: KubeletHasSufficientPID
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T17:59:53Z"
      lastTransitionTime: "2026-12-25T17:59:53Z"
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
    creationTimestamp: "2026-12-25T17:59:45Z"
    labels:
      kubernetes.io/metadata.name: default
    name: default
    resourceVersion: "30"
    uid: 7abba8af-753a-4f4f-8901-2d9b2b7ef955
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T17:59:45Z"
    labels:
      kubernetes.io/metadata.name: kube-node-lease
    name: kube-node-lease
    resourceVersion: "29"
    uid: 61a76c87-7aa7-4ea5-a4c5-2d8583c273f8
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T17:59:45Z"
    labels:
      kubernetes.io/metadata.name: kube-public
    name: kube-public
    resourceVersion: "21"
    uid: 0e3ba2a5-b2fb-4972-b0ae-dccfc9a51e62
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T17:59:45Z"
    labels:
      kubernetes.io/metadata.name: kube-system
    name: kube-system
    resourceVersion: "9"
    uid: f481be7a-11e5-487e-b8d2-6660d85f8d08
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T17:59:53Z"
    labels:
      kubernetes.io/metadata.name: shop
    name: shop
    resourceVersion: "242"
    uid: 73da33f7-5766-41e8-a9b1-16576d1aff70
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T17:59:59Z"
    generateName: big-init-b9b79bbbf-
    labels:
      app: big-init
      pod-template-hash: b9b79bbbf
    name: big-init-b9b79bbbf-s8hqf
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: big-init-b9b79bbbf
      uid: 126119a5-ddaf-42dc-8c24-8fda83741516
    resourceVersion: "308"
    uid: ea086a41-4303-4799-8d3d-d4cafcee57d3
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
        name: kube-api-access-bgq9x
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
        name: kube-api-access-bgq9x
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
    - name: kube-api-access-bgq9x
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
      lastTransitionTime: "2026-12-25T18:00:01Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T18:00:01Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T18:00:01Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:59:59Z"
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
          startedAt: "2026-12-25T18:00:01Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T18:00:01Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T18:00:02Z"
    generateName: init-after-sidecar-5d56b5fd88-
    labels:
      app: init-after-sidecar
      pod-template-hash: 5d56b5fd88
    name: init-after-sidecar-5d56b5fd88-l56c4
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: init-after-sidecar-5d56b5fd88
      uid: f629092d-22f1-48e9-9371-cea710a1b4ba
    resourceVersion: "340"
    uid: 47076ae7-8004-4e0e-8b31-4ba08eb9cbcb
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
        name: kube-api-access-gv5td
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
        name: kube-api-access-gv5td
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
        name: kube-api-access-gv5td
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
    - name: kube-api-access-gv5td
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
      lastTransitionTime: "2026-12-25T18:00:04Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T18:00:04Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T18:00:04Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T18:00:02Z"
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
          startedAt: "2026-12-25T18:00:04Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T18:00:04Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T18:00:06Z"
    generateName: init-before-sidecar-c79bc7578-
    labels:
      app: init-before-sidecar
      pod-template-hash: c79bc7578
    name: init-before-sidecar-c79bc7578-g7chv
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: init-before-sidecar-c79bc7578
      uid: ae7e7d44-3190-46f1-9a39-62a85ac8164d
    resourceVersion: "361"
    uid: bea2fb1a-06fb-4fcc-b6b4-74c0d39814ad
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
        name: kube-api-access-rz69d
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
        name: kube-api-access-rz69d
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
        name: kube-api-access-rz69d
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
    - name: kube-api-access-rz69d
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
      lastTransitionTime: "2026-12-25T18:00:08Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T18:00:08Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T18:00:08Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T18:00:06Z"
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
          startedAt: "2026-12-25T18:00:08Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T18:00:08Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T18:00:04Z"
    generateName: limits-only-56d4c956c-
    labels:
      app: limits-only
      pod-template-hash: 56d4c956c
    name: limits-only-56d4c956c-wr6nf
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: limits-only-56d4c956c
      uid: b6c7524c-69d3-4c96-a2e3-efbc2d65a6a4
    resourceVersion: "356"
    uid: b15d0ced-91cf-4693-90ab-d2b3f8cf8d5d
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
        name: kube-api-access-7qgzr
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
    - name: kube-api-access-7qgzr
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
      lastTransitionTime: "2026-12-25T18:00:06Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T18:00:06Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T18:00:06Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T18:00:04Z"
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
          startedAt: "2026-12-25T18:00:06Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T18:00:06Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T18:00:01Z"
    generateName: sidecar-6bf6579648-
    labels:
      app: sidecar
      pod-template-hash: 6bf6579648
    name: sidecar-6bf6579648-nl8sg
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: sidecar-6bf6579648
      uid: d8c89e6b-9b14-4319-a5b4-f0644ee69242
    resourceVersion: "323"
    uid: d09d1efd-cf1b-41ac-9526-3479454ba5e2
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
        name: kube-api-access-prczq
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
        name: kube-api-access-prczq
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
    - name: kube-api-access-prczq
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
      lastTransitionTime: "2026-12-25T18:00:03Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T18:00:03Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T18:00:03Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T18:00:01Z"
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
          startedAt: "2026-12-25T18:00:03Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T18:00:03Z"
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T17:59:54Z"
    generation: 2
    name: big-init
    namespace: shop
    resourceVersion: "310"
    uid: 6ef27fda-e03a-44d4-80a9-ab398cf0319c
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
    - lastTransitionTime: "2026-12-25T17:59:54Z"
      lastUpdateTime: "2026-12-25T17:59:54Z"
      message: ReplicaSet "big-init-b9b79bbbf" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-25T18:00:01Z"
      lastUpdateTime: "2026-12-25T18:00:01Z"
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
    creationTimestamp: "2026-12-25T17:59:54Z"
    generation: 2
    name: init-after-sidecar
    namespace: shop
    resourceVersion: "342"
    uid: e8cee995-45d0-421a-b33b-a5f3a93a5ef3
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
    - lastTransitionTime: "2026-12-25T17:59:54Z"
      lastUpdateTime: "2026-12-25T17:59:54Z"
      message: ReplicaSet "init-after-sidecar-5d56b5fd88" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-25T18:00:04Z"
      lastUpdateTime: "2026-12-25T18:00:04Z"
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
    creationTimestamp: "2026-12-25T17:59:54Z"
    generation: 2
    name: init-before-sidecar
    namespace: shop
    resourceVersion: "363"
    uid: d7f09a79-d278-4fd5-9a66-58d838e6a2a0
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
    - lastTransitionTime: "2026-12-25T17:59:54Z"
      lastUpdateTime: "2026-12-25T17:59:54Z"
      message: ReplicaSet "init-before-sidecar-c79bc7578" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-25T18:00:08Z"
      lastUpdateTime: "2026-12-25T18:00:08Z"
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
    creationTimestamp: "2026-12-25T17:59:54Z"
    generation: 2
    name: limits-only
    namespace: shop
    resourceVersion: "358"
    uid: b9ed3f98-0f6d-41ef-adbc-5e8be79e09a2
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
    - lastTransitionTime: "2026-12-25T17:59:54Z"
      lastUpdateTime: "2026-12-25T17:59:54Z"
      message: ReplicaSet "limits-only-56d4c956c" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-25T18:00:06Z"
      lastUpdateTime: "2026-12-25T18:00:06Z"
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
    creationTimestamp: "2026-12-25T17:59:54Z"
    generation: 2
    name: sidecar
    namespace: shop
    resourceVersion: "325"
    uid: ea27365d-b0fa-4446-8df2-000796f415d3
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
    - lastTransitionTime: "2026-12-25T17:59:54Z"
      lastUpdateTime: "2026-12-25T17:59:54Z"
      message: ReplicaSet "sidecar-6bf6579648" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-25T18:00:03Z"
      lastUpdateTime: "2026-12-25T18:00:03Z"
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
    creationTimestamp: "2026-12-25T17:59:54Z"
    generation: 2
    labels:
      app: big-init
      pod-template-hash: b9b79bbbf
    name: big-init-b9b79bbbf
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: big-init
      uid: 6ef27fda-e03a-44d4-80a9-ab398cf0319c
    resourceVersion: "309"
    uid: 126119a5-ddaf-42dc-8c24-8fda83741516
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: big-init
        pod-template-hash: b9b79bbbf
    template:
      metadata:
        creationTimestamp: null
        labels:
          app: big-init
          pod-template-hash: b9b79bbbf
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
    creationTimestamp: "2026-12-25T17:59:54Z"
    generation: 2
    labels:
      app: init-after-sidecar
      pod-template-hash: 5d56b5fd88
    name: init-after-sidecar-5d56b5fd88
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: init-after-sidecar
      uid: e8cee995-45d0-421a-b33b-a5f3a93a5ef3
    resourceVersion: "341"
    uid: f629092d-22f1-48e9-9371-cea710a1b4ba
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: init-after-sidecar
        pod-template-hash: 5d56b5fd88
    template:
      metadata:
        creationTimestamp: null
        labels:
          app: init-after-sidecar
          pod-template-hash: 5d56b5fd88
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
    creationTimestamp: "2026-12-25T17:59:54Z"
    generation: 2
    labels:
      app: init-before-sidecar
      pod-template-hash: c79bc7578
    name: init-before-sidecar-c79bc7578
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: init-before-sidecar
      uid: d7f09a79-d278-4fd5-9a66-58d838e6a2a0
    resourceVersion: "362"
    uid: ae7e7d44-3190-46f1-9a39-62a85ac8164d
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: init-before-sidecar
        pod-template-hash: c79bc7578
    template:
      metadata:
        creationTimestamp: null
        labels:
          app: init-before-sidecar
          pod-template-hash: c79bc7578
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
    creationTimestamp: "2026-12-25T17:59:54Z"
    generation: 2
    labels:
      app: limits-only
      pod-template-hash: 56d4c956c
    name: limits-only-56d4c956c
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: limits-only
      uid: b9ed3f98-0f6d-41ef-adbc-5e8be79e09a2
    resourceVersion: "357"
    uid: b6c7524c-69d3-4c96-a2e3-efbc2d65a6a4
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: limits-only
        pod-template-hash: 56d4c956c
    template:
      metadata:
        creationTimestamp: null
        labels:
          app: limits-only
          pod-template-hash: 56d4c956c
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
    creationTimestamp: "2026-12-25T17:59:54Z"
    generation: 2
    labels:
      app: sidecar
      pod-template-hash: 6bf6579648
    name: sidecar-6bf6579648
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: sidecar
      uid: ea27365d-b0fa-4446-8df2-000796f415d3
    resourceVersion: "324"
    uid: d8c89e6b-9b14-4319-a5b4-f0644ee69242
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: sidecar
        pod-template-hash: 6bf6579648
    template:
      metadata:
        creationTimestamp: null
        labels:
          app: sidecar
          pod-template-hash: 6bf6579648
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
    creationTimestamp: "2026-12-25T17:59:47Z"
    labels:
      component: apiserver
      provider: kubernetes
    name: kubernetes
    namespace: default
    resourceVersion: "192"
    uid: a4da830c-4b73-4115-940d-107b87b5b168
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
      targetPort: 51541
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must run in the cluster, but can
    be moved to another node if necessary.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T17:59:46Z"
    generation: 1
    name: system-cluster-critical
    resourceVersion: "68"
    uid: 81c184a5-ac0d-4279-a791-d0844e0ea665
  preemptionPolicy: PreemptLowerPriority
  value: 2000000000
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must not be moved from their current
    node.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T17:59:46Z"
    generation: 1
    name: system-node-critical
    resourceVersion: "66"
    uid: 7a2ddb15-b6c2-40f8-bc70-c740bcebd1e9
  preemptionPolicy: PreemptLowerPriority
  value: 2000001000
kind: List
metadata:
  resourceVersion: ""
