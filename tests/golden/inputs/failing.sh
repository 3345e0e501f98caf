# A command that is refused, one that is skipped, a failure that is handled, and a drain that never returns.
kubectl cordon general-9
# rehearse: takes 1m
ssh general-1 sudo apt-get upgrade
kubectl drain general-2 || echo "not drained"
kubectl drain general-3 --ignore-daemonsets
