apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      node.alpha.kubernetes.io/ttl: "0"
    creationTimestamp: "2026-12-25T18:04:09Z"
    labels:
      beta.kubernetes.io/os: linux
      eks.amazonaws.com/nodegroup: general
      kubernetes.io/hostname: general-1
      kubernetes.io/os: linux
      pool: general
      topology.kubernetes.io/zone: zone-a
    name: general-1
    resourceVersion: "253"
    uid: de34b3be-c1df-40ba-8733-96e2f72aaba0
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
    - lastHeartbeatTime: "2026-12-25T18:04:09Z"
      lastTransitionTime: "2026-12-25T18:04:09Z"
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T18:04:09Z"
      lastTransitionTime: "2026-12-25T18:04:09Z"
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T18:04:09Z"
      lastTransitionTime: "2026-12-25T18:04:09Z"
      reason: KubeletHasSufficientPID
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T18:04:09Z"
      lastTransitionTime: "2026-12-25T18:04:09Z"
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
    creationTimestamp: "2026-12-25T18:04:10Z"
    labels:
      beta.kubernetes.io/os: linux
      eks.amazonaws.com/nodegroup: general
      kubernetes.io/hostname: general-2
      kubernetes.io/os: linux
      pool: general
      topology.kubernetes.io/zone: zone-b
    name: general-2
    resourceVersion: "314"
    uid: 77a7544b-e9fb-438c-9a3d-756873e0119c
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
    - lastHeartbeatTime: "2026-12-25T18:04:10Z"
      lastTransitionTime: "2026-12-25T18:04:10Z"
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T18:04:10Z"
      lastTransitionTime: "2026-12-25T18:04:10Z"
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T18:04:10Z"
      lastTransitionTime: "2026-12-25T18:04:10Z"
      reason: KubeletHasSufficientPID
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T18:04:10Z"
      lastTransitionTime: "2026-12-25T18:04:10Z"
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
    creationTimestamp: "2026-12-25T18:04:01Z"
    labels:
      kubernetes.io/metadata.name: default
    name: default
    resourceVersion: "11"
    uid: d097c16b-18ae-4fc8-9319-6892549bcfc8
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T18:04:01Z"
    labels:
      kubernetes.io/metadata.name: kube-node-lease
    name: kube-node-lease
    resourceVersion: "8"
    uid: 73444db2-adc6-4e93-8801-a58c5be3f75c
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T18:04:01Z"
    labels:
      kubernetes.io/metadata.name: kube-public
    name: kube-public
    resourceVersion: "5"
    uid: c66821a4-734b-4680-808c-a3a9c49a2e02
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T18:04:01Z"
    labels:
      kubernetes.io/metadata.name: kube-system
    name: kube-system
    resourceVersion: "4"
    uid: bfdddbf8-2b70-49d0-973b-4f7c694810c0
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T18:04:10Z"
    labels:
      kubernetes.io/metadata.name: shop
    name: shop
    resourceVersion: "244"
    uid: 6907e211-f581-4fa4-807e-804e4a791f3e
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T18:04:17Z"
    generateName: lenient-7c7dfcf97b-
    labels:
      app: lenient
      health: failing
      pod-template-hash: 7c7dfcf97b
    name: lenient-7c7dfcf97b-6q4mp
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: lenient-7c7dfcf97b
      uid: b4580a47-01b3-4a93-b85e-6604ba7d68e7
    resourceVersion: "315"
    uid: ef554dbc-2456-4fe3-ae3d-b97400bac214
  spec:
    containers:
    - image: registry.example/lenient:1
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
        name: kube-api-access-spb6v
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
    - name: kube-api-access-spb6v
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
      lastTransitionTime: "2026-12-25T18:04:19Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T18:04:19Z"
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T18:04:19Z"
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T18:04:17Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example/lenient:1
      imageID: ""
      lastState: {}
      name: main
      ready: false
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T18:04:19Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T18:04:19Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T18:04:17Z"
    generateName: lenient-7c7dfcf97b-
    labels:
      app: lenient
      health: failing
      pod-template-hash: 7c7dfcf97b
    name: lenient-7c7dfcf97b-8t2tx
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: lenient-7c7dfcf97b
      uid: b4580a47-01b3-4a93-b85e-6604ba7d68e7
    resourceVersion: "316"
    uid: 18d49058-2543-4682-8630-9858a096733b
  spec:
    containers:
    - image: registry.example/lenient:1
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
        name: kube-api-access-2q9mj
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
    - name: kube-api-access-2q9mj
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
      lastTransitionTime: "2026-12-25T18:04:19Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T18:04:19Z"
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T18:04:19Z"
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T18:04:17Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example/lenient:1
      imageID: ""
      lastState: {}
      name: main
      ready: false
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T18:04:19Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T18:04:19Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T18:04:16Z"
    generateName: strict-6df4f86c96-
    labels:
      app: strict
      health: failing
      pod-template-hash: 6df4f86c96
    name: strict-6df4f86c96-bsnx5
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: strict-6df4f86c96
      uid: 8d3afbfb-4ec8-4857-8d32-9add0c965433
    resourceVersion: "312"
    uid: 8247a783-1e7f-4aee-99bb-8b42ce14d94d
  spec:
    containers:
    - image: registry.example/strict:1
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
        name: kube-api-access-9jdph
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
    - name: kube-api-access-9jdph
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
      lastTransitionTime: "2026-12-25T18:04:18Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T18:04:18Z"
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T18:04:18Z"
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T18:04:16Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example/strict:1
      imageID: ""
      lastState: {}
      name: main
      ready: false
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T18:04:18Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T18:04:18Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T18:04:16Z"
    generateName: strict-6df4f86c96-
    labels:
      app: strict
      health: failing
      pod-template-hash: 6df4f86c96
    name: strict-6df4f86c96-xdn7s
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: strict-6df4f86c96
      uid: 8d3afbfb-4ec8-4857-8d32-9add0c965433
    resourceVersion: "311"
    uid: da22425c-4227-4519-a5ab-9a70ab5ce062
  spec:
    containers:
    - image: registry.example/strict:1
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
        name: kube-api-access-q28nb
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
    - name: kube-api-access-q28nb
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
      lastTransitionTime: "2026-12-25T18:04:18Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T18:04:18Z"
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T18:04:18Z"
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T18:04:16Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example/strict:1
      imageID: ""
      lastState: {}
      name: main
      ready: false
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T18:04:18Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T18:04:18Z"
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T18:04:10Z"
    generation: 2
    name: lenient
    namespace: shop
    resourceVersion: "310"
    uid: 705e4824-ca78-403e-a766-513aa7109d80
  spec:
    progressDeadlineSeconds: 600
    replicas: 2
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: lenient
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        creationTimestamp: null
        labels:
          app: lenient
          health: failing
      spec:
        containers:
        - image: registry.example/lenient:1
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
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T18:04:11Z"
      lastUpdateTime: "2026-12-25T18:04:11Z"
      message: ReplicaSet "lenient-7c7dfcf97b" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-25T18:04:17Z"
      lastUpdateTime: "2026-12-25T18:04:17Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    observedGeneration: 2
    replicas: 2
    unavailableReplicas: 2
    updatedReplicas: 2
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T18:04:10Z"
    generation: 2
    name: strict
    namespace: shop
    resourceVersion: "293"
    uid: 6cb6245b-9829-46f5-a995-f724b51c017a
  spec:
    progressDeadlineSeconds: 600
    replicas: 2
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: strict
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        creationTimestamp: null
        labels:
          app: strict
          health: failing
      spec:
        containers:
        - image: registry.example/strict:1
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
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T18:04:11Z"
      lastUpdateTime: "2026-12-25T18:04:11Z"
      message: ReplicaSet "strict-6df4f86c96" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-25T18:04:16Z"
      lastUpdateTime: "2026-12-25T18:04:16Z"
      message: Deployment does not have minimum availability.
      reason: MinimumReplicasUnavailable
      status: "False"
      type: Available
    observedGeneration: 2
    replicas: 2
    unavailableReplicas: 2
    updatedReplicas: 2
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "2"
      deployment.kubernetes.io/max-replicas: "3"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T18:04:11Z"
    generation: 2
    labels:
      app: lenient
      health: failing
      pod-template-hash: 7c7dfcf97b
    name: lenient-7c7dfcf97b
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: lenient
      uid: 705e4824-ca78-403e-a766-513aa7109d80
    resourceVersion: "309"
    uid: b4580a47-01b3-4a93-b85e-6604ba7d68e7
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: lenient
        pod-template-hash: 7c7dfcf97b
    template:
      metadata:
        creationTimestamp: null
        labels:
          app: lenient
          health: failing
          pod-template-hash: 7c7dfcf97b
      spec:
        containers:
        - image: registry.example/lenient:1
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
  status:
    fullyLabeledReplicas: 2
    observedGeneration: 2
    replicas: 2
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "2"
      deployment.kubernetes.io/max-replicas: "3"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T18:04:11Z"
    generation: 2
    labels:
      app: strict
      health: failing
      pod-template-hash: 6df4f86c96
    name: strict-6df4f86c96
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: strict
      uid: 6cb6245b-9829-46f5-a995-f724b51c017a
    resourceVersion: "292"
    uid: 8d3afbfb-4ec8-4857-8d32-9add0c965433
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: strict
        pod-template-hash: 6df4f86c96
    template:
      metadata:
        creationTimestamp: null
        labels:
          app: strict
          health: failing
          pod-template-hash: 6df4f86c96
      spec:
        containers:
        - image: registry.example/strict:1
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
  status:
    fullyLabeledReplicas: 2
    observedGeneration: 2
    replicas: 2
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: "2026-12-25T18:04:03Z"
    labels:
      component: apiserver
      provider: kubernetes
    name: kubernetes
    namespace: default
    resourceVersion: "192"
    uid: cef6c010-0b42-4c08-89da-79e721ddbba4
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
      targetPort: 35131
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    creationTimestamp: "2026-12-25T18:04:11Z"
    generation: 1
    name: lenient
    namespace: shop
    resourceVersion: "301"
    uid: db394ecb-9086-4fb9-84b0-c530dfa6e4e3
  spec:
    maxUnavailable: 1
    selector:
      matchLabels:
        app: lenient
    unhealthyPodEvictionPolicy: AlwaysAllow
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T18:04:11Z"
      message: ""
      observedGeneration: 1
      reason: InsufficientPods
      status: "False"
      type: DisruptionAllowed
    currentHealthy: 0
    desiredHealthy: 1
    disruptionsAllowed: 0
    expectedPods: 2
    observedGeneration: 1
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    creationTimestamp: "2026-12-25T18:04:10Z"
    generation: 1
    name: strict
    namespace: shop
    resourceVersion: "285"
    uid: 90d0d109-268a-42d3-9fbe-c1735fe44dfd
  spec:
    maxUnavailable: 1
    selector:
      matchLabels:
        app: strict
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T18:04:10Z"
      message: ""
      observedGeneration: 1
      reason: InsufficientPods
      status: "False"
      type: DisruptionAllowed
    currentHealthy: 0
    desiredHealthy: 1
    disruptionsAllowed: 0
    expectedPods: 2
    observedGeneration: 1
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must run in the cluster, but can
    be moved to another node if necessary.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T18:04:02Z"
    generation: 1
    name: system-cluster-critical
    resourceVersion: "67"
    uid: a8936f53-ba00-475c-aad1-afcaa0e8b87d
  preemptionPolicy: PreemptLowerPriority
  value: 2000000000
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must not be moved from their current
    node.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T18:04:02Z"
    generation: 1
    name: system-node-critical
    resourceVersion: "66"
    uid: 8bc29a33-43f1-4ad6-8f14-d1890651fa32
  preemptionPolicy: PreemptLowerPriority
  value: 2000001000
kind: List
metadata:
  resourceVersion: ""
