//! A sweep's cases, worst first.

use std::cmp::{Ordering, Reverse};
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{BriefFinding, StudyInput, assumed, assumed_by, configured};
use crate::finding::Verdict;
use crate::model::Millis;
use crate::rehearsal::{Rehearsal, Rehearser};
use crate::report::json::{AssumptionRow, SCHEMA_VERSION};
use crate::study::sweep::{CaseResult, Manner, Sweep};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct SweepReport {
    pub schema_version: u32,
    /// The worst case's. Null for a shard that has no case.
    pub verdict: Option<Verdict>,
    pub input: StudyInput,
    pub lose: Option<String>,
    /// `failure` or `drain`.
    pub by: Option<String>,
    /// The variables that vary.
    pub vary: Vec<String>,
    /// Pods that are Pending with no change.
    pub already_pending: usize,
    /// The verdict of the plan with no loss after it, under the first seed. Null with no plan, or one that varies.
    pub plan_alone: Option<Verdict>,
    pub shard: Option<ShardRow>,
    pub cases: Vec<CaseRow>,
    pub assumptions: Vec<AssumptionRow>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ShardRow {
    pub index: usize,
    pub of: usize,
    /// In all the shards together.
    pub cases: usize,
    pub fingerprint: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct CaseRow {
    pub name: String,
    pub verdict: Verdict,
    /// The pods that `run` would list as Pending.
    pub pending: usize,
    /// Those of them that would not be Pending with no change.
    pub newly_pending: usize,
    pub evicted: usize,
    pub unsafe_findings: usize,
    pub risky_findings: usize,
    /// Summed over workloads.
    pub seconds_at_zero: f64,
    pub plan_ended_at: Option<f64>,
    /// The gravest few.
    pub findings: Vec<BriefFinding>,
    pub nodes_lost: usize,
    /// Null unless all the lost nodes share it.
    pub pool: Option<String>,
    pub zone: Option<String>,
    /// With `variables` and `seed`, this is what `run` needs to repeat the case.
    pub plan: String,
    pub variables: BTreeMap<String, String>,
    pub seed: u64,
    /// Its place before ranking.
    pub index: usize,
}

impl CaseRow {
    pub(super) fn new(sweep: &Sweep, result: &CaseResult) -> Self {
        let (case, harm, loss) = (&result.case, result.harm, result.case.loss.as_ref());
        let given = sweep.plan.given_variables().clone();
        Self {
            name: case.name(),
            verdict: harm.verdict,
            pending: result.unscheduled,
            newly_pending: result.newly_unscheduled,
            evicted: result.evicted,
            unsafe_findings: harm.unsafe_findings,
            risky_findings: harm.risky_findings,
            seconds_at_zero: harm.time_at_zero.as_seconds(),
            plan_ended_at: result.plan_ended.map(Millis::as_seconds),
            findings: result.findings.iter().map(BriefFinding::new).collect(),
            nodes_lost: loss.map_or(0, |loss| loss.nodes),
            pool: loss.and_then(|loss| loss.pool).map(|pool| pool.to_string()),
            zone: loss.and_then(|loss| loss.zone).map(|zone| zone.to_string()),
            plan: sweep.plan.runbook_followed_by(&loss.map(|loss| loss.requests()).unwrap_or_default()),
            variables: given.into_iter().chain(case.variables.iter().cloned()).collect(),
            seed: result.seed,
            index: case.index,
        }
    }

    pub(super) fn worst_first(&self, other: &Self) -> Ordering {
        let counts = |row: &Self| (row.verdict, row.pending, row.unsafe_findings, row.risky_findings);
        let rest = |row: &Self| (Reverse(row.evicted), row.index);
        let by_outage = other.seconds_at_zero.total_cmp(&self.seconds_at_zero);
        counts(other).cmp(&counts(self)).then(by_outage).then(rest(self).cmp(&rest(other)))
    }
}

impl SweepReport {
    pub fn new(
        rehearser: &Rehearser,
        sweep: &Sweep,
        without_loss: &Rehearsal,
        runs: usize,
        results: &[CaseResult],
    ) -> Self {
        let (losses, after) = (sweep.losses.as_ref(), &without_loss.outcome.cluster);
        let loss = losses.map(|losses| assumed("loss", losses.assumption(after, &rehearser.facts.pools)));
        let by = losses.map(|losses| if losses.manner == Manner::Drain { "drain" } else { "failure" });
        let has_one_plan = !sweep.plan.is_empty() && sweep.vary.is_empty();
        let unranked = Self {
            schema_version: SCHEMA_VERSION,
            verdict: None,
            input: StudyInput::new(rehearser, runs),
            lose: losses.map(|losses| losses.lose.to_string()),
            by: by.map(str::to_owned),
            vary: sweep.vary.iter().map(|(name, _)| name.clone()).collect(),
            already_pending: without_loss.analysis.pending.iter().filter(|pod| pod.preexisting).count(),
            plan_alone: has_one_plan.then(|| without_loss.analysis.verdict()),
            shard: None,
            cases: Vec::new(),
            assumptions: loss
                .into_iter()
                .chain(assumed_by(rehearser, without_loss))
                .chain(configured(rehearser))
                .collect(),
        };
        unranked.with_cases(results.iter().map(|result| CaseRow::new(sweep, result)).collect())
    }

    pub(super) fn with_cases(self, mut cases: Vec<CaseRow>) -> Self {
        cases.sort_by(CaseRow::worst_first);
        Self { verdict: cases.first().map(|worst| worst.verdict), cases, ..self }
    }
}
