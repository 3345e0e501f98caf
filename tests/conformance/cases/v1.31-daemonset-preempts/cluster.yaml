apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      node.alpha.kubernetes.io/ttl: "0"
    creationTimestamp: "2026-12-25T18:12:42Z"
    labels:
      kubernetes.io/hostname: a-1
      pool: a
      topology.kubernetes.io/zone: zone-a
    name: a-1
    resourceVersion: "250"
    uid: e3ab235f-ab22-4f7b-84c9-34ce0515124f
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
    - lastHeartbeatTime: "2026-12-25T18:12:42Z"
      lastTransitionTime: "2026-12-25T18:12:42Z"
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T18:12:42Z"
      lastTransitionTime: "2026-12-25T18:12:42Z"
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T18:12:42Z"
      lastTransitionTime: "2026-12-25T18:12:42Z"
      reason: KubeletHasSufficientPID
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T18:12:42Z"
      lastTransitionTime: "2026-12-25T18:12:42Z"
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
    creationTimestamp: "2026-12-25T18:12:42Z"
    labels:
      kubernetes.io/hostname: b-1
      pool: b
      topology.kubernetes.io/zone: zone-b
    name: b-1
    resourceVersion: "249"
    uid: 1d215cb5-ac5b-4119-ac9e-37b2507b5c5a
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
    - lastHeartbeatTime: "2026-12-25T18:12:42Z"
      lastTransitionTime: "2026-12-25T18:12:42Z"
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T18:12:42Z"
      lastTransitionTime: "2026-12-25T18:12:42Z"
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T18:12:42Z"
      lastTransitionTime: "2026-12-25T18:12:42Z"
      reason: KubeletHasSufficientPID
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T18:12:42Z"
      lastTransitionTime: "2026-12-25T18:12:42Z"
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
    creationTimestamp: "2026-12-25T18:12:35Z"
    labels:
      kubernetes.io/metadata.name: default
    name: default
    resourceVersion: "32"
    uid: 0587d062-9cdf-474c-a987-0df5f857910c
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T18:12:35Z"
    labels:
      kubernetes.io/metadata.name: kube-node-lease
    name: kube-node-lease
    resourceVersion: "39"
    uid: da0d1164-11af-4bf7-83c9-f24f5fad3a3f
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T18:12:35Z"
    labels:
      kubernetes.io/metadata.name: kube-public
    name: kube-public
    resourceVersion: "23"
    uid: 061858e8-aa49-4b33-90af-70daca26153a
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T18:12:35Z"
    labels:
      kubernetes.io/metadata.name: kube-system
    name: kube-system
    resourceVersion: "10"
    uid: 6bee5658-3981-45d2-a04d-0ed2d912def4
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T18:12:42Z"
    labels:
      kubernetes.io/metadata.name: shop
    name: shop
    resourceVersion: "242"
    uid: 050d9e90-3bca-44eb-a59f-ecf35c905dff
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T18:12:43Z"
    generateName: tenant-549c59c696-
    labels:
      app: tenant
      pod-template-hash: 549c59c696
    name: tenant-549c59c696-2fct5
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: tenant-549c59c696
      uid: 959fb1b2-d894-4399-a49f-f5d647a90af8
    resourceVersion: "270"
    uid: 57ad9dba-6e32-4f46-8d20-359802118aa5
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
    - image: registry.example/tenant:1
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: 1800m
          memory: 128Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-srb7c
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
    - name: kube-api-access-srb7c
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
      lastTransitionTime: "2026-12-25T18:12:45Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T18:12:45Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T18:12:45Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T18:12:43Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example/tenant:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T18:12:45Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T18:12:45Z"
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T18:12:43Z"
    generation: 1
    name: tenant
    namespace: shop
    resourceVersion: "272"
    uid: 9849093e-9262-4cf2-b6b8-544be94ce760
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: tenant
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        creationTimestamp: null
        labels:
          app: tenant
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
        - image: registry.example/tenant:1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: 1800m
              memory: 128Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 3
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2026-12-25T18:12:45Z"
      lastUpdateTime: "2026-12-25T18:12:45Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-25T18:12:43Z"
      lastUpdateTime: "2026-12-25T18:12:45Z"
      message: ReplicaSet "tenant-549c59c696" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    observedGeneration: 1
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
    creationTimestamp: "2026-12-25T18:12:43Z"
    generation: 1
    labels:
      app: tenant
      pod-template-hash: 549c59c696
    name: tenant-549c59c696
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: tenant
      uid: 9849093e-9262-4cf2-b6b8-544be94ce760
    resourceVersion: "271"
    uid: 959fb1b2-d894-4399-a49f-f5d647a90af8
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: tenant
        pod-template-hash: 549c59c696
    template:
      metadata:
        creationTimestamp: null
        labels:
          app: tenant
          pod-template-hash: 549c59c696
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
        - image: registry.example/tenant:1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: 1800m
              memory: 128Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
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
  kind: DaemonSet
  metadata:
    annotations:
      deprecated.daemonset.template.generation: "1"
    creationTimestamp: "2026-12-25T18:12:43Z"
    generation: 1
    name: bulky
    namespace: shop
    resourceVersion: "261"
    uid: fb7250dd-c6dd-4771-9db0-29549c6c3103
  spec:
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: bulky
    template:
      metadata:
        creationTimestamp: null
        labels:
          app: bulky
      spec:
        containers:
        - image: registry.example/bulky:1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: 1600m
              memory: 128Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          agents: all
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 3
    updateStrategy:
      rollingUpdate:
        maxSurge: 0
        maxUnavailable: 1
      type: RollingUpdate
  status:
    currentNumberScheduled: 0
    desiredNumberScheduled: 0
    numberMisscheduled: 0
    numberReady: 0
    observedGeneration: 1
- apiVersion: apps/v1
  kind: DaemonSet
  metadata:
    annotations:
      deprecated.daemonset.template.generation: "1"
    creationTimestamp: "2026-12-25T18:12:43Z"
    generation: 1
    name: network
    namespace: shop
    resourceVersion: "260"
    uid: f467d6ef-0456-44b6-adb3-7786168e96d8
  spec:
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: network
    template:
      metadata:
        creationTimestamp: null
        labels:
          app: network
      spec:
        containers:
        - image: registry.example/network:1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: 500m
              memory: 128Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          agents: all
        priorityClassName: critical
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 3
    updateStrategy:
      rollingUpdate:
        maxSurge: 0
        maxUnavailable: 1
      type: RollingUpdate
  status:
    currentNumberScheduled: 0
    desiredNumberScheduled: 0
    numberMisscheduled: 0
    numberReady: 0
    observedGeneration: 1
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: "2026-12-25T18:12:37Z"
    labels:
      component: apiserver
      provider: kubernetes
    name: kubernetes
    namespace: default
    resourceVersion: "192"
    uid: e73efe7a-577d-4cb7-a575-74ba40f97135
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
      targetPort: 58403
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T18:12:43Z"
    generation: 1
    name: critical
    resourceVersion: "251"
    uid: 4989d78b-19ce-4f12-9436-e10db1f6d722
  preemptionPolicy: PreemptLowerPriority
  value: 100000
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must run in the cluster, but can
    be moved to another node if necessary.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T18:12:36Z"
    generation: 1
    name: system-cluster-critical
    resourceVersion: "67"
    uid: bf46b200-4b03-45ed-9e94-d8599b05460c
  preemptionPolicy: PreemptLowerPriority
  value: 2000000000
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must not be moved from their current
    node.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T18:12:36Z"
    generation: 1
    name: system-node-critical
    resourceVersion: "66"
    uid: f2675eea-59e5-4479-b35e-b2700dd6e9f2
  preemptionPolicy: PreemptLowerPriority
  value: 2000001000
kind: List
metadata:
  resourceVersion: ""
