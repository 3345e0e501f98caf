kubectl taint nodes a-1 maintenance:NoExecute
sleep 29
