kubectl -n shop scale deployment urgent polite --replicas=1
sleep 3
kubectl -n shop scale deployment/small --replicas=1
sleep 13
