kubectl -n shop scale deployment/waiter --replicas=1
sleep 2
kubectl -n shop scale deployment/small-0 --replicas=0
sleep 4
kubectl -n shop scale deployment/small-1 --replicas=0
sleep 6
kubectl -n shop scale deployment/small-2 --replicas=0
sleep 10
kubectl -n shop scale deployment/small-3 --replicas=0
sleep 2
kubectl -n shop scale deployment/holder --replicas=0
sleep 16
