//! The report's rows for the scenario's services and stop conditions.

use std::cmp::Reverse;

use schemars::JsonSchema;
use serde::Serialize;

use super::timeline::CountPoint;
use crate::finding::{Code, Subject};
use crate::journal::Interval;
use crate::model::{Id, Millis, WorkloadName};
use crate::rehearsal::Rehearsal;
use crate::study::runs::Runs;
use crate::util::Ordered;

/// A workload that the scenario names as a service or a dependency. Only downtime that the change causes is counted.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ServiceRow {
    /// The workload, as `Kind/namespace/name`.
    pub workload: WorkloadName,
    /// The fewest pods that must serve. With fewer, it is down.
    pub floor: u32,
    /// How long a pod takes to serve once it is Ready.
    pub recovery_seconds: Millis,
    /// How long it may be down.
    pub tolerable_seconds: Millis,
    /// How long, in all, it is below its floor or has a dependency down.
    pub seconds_down: Millis,
    /// Whether it is still down at the end, in which case `secondsDown` is only what the run saw.
    pub ends_down: bool,
    /// When it is below its floor.
    pub below_floor: Vec<IntervalRow>,
    /// When something that it depends on is below its own floor.
    pub dependency_down: Vec<IntervalRow>,
    /// What it depends on, directly or not, that falls below its floor.
    pub hit_by: Vec<WorkloadName>,
    /// A staircase of its pods that are Ready, on a live node and past their recovery. It can outlast `endedAt`.
    pub serving: Vec<CountPoint>,
}

/// A stretch of time.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
#[schemars(rename = "SpellRow")]
pub(crate) struct IntervalRow {
    /// When it begins.
    pub from: Millis,
    /// When it ends. Null if it outlasts the run.
    pub to: Option<Millis>,
}

/// One of the scenario's stop conditions, and whether it is met.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct StopConditionRow {
    /// The condition, such as `Pending above 5 for 2m`. It is also the subject of its finding.
    pub condition: String,
    /// In how many runs it is met.
    pub runs: usize,
    /// When it has held for long enough. Null, like the rest, if it never has in the run shown.
    pub met_at: Option<Millis>,
    /// The stretch of time in which it holds.
    pub holds: Option<IntervalRow>,
    /// The step under way, as an index into `steps`. Null if the plan has ended.
    pub step: Option<usize>,
    /// If that step replaces a pool, the node whose turn began last.
    pub node: Option<String>,
}

impl IntervalRow {
    fn of(interval: &Interval) -> Self {
        Self { from: interval.from, to: interval.to }
    }
}

impl ServiceRow {
    pub fn is_hit(&self) -> bool {
        self.ends_down || self.seconds_down > Millis::ZERO
    }

    pub fn is_past_limit(&self) -> bool {
        self.seconds_down > self.tolerable_seconds
    }
}

pub(super) fn services(rehearsal: &Rehearsal) -> Vec<ServiceRow> {
    let all = &rehearsal.analysis.services.services;
    let record = &rehearsal.record;
    let name = |workload| record.cluster.workload(workload).name;
    let rows = all.iter().map(|(workload, service)| {
        let fallen = service.hits.iter().filter_map(|hit| all.get(&hit.by));
        let down = Interval::total(&service.down, record.ended);
        ServiceRow {
            workload: name(*workload),
            floor: service.floor,
            recovery_seconds: service.recovery(),
            tolerable_seconds: service.limit,
            seconds_down: down,
            ends_down: service.down.last().is_some_and(|interval| interval.to.is_none()),
            below_floor: service.below_floor.iter().map(IntervalRow::of).collect(),
            dependency_down: Interval::merged(fallen.flat_map(|it| it.below_floor.clone()).collect())
                .iter()
                .map(IntervalRow::of)
                .collect(),
            hit_by: service.hits.iter().map(|hit| name(hit.by)).ordered_by_key(ToString::to_string).collect(),
            serving: service.serving.iter().map(|&(at, count)| CountPoint { at, count }).collect(),
        }
    });
    let harm = |row: &ServiceRow| (row.ends_down, row.is_past_limit(), row.seconds_down, !row.below_floor.is_empty());
    rows.ordered_by_key(|row| (Reverse(harm(row)), row.workload.to_string())).collect()
}

pub(super) fn stop_conditions(runs: &Runs<'_>) -> Vec<StopConditionRow> {
    let conditions = runs.rehearser.options.stop_conditions.iter().map(ToString::to_string);
    let rows = conditions.zip(&runs.worst.analysis.services.halts).map(|(condition, halt)| {
        let subject = Subject::StopCondition(condition.clone());
        let seen = runs.findings.iter().find(|seen| seen.finding.key() == (Code::StopCondition, &subject));
        StopConditionRow {
            runs: seen.map_or(usize::from(halt.is_some()), |seen| seen.runs),
            condition,
            met_at: halt.map(|halt| halt.at),
            holds: halt.map(|halt| IntervalRow::of(&halt.interval)),
            step: halt.and_then(|halt| Some(halt.step?.index())),
            node: halt.and_then(|halt| Some(runs.worst.record.cluster.node(halt.node?).name.to_string())),
        }
    });
    rows.collect()
}
