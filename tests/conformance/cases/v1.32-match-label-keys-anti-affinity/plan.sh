kubectl -n shop rollout restart deployment/keyed deployment/plain
kubectl -n shop rollout status deployment/keyed
kubectl -n shop rollout status deployment/plain --timeout=6s
