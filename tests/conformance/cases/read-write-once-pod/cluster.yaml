apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      node.alpha.kubernetes.io/ttl: "0"
    creationTimestamp: "2026-12-25T07:04:52Z"
    labels:
      kubernetes.io/hostname: a-1
      pool: a
      topology.kubernetes.io/zone: zone-a
    name: a-1
    resourceVersion: "260"
    uid: 3177f95d-7f0a-4a02-acda-b8580dd65e2b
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
    - lastHeartbeatTime: "2026-12-25T07:04:52Z"
      lastTransitionTime: "2026-12-25T07:04:52Z"
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T07:04:52Z"
      lastTransitionTime: "2026-12-25T07:04:52Z"
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T07:04:52Z"
      lastTransitionTime: "2026-12-25T07:04:52Z"
      reason: KubeletHasSufficientPID
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T07:04:52Z"
      lastTransitionTime: "2026-12-25T07:04:52Z"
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
    creationTimestamp: "2026-12-25T07:04:52Z"
    labels:
      kubernetes.io/hostname: b-1
      pool: b
      topology.kubernetes.io/zone: zone-b
    name: b-1
    resourceVersion: "257"
    uid: 6f01ace2-e3e1-4c42-b235-da921edeb34c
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
    - lastHeartbeatTime: "2026-12-25T07:04:52Z"
      lastTransitionTime: "2026-12-25T07:04:52Z"
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T07:04:52Z"
      lastTransitionTime: "2026-12-25T07:04:52Z"
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T07:04:52Z"
      lastTransitionTime: "2026-12-25T07:04:52Z"
      reason: KubeletHasSufficientPID
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T07:04:52Z"
      lastTransitionTime: "2026-12-25T07:04:52Z"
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
    creationTimestamp: "2026-12-25T07:04:45Z"
    labels:
      kubernetes.io/metadata.name: default
    name: default
    resourceVersion: "31"
    uid: 05279be2-adc9-46fe-8b83-5645e32b141e
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T07:04:45Z"
    labels:
      kubernetes.io/metadata.name: kube-node-lease
    name: kube-node-lease
    resourceVersion: "33"
    uid: eaeefa32-c010-45b8-84c5-5cc184ee72b2
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T07:04:45Z"
    labels:
      kubernetes.io/metadata.name: kube-public
    name: kube-public
    resourceVersion: "28"
    uid: 6cd74219-5d08-405f-978d-aebf729288e8
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T07:04:44Z"
    labels:
      kubernetes.io/metadata.name: kube-system
    name: kube-system
    resourceVersion: "26"
    uid: 3f656670-f04d-498a-81ef-757ac6c9bdb4
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T07:04:52Z"
    labels:
      kubernetes.io/metadata.name: shop
    name: shop
    resourceVersion: "250"
    uid: e1a80abb-32a1-48ae-b11a-46509540efae
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T07:05:22Z"
    generateName: cache-867497dcd5-
    generation: 1
    labels:
      app: cache
      pod-template-hash: 867497dcd5
    name: cache-867497dcd5-47n8s
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: cache-867497dcd5
      uid: fa6eccb6-4120-4200-961e-64a89cf92522
    resourceVersion: "345"
    uid: ef12fec5-fb53-4552-afdc-73dd37d85797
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
    - image: registry.example/cache:1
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
        name: kube-api-access-jmqpz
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
    - name: data
      persistentVolumeClaim:
        claimName: cache
    - name: kube-api-access-jmqpz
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
      lastTransitionTime: "2026-12-25T07:05:25Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:05:25Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:05:25Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:05:22Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example/cache:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T07:05:25Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T07:05:25Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T07:05:22Z"
    generateName: index-547f695569-
    generation: 1
    labels:
      app: index
      pod-template-hash: 547f695569
    name: index-547f695569-2mk5w
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: index-547f695569
      uid: 571c1622-76f9-4fc5-b573-2f452b2427ca
    resourceVersion: "348"
    uid: 4ef5cb42-d0b0-4441-8b36-e6c60c60c835
  spec:
    containers:
    - image: registry.example/index:1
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
        name: kube-api-access-8wk8d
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
    - name: data
      persistentVolumeClaim:
        claimName: index
    - name: kube-api-access-8wk8d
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
      lastTransitionTime: "2026-12-25T07:05:25Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:05:25Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:05:25Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:05:23Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example/index:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T07:05:25Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T07:05:25Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T07:05:23Z"
    generateName: ledger-85d4b6dc44-
    generation: 1
    labels:
      app: ledger
      pod-template-hash: 85d4b6dc44
    name: ledger-85d4b6dc44-mtg9t
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: ledger-85d4b6dc44
      uid: 2a2707e5-84f7-4129-8a4a-4e01e57258a9
    resourceVersion: "351"
    uid: 1fc1ccce-1ff8-4f00-8ebd-358cbf875a71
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
    - image: registry.example/ledger:1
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
        name: kube-api-access-8q577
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
    - name: data
      persistentVolumeClaim:
        claimName: ledger
    - name: kube-api-access-8q577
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
      lastTransitionTime: "2026-12-25T07:05:25Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:05:25Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:05:25Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:05:23Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example/ledger:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T07:05:25Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T07:05:25Z"
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T07:04:53Z"
    generation: 2
    name: cache
    namespace: shop
    resourceVersion: "347"
    uid: fd5ad5d9-9edf-4130-becc-2e2c6507bbd7
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: cache
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: cache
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
        - image: registry.example/cache:1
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
        terminationGracePeriodSeconds: 10
        volumes:
        - name: data
          persistentVolumeClaim:
            claimName: cache
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2026-12-25T07:04:53Z"
      lastUpdateTime: "2026-12-25T07:04:53Z"
      message: ReplicaSet "cache-867497dcd5" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-25T07:05:25Z"
      lastUpdateTime: "2026-12-25T07:05:25Z"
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
    creationTimestamp: "2026-12-25T07:04:53Z"
    generation: 2
    name: index
    namespace: shop
    resourceVersion: "350"
    uid: cedb8ef1-7cda-4b6d-b403-ea6d01e227b6
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: index
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: index
      spec:
        containers:
        - image: registry.example/index:1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: 100m
              memory: 128Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          pool: b
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 3
        volumes:
        - name: data
          persistentVolumeClaim:
            claimName: index
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2026-12-25T07:04:53Z"
      lastUpdateTime: "2026-12-25T07:04:53Z"
      message: ReplicaSet "index-547f695569" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-25T07:05:25Z"
      lastUpdateTime: "2026-12-25T07:05:25Z"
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
    creationTimestamp: "2026-12-25T07:04:53Z"
    generation: 2
    name: ledger
    namespace: shop
    resourceVersion: "353"
    uid: 6d1ac3f3-81af-4a4f-b3a7-247da2ac52cc
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: ledger
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: ledger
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
        - image: registry.example/ledger:1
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
        terminationGracePeriodSeconds: 10
        volumes:
        - name: data
          persistentVolumeClaim:
            claimName: ledger
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2026-12-25T07:04:53Z"
      lastUpdateTime: "2026-12-25T07:04:53Z"
      message: ReplicaSet "ledger-85d4b6dc44" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-25T07:05:25Z"
      lastUpdateTime: "2026-12-25T07:05:25Z"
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
    creationTimestamp: "2026-12-25T07:04:53Z"
    generation: 2
    labels:
      app: cache
      pod-template-hash: 867497dcd5
    name: cache-867497dcd5
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: cache
      uid: fd5ad5d9-9edf-4130-becc-2e2c6507bbd7
    resourceVersion: "346"
    uid: fa6eccb6-4120-4200-961e-64a89cf92522
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: cache
        pod-template-hash: 867497dcd5
    template:
      metadata:
        labels:
          app: cache
          pod-template-hash: 867497dcd5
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
        - image: registry.example/cache:1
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
        terminationGracePeriodSeconds: 10
        volumes:
        - name: data
          persistentVolumeClaim:
            claimName: cache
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
    creationTimestamp: "2026-12-25T07:04:53Z"
    generation: 2
    labels:
      app: index
      pod-template-hash: 547f695569
    name: index-547f695569
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: index
      uid: cedb8ef1-7cda-4b6d-b403-ea6d01e227b6
    resourceVersion: "349"
    uid: 571c1622-76f9-4fc5-b573-2f452b2427ca
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: index
        pod-template-hash: 547f695569
    template:
      metadata:
        labels:
          app: index
          pod-template-hash: 547f695569
      spec:
        containers:
        - image: registry.example/index:1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: 100m
              memory: 128Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          pool: b
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 3
        volumes:
        - name: data
          persistentVolumeClaim:
            claimName: index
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
    creationTimestamp: "2026-12-25T07:04:53Z"
    generation: 2
    labels:
      app: ledger
      pod-template-hash: 85d4b6dc44
    name: ledger-85d4b6dc44
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: ledger
      uid: 6d1ac3f3-81af-4a4f-b3a7-247da2ac52cc
    resourceVersion: "352"
    uid: 2a2707e5-84f7-4129-8a4a-4e01e57258a9
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: ledger
        pod-template-hash: 85d4b6dc44
    template:
      metadata:
        labels:
          app: ledger
          pod-template-hash: 85d4b6dc44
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
        - image: registry.example/ledger:1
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
        terminationGracePeriodSeconds: 10
        volumes:
        - name: data
          persistentVolumeClaim:
            claimName: ledger
  status:
    availableReplicas: 1
    fullyLabeledReplicas: 1
    observedGeneration: 2
    readyReplicas: 1
    replicas: 1
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: "2026-12-25T07:04:46Z"
    labels:
      component: apiserver
      provider: kubernetes
    name: kubernetes
    namespace: default
    resourceVersion: "197"
    uid: 42259291-fe98-441a-941b-1244e4b5a482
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
      targetPort: 40935
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must run in the cluster, but can
    be moved to another node if necessary.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T07:04:45Z"
    generation: 1
    name: system-cluster-critical
    resourceVersion: "64"
    uid: b7009f94-25ba-425a-bb91-92559564e3f5
  preemptionPolicy: PreemptLowerPriority
  value: 2000000000
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must not be moved from their current
    node.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T07:04:45Z"
    generation: 1
    name: system-node-critical
    resourceVersion: "63"
    uid: 85e646ba-6042-4aac-9bc1-02852ccadc34
  preemptionPolicy: PreemptLowerPriority
  value: 2000001000
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    creationTimestamp: "2026-12-25T07:04:53Z"
    finalizers:
    - kubernetes.io/pv-protection
    name: pv-cache
    resourceVersion: "272"
    uid: 44b1aea3-9d90-4d07-8976-347eac5a1189
  spec:
    accessModes:
    - ReadWriteOnce
    capacity:
      storage: 1Gi
    claimRef:
      apiVersion: v1
      kind: PersistentVolumeClaim
      name: cache
      namespace: shop
      resourceVersion: "270"
      uid: 7c9e2c1e-be2c-4bbf-bfab-37f403cc439b
    csi:
      driver: disk.csi.example
      volumeHandle: cache
    persistentVolumeReclaimPolicy: Retain
    storageClassName: disk
    volumeMode: Filesystem
  status:
    lastPhaseTransitionTime: "2026-12-25T07:04:53Z"
    phase: Bound
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    creationTimestamp: "2026-12-25T07:04:53Z"
    finalizers:
    - kubernetes.io/pv-protection
    name: pv-index
    resourceVersion: "299"
    uid: 0fa8dcad-c59f-44ca-bd42-09e5f03fee76
  spec:
    accessModes:
    - ReadWriteOncePod
    capacity:
      storage: 1Gi
    claimRef:
      apiVersion: v1
      kind: PersistentVolumeClaim
      name: index
      namespace: shop
      resourceVersion: "267"
      uid: 2cdde6de-92f5-4edf-830d-e8db84308a07
    csi:
      driver: disk.csi.example
      volumeHandle: index
    persistentVolumeReclaimPolicy: Retain
    storageClassName: disk
    volumeMode: Filesystem
  status:
    lastPhaseTransitionTime: "2026-12-25T07:05:06Z"
    phase: Bound
- apiVersion: v1
  kind: PersistentVolume
  metadata:
    creationTimestamp: "2026-12-25T07:04:53Z"
    finalizers:
    - kubernetes.io/pv-protection
    name: pv-ledger
    resourceVersion: "297"
    uid: 048b2344-ae71-4663-b4ae-9fa017dab113
  spec:
    accessModes:
    - ReadWriteOncePod
    capacity:
      storage: 1Gi
    claimRef:
      apiVersion: v1
      kind: PersistentVolumeClaim
      name: ledger
      namespace: shop
      resourceVersion: "263"
      uid: ed5e9ee6-383b-46e5-ade9-d6e0b9c3ee22
    csi:
      driver: disk.csi.example
      volumeHandle: ledger
    persistentVolumeReclaimPolicy: Retain
    storageClassName: disk
    volumeMode: Filesystem
  status:
    lastPhaseTransitionTime: "2026-12-25T07:05:06Z"
    phase: Bound
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      pv.kubernetes.io/bind-completed: "yes"
    creationTimestamp: "2026-12-25T07:04:53Z"
    finalizers:
    - kubernetes.io/pvc-protection
    name: cache
    namespace: shop
    resourceVersion: "276"
    uid: 7c9e2c1e-be2c-4bbf-bfab-37f403cc439b
  spec:
    accessModes:
    - ReadWriteOnce
    resources:
      requests:
        storage: 1Gi
    storageClassName: disk
    volumeMode: Filesystem
    volumeName: pv-cache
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
    creationTimestamp: "2026-12-25T07:04:53Z"
    finalizers:
    - kubernetes.io/pvc-protection
    name: index
    namespace: shop
    resourceVersion: "304"
    uid: 2cdde6de-92f5-4edf-830d-e8db84308a07
  spec:
    accessModes:
    - ReadWriteOncePod
    resources:
      requests:
        storage: 1Gi
    storageClassName: disk
    volumeMode: Filesystem
    volumeName: pv-index
  status:
    accessModes:
    - ReadWriteOncePod
    capacity:
      storage: 1Gi
    phase: Bound
- apiVersion: v1
  kind: PersistentVolumeClaim
  metadata:
    annotations:
      pv.kubernetes.io/bind-completed: "yes"
    creationTimestamp: "2026-12-25T07:04:53Z"
    finalizers:
    - kubernetes.io/pvc-protection
    name: ledger
    namespace: shop
    resourceVersion: "306"
    uid: ed5e9ee6-383b-46e5-ade9-d6e0b9c3ee22
  spec:
    accessModes:
    - ReadWriteOncePod
    resources:
      requests:
        storage: 1Gi
    storageClassName: disk
    volumeMode: Filesystem
    volumeName: pv-ledger
  status:
    accessModes:
    - ReadWriteOncePod
    capacity:
      storage: 1Gi
    phase: Bound
- apiVersion: storage.k8s.io/v1
  kind: StorageClass
  metadata:
    creationTimestamp: "2026-12-25T07:04:53Z"
    name: disk
    resourceVersion: "261"
    uid: 9b552244-958f-4116-adc1-3ccf341e165c
  provisioner: disk.csi.example
  reclaimPolicy: Delete
  volumeBindingMode: Immediate
kind: List
metadata:
  resourceVersion: ""
