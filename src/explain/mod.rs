//! Why a pod ended as it did: the chain of causes, its tolerations against its node's taints, what refused it, and
//! the scores that placed it.
//!
//! Make one [`Explainer`] for a run and ask it about any number of pods or workloads. It needs only the first cluster
//! and a record, whoever wrote the journal. Scores alone need [`Traces`], from a replay.

mod data;
mod events;
mod misfit;
mod outline;
mod refusals;
mod story;
mod successors;
mod summary;
mod target;
mod tolerations;
mod traces;

use std::cell::RefCell;

use itertools::Itertools;
use rustc_hash::FxHashMap;

pub(crate) use data::{Choice, Fate, Link, NodeScore, PodExplanation, RefusalRow, TaintMatch};
pub(crate) use target::Target;
pub(crate) use traces::Traces;

use crate::analysis::{Pools, SchedulingKey, scheduling_key};
use crate::journal::{History, Journal, RunRecord};
use crate::model::{Cluster, Name, NodeId, PodId, WorkloadId, WorkloadName};
use crate::util::{Groups, Ordered, grouped};
use outline::{Gist, Outline};
use story::Story;

/// A rollout's chain runs through every earlier pod, so by default only its near end and its root are told.
const NEAREST_CAUSES: usize = 8;

/// A reader of one run, which answers questions about any of its pods or workloads.
pub(crate) struct Explainer<'a> {
    before: &'a Cluster,
    after: &'a Cluster,
    journal: &'a Journal,
    record: &'a RunRecord,
    pools: &'a Pools,
    history: History<'a>,
    successors: FxHashMap<PodId, PodId>,
    /// Each workload's pods that anything happened to.
    touched: Groups<WorkloadId, PodId>,
    traces: Traces,
    nearest_causes: usize,
    /// When each entry happened, and how that is known. Empty unless the journal was reconstructed.
    remarks: Vec<String>,
    final_refusals: RefCell<FxHashMap<SchedulingKey, Vec<RefusalRow>>>,
}

impl<'a> Explainer<'a> {
    /// It reads the journal once. After that a pod costs only as much as its own story.
    pub fn new(before: &'a Cluster, record: &'a RunRecord, pools: &'a Pools) -> Self {
        let history = History::new(before, &record.journal);
        Self {
            before,
            after: &record.cluster,
            journal: &record.journal,
            record,
            pools,
            history,
            successors: successors::of(record),
            touched: grouped(history.pods().map(|pod| (record.cluster.pod(pod).workload, pod))),
            traces: Traces::default(),
            nearest_causes: NEAREST_CAUSES,
            remarks: Vec::new(),
            final_refusals: RefCell::default(),
        }
    }

    pub fn with_traces(self, traces: Traces) -> Self {
        Self { traces, ..self }
    }

    pub fn with_remarks(self, remarks: Vec<String>) -> Self {
        Self { remarks, ..self }
    }

    pub fn with_whole_chains(self) -> Self {
        Self { nearest_causes: usize::MAX, ..self }
    }

    pub fn pod(&self, id: PodId) -> PodExplanation {
        let story = Story::new(self, id);
        let pod = self.after.pod(id);
        let pool = pod.node.and_then(|node| self.pools.of(&self.after.node(node).labels));
        let taints = story.taints();
        let (gists, sentences): (Vec<_>, Vec<_>) = story.summary(&taints).into_iter().unzip();
        let taints = taints.into_iter().map(|it| TaintMatch { is_in_summary: is_told(&it, &gists), ..it }).collect();
        let refusals = match pod.is_unscheduled() {
            true => self.refusals_at_the_end(id),
            false => self.traces.first_refusals(id).to_vec(),
        };
        PodExplanation {
            id,
            outline: Outline::new(story.fate(), pool, gists, &refusals, self.after.shape_of(id)),
            pod: self.after.pod_name(id),
            workload: self.after.workload(pod.workload).name.to_string(),
            outcome: story.fate(),
            node: pod.node.map(|node| self.node_name(node).to_string()),
            pool: pool.map(|pool| pool.to_string()),
            summary: sentences.join(" "),
            replaced_by: self.successors.get(&id).map(|new| self.after.pod_name(*new)),
            chain: story.chain(),
            taints,
            refusals,
            placement: pod.node.and_then(|node| self.traces.placement(self, id, node)),
        }
    }

    pub fn fate(&self, pod: PodId) -> Fate {
        Story::new(self, pod).fate()
    }

    /// The pods that a workload had or was given, finished ones aside. The worst off come first.
    pub fn pods_of(&self, workload: WorkloadId) -> Vec<PodId> {
        let first = self.before.workloads().get(workload).into_iter().flat_map(|_| self.before.pods_of(workload));
        let all = first.chain(self.touched.get(&workload).into_iter().flatten()).copied().sorted_unstable().dedup();
        let (finished, others): (Vec<_>, Vec<_>) =
            all.partition(|pod| self.before.pods().get(*pod).is_some_and(|pod| pod.is_finished()));
        let pods = if others.is_empty() { finished } else { others };
        pods.into_iter().ordered_by_cached_key(|pod| self.fate(*pod)).collect()
    }

    /// The pods to tell of: a workload's, or each that had the name asked for and what replaced them.
    pub fn pods_behind(&self, target: &Target) -> Vec<PodId> {
        match target {
            Target::Workload(workload) => self.pods_of(*workload),
            Target::Pod(_, pods) => {
                let replacements = pods.iter().filter_map(|pod| self.successors.get(pod).copied());
                pods.iter().copied().chain(replacements).ordered().dedup().collect()
            }
        }
    }

    /// The subject's full name, and its workload's.
    pub fn names(&self, target: &Target) -> (WorkloadName, Option<WorkloadName>) {
        let workload = |id| self.after.workload(id).name;
        match target {
            Target::Workload(id) => (workload(*id), Some(workload(*id))),
            Target::Pod(name, pods) => (*name, pods.first().map(|pod| workload(self.after.pod(*pod).workload))),
        }
    }

    fn refusals_at_the_end(&self, id: PodId) -> Vec<RefusalRow> {
        let mut known = self.final_refusals.borrow_mut();
        let rows = known.entry(scheduling_key(self.after, id));
        rows.or_insert_with(|| refusals::of(self.after, self.pools, id)).clone()
    }

    fn node_name(&self, node: NodeId) -> Name {
        self.after.node(node).name
    }
}

/// Whether a summary says how a taint is met. That no toleration has a key holds for each taint with that key.
fn is_told(row: &TaintMatch, summary: &[Gist]) -> bool {
    summary.iter().any(|gist| match gist {
        Gist::Toleration(taint, None) => taint.key == row.taint.key && row.toleration.is_none(),
        Gist::Toleration(taint, Some(_)) => *taint == row.taint,
        _ => false,
    })
}
