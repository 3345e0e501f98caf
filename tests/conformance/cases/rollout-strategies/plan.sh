kubectl -n shop set image deployment/recreated main=registry.example/recreated:2
kubectl -n shop set image deployment/careful '*=registry.example/careful:2'
kubectl -n shop rollout status deployment/recreated
kubectl -n shop rollout status deployment/careful
sleep 4
