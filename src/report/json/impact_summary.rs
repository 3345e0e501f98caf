//! A plan's result in a few figures, to set beside another's.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Serialize;

use crate::finding::Verdict;
use crate::model::Millis;
use crate::study::runs::Runs;

/// The figures are those of the worst run, less what would have happened with no change.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ImpactSummary {
    pub verdict: Verdict,
    /// How many runs ended in each verdict.
    pub verdicts: BTreeMap<Verdict, usize>,
    /// Of the worst run.
    pub seed: u64,
    pub evicted: usize,
    pub pending: usize,
    pub wrong_pool: usize,
    /// Workloads with an `outage` finding.
    pub outages: usize,
    /// Over all workloads, until the run ended.
    pub seconds_at_zero: f64,
    /// Null if the plan never ended.
    pub plan_ended_at: Option<f64>,
}

impl ImpactSummary {
    pub fn of(runs: &Runs<'_>) -> Self {
        let harm = runs.worst.harm();
        Self {
            verdict: harm.verdict,
            verdicts: runs.verdicts.clone(),
            seed: runs.worst.seed,
            evicted: harm.evicted,
            pending: harm.pending,
            wrong_pool: harm.wrong_pool,
            outages: harm.outages,
            seconds_at_zero: harm.time_at_zero.as_seconds(),
            plan_ended_at: runs.worst.outcome.plan_ended.map(Millis::as_seconds),
        }
    }
}
