//! Why a pod failed without being deleted.

use crate::model::Name;

/// What makes a kubelet report a pod as Failed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum PodFailure {
    /// Its containers died with their machine, and its `restartPolicy` is `Never`.
    MachineStopped,
    /// It asks for an operating system other than the node's.
    OperatingSystem,
    /// Its own label `kubernetes.io/os` names one.
    OperatingSystemLabel,
    /// The node has too little of this resource left.
    OutOf(Name),
    NodeAffinity,
    NodePorts,
    /// It does not tolerate a NoExecute taint.
    Taint,
    DiskPressure,
    MemoryPressure,
    PidPressure,
    /// A record shows that it failed, and not why.
    Unrecorded,
}

impl PodFailure {
    /// The pod's `status.reason`, which only a pod that the kubelet refuses has.
    pub fn reason(self) -> Option<String> {
        let reason = match self {
            Self::MachineStopped | Self::Unrecorded => return None,
            Self::OutOf(resource) => return Some(format!("OutOf{resource}")),
            Self::OperatingSystem => "PodOSNotSupported",
            Self::OperatingSystemLabel => "PodOSSelectorNodeLabelDoesNotMatch",
            Self::NodeAffinity => "NodeAffinity",
            Self::NodePorts => "NodePorts",
            Self::Taint => "TaintToleration",
            Self::DiskPressure | Self::MemoryPressure | Self::PidPressure => "Evicted",
        };
        Some(reason.to_owned())
    }
}
