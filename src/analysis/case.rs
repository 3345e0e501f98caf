//! All that a rule may look at, and the questions that several rules ask.

use std::collections::BTreeSet;

use super::replay::taint_behind;
use super::{Baseline, Eviction, Options, Placement, SnapshotIndex, Trace, WorkloadHistory};
use crate::finding::{Code, Finding, Severity};
use crate::journal::{Event, Journal, RunRecord};
use crate::model::{Cluster, DeletionCause, EntryId, Id, Labels, NodeId, PodId, Taint, WorkloadId};
use crate::util::text::{count, few};

pub(super) struct Case<'a> {
    pub before: &'a Cluster,
    pub after: &'a Cluster,
    pub journal: &'a Journal,
    pub outcome: &'a RunRecord,
    pub facts: &'a SnapshotIndex,
    pub options: &'a Options,
    pub baseline: &'a Baseline,
    pub trace: &'a Trace,
    /// The workloads with a replacement that was still due, or behind a scheduling gate, when the run ended.
    pub outstanding: BTreeSet<WorkloadId>,
    /// Those with an eviction timer that the change set off, and that still ran when `--until` came.
    awaiting_eviction: BTreeSet<WorkloadId>,
}

impl<'a> Case<'a> {
    pub fn new(
        before: &'a Cluster,
        outcome: &'a RunRecord,
        facts: &'a SnapshotIndex,
        options: &'a Options,
        baseline: &'a Baseline,
        trace: &'a Trace,
    ) -> Self {
        let (after, journal) = (&outcome.cluster, &outcome.journal);
        let outstanding = outcome.recovering.iter().copied().filter(|_| outcome.cut_short).collect();
        let is_caused = |pod: &PodId| pod.index() >= before.pods().len() || !baseline.evicts(*pod);
        let timed = outcome.timers.iter().map(|(pod, _)| *pod).filter(|pod| outcome.cut_short && is_caused(pod));
        let awaiting_eviction = timed.map(|pod| after.pod(pod).workload).collect();
        Self { before, after, journal, outcome, facts, options, baseline, trace, outstanding, awaiting_eviction }
    }

    /// A finding whose subject is a workload.
    pub fn about(&self, workload: WorkloadId, kind: (Code, Severity), message: String, next_step: &str) -> Finding {
        let subject = self.after.workload(workload).name.to_string();
        Finding { workload: Some(workload), ..Finding::new(kind, subject, message, next_step) }
    }

    /// The workloads that the change did something to.
    pub fn courses(&self) -> impl Iterator<Item = (WorkloadId, &'a WorkloadHistory)> + '_ {
        let all = self.trace.courses.iter().map(|(workload, course)| (*workload, course));
        all.filter(|(workload, course)| {
            let anyway = self.baseline.courses.get(workload);
            course.by_plan || anyway.is_none_or(|anyway| course.min_serving < anyway.min_serving)
        })
    }

    /// Those that the change caused.
    pub fn evictions(&self) -> impl Iterator<Item = &'a Eviction> + use<'a> {
        self.trace.evictions.iter().filter(|eviction| !eviction.preexisting)
    }

    /// Those that the change caused.
    pub fn placements(&self) -> impl Iterator<Item = &'a Placement> + use<'a> {
        self.trace.placements.iter().filter(|placement| !placement.preexisting)
    }

    pub fn is_new(&self, pod: PodId) -> bool {
        pod.index() >= self.before.pods().len()
    }

    /// The run stopped before this workload had got where it was going.
    pub fn is_unsettled(&self, workload: WorkloadId) -> bool {
        self.outstanding.contains(&workload)
            || self.awaiting_eviction.contains(&workload)
            || (self.outcome.cut_short && self.outcome.plan_ended.is_none())
    }

    pub fn is_looping(&self, workload: WorkloadId) -> bool {
        self.outcome.loops.iter().any(|found| found.workload == workload)
    }

    /// The node's labels and taints when the pod was bound to it.
    pub fn node_at(&self, placement: &Placement) -> (&'a Labels, &'a [Taint]) {
        placement.node_view(self.before, self.outcome)
    }

    pub fn node_names(&self, nodes: impl IntoIterator<Item = NodeId>) -> String {
        let mut names: Vec<_> = nodes.into_iter().map(|node| self.after.node(node).name).collect();
        names.sort_unstable();
        names.dedup();
        few(names)
    }

    /// `3 pods (a, b and 1 more)`.
    pub fn pod_names(&self, pods: &[PodId]) -> String {
        format!("{} ({})", count(pods.len(), "pod"), few(pods.iter().map(|pod| self.after.pod(*pod).name)))
    }

    fn cause_of(&self, entry: EntryId) -> Option<&'a Event> {
        self.journal[entry].cause.map(|cause| &self.journal[cause].event)
    }

    /// What an entry did to a pod, to follow "when": `taint a:NoExecute evicts its last pod (line 3)`.
    pub fn blow(&self, entry: EntryId, victim: &str) -> String {
        let name = |node: NodeId| self.after.node(node).name;
        let what = match self.journal[entry].event {
            Event::PodDeleting { cause, taint, .. } => match (cause, taint) {
                (DeletionCause::Taint, Some(taint)) => format!("taint {taint} evicts {victim}"),
                (DeletionCause::Taint, None) => format!("a NoExecute taint evicts {victim}"),
                (DeletionCause::Eviction, _) => format!("the Eviction API removes {victim}"),
                (DeletionCause::Preemption, _) => format!("a pod of higher priority preempts {victim}"),
                (DeletionCause::PodGc, _) => format!("pod garbage collection removes {victim}"),
                (DeletionCause::Deleted, _) => match (self.cause_of(entry), taint_behind(self.journal, entry)) {
                    (_, Some(taint)) => format!("taint {taint} makes its controller remove {victim}"),
                    (Some(Event::NodeChanged { .. }), _) => {
                        format!("a change of labels makes its controller remove {victim}")
                    }
                    (Some(Event::StepStarted(step)), _) => {
                        let roll = self.journal.replacements().find(|(id, ..)| id == step);
                        format!("{} deletes {victim}", roll.map_or("kubectl", |(.., roll)| &roll.like))
                    }
                    _ => format!("its controller removes {victim}"),
                },
            },
            Event::NodeDown(node) => format!("{} goes down with {victim}", name(node)),
            Event::NodeDeleted(node) => format!("{} is deleted with {victim}", name(node)),
            Event::Scaled { .. } | Event::ControllerCreated(_) => "it wants pods again".to_owned(),
            _ => format!("it loses {victim}"),
        };
        match self.trace.step_behind(entry).and_then(|step| self.journal.steps.get(step.index())) {
            Some(step) => format!("{what} (line {})", step.line),
            None => what,
        }
    }
}
