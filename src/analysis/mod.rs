//! From the first state, the journal and the last state to outcomes, findings and a verdict. It knows no formats.

mod assumptions;
mod baseline;
mod case;
mod facts;
mod framing;
mod harm;
mod landing;
pub(crate) mod near_miss;
mod options;
mod pending;
mod pools;
mod refit;
pub(crate) mod replacement;
mod replay;
pub(crate) mod rollback;
mod rules;
pub(crate) mod scale_up;
pub(crate) mod service;
mod tally;
#[cfg(test)]
pub(crate) mod tests;
mod trace;
pub(crate) mod usage;

use std::collections::BTreeSet;

pub(crate) use assumptions::*;
pub(crate) use baseline::*;
use case::Case;
pub(crate) use facts::*;
pub(crate) use framing::{Evidence, Framing};
pub(crate) use harm::{Harm, Rank};
pub(crate) use landing::{Landings, Wrong};
pub(crate) use options::*;
pub(crate) use pending::{Diagnoses, PendingPod, SchedulingKey, scheduling_key};
pub(crate) use pools::*;
pub(crate) use rules::partial::gaps as snapshot_gaps;
pub(crate) use rules::partial::signs_of_missing_pods;
pub(crate) use rules::quota::{QuotaRoom, quota_room};

pub(crate) use tally::*;
pub(crate) use trace::*;

use crate::finding::{Code, Finding, Severity, Verdict};
use crate::journal::RunRecord;
use crate::model::{Cluster, WorkloadId};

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
        outcome: &RunRecord,
        facts: &SnapshotIndex,
        baseline: &Baseline,
        options: &Options,
        framing: Framing,
    ) -> Self {
        let trace = replay::replay(before, outcome, facts, baseline);
        let pending = pending::pods(outcome, facts, baseline, &trace);
        let diagnoses = Diagnoses::new(&outcome.cluster);
        let case = Case::new(before, outcome, facts, options, baseline, &trace, &pending);
        let landings = Landings::new(&case);
        let services = service::Outcomes::new(&case);
        let findings = rules::of_change(&case, &pending, &diagnoses, &landings, &services);
        let named = findings.iter().filter(|it| it.severity > Severity::Note).filter_map(Finding::workload);
        let affected = case.courses().map(|(workload, _)| workload).chain(named).collect();
        let (open, accepted) = options.exceptions.apply(findings);
        let findings = framing.frame(&case, open);
        Self { findings, accepted, trace, pending, diagnoses, landings, services, affected }
    }

    /// The workloads for which a finding of this code is accepted.
    pub fn excused(&self, code: Code) -> BTreeSet<WorkloadId> {
        self.accepted.iter().filter(|finding| finding.code == code).filter_map(Finding::workload).collect()
    }

    pub fn verdict(&self) -> Verdict {
        Verdict::of(self.findings.iter().map(|finding| finding.severity))
    }
}
