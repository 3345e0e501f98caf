kubectl uncordon c-1
kubectl drain a-1
sleep 6
