# Small enough for its reports to be read whole, with something for each command to say.
apiVersion: rehearse/v1
description: A small shop

cluster:
  pools:
    - {name: general, nodes: 3, zones: [a, b], allocatable: {cpu: 4, memory: 16Gi}}
    - {name: gpu, nodes: 1, zones: [a], allocatable: {cpu: 8, memory: 32Gi}, taints: ["dedicated=gpu:NoSchedule"]}
  workloads:
    - {name: agent, kind: DaemonSet, requests: {cpu: 100m}}
    - {name: web, replicas: 2, requests: {cpu: 2}, pdb: {maxUnavailable: 1}, startOn: [general-1, general-2]}
    - {name: db, kind: StatefulSet, requests: {cpu: 1}, pdb: {minAvailable: 1}, startOn: general-3}
    - {name: admin, requests: {cpu: 500m}, startOn: general-1}
    - {name: train, requests: {cpu: 2}, tolerations: ["dedicated=gpu:NoSchedule"], startOn: gpu}

timing: {podStartup: 20s}
runs: 2
