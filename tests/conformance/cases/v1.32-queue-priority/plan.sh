kubectl -n shop scale deployment/early --replicas=1
sleep 3
kubectl -n shop scale deployment/late --replicas=1
sleep 3
kubectl -n shop scale deployment/holder --replicas=0
sleep 12
