kubectl -n shop patch deployment forward -p '{"spec":{"template":{"spec":{"nodeSelector":{"pool":"nowhere"}}}}}'
kubectl -n shop patch deployment back -p '{"spec":{"template":{"spec":{"nodeSelector":{"pool":"nowhere"}}}}}'
sleep 6
kubectl -n shop patch deployment forward -p '{"spec":{"template":{"spec":{"nodeSelector":{"pool":"b"}}}}}'
kubectl -n shop patch deployment back -p '{"spec":{"template":{"spec":{"nodeSelector":{"pool":"a"}}}}}'
sleep 10
