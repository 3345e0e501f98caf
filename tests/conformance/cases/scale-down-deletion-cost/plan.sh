for pod in $(kubectl -n shop get pods -l app=dear --field-selector spec.nodeName=a-1 -o name); do
  kubectl -n shop annotate "$pod" controller.kubernetes.io/pod-deletion-cost=100
done
sleep 1
kubectl -n shop scale deployment cheap dear plain --replicas=2
sleep 6
