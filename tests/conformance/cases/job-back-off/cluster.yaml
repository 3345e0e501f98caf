apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      node.alpha.kubernetes.io/ttl: "0"
    creationTimestamp: "2026-12-25T07:08:40Z"
    labels:
      kubernetes.io/hostname: a-1
      pool: a
      topology.kubernetes.io/zone: zone-a
    name: a-1
    resourceVersion: "255"
    uid: 57c80b70-5a33-48ff-af81-1c7c2de32a2d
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
    - lastHeartbeatTime: "2026-12-25T07:08:40Z"
      lastTransitionTime: "2026-12-25T07:08:40Z"
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T07:08:40Z"
      lastTransitionTime: "2026-12-25T07:08:40Z"
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T07:08:40Z"
      lastTransitionTime: "2026-12-25T07:08:40Z"
      reason: KubeletHasSufficientPID
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T07:08:40Z"
      lastTransitionTime: "2026-12-25T07:08:40Z"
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
    creationTimestamp: "2026-12-25T07:08:32Z"
    labels:
      kubernetes.io/metadata.name: default
    name: default
    resourceVersion: "25"
    uid: 2101b123-091f-4533-896b-68a51cc46290
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T07:08:32Z"
    labels:
      kubernetes.io/metadata.name: kube-node-lease
    name: kube-node-lease
    resourceVersion: "35"
    uid: 7a63f264-2433-4973-bff2-b05966864cdc
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T07:08:32Z"
    labels:
      kubernetes.io/metadata.name: kube-public
    name: kube-public
    resourceVersion: "16"
    uid: db2bd8ce-5a07-4355-8025-53979516226a
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T07:08:32Z"
    labels:
      kubernetes.io/metadata.name: kube-system
    name: kube-system
    resourceVersion: "8"
    uid: a7cdf88d-998e-4c79-8536-f1283788a593
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T07:08:40Z"
    labels:
      kubernetes.io/metadata.name: shop
    name: shop
    resourceVersion: "249"
    uid: 481bedc9-c692-4c96-aea9-3aa15e5b3c13
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T07:08:40Z"
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: ignores-disruptions-
    generation: 1
    labels:
      app: ignores-disruptions
      batch.kubernetes.io/controller-uid: 6bb96a78-0688-4644-9cb6-fe5d4a8593ca
      batch.kubernetes.io/job-name: ignores-disruptions
      controller-uid: 6bb96a78-0688-4644-9cb6-fe5d4a8593ca
      job-name: ignores-disruptions
    name: ignores-disruptions-cvfbq
    namespace: shop
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: ignores-disruptions
      uid: 6bb96a78-0688-4644-9cb6-fe5d4a8593ca
    resourceVersion: "269"
    uid: 45de0dac-2fe8-4f8e-8bd6-bbcf8ca1ac61
  spec:
    containers:
    - image: registry.example/ignores-disruptions:1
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
        name: kube-api-access-659sl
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
    - name: kube-api-access-659sl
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
      lastTransitionTime: "2026-12-25T07:08:42Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:08:42Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:08:42Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:08:40Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example/ignores-disruptions:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T07:08:42Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T07:08:42Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T07:08:40Z"
    finalizers:
    - batch.kubernetes.io/job-tracking
    generateName: retries-
    generation: 1
    labels:
      app: retries
      batch.kubernetes.io/controller-uid: 4eb7f06f-f7c8-426b-a0d9-f6dcf2027b14
      batch.kubernetes.io/job-name: retries
      controller-uid: 4eb7f06f-f7c8-426b-a0d9-f6dcf2027b14
      job-name: retries
    name: retries-hszmr
    namespace: shop
    ownerReferences:
    - apiVersion: batch/v1
      blockOwnerDeletion: true
      controller: true
      kind: Job
      name: retries
      uid: 4eb7f06f-f7c8-426b-a0d9-f6dcf2027b14
    resourceVersion: "268"
    uid: cdf82ef3-9d50-4753-a064-a768285e4e82
  spec:
    containers:
    - image: registry.example/retries:1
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
        name: kube-api-access-nfmtj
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
    - name: kube-api-access-nfmtj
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
      lastTransitionTime: "2026-12-25T07:08:42Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:08:42Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:08:42Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:08:40Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example/retries:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T07:08:42Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T07:08:42Z"
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: "2026-12-25T07:08:40Z"
    generation: 1
    labels:
      app: ignores-disruptions
      batch.kubernetes.io/controller-uid: 6bb96a78-0688-4644-9cb6-fe5d4a8593ca
      batch.kubernetes.io/job-name: ignores-disruptions
      controller-uid: 6bb96a78-0688-4644-9cb6-fe5d4a8593ca
      job-name: ignores-disruptions
    name: ignores-disruptions
    namespace: shop
    resourceVersion: "272"
    uid: 6bb96a78-0688-4644-9cb6-fe5d4a8593ca
  spec:
    backoffLimit: 0
    completionMode: NonIndexed
    completions: 1
    manualSelector: false
    parallelism: 1
    podFailurePolicy:
      rules:
      - action: Ignore
        onPodConditions:
        - status: "True"
          type: DisruptionTarget
    podReplacementPolicy: Failed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 6bb96a78-0688-4644-9cb6-fe5d4a8593ca
    suspend: false
    template:
      metadata:
        labels:
          app: ignores-disruptions
          batch.kubernetes.io/controller-uid: 6bb96a78-0688-4644-9cb6-fe5d4a8593ca
          batch.kubernetes.io/job-name: ignores-disruptions
          controller-uid: 6bb96a78-0688-4644-9cb6-fe5d4a8593ca
          job-name: ignores-disruptions
      spec:
        containers:
        - image: registry.example/ignores-disruptions:1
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
    active: 1
    ready: 1
    startTime: "2026-12-25T07:08:40Z"
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: batch/v1
  kind: Job
  metadata:
    creationTimestamp: "2026-12-25T07:08:40Z"
    generation: 1
    labels:
      app: retries
      batch.kubernetes.io/controller-uid: 4eb7f06f-f7c8-426b-a0d9-f6dcf2027b14
      batch.kubernetes.io/job-name: retries
      controller-uid: 4eb7f06f-f7c8-426b-a0d9-f6dcf2027b14
      job-name: retries
    name: retries
    namespace: shop
    resourceVersion: "271"
    uid: 4eb7f06f-f7c8-426b-a0d9-f6dcf2027b14
  spec:
    backoffLimit: 5
    completionMode: NonIndexed
    completions: 1
    manualSelector: false
    parallelism: 1
    podReplacementPolicy: TerminatingOrFailed
    selector:
      matchLabels:
        batch.kubernetes.io/controller-uid: 4eb7f06f-f7c8-426b-a0d9-f6dcf2027b14
    suspend: false
    template:
      metadata:
        labels:
          app: retries
          batch.kubernetes.io/controller-uid: 4eb7f06f-f7c8-426b-a0d9-f6dcf2027b14
          batch.kubernetes.io/job-name: retries
          controller-uid: 4eb7f06f-f7c8-426b-a0d9-f6dcf2027b14
          job-name: retries
      spec:
        containers:
        - image: registry.example/retries:1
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
    active: 1
    ready: 1
    startTime: "2026-12-25T07:08:40Z"
    terminating: 0
    uncountedTerminatedPods: {}
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: "2026-12-25T07:08:33Z"
    labels:
      component: apiserver
      provider: kubernetes
    name: kubernetes
    namespace: default
    resourceVersion: "197"
    uid: 19868f6b-ee79-4554-b97f-af4420424505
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
      targetPort: 59727
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must run in the cluster, but can
    be moved to another node if necessary.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T07:08:33Z"
    generation: 1
    name: system-cluster-critical
    resourceVersion: "64"
    uid: 04018376-0e2b-48d4-8f90-a19432739ddd
  preemptionPolicy: PreemptLowerPriority
  value: 2000000000
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must not be moved from their current
    node.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T07:08:33Z"
    generation: 1
    name: system-node-critical
    resourceVersion: "63"
    uid: 68b853e1-7bba-42fe-9359-270c750d4111
  preemptionPolicy: PreemptLowerPriority
  value: 2000001000
kind: List
metadata:
  resourceVersion: ""
