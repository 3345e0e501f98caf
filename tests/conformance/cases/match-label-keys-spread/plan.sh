kubectl -n shop rollout restart deployment/keyed deployment/plain
sleep 15
