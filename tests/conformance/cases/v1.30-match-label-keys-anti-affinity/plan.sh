kubectl -n shop rollout restart deployment/keyed deployment/plain
kubectl -n shop rollout status deployment/keyed --timeout=6s
kubectl -n shop rollout status deployment/plain --timeout=6s
