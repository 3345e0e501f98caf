# rehearse: node-down a-1
sleep 1
kubectl drain a-1 --timeout=6s
kubectl drain a-1 --skip-wait-for-delete-timeout=10
sleep 2
kubectl -n shop delete pod db-0 --force --grace-period=0
sleep 5
