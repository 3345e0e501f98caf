# rehearse: node-down a-1 b-1
sleep 80
# rehearse: node-up a-1
sleep 95
