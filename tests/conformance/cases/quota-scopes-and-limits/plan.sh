kubectl delete pods -A -l app --wait=false
kubectl -n slow-start scale deployment/web --replicas=20
sleep 20
