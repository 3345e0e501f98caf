//! What happens with no change at all. None of it is ever blamed on a plan.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::OnceLock;

use crate::analysis::measure::replay::replay;
use crate::analysis::measure::reschedule::PlacementDependencies;
use crate::analysis::measure::trace::Move;
use crate::analysis::{Options, RuleContext, SnapshotIndex, WorkloadHistory, rules};
use crate::finding::Finding;
use crate::journal::RunRecord;
use crate::model::{Cluster, NodeId, PodId, WorkloadId};

/// What happens to the cluster with no change. The default has nothing wrong, and the real one is judged against it.
#[derive(Debug, Default)]
pub(crate) struct Baseline {
    pub findings: Vec<Finding>,
    pub workloads: BTreeMap<WorkloadId, WorkloadHistory>,
    pub pending: BTreeMap<WorkloadId, usize>,
    /// The nodes that a DaemonSet's pod waits for.
    pub pending_daemons: BTreeSet<(WorkloadId, NodeId)>,
    pub terminating: BTreeSet<PodId>,
    /// The Services that lose their last endpoint, by namespace and name.
    pub emptied_services: BTreeSet<(crate::model::Name, crate::model::Name)>,
    pub looping: BTreeSet<WorkloadId>,
    /// Bound pods that do not serve at the end.
    pub idle: BTreeMap<WorkloadId, usize>,
    /// The cluster at the end.
    pub settled: Cluster,
    /// The nodes that change or come.
    pub nodes: BTreeSet<NodeId>,
    /// In order.
    pub moves: Vec<Move>,
    /// Costly, and needed only once a plan changes something.
    dependencies: OnceLock<PlacementDependencies>,
    evicted: BTreeSet<PodId>,
    evicting: BTreeSet<WorkloadId>,
    placing: BTreeSet<WorkloadId>,
}

impl Baseline {
    /// `record` is that of the empty plan, run until it settles.
    pub fn new(before: &Cluster, record: &RunRecord, index: &SnapshotIndex, options: &Options) -> Self {
        let spotless = Self::default();
        let after = &record.cluster;
        let trace = replay(before, record, index, &spotless);
        let mut baseline = Self {
            looping: record.loops.iter().chain(&record.past_loops).map(|found| found.workload).collect(),
            evicted: trace.evictions.iter().map(|eviction| eviction.pod).collect(),
            evicting: trace.evictions.iter().map(|eviction| eviction.workload).collect(),
            placing: trace.placements.iter().map(|placement| placement.workload).collect(),
            emptied_services: trace.service_gaps.iter().map(|it| (it.service.namespace, it.service.name)).collect(),
            settled: after.clone(),
            nodes: trace.nodes.clone(),
            moves: trace.moves(&|_| true),
            ..Self::default()
        };
        for (id, pod) in after.pods().iter() {
            if pod.is_terminating() {
                baseline.terminating.insert(id);
            } else if pod.is_unscheduled() {
                *baseline.pending.entry(pod.workload).or_default() += 1;
                baseline.pending_daemons.extend(pod.daemon_node.map(|node| (pod.workload, node)));
            } else if pod.is_active() && !(pod.is_ready() && crate::analysis::on_live_node(after, pod)) {
                *baseline.idle.entry(pod.workload).or_default() += 1;
            }
        }
        let context = RuleContext::new(before, record, index, options, &spotless, &trace, &[]);
        baseline.findings = rules::without_change(&context, &baseline);
        // A later run numbers its new pods for itself.
        baseline.terminating.retain(|pod| before.pods().get(*pod).is_some());
        baseline.workloads = trace.workloads;
        baseline
    }

    /// No pod moves, so it is the same under every seed.
    pub fn is_still(&self) -> bool {
        self.evicting.is_empty() && self.placing.is_empty()
    }

    /// Works ahead, for a caller that has a core to spare.
    pub fn prepare_for_changes(&self) {
        self.dependencies();
    }

    pub fn dependencies(&self) -> &PlacementDependencies {
        self.dependencies.get_or_init(|| PlacementDependencies::new(&self.settled))
    }

    pub fn evicts(&self, pod: PodId) -> bool {
        self.evicted.contains(&pod)
    }

    pub fn evicts_from(&self, workload: WorkloadId) -> bool {
        self.evicting.contains(&workload)
    }

    pub fn places(&self, workload: WorkloadId) -> bool {
        self.placing.contains(&workload)
    }
}
