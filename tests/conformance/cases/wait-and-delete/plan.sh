kubectl -n shop delete pod db-0
sleep 1
kubectl -n shop wait --for=condition=Ready pod/db-0 --timeout=30s
kubectl -n shop wait --for=condition=Available deployment/sick --timeout=5s
kubectl -n shop wait --for=condition=Ready pod -l app=absent --timeout=5s
kubectl -n shop delete deployment web
kubectl -n shop wait --for=delete pod -l app=web --timeout=30s
kubectl -n shop delete pod absent
kubectl -n shop delete pod absent --ignore-not-found
kubectl wait --for=condition=Ready node/a-1
sleep 2
