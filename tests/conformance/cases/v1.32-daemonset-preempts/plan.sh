kubectl label node a-1 agents=all
sleep 9
