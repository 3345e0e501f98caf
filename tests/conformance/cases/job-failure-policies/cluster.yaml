apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      node.alpha.kubernetes.io/ttl: "0"
    creationTimestamp: "2026-12-25T07:08:33Z"
    labels:
      kubernetes.io/hostname: a-1
      pool: a
      topology.kubernetes.io/zone: zone-a
    name: a-1
    resourceVersion: "260"
    uid: 65d680a7-293b-450c-95c6-5cb1fc572270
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
    - lastHeartbeatTime: "2026-12-25T07:08:33Z"
      lastTransitionTime: "2026-12-25T07:08:33Z"
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T07:08:33Z"
      lastTransitionTime: "2026-12-25T07:08:33Z"
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T07:08:33Z"
      lastTransitionTime: "2026-12-25T07:08:33Z"
      reason: KubeletHasSufficientPID
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T07:08:33Z"
      lastTransitionTime: "2026-12-25T07:08:33Z"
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
    creationTimestamp: "2026-12-25T07:08:33Z"
    labels:
      kubernetes.io/hostname: b-1
      pool: b
      topology.kubernetes.io/zone: zone-b
    name: b-1
    resourceVersion: "259"
    uid: 10b0f526-3fc3-4261-b3b0-dda31f544bdc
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
    - lastHeartbeatTime: "2026-12-25T07:08:33Z"
      lastTransitionTime: "2026-12-25T07:08:33Z"
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T07:08:33Z"
      lastTransitionTime: "2026-12-25T07:08:33Z"
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T07:08:33Z"
      lastTransitionTime: "2026-12-25T07:08:33Z"
      reason: KubeletHasSufficientPID
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T07:08:33Z"
      lastTransitionTime: "2026-12-25T07:08:33Z"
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
    creationTimestamp: "2026-12-25T07:08:25Z"
    labels:
      kubernetes.io/metadata.name: default
    name: default
    resourceVersion: "25"
    uid: ef4aebdf-3d35-46c6-bdf7-b2039af23c10
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T07:08:25Z"
    labels:
      kubernetes.io/metadata.name: kube-node-lease
    name: kube-node-lease
    resourceVersion: "32"
    uid: f48d07a4-165d-412f-83a1-2b43d686f911
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T07:08:25Z"
    labels:
      kubernetes.io/metadata.name: kube-public
    name: kube-public
    resourceVersion: "18"
    uid: 7a42b04c-578c-4f38-8538-5962a9e3b888
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T07:08:25Z"
    labels:
      kubernetes.io/metadata.name: kube-system
    name: kube-system
    resourceVersion: "10"
    uid: a079f467-1a8a-4273-be3b-6c285960403a
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T07:08:33Z"
    labels:
      kubernetes.io/metadata.name: shop
    name: shop
    resourceVersion: "250"
    uid: db1ab105-1c21-435b-a7ea-d53f8ee129b7
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T07:08:33Z"
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: eager-
    generation: 1
    labels:
      app: eager
      batch.kubernetes.io/controller-uid: d1d2032f-3b56-48df-82fd-8389110fe427
      batch.kubernetes.io/job-name: eager
      controller-uid: d1d2032f-3b56-48df-82fd-8389110fe427
      job-name: eager
    name: eager-wd66z
    namespace: shop
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: eager
      uid: d1d2032f-3b56-48df-82fd-8389110fe427
    resourceVersion: "296"
    uid: 1d23c857-c9cd-4c87-b974-0e230ad809d4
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
        name: kube-api-access-x8frm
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
    - name: kube-api-access-x8frm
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
      lastTransitionTime: "2026-12-25T07:08:35Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:08:35Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:08:35Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:08:33Z"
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
          startedAt: "2026-12-25T07:08:35Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T07:08:35Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T07:08:33Z"
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: fails-
    generation: 1
    labels:
      app: fails
      batch.kubernetes.io/controller-uid: c8369e44-230c-4178-a506-f58a83092495
      batch.kubernetes.io/job-name: fails
      controller-uid: c8369e44-230c-4178-a506-f58a83092495
      job-name: fails
    name: fails-8g49b
    namespace: shop
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: fails
      uid: c8369e44-230c-4178-a506-f58a83092495
    resourceVersion: "295"
    uid: c6c2249e-8c26-4612-87c0-d117c45c6158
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
        name: kube-api-access-vgz47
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
    - name: kube-api-access-vgz47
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
      lastTransitionTime: "2026-12-25T07:08:35Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:08:35Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:08:35Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:08:33Z"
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
          startedAt: "2026-12-25T07:08:35Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T07:08:35Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T07:08:33Z"
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: fails-
    generation: 1
    labels:
      app: fails
      batch.kubernetes.io/controller-uid: c8369e44-230c-4178-a506-f58a83092495
      batch.kubernetes.io/job-name: fails
      controller-uid: c8369e44-230c-4178-a506-f58a83092495
      job-name: fails
    name: fails-cnmhn
    namespace: shop
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: fails
      uid: c8369e44-230c-4178-a506-f58a83092495
    resourceVersion: "299"
    uid: 1a220174-7bdc-4221-b7ff-bd3c41fdf10d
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
        name: kube-api-access-79w9g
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
    - name: kube-api-access-79w9g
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
      lastTransitionTime: "2026-12-25T07:08:35Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:08:35Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:08:35Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:08:33Z"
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
          startedAt: "2026-12-25T07:08:35Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T07:08:35Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T07:08:33Z"
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: fragile-
    generation: 1
    labels:
      app: fragile
      batch.kubernetes.io/controller-uid: f89d1d17-c46f-48bf-8f6f-d88a20a365d3
      batch.kubernetes.io/job-name: fragile
      controller-uid: f89d1d17-c46f-48bf-8f6f-d88a20a365d3
      job-name: fragile
    name: fragile-6926z
    namespace: shop
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: fragile
      uid: f89d1d17-c46f-48bf-8f6f-d88a20a365d3
    resourceVersion: "294"
    uid: a2b303d9-c39e-4ab3-b30c-1ae86d3bcca9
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
        name: kube-api-access-8xnm8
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
    - name: kube-api-access-8xnm8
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
      lastTransitionTime: "2026-12-25T07:08:35Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:08:35Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:08:35Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:08:33Z"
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
          startedAt: "2026-12-25T07:08:35Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T07:08:35Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T07:08:33Z"
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: fragile-
    generation: 1
    labels:
      app: fragile
      batch.kubernetes.io/controller-uid: f89d1d17-c46f-48bf-8f6f-d88a20a365d3
      batch.kubernetes.io/job-name: fragile
      controller-uid: f89d1d17-c46f-48bf-8f6f-d88a20a365d3
      job-name: fragile
    name: fragile-fjq4n
    namespace: shop
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: fragile
      uid: f89d1d17-c46f-48bf-8f6f-d88a20a365d3
    resourceVersion: "297"
    uid: bd7c2bde-02f9-4803-b60e-153b5c7ce5ff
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
        name: kube-api-access-zpkq7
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
    - name: kube-api-access-zpkq7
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
      lastTransitionTime: "2026-12-25T07:08:35Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:08:35Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:08:35Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:08:33Z"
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
          startedAt: "2026-12-25T07:08:35Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T07:08:35Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T07:08:33Z"
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: patient-
    generation: 1
    labels:
      app: patient
      batch.kubernetes.io/controller-uid: b895ddf4-1d99-40a1-9d6d-b16aeb54098c
      batch.kubernetes.io/job-name: patient
      controller-uid: b895ddf4-1d99-40a1-9d6d-b16aeb54098c
      job-name: patient
    name: patient-s8ssq
    namespace: shop
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: patient
      uid: b895ddf4-1d99-40a1-9d6d-b16aeb54098c
    resourceVersion: "293"
    uid: a8bf8840-4ad5-4ba0-9ba8-e97fc835ba4e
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
        name: kube-api-access-nfkz4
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
    - name: kube-api-access-nfkz4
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
      lastTransitionTime: "2026-12-25T07:08:35Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:08:35Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:08:35Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:08:33Z"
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
          startedAt: "2026-12-25T07:08:35Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T07:08:35Z"
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: "2026-12-25T07:08:33Z"
    generation: 1
    labels:
      app: eager
      batch.kubernetes.io/controller-uid: d1d2032f-3b56-48df-82fd-8389110fe427
      batch.kubernetes.io/job-name: eager
      controller-uid: d1d2032f-3b56-48df-82fd-8389110fe427
      job-name: eager
    name: eager
    namespace: shop
    resourceVersion: "303"
    uid: d1d2032f-3b56-48df-82fd-8389110fe427
  spec:
    backoffLimit: 6
    completionMode: NonIndexed
    completions: 1
    manualSelector: false
    parallelism: 1
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: d1d2032f-3b56-48df-82fd-8389110fe427
    suspend: false
    template:
      metadata:
        labels:
          app: eager
          batch.kubernetes.io/controller-uid: d1d2032f-3b56-48df-82fd-8389110fe427
          batch.kubernetes.io/job-name: eager
          controller-uid: d1d2032f-3b56-48df-82fd-8389110fe427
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
    startTime: "2026-12-25T07:08:33Z"
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: "2026-12-25T07:08:33Z"
    generation: 1
    labels:
      app: fails
      batch.kubernetes.io/controller-uid: c8369e44-230c-4178-a506-f58a83092495
      batch.kubernetes.io/job-name: fails
      controller-uid: c8369e44-230c-4178-a506-f58a83092495
      job-name: fails
    name: fails
    namespace: shop
    resourceVersion: "301"
    uid: c8369e44-230c-4178-a506-f58a83092495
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
        batch.kubernetes.io/controller-uid: c8369e44-230c-4178-a506-f58a83092495
    suspend: false
    template:
      metadata:
        labels:
          app: fails
          batch.kubernetes.io/controller-uid: c8369e44-230c-4178-a506-f58a83092495
          batch.kubernetes.io/job-name: fails
          controller-uid: c8369e44-230c-4178-a506-f58a83092495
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
    startTime: "2026-12-25T07:08:33Z"
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: "2026-12-25T07:08:33Z"
    generation: 1
    labels:
      app: fragile
      batch.kubernetes.io/controller-uid: f89d1d17-c46f-48bf-8f6f-d88a20a365d3
      batch.kubernetes.io/job-name: fragile
      controller-uid: f89d1d17-c46f-48bf-8f6f-d88a20a365d3
      job-name: fragile
    name: fragile
    namespace: shop
    resourceVersion: "302"
    uid: f89d1d17-c46f-48bf-8f6f-d88a20a365d3
  spec:
    backoffLimit: 0
    completionMode: NonIndexed
    manualSelector: false
    parallelism: 2
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: f89d1d17-c46f-48bf-8f6f-d88a20a365d3
    suspend: false
    template:
      metadata:
        labels:
          app: fragile
          batch.kubernetes.io/controller-uid: f89d1d17-c46f-48bf-8f6f-d88a20a365d3
          batch.kubernetes.io/job-name: fragile
          controller-uid: f89d1d17-c46f-48bf-8f6f-d88a20a365d3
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
    startTime: "2026-12-25T07:08:33Z"
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: "2026-12-25T07:08:33Z"
    generation: 1
    labels:
      app: patient
      batch.kubernetes.io/controller-uid: b895ddf4-1d99-40a1-9d6d-b16aeb54098c
      batch.kubernetes.io/job-name: patient
      controller-uid: b895ddf4-1d99-40a1-9d6d-b16aeb54098c
      job-name: patient
    name: patient
    namespace: shop
    resourceVersion: "300"
    uid: b895ddf4-1d99-40a1-9d6d-b16aeb54098c
  spec:
    backoffLimit: 6
    completionMode: NonIndexed
    completions: 1
    manualSelector: false
    parallelism: 1
    podReplacementPolicy: Failed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: b895ddf4-1d99-40a1-9d6d-b16aeb54098c
    suspend: false
    template:
      metadata:
        labels:
          app: patient
          batch.kubernetes.io/controller-uid: b895ddf4-1d99-40a1-9d6d-b16aeb54098c
          batch.kubernetes.io/job-name: patient
          controller-uid: b895ddf4-1d99-40a1-9d6d-b16aeb54098c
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
    startTime: "2026-12-25T07:08:33Z"
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: "2026-12-25T07:08:27Z"
    labels:
      component: apiserver
      provider: kubernetes
    name: kubernetes
    namespace: default
    resourceVersion: "197"
    uid: a709c97f-89a8-46e1-b3e2-e5865739570b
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
      targetPort: 45895
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must run in the cluster, but can
    be moved to another node if necessary.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T07:08:26Z"
    generation: 1
    name: system-cluster-critical
    resourceVersion: "64"
    uid: 06040916-51f1-4453-b5cd-c9cd6f581fcf
  preemptionPolicy: PreemptLowerPriority
  value: 2000000000
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must not be moved from their current
    node.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T07:08:26Z"
    generation: 1
    name: system-node-critical
    resourceVersion: "63"
    uid: bf271ce3-047f-4c93-8c62-b4d4173bc7ba
  preemptionPolicy: PreemptLowerPriority
  value: 2000001000
kind: List
metadata:
  resourceVersion: ""
