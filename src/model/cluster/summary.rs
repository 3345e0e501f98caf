//! Packed copies of what is read of every node and every sibling for each pod, so that those reads stay in cache.

use wide::f64x2;

use crate::model::{ControllerId, Effect, Node, NodeId, NodeLoad, Pod, PodId};

/// A packed copy of what the scheduler reads of a node for every pod.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct NodeInfo {
    pub cpu: Allocation,
    pub memory: Allocation,
    pub ephemeral_storage: Allocation,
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
            is_present: node.is_present(),
            has_soft_taint: node.taints.iter().any(|taint| taint.effect == Effect::PreferNoSchedule),
            is_full: load.pods.len() as i64 >= node.pod_slots,
            has_nominees: !load.nominated.is_empty(),
        }
    }
}

/// A node's CPU and memory side by side in one cache line, in the form in which they are compared and scored.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(align(64))]
pub(crate) struct Gauge {
    pub allocatable: f64x2,
    pub requested: f64x2,
    /// What is left as LeastAllocated counts it.
    pub unclaimed: f64x2,
    /// Zero unless it is exact.
    pub percent_per_unit: f64x2,
}

impl Gauge {
    /// Up to this amount, a share in percent is either whole or further from being so than [`Self::ROUNDING`].
    const MOST_EXACT: i64 = 1 << 42;
    /// More than the error in a share that is worked out with `percent_per_unit`.
    pub const ROUNDING: f64 = 1e-13;

    pub fn pair(cpu: i64, memory: i64) -> f64x2 {
        f64x2::from([cpu as f64, memory as f64])
    }

    pub fn new(node: &Node, load: &NodeLoad) -> Self {
        let (all, used) = (&node.allocatable, &load.requested);
        let allocatable = Self::pair(all.cpu, all.memory);
        let is_exact = [all.cpu, all.memory].iter().all(|amount| (1..=Self::MOST_EXACT).contains(amount));
        Self {
            allocatable,
            requested: Self::pair(used.cpu, used.memory),
            unclaimed: allocatable - Self::pair(load.scoring_cpu, load.scoring_memory),
            percent_per_unit: if is_exact { f64x2::splat(100.0) / allocatable } else { f64x2::ZERO },
        }
    }

    /// Sums and shares come out as they do in integers. That holds for a node with some CPU and up to 4 TiB.
    #[inline(always)]
    pub fn is_exact(&self) -> bool {
        self.percent_per_unit.to_array()[0] > 0.0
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
