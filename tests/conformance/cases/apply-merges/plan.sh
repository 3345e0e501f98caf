kubectl apply -f second.yaml
sleep 7
kubectl taint nodes a-1 maintenance:NoExecute
sleep 6
