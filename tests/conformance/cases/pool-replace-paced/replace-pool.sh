# rehearse: replace-pool general --like gke --surge 1 --order name --boot-time 10s
sleep 8
