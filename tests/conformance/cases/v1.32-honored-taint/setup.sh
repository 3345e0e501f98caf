kubectl create -f filler.yaml
