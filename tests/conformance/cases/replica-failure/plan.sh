kubectl drain w1
sleep 8
