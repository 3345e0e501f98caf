kubectl drain a-1
kubectl -n shop scale deployment/index --replicas=2
sleep 6
