//! All that a rule may look at, and the questions that several rules ask.

use std::collections::BTreeSet;

use super::measure::replay::{is_new, taint_behind};
use super::{
    Baseline, Eviction, Options, PendingPod, Placement, SnapshotIndex, Trace, WorkloadHistory, describe_failure,
};
use crate::finding::{Cause, Code, Finding, Severity, Subject};
use crate::journal::{Event, History, Journal, OperatorAct, PodFailure, RunRecord, Step};
use crate::model::{Cluster, DeletionCause, EntryId, Id, Labels, Name, NodeId, PodId, Taint, WorkloadId};
use crate::util::text::{count, few};

/// All that a rule may look at: both states, the run's record, and what has been measured of it.
pub(crate) struct RuleContext<'a> {
    pub before: &'a Cluster,
    pub after: &'a Cluster,
    pub journal: &'a Journal,
    pub record: &'a RunRecord,
    pub index: &'a SnapshotIndex,
    pub options: &'a Options,
    pub baseline: &'a Baseline,
    pub trace: &'a Trace,
    /// The workloads with a replacement that was still due, or behind a scheduling gate, when the run ended.
    pub outstanding: BTreeSet<WorkloadId>,
    /// The workloads with an eviction timer that the change set off, and that still ran when `--until` came.
    awaiting_eviction: BTreeSet<WorkloadId>,
}

impl<'a> RuleContext<'a> {
    pub fn new(
        before: &'a Cluster,
        record: &'a RunRecord,
        index: &'a SnapshotIndex,
        options: &'a Options,
        baseline: &'a Baseline,
        trace: &'a Trace,
        pending: &[PendingPod],
    ) -> Self {
        let after = &record.cluster;
        let journal = &record.journal;
        let recovering = record.recovering.iter().copied().filter(|_| record.cut_short);
        let undecided = pending.iter().filter(|it| it.undecided && !it.preexisting);
        let outstanding = recovering.chain(undecided.map(|it| after.pod(it.pod).workload)).collect();
        let is_caused = |pod: &PodId| is_new(before, *pod) || !baseline.evicts(*pod);
        let timed = record.timers.iter().map(|(pod, _)| *pod).filter(|pod| record.cut_short && is_caused(pod));
        let awaiting_eviction = timed.map(|pod| after.pod(pod).workload).collect();
        Self { before, after, journal, record, index, options, baseline, trace, outstanding, awaiting_eviction }
    }

    /// A finding whose subject is a workload.
    pub fn about(&self, workload: WorkloadId, code: Code, severity: Severity, message: String) -> Finding {
        Finding::new(code, severity, Subject::of_workload(self.after, workload), message)
    }

    /// The workloads that the change did something to.
    pub fn changed_workloads(&self) -> impl Iterator<Item = (WorkloadId, &'a WorkloadHistory)> + '_ {
        let all = self.trace.workloads.iter().map(|(workload, history)| (*workload, history));
        all.filter(|(workload, history)| {
            let anyway = self.baseline.workloads.get(workload);
            history.by_plan || anyway.is_none_or(|anyway| history.min_serving < anyway.min_serving)
        })
    }

    /// The evictions that the change caused.
    pub fn evictions(&self) -> impl Iterator<Item = &'a Eviction> + use<'a> {
        self.trace.evictions.iter().filter(|eviction| !eviction.preexisting)
    }

    /// The placements that the change caused.
    pub fn placements(&self) -> impl Iterator<Item = &'a Placement> + use<'a> {
        self.trace.placements.iter().filter(|placement| !placement.preexisting)
    }

    /// What operators do, in order.
    pub fn operator_acts(&self) -> impl Iterator<Item = (EntryId, &'a OperatorAct)> + use<'a> {
        let entries = self.journal.iter().take(if self.after.operators.is_empty() { 0 } else { usize::MAX });
        entries.filter_map(|(id, entry)| match &entry.event {
            Event::OperatorActed(act) => Some((id, &**act)),
            _ => None,
        })
    }

    pub fn is_new(&self, pod: PodId) -> bool {
        is_new(self.before, pod)
    }

    /// The run stopped before this workload had got where it was going.
    pub fn is_unsettled(&self, workload: WorkloadId) -> bool {
        self.outstanding.contains(&workload)
            || self.awaiting_eviction.contains(&workload)
            || (self.record.cut_short && self.record.plan_ended.is_none())
    }

    pub fn is_looping(&self, workload: WorkloadId) -> bool {
        self.record.loops.iter().any(|found| found.workload == workload)
    }

    /// The node's labels and taints when the pod was bound to it.
    pub fn node_at(&self, placement: &Placement) -> (&'a Labels, &'a [Taint]) {
        placement.node_view(self.before, self.record)
    }

    pub fn node_names(&self, nodes: &[NodeId]) -> String {
        few(self.sorted_names(nodes))
    }

    /// A cause for each of the nodes that [`Self::node_names`] names.
    pub fn node_causes(&self, nodes: &[NodeId], cause: fn(Name) -> Cause) -> Vec<Cause> {
        let names = self.sorted_names(nodes);
        names.iter().take(if names.len() > 3 { 2 } else { 3 }).copied().map(cause).collect()
    }

    fn sorted_names(&self, nodes: &[NodeId]) -> Vec<Name> {
        let mut names: Vec<_> = nodes.iter().map(|node| self.after.node(*node).name).collect();
        names.sort_unstable();
        names.dedup();
        names
    }

    /// `3 pods (a, b and 1 more)`.
    pub fn pod_names(&self, pods: &[PodId]) -> String {
        format!("{} ({})", count(pods.len(), "pod"), few(pods.iter().map(|pod| self.after.pod(*pod).name)))
    }

    /// The last failure of any of these pods, with its entry.
    pub fn last_failure(&self, pods: &[PodId]) -> Option<(EntryId, PodId, PodFailure)> {
        let history = History::new(self.before, self.journal);
        let failures =
            pods.iter().flat_map(|pod| history.about_pod(*pod)).filter_map(|id| match self.journal[*id].event {
                Event::PodFinished(pod, why) => Some((*id, pod, why)),
                _ => None,
            });
        failures.max()
    }

    /// The step that an entry follows from.
    pub fn step_behind(&self, entry: EntryId) -> Option<&'a Step> {
        self.journal.steps.get(self.journal.step_behind(entry)?.index())
    }

    /// How an entry takes a pod from its workload.
    pub fn cause(&self, entry: EntryId) -> Cause {
        let name = |node: NodeId| self.after.node(node).name;
        match self.journal[entry].event {
            Event::PodDeleting { cause, ref taint, .. } => match cause {
                DeletionCause::Taint => Cause::Taint(taint.as_deref().copied()),
                DeletionCause::Eviction => Cause::EvictionApi,
                DeletionCause::Preemption => Cause::Preemption,
                DeletionCause::PodGc => Cause::GarbageCollection,
                DeletionCause::Deleted => match self.journal[entry].cause.map(|cause| &self.journal[cause].event) {
                    Some(Event::NodeChanged { .. }) => Cause::NodeUnwanted(taint_behind(self.journal, entry)),
                    Some(Event::StepStarted(_)) => Cause::Deletion,
                    _ => Cause::Controller,
                },
            },
            Event::NodeDown(node) | Event::NodePartitioned(node) => Cause::NodeDown(name(node)),
            Event::PodFinished(_, why) => Cause::Kubelet(why),
            Event::PodRestarted(_) => Cause::Restart,
            Event::NodeDeleted(node) => Cause::NodeDeleted(name(node)),
            Event::Scaled { .. } | Event::ControllerCreated(_) => Cause::ScaleUp,
            _ => Cause::Unexplained,
        }
    }

    /// The entry is the loss of a node that does not come back, which no drain could have gone before.
    pub fn is_failure(&self, entry: EntryId) -> bool {
        match self.journal[entry].event {
            Event::NodeDown(node) | Event::NodePartitioned(node) => !self.after.node(node).is_alive(),
            _ => false,
        }
    }

    /// [`Self::cause`] in words that can follow "when": `taint a:NoExecute evicts its last pod (line 3)`.
    pub fn describe_cause(&self, entry: EntryId, victim: &str) -> String {
        let what = match self.cause(entry) {
            Cause::Taint(Some(taint)) => format!("taint {taint} evicts {victim}"),
            Cause::Taint(None) => format!("a NoExecute taint evicts {victim}"),
            Cause::EvictionApi => format!("the Eviction API removes {victim}"),
            Cause::Preemption => format!("a pod of higher priority preempts {victim}"),
            Cause::GarbageCollection => format!("pod garbage collection removes {victim}"),
            Cause::NodeUnwanted(Some(taint)) => format!("taint {taint} makes its controller remove {victim}"),
            Cause::NodeUnwanted(None) => format!("a change of labels makes its controller remove {victim}"),
            Cause::Deletion => {
                let roll = self.journal.replacements().find(|(id, ..)| Some(*id) == self.journal.step_behind(entry));
                format!("{} deletes {victim}", roll.map_or("kubectl", |(.., roll)| &roll.like))
            }
            Cause::Controller => format!("its controller removes {victim}"),
            Cause::NodeDown(node) if matches!(self.journal[entry].event, Event::NodePartitioned(_)) => {
                format!("{node} is cut off with {victim}")
            }
            Cause::NodeDown(node) => format!("{node} goes down with {victim}"),
            Cause::NodeDeleted(node) => format!("{node} is deleted with {victim}"),
            Cause::ScaleUp => "it wants pods again".to_owned(),
            _ => match self.journal[entry].event {
                Event::PodFinished(pod, why) => describe_failure(self.after, pod, why, victim),
                Event::PodRestarted(pod) => {
                    let node = self.node_names(self.after.pod(pod).node.as_slice());
                    format!("{node} comes back and restarts {victim}, which counts against backoffLimit")
                }
                _ => format!("it loses {victim}"),
            },
        };
        match self.step_behind(entry) {
            Some(step) => format!("{what} ({})", Subject::step(step)),
            None => what,
        }
    }
}
