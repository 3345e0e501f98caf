kubectl create -f policies.yaml
sleep 3
