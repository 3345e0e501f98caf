//! The report's rows for the scenario's services and stop conditions.

mod digest;

use std::cmp::Reverse;

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;

use super::CountPoint;
use crate::journal::Interval;

use crate::finding::{Code, Subject};
use crate::model::{Id, Millis};
use crate::rehearsal::Rehearsal;
use crate::study::runs::Runs;

/// A workload that the scenario names as a service or a dependency. Only downtime that the change causes is counted.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ServiceRow {
    pub workload: String,
    /// With fewer pods serving, it is down.
    pub floor: u32,
    pub recovery_seconds: f64,
    pub tolerable_seconds: f64,
    /// In all, below its floor or with a dependency down.
    pub seconds_down: f64,
    /// It is still down at the end, so `secondsDown` is only what the run saw.
    pub ends_down: bool,
    pub below_floor: Vec<SpellRow>,
    pub dependency_down: Vec<SpellRow>,
    /// What it depends on, directly or not, that falls below its floor.
    pub hit_by: Vec<String>,
    /// A staircase of its pods that are Ready, on a live node and past their recovery. It can outlast `endedAt`.
    pub serving: Vec<CountPoint>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
pub(crate) struct SpellRow {
    pub from: f64,
    /// Null if it outlasts the run.
    pub to: Option<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct StopConditionRow {
    /// Such as `Pending above 5 for 2m`. It is also the subject of its finding.
    pub condition: String,
    /// In how many runs it is met.
    pub runs: usize,
    /// When it has held for long enough. Null, like the rest, if it never has in the run shown.
    pub met_at: Option<f64>,
    pub holds: Option<SpellRow>,
    /// The step under way, as an index into `steps`. Null if the plan has ended.
    pub step: Option<usize>,
    /// If that step replaces a pool, the node whose turn began last.
    pub node: Option<String>,
}

impl SpellRow {
    fn of(spell: &Interval) -> Self {
        Self { from: spell.from.as_seconds(), to: spell.to.map(Millis::as_seconds) }
    }
}

impl ServiceRow {
    pub fn is_hit(&self) -> bool {
        self.ends_down || self.seconds_down > 0.0
    }

    pub fn is_past_limit(&self) -> bool {
        self.seconds_down > self.tolerable_seconds
    }

    pub fn fewest_serving(&self) -> u32 {
        self.serving.iter().map(|point| point.count).min().unwrap_or(0)
    }
}

pub(super) fn services(rehearsal: &Rehearsal) -> Vec<ServiceRow> {
    let (all, outcome) = (&rehearsal.analysis.services.services, &rehearsal.outcome);
    let name = |workload| outcome.cluster.workload(workload).name.to_string();
    let rows = all.iter().map(|(workload, service)| {
        let fallen = service.hits.iter().filter_map(|hit| all.get(&hit.by));
        let down = Interval::total(&service.down, outcome.ended);
        let row = ServiceRow {
            workload: name(*workload),
            floor: service.floor,
            recovery_seconds: service.recovery().as_seconds(),
            tolerable_seconds: service.limit.as_seconds(),
            seconds_down: down.as_seconds(),
            ends_down: service.down.last().is_some_and(|spell| spell.to.is_none()),
            below_floor: service.below_floor.iter().map(SpellRow::of).collect(),
            dependency_down: Interval::merged(fallen.flat_map(|it| it.below_floor.clone()).collect())
                .iter()
                .map(SpellRow::of)
                .collect(),
            hit_by: service.hits.iter().map(|hit| name(hit.by)).sorted().collect(),
            serving: service.serving.iter().map(|&(at, count)| CountPoint { at: at.as_seconds(), count }).collect(),
        };
        (Reverse((row.ends_down, row.is_past_limit(), down, !row.below_floor.is_empty())), row)
    });
    rows.sorted_by(|a, b| (a.0, &a.1.workload).cmp(&(b.0, &b.1.workload))).map(|(_, row)| row).collect()
}

pub(super) fn stop_conditions(runs: &Runs<'_>) -> Vec<StopConditionRow> {
    let conditions = runs.rehearser.options.stop_conditions.iter().map(ToString::to_string);
    let rows = conditions.zip(&runs.worst.analysis.services.halts).map(|(condition, halt)| {
        let subject = Subject::StopCondition(condition.clone());
        let seen = runs.findings.iter().find(|seen| seen.finding.key() == (Code::StopCondition, &subject));
        StopConditionRow {
            runs: seen.map_or(usize::from(halt.is_some()), |seen| seen.runs),
            condition,
            met_at: halt.map(|halt| halt.at.as_seconds()),
            holds: halt.map(|halt| SpellRow::of(&halt.interval)),
            step: halt.and_then(|halt| Some(halt.step?.index())),
            node: halt.and_then(|halt| Some(runs.worst.outcome.cluster.node(halt.node?).name.to_string())),
        }
    });
    rows.collect()
}
