kubectl -n shop scale statefulset ordered parallel --replicas=3
sleep 19
kubectl -n shop scale statefulset ordered parallel --replicas=0
sleep 15
