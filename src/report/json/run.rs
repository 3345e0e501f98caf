//! The report of `rehearse run`, as it is serialised.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Serialize;

use super::advice::{RollbackRow, Suggestions};
use super::{
    AcceptedRow, JournalRow, NodeWaitRow, ProvenanceRow, Reconstruction, ReplacementRow, ScaleUpRow, ServiceRow,
    StopConditionRow, Timeline,
};
use crate::finding::{Severity, Verdict};
use crate::model::Name;

pub(crate) const SCHEMA_VERSION: u32 = 1;

/// What a change does to a cluster.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Report {
    pub schema_version: u32,
    pub verdict: Verdict,
    pub input: InputSummary,
    pub run: RunSummary,
    /// What the change causes, the gravest first. The verdict follows from these alone.
    pub findings: Vec<FindingRow>,
    /// What it also causes, and an exception accepts.
    pub accepted: Vec<AcceptedRow>,
    /// What would be wrong with no change at all.
    pub preexisting: Vec<FindingRow>,
    pub steps: Vec<StepRow>,
    /// Every workload, affected or not, by name.
    pub workloads: Vec<WorkloadRow>,
    pub evictions: Vec<EvictionRow>,
    /// In the order of binding.
    pub placements: Vec<PlacementRow>,
    pub pending: Vec<PendingRow>,
    pub wrong_pool: Vec<WrongPoolRow>,
    /// Placements on a pool that their workload did not run on, and that are not wrong.
    pub moves: Vec<MoveRow>,
    /// The affected workloads by namespace or owner label, the worst hit first.
    pub impact: Vec<ImpactRow>,
    pub replacements: Vec<ReplacementRow>,
    pub scale_ups: Vec<ScaleUpRow>,
    pub node_waits: Vec<NodeWaitRow>,
    /// The scenario's services and what they depend on, the worst hit first.
    pub services: Vec<ServiceRow>,
    pub stop_conditions: Vec<StopConditionRow>,
    pub assumptions: Vec<AssumptionRow>,
    pub timeline: Timeline,
    /// Only with `--rollback-at`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rollback: Option<RollbackRow>,
    /// Only with `--suggest`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub suggestions: Option<Suggestions>,
    /// Everything that happened, in exact order. Only with `--journal`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub journal: Option<Vec<JournalRow>>,
    #[serde(flatten)]
    pub reconstruction: Option<Box<Reconstruction>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct InputSummary {
    /// Distinct objects read.
    pub nodes: usize,
    /// Distinct objects read, finished pods included.
    pub pods: usize,
    /// The Kubernetes version whose rules were applied.
    pub version: String,
    /// The node label that names a pool, or several with commas between. Null if none was given or found.
    pub pool_label: Option<String>,
    /// The label that `impact` is grouped by. Null for the namespace.
    pub owner_label: Option<String>,
}

/// The run that the report shows, which is the worst of those made.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct RunSummary {
    /// With `--runs 1`, this seed repeats the run.
    pub seed: u64,
    pub first_seed: u64,
    pub runs: usize,
    /// How many runs ended in each verdict.
    pub verdicts: BTreeMap<Verdict, usize>,
    /// Null if the plan never ended.
    pub plan_ended_at: Option<f64>,
    pub ended_at: f64,
    /// `--until` stopped the run while something was still due.
    pub cut_short: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct FindingRow {
    pub code: String,
    pub severity: Severity,
    /// A workload, or another object as `Kind/namespace/name` or `Kind/name`, or `line N` of the plan, or `snapshot`.
    pub subject: String,
    /// What happens and why, in plain words.
    pub message: String,
    pub next_step: String,
    /// In how many runs it appeared.
    pub runs: usize,
    /// The seed of a run that has it: the one shown, unless it appeared only in others.
    pub seed: u64,
    #[serde(flatten)]
    pub basis: Option<ProvenanceRow>,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct StepRow {
    pub command: String,
    /// In the plan, from 1.
    pub line: usize,
    pub started_at: f64,
    /// Null if it never does.
    pub finished_at: Option<f64>,
    pub status: StepState,
    /// The script tests its exit status.
    pub handled: bool,
    /// What kubectl would print as errors.
    pub errors: Vec<String>,
    #[serde(flatten)]
    pub basis: Option<ProvenanceRow>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) enum StepState {
    Ok,
    Failed,
    /// It never returns.
    Blocked,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct WorkloadRow {
    pub workload: String,
    /// The change removed, added or unsettled one of its pods, or a finding is about it.
    pub affected: bool,
    /// The gravest finding about it.
    pub severity: Option<Severity>,
    pub ready_before: u32,
    pub min_ready: u32,
    /// As `minReady`, but a pod on a dead node is left out from the moment that the node dies.
    pub min_serving: u32,
    pub ready_after: u32,
    pub wanted_before: u32,
    pub wanted_after: u32,
    /// In all, with no pod serving while it wanted one.
    pub seconds_at_zero: f64,
    /// It still has no pod serving at the end, so `secondsAtZero` is only what the run saw.
    pub ends_at_zero: bool,
    /// One entry for each bound pod at the end, by name.
    pub nodes: Vec<String>,
    #[serde(flatten)]
    pub basis: Option<ProvenanceRow>,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct EvictionRow {
    pub pod: String,
    #[schemars(with = "String")]
    pub workload: Name,
    #[schemars(with = "String")]
    pub node: Name,
    pub at: f64,
    /// `taint`, `eviction`, `preemption`, `pod-gc` or `deleted`.
    pub cause: &'static str,
    /// The taint that evicted it, or that made its DaemonSet delete it.
    #[schemars(with = "Option<String>")]
    pub taint: Option<Name>,
    /// The line of the plan that led to it.
    pub line: Option<usize>,
    /// It would have happened with no change.
    pub preexisting: bool,
    #[serde(flatten)]
    pub basis: Option<Box<ProvenanceRow>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct PlacementRow {
    pub pod: String,
    #[schemars(with = "String")]
    pub workload: Name,
    #[schemars(with = "String")]
    pub node: Name,
    #[schemars(with = "Option<String>")]
    pub pool: Option<Name>,
    pub at: f64,
    /// It would have happened with no change.
    pub preexisting: bool,
    #[serde(flatten)]
    pub basis: Option<Box<ProvenanceRow>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct PendingRow {
    pub pod: String,
    pub workload: String,
    /// kube-scheduler's, for the final state.
    pub message: String,
    /// Its workload would have had this many pods Pending with no change.
    pub preexisting: bool,
    #[serde(flatten)]
    pub basis: Option<ProvenanceRow>,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct WrongPoolRow {
    pub pod: String,
    pub workload: String,
    pub node: String,
    /// Empty if the node is in no pool.
    pub pool: String,
    /// `declared`, `strayed` or `intruded`.
    pub kind: String,
    pub reason: String,
    /// Its workload would have landed on a wrong pool with no change.
    pub preexisting: bool,
    #[serde(flatten)]
    pub basis: Option<ProvenanceRow>,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct MoveRow {
    pub pod: String,
    pub workload: String,
    pub node: String,
    /// The pools that its workload ran on.
    pub from: Vec<String>,
    pub to: String,
    #[serde(flatten)]
    pub basis: Option<ProvenanceRow>,
}

/// What one team needs to be told.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ImpactRow {
    /// A namespace, or a value of the owner label. A workload without that label goes under `namespace NAME`.
    pub owner: String,
    pub severity: Option<Severity>,
    pub workloads: Vec<String>,
    pub evicted: usize,
    pub pending: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, serde::Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct AssumptionRow {
    pub topic: String,
    pub message: String,
}
