kubectl -n shop patch deployment web -p '{"spec":{"template":{"spec":{"nodeSelector":{"pool":"nowhere"}}}}}'
sleep 7
kubectl -n shop scale deployment/web --replicas=15
sleep 7
kubectl -n shop scale deployment/web --replicas=6
sleep 7
