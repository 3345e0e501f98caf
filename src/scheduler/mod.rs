//! kube-scheduler's default profile, as pure functions of a cluster and a pod.

mod profile;

pub(crate) use profile::*;
