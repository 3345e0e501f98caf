kubectl -n shop patch deployment web -p '{"spec":{"template":{"metadata":{"labels":{"health":"failing"}},"spec":{"nodeSelector":{"pool":"b"}}}}}'
sleep 7
kubectl -n shop scale deployment/web --replicas=15
sleep 7
kubectl -n shop scale deployment/web --replicas=6
sleep 7
