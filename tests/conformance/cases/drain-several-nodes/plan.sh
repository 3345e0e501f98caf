kubectl drain a-1 b-1 c-1
sleep 4
