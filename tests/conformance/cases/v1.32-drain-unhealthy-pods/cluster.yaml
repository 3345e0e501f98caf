apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      node.alpha.kubernetes.io/ttl: "0"
    creationTimestamp: "2026-12-25T18:04:56Z"
    labels:
      beta.kubernetes.io/os: linux
      eks.amazonaws.com/nodegroup: general
      kubernetes.io/hostname: general-1
      kubernetes.io/os: linux
      pool: general
      topology.kubernetes.io/zone: zone-a
    name: general-1
    resourceVersion: "249"
    uid: ad3315a9-0435-494b-a457-c5ba55a0de4f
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
    - lastHeartbeatTime: "2026-12-25T18:04:56Z"
      lastTransitionTime: "2026-12-25T18:04:56Z"
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T18:04:56Z"
      lastTransitionTime: "2026-12-25T18:04:56Z"
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T18:04:56Z"
      lastTransitionTime: "2026-12-25T18:04:56Z"
      reason: KubeletHasSufficientPID
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T18:04:56Z"
      lastTransitionTime: "2026-12-25T18:04:56Z"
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
    creationTimestamp: "2026-12-25T18:04:56Z"
    labels:
      beta.kubernetes.io/os: linux
      eks.amazonaws.com/nodegroup: general
      kubernetes.io/hostname: general-2
      kubernetes.io/os: linux
      pool: general
      topology.kubernetes.io/zone: zone-b
    name: general-2
    resourceVersion: "312"
    uid: 7f64cd95-4b8e-425b-8ccd-dddac85ee3d1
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
    - lastHeartbeatTime: "2026-12-25T18:04:56Z"
      lastTransitionTime: "2026-12-25T18:04:56Z"
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T18:04:56Z"
      lastTransitionTime: "2026-12-25T18:04:56Z"
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T18:04:56Z"
      lastTransitionTime: "2026-12-25T18:04:56Z"
      reason: KubeletHasSufficientPID
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T18:04:56Z"
      lastTransitionTime: "2026-12-25T18:04:56Z"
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
    creationTimestamp: "2026-12-25T18:04:49Z"
    labels:
      kubernetes.io/metadata.name: default
    name: default
    resourceVersion: "26"
    uid: 9778215b-452a-4e95-8cb4-98f60af6a89d
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T18:04:49Z"
    labels:
      kubernetes.io/metadata.name: kube-node-lease
    name: kube-node-lease
    resourceVersion: "32"
    uid: 7bcc6555-d307-4fba-994e-b208d4ee8565
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T18:04:48Z"
    labels:
      kubernetes.io/metadata.name: kube-public
    name: kube-public
    resourceVersion: "17"
    uid: db727c40-83ce-4fdf-b102-909fd7637caa
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T18:04:48Z"
    labels:
      kubernetes.io/metadata.name: kube-system
    name: kube-system
    resourceVersion: "10"
    uid: 59c1967d-8dd2-431f-a267-a56f2af174a1
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T18:04:56Z"
    labels:
      kubernetes.io/metadata.name: shop
    name: shop
    resourceVersion: "239"
    uid: da77c5f4-1284-4857-ac7d-bed081d263fb
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T18:05:02Z"
    generateName: lenient-688c6b77b9-
    labels:
      app: lenient
      health: failing
      pod-template-hash: 688c6b77b9
    name: lenient-688c6b77b9-r7wrh
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: lenient-688c6b77b9
      uid: 1df93597-cca6-417d-8cca-d9a1584d4288
    resourceVersion: "313"
    uid: ce6d92df-1fc3-4599-b6ae-b36ad08f1c26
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
        name: kube-api-access-pfn7g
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
    - name: kube-api-access-pfn7g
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
      lastTransitionTime: "2026-12-25T18:05:05Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T18:05:05Z"
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T18:05:05Z"
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T18:05:02Z"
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
          startedAt: "2026-12-25T18:05:05Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T18:05:05Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T18:05:02Z"
    generateName: lenient-688c6b77b9-
    labels:
      app: lenient
      health: failing
      pod-template-hash: 688c6b77b9
    name: lenient-688c6b77b9-rczfz
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: lenient-688c6b77b9
      uid: 1df93597-cca6-417d-8cca-d9a1584d4288
    resourceVersion: "314"
    uid: 390e7bac-b0e2-4fae-8429-8c0c95983a79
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
        name: kube-api-access-gc6xv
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
    - name: kube-api-access-gc6xv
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
      lastTransitionTime: "2026-12-25T18:05:05Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T18:05:05Z"
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T18:05:05Z"
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T18:05:03Z"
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
          startedAt: "2026-12-25T18:05:05Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T18:05:05Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T18:05:01Z"
    generateName: strict-7fc6857cd5-
    labels:
      app: strict
      health: failing
      pod-template-hash: 7fc6857cd5
    name: strict-7fc6857cd5-dl5mq
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: strict-7fc6857cd5
      uid: 8c87bac2-8e6e-4723-b322-fd9e13911fc7
    resourceVersion: "310"
    uid: f9a7c970-5dca-4dc1-bfac-be87b95c0f30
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
        name: kube-api-access-sphnr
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
    - name: kube-api-access-sphnr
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
      lastTransitionTime: "2026-12-25T18:05:03Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T18:05:03Z"
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T18:05:03Z"
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T18:05:01Z"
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
          startedAt: "2026-12-25T18:05:03Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T18:05:03Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T18:05:01Z"
    generateName: strict-7fc6857cd5-
    labels:
      app: strict
      health: failing
      pod-template-hash: 7fc6857cd5
    name: strict-7fc6857cd5-gt54s
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: strict-7fc6857cd5
      uid: 8c87bac2-8e6e-4723-b322-fd9e13911fc7
    resourceVersion: "309"
    uid: 29cfa817-cf13-48e0-9bc2-ec61fe19e04e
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
        name: kube-api-access-9w5n7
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
    - name: kube-api-access-9w5n7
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
      lastTransitionTime: "2026-12-25T18:05:03Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T18:05:03Z"
      status: "False"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T18:05:03Z"
      status: "False"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T18:05:01Z"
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
          startedAt: "2026-12-25T18:05:03Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T18:05:03Z"
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T18:04:57Z"
    generation: 2
    name: lenient
    namespace: shop
    resourceVersion: "308"
    uid: 38d0cca9-e34b-4775-a898-a9a2a49fc2b5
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
    - lastTransitionTime: "2026-12-25T18:04:57Z"
      lastUpdateTime: "2026-12-25T18:04:57Z"
      message: ReplicaSet "lenient-688c6b77b9" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-25T18:05:02Z"
      lastUpdateTime: "2026-12-25T18:05:02Z"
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
    creationTimestamp: "2026-12-25T18:04:56Z"
    generation: 2
    name: strict
    namespace: shop
    resourceVersion: "291"
    uid: 6a743ee3-f100-4394-bbed-b86b01550604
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
    - lastTransitionTime: "2026-12-25T18:04:57Z"
      lastUpdateTime: "2026-12-25T18:04:57Z"
      message: ReplicaSet "strict-7fc6857cd5" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    - lastTransitionTime: "2026-12-25T18:05:01Z"
      lastUpdateTime: "2026-12-25T18:05:01Z"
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
    creationTimestamp: "2026-12-25T18:04:57Z"
    generation: 2
    labels:
      app: lenient
      health: failing
      pod-template-hash: 688c6b77b9
    name: lenient-688c6b77b9
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: lenient
      uid: 38d0cca9-e34b-4775-a898-a9a2a49fc2b5
    resourceVersion: "307"
    uid: 1df93597-cca6-417d-8cca-d9a1584d4288
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: lenient
        pod-template-hash: 688c6b77b9
    template:
      metadata:
        creationTimestamp: null
        labels:
          app: lenient
          health: failing
          pod-template-hash: 688c6b77b9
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
    creationTimestamp: "2026-12-25T18:04:57Z"
    generation: 2
    labels:
      app: strict
      health: failing
      pod-template-hash: 7fc6857cd5
    name: strict-7fc6857cd5
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: strict
      uid: 6a743ee3-f100-4394-bbed-b86b01550604
    resourceVersion: "290"
    uid: 8c87bac2-8e6e-4723-b322-fd9e13911fc7
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: strict
        pod-template-hash: 7fc6857cd5
    template:
      metadata:
        creationTimestamp: null
        labels:
          app: strict
          health: failing
          pod-template-hash: 7fc6857cd5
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
    creationTimestamp: "2026-12-25T18:04:50Z"
    labels:
      component: apiserver
      provider: kubernetes
    name: kubernetes
    namespace: default
    resourceVersion: "191"
    uid: 80a23e6b-4dc9-4fc9-b528-0f886d02fafa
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
      targetPort: 42179
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: policy/v1
  kind: PodDisruptionBudget
  metadata:
    creationTimestamp: "2026-12-25T18:04:57Z"
    generation: 1
    name: lenient
    namespace: shop
    resourceVersion: "299"
    uid: 36be20b4-c228-468d-9b9d-6db880be5967
  spec:
    maxUnavailable: 1
    selector:
      matchLabels:
        app: lenient
    unhealthyPodEvictionPolicy: AlwaysAllow
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T18:04:57Z"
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
    creationTimestamp: "2026-12-25T18:04:57Z"
    generation: 1
    name: strict
    namespace: shop
    resourceVersion: "281"
    uid: 3768fe13-5139-40cf-94fd-7f5e9f3a3f5e
  spec:
    maxUnavailable: 1
    selector:
      matchLabels:
        app: strict
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T18:04:57Z"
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
    creationTimestamp: "2026-12-25T18:04:49Z"
    generation: 1
    name: system-cluster-critical
    resourceVersion: "66"
    uid: 419ee911-b852-4ca0-b417-c0c64ebdd4f8
  preemptionPolicy: PreemptLowerPriority
  value: 2000000000
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must not be moved from their current
    node.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T18:04:49Z"
    generation: 1
    name: system-node-critical
    resourceVersion: "65"
    uid: dfe68b5a-88ae-4a01-be6f-e04e5af6e79e
  preemptionPolicy: PreemptLowerPriority
  value: 2000001000
kind: List
metadata:
  resourceVersion: ""
