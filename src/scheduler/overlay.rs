//! One node as a filter sees it: as it is, or with some pods imagined away or added.

use crate::model::{Cluster, Node, NodeId, NodeLoad, PodId, Resources};

/// One node as a filter sees it, with some pods imagined away or added.
#[derive(Clone, Copy)]
pub(super) struct NodeWithOverlay<'a> {
    pub id: NodeId,
    pub cluster: &'a Cluster,
    /// Preemption's possible victims.
    pub removed: &'a [PodId],
    /// Pods nominated for this node.
    pub added: &'a [PodId],
}

impl<'a> NodeWithOverlay<'a> {
    pub fn new(cluster: &'a Cluster, id: NodeId) -> Self {
        Self { id, cluster, removed: &[], added: &[] }
    }

    pub fn node(&self) -> &'a Node {
        self.cluster.node(self.id)
    }

    pub fn load(&self) -> &'a NodeLoad {
        self.cluster.load(self.id)
    }

    pub fn is_as_it_stands(&self) -> bool {
        self.removed.is_empty() && self.added.is_empty()
    }

    pub fn pods(&self) -> impl Iterator<Item = PodId> + '_ {
        self.load().pods.iter().filter(|pod| !self.removed.contains(pod)).chain(self.added).copied()
    }

    pub fn pod_count(&self) -> usize {
        self.load().pods.len() + self.added.len() - self.removed.len()
    }

    pub fn requested(&self, cluster: &Cluster) -> Resources {
        let mut requested = self.load().requested.clone();
        self.removed.iter().for_each(|pod| requested.subtract(&cluster.shape_of(*pod).requests));
        self.added.iter().for_each(|pod| requested.add(&cluster.shape_of(*pod).requests));
        requested
    }

    /// How a count of the pods that pass `counts` differs from the cluster's.
    pub fn change_in(&self, counts: impl Fn(PodId) -> bool) -> i64 {
        let count = |pods: &[PodId]| pods.iter().filter(|pod| counts(**pod)).count() as i64;
        count(self.added) - count(self.removed)
    }
}
