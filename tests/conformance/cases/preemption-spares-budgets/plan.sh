kubectl drain c-1
sleep 6
kubectl -n shop scale deployment/urgent --replicas=2
sleep 9
