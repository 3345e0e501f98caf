NODE=general-1
kubectl drain "$NODE" --ignore-daemonsets --timeout="${TIMEOUT:-5m}"
