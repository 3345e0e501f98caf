apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      node.alpha.kubernetes.io/ttl: "0"
    creationTimestamp: "2026-12-25T07:06:39Z"
    labels:
      kubernetes.io/hostname: a-1
      pool: a
      topology.kubernetes.io/zone: zone-a
    name: a-1
    resourceVersion: "260"
    uid: 9882540a-1e36-432c-a6d6-1b3bfd34dde4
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
    - lastHeartbeatTime: "2026-12-25T07:06:39Z"
      lastTransitionTime: "2026-12-25T07:06:39Z"
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T07:06:39Z"
      lastTransitionTime: "2026-12-25T07:06:39Z"
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T07:06:39Z"
      lastTransitionTime: "2026-12-25T07:06:39Z"
      reason: KubeletHasSufficientPID
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T07:06:39Z"
      lastTransitionTime: "2026-12-25T07:06:39Z"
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
    creationTimestamp: "2026-12-25T07:06:39Z"
    labels:
      kubernetes.io/hostname: b-1
      pool: b
      topology.kubernetes.io/zone: zone-b
    name: b-1
    resourceVersion: "257"
    uid: c784e495-55b6-4b70-b331-416a4fbe1560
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
    - lastHeartbeatTime: "2026-12-25T07:06:39Z"
      lastTransitionTime: "2026-12-25T07:06:39Z"
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T07:06:39Z"
      lastTransitionTime: "2026-12-25T07:06:39Z"
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T07:06:39Z"
      lastTransitionTime: "2026-12-25T07:06:39Z"
      reason: KubeletHasSufficientPID
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T07:06:39Z"
      lastTransitionTime: "2026-12-25T07:06:39Z"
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
    creationTimestamp: "2026-12-25T07:06:31Z"
    labels:
      kubernetes.io/metadata.name: default
    name: default
    resourceVersion: "24"
    uid: 3248938b-5705-40eb-903f-d2c25c33deaf
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T07:06:31Z"
    labels:
      kubernetes.io/metadata.name: kube-node-lease
    name: kube-node-lease
    resourceVersion: "32"
    uid: 03b45d94-f59e-47b1-8281-eb36b5f66433
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T07:06:31Z"
    labels:
      kubernetes.io/metadata.name: kube-public
    name: kube-public
    resourceVersion: "14"
    uid: 4fdab169-2ed5-469a-978f-96b494004c7e
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T07:06:31Z"
    labels:
      kubernetes.io/metadata.name: kube-system
    name: kube-system
    resourceVersion: "3"
    uid: 653b9b25-560d-4acb-92fb-920d206b9f94
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T07:06:39Z"
    labels:
      kubernetes.io/metadata.name: shop
    name: shop
    resourceVersion: "250"
    uid: 882962e5-8047-4ad4-99b5-8cff606856f0
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T07:06:40Z"
    generateName: large-67df7c467f-
    generation: 1
    labels:
      app: large
      pod-template-hash: 67df7c467f
    name: large-67df7c467f-ll9tz
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: large-67df7c467f
      uid: 1a327edd-c4c7-4b71-8a15-985fce897451
    resourceVersion: "339"
    uid: 5ff56bf0-89d7-4228-bbbd-9d1f4e0d5a29
  spec:
    containers:
    - image: registry.example/large:1
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: 3500m
          memory: 128Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-xz6wm
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: b-1
    nodeSelector:
      pool: b
    preemptionPolicy: PreemptLowerPriority
    priority: 25
    priorityClassName: rank-25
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
    - name: kube-api-access-xz6wm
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
      lastTransitionTime: "2026-12-25T07:06:42Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:06:42Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:06:42Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:06:40Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example/large:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T07:06:42Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T07:06:42Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T07:06:40Z"
    generateName: ten-bf4b7ddd7-
    generation: 1
    labels:
      app: ten
      pod-template-hash: bf4b7ddd7
    name: ten-bf4b7ddd7-2h8f6
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: ten-bf4b7ddd7
      uid: f369a610-fd90-40da-ac50-8b4ef0126ae6
    resourceVersion: "333"
    uid: aceb7db0-78ce-4e99-98e5-930601a75ef8
  spec:
    containers:
    - image: registry.example/ten:1
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: "1"
          memory: 128Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-jbcxk
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: a-1
    nodeSelector:
      pool: a
    preemptionPolicy: PreemptLowerPriority
    priority: 10
    priorityClassName: rank-10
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
    - name: kube-api-access-jbcxk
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
      lastTransitionTime: "2026-12-25T07:06:42Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:06:42Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:06:42Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:06:40Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example/ten:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T07:06:42Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T07:06:42Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T07:06:40Z"
    generateName: thirty-794c9b654b-
    generation: 1
    labels:
      app: thirty
      pod-template-hash: 794c9b654b
    name: thirty-794c9b654b-ndqhz
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: thirty-794c9b654b
      uid: 5faa4446-7a8d-48ae-8a77-b73741adf56e
    resourceVersion: "340"
    uid: 4b14ade6-c7dc-4bbf-b001-baea8d0ecc8d
  spec:
    containers:
    - image: registry.example/thirty:1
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
        name: kube-api-access-d4qgh
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: a-1
    nodeSelector:
      pool: a
    preemptionPolicy: PreemptLowerPriority
    priority: 30
    priorityClassName: rank-30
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
    - name: kube-api-access-d4qgh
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
      lastTransitionTime: "2026-12-25T07:06:42Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:06:42Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:06:42Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:06:40Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example/thirty:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T07:06:42Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T07:06:42Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T07:06:40Z"
    generateName: tiny-6c54558b6-
    generation: 1
    labels:
      app: tiny
      pod-template-hash: 6c54558b6
    name: tiny-6c54558b6-d7kfm
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: tiny-6c54558b6
      uid: 48dcbf6d-2726-4659-8b65-977f345a5f2f
    resourceVersion: "344"
    uid: 9bdc8177-42fe-473e-83a2-63b10704a84a
  spec:
    containers:
    - image: registry.example/tiny:1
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
        name: kube-api-access-m5m2s
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: a-1
    nodeSelector:
      pool: a
    preemptionPolicy: PreemptLowerPriority
    priority: 5
    priorityClassName: rank-5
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
    - name: kube-api-access-m5m2s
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
      lastTransitionTime: "2026-12-25T07:06:42Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:06:42Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:06:42Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:06:40Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example/tiny:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T07:06:42Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T07:06:42Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T07:06:40Z"
    generateName: twenty-66f4c675d6-
    generation: 1
    labels:
      app: twenty
      pod-template-hash: 66f4c675d6
    name: twenty-66f4c675d6-nd9x5
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: twenty-66f4c675d6
      uid: 8ed246fa-7178-42de-baee-08d606b6bd46
    resourceVersion: "334"
    uid: d54b50cc-9b56-4e2a-aaa3-c16245ef5b2c
  spec:
    containers:
    - image: registry.example/twenty:1
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: "1"
          memory: 128Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-pwqp5
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: a-1
    nodeSelector:
      pool: a
    preemptionPolicy: PreemptLowerPriority
    priority: 20
    priorityClassName: rank-20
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
    - name: kube-api-access-pwqp5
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
      lastTransitionTime: "2026-12-25T07:06:42Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:06:42Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:06:42Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T07:06:40Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example/twenty:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T07:06:42Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T07:06:42Z"
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T07:06:40Z"
    generation: 1
    name: large
    namespace: shop
    resourceVersion: "343"
    uid: 4a6a0ed0-2239-43b7-8423-97323085f699
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: large
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: large
      spec:
        containers:
        - image: registry.example/large:1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: 3500m
              memory: 128Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          pool: b
        priorityClassName: rank-25
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 3
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2026-12-25T07:06:42Z"
      lastUpdateTime: "2026-12-25T07:06:42Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-25T07:06:40Z"
      lastUpdateTime: "2026-12-25T07:06:42Z"
      message: ReplicaSet "large-67df7c467f" has successfully progressed.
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
    creationTimestamp: "2026-12-25T07:06:40Z"
    generation: 1
    name: ten
    namespace: shop
    resourceVersion: "338"
    uid: eca813bf-e914-4603-80df-8bb41a94a52f
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: ten
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: ten
      spec:
        containers:
        - image: registry.example/ten:1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: "1"
              memory: 128Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          pool: a
        priorityClassName: rank-10
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 3
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2026-12-25T07:06:42Z"
      lastUpdateTime: "2026-12-25T07:06:42Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-25T07:06:40Z"
      lastUpdateTime: "2026-12-25T07:06:42Z"
      message: ReplicaSet "ten-bf4b7ddd7" has successfully progressed.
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
    creationTimestamp: "2026-12-25T07:06:40Z"
    generation: 1
    name: thirty
    namespace: shop
    resourceVersion: "345"
    uid: 185d13f2-a1e6-455b-b067-22f10ea9cc90
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: thirty
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: thirty
      spec:
        containers:
        - image: registry.example/thirty:1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: 1800m
              memory: 128Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          pool: a
        priorityClassName: rank-30
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 3
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2026-12-25T07:06:42Z"
      lastUpdateTime: "2026-12-25T07:06:42Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-25T07:06:40Z"
      lastUpdateTime: "2026-12-25T07:06:42Z"
      message: ReplicaSet "thirty-794c9b654b" has successfully progressed.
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
    creationTimestamp: "2026-12-25T07:06:40Z"
    generation: 1
    name: tiny
    namespace: shop
    resourceVersion: "347"
    uid: 8cc4b656-5e34-4544-8e2f-2e18c3962dbd
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: tiny
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: tiny
      spec:
        containers:
        - image: registry.example/tiny:1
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
          pool: a
        priorityClassName: rank-5
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 3
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2026-12-25T07:06:42Z"
      lastUpdateTime: "2026-12-25T07:06:42Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-25T07:06:40Z"
      lastUpdateTime: "2026-12-25T07:06:42Z"
      message: ReplicaSet "tiny-6c54558b6" has successfully progressed.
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
    creationTimestamp: "2026-12-25T07:06:40Z"
    generation: 1
    name: twenty
    namespace: shop
    resourceVersion: "337"
    uid: a496ef22-5ac2-4f42-9903-847a095a7ff0
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: twenty
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: twenty
      spec:
        containers:
        - image: registry.example/twenty:1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: "1"
              memory: 128Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          pool: a
        priorityClassName: rank-20
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 3
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2026-12-25T07:06:42Z"
      lastUpdateTime: "2026-12-25T07:06:42Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-25T07:06:40Z"
      lastUpdateTime: "2026-12-25T07:06:42Z"
      message: ReplicaSet "twenty-66f4c675d6" has successfully progressed.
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
    creationTimestamp: "2026-12-25T07:06:40Z"
    generation: 1
    name: urgent
    namespace: shop
    resourceVersion: "324"
    uid: 5da32a65-673d-42d0-a42a-0df48d9305c5
  spec:
    progressDeadlineSeconds: 600
    replicas: 0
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
              cpu: "2"
              memory: 128Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        priorityClassName: rank-1000
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 3
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T07:06:40Z"
      lastUpdateTime: "2026-12-25T07:06:40Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-25T07:06:40Z"
      lastUpdateTime: "2026-12-25T07:06:40Z"
      message: ReplicaSet "urgent-c97dc9f5" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    observedGeneration: 1
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "1"
      deployment.kubernetes.io/max-replicas: "2"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T07:06:40Z"
    generation: 1
    labels:
      app: large
      pod-template-hash: 67df7c467f
    name: large-67df7c467f
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: large
      uid: 4a6a0ed0-2239-43b7-8423-97323085f699
    resourceVersion: "341"
    uid: 1a327edd-c4c7-4b71-8a15-985fce897451
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: large
        pod-template-hash: 67df7c467f
    template:
      metadata:
        labels:
          app: large
          pod-template-hash: 67df7c467f
      spec:
        containers:
        - image: registry.example/large:1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: 3500m
              memory: 128Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          pool: b
        priorityClassName: rank-25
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
    creationTimestamp: "2026-12-25T07:06:40Z"
    generation: 1
    labels:
      app: ten
      pod-template-hash: bf4b7ddd7
    name: ten-bf4b7ddd7
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: ten
      uid: eca813bf-e914-4603-80df-8bb41a94a52f
    resourceVersion: "336"
    uid: f369a610-fd90-40da-ac50-8b4ef0126ae6
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: ten
        pod-template-hash: bf4b7ddd7
    template:
      metadata:
        labels:
          app: ten
          pod-template-hash: bf4b7ddd7
      spec:
        containers:
        - image: registry.example/ten:1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: "1"
              memory: 128Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          pool: a
        priorityClassName: rank-10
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
    creationTimestamp: "2026-12-25T07:06:40Z"
    generation: 1
    labels:
      app: thirty
      pod-template-hash: 794c9b654b
    name: thirty-794c9b654b
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: thirty
      uid: 185d13f2-a1e6-455b-b067-22f10ea9cc90
    resourceVersion: "342"
    uid: 5faa4446-7a8d-48ae-8a77-b73741adf56e
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: thirty
        pod-template-hash: 794c9b654b
    template:
      metadata:
        labels:
          app: thirty
          pod-template-hash: 794c9b654b
      spec:
        containers:
        - image: registry.example/thirty:1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: 1800m
              memory: 128Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          pool: a
        priorityClassName: rank-30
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
    creationTimestamp: "2026-12-25T07:06:40Z"
    generation: 1
    labels:
      app: tiny
      pod-template-hash: 6c54558b6
    name: tiny-6c54558b6
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: tiny
      uid: 8cc4b656-5e34-4544-8e2f-2e18c3962dbd
    resourceVersion: "346"
    uid: 48dcbf6d-2726-4659-8b65-977f345a5f2f
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: tiny
        pod-template-hash: 6c54558b6
    template:
      metadata:
        labels:
          app: tiny
          pod-template-hash: 6c54558b6
      spec:
        containers:
        - image: registry.example/tiny:1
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
          pool: a
        priorityClassName: rank-5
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
    creationTimestamp: "2026-12-25T07:06:40Z"
    generation: 1
    labels:
      app: twenty
      pod-template-hash: 66f4c675d6
    name: twenty-66f4c675d6
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: twenty
      uid: a496ef22-5ac2-4f42-9903-847a095a7ff0
    resourceVersion: "335"
    uid: 8ed246fa-7178-42de-baee-08d606b6bd46
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: twenty
        pod-template-hash: 66f4c675d6
    template:
      metadata:
        labels:
          app: twenty
          pod-template-hash: 66f4c675d6
      spec:
        containers:
        - image: registry.example/twenty:1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: "1"
              memory: 128Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          pool: a
        priorityClassName: rank-20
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
      deployment.kubernetes.io/desired-replicas: "0"
      deployment.kubernetes.io/max-replicas: "0"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T07:06:40Z"
    generation: 1
    labels:
      app: urgent
      pod-template-hash: c97dc9f5
    name: urgent-c97dc9f5
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: urgent
      uid: 5da32a65-673d-42d0-a42a-0df48d9305c5
    resourceVersion: "314"
    uid: a0b05ae8-9934-4bd5-8377-78c6e7b0f450
  spec:
    replicas: 0
    selector:
      matchLabels:
        app: urgent
        pod-template-hash: c97dc9f5
    template:
      metadata:
        labels:
          app: urgent
          pod-template-hash: c97dc9f5
      spec:
        containers:
        - image: registry.example/urgent:1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: "2"
              memory: 128Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        priorityClassName: rank-1000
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
    creationTimestamp: "2026-12-25T07:06:33Z"
    labels:
      component: apiserver
      provider: kubernetes
    name: kubernetes
    namespace: default
    resourceVersion: "197"
    uid: 6a47096c-b5d7-40c4-9678-ce62b0ff4b9e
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
      targetPort: 59671
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T07:06:39Z"
    generation: 1
    name: rank-10
    resourceVersion: "262"
    uid: a4d32d68-fbd3-4053-92dd-605c9673f13d
  preemptionPolicy: PreemptLowerPriority
  value: 10
- apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T07:06:40Z"
    generation: 1
    name: rank-1000
    resourceVersion: "266"
    uid: 95ca6e82-4f9d-4901-916d-29b26eddfd7f
  preemptionPolicy: PreemptLowerPriority
  value: 1000
- apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T07:06:39Z"
    generation: 1
    name: rank-20
    resourceVersion: "263"
    uid: 0d8718b8-3bbe-48b7-bbcf-e6ad687de585
  preemptionPolicy: PreemptLowerPriority
  value: 20
- apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T07:06:39Z"
    generation: 1
    name: rank-25
    resourceVersion: "264"
    uid: a84a5f3d-7f85-46d6-a046-e18541c0b9df
  preemptionPolicy: PreemptLowerPriority
  value: 25
- apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T07:06:39Z"
    generation: 1
    name: rank-30
    resourceVersion: "265"
    uid: 94cf8844-4dea-4812-b2d2-546d8957da2f
  preemptionPolicy: PreemptLowerPriority
  value: 30
- apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T07:06:39Z"
    generation: 1
    name: rank-5
    resourceVersion: "261"
    uid: e45ee368-0b01-4982-a834-93e27b81a65c
  preemptionPolicy: PreemptLowerPriority
  value: 5
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must run in the cluster, but can
    be moved to another node if necessary.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T07:06:32Z"
    generation: 1
    name: system-cluster-critical
    resourceVersion: "64"
    uid: a1e7c7bc-66cd-420d-9336-415c4704f853
  preemptionPolicy: PreemptLowerPriority
  value: 2000000000
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must not be moved from their current
    node.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T07:06:32Z"
    generation: 1
    name: system-node-critical
    resourceVersion: "63"
    uid: e8cfc6f8-40f5-4906-96fc-6f52f9ed60f4
  preemptionPolicy: PreemptLowerPriority
  value: 2000001000
kind: List
metadata:
  resourceVersion: ""
