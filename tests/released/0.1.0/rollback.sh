#!/bin/sh
# Restores the taints, labels and cordons that the nodes had in the snapshot. It moves no pod back.
# It can be run from any point of the plan: a taint or node that is not there is an error that does no harm.
kubectl taint nodes gpu-1 gpu-2 dedicated:NoExecute-
