//! A pod's failure in words.

use crate::journal::PodFailure;
use crate::model::{Cluster, PodId};

/// Words that can follow "when": `the kubelet of a-1 refuses it, as the node is under disk pressure`.
pub(crate) fn describe_failure(cluster: &Cluster, pod: PodId, why: PodFailure, victim: &str) -> String {
    let node = cluster.pod(pod).node.map_or("its node", |node| cluster.node(node).name.as_str());
    let reason = match why {
        PodFailure::Unrecorded => return format!("{victim} fails"),
        PodFailure::MachineStopped => {
            return format!("{node} comes back and its kubelet fails {victim} under restartPolicy: Never");
        }
        PodFailure::OperatingSystem | PodFailure::OperatingSystemLabel => "the node runs another operating system",
        PodFailure::OutOf(resource) => &format!("the node is out of {resource}"),
        PodFailure::NodeAffinity => "the node's labels do not match the pod's node selector or affinity",
        PodFailure::NodePorts => "a host port is taken",
        PodFailure::Taint => "the node has a NoExecute taint that the pod does not tolerate",
        PodFailure::DiskPressure => "the node is under disk pressure",
        PodFailure::MemoryPressure => "the node is under memory pressure",
        PodFailure::PidPressure => "the node is short of process IDs",
    };
    format!("the kubelet of {node} refuses {victim}, as {reason}")
}

/// What the user can do about it.
pub(super) fn remedy(why: PodFailure) -> &'static str {
    match why {
        PodFailure::MachineStopped => "Let the pod finish before its machine stops, or give it another restartPolicy.",
        PodFailure::OperatingSystem | PodFailure::OperatingSystemLabel => {
            "Give the pod a nodeSelector for kubernetes.io/os: the scheduler ignores spec.os."
        }
        PodFailure::NodeAffinity => {
            "Keep the node's labels and the pod's selector in step: a kubelet checks them at each start."
        }
        PodFailure::DiskPressure | PodFailure::MemoryPressure | PodFailure::PidPressure => {
            "Relieve the pressure first: until then the kubelet is sure to admit only pods of a system priority class."
        }
        PodFailure::OutOf(_) | PodFailure::NodePorts | PodFailure::Taint | PodFailure::Unrecorded => {
            "Give the pod a node that admits it."
        }
    }
}
