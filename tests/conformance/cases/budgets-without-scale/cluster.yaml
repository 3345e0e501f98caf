apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      node.alpha.kubernetes.io/ttl: "0"
    creationTimestamp: "2026-12-25T07:09:31Z"
    labels:
      kubernetes.io/hostname: a-1
      pool: a
      topology.kubernetes.io/zone: zone-a
    name: a-1
    resourceVersion: "264"
    uid: 28a0f598-a621-4ade-b672-6b48873beee1
  spec: {}
  status:
    allocatable:
      cpu: "4"
      memory: 16Gi
      pods: "110"
    capacity:
      cpu: "4"
      memory: 16Gi
      pods: "110"
    conditions:
    - lastHeartbeatTime: "2026-12-25T07:09:31Z"
      lastTransitionTime: "2026-12-25T07:09:31Z"
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T07:09:31Z"
      lastTransitionTime: "2026-12-25T07:09:31Z"
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T07:09:31Z"
      lastTransitionTime: "2026-12-25T07:09:31Z"
      reason: KubeletHasSufficientPID
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T07:09:31Z"
      lastTransitionTime: "2026-12-25T07:09:31Z"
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
    creationTimestamp: "2026-12-25T07:09:31Z"
    labels:
      kubernetes.io/hostname: b-1
      pool: b
      topology.kubernetes.io/zone: zone-b
    name: b-1
    resourceVersion: "263"
    uid: e1bb7899-44a7-44d6-9dd0-cb8a50988725
  spec: {}
  status:
    allocatable:
      cpu: "4"
      memory: 16Gi
      pods: "110"
    capacity:
      cpu: "4"
      memory: 16Gi
      pods: "110"
    conditions:
    - lastHeartbeatTime: "2026-12-25T07:09:31Z"
      lastTransitionTime: "2026-12-25T07:09:31Z"
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T07:09:31Z"
      lastTransitionTime: "2026-12-25T07:09:31Z"
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T07:09:31Z"
      lastTransitionTime: "2026-12-25T07:09:31Z"
      reason: KubeletHasSufficientPID
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T07:09:31Z"
      lastTransitionTime: "2026-12-25T07:09:31Z"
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
    creationTimestamp: "2026-12-25T07:09:31Z"
    labels:
      kubernetes.io/hostname: c-1
      pool: c
      topology.kubernetes.io/zone: zone-c
    name: c-1
    resourceVersion: "265"
    uid: 64385123-6e8d-4ec5-a474-e70ad7c2ddfa
  spec: {}
  status:
    allocatable:
      cpu: "4"
      memory: 16Gi
      pods: "110"
    capacity:
      cpu: "4"
      memory: 16Gi
      pods: "110"
    conditions:
    - lastHeartbeatTime: "2026-12-25T07:09:31Z"
      lastTransitionTime: "2026-12-25T07:09:31Z"
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T07:09:31Z"
      lastTransitionTime: "2026-12-25T07:09:31Z"
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T07:09:31Z"
      lastTransitionTime: "2026-12-25T07:09:31Z"
      reason: KubeletHasSufficientPID
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T07:09:31Z"
      lastTransitionTime: "2026-12-25T07:09:31Z"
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
    creationTimestamp: "2026-12-25T07:09:24Z"
    labels:
      kubernetes.io/metadata.name: default
    name: default
    resourceVersion: "30"
    uid: c64cde29-78f8-4869-8374-d87712b021e9
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T07:09:24Z"
    labels:
      kubernetes.io/metadata.name: kube-node-lease
    name: kube-node-lease
    resourceVersion: "36"
    uid: 9caf99f9-f0e0-43c4-9461-546541a1ddf8
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T07:09:24Z"
    labels:
      kubernetes.io/metadata.name: kube-public
    name: kube-public
    resourceVersion: "25"
    uid: 22dbb98c-9f2d-4f32-b663-6d4e574d0121
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T07:09:24Z"
    labels:
      kubernetes.io/metadata.name: kube-system
    name: kube-system
    resourceVersion: "12"
    uid: d5fc9b7b-d24c-455f-ae03-6f6140af437e
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T07:09:31Z"
    labels:
      kubernetes.io/metadata.name: shop
    name: shop
    resourceVersion: "254"
    uid: 84653814-1ca1-42ed-a4a3-a6d1c5c164c7
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T07:09:32Z"
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: counted-
    generation: 1
    labels:
      app: counted
      batch.kubernetes.io/controller-uid: 7c70a2a5-5326-4d7d-8fa1-f370bf1bcc86
      batch.kubernetes.io/job-name: counted
      controller-uid: 7c70a2a5-5326-4d7d-8fa1-f370bf1bcc86
      job-name: counted
    name: counted-qmdrq
    namespace: shop
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: counted
      uid: 7c70a2a5-5326-4d7d-8fa1-f370bf1bcc86
    resourceVersion: "314"
    uid: ba414f22-87f7-46ae-a398-4c44f9dc948a
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: counted
          topologyKey: kubernetes.io/hostname
    containers:
    - image: registry.example/counted:1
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
        name: kube-api-access-ng8bn
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: b-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Never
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
    - name: kube-api-access-ng8bn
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
      lastTransitionTime: "2026-12-25T07:09:34Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:09:34Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:09:34Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:09:32Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example/counted:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T07:09:34Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T07:09:34Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T07:09:32Z"
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: counted-
    generation: 1
    labels:
      app: counted
      batch.kubernetes.io/controller-uid: 7c70a2a5-5326-4d7d-8fa1-f370bf1bcc86
      batch.kubernetes.io/job-name: counted
      controller-uid: 7c70a2a5-5326-4d7d-8fa1-f370bf1bcc86
      job-name: counted
    name: counted-tbbbh
    namespace: shop
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: counted
      uid: 7c70a2a5-5326-4d7d-8fa1-f370bf1bcc86
    resourceVersion: "320"
    uid: c8d1f542-28d7-4642-a1e6-83533c4ef0e2
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: counted
          topologyKey: kubernetes.io/hostname
    containers:
    - image: registry.example/counted:1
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
        name: kube-api-access-hldmq
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: a-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Never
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
    - name: kube-api-access-hldmq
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
      lastTransitionTime: "2026-12-25T07:09:34Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:09:34Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:09:34Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:09:32Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example/counted:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T07:09:34Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T07:09:34Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T07:09:32Z"
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: counted-
    generation: 1
    labels:
      app: counted
      batch.kubernetes.io/controller-uid: 7c70a2a5-5326-4d7d-8fa1-f370bf1bcc86
      batch.kubernetes.io/job-name: counted
      controller-uid: 7c70a2a5-5326-4d7d-8fa1-f370bf1bcc86
      job-name: counted
    name: counted-x2xhf
    namespace: shop
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: counted
      uid: 7c70a2a5-5326-4d7d-8fa1-f370bf1bcc86
    resourceVersion: "315"
    uid: bf3592c3-5a54-4e52-aabb-9649c8583299
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: counted
          topologyKey: kubernetes.io/hostname
    containers:
    - image: registry.example/counted:1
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
        name: kube-api-access-sg45d
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: c-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Never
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
    - name: kube-api-access-sg45d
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
      lastTransitionTime: "2026-12-25T07:09:34Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:09:34Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:09:34Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:09:32Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example/counted:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T07:09:34Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T07:09:34Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T07:09:32Z"
    generation: 1
    labels:
      app: loose
    name: loose
    namespace: shop
    resourceVersion: "312"
    uid: ad5e7aa9-0c72-46e7-b204-916964b277ff
  spec:
    containers:
    - image: registry.example/loose:1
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
        name: kube-api-access-qdszl
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: b-1
    nodeSelector:
      pool: b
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
    - name: kube-api-access-qdszl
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
      lastTransitionTime: "2026-12-25T07:09:34Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:09:34Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:09:34Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:09:32Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example/loose:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T07:09:34Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T07:09:34Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T07:09:32Z"
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: relative-
    generation: 1
    labels:
      app: relative
      batch.kubernetes.io/controller-uid: f6c4b31e-4664-4004-b688-24cf35c61a9a
      batch.kubernetes.io/job-name: relative
      controller-uid: f6c4b31e-4664-4004-b688-24cf35c61a9a
      job-name: relative
    name: relative-dxwfn
    namespace: shop
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: relative
      uid: f6c4b31e-4664-4004-b688-24cf35c61a9a
    resourceVersion: "313"
    uid: 9667807a-fbc3-4645-82d8-b71317991788
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: relative
          topologyKey: kubernetes.io/hostname
    containers:
    - image: registry.example/relative:1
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
        name: kube-api-access-clmxz
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: a-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Never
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
    - name: kube-api-access-clmxz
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
      lastTransitionTime: "2026-12-25T07:09:34Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:09:34Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:09:34Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:09:32Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example/relative:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T07:09:34Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T07:09:34Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T07:09:32Z"
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: relative-
    generation: 1
    labels:
      app: relative
      batch.kubernetes.io/controller-uid: f6c4b31e-4664-4004-b688-24cf35c61a9a
      batch.kubernetes.io/job-name: relative
      controller-uid: f6c4b31e-4664-4004-b688-24cf35c61a9a
      job-name: relative
    name: relative-lzwtj
    namespace: shop
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: relative
      uid: f6c4b31e-4664-4004-b688-24cf35c61a9a
    resourceVersion: "319"
    uid: 407c9088-bc30-4a1d-9609-f430d6e172cc
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: relative
          topologyKey: kubernetes.io/hostname
    containers:
    - image: registry.example/relative:1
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
        name: kube-api-access-rfv4g
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: c-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Never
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
    - name: kube-api-access-rfv4g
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
      lastTransitionTime: "2026-12-25T07:09:34Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:09:34Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:09:34Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:09:32Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example/relative:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T07:09:34Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T07:09:34Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T07:09:32Z"
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: relative-
    generation: 1
    labels:
      app: relative
      batch.kubernetes.io/controller-uid: f6c4b31e-4664-4004-b688-24cf35c61a9a
      batch.kubernetes.io/job-name: relative
      controller-uid: f6c4b31e-4664-4004-b688-24cf35c61a9a
      job-name: relative
    name: relative-zktl5
    namespace: shop
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: relative
      uid: f6c4b31e-4664-4004-b688-24cf35c61a9a
    resourceVersion: "318"
    uid: 63efb82f-220b-4f3a-83f8-5f479653e27e
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: relative
          topologyKey: kubernetes.io/hostname
    containers:
    - image: registry.example/relative:1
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
        name: kube-api-access-j6k2z
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: b-1
    preemptionPolicy: PreemptLowerPriority
    priority: 0
    restartPolicy: Never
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
    - name: kube-api-access-j6k2z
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
      lastTransitionTime: "2026-12-25T07:09:34Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:09:34Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:09:34Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:09:32Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example/relative:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T07:09:34Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T07:09:34Z"
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: "2026-12-25T07:09:32Z"
    generation: 1
    labels:
      app: counted
      batch.kubernetes.io/controller-uid: 7c70a2a5-5326-4d7d-8fa1-f370bf1bcc86
      batch.kubernetes.io/job-name: counted
      controller-uid: 7c70a2a5-5326-4d7d-8fa1-f370bf1bcc86
      job-name: counted
    name: counted
    namespace: shop
    resourceVersion: "327"
    uid: 7c70a2a5-5326-4d7d-8fa1-f370bf1bcc86
  spec:
    backoffLimit: 6
    completionMode: NonIndexed
    manualSelector: false
    parallelism: 3
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 7c70a2a5-5326-4d7d-8fa1-f370bf1bcc86
    suspend: false
    template:
      metadata:
        labels:
          app: counted
          batch.kubernetes.io/controller-uid: 7c70a2a5-5326-4d7d-8fa1-f370bf1bcc86
          batch.kubernetes.io/job-name: counted
          controller-uid: 7c70a2a5-5326-4d7d-8fa1-f370bf1bcc86
          job-name: counted
      spec:
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels:
                  app: counted
              topologyKey: kubernetes.io/hostname
        containers:
        - image: registry.example/counted:1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: 100m
              memory: 128Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Never
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 3
  status:
    active: 3
    ready: 3
    startTime: "2026-12-25T07:09:32Z"
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: "2026-12-25T07:09:32Z"
    generation: 1
    labels:
      app: relative
      batch.kubernetes.io/controller-uid: f6c4b31e-4664-4004-b688-24cf35c61a9a
      batch.kubernetes.io/job-name: relative
      controller-uid: f6c4b31e-4664-4004-b688-24cf35c61a9a
      job-name: relative
    name: relative
    namespace: shop
    resourceVersion: "326"
    uid: f6c4b31e-4664-4004-b688-24cf35c61a9a
  spec:
    backoffLimit: 6
    completionMode: NonIndexed
    manualSelector: false
    parallelism: 3
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: f6c4b31e-4664-4004-b688-24cf35c61a9a
    suspend: false
    template:
      metadata:
        labels:
          app: relative
          batch.kubernetes.io/controller-uid: f6c4b31e-4664-4004-b688-24cf35c61a9a
          batch.kubernetes.io/job-name: relative
          controller-uid: f6c4b31e-4664-4004-b688-24cf35c61a9a
          job-name: relative
      spec:
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels:
                  app: relative
              topologyKey: kubernetes.io/hostname
        containers:
        - image: registry.example/relative:1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: 100m
              memory: 128Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Never
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 3
  status:
    active: 3
    ready: 3
    startTime: "2026-12-25T07:09:32Z"
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: "2026-12-25T07:09:25Z"
    labels:
      component: apiserver
      provider: kubernetes
    name: kubernetes
    namespace: default
    resourceVersion: "197"
    uid: df5dc6a9-ea54-45f1-a921-0175c46b9e78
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
      targetPort: 46619
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    creationTimestamp: "2026-12-25T07:09:32Z"
    generation: 1
    name: counted
    namespace: shop
    resourceVersion: "322"
    uid: 3d3cfa35-4372-4de3-a0b2-7c41bf5f993b
  spec:
    minAvailable: 2
    selector:
      matchLabels:
        app: counted
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T07:09:34Z"
      message: ""
      observedGeneration: 1
      reason: SufficientPods
      status: "True"
      type: DisruptionAllowed
    currentHealthy: 3
    desiredHealthy: 2
    disruptionsAllowed: 1
    expectedPods: 3
    observedGeneration: 1
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    creationTimestamp: "2026-12-25T07:09:32Z"
    generation: 1
    name: loose
    namespace: shop
    resourceVersion: "316"
    uid: 0d3a34e2-509d-4a35-9f73-0fd4f6a6b6b9
  spec:
    maxUnavailable: 1
    selector:
      matchLabels:
        app: loose
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T07:09:32Z"
      message: ""
      observedGeneration: 1
      reason: InsufficientPods
      status: "False"
      type: DisruptionAllowed
    currentHealthy: 1
    desiredHealthy: 0
    disruptionsAllowed: 0
    expectedPods: 0
    observedGeneration: 1
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    creationTimestamp: "2026-12-25T07:09:32Z"
    generation: 1
    name: relative
    namespace: shop
    resourceVersion: "303"
    uid: b1f43d71-a718-4386-915b-cdb5c5d67fda
  spec:
    maxUnavailable: 1
    selector:
      matchLabels:
        app: relative
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T07:09:32Z"
      message: jobs.batch does not implement the scale subresource
      observedGeneration: 1
      reason: SyncFailed
      status: "False"
      type: DisruptionAllowed
    currentHealthy: 0
    desiredHealthy: 0
    disruptionsAllowed: 0
    expectedPods: 0
    observedGeneration: 1
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must run in the cluster, but can
    be moved to another node if necessary.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T07:09:25Z"
    generation: 1
    name: system-cluster-critical
    resourceVersion: "64"
    uid: 3d601c15-5455-455e-a7d4-8a20046c8bef
  preemptionPolicy: PreemptLowerPriority
  value: 2000000000
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must not be moved from their current
    node.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T07:09:25Z"
    generation: 1
    name: system-node-critical
    resourceVersion: "63"
    uid: 30477bc2-90b1-47cc-96ee-a1daac99765a
  preemptionPolicy: PreemptLowerPriority
  value: 2000001000
kind: List
metadata:
  resourceVersion: ""
