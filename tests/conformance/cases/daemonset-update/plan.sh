kubectl -n shop set image daemonset/plain main=registry.example/plain:2
kubectl -n shop set image daemonset/surging main=registry.example/surging:2
kubectl -n shop set image daemonset/ported main=registry.example/ported:2
kubectl -n shop rollout status daemonset/surging
kubectl -n shop rollout status daemonset/plain
sleep 4
