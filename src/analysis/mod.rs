//! From the first state, the journal and the last state to measures, findings and a verdict. It knows no formats.

mod assumptions;
mod context;
mod framing;
mod harm;
mod measure;
mod options;
mod pod_failure;
mod profiles;
mod rules;
mod scratch_data;
mod state;
#[cfg(test)]
pub(crate) mod tests;

use std::collections::BTreeSet;

pub(crate) use assumptions::assumptions;
use context::RuleContext;
pub(crate) use framing::{Evidence, Framing};
pub(crate) use harm::{Harm, Rank};
pub(crate) use measure::endpoints::ServiceIndex;
pub(crate) use measure::landing::{Landings, WrongPoolKind};
pub(crate) use measure::lanes::{Lane, NodeLanes, PoolLanes, Stage};
pub(crate) use measure::members::{is_pinned, would_admit};
pub(crate) use measure::pending::{Diagnoses, PendingPod, SchedulingKey, scheduling_key};
pub(crate) use measure::trace::{Eviction, Placement, Removal, Trace, WorkloadHistory};
use measure::{pending, replay};
pub(crate) use measure::{replacement, rollback, scale_up, service, usage};
pub(crate) use options::{Intent, Options};
pub(crate) use pod_failure::describe_failure;
pub(crate) use profiles::all_profiles;
pub(crate) use rules::input_gaps::partial;
use rules::procedure::unrehearsed;
pub(crate) use rules::weighing::weigh;
pub(crate) use scratch_data::has_scratch_data;
pub(crate) use state::baseline::Baseline;
pub(crate) use state::budget_owner::{
    BudgetOwner, LOOSEN_THE_BUDGET, budget_fate, custom_owner, has_scale, is_providers_namespace, standing_hold,
};
pub(crate) use state::index::SnapshotIndex;
pub(crate) use state::near_miss;
pub(crate) use state::pools::{Pools, can_reserve, is_control_plane};
pub(crate) use state::replicas::{OwnerKind, ReplicaCounts, on_live_node};

use crate::finding::{Code, Finding, Severity, Verdict};
use crate::journal::RunRecord;
use crate::model::{Cluster, WorkloadId};

/// The findings of one run, and the measures that they rest on.
#[derive(Clone, Debug)]
pub(crate) struct Analysis {
    /// What the change causes, the gravest first.
    pub findings: Vec<Finding>,
    /// What it also causes, and an exception accepts.
    pub accepted: Vec<Finding>,
    pub trace: Trace,
    pub pending: Vec<PendingPod>,
    /// Why each of those has no node.
    pub diagnoses: Diagnoses,
    pub landings: Landings,
    pub services: service::Outcomes,
    /// The workloads that the change did something to, or that a finding is about.
    pub affected: BTreeSet<WorkloadId>,
}

impl Analysis {
    /// It reads nothing but the two states and the journal, so it does not matter who wrote that.
    pub fn new(
        before: &Cluster,
        record: &RunRecord,
        index: &SnapshotIndex,
        baseline: &Baseline,
        options: &Options,
        framing: Framing,
    ) -> Self {
        let trace = replay::replay(before, record, index, baseline);
        let pending = pending::pods(record, index, baseline, &trace, framing.evidence.is_none());
        let diagnoses = Diagnoses::new(&record.cluster);
        let context = RuleContext::new(before, record, index, options, baseline, &trace, &pending);
        let landings = Landings::new(&context);
        let services = service::Outcomes::new(&context);
        let findings = rules::of_change(&context, &pending, &diagnoses, &landings, &services);
        let named = findings.iter().filter(|it| it.severity > Severity::Note).filter_map(Finding::workload);
        let affected = context.changed_workloads().map(|(workload, _)| workload).chain(named).collect();
        let (open, mut accepted) = options.exceptions.apply(findings);
        let mut findings = framing.frame(&context, open);
        if findings.iter().all(|finding| finding.severity < Severity::Inconclusive) {
            let (owed, excused) = options.exceptions.apply(unrehearsed::left_over(&context, &accepted));
            findings.splice(0..0, owed);
            accepted.extend(excused);
        }
        Self { findings, accepted, trace, pending, diagnoses, landings, services, affected }
    }

    pub fn open_and_accepted(&self) -> impl Iterator<Item = &Finding> {
        self.findings.iter().chain(&self.accepted)
    }

    /// The workloads for which a finding of this code is accepted.
    pub fn excused(&self, code: Code) -> BTreeSet<WorkloadId> {
        self.accepted.iter().filter(|finding| finding.code == code).filter_map(Finding::workload).collect()
    }

    /// Why the run is not safe, in a sentence.
    pub fn reason(&self) -> Option<String> {
        crate::finding::reason(&self.findings)
    }

    pub fn verdict(&self) -> Verdict {
        Verdict::of(self.findings.iter().map(|finding| finding.severity))
    }
}
