kubectl drain -l pool=gpu --ignore-daemonsets --timeout=5m
