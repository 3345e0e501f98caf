kubectl -n shop scale deployment/api --replicas=6
sleep 5
kubectl taint nodes w2 hold=true:NoSchedule
sleep 8
