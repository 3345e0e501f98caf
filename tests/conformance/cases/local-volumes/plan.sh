kubectl -n shop scale statefulset/db --replicas=3
sleep 8
kubectl drain a-1
sleep 5
