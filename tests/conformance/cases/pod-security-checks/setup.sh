kubectl label namespace baseline pod-security.kubernetes.io/enforce=baseline
kubectl label namespace restricted pod-security.kubernetes.io/enforce=restricted
kubectl label namespace pinned pod-security.kubernetes.io/enforce=baseline pod-security.kubernetes.io/enforce-version=v1.30
