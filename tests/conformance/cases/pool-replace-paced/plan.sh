sleep 10
kubectl apply -f general-3.yaml
kubectl drain general-1 --ignore-daemonsets
kubectl delete node general-1
sleep 10
kubectl apply -f general-4.yaml
kubectl drain general-2 --ignore-daemonsets
kubectl delete node general-2
sleep 8
