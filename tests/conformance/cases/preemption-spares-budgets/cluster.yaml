apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      node.alpha.kubernetes.io/ttl: "0"
    creationTimestamp: "2026-12-25T07:06:18Z"
    labels:
      kubernetes.io/hostname: a-1
      pool: a
      topology.kubernetes.io/zone: zone-a
    name: a-1
    resourceVersion: "263"
    uid: bfa04c18-1820-467d-8472-b3a29eb54bd0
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
    - lastHeartbeatTime: "2026-12-25T07:06:18Z"
      lastTransitionTime: "2026-12-25T07:06:18Z"
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T07:06:18Z"
      lastTransitionTime: "2026-12-25T07:06:18Z"
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T07:06:18Z"
      lastTransitionTime: "2026-12-25T07:06:18Z"
      reason: KubeletHasSufficientPID
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T07:06:18Z"
      lastTransitionTime: "2026-12-25T07:06:18Z"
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
    creationTimestamp: "2026-12-25T07:06:18Z"
    labels:
      kubernetes.io/hostname: b-1
      pool: b
      topology.kubernetes.io/zone: zone-b
    name: b-1
    resourceVersion: "264"
    uid: 1305a72f-2690-4732-98f9-61af47c6138d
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
    - lastHeartbeatTime: "2026-12-25T07:06:18Z"
      lastTransitionTime: "2026-12-25T07:06:18Z"
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T07:06:18Z"
      lastTransitionTime: "2026-12-25T07:06:18Z"
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T07:06:18Z"
      lastTransitionTime: "2026-12-25T07:06:18Z"
      reason: KubeletHasSufficientPID
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T07:06:18Z"
      lastTransitionTime: "2026-12-25T07:06:18Z"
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
    creationTimestamp: "2026-12-25T07:06:18Z"
    labels:
      kubernetes.io/hostname: c-1
      pool: c
      topology.kubernetes.io/zone: zone-c
    name: c-1
    resourceVersion: "265"
    uid: 3e60d105-cc95-411e-ae91-4635408ce280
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
    - lastHeartbeatTime: "2026-12-25T07:06:18Z"
      lastTransitionTime: "2026-12-25T07:06:18Z"
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T07:06:18Z"
      lastTransitionTime: "2026-12-25T07:06:18Z"
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T07:06:18Z"
      lastTransitionTime: "2026-12-25T07:06:18Z"
      reason: KubeletHasSufficientPID
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T07:06:18Z"
      lastTransitionTime: "2026-12-25T07:06:18Z"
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
    creationTimestamp: "2026-12-25T07:06:11Z"
    labels:
      kubernetes.io/metadata.name: default
    name: default
    resourceVersion: "12"
    uid: 863fb147-89a8-485d-a1ad-4a7dca36b5af
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T07:06:11Z"
    labels:
      kubernetes.io/metadata.name: kube-node-lease
    name: kube-node-lease
    resourceVersion: "20"
    uid: 73680824-4f8e-4584-82b0-801217fe35a3
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T07:06:11Z"
    labels:
      kubernetes.io/metadata.name: kube-public
    name: kube-public
    resourceVersion: "4"
    uid: 73884095-f432-4d1c-a039-4bacab2d553e
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T07:06:11Z"
    labels:
      kubernetes.io/metadata.name: kube-system
    name: kube-system
    resourceVersion: "3"
    uid: 8ff00df0-2d14-4f30-93c9-5fffaf68a5de
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T07:06:18Z"
    labels:
      kubernetes.io/metadata.name: shop
    name: shop
    resourceVersion: "251"
    uid: a9c7dae1-73ef-4462-9931-8f80c9d76554
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T07:06:19Z"
    generateName: guarded-66f76db95b-
    generation: 1
    labels:
      app: guarded
      pod-template-hash: 66f76db95b
    name: guarded-66f76db95b-7fdfs
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: guarded-66f76db95b
      uid: d386de40-dddb-4499-8fa3-283967dbfeef
    resourceVersion: "303"
    uid: c881bedf-9b1d-4934-b03f-93ffd4f496f2
  spec:
    containers:
    - image: registry.example/guarded:1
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
        name: kube-api-access-ns98w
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
    - name: kube-api-access-ns98w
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
      lastTransitionTime: "2026-12-25T07:06:21Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:06:21Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:06:21Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:06:19Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example/guarded:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T07:06:21Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T07:06:21Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T07:06:19Z"
    generateName: open-67b97cdd84-
    generation: 1
    labels:
      app: open
      pod-template-hash: 67b97cdd84
    name: open-67b97cdd84-q4shb
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: open-67b97cdd84
      uid: 4a443def-402e-4972-960c-f803fc814ae1
    resourceVersion: "307"
    uid: 22422c42-6d9d-4ae9-9d77-03a09b49889c
  spec:
    containers:
    - image: registry.example/open:1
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
        name: kube-api-access-99nhd
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: b-1
    nodeSelector:
      pool: b
    preemptionPolicy: PreemptLowerPriority
    priority: 100
    priorityClassName: middle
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
    - name: kube-api-access-99nhd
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
      lastTransitionTime: "2026-12-25T07:06:21Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:06:21Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:06:21Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:06:19Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example/open:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T07:06:21Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T07:06:21Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T07:06:25Z"
    generateName: urgent-b69c4bf78-
    generation: 1
    labels:
      app: urgent
      pod-template-hash: b69c4bf78
    name: urgent-b69c4bf78-cdjrf
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: urgent-b69c4bf78
      uid: 97518637-1ea3-4f15-a620-8fd65a40e4e9
    resourceVersion: "326"
    uid: 5f2e4dab-e856-45cb-a81a-0aa92c68391a
  spec:
    containers:
    - image: registry.example/urgent:1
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
        name: kube-api-access-xv2ln
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: c-1
    preemptionPolicy: PreemptLowerPriority
    priority: 1000
    priorityClassName: high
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
    - name: kube-api-access-xv2ln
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
      lastTransitionTime: "2026-12-25T07:06:27Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:06:27Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:06:27Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:06:25Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example/urgent:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T07:06:27Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T07:06:27Z"
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T07:06:18Z"
    generation: 1
    name: guarded
    namespace: shop
    resourceVersion: "306"
    uid: 45b1d2fe-5e08-4d2f-af5b-8e0ca1e6cb05
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: guarded
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: guarded
      spec:
        containers:
        - image: registry.example/guarded:1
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
        terminationGracePeriodSeconds: 3
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2026-12-25T07:06:21Z"
      lastUpdateTime: "2026-12-25T07:06:21Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-25T07:06:18Z"
      lastUpdateTime: "2026-12-25T07:06:21Z"
      message: ReplicaSet "guarded-66f76db95b" has successfully progressed.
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
    creationTimestamp: "2026-12-25T07:06:18Z"
    generation: 1
    name: open
    namespace: shop
    resourceVersion: "309"
    uid: d736c6de-c66a-4426-9a3a-577298add3ba
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: open
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: open
      spec:
        containers:
        - image: registry.example/open:1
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
        priorityClassName: middle
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 3
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2026-12-25T07:06:21Z"
      lastUpdateTime: "2026-12-25T07:06:21Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-25T07:06:18Z"
      lastUpdateTime: "2026-12-25T07:06:21Z"
      message: ReplicaSet "open-67b97cdd84" has successfully progressed.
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
    creationTimestamp: "2026-12-25T07:06:18Z"
    generation: 2
    name: urgent
    namespace: shop
    resourceVersion: "328"
    uid: 56ef9f80-8098-4143-a5a0-7e53f1323e61
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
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
        labels:
          app: urgent
      spec:
        containers:
        - image: registry.example/urgent:1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: 1500m
              memory: 128Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        priorityClassName: high
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 3
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2026-12-25T07:06:19Z"
      lastUpdateTime: "2026-12-25T07:06:19Z"
      message: ReplicaSet "urgent-b69c4bf78" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-25T07:06:27Z"
      lastUpdateTime: "2026-12-25T07:06:27Z"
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
    creationTimestamp: "2026-12-25T07:06:18Z"
    generation: 1
    labels:
      app: guarded
      pod-template-hash: 66f76db95b
    name: guarded-66f76db95b
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: guarded
      uid: 45b1d2fe-5e08-4d2f-af5b-8e0ca1e6cb05
    resourceVersion: "305"
    uid: d386de40-dddb-4499-8fa3-283967dbfeef
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: guarded
        pod-template-hash: 66f76db95b
    template:
      metadata:
        labels:
          app: guarded
          pod-template-hash: 66f76db95b
      spec:
        containers:
        - image: registry.example/guarded:1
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
      deployment.kubernetes.io/desired-replicas: "1"
      deployment.kubernetes.io/max-replicas: "2"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T07:06:18Z"
    generation: 1
    labels:
      app: open
      pod-template-hash: 67b97cdd84
    name: open-67b97cdd84
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: open
      uid: d736c6de-c66a-4426-9a3a-577298add3ba
    resourceVersion: "308"
    uid: 4a443def-402e-4972-960c-f803fc814ae1
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: open
        pod-template-hash: 67b97cdd84
    template:
      metadata:
        labels:
          app: open
          pod-template-hash: 67b97cdd84
      spec:
        containers:
        - image: registry.example/open:1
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
        priorityClassName: middle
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
      deployment.kubernetes.io/desired-replicas: "1"
      deployment.kubernetes.io/max-replicas: "2"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T07:06:19Z"
    generation: 2
    labels:
      app: urgent
      pod-template-hash: b69c4bf78
    name: urgent-b69c4bf78
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: urgent
      uid: 56ef9f80-8098-4143-a5a0-7e53f1323e61
    resourceVersion: "327"
    uid: 97518637-1ea3-4f15-a620-8fd65a40e4e9
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: urgent
        pod-template-hash: b69c4bf78
    template:
      metadata:
        labels:
          app: urgent
          pod-template-hash: b69c4bf78
      spec:
        containers:
        - image: registry.example/urgent:1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: 1500m
              memory: 128Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        priorityClassName: high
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
    creationTimestamp: "2026-12-25T07:06:12Z"
    labels:
      component: apiserver
      provider: kubernetes
    name: kubernetes
    namespace: default
    resourceVersion: "197"
    uid: 1932b563-7321-4fdd-88bb-e44d7d06b492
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
      targetPort: 50807
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    creationTimestamp: "2026-12-25T07:06:18Z"
    generation: 1
    name: guarded
    namespace: shop
    resourceVersion: "304"
    uid: a26daf88-7823-4aa2-86a7-ecde9a0cec15
  spec:
    minAvailable: 1
    selector:
      matchLabels:
        app: guarded
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T07:06:18Z"
      message: ""
      observedGeneration: 1
      reason: InsufficientPods
      status: "False"
      type: DisruptionAllowed
    currentHealthy: 1
    desiredHealthy: 1
    disruptionsAllowed: 0
    expectedPods: 1
    observedGeneration: 1
- apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T07:06:18Z"
    generation: 1
    name: high
    resourceVersion: "268"
    uid: 3ff96331-415f-4a54-82a2-40258fbc2dbe
  preemptionPolicy: PreemptLowerPriority
  value: 1000
- apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T07:06:18Z"
    generation: 1
    name: low
    resourceVersion: "266"
    uid: 6d934a05-2792-44fa-b83c-6b34ed08ae1f
  preemptionPolicy: PreemptLowerPriority
  value: 10
- apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T07:06:18Z"
    generation: 1
    name: middle
    resourceVersion: "267"
    uid: 1668fe71-dba5-4e87-a91a-868b128e5802
  preemptionPolicy: PreemptLowerPriority
  value: 100
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must run in the cluster, but can
    be moved to another node if necessary.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T07:06:11Z"
    generation: 1
    name: system-cluster-critical
    resourceVersion: "64"
    uid: ceb87db3-c317-42ba-8e80-d50f73418da7
  preemptionPolicy: PreemptLowerPriority
  value: 2000000000
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must not be moved from their current
    node.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T07:06:11Z"
    generation: 1
    name: system-node-critical
    resourceVersion: "63"
    uid: 627013ee-e6ea-40da-b422-868c6a6a1907
  preemptionPolicy: PreemptLowerPriority
  value: 2000001000
kind: List
metadata:
  resourceVersion: ""
