kubectl -n shop patch statefulset db -p '{"spec":{"template":{"spec":{"nodeSelector":{"pool":"b"}}}}}'
kubectl -n shop set image daemonset/agent main=registry.example/agent:2
sleep 6
kubectl drain a-1 --ignore-daemonsets
sleep 4
