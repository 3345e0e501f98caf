kubectl patch node a-1 -p '{"spec":{"taints":[{"key":"first","effect":"NoExecute"}]}}'
sleep 4
kubectl patch node a-1 -p '{"spec":{"taints":[{"key":"second","effect":"NoExecute"}]}}'
sleep 8
kubectl patch node b-1 --type merge -p '{"spec":{"unschedulable":true}}'
kubectl patch node a-1 --type json -p '[{"op":"add","path":"/spec/taints/-","value":{"key":"third","effect":"NoExecute"}}]'
kubectl -n shop scale deployment/pinned --replicas=1
sleep 5
kubectl patch node a-1 --type json -p '[{"op":"remove","path":"/spec/taints"}]'
sleep 4
