kubectl -n shop delete pods --all --wait=false
sleep 16
kubectl -n shop delete pods -l app=retries --wait=false
sleep 27
