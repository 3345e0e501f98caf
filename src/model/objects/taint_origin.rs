//! Who puts a taint on a node, as far as its key tells.

use crate::model::values::keys;
use crate::model::{Effect, ROLE_PREFIX, Taint};

const PROVIDERS_PREFIXES: [&str; 5] = [
    "eks.amazonaws.com/compute-type",
    "virtual-kubelet.io/",
    "node.cluster.x-k8s.io/",
    "cloud.google.com/impending-node-termination",
    "aws-node-termination-handler/",
];

/// The party that sets a taint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TaintOrigin {
    /// The node lifecycle controller, which keeps it true to the node's conditions and its cordon.
    NodeLifecycle,
    /// Whoever declares a dead node out of service, so that its pods and volumes are released.
    OutOfService,
    /// Any other key or effect under `node.kubernetes.io/`.
    Kubernetes,
    /// The cloud controller manager, while a machine is uninitialised or shut down.
    CloudController,
    /// The installer, to mark a node's role.
    Role,
    /// cluster-autoscaler or Karpenter.
    Autoscaler,
    /// kured, ahead of a reboot.
    RebootDaemon,
    /// A network or storage agent, which lifts it once it has started on the node.
    StartingAgent,
    /// A provider, to mark a virtual node, or one that is starting or about to be reclaimed.
    Provider,
    /// Someone who chose it.
    User,
}

impl Taint {
    pub fn origin(&self) -> TaintOrigin {
        let key = self.key.as_str();
        match key.split_once('/').map_or("", |(domain, _)| domain) {
            "node.kubernetes.io" if self.follows_a_condition() => TaintOrigin::NodeLifecycle,
            "node.kubernetes.io" if self.key == *keys::OUT_OF_SERVICE => TaintOrigin::OutOfService,
            "node.kubernetes.io" => TaintOrigin::Kubernetes,
            "node.cloudprovider.kubernetes.io" => TaintOrigin::CloudController,
            _ if key.starts_with(ROLE_PREFIX) => TaintOrigin::Role,
            "karpenter.sh" => TaintOrigin::Autoscaler,
            domain if domain.ends_with("cluster-autoscaler.kubernetes.io") => TaintOrigin::Autoscaler,
            _ if key.ends_with("ClusterAutoscaler") => TaintOrigin::Autoscaler,
            "weave.works" => TaintOrigin::RebootDaemon,
            _ if key.ends_with("agent-not-ready") => TaintOrigin::StartingAgent,
            _ if PROVIDERS_PREFIXES.iter().any(|prefix| key.starts_with(prefix)) => TaintOrigin::Provider,
            _ => TaintOrigin::User,
        }
    }

    fn follows_a_condition(&self) -> bool {
        let health = [*keys::NOT_READY, *keys::UNREACHABLE];
        let others = [
            *keys::UNSCHEDULABLE,
            *keys::MEMORY_PRESSURE,
            *keys::DISK_PRESSURE,
            *keys::PID_PRESSURE,
            *keys::NETWORK_UNAVAILABLE,
        ];
        match self.effect {
            Effect::NoSchedule => health.contains(&self.key) || others.contains(&self.key),
            Effect::NoExecute => health.contains(&self.key),
            Effect::PreferNoSchedule => false,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_and_its_effect_tell_who_set_a_taint() {
        for (key, effect, origin) in [
            ("node.kubernetes.io/unreachable", Effect::NoExecute, TaintOrigin::NodeLifecycle),
            ("node.kubernetes.io/disk-pressure", Effect::NoSchedule, TaintOrigin::NodeLifecycle),
            ("node.kubernetes.io/disk-pressure", Effect::NoExecute, TaintOrigin::Kubernetes),
            ("node.kubernetes.io/out-of-service", Effect::NoExecute, TaintOrigin::OutOfService),
            ("node.cloudprovider.kubernetes.io/shutdown", Effect::NoSchedule, TaintOrigin::CloudController),
            ("node-role.kubernetes.io/control-plane", Effect::NoSchedule, TaintOrigin::Role),
            ("karpenter.sh/disrupted", Effect::NoSchedule, TaintOrigin::Autoscaler),
            ("ToBeDeletedByClusterAutoscaler", Effect::NoSchedule, TaintOrigin::Autoscaler),
            ("weave.works/kured-node-reboot", Effect::PreferNoSchedule, TaintOrigin::RebootDaemon),
            ("node.cilium.io/agent-not-ready", Effect::NoExecute, TaintOrigin::StartingAgent),
            ("virtual-kubelet.io/provider", Effect::NoSchedule, TaintOrigin::Provider),
            ("example.com/node.kubernetes.io", Effect::NoSchedule, TaintOrigin::User),
        ] {
            assert_eq!(Taint::without_value(key.into(), effect).origin(), origin, "{key}:{effect}");
        }
    }
}
