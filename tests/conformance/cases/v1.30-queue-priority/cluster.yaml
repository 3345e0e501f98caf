apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      node.alpha.kubernetes.io/ttl: "0"
    creationTimestamp: "2026-12-25T17:40:20Z"
    labels:
      kubernetes.io/hostname: a-1
      pool: a
      topology.kubernetes.io/zone: zone-a
    name: a-1
    resourceVersion: "246"
    uid: 556f6dfb-d34c-4414-9054-f2226c03f515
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
    - lastHeartbeatTime: "2026-12-25T17:40:20Z"
      lastTransitionTime: "2026-12-25T17:40:20Z"
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T17:40:20Z"
      lastTransitionTime: "2026-12-25T17:40:20Z"
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T17:40:20Z"
      lastTransitionTime: "2026-12-25T17:40:20Z"
      reason: KubeletHasSufficientPID
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T17:40:20Z"
      lastTransitionTime: "2026-12-25T17:40:20Z"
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
    creationTimestamp: "2026-12-25T17:40:13Z"
    labels:
      kubernetes.io/metadata.name: default
    name: default
    resourceVersion: "42"
    uid: 98e10eff-bdde-4c07-a9c8-c4b1000eadf8
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T17:40:13Z"
    labels:
      kubernetes.io/metadata.name: kube-node-lease
    name: kube-node-lease
    resourceVersion: "37"
    uid: c0977c9b-5c93-417d-b47c-37ded57cf446
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T17:40:13Z"
    labels:
      kubernetes.io/metadata.name: kube-public
    name: kube-public
    resourceVersion: "29"
    uid: f4c611fa-3e2f-47b0-a747-29aab79a32bc
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T17:40:13Z"
    labels:
      kubernetes.io/metadata.name: kube-system
    name: kube-system
    resourceVersion: "8"
    uid: 1b5c59e3-d469-46f1-883c-689b90f73f67
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T17:40:20Z"
    labels:
      kubernetes.io/metadata.name: shop
    name: shop
    resourceVersion: "240"
    uid: 94f145af-c56f-4558-ab9b-5e05dd67a6b5
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T17:40:21Z"
    generateName: holder-6dcfd9567c-
    labels:
      app: holder
      pod-template-hash: 6dcfd9567c
    name: holder-6dcfd9567c-s5lzg
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: holder-6dcfd9567c
      uid: 9947d6fc-9a9f-4b1b-b262-456ac4492705
    resourceVersion: "270"
    uid: f9070188-6676-4876-b90e-36640f75fae5
  spec:
    containers:
    - image: registry.example/holder:1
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
        name: kube-api-access-d95n7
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
    - name: kube-api-access-d95n7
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
      lastTransitionTime: "2026-12-25T17:40:23Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:40:23Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:40:23Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:40:21Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example/holder:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T17:40:23Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T17:40:23Z"
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T17:40:20Z"
    generation: 1
    name: early
    namespace: shop
    resourceVersion: "262"
    uid: a2d47394-19e5-49cd-95b1-82e6dcdf0783
  spec:
    progressDeadlineSeconds: 600
    replicas: 0
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: early
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        creationTimestamp: null
        labels:
          app: early
      spec:
        containers:
        - image: registry.example/early:1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: 1500m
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
    - lastTransitionTime: "2026-12-25T17:40:20Z"
      lastUpdateTime: "2026-12-25T17:40:20Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-25T17:40:20Z"
      lastUpdateTime: "2026-12-25T17:40:20Z"
      message: ReplicaSet "early-6448448dbd" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    observedGeneration: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T17:40:20Z"
    generation: 1
    name: holder
    namespace: shop
    resourceVersion: "272"
    uid: 9ed98234-580d-457a-98e4-60bd8982d140
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: holder
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        creationTimestamp: null
        labels:
          app: holder
      spec:
        containers:
        - image: registry.example/holder:1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: 1500m
              memory: 128Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 6
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2026-12-25T17:40:23Z"
      lastUpdateTime: "2026-12-25T17:40:23Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-25T17:40:20Z"
      lastUpdateTime: "2026-12-25T17:40:23Z"
      message: ReplicaSet "holder-6dcfd9567c" has successfully progressed.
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
    creationTimestamp: "2026-12-25T17:40:20Z"
    generation: 1
    name: late
    namespace: shop
    resourceVersion: "264"
    uid: 4121d4b9-20a0-4ff0-8fcc-1bf48f534502
  spec:
    progressDeadlineSeconds: 600
    replicas: 0
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: late
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        creationTimestamp: null
        labels:
          app: late
      spec:
        containers:
        - image: registry.example/late:1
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
    conditions:
    - lastTransitionTime: "2026-12-25T17:40:21Z"
      lastUpdateTime: "2026-12-25T17:40:21Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-25T17:40:20Z"
      lastUpdateTime: "2026-12-25T17:40:21Z"
      message: ReplicaSet "late-77d5d7c754" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    observedGeneration: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "0"
      deployment.kubernetes.io/max-replicas: "0"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T17:40:20Z"
    generation: 1
    labels:
      app: early
      pod-template-hash: 6448448dbd
    name: early-6448448dbd
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: early
      uid: a2d47394-19e5-49cd-95b1-82e6dcdf0783
    resourceVersion: "260"
    uid: b9f33b46-19ba-458d-bc4f-eb0a8f321837
  spec:
    replicas: 0
    selector:
      matchLabels:
        app: early
        pod-template-hash: 6448448dbd
    template:
      metadata:
        creationTimestamp: null
        labels:
          app: early
          pod-template-hash: 6448448dbd
      spec:
        containers:
        - image: registry.example/early:1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: 1500m
              memory: 128Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 3
  status:
    observedGeneration: 1
    replicas: 0
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "1"
      deployment.kubernetes.io/max-replicas: "2"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T17:40:20Z"
    generation: 1
    labels:
      app: holder
      pod-template-hash: 6dcfd9567c
    name: holder-6dcfd9567c
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: holder
      uid: 9ed98234-580d-457a-98e4-60bd8982d140
    resourceVersion: "271"
    uid: 9947d6fc-9a9f-4b1b-b262-456ac4492705
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: holder
        pod-template-hash: 6dcfd9567c
    template:
      metadata:
        creationTimestamp: null
        labels:
          app: holder
          pod-template-hash: 6dcfd9567c
      spec:
        containers:
        - image: registry.example/holder:1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: 1500m
              memory: 128Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 6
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
      deployment.kubernetes.io/desired-replicas: "0"
      deployment.kubernetes.io/max-replicas: "0"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T17:40:20Z"
    generation: 1
    labels:
      app: late
      pod-template-hash: 77d5d7c754
    name: late-77d5d7c754
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: late
      uid: 4121d4b9-20a0-4ff0-8fcc-1bf48f534502
    resourceVersion: "258"
    uid: 054eacc2-d209-4dae-9a68-1096a8886288
  spec:
    replicas: 0
    selector:
      matchLabels:
        app: late
        pod-template-hash: 77d5d7c754
    template:
      metadata:
        creationTimestamp: null
        labels:
          app: late
          pod-template-hash: 77d5d7c754
      spec:
        containers:
        - image: registry.example/late:1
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
    observedGeneration: 1
    replicas: 0
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: "2026-12-25T17:40:15Z"
    labels:
      component: apiserver
      provider: kubernetes
    name: kubernetes
    namespace: default
    resourceVersion: "192"
    uid: f4f6c49b-3961-4e4b-9796-09b1dd21ddd7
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
      targetPort: 52237
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T17:40:20Z"
    generation: 1
    name: high
    resourceVersion: "247"
    uid: fbe2e568-901c-443b-aaaa-6c3f2492329a
  preemptionPolicy: Never
  value: 1000
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must run in the cluster, but can
    be moved to another node if necessary.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T17:40:14Z"
    generation: 1
    name: system-cluster-critical
    resourceVersion: "67"
    uid: 464656ce-6f46-44a8-afd9-8668d91ffc82
  preemptionPolicy: PreemptLowerPriority
  value: 2000000000
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must not be moved from their current
    node.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T17:40:14Z"
    generation: 1
    name: system-node-critical
    resourceVersion: "66"
    uid: 2d86ceab-03bb-4748-9053-c4710172aef9
  preemptionPolicy: PreemptLowerPriority
  value: 2000001000
kind: List
metadata:
  resourceVersion: ""
