kubectl cordon b-1
kubectl -n shop delete pods --field-selector spec.nodeName=a-1 --wait=false
sleep 15
