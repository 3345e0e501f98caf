kubectl create -f policies.yaml
