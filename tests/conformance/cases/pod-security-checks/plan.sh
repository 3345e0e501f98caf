kubectl delete pods -A -l app --wait=false
sleep 25
