kubectl drain w1 --timeout=20s || true
kubectl -n deletions delete pods --all --wait=false || true
kubectl -n labels delete pods --all --wait=false
kubectl -n lenient delete pods --all --wait=false
kubectl -n orphaned delete pods --all --wait=false
sleep 12
