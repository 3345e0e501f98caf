kubectl drain b-1 --force --timeout=8s
sleep 6
