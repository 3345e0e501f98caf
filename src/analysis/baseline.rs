//! What happens with no change at all. None of it is ever blamed on a plan.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::OnceLock;

use super::refit::Footing;
use super::replay::replay;
use super::{Case, Options, SnapshotIndex, WorkloadHistory, rules};
use crate::finding::Finding;
use crate::journal::RunRecord;
use crate::model::{Cluster, NodeId, PodId, WorkloadId};

/// The default is a baseline in which nothing is wrong, against which the real one is judged.
#[derive(Debug, Default)]
pub(crate) struct Baseline {
    pub findings: Vec<Finding>,
    pub(super) courses: BTreeMap<WorkloadId, WorkloadHistory>,
    pub(super) pending: BTreeMap<WorkloadId, usize>,
    /// The nodes that a DaemonSet's pod waits for.
    pub(super) pending_daemons: BTreeSet<(WorkloadId, NodeId)>,
    pub(super) terminating: BTreeSet<PodId>,
    pub(super) looping: BTreeSet<WorkloadId>,
    /// Bound pods that do not serve at the end.
    pub(super) idle: BTreeMap<WorkloadId, usize>,
    /// The cluster at the end.
    pub(super) settled: Cluster,
    /// Costly, and needed only once a plan changes something.
    footing: OnceLock<Footing>,
    evicted: BTreeSet<PodId>,
    evicting: BTreeSet<WorkloadId>,
    placing: BTreeSet<WorkloadId>,
}

impl Baseline {
    /// `outcome` is that of the empty plan, run until it settles.
    pub fn new(before: &Cluster, outcome: &RunRecord, facts: &SnapshotIndex, options: &Options) -> Self {
        let (spotless, after) = (Self::default(), &outcome.cluster);
        let trace = replay(before, outcome, facts, &spotless);
        let mut baseline = Self {
            looping: outcome.loops.iter().chain(&outcome.past_loops).map(|found| found.workload).collect(),
            evicted: trace.evictions.iter().map(|eviction| eviction.pod).collect(),
            evicting: trace.evictions.iter().map(|eviction| eviction.workload).collect(),
            placing: trace.placements.iter().map(|placement| placement.workload).collect(),
            settled: after.clone(),
            ..Self::default()
        };
        for (id, pod) in after.pods().iter() {
            if pod.is_terminating() {
                baseline.terminating.insert(id);
            } else if pod.is_unscheduled() {
                *baseline.pending.entry(pod.workload).or_default() += 1;
                baseline.pending_daemons.extend(pod.daemon_node.map(|node| (pod.workload, node)));
            } else if pod.is_active() && !(pod.is_ready() && super::on_live_node(after, pod)) {
                *baseline.idle.entry(pod.workload).or_default() += 1;
            }
        }
        let case = Case::new(before, outcome, facts, options, &spotless, &trace, &[]);
        baseline.findings = rules::without_change(&case, &baseline);
        // A later run numbers its new pods for itself.
        baseline.terminating.retain(|pod| before.pods().get(*pod).is_some());
        baseline.courses = trace.courses;
        baseline
    }

    /// No pod moves, so it is the same under every seed.
    pub fn is_still(&self) -> bool {
        self.evicting.is_empty() && self.placing.is_empty()
    }

    /// Works ahead, for a caller that has a core to spare.
    pub fn prepare_for_changes(&self) {
        self.footing();
    }

    pub(super) fn footing(&self) -> &Footing {
        self.footing.get_or_init(|| Footing::new(&self.settled))
    }

    pub(super) fn evicts(&self, pod: PodId) -> bool {
        self.evicted.contains(&pod)
    }

    pub(super) fn evicts_from(&self, workload: WorkloadId) -> bool {
        self.evicting.contains(&workload)
    }

    pub(super) fn places(&self, workload: WorkloadId) -> bool {
        self.placing.contains(&workload)
    }
}
