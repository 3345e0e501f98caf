kubectl taint nodes general-1 general-2 maintenance=true:NoExecute
