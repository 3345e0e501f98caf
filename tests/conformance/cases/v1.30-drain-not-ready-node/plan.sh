# rehearse: node-down a-1
sleep 66
kubectl drain a-1 --timeout=8s
sleep 2
