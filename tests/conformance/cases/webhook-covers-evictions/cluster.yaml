apiVersion: v1
items:
- apiVersion: v1
  kind: Node
  metadata:
    annotations:
      node.alpha.kubernetes.io/ttl: "0"
    creationTimestamp: "2026-12-25T17:53:14Z"
    labels:
      beta.kubernetes.io/os: linux
      karpenter.sh/nodepool: workers
      kubernetes.io/hostname: w1
      kubernetes.io/os: linux
      pool: workers
      topology.kubernetes.io/zone: zone-a
    name: w1
    resourceVersion: "276"
    uid: 37028450-dac5-4cdf-8177-76775a0cc66b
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
    - lastHeartbeatTime: "2026-12-25T17:53:14Z"
      lastTransitionTime: "2026-12-25T17:53:14Z"
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T17:53:14Z"
      lastTransitionTime: "2026-12-25T17:53:14Z"
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T17:53:14Z"
      lastTransitionTime: "2026-12-25T17:53:14Z"
      reason: KubeletHasSufficientPID
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T17:53:14Z"
      lastTransitionTime: "2026-12-25T17:53:14Z"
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
    creationTimestamp: "2026-12-25T17:53:14Z"
    labels:
      beta.kubernetes.io/os: linux
      karpenter.sh/nodepool: workers
      kubernetes.io/hostname: w2
      kubernetes.io/os: linux
      pool: workers
      topology.kubernetes.io/zone: zone-b
    name: w2
    resourceVersion: "277"
    uid: 89205418-1b57-46a9-b270-4a12646d8856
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
    - lastHeartbeatTime: "2026-12-25T17:53:14Z"
      lastTransitionTime: "2026-12-25T17:53:14Z"
      reason: KubeletHasSufficientMemory
      status: "False"
      type: MemoryPressure
    - lastHeartbeatTime: "2026-12-25T17:53:14Z"
      lastTransitionTime: "2026-12-25T17:53:14Z"
      reason: KubeletHasNoDiskPressure
      status: "False"
      type: DiskPressure
    - lastHeartbeatTime: "2026-12-25T17:53:14Z"
      lastTransitionTime: "2026-12-25T17:53:14Z"
      reason: KubeletHasSufficientPID
      status: "False"
      type: PIDPressure
    - lastHeartbeatTime: "2026-12-25T17:53:14Z"
      lastTransitionTime: "2026-12-25T17:53:14Z"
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
    creationTimestamp: "2026-12-25T17:53:06Z"
    labels:
      kubernetes.io/metadata.name: default
    name: default
    resourceVersion: "14"
    uid: 282fc977-384d-491f-95b0-ea4334ceca19
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T17:53:14Z"
    labels:
      kubernetes.io/metadata.name: deletions
    name: deletions
    resourceVersion: "250"
    uid: 7f5cec95-b565-44ad-919b-b099106d554e
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T17:53:14Z"
    labels:
      kubernetes.io/metadata.name: evictions
    name: evictions
    resourceVersion: "253"
    uid: 8da86663-6707-42d4-8317-11628ec21ea5
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T17:53:06Z"
    labels:
      kubernetes.io/metadata.name: kube-node-lease
    name: kube-node-lease
    resourceVersion: "25"
    uid: d1df4b46-77c0-4c18-a820-85de10c76e9b
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T17:53:06Z"
    labels:
      kubernetes.io/metadata.name: kube-public
    name: kube-public
    resourceVersion: "5"
    uid: 6e2c14dd-fdb6-4bd5-8bf3-669f9703022b
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T17:53:06Z"
    labels:
      kubernetes.io/metadata.name: kube-system
    name: kube-system
    resourceVersion: "3"
    uid: 6ee209c7-3170-4630-a3dd-89bd4aad566a
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T17:53:14Z"
    labels:
      kubernetes.io/metadata.name: labels
    name: labels
    resourceVersion: "259"
    uid: 04bfee24-6342-4808-8749-1c4a1005aec9
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T17:53:15Z"
    labels:
      kubernetes.io/metadata.name: lenient
    name: lenient
    resourceVersion: "261"
    uid: 9a1b6f34-07ee-4dd9-876e-b80758ba0d28
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T17:53:15Z"
    labels:
      kubernetes.io/metadata.name: orphaned
    name: orphaned
    resourceVersion: "267"
    uid: f2598218-e206-4dd0-b0c7-fe10b84dac22
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Namespace
  metadata:
    creationTimestamp: "2026-12-25T17:53:15Z"
    labels:
      kubernetes.io/metadata.name: policy
    name: policy
    resourceVersion: "269"
    uid: 89a033f4-7767-4e57-9d18-7e45f0a9d384
  spec:
    finalizers:
    - kubernetes
  status:
    phase: Active
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T17:53:15Z"
    generateName: web-5b65b7797-
    generation: 1
    labels:
      app: web
      pod-template-hash: 5b65b7797
    name: web-5b65b7797-n7s5c
    namespace: deletions
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-5b65b7797
      uid: dd971272-ffd6-4029-91ce-7b6de4186561
    resourceVersion: "360"
    uid: 769b95c6-acff-4788-b415-bb507b84fee7
  spec:
    containers:
    - image: registry.example/app:1
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: 10m
          memory: 16Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-5gxhz
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: w2
    nodeSelector:
      kubernetes.io/hostname: w2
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
    - name: kube-api-access-5gxhz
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
      lastTransitionTime: "2026-12-25T17:53:17Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:53:17Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:53:17Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:53:15Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example/app:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T17:53:17Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T17:53:17Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T17:53:15Z"
    generateName: web-864b6c86f4-
    generation: 1
    labels:
      app: web
      pod-template-hash: 864b6c86f4
    name: web-864b6c86f4-zcllb
    namespace: evictions
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-864b6c86f4
      uid: 894f64c6-d92a-450a-a35c-a4f45c3bc78c
    resourceVersion: "359"
    uid: 7bf536ed-2931-43e8-9180-5e1b34a852e5
  spec:
    containers:
    - image: registry.example/app:1
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: 10m
          memory: 16Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-8c6nq
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: w1
    nodeSelector:
      kubernetes.io/hostname: w1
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
    - name: kube-api-access-8c6nq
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
      lastTransitionTime: "2026-12-25T17:53:17Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:53:17Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:53:17Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:53:15Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example/app:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T17:53:17Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T17:53:17Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T17:53:15Z"
    generateName: chosen-5fbfd6cbd5-
    generation: 1
    labels:
      app: chosen
      pod-template-hash: 5fbfd6cbd5
    name: chosen-5fbfd6cbd5-z49gs
    namespace: labels
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: chosen-5fbfd6cbd5
      uid: 8889f78b-091b-4cba-8f8c-2cd09bbfeb0f
    resourceVersion: "363"
    uid: 527c50f4-269e-4e53-8075-3d74336934bc
  spec:
    containers:
    - image: registry.example/app:1
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: 10m
          memory: 16Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-lkcdf
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: w2
    nodeSelector:
      kubernetes.io/hostname: w2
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
    - name: kube-api-access-lkcdf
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
      lastTransitionTime: "2026-12-25T17:53:17Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:53:17Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:53:17Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:53:15Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example/app:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T17:53:17Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T17:53:17Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T17:53:15Z"
    generateName: other-56768dd977-
    generation: 1
    labels:
      app: other
      pod-template-hash: 56768dd977
    name: other-56768dd977-rkrrs
    namespace: labels
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: other-56768dd977
      uid: aab34834-6adc-459b-af87-3099080a5c72
    resourceVersion: "362"
    uid: 5fcc3452-14dd-40a1-8084-b5b21f219213
  spec:
    containers:
    - image: registry.example/app:1
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: 10m
          memory: 16Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-zgnb2
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: w2
    nodeSelector:
      kubernetes.io/hostname: w2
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
    - name: kube-api-access-zgnb2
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
      lastTransitionTime: "2026-12-25T17:53:17Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:53:17Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:53:17Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:53:15Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example/app:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T17:53:17Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T17:53:17Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T17:53:15Z"
    generateName: web-5b65b7797-
    generation: 1
    labels:
      app: web
      pod-template-hash: 5b65b7797
    name: web-5b65b7797-kp8jp
    namespace: lenient
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-5b65b7797
      uid: 38809b71-58c9-4cfa-ad14-f3e1f297fe5a
    resourceVersion: "373"
    uid: 6897a88e-9531-405a-b100-3ff267944089
  spec:
    containers:
    - image: registry.example/app:1
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: 10m
          memory: 16Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-hfc8d
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: w2
    nodeSelector:
      kubernetes.io/hostname: w2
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
    - name: kube-api-access-hfc8d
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
      lastTransitionTime: "2026-12-25T17:53:17Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:53:17Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:53:17Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:53:15Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example/app:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T17:53:17Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T17:53:17Z"
- apiVersion: v1
  kind: Pod
  metadata:
    creationTimestamp: "2026-12-25T17:53:15Z"
    generateName: web-5b65b7797-
    generation: 1
    labels:
      app: web
      pod-template-hash: 5b65b7797
    name: web-5b65b7797-4lc4q
    namespace: orphaned
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: ReplicaSet
      name: web-5b65b7797
      uid: 0f55fa8d-13ac-4ed6-a262-73e49fb6dfc5
    resourceVersion: "371"
    uid: f9538d23-43a9-4128-9b84-e848fd5341c1
  spec:
    containers:
    - image: registry.example/app:1
      imagePullPolicy: IfNotPresent
      name: main
      resources:
        requests:
          cpu: 10m
          memory: 16Mi
      terminationMessagePath: /dev/termination-log
      terminationMessagePolicy: File
      volumeMounts:
      - mountPath: /var/run/secrets/kubernetes.io/serviceaccount
        name: kube-api-access-6nr7m
        readOnly: true
    dnsPolicy: ClusterFirst
    enableServiceLinks: true
    nodeName: w2
    nodeSelector:
      kubernetes.io/hostname: w2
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
    - name: kube-api-access-6nr7m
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
      lastTransitionTime: "2026-12-25T17:53:17Z"
      status: "True"
      type: Initialized
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:53:17Z"
      status: "True"
      type: ContainersReady
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:53:17Z"
      status: "True"
      type: Ready
    - lastProbeTime: null
      lastTransitionTime: "2026-12-25T17:53:15Z"
      status: "True"
      type: PodScheduled
    containerStatuses:
    - image: registry.example/app:1
      imageID: ""
      lastState: {}
      name: main
      ready: true
      restartCount: 0
      started: true
      state:
        running:
          startedAt: "2026-12-25T17:53:17Z"
    phase: Running
    qosClass: Burstable
    startTime: "2026-12-25T17:53:17Z"
- apiVersion: apps/v1
  kind: Deployment
  metadata:
    annotations:
      deployment.kubernetes.io/revision: "1"
    creationTimestamp: "2026-12-25T17:53:15Z"
    generation: 1
    name: web
    namespace: deletions
    resourceVersion: "366"
    uid: 7c909018-c41b-4197-b24e-60a87d334e86
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: web
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - image: registry.example/app:1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: 10m
              memory: 16Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          kubernetes.io/hostname: w2
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 3
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2026-12-25T17:53:17Z"
      lastUpdateTime: "2026-12-25T17:53:17Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-25T17:53:15Z"
      lastUpdateTime: "2026-12-25T17:53:17Z"
      message: ReplicaSet "web-5b65b7797" has successfully progressed.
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
    creationTimestamp: "2026-12-25T17:53:15Z"
    generation: 1
    name: web
    namespace: evictions
    resourceVersion: "365"
    uid: 651bdf8d-a737-4c4f-a148-47897536e589
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: web
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - image: registry.example/app:1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: 10m
              memory: 16Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          kubernetes.io/hostname: w1
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 3
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2026-12-25T17:53:17Z"
      lastUpdateTime: "2026-12-25T17:53:17Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-25T17:53:15Z"
      lastUpdateTime: "2026-12-25T17:53:17Z"
      message: ReplicaSet "web-864b6c86f4" has successfully progressed.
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
    creationTimestamp: "2026-12-25T17:53:15Z"
    generation: 1
    name: chosen
    namespace: labels
    resourceVersion: "370"
    uid: fcba0cc4-19d3-4be6-9489-11bfadf7e52d
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: chosen
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: chosen
      spec:
        containers:
        - image: registry.example/app:1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: 10m
              memory: 16Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          kubernetes.io/hostname: w2
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 3
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2026-12-25T17:53:17Z"
      lastUpdateTime: "2026-12-25T17:53:17Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-25T17:53:15Z"
      lastUpdateTime: "2026-12-25T17:53:17Z"
      message: ReplicaSet "chosen-5fbfd6cbd5" has successfully progressed.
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
    creationTimestamp: "2026-12-25T17:53:15Z"
    generation: 1
    name: other
    namespace: labels
    resourceVersion: "369"
    uid: c9039687-29a6-41c7-96af-e5808e1c2a8d
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: other
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: other
      spec:
        containers:
        - image: registry.example/app:1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: 10m
              memory: 16Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          kubernetes.io/hostname: w2
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 3
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2026-12-25T17:53:17Z"
      lastUpdateTime: "2026-12-25T17:53:17Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-25T17:53:15Z"
      lastUpdateTime: "2026-12-25T17:53:17Z"
      message: ReplicaSet "other-56768dd977" has successfully progressed.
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
    creationTimestamp: "2026-12-25T17:53:15Z"
    generation: 1
    name: web
    namespace: lenient
    resourceVersion: "376"
    uid: c8728a52-1340-487a-9231-32b1c41e2104
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: web
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - image: registry.example/app:1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: 10m
              memory: 16Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          kubernetes.io/hostname: w2
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 3
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2026-12-25T17:53:17Z"
      lastUpdateTime: "2026-12-25T17:53:17Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-25T17:53:15Z"
      lastUpdateTime: "2026-12-25T17:53:17Z"
      message: ReplicaSet "web-5b65b7797" has successfully progressed.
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
    creationTimestamp: "2026-12-25T17:53:15Z"
    generation: 1
    name: web
    namespace: orphaned
    resourceVersion: "374"
    uid: becc967d-cf2d-4563-9b5f-6936097dab91
  spec:
    progressDeadlineSeconds: 600
    replicas: 1
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: web
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: web
      spec:
        containers:
        - image: registry.example/app:1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: 10m
              memory: 16Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          kubernetes.io/hostname: w2
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 3
  status:
    availableReplicas: 1
    conditions:
    - lastTransitionTime: "2026-12-25T17:53:17Z"
      lastUpdateTime: "2026-12-25T17:53:17Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-25T17:53:15Z"
      lastUpdateTime: "2026-12-25T17:53:17Z"
      message: ReplicaSet "web-5b65b7797" has successfully progressed.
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
    creationTimestamp: "2026-12-25T17:53:15Z"
    generation: 1
    name: judge
    namespace: policy
    resourceVersion: "322"
    uid: d4b230da-557b-4394-b83f-45daacaa45e6
  spec:
    progressDeadlineSeconds: 600
    replicas: 0
    revisionHistoryLimit: 10
    selector:
      matchLabels:
        app: judge
    strategy:
      rollingUpdate:
        maxSurge: 25%
        maxUnavailable: 25%
      type: RollingUpdate
    template:
      metadata:
        labels:
          app: judge
      spec:
        containers:
        - image: registry.example/app:1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: 10m
              memory: 16Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        restartPolicy: Always
        schedulerName: default-scheduler
        securityContext: {}
        terminationGracePeriodSeconds: 3
  status:
    conditions:
    - lastTransitionTime: "2026-12-25T17:53:15Z"
      lastUpdateTime: "2026-12-25T17:53:15Z"
      message: Deployment has minimum availability.
      reason: MinimumReplicasAvailable
      status: "True"
      type: Available
    - lastTransitionTime: "2026-12-25T17:53:15Z"
      lastUpdateTime: "2026-12-25T17:53:15Z"
      message: ReplicaSet "judge-66f87bdf9b" has successfully progressed.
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
    creationTimestamp: "2026-12-25T17:53:15Z"
    generation: 1
    labels:
      app: web
      pod-template-hash: 5b65b7797
    name: web-5b65b7797
    namespace: deletions
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: web
      uid: 7c909018-c41b-4197-b24e-60a87d334e86
    resourceVersion: "364"
    uid: dd971272-ffd6-4029-91ce-7b6de4186561
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: web
        pod-template-hash: 5b65b7797
    template:
      metadata:
        labels:
          app: web
          pod-template-hash: 5b65b7797
      spec:
        containers:
        - image: registry.example/app:1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: 10m
              memory: 16Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          kubernetes.io/hostname: w2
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
    creationTimestamp: "2026-12-25T17:53:15Z"
    generation: 1
    labels:
      app: web
      pod-template-hash: 864b6c86f4
    name: web-864b6c86f4
    namespace: evictions
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: web
      uid: 651bdf8d-a737-4c4f-a148-47897536e589
    resourceVersion: "361"
    uid: 894f64c6-d92a-450a-a35c-a4f45c3bc78c
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: web
        pod-template-hash: 864b6c86f4
    template:
      metadata:
        labels:
          app: web
          pod-template-hash: 864b6c86f4
      spec:
        containers:
        - image: registry.example/app:1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: 10m
              memory: 16Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          kubernetes.io/hostname: w1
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
    creationTimestamp: "2026-12-25T17:53:15Z"
    generation: 1
    labels:
      app: chosen
      pod-template-hash: 5fbfd6cbd5
    name: chosen-5fbfd6cbd5
    namespace: labels
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: chosen
      uid: fcba0cc4-19d3-4be6-9489-11bfadf7e52d
    resourceVersion: "367"
    uid: 8889f78b-091b-4cba-8f8c-2cd09bbfeb0f
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: chosen
        pod-template-hash: 5fbfd6cbd5
    template:
      metadata:
        labels:
          app: chosen
          pod-template-hash: 5fbfd6cbd5
      spec:
        containers:
        - image: registry.example/app:1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: 10m
              memory: 16Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          kubernetes.io/hostname: w2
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
    creationTimestamp: "2026-12-25T17:53:15Z"
    generation: 1
    labels:
      app: other
      pod-template-hash: 56768dd977
    name: other-56768dd977
    namespace: labels
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: other
      uid: c9039687-29a6-41c7-96af-e5808e1c2a8d
    resourceVersion: "368"
    uid: aab34834-6adc-459b-af87-3099080a5c72
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: other
        pod-template-hash: 56768dd977
    template:
      metadata:
        labels:
          app: other
          pod-template-hash: 56768dd977
      spec:
        containers:
        - image: registry.example/app:1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: 10m
              memory: 16Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          kubernetes.io/hostname: w2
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
    creationTimestamp: "2026-12-25T17:53:15Z"
    generation: 1
    labels:
      app: web
      pod-template-hash: 5b65b7797
    name: web-5b65b7797
    namespace: lenient
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: web
      uid: c8728a52-1340-487a-9231-32b1c41e2104
    resourceVersion: "375"
    uid: 38809b71-58c9-4cfa-ad14-f3e1f297fe5a
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: web
        pod-template-hash: 5b65b7797
    template:
      metadata:
        labels:
          app: web
          pod-template-hash: 5b65b7797
      spec:
        containers:
        - image: registry.example/app:1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: 10m
              memory: 16Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          kubernetes.io/hostname: w2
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
    creationTimestamp: "2026-12-25T17:53:15Z"
    generation: 1
    labels:
      app: web
      pod-template-hash: 5b65b7797
    name: web-5b65b7797
    namespace: orphaned
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: web
      uid: becc967d-cf2d-4563-9b5f-6936097dab91
    resourceVersion: "372"
    uid: 0f55fa8d-13ac-4ed6-a262-73e49fb6dfc5
  spec:
    replicas: 1
    selector:
      matchLabels:
        app: web
        pod-template-hash: 5b65b7797
    template:
      metadata:
        labels:
          app: web
          pod-template-hash: 5b65b7797
      spec:
        containers:
        - image: registry.example/app:1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: 10m
              memory: 16Mi
          terminationMessagePath: /dev/termination-log
          terminationMessagePolicy: File
        dnsPolicy: ClusterFirst
        nodeSelector:
          kubernetes.io/hostname: w2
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
    creationTimestamp: "2026-12-25T17:53:15Z"
    generation: 1
    labels:
      app: judge
      pod-template-hash: 66f87bdf9b
    name: judge-66f87bdf9b
    namespace: policy
    ownerReferences:
    - apiVersion: apps/v1
      blockOwnerDeletion: true
      controller: true
      kind: Deployment
      name: judge
      uid: d4b230da-557b-4394-b83f-45daacaa45e6
    resourceVersion: "300"
    uid: af305047-85df-4885-94af-2b6a1afcae2f
  spec:
    replicas: 0
    selector:
      matchLabels:
        app: judge
        pod-template-hash: 66f87bdf9b
    template:
      metadata:
        labels:
          app: judge
          pod-template-hash: 66f87bdf9b
      spec:
        containers:
        - image: registry.example/app:1
          imagePullPolicy: IfNotPresent
          name: main
          resources:
            requests:
              cpu: 10m
              memory: 16Mi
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
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: "2026-12-25T17:53:08Z"
    labels:
      component: apiserver
      provider: kubernetes
    name: kubernetes
    namespace: default
    resourceVersion: "197"
    uid: 2253cdb8-a55e-4e40-a86b-d6b645a93adc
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
      targetPort: 47269
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: v1
  kind: Service
  metadata:
    creationTimestamp: "2026-12-25T17:53:15Z"
    name: judge
    namespace: policy
    resourceVersion: "278"
    uid: 6497dbbe-5219-421f-8d88-deb7c170eb3b
  spec:
    clusterIP: None
    clusterIPs:
    - None
    internalTrafficPolicy: Cluster
    ipFamilies:
    - IPv4
    ipFamilyPolicy: SingleStack
    ports:
    - port: 443
      protocol: TCP
      targetPort: 443
    selector:
      app: judge
    sessionAffinity: None
    type: ClusterIP
  status:
    loadBalancer: {}
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must run in the cluster, but can
    be moved to another node if necessary.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T17:53:07Z"
    generation: 1
    name: system-cluster-critical
    resourceVersion: "64"
    uid: 8ab71c63-244a-495d-a6f7-016ed7cb3813
  preemptionPolicy: PreemptLowerPriority
  value: 2000000000
- apiVersion: scheduling.k8s.io/v1
  description: Used for system critical pods that must not be moved from their current
    node.
  kind: PriorityClass
  metadata:
    creationTimestamp: "2026-12-25T17:53:07Z"
    generation: 1
    name: system-node-critical
    resourceVersion: "63"
    uid: b6b2f99e-20ea-404a-bc53-da33e757b128
  preemptionPolicy: PreemptLowerPriority
  value: 2000001000
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata:
    creationTimestamp: "2026-12-25T17:53:22Z"
    generation: 1
    name: deletions
    resourceVersion: "380"
    uid: 16783bc1-4428-41ae-86d4-008e66981d35
  webhooks:
  - admissionReviewVersions:
    - v1
    clientConfig:
      service:
        name: judge
        namespace: policy
        port: 443
    failurePolicy: Fail
    matchPolicy: Equivalent
    name: deletions.policy.example
    namespaceSelector:
      matchExpressions:
      - key: kubernetes.io/metadata.name
        operator: In
        values:
        - deletions
    objectSelector: {}
    rules:
    - apiGroups:
      - ""
      apiVersions:
      - v1
      operations:
      - DELETE
      resources:
      - pods
      scope: '*'
    sideEffects: None
    timeoutSeconds: 1
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata:
    creationTimestamp: "2026-12-25T17:53:22Z"
    generation: 1
    name: evictions
    resourceVersion: "379"
    uid: cec9db00-f1d1-41b1-98d2-496d1db451ec
  webhooks:
  - admissionReviewVersions:
    - v1
    clientConfig:
      service:
        name: judge
        namespace: policy
        port: 443
    failurePolicy: Fail
    matchPolicy: Equivalent
    name: evictions.policy.example
    namespaceSelector:
      matchExpressions:
      - key: kubernetes.io/metadata.name
        operator: In
        values:
        - evictions
    objectSelector: {}
    rules:
    - apiGroups:
      - ""
      apiVersions:
      - v1
      operations:
      - CREATE
      resources:
      - pods/eviction
      scope: '*'
    sideEffects: None
    timeoutSeconds: 1
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata:
    creationTimestamp: "2026-12-25T17:53:22Z"
    generation: 1
    name: labels
    resourceVersion: "381"
    uid: 3da4795a-794c-4274-83ec-d68e3dd3e201
  webhooks:
  - admissionReviewVersions:
    - v1
    clientConfig:
      service:
        name: judge
        namespace: policy
        port: 443
    failurePolicy: Fail
    matchPolicy: Equivalent
    name: labels.policy.example
    namespaceSelector: {}
    objectSelector:
      matchLabels:
        app: chosen
    rules:
    - apiGroups:
      - ""
      apiVersions:
      - v1
      operations:
      - CREATE
      resources:
      - pods
      scope: '*'
    sideEffects: None
    timeoutSeconds: 1
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata:
    creationTimestamp: "2026-12-25T17:53:22Z"
    generation: 1
    name: lenient
    resourceVersion: "382"
    uid: d00ae0f9-ebb5-47f1-871c-ea92e37382ad
  webhooks:
  - admissionReviewVersions:
    - v1
    clientConfig:
      service:
        name: judge
        namespace: policy
        port: 443
    failurePolicy: Ignore
    matchPolicy: Equivalent
    name: lenient.policy.example
    namespaceSelector:
      matchExpressions:
      - key: kubernetes.io/metadata.name
        operator: In
        values:
        - lenient
    objectSelector: {}
    rules:
    - apiGroups:
      - ""
      apiVersions:
      - v1
      operations:
      - CREATE
      resources:
      - pods
      scope: '*'
    sideEffects: None
    timeoutSeconds: 1
- apiVersion: admissionregistration.k8s.io/v1
  kind: ValidatingWebhookConfiguration
  metadata:
    creationTimestamp: "2026-12-25T17:53:22Z"
    generation: 1
    name: orphaned
    resourceVersion: "383"
    uid: 3b7d3dd1-89a4-4de4-8884-6324325c1f56
  webhooks:
  - admissionReviewVersions:
    - v1
    clientConfig:
      service:
        name: gone
        namespace: policy
        port: 443
    failurePolicy: Fail
    matchPolicy: Equivalent
    name: orphaned.policy.example
    namespaceSelector:
      matchExpressions:
      - key: kubernetes.io/metadata.name
        operator: In
        values:
        - orphaned
    objectSelector: {}
    rules:
    - apiGroups:
      - ""
      apiVersions:
      - v1
      operations:
      - CREATE
      resources:
      - '*'
      scope: '*'
    sideEffects: None
    timeoutSeconds: 1
kind: List
metadata:
  resourceVersion: ""
