kubectl taint nodes -l pool=gpu dedicated=gpu:NoExecute
