apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      node.alpha.kubernetes.io/ttl: "0"
    creationTimestamp: "2026-12-25T17:41:57Z"
    labels:
      kubernetes.io/hostname: a-1
      pool: a
      topology.kubernetes.io/zone: zone-a
    name: a-1
    resourceVersion: "244"
    uid: 2572874d-c512-4b2c-8032-fa8f87d148db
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
    - lastHeartbeatTime: "2026-12-25T17:41:57Z"
      lastTransitionTime: "2026-12-25T17:41:57Z"
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T17:41:57Z"
      lastTransitionTime: "2026-12-25T17:41:57Z"
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T17:41:57Z"
      lastTransitionTime: "2026-12-25T17:41:57Z"
      reason: KubeletHasSufficientPID
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T17:41:57Z"
      lastTransitionTime: "2026-12-25T17:41:57Z"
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
    creationTimestamp: "2026-12-25T17:41:50Z"
    labels:
      kubernetes.io/metadata.name: default
    name: default
    resourceVersion: "25"
    uid: 14ca1a44-6489-4c43-a658-9e955dfdf7a4
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T17:41:50Z"
    labels:
      kubernetes.io/metadata.name: kube-node-lease
    name: kube-node-lease
    resourceVersion: "32"
    uid: be380fe3-2c70-4937-b3cd-047bab9b358b
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T17:41:50Z"
    labels:
      kubernetes.io/metadata.name: kube-public
    name: kube-public
    resourceVersion: "24"
    uid: dfceda98-c615-43f1-882f-a0031b529edd
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T17:41:50Z"
    labels:
      kubernetes.io/metadata.name: kube-system
    name: kube-system
    resourceVersion: "22"
    uid: d1398b09-4235-4d16-8904-d1f5f4dc81f4
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T17:41:57Z"
    labels:
      kubernetes.io/metadata.name: shop
    name: shop
    resourceVersion: "238"
    uid: 8f0a216a-83b5-4abb-b239-672729200099
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T17:41:57Z"
    generateName: holder-7b6d9b7d6-
    labels:
      app: holder
      pod-template-hash: 7b6d9b7d6
    name: holder-7b6d9b7d6-lkpfx
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: holder-7b6d9b7d6
      uid: e49e662e-27ad-4cf4-bb5f-d84fde026744
    resourceVersion: "268"
    uid: be76998b-ee38-452f-bf1a-f7d138a4fb30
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
        name: kube-api-access-b7xns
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
    - name: kube-api-access-b7xns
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
      lastTransitionTime: "2026-12-25T17:41:59Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:41:59Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:41:59Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:41:57Z"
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
          startedAt: "2026-12-25T17:41:59Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T17:41:59Z"
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T17:41:57Z"
    generation: 1
    name: early
    namespace: shop
    resourceVersion: "257"
    uid: ca877e92-0e79-43dc-8bda-a427577d84c7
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
    - lastTransitionTime: "2026-12-25T17:41:57Z"
      lastUpdateTime: "2026-12-25T17:41:57Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-25T17:41:57Z"
      lastUpdateTime: "2026-12-25T17:41:57Z"
      message: ReplicaSet "early-686d7f9445" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    observedGeneration: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T17:41:57Z"
    generation: 1
    name: holder
    namespace: shop
    resourceVersion: "270"
    uid: 71d5dfa2-abcf-4081-9fca-3dfde25a0e87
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
    - lastTransitionTime: "2026-12-25T17:41:59Z"
      lastUpdateTime: "2026-12-25T17:41:59Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-25T17:41:57Z"
      lastUpdateTime: "2026-12-25T17:41:59Z"
      message: ReplicaSet "holder-7b6d9b7d6" has successfully progressed.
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
    creationTimestamp: "2026-12-25T17:41:57Z"
    generation: 1
    name: late
    namespace: shop
    resourceVersion: "261"
    uid: 5705fdbf-3055-44e7-8f3d-245bf567bf7d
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
    - lastTransitionTime: "2026-12-25T17:41:57Z"
      lastUpdateTime: "2026-12-25T17:41:57Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-25T17:41:57Z"
      lastUpdateTime: "2026-12-25T17:41:57Z"
      message: ReplicaSet "late-5d47f46895" has successfully progressed.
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
    creationTimestamp: "2026-12-25T17:41:57Z"
    generation: 1
    labels:
      app: early
      pod-template-hash: 686d7f9445
    name: early-686d7f9445
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: early
      uid: ca877e92-0e79-43dc-8bda-a427577d84c7
    resourceVersion: "259"
    uid: c5b1951c-4ee0-43b1-ae0c-959efaa5db29
  spec:
    replicas: 0
    selector:
      matchLabels:
        app: early
        pod-template-hash: 686d7f9445
    template:
      metadata:
        creationTimestamp: null
        labels:
          app: early
          pod-template-hash: 686d7f9445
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
    creationTimestamp: "2026-12-25T17:41:57Z"
    generation: 1
    labels:
      app: holder
      pod-template-hash: 7b6d9b7d6
    name: holder-7b6d9b7d6
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: holder
      uid: 71d5dfa2-abcf-4081-9fca-3dfde25a0e87
    resourceVersion: "269"
    uid: e49e662e-27ad-4cf4-bb5f-d84fde026744
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: holder
        pod-template-hash: 7b6d9b7d6
    template:
      metadata:
        creationTimestamp: null
        labels:
          app: holder
          pod-template-hash: 7b6d9b7d6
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
    creationTimestamp: "2026-12-25T17:41:57Z"
    generation: 1
    labels:
      app: late
      pod-template-hash: 5d47f46895
    name: late-5d47f46895
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: late
      uid: 5705fdbf-3055-44e7-8f3d-245bf567bf7d
    resourceVersion: "256"
    uid: b788a67b-ac45-4800-8e6d-cf217807a2cb
  spec:
    replicas: 0
    selector:
      matchLabels:
        app: late
        pod-template-hash: 5d47f46895
    template:
      metadata:
        creationTimestamp: null
        labels:
          app: late
          pod-template-hash: 5d47f46895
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
    creationTimestamp: "2026-12-25T17:41:52Z"
    labels:
      component: apiserver
      provider: kubernetes
    name: kubernetes
    namespace: default
    resourceVersion: "191"
    uid: 80afb840-2dfc-4f70-81ca-47d098c48666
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
      targetPort: 48087
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T17:41:57Z"
    generation: 1
    name: high
    resourceVersion: "245"
    uid: 094a334e-c36f-4817-962a-edf2871892e6
  preemptionPolicy: Never
  value: 1000
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must run in the cluster, but can
    be moved to another node if necessary.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T17:41:51Z"
    generation: 1
    name: system-cluster-critical
    resourceVersion: "66"
    uid: 66eaf743-32d0-42ab-97ac-b50f4101eee5
  preemptionPolicy: PreemptLowerPriority
  value: 2000000000
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must not be moved from their current
    node.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T17:41:50Z"
    generation: 1
    name: system-node-critical
    resourceVersion: "65"
    uid: ec83c119-de4d-477f-8db9-c32de497cacd
  preemptionPolicy: PreemptLowerPriority
  value: 2000001000
kind: List
metadata:
  resourceVersion: ""
