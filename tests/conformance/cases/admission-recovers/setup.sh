kubectl label namespace shop pod-security.kubernetes.io/enforce=restricted
