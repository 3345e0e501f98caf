//! The few figures of a node that the scheduler reads for every pod, packed so that 5,000 of them stay in cache.

use super::{Effect, Name, Node, NodeLoad};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct NodeInfo {
    pub cpu: Allocation,
    pub memory: Allocation,
    pub ephemeral_storage: Allocation,
    /// CPU and memory as LeastAllocated counts them.
    pub scoring_cpu: i64,
    pub scoring_memory: i64,
    /// Equal for nodes that are absent, cordoned and tainted alike. `None` for one that is none of these.
    pub barrier: Option<Name>,
    pub has_soft_taint: bool,
    pub is_full: bool,
    pub has_nominees: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Allocation {
    pub allocatable: i64,
    pub requested: i64,
}

impl NodeInfo {
    pub fn new(node: &Node, load: &NodeLoad) -> Self {
        let is_open = node.is_present() && !node.unschedulable && node.taints.is_empty();
        let barrier = || Name::from(format!("{:?}", (node.is_present(), node.unschedulable, &node.taints)).as_str());
        let has_soft_taint = node.taints.iter().any(|taint| taint.effect == Effect::PreferNoSchedule);
        Self { barrier: (!is_open).then(barrier), has_soft_taint, ..Self::default() }.under(node, load)
    }

    /// The same node with another load.
    pub fn under(self, node: &Node, load: &NodeLoad) -> Self {
        let (all, used) = (&node.allocatable, &load.requested);
        Self {
            cpu: Allocation { allocatable: all.cpu, requested: used.cpu },
            memory: Allocation { allocatable: all.memory, requested: used.memory },
            ephemeral_storage: Allocation { allocatable: all.ephemeral_storage, requested: used.ephemeral_storage },
            scoring_cpu: load.scoring_cpu,
            scoring_memory: load.scoring_memory,
            is_full: load.pods.len() as i64 >= node.pod_slots,
            has_nominees: !load.nominated.is_empty(),
            ..self
        }
    }
}
