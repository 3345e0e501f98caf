//! The checks that a kubelet makes before it runs a pod: when the pod arrives, and again after the machine's restart.

use crate::journal::PodFailure;
use crate::model::{Cluster, Effect, HostPort, Name, Node, NodeId, PodId, Resources, Shape, Stay, Taint, keys, stay};

/// The priority of `system-cluster-critical`.
const CRITICAL_PRIORITY: i32 = 2_000_000_000;

/// What the pods that a kubelet has admitted take of its node.
#[derive(Default)]
pub(super) struct Admitted {
    pods: i64,
    requested: Resources,
    ports: Vec<HostPort>,
}

impl Admitted {
    /// Every pod of the node but this one.
    pub fn beside(cluster: &Cluster, pod: PodId, node: NodeId) -> Self {
        let mut admitted = Self::default();
        for other in cluster.load(node).pods.iter().filter(|other| **other != pod) {
            admitted.add(cluster.shape_of(*other));
        }
        admitted
    }

    pub fn add(&mut self, shape: &Shape) {
        self.pods += 1;
        self.requested.add(&shape.requests);
        self.ports.extend(&shape.host_ports);
    }

    /// Why this pod cannot join them, if it cannot.
    pub fn refusal(&self, shape: &Shape, node: &Node) -> Option<PodFailure> {
        // A resource that the node does not offer at all is left to the scheduler.
        let lacking = shape.requests.iter().find(|(name, amount)| {
            let offered = node.allocatable.get(*name);
            *amount > 0 && offered > 0 && self.requested.get(*name).saturating_add(*amount) > offered
        });
        if let Some(mismatch) = wrong_system(shape, node) {
            Some(mismatch)
        } else if self.pods >= node.pod_slots {
            Some(PodFailure::OutOf("pods".into()))
        } else if let Some((resource, _)) = lacking {
            Some(PodFailure::OutOf(resource))
        } else if !shape.spec.node_rules.matches(node) {
            Some(PodFailure::NodeAffinity)
        } else if shape.host_ports.iter().any(|port| self.ports.iter().any(|used| port.conflicts_with(used))) {
            Some(PodFailure::NodePorts)
        } else {
            matches!(stay(&node.taints, &shape.spec.tolerations), Stay::Untolerated(_)).then_some(PodFailure::Taint)
        }
    }
}

pub(super) fn is_critical(shape: &Shape) -> bool {
    shape.priority >= CRITICAL_PRIORITY
}

/// Whether the kubelet refuses a pod that has passed the scheduler's checks.
pub(super) fn refuses_scheduled(shape: &Shape, node: &Node) -> bool {
    wrong_system(shape, node).is_some() || refusal_under_pressure(shape, node).is_some()
}

/// A kubelet labels its node with its system, so only a node written by hand has no such label.
fn wrong_system(shape: &Shape, node: &Node) -> Option<PodFailure> {
    let differs = |wanted: &Name| {
        let own = node.labels.get(*keys::OS).or_else(|| node.labels.get(*keys::BETA_OS));
        wanted.as_str() != own.map_or("linux", |own| own.as_str())
    };
    let by_label = shape.labels.get(*keys::OS).filter(differs).map(|_| PodFailure::OperatingSystemLabel);
    by_label.or(shape.spec.os.filter(differs).map(|_| PodFailure::OperatingSystem))
}

/// Tolerating a pressure taint gets a pod past the scheduler, and past the kubelet only if memory alone is short.
pub(super) fn refusal_under_pressure(shape: &Shape, node: &Node) -> Option<PodFailure> {
    let is_best_effort = || [*keys::CPU, *keys::MEMORY].iter().all(|name| shape.requests.get(*name) == 0);
    let tolerates_memory_pressure = || {
        let taint = Taint::without_value(*keys::MEMORY_PRESSURE, Effect::NoSchedule);
        shape.spec.tolerations.iter().any(|toleration| toleration.tolerates(&taint))
    };
    if is_critical(shape) {
        None
    } else if node.pressure.disk {
        Some(PodFailure::DiskPressure)
    } else if node.pressure.pid {
        Some(PodFailure::PidPressure)
    } else {
        (node.pressure.memory && is_best_effort() && !tolerates_memory_pressure()).then_some(PodFailure::MemoryPressure)
    }
}
