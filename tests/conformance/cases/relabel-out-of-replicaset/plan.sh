kubectl -n shop label pods -l app=web app=quarantined --overwrite
sleep 5
kubectl drain a-1
sleep 2
kubectl drain a-1 --force
sleep 3
