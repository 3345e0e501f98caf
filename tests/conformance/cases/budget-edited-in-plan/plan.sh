kubectl create -f cache-budget.yaml
sleep 1
kubectl drain a-1 --timeout=4s
kubectl -n shop patch pdb web --type merge -p '{"spec":{"minAvailable":1}}'
sleep 1
kubectl drain a-1 --timeout=13s
kubectl -n shop delete pdb cache
kubectl drain a-1
kubectl create -f cache-budget.yaml
kubectl create -f cache-budget.yaml
sleep 2
