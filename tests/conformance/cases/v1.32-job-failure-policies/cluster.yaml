apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      node.alpha.kubernetes.io/ttl: "0"
    creationTimestamp: "2026-12-25T17:57:19Z"
    labels:
      kubernetes.io/hostname: a-1
      pool: a
      topology.kubernetes.io/zone: zone-a
    name: a-1
    resourceVersion: "248"
    uid: 2b22c308-44a3-4711-85f9-d0faaeaa046f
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
    - lastHeartbeatTime: "2026-12-25T17:57:19Z"
      lastTransitionTime: "2026-12-25T17:57:19Z"
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T17:57:19Z"
      lastTransitionTime: "2026-12-25T17:57:19Z"
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T17:57:19Z"
      lastTransitionTime: "2026-12-25T17:57:19Z"
      reason: KubeletHasSufficientPID
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T17:57:19Z"
      lastTransitionTime: "2026-12-25T17:57:19Z"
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
    creationTimestamp: "2026-12-25T17:57:19Z"
    labels:
      kubernetes.io/hostname: b-1
      pool: b
      topology.kubernetes.io/zone: zone-b
    name: b-1
    resourceVersion: "249"
    uid: 5a37ba95-48dd-4f6c-bc16-fdcf2c813448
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
    - lastHeartbeatTime: "2026-12-25T17:57:19Z"
      lastTransitionTime: "2026-12-25T17:57:19Z"
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T17:57:19Z"
      lastTransitionTime: "2026-12-25T17:57:19Z"
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T17:57:19Z"
      lastTransitionTime: "2026-12-25T17:57:19Z"
      reason: KubeletHasSufficientPID
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T17:57:19Z"
      lastTransitionTime: "2026-12-25T17:57:19Z"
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
    creationTimestamp: "2026-12-25T17:57:12Z"
    labels:
      kubernetes.io/metadata.name: default
    name: default
    resourceVersion: "22"
    uid: 818e4397-fef6-44a9-aedd-443acadd90da
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T17:57:12Z"
    labels:
      kubernetes.io/metadata.name: kube-node-lease
    name: kube-node-lease
    resourceVersion: "32"
    uid: 559a54d6-6e27-46d0-98b8-96ef4a289cd8
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T17:57:12Z"
    labels:
      kubernetes.io/metadata.name: kube-public
    name: kube-public
    resourceVersion: "14"
    uid: 7f5c0849-4137-4da2-a512-0eff1d67c4c7
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T17:57:12Z"
    labels:
      kubernetes.io/metadata.name: kube-system
    name: kube-system
    resourceVersion: "4"
    uid: e22291a2-b787-464c-b062-f57d71d64fe4
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T17:57:19Z"
    labels:
      kubernetes.io/metadata.name: shop
    name: shop
    resourceVersion: "240"
    uid: f193cf03-711b-45d5-8147-7f66e3cf5bd6
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T17:57:20Z"
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: eager-
    labels:
      app: eager
      batch.kubernetes.io/controller-uid: a577e167-0f1b-47fc-b7b8-eb6734af068f
      batch.kubernetes.io/job-name: eager
      controller-uid: a577e167-0f1b-47fc-b7b8-eb6734af068f
      job-name: eager
    name: eager-tnd82
    namespace: shop
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: eager
      uid: a577e167-0f1b-47fc-b7b8-eb6734af068f
    resourceVersion: "287"
    uid: 654e3081-16da-420e-b8cc-065f195fc414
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
    - image: registry.example/eager:1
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
        name: kube-api-access-llzvv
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
    terminationGracePeriodSeconds: 15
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
    - name: kube-api-access-llzvv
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
      lastTransitionTime: "2026-12-25T17:57:22Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:57:22Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:57:22Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:57:20Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example/eager:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T17:57:22Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T17:57:22Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T17:57:20Z"
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: fails-
    labels:
      app: fails
      batch.kubernetes.io/controller-uid: 70dc604c-134c-4d18-87aa-8b06d6eb8dcd
      batch.kubernetes.io/job-name: fails
      controller-uid: 70dc604c-134c-4d18-87aa-8b06d6eb8dcd
      job-name: fails
    name: fails-8fzfm
    namespace: shop
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: fails
      uid: 70dc604c-134c-4d18-87aa-8b06d6eb8dcd
    resourceVersion: "285"
    uid: c824b7af-caf4-4dcf-9782-266c959e1edc
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: fails
          topologyKey: kubernetes.io/hostname
    containers:
    - image: registry.example/fails:1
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
        name: kube-api-access-5wm2d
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
    terminationGracePeriodSeconds: 6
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
    - name: kube-api-access-5wm2d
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
      lastTransitionTime: "2026-12-25T17:57:22Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:57:22Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:57:22Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:57:20Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example/fails:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T17:57:22Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T17:57:22Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T17:57:20Z"
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: fails-
    labels:
      app: fails
      batch.kubernetes.io/controller-uid: 70dc604c-134c-4d18-87aa-8b06d6eb8dcd
      batch.kubernetes.io/job-name: fails
      controller-uid: 70dc604c-134c-4d18-87aa-8b06d6eb8dcd
      job-name: fails
    name: fails-scq4s
    namespace: shop
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: fails
      uid: 70dc604c-134c-4d18-87aa-8b06d6eb8dcd
    resourceVersion: "283"
    uid: ef15bae6-4e7d-4393-944d-1c2ce17dddf2
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: fails
          topologyKey: kubernetes.io/hostname
    containers:
    - image: registry.example/fails:1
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
        name: kube-api-access-hjpls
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
    terminationGracePeriodSeconds: 6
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
    - name: kube-api-access-hjpls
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
      lastTransitionTime: "2026-12-25T17:57:22Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:57:22Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:57:22Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:57:20Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example/fails:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T17:57:22Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T17:57:22Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T17:57:20Z"
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: fragile-
    labels:
      app: fragile
      batch.kubernetes.io/controller-uid: 460a27d6-952e-4abf-bb52-2b2a54197023
      batch.kubernetes.io/job-name: fragile
      controller-uid: 460a27d6-952e-4abf-bb52-2b2a54197023
      job-name: fragile
    name: fragile-f945c
    namespace: shop
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: fragile
      uid: 460a27d6-952e-4abf-bb52-2b2a54197023
    resourceVersion: "282"
    uid: 037c10b5-efdc-488a-91ec-622af1b685d2
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: fragile
          topologyKey: kubernetes.io/hostname
    containers:
    - image: registry.example/fragile:1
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
        name: kube-api-access-2dnbq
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
    terminationGracePeriodSeconds: 6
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
    - name: kube-api-access-2dnbq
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
      lastTransitionTime: "2026-12-25T17:57:22Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:57:22Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:57:22Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:57:20Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example/fragile:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T17:57:22Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T17:57:22Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T17:57:20Z"
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: fragile-
    labels:
      app: fragile
      batch.kubernetes.io/controller-uid: 460a27d6-952e-4abf-bb52-2b2a54197023
      batch.kubernetes.io/job-name: fragile
      controller-uid: 460a27d6-952e-4abf-bb52-2b2a54197023
      job-name: fragile
    name: fragile-mhvnh
    namespace: shop
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: fragile
      uid: 460a27d6-952e-4abf-bb52-2b2a54197023
    resourceVersion: "286"
    uid: 406383e3-53a1-437a-af9c-68fe80722d99
  spec:
    affinity:
      podAntiAffinity:
        requiredDuringSchedulingIgnoredDuringExecution:
        - labelSelector:
            matchLabels:
              app: fragile
          topologyKey: kubernetes.io/hostname
    containers:
    - image: registry.example/fragile:1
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
        name: kube-api-access-p75wr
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
    terminationGracePeriodSeconds: 6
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
    - name: kube-api-access-p75wr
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
      lastTransitionTime: "2026-12-25T17:57:22Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:57:22Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:57:22Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:57:20Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example/fragile:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T17:57:22Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T17:57:22Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T17:57:20Z"
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: patient-
    labels:
      app: patient
      batch.kubernetes.io/controller-uid: a3086ec5-c06e-48e9-8b4b-bd8d5cfebb60
      batch.kubernetes.io/job-name: patient
      controller-uid: a3086ec5-c06e-48e9-8b4b-bd8d5cfebb60
      job-name: patient
    name: patient-wr2wh
    namespace: shop
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: patient
      uid: a3086ec5-c06e-48e9-8b4b-bd8d5cfebb60
    resourceVersion: "284"
    uid: 3d456655-add6-423b-9970-39b68d02d298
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
    - image: registry.example/patient:1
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
        name: kube-api-access-lckjk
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
    terminationGracePeriodSeconds: 15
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
    - name: kube-api-access-lckjk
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
      lastTransitionTime: "2026-12-25T17:57:22Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:57:22Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:57:22Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:57:20Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example/patient:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T17:57:22Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T17:57:22Z"
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: "2026-12-25T17:57:20Z"
    generation: 1
    labels:
      app: eager
      batch.kubernetes.io/controller-uid: a577e167-0f1b-47fc-b7b8-eb6734af068f
      batch.kubernetes.io/job-name: eager
      controller-uid: a577e167-0f1b-47fc-b7b8-eb6734af068f
      job-name: eager
    name: eager
    namespace: shop
    resourceVersion: "292"
    uid: a577e167-0f1b-47fc-b7b8-eb6734af068f
  spec:
    backoffLimit: 6
    completionMode: NonIndexed
    completions: 1
    manualSelector: false
    parallelism: 1
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: a577e167-0f1b-47fc-b7b8-eb6734af068f
    suspend: false
    template:
      metadata:
        creationTimestamp: null
        labels:
          app: eager
          batch.kubernetes.io/controller-uid: a577e167-0f1b-47fc-b7b8-eb6734af068f
          batch.kubernetes.io/job-name: eager
          controller-uid: a577e167-0f1b-47fc-b7b8-eb6734af068f
          job-name: eager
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
        - image: registry.example/eager:1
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
        terminationGracePeriodSeconds: 15
  status:
    active: 1
    ready: 1
    startTime: "2026-12-25T17:57:20Z"
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: "2026-12-25T17:57:19Z"
    generation: 1
    labels:
      app: fails
      batch.kubernetes.io/controller-uid: 70dc604c-134c-4d18-87aa-8b06d6eb8dcd
      batch.kubernetes.io/job-name: fails
      controller-uid: 70dc604c-134c-4d18-87aa-8b06d6eb8dcd
      job-name: fails
    name: fails
    namespace: shop
    resourceVersion: "290"
    uid: 70dc604c-134c-4d18-87aa-8b06d6eb8dcd
  spec:
    backoffLimit: 6
    completionMode: NonIndexed
    manualSelector: false
    parallelism: 2
    podFailurePolicy:
      rules:
      - action: FailJob
        onPodConditions:
        - status: "True"
          type: DisruptionTarget
    podReplacementPolicy: Failed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 70dc604c-134c-4d18-87aa-8b06d6eb8dcd
    suspend: false
    template:
      metadata:
        creationTimestamp: null
        labels:
          app: fails
          batch.kubernetes.io/controller-uid: 70dc604c-134c-4d18-87aa-8b06d6eb8dcd
          batch.kubernetes.io/job-name: fails
          controller-uid: 70dc604c-134c-4d18-87aa-8b06d6eb8dcd
          job-name: fails
      spec:
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels:
                  app: fails
              topologyKey: kubernetes.io/hostname
        containers:
        - image: registry.example/fails:1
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
        terminationGracePeriodSeconds: 6
  status:
    active: 2
    ready: 2
    startTime: "2026-12-25T17:57:19Z"
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: "2026-12-25T17:57:19Z"
    generation: 1
    labels:
      app: fragile
      batch.kubernetes.io/controller-uid: 460a27d6-952e-4abf-bb52-2b2a54197023
      batch.kubernetes.io/job-name: fragile
      controller-uid: 460a27d6-952e-4abf-bb52-2b2a54197023
      job-name: fragile
    name: fragile
    namespace: shop
    resourceVersion: "289"
    uid: 460a27d6-952e-4abf-bb52-2b2a54197023
  spec:
    backoffLimit: 0
    completionMode: NonIndexed
    manualSelector: false
    parallelism: 2
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 460a27d6-952e-4abf-bb52-2b2a54197023
    suspend: false
    template:
      metadata:
        creationTimestamp: null
        labels:
          app: fragile
          batch.kubernetes.io/controller-uid: 460a27d6-952e-4abf-bb52-2b2a54197023
          batch.kubernetes.io/job-name: fragile
          controller-uid: 460a27d6-952e-4abf-bb52-2b2a54197023
          job-name: fragile
      spec:
        affinity:
          podAntiAffinity:
            requiredDuringSchedulingIgnoredDuringExecution:
            - labelSelector:
                matchLabels:
                  app: fragile
              topologyKey: kubernetes.io/hostname
        containers:
        - image: registry.example/fragile:1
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
        terminationGracePeriodSeconds: 6
  status:
    active: 2
    ready: 2
    startTime: "2026-12-25T17:57:19Z"
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: "2026-12-25T17:57:20Z"
    generation: 1
    labels:
      app: patient
      batch.kubernetes.io/controller-uid: a3086ec5-c06e-48e9-8b4b-bd8d5cfebb60
      batch.kubernetes.io/job-name: patient
      controller-uid: a3086ec5-c06e-48e9-8b4b-bd8d5cfebb60
      job-name: patient
    name: patient
    namespace: shop
    resourceVersion: "291"
    uid: a3086ec5-c06e-48e9-8b4b-bd8d5cfebb60
  spec:
    backoffLimit: 6
    completionMode: NonIndexed
    completions: 1
    manualSelector: false
    parallelism: 1
    podReplacementPolicy: Failed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: a3086ec5-c06e-48e9-8b4b-bd8d5cfebb60
    suspend: false
    template:
      metadata:
        creationTimestamp: null
        labels:
          app: patient
          batch.kubernetes.io/controller-uid: a3086ec5-c06e-48e9-8b4b-bd8d5cfebb60
          batch.kubernetes.io/job-name: patient
          controller-uid: a3086ec5-c06e-48e9-8b4b-bd8d5cfebb60
          job-name: patient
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
        - image: registry.example/patient:1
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
        terminationGracePeriodSeconds: 15
  status:
    active: 1
    ready: 1
    startTime: "2026-12-25T17:57:20Z"
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: "2026-12-25T17:57:14Z"
    labels:
      component: apiserver
      provider: kubernetes
    name: kubernetes
    namespace: default
    resourceVersion: "191"
    uid: ddebad46-a4d4-48cf-a1f9-bbc32c1ed562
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
      targetPort: 37813
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must run in the cluster, but can
    be moved to another node if necessary.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T17:57:12Z"
    generation: 1
    name: system-cluster-critical
    resourceVersion: "40"
    uid: 89ac9411-a4c1-4b16-8c4e-ff22a98498a5
  preemptionPolicy: PreemptLowerPriority
  value: 2000000000
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must not be moved from their current
    node.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T17:57:12Z"
    generation: 1
    name: system-node-critical
    resourceVersion: "36"
    uid: 999611db-98f7-463c-81e9-11b8ac59a8e7
  preemptionPolicy: PreemptLowerPriority
  value: 2000001000
kind: List
metadata:
  resourceVersion: ""
