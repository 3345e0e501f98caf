apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      node.alpha.kubernetes.io/ttl: "0"
    creationTimestamp: "2026-12-25T17:38:14Z"
    labels:
      kubernetes.io/hostname: a-1
      pool: a
      topology.kubernetes.io/zone: zone-a
    name: a-1
    resourceVersion: "250"
    uid: 7331a4ef-9d5b-4a92-a77c-7a598429b41a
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
    - lastHeartbeatTime: "2026-12-25T17:38:14Z"
      lastTransitionTime: "2026-12-25T17:38:14Z"
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T17:38:14Z"
      lastTransitionTime: "2026-12-25T17:38:14Z"
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T17:38:14Z"
      lastTransitionTime: "2026-12-25T17:38:14Z"
      reason: KubeletHasSufficientPID
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T17:38:14Z"
      lastTransitionTime: "2026-12-25T17:38:14Z"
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
    creationTimestamp: "2026-12-25T17:38:15Z"
    labels:
      kubernetes.io/hostname: b-1
      pool: b
      topology.kubernetes.io/zone: zone-b
    name: b-1
    resourceVersion: "251"
    uid: 3cbb7833-f351-4890-ba21-dd8e26f44912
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
    - lastHeartbeatTime: "2026-12-25T17:38:15Z"
      lastTransitionTime: "2026-12-25T17:38:15Z"
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T17:38:15Z"
      lastTransitionTime: "2026-12-25T17:38:15Z"
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T17:38:15Z"
      lastTransitionTime: "2026-12-25T17:38:15Z"
      reason: KubeletHasSufficientPID
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T17:38:15Z"
      lastTransitionTime: "2026-12-25T17:38:15Z"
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
    creationTimestamp: "2026-12-25T17:38:06Z"
    labels:
      kubernetes.io/metadata.name: default
    name: default
    resourceVersion: "36"
    uid: 82c979e9-e280-4f23-989b-612cab1ce32f
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T17:38:06Z"
    labels:
      kubernetes.io/metadata.name: kube-node-lease
    name: kube-node-lease
    resourceVersion: "33"
    uid: fb149f14-75a7-4930-8d6c-e97fc685c717
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T17:38:06Z"
    labels:
      kubernetes.io/metadata.name: kube-public
    name: kube-public
    resourceVersion: "26"
    uid: 8e765201-22d0-4c41-9576-3d276a004bd1
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T17:38:06Z"
    labels:
      kubernetes.io/metadata.name: kube-system
    name: kube-system
    resourceVersion: "12"
    uid: a7fedc0c-5131-4afe-ab8b-a0c79eb68c44
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T17:38:15Z"
    labels:
      kubernetes.io/metadata.name: shop
    name: shop
    resourceVersion: "243"
    uid: 99b0e8fe-c96b-447f-81d1-ce4e33660fba
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T17:38:15Z"
    generateName: slow-68784454b6-
    labels:
      app: slow
      pod-template-hash: 68784454b6
    name: slow-68784454b6-s2xrk
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: slow-68784454b6
      uid: 7385af1c-09e5-496c-89d2-3ed7a7639aef
    resourceVersion: "295"
    uid: a903c4e0-16e5-4f66-94fd-c07374bcbdf5
  spec:
    containers:
    - image: registry.example/slow:1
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
        name: kube-api-access-m2qmj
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
    - name: kube-api-access-m2qmj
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
      lastTransitionTime: "2026-12-25T17:38:17Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:38:17Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:38:17Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:38:15Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example/slow:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T17:38:17Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T17:38:17Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T17:38:15Z"
    generateName: tenant-7d4bdf6cc5-
    labels:
      app: tenant
      pod-template-hash: 7d4bdf6cc5
    name: tenant-7d4bdf6cc5-n9ml6
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: tenant-7d4bdf6cc5
      uid: 6c419393-a77b-4123-a966-b74bd17aec75
    resourceVersion: "297"
    uid: 1b49ef09-851a-4b83-9ffe-385ba2b88b72
  spec:
    containers:
    - image: registry.example/tenant:1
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
        name: kube-api-access-h9dh5
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: b-1
    nodeSelector:
      pool: b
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
    - name: kube-api-access-h9dh5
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
      lastTransitionTime: "2026-12-25T17:38:17Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:38:17Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:38:17Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:38:15Z"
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
          startedAt: "2026-12-25T17:38:17Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T17:38:17Z"
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T17:38:15Z"
    generation: 1
    name: polite
    namespace: shop
    resourceVersion: "293"
    uid: 446085ed-3620-48cb-9c5c-a62d032e9684
  spec:
    progressDeadlineSeconds: 600
    replicas: 0
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: polite
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        creationTimestamp: null
        labels:
          app: polite
      spec:
        containers:
        - image: registry.example/polite:1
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
        priorityClassName: polite
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 3
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T17:38:15Z"
      lastUpdateTime: "2026-12-25T17:38:15Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-25T17:38:15Z"
      lastUpdateTime: "2026-12-25T17:38:15Z"
      message: ReplicaSet "polite-867b5f4ccd" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    observedGeneration: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T17:38:15Z"
    generation: 1
    name: slow
    namespace: shop
    resourceVersion: "298"
    uid: e2c491bf-d80b-43ce-b1f5-d1b292ea3aa5
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: slow
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        creationTimestamp: null
        labels:
          app: slow
      spec:
        containers:
        - image: registry.example/slow:1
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
        terminationGracePeriodSeconds: 10
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2026-12-25T17:38:17Z"
      lastUpdateTime: "2026-12-25T17:38:17Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-25T17:38:15Z"
      lastUpdateTime: "2026-12-25T17:38:17Z"
      message: ReplicaSet "slow-68784454b6" has successfully progressed.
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
    creationTimestamp: "2026-12-25T17:38:15Z"
    generation: 1
    name: small
    namespace: shop
    resourceVersion: "287"
    uid: 0785d41f-189c-454f-84e4-2a771e230528
  spec:
    progressDeadlineSeconds: 600
    replicas: 0
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: small
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        creationTimestamp: null
        labels:
          app: small
      spec:
        containers:
        - image: registry.example/small:1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: 400m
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
    conditions:
    - lastTransitionTime: "2026-12-25T17:38:15Z"
      lastUpdateTime: "2026-12-25T17:38:15Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-25T17:38:15Z"
      lastUpdateTime: "2026-12-25T17:38:15Z"
      message: ReplicaSet "small-55fb457dfd" has successfully progressed.
      reason: NewReplicaSetAvailable
      status: "True"
      type: Progressing
    observedGeneration: 1
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T17:38:15Z"
    generation: 1
    name: tenant
    namespace: shop
    resourceVersion: "300"
    uid: dca4f39a-5b41-47a0-891c-06b0557821c0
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
        containers:
        - image: registry.example/tenant:1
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
        priorityClassName: low
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 3
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2026-12-25T17:38:17Z"
      lastUpdateTime: "2026-12-25T17:38:17Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-25T17:38:15Z"
      lastUpdateTime: "2026-12-25T17:38:17Z"
      message: ReplicaSet "tenant-7d4bdf6cc5" has successfully progressed.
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
    creationTimestamp: "2026-12-25T17:38:15Z"
    generation: 1
    name: urgent
    namespace: shop
    resourceVersion: "281"
    uid: d28e40f5-cd46-4ccc-b3a4-0c70fe9339ea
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
        creationTimestamp: null
        labels:
          app: urgent
      spec:
        containers:
        - image: registry.example/urgent:1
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
        priorityClassName: high
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 3
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T17:38:15Z"
      lastUpdateTime: "2026-12-25T17:38:15Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-25T17:38:15Z"
      lastUpdateTime: "2026-12-25T17:38:15Z"
      message: ReplicaSet "urgent-74b7c8fbb4" has successfully progressed.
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
    creationTimestamp: "2026-12-25T17:38:15Z"
    generation: 1
    labels:
      app: polite
      pod-template-hash: 867b5f4ccd
    name: polite-867b5f4ccd
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: polite
      uid: 446085ed-3620-48cb-9c5c-a62d032e9684
    resourceVersion: "289"
    uid: 96e91b7e-ce25-4991-8b28-1b53ed2ba355
  spec:
    replicas: 0
    selector:
      matchLabels:
        app: polite
        pod-template-hash: 867b5f4ccd
    template:
      metadata:
        creationTimestamp: null
        labels:
          app: polite
          pod-template-hash: 867b5f4ccd
      spec:
        containers:
        - image: registry.example/polite:1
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
        priorityClassName: polite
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
    creationTimestamp: "2026-12-25T17:38:15Z"
    generation: 1
    labels:
      app: slow
      pod-template-hash: 68784454b6
    name: slow-68784454b6
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: slow
      uid: e2c491bf-d80b-43ce-b1f5-d1b292ea3aa5
    resourceVersion: "296"
    uid: 7385af1c-09e5-496c-89d2-3ed7a7639aef
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: slow
        pod-template-hash: 68784454b6
    template:
      metadata:
        creationTimestamp: null
        labels:
          app: slow
          pod-template-hash: 68784454b6
      spec:
        containers:
        - image: registry.example/slow:1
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
        terminationGracePeriodSeconds: 10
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
    creationTimestamp: "2026-12-25T17:38:15Z"
    generation: 1
    labels:
      app: small
      pod-template-hash: 55fb457dfd
    name: small-55fb457dfd
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: small
      uid: 0785d41f-189c-454f-84e4-2a771e230528
    resourceVersion: "269"
    uid: 5a4fea76-8c35-45ed-bb15-0140221ce424
  spec:
    replicas: 0
    selector:
      matchLabels:
        app: small
        pod-template-hash: 55fb457dfd
    template:
      metadata:
        creationTimestamp: null
        labels:
          app: small
          pod-template-hash: 55fb457dfd
      spec:
        containers:
        - image: registry.example/small:1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: 400m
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
    observedGeneration: 1
    replicas: 0
- apiVersion: apps/v1
  kind: ReplicaSet
  metadata:
    annotations:
      deployment.kubernetes.io/desired-replicas: "1"
      deployment.kubernetes.io/max-replicas: "2"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T17:38:15Z"
    generation: 1
    labels:
      app: tenant
      pod-template-hash: 7d4bdf6cc5
    name: tenant-7d4bdf6cc5
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: tenant
      uid: dca4f39a-5b41-47a0-891c-06b0557821c0
    resourceVersion: "299"
    uid: 6c419393-a77b-4123-a966-b74bd17aec75
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: tenant
        pod-template-hash: 7d4bdf6cc5
    template:
      metadata:
        creationTimestamp: null
        labels:
          app: tenant
          pod-template-hash: 7d4bdf6cc5
      spec:
        containers:
        - image: registry.example/tenant:1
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
      deployment.kubernetes.io/desired-replicas: "0"
      deployment.kubernetes.io/max-replicas: "0"
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T17:38:15Z"
    generation: 1
    labels:
      app: urgent
      pod-template-hash: 74b7c8fbb4
    name: urgent-74b7c8fbb4
    namespace: shop
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: urgent
      uid: d28e40f5-cd46-4ccc-b3a4-0c70fe9339ea
    resourceVersion: "267"
    uid: cfb01da9-2094-44ae-9b39-502cd6dd68ea
  spec:
    replicas: 0
    selector:
      matchLabels:
        app: urgent
        pod-template-hash: 74b7c8fbb4
    template:
      metadata:
        creationTimestamp: null
        labels:
          app: urgent
          pod-template-hash: 74b7c8fbb4
      spec:
        containers:
        - image: registry.example/urgent:1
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
    creationTimestamp: "2026-12-25T17:38:08Z"
    labels:
      component: apiserver
      provider: kubernetes
    name: kubernetes
    namespace: default
    resourceVersion: "192"
    uid: 707a16ef-d0b0-4513-a553-1216aa56ac86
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
      targetPort: 48085
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T17:38:15Z"
    generation: 1
    name: high
    resourceVersion: "253"
    uid: 7081abf3-b76c-4573-b1b9-811d87f5e700
  preemptionPolicy: PreemptLowerPriority
  value: 1000
- apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T17:38:15Z"
    generation: 1
    name: low
    resourceVersion: "252"
    uid: f7349f84-5497-4bb1-bc12-dbf9487eecc0
  preemptionPolicy: PreemptLowerPriority
  value: 10
- apiVersion: scheduling.k8s.io/v1
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T17:38:15Z"
    generation: 1
    name: polite
    resourceVersion: "254"
    uid: 0d525eb9-340a-4537-b916-cd2b848ebde4
  preemptionPolicy: Never
  value: 2000
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must run in the cluster, but can
    be moved to another node if necessary.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T17:38:07Z"
    generation: 1
    name: system-cluster-critical
    resourceVersion: "67"
    uid: e1326447-448a-4340-9fcd-cd503216e8f7
  preemptionPolicy: PreemptLowerPriority
  value: 2000000000
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must not be moved from their current
    node.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T17:38:07Z"
    generation: 1
    name: system-node-critical
    resourceVersion: "66"
    uid: da878a6c-5098-4562-a0da-567c45e16cb9
  preemptionPolicy: PreemptLowerPriority
  value: 2000001000
kind: List
metadata:
  resourceVersion: ""
