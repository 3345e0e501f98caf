kubectl apply -f general-4.yaml
sleep 3
kubectl cordon general-1
kubectl drain general-1 --ignore-daemonsets
kubectl delete node general-1
kubectl apply -f general-5.yaml
sleep 3
kubectl cordon general-2
kubectl drain general-2 --ignore-daemonsets
kubectl delete node general-2
kubectl apply -f general-6.yaml
sleep 3
kubectl cordon general-3
kubectl drain general-3 --ignore-daemonsets
kubectl delete node general-3
sleep 5
