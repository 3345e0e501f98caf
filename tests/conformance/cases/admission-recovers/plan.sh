kubectl delete pods -n shop --all --wait=false
sleep 28
kubectl label namespace shop pod-security.kubernetes.io/enforce-
sleep 65
