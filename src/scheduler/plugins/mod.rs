//! The plugins, under the names that users know them by.

pub(super) mod image_locality;
pub(super) mod inter_pod_affinity;
pub(super) mod node_affinity;
pub(super) mod node_ports;
pub(super) mod node_resources;
pub(super) mod node_volume_limits;
pub(super) mod pod_topology_spread;
pub(super) mod taint_toleration;
pub(super) mod volume_binding;
pub(super) mod volume_restrictions;
pub(super) mod volume_zone;

use std::sync::Arc;

use crate::model::{Cluster, Domains, Id, Member, Name, NodeId};

pub(super) const MAX_SCORE: i64 = 100;

/// Scales scores so that the highest is 100. All zeros stay zeros.
fn scale_to_highest(mut scores: Vec<i64>) -> Vec<i64> {
    if let Some(highest) = scores.iter().copied().max().filter(|highest| *highest > 0) {
        scores.iter_mut().for_each(|score| *score = MAX_SCORE * *score / highest);
    }
    scores
}

/// The node of a pod that the scheduler sees: bound, not finished, and on a node that still exists.
#[inline(always)]
fn visible_node(cluster: &Cluster, pod: &Member) -> Option<NodeId> {
    pod.holds_room_on.filter(|node| cluster.node_infos()[node.index()].is_present)
}

/// A number for each value of one topology key.
struct DomainCounts {
    key: Name,
    domains: Arc<Domains>,
    /// Narrow, as there is one for each host. Weights are at most 100, and pods a few million.
    counts: Vec<i32>,
}

impl DomainCounts {
    fn new(cluster: &Cluster, key: Name) -> Self {
        let domains = cluster.domains(key);
        Self { key, counts: vec![0; domains.members.len()], domains }
    }

    #[inline(always)]
    fn add(&mut self, node: NodeId, amount: i64) {
        if let Some(domain) = self.domains.of(node) {
            self.counts[domain] = self.counts[domain].saturating_add(amount as i32);
        }
    }

    /// `None` if the node lacks the key.
    #[inline(always)]
    fn at(&self, node: NodeId) -> Option<i64> {
        self.domains.of(node).map(|domain| self.within(domain))
    }

    #[inline(always)]
    fn within(&self, domain: usize) -> i64 {
        self.counts[domain].into()
    }
}
