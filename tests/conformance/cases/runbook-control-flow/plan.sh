set -euo pipefail
FLAGS=(--ignore-daemonsets --timeout=20s)

retire() {
  local node=$1
  if kubectl drain "$node" "${FLAGS[@]}"; then
    kubectl label node "$node" state=drained
  else
    echo "cannot drain $node" >&2
    kubectl label node "$node" state=stuck
  fi
}

kubectl cordon -l pool=old
kubectl get nodes -l pool=old --no-headers | awk '{print $1}' | while read -r node; do
  retire "$node"
done
for node in $(kubectl get nodes -l state=stuck -o jsonpath='{.items[*].metadata.name}'); do
  kubectl uncordon "$node" && kubectl annotate node "$node" note=retry
done
kubectl taint nodes old-1 absent- || true
sleep 3
kubectl uncordon no-such-node
kubectl -n shop scale deployment/web --replicas=0
