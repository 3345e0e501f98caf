kubectl drain general-1 --ignore-daemonsets --timeout=5m
