//! Every row that is serialised, and how it is built. These names are a promise to whoever reads the JSON.
//!
//! Times are seconds from the start of the plan. A pod is `namespace/name`, and a workload `Kind/namespace/name`.

pub(super) mod accepted;
pub(super) mod advice;
pub(super) mod audit;
mod build;
mod explanation;
mod growth;
mod impact_summary;
pub(super) mod inspection;
mod journal;
mod reconstruction;
mod run;
mod service;
pub(super) mod study;
mod timeline;

pub(crate) use accepted::AcceptedRow;
pub(crate) use explanation::Explanation;
pub(crate) use growth::{NodeWaitRow, ReplacementRow, ScaleUpRow, TurnRow};
pub(crate) use impact_summary::ImpactSummary;
pub(crate) use journal::JournalRow;
pub(crate) use reconstruction::{ModelAnswers, ProvenanceRow, Reconstruction};
pub(crate) use run::{
    AssumptionRow, FindingRow, Report, RunSummary, SCHEMA_VERSION, StepRow, StepState, WorkloadRow, WrongPoolRow,
};
pub(crate) use service::{ServiceRow, SpellRow, StopConditionRow};
pub(crate) use timeline::{CountPoint, PoolSeries, ReadyPoint, Timeline, UsagePoint, WorkloadSeries};

/// What a report holds beyond its usual fields.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Extras {
    pub journal: bool,
}
