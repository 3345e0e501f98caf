kubectl cordon c-1
kubectl -n shop scale deployment/crowded --replicas=3
kubectl -n shop scale deployment/unready --replicas=2
kubectl -n shop scale deployment/waiting --replicas=3
sleep 6
