apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      node.alpha.kubernetes.io/ttl: "0"
    creationTimestamp: "2026-12-25T17:55:18Z"
    labels:
      kubernetes.io/hostname: a-1
      pool: a
      topology.kubernetes.io/zone: zone-a
    name: a-1
    resourceVersion: "248"
    uid: c62c6202-d9f6-4c5b-8606-f949fe3c0982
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
    - lastHeartbeatTime: "2026-12-25T17:55:18Z"
      lastTransitionTime: "2026-12-25T17:55:18Z"
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T17:55:18Z"
      lastTransitionTime: "2026-12-25T17:55:18Z"
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T17:55:18Z"
      lastTransitionTime: "2026-12-25T17:55:18Z"
      reason: KubeletHasSufficientPID
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T17:55:18Z"
      lastTransitionTime: "2026-12-25T17:55:18Z"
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
    creationTimestamp: "2026-12-25T17:55:18Z"
    labels:
      kubernetes.io/hostname: b-1
      pool: b
      topology.kubernetes.io/zone: zone-b
    name: b-1
    resourceVersion: "251"
    uid: c479ef6d-4c74-4145-a080-eec03ff08789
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
    - lastHeartbeatTime: "2026-12-25T17:55:18Z"
      lastTransitionTime: "2026-12-25T17:55:18Z"
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T17:55:18Z"
      lastTransitionTime: "2026-12-25T17:55:18Z"
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T17:55:18Z"
      lastTransitionTime: "2026-12-25T17:55:18Z"
      reason: KubeletHasSufficientPID
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T17:55:18Z"
      lastTransitionTime: "2026-12-25T17:55:18Z"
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
    creationTimestamp: "2026-12-25T17:55:10Z"
    labels:
      kubernetes.io/metadata.name: default
    name: default
    resourceVersion: "13"
    uid: 3c6fbe6e-bdfa-4854-a7b0-f87e664c1ab0
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T17:55:10Z"
    labels:
      kubernetes.io/metadata.name: kube-node-lease
    name: kube-node-lease
    resourceVersion: "11"
    uid: 0e0afe7d-43d1-49f3-a41d-e70abc9c0135
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T17:55:10Z"
    labels:
      kubernetes.io/metadata.name: kube-public
    name: kube-public
    resourceVersion: "9"
    uid: 6aeded37-dbf6-405a-8e05-53b5f2ff3457
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T17:55:10Z"
    labels:
      kubernetes.io/metadata.name: kube-system
    name: kube-system
    resourceVersion: "5"
    uid: 64e86153-f98a-4604-b64f-337ca5205f02
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T17:55:18Z"
    labels:
      kubernetes.io/metadata.name: shop
    name: shop
    resourceVersion: "242"
    uid: eeed1f74-a344-4be9-b918-840174fafa6d
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T17:55:20Z"
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: eager-
    labels:
      app: eager
      batch.kubernetes.io/controller-uid: e370f2a4-8096-4019-b8ff-b2b35ab5fc28
      batch.kubernetes.io/job-name: eager
      controller-uid: e370f2a4-8096-4019-b8ff-b2b35ab5fc28
      job-name: eager
    name: eager-jq8n5
    namespace: shop
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: eager
      uid: e370f2a4-8096-4019-b8ff-b2b35ab5fc28
    resourceVersion: "292"
    uid: 71490596-e25d-4ff9-aabd-a36fd483410d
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
        name: kube-api-access-hzd6j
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
    - name: kube-api-access-hzd6j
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
      lastTransitionTime: "2026-12-25T17:55:22Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:55:22Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:55:22Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:55:20Z"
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
          startedAt: "2026-12-25T17:55:22Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T17:55:22Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T17:55:19Z"
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: fails-
    labels:
      app: fails
      batch.kubernetes.io/controller-uid: b8eb58be-e053-416b-b120-aa05d18c13d9
      batch.kubernetes.io/job-name: fails
      controller-uid: b8eb58be-e053-416b-b120-aa05d18c13d9
      job-name: fails
    name: fails-2vlcq
    namespace: shop
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: fails
      uid: b8eb58be-e053-416b-b120-aa05d18c13d9
    resourceVersion: "291"
    uid: cfd071ae-22d4-4d6b-8301-97dbf07005ea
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
        name: kube-api-access-22fp7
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
    - name: kube-api-access-22fp7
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
      lastTransitionTime: "2026-12-25T17:55:22Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:55:22Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:55:22Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:55:20Z"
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
          startedAt: "2026-12-25T17:55:22Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T17:55:22Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T17:55:19Z"
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: fails-
    labels:
      app: fails
      batch.kubernetes.io/controller-uid: b8eb58be-e053-416b-b120-aa05d18c13d9
      batch.kubernetes.io/job-name: fails
      controller-uid: b8eb58be-e053-416b-b120-aa05d18c13d9
      job-name: fails
    name: fails-fjsgk
    namespace: shop
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: fails
      uid: b8eb58be-e053-416b-b120-aa05d18c13d9
    resourceVersion: "285"
    uid: df6bb92d-37de-4e47-bcae-174803035782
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
        name: kube-api-access-msgb4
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
    - name: kube-api-access-msgb4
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
      lastTransitionTime: "2026-12-25T17:55:21Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:55:21Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:55:21Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:55:19Z"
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
          startedAt: "2026-12-25T17:55:21Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T17:55:21Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T17:55:19Z"
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: fragile-
    labels:
      app: fragile
      batch.kubernetes.io/controller-uid: 309b0d18-e1bb-4122-96e3-174b7bb90403
      batch.kubernetes.io/job-name: fragile
      controller-uid: 309b0d18-e1bb-4122-96e3-174b7bb90403
      job-name: fragile
    name: fragile-54wrv
    namespace: shop
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: fragile
      uid: 309b0d18-e1bb-4122-96e3-174b7bb90403
    resourceVersion: "286"
    uid: 77717f3b-8056-4071-9947-47b84cf677c4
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
        name: kube-api-access-q8z8t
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
    - name: kube-api-access-q8z8t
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
      lastTransitionTime: "2026-12-25T17:55:21Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:55:21Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:55:21Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:55:19Z"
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
          startedAt: "2026-12-25T17:55:21Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T17:55:21Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T17:55:19Z"
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: fragile-
    labels:
      app: fragile
      batch.kubernetes.io/controller-uid: 309b0d18-e1bb-4122-96e3-174b7bb90403
      batch.kubernetes.io/job-name: fragile
      controller-uid: 309b0d18-e1bb-4122-96e3-174b7bb90403
      job-name: fragile
    name: fragile-vwxml
    namespace: shop
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: fragile
      uid: 309b0d18-e1bb-4122-96e3-174b7bb90403
    resourceVersion: "288"
    uid: e1a77f32-3bb1-4057-a47b-8f598113e580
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
        name: kube-api-access-jcxjc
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
    - name: kube-api-access-jcxjc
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
      lastTransitionTime: "2026-12-25T17:55:21Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:55:21Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:55:21Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:55:19Z"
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
          startedAt: "2026-12-25T17:55:21Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T17:55:21Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T17:55:19Z"
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: patient-
    labels:
      app: patient
      batch.kubernetes.io/controller-uid: 8f22549b-f894-40be-89a3-ba0c8bbed42a
      batch.kubernetes.io/job-name: patient
      controller-uid: 8f22549b-f894-40be-89a3-ba0c8bbed42a
      job-name: patient
    name: patient-4kv8w
    namespace: shop
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: patient
      uid: 8f22549b-f894-40be-89a3-ba0c8bbed42a
    resourceVersion: "287"
    uid: 28ea7318-ead2-4588-be25-dfe5f8dc915d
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
        name: kube-api-access-tqk8n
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
    - name: kube-api-access-tqk8n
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
      lastTransitionTime: "2026-12-25T17:55:21Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:55:21Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:55:21Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:55:19Z"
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
          startedAt: "2026-12-25T17:55:21Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T17:55:21Z"
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: "2026-12-25T17:55:19Z"
    generation: 1
    labels:
      app: eager
      batch.kubernetes.io/controller-uid: e370f2a4-8096-4019-b8ff-b2b35ab5fc28
      batch.kubernetes.io/job-name: eager
      controller-uid: e370f2a4-8096-4019-b8ff-b2b35ab5fc28
      job-name: eager
    name: eager
    namespace: shop
    resourceVersion: "296"
    uid: e370f2a4-8096-4019-b8ff-b2b35ab5fc28
  spec:
    backoffLimit: 6
    completionMode: NonIndexed
    completions: 1
    manualSelector: false
    parallelism: 1
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: e370f2a4-8096-4019-b8ff-b2b35ab5fc28
    suspend: false
    template:
      metadata:
        creationTimestamp: null
        labels:
          app: eager
          batch.kubernetes.io/controller-uid: e370f2a4-8096-4019-b8ff-b2b35ab5fc28
          batch.kubernetes.io/job-name: eager
          controller-uid: e370f2a4-8096-4019-b8ff-b2b35ab5fc28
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
    startTime: "2026-12-25T17:55:19Z"
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: "2026-12-25T17:55:19Z"
    generation: 1
    labels:
      app: fails
      batch.kubernetes.io/controller-uid: b8eb58be-e053-416b-b120-aa05d18c13d9
      batch.kubernetes.io/job-name: fails
      controller-uid: b8eb58be-e053-416b-b120-aa05d18c13d9
      job-name: fails
    name: fails
    namespace: shop
    resourceVersion: "293"
    uid: b8eb58be-e053-416b-b120-aa05d18c13d9
  spec:
    backoffLimit: 6
    completionMode: NonIndexed
    manualSelector: false
    parallelism: 2
    podFailurePolicy:
      rules:
      - action: FailJob
        onExitCodes: null
        onPodConditions:
        - status: "True"
          type: DisruptionTarget
    podReplacementPolicy: Failed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: b8eb58be-e053-416b-b120-aa05d18c13d9
    suspend: false
    template:
      metadata:
        creationTimestamp: null
        labels:
          app: fails
          batch.kubernetes.io/controller-uid: b8eb58be-e053-416b-b120-aa05d18c13d9
          batch.kubernetes.io/job-name: fails
          controller-uid: b8eb58be-e053-416b-b120-aa05d18c13d9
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
    startTime: "2026-12-25T17:55:19Z"
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: "2026-12-25T17:55:19Z"
    generation: 1
    labels:
      app: fragile
      batch.kubernetes.io/controller-uid: 309b0d18-e1bb-4122-96e3-174b7bb90403
      batch.kubernetes.io/job-name: fragile
      controller-uid: 309b0d18-e1bb-4122-96e3-174b7bb90403
      job-name: fragile
    name: fragile
    namespace: shop
    resourceVersion: "294"
    uid: 309b0d18-e1bb-4122-96e3-174b7bb90403
  spec:
    backoffLimit: 0
    completionMode: NonIndexed
    manualSelector: false
    parallelism: 2
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 309b0d18-e1bb-4122-96e3-174b7bb90403
    suspend: false
    template:
      metadata:
        creationTimestamp: null
        labels:
          app: fragile
          batch.kubernetes.io/controller-uid: 309b0d18-e1bb-4122-96e3-174b7bb90403
          batch.kubernetes.io/job-name: fragile
          controller-uid: 309b0d18-e1bb-4122-96e3-174b7bb90403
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
    startTime: "2026-12-25T17:55:19Z"
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: "2026-12-25T17:55:19Z"
    generation: 1
    labels:
      app: patient
      batch.kubernetes.io/controller-uid: 8f22549b-f894-40be-89a3-ba0c8bbed42a
      batch.kubernetes.io/job-name: patient
      controller-uid: 8f22549b-f894-40be-89a3-ba0c8bbed42a
      job-name: patient
    name: patient
    namespace: shop
    resourceVersion: "295"
    uid: 8f22549b-f894-40be-89a3-ba0c8bbed42a
  spec:
    backoffLimit: 6
    completionMode: NonIndexed
    completions: 1
    manualSelector: false
    parallelism: 1
    podReplacementPolicy: Failed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 8f22549b-f894-40be-89a3-ba0c8bbed42a
    suspend: false
    template:
      metadata:
        creationTimestamp: null
        labels:
          app: patient
          batch.kubernetes.io/controller-uid: 8f22549b-f894-40be-89a3-ba0c8bbed42a
          batch.kubernetes.io/job-name: patient
          controller-uid: 8f22549b-f894-40be-89a3-ba0c8bbed42a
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
    startTime: "2026-12-25T17:55:19Z"
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: "2026-12-25T17:55:12Z"
    labels:
      component: apiserver
      provider: kubernetes
    name: kubernetes
    namespace: default
    resourceVersion: "192"
    uid: bca5b63c-f8e8-4a8a-b70a-267642cae0f5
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
      targetPort: 49755
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must run in the cluster, but can
    be moved to another node if necessary.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T17:55:11Z"
    generation: 1
    name: system-cluster-critical
    resourceVersion: "67"
    uid: 3dfdc6ba-ed8e-45e5-80b9-83219373c366
  preemptionPolicy: PreemptLowerPriority
  value: 2000000000
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must not be moved from their current
    node.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T17:55:11Z"
    generation: 1
    name: system-node-critical
    resourceVersion: "66"
    uid: 33c19417-595e-46f5-8935-ded9a5ca27c0
  preemptionPolicy: PreemptLowerPriority
  value: 2000001000
kind: List
metadata:
  resourceVersion: ""
