kubectl drain a-1
sleep 16
