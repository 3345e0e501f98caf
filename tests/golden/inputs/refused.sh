kubectl cordon general-1
kubectl drain general-1 --ignore-deamonsets
