//! What a journal adds up to. Its size follows the journal's, never the cluster's.

use std::collections::{BTreeMap, BTreeSet};

use schemars::JsonSchema;
use serde::Serialize;

use crate::analysis::{OwnerKind, ReplicaCounts};
use crate::journal::{Event, Interval, RunRecord};
use crate::model::{Cluster, DeletionCause, EntryId, Labels, Millis, NodeId, PodId, StepId, Taint, WorkloadId};

/// What a journal adds up to: each workload's history, and every eviction and placement.
#[derive(Clone, Debug, Default)]
pub(crate) struct Trace {
    /// The workloads that anything happened to.
    pub workloads: BTreeMap<WorkloadId, WorkloadHistory>,
    pub evictions: Vec<Eviction>,
    pub placements: Vec<Placement>,
    /// The pods whose containers a returning machine restarted or gave up, other than those that belong to their node.
    pub rebooted: BTreeSet<PodId>,
    /// The nodes that were added, changed, deleted, or went down or up.
    pub nodes: BTreeSet<NodeId>,
    pub service_gaps: Vec<super::endpoints::ServiceGap>,
    /// Each time that a pod began (`true`) or ceased to count as Ready.
    pub readiness: Vec<(EntryId, PodId, bool)>,
}

/// A pod of the workload came to the node (`true`), or left it.
pub(crate) type Move = (WorkloadId, NodeId, bool);

impl Trace {
    /// In order, and each as often as it was made.
    pub fn moves(&self, of: &dyn Fn(WorkloadId) -> bool) -> Vec<Move> {
        let came = self.placements.iter().map(|it| (it.workload, it.node, true));
        let left = self.evictions.iter().map(|it| (it.workload, it.node, false));
        let mut moves: Vec<_> = came.chain(left).filter(|(workload, ..)| of(*workload)).collect();
        moves.sort_unstable();
        moves
    }
}

/// How one workload's counts of pods change over a run.
#[derive(Clone, Debug)]
pub(crate) struct WorkloadHistory {
    pub first: ReplicaCounts,
    pub last: ReplicaCounts,
    pub min_ready: u32,
    pub min_serving: u32,
    /// Each change, in order. Several can share an instant.
    pub changes: Vec<(Millis, ReplicaCounts)>,
    /// The times with no pod serving while it wanted one, each with the entry that took its last pod.
    pub outages: Vec<Interval>,
    /// Each time that a pod began (`true`) or ceased to be Ready on a live node.
    pub pod_changes: Vec<(EntryId, Millis, PodId, bool)>,
    /// Its pods that anything happened to.
    pub pods: Vec<PodId>,
    /// A step of the plan led to some of it.
    pub by_plan: bool,
    /// It has served, so having no pod while it wants one is an outage and not a first start.
    has_served: bool,
    /// It wants pods only while it has nodes, so each return from having none is a first start.
    pub is_per_node: bool,
}

impl WorkloadHistory {
    pub fn new(first: ReplicaCounts) -> Self {
        Self {
            first,
            last: first,
            min_ready: first.ready,
            min_serving: first.serving,
            changes: Vec::new(),
            outages: Vec::new(),
            pod_changes: Vec::new(),
            pods: Vec::new(),
            by_plan: false,
            has_served: first.serving > 0 && first.wanted > 0,
            is_per_node: false,
        }
    }

    /// Takes note of `last`, as one entry has left it.
    pub fn sample(&mut self, at: Millis, entry: EntryId) {
        let now = self.last;
        if now == self.changes.last().map_or(self.first, |(_, counts)| *counts) {
            return;
        }
        self.changes.push((at, now));
        self.min_ready = self.min_ready.min(now.ready);
        self.min_serving = self.min_serving.min(now.serving);
        self.has_served =
            if now.wanted > 0 { self.has_served || now.serving > 0 } else { self.has_served && !self.is_per_node };
        let is_out = self.has_served && now.wanted > 0 && now.serving == 0;
        match (self.outages.last_mut().filter(|outage| outage.to.is_none()), is_out) {
            (None, true) => self.outages.push(Interval { from: at, to: None, entry: Some(entry) }),
            (Some(open), false) if open.from == at && now.wanted == 0 => drop(self.outages.pop()),
            (Some(open), false) => open.to = Some(at),
            _ => {}
        }
    }

    pub fn ends_at_zero(&self) -> bool {
        self.outages.last().is_some_and(|outage| outage.to.is_none())
    }

    pub fn time_at_zero(&self, run_ended: Millis) -> Millis {
        Interval::total(&self.outages, run_ended)
    }
}

/// The start of the deletion of a bound, active pod, for whatever cause.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Eviction {
    pub entry: EntryId,
    pub at: Millis,
    pub pod: PodId,
    pub workload: WorkloadId,
    pub node: NodeId,
    pub cause: DeletionCause,
    pub taint: Option<Taint>,
    pub step: Option<StepId>,
    pub was_ready: bool,
    pub node_was_alive: bool,
    /// Its own controller removed it for a rollout or a scale-down, or went itself.
    pub retired: bool,
    /// It would have happened with no change.
    pub preexisting: bool,
}

/// How a pod came to be removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Removal {
    Evicted,
    /// By its own controller, in a rollout or a scale-down.
    Retired,
    /// It belongs to its node, as a DaemonSet's pod does, and the node had gone.
    WithNode,
}

impl Eviction {
    pub fn removal(&self, after: &Cluster) -> Removal {
        if self.retired {
            Removal::Retired
        } else if !self.node_was_alive && OwnerKind::of(after, self.workload).is_per_node() {
            Removal::WithNode
        } else {
            Removal::Evicted
        }
    }
}

/// The binding of a pod to a node.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Placement {
    pub entry: EntryId,
    pub at: Millis,
    pub pod: PodId,
    pub workload: WorkloadId,
    pub node: NodeId,
    /// The entry that last added or changed the node before this.
    pub node_entry: Option<EntryId>,
    /// It would have happened with no change.
    pub preexisting: bool,
}

impl Placement {
    /// The node's labels and taints when the pod was bound to it.
    pub fn node_view<'a>(&self, before: &'a Cluster, record: &'a RunRecord) -> (&'a Labels, &'a [Taint]) {
        match self.node_entry.map(|entry| &record.journal[entry].event) {
            Some(Event::NodeAdded(_, view) | Event::NodeChanged { after: view, .. }) => (&view.labels, &view.taints),
            _ => {
                let node = before.nodes().get(self.node).unwrap_or_else(|| record.cluster.node(self.node));
                (&node.labels, &node.taints)
            }
        }
    }
}
