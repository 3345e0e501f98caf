kubectl -n shop patch statefulset db -p '{"spec":{"template":{"spec":{"nodeSelector":{"pool":"b"}}}}}'
kubectl -n shop rollout status statefulset/db
kubectl -n shop delete pod db-0
sleep 5
kubectl -n shop patch statefulset db -p '{"spec":{"updateStrategy":{"rollingUpdate":{"partition":1}}}}'
sleep 10
