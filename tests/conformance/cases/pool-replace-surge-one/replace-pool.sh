# rehearse: replace-pool general --like gke --surge 1 --order name --boot-time 3s
sleep 5
