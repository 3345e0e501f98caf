kubectl -n shop delete serviceaccount web
kubectl -n shop scale deployment/web --replicas=3
