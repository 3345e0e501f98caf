kubectl -n shop scale deployment --all --replicas=1
sleep 5
kubectl drain a-1
sleep 4
