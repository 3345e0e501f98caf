//! Quick tests of whether a change could help a parked pod, as kube-scheduler's queueing hints are.

use super::GroupKey;
use crate::model::{Cluster, Node, NodeId, Shape, first_untolerated};

/// A quick test that never says no to a node that could take a pod of the group, now or after preemption.
#[inline]
pub(super) fn could_use(cluster: &Cluster, key: GroupKey, id: NodeId) -> bool {
    (could_preempt(cluster, key) || has_room(cluster, key, id, &[])) && is_admitted(cluster, key, id)
}

pub(super) fn could_preempt(cluster: &Cluster, key: GroupKey) -> bool {
    cluster.shape(key.shape).priority > cluster.lowest_priority()
}

/// Room counts as taken where it is held for one of `nominees`.
pub(super) fn has_room(cluster: &Cluster, key: GroupKey, id: NodeId, nominees: &[&Shape]) -> bool {
    let (shape, used, all) = (cluster.shape(key.shape), &cluster.load(id).requested, &cluster.node(id).allocatable);
    let nominees = nominees.iter().filter(|it| it.priority >= shape.priority);
    let (cpu, memory) = nominees.fold((used.cpu, used.memory), |(cpu, memory), it| {
        (cpu.saturating_add(it.requests.cpu), memory.saturating_add(it.requests.memory))
    });
    let fits = |wanted: i64, used: i64, all: i64| wanted == 0 || wanted <= all.saturating_sub(used);
    fits(shape.requests.cpu, cpu, all.cpu) && fits(shape.requests.memory, memory, all.memory)
}

pub(super) fn is_admitted(cluster: &Cluster, key: GroupKey, id: NodeId) -> bool {
    let (shape, node) = (cluster.shape(key.shape), cluster.node(id));
    node.is_present()
        && key.daemon_node.map_or_else(|| shape.spec.node_rules.matches(node), |own| own == id)
        && first_untolerated(&node.taints, &shape.spec.tolerations).is_none()
}

pub(super) fn spreads_over(parked: &Shape, other: &Shape) -> bool {
    parked
        .spec
        .spread
        .iter()
        .any(|it| it.hard && it.selector.as_ref().is_some_and(|selector| selector.matches(&other.labels)))
}

pub(super) fn are_related(cluster: &Cluster, parked: &Shape, other: &Shape) -> bool {
    let mut own_terms = parked.spec.affinity.required.iter().chain(&parked.spec.anti_affinity.required);
    own_terms.any(|term| term.selects(cluster, parked, other))
        || other.spec.anti_affinity.required.iter().any(|term| term.selects(cluster, other, parked))
        || parked.claims.iter().any(|claim| other.claims.contains(claim))
}

pub(super) fn is_more_open(old: &Node, new: &Node) -> bool {
    old.labels != new.labels
        || (new.is_present() && !old.is_present())
        || (old.unschedulable && !new.unschedulable)
        || old.taints.iter().any(|taint| !new.taints.contains(taint))
}
