//! Packed copies of what is read of every node and every sibling for each pod, so that those reads stay in cache.

use crate::model::{ControllerId, Effect, Node, NodeId, NodeLoad, Pod, PodId};

/// A packed copy of what the scheduler reads of a node for every pod.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct NodeInfo {
    pub cpu: Allocation,
    pub memory: Allocation,
    pub ephemeral_storage: Allocation,
    /// CPU and memory as LeastAllocated counts them.
    pub scoring_cpu: i64,
    pub scoring_memory: i64,
    pub is_present: bool,
    pub has_soft_taint: bool,
    pub is_full: bool,
    pub has_nominees: bool,
}

/// How much of one resource a node has, and how much of that its pods request.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Allocation {
    pub allocatable: i64,
    pub requested: i64,
}

impl NodeInfo {
    pub fn new(node: &Node, load: &NodeLoad) -> Self {
        let all = &node.allocatable;
        let used = &load.requested;
        Self {
            cpu: Allocation { allocatable: all.cpu, requested: used.cpu },
            memory: Allocation { allocatable: all.memory, requested: used.memory },
            ephemeral_storage: Allocation { allocatable: all.ephemeral_storage, requested: used.ephemeral_storage },
            scoring_cpu: load.scoring_cpu,
            scoring_memory: load.scoring_memory,
            is_present: node.is_present(),
            has_soft_taint: node.taints.iter().any(|taint| taint.effect == Effect::PreferNoSchedule),
            is_full: load.pods.len() as i64 >= node.pod_slots,
            has_nominees: !load.nominated.is_empty(),
        }
    }
}

/// A pod, in the list of its shape.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Member {
    pub pod: PodId,
    pub owner: Option<ControllerId>,
    pub holds_room_on: Option<NodeId>,
    pub is_ready: bool,
    pub is_terminating: bool,
}

impl Member {
    pub fn of(id: PodId, pod: &Pod) -> Self {
        let is_ready = pod.is_ready();
        let is_terminating = pod.is_terminating();
        Self { pod: id, owner: pod.owner, holds_room_on: pod.holds_room_on(), is_ready, is_terminating }
    }
}
