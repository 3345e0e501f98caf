kubectl -n shop scale deployment honors-affinity ignores-affinity --replicas=2
kubectl drain c-1
sleep 5
kubectl apply -f new-zone.yaml
sleep 6
