//! The report's rows for pools that are replaced or autoscaled.

mod digest;

use std::collections::BTreeMap;

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;

use crate::analysis::replacement::{Timing, losses, repeat_moves};
use crate::analysis::scale_up::waits;
use crate::journal::{Event, Loss, Replacement};
use crate::model::{Cluster, Millis, NodeId};
use crate::study::runs::Runs;

/// A `replace-pool` step.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ReplacementRow {
    pub pool: String,
    pub like: String,
    pub line: usize,
    /// How many nodes it set out to replace, and how many it did.
    pub nodes: usize,
    pub replaced: usize,
    /// Null if it does not finish.
    pub seconds: Option<f64>,
    /// The time that it is allowed, if any was given.
    pub window_seconds: Option<f64>,
    pub spread: DurationSpread,
    /// The nodes whose drain hangs or is given up.
    pub stuck_on: Vec<String>,
    pub forced_out: Vec<String>,
    pub moved_repeatedly: Vec<RepeatMovesRow>,
    pub lost: Vec<LossRow>,
    pub new_nodes: Vec<String>,
    /// In the order taken.
    pub turns: Vec<TurnRow>,
}

/// Over all runs, each of which takes the nodes in an order of its own.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct DurationSpread {
    /// Of each run that finishes, the shortest first.
    pub seconds: Vec<f64>,
    /// Runs that finish, but late.
    pub over_window: usize,
    pub unfinished: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct RepeatMovesRow {
    pub workload: String,
    pub pods: usize,
    pub most_moves: usize,
}

/// Either a `taint` or a `label` that these old nodes had and new ones lack.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct LossRow {
    pub taint: Option<String>,
    pub label: Option<String>,
    pub nodes: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct TurnRow {
    pub node: String,
    /// A surge node that is removed at the end.
    pub spare: bool,
    pub started_at: f64,
    pub drained_at: Option<f64>,
    /// It is removed, is back from its reboot, or is given up on.
    pub ended_at: Option<f64>,
    pub stuck: bool,
    pub pods_forced_out: usize,
}

/// A node that the autoscaler asked for.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ScaleUpRow {
    pub pool: String,
    pub zone: Option<String>,
    pub requested_at: f64,
    /// Both are null if the run ended while it was booting.
    pub node: Option<String>,
    pub ready_at: Option<f64>,
}

/// A pod that was Pending until the autoscaler's node came.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct NodeWaitRow {
    pub pod: String,
    pub workload: String,
    pub node: String,
    pub seconds: f64,
}

fn names(cluster: &Cluster, nodes: impl IntoIterator<Item = NodeId>) -> Vec<String> {
    nodes.into_iter().map(|node| cluster.node(node).name.to_string()).collect()
}

pub(super) fn replacements(runs: &Runs<'_>) -> Vec<ReplacementRow> {
    let (outcome, after) = (&runs.worst.outcome, &runs.worst.outcome.cluster);
    let rows = outcome.journal.replacements().enumerate().map(|(index, (id, step, replacement))| {
        let (timing, all) = (Timing::of(step, replacement, &runs.rehearser.options), &replacement.turns);
        let repeats =
            repeat_moves(after, &runs.worst.analysis.trace, id).into_iter().map(|(workload, it)| RepeatMovesRow {
                workload: after.workload(workload).name.to_string(),
                pods: it.pods,
                most_moves: it.most_moves,
            });
        let lost = losses(replacement).into_iter().map(|(loss, nodes)| LossRow {
            taint: matches!(loss, Loss::Taint(_)).then(|| loss.to_string()),
            label: matches!(loss, Loss::Label(..)).then(|| loss.to_string()),
            nodes: names(after, nodes.into_iter().sorted()),
        });
        ReplacementRow {
            pool: replacement.pool.to_string(),
            like: replacement.like.clone(),
            line: step.origin.line(),
            nodes: replacement.nodes,
            replaced: all.iter().take(replacement.nodes).filter(|turn| turn.ended.is_some() && !turn.stuck).count(),
            seconds: timing.took.map(Millis::as_seconds),
            window_seconds: timing.window.map(Millis::as_seconds),
            spread: spread(runs, index),
            stuck_on: names(after, all.iter().filter(|turn| turn.stuck).map(|turn| turn.node)),
            forced_out: all.iter().flat_map(|turn| &turn.forced).map(|pod| after.pod_name(*pod)).collect(),
            moved_repeatedly: repeats.collect(),
            lost: lost.collect(),
            new_nodes: names(after, replacement.new_nodes.iter().copied()),
            turns: turns(after, replacement),
        }
    });
    rows.collect()
}

fn spread(runs: &Runs<'_>, index: usize) -> DurationSpread {
    let timings = || runs.replacement_timings.iter().filter_map(|run| run.get(index));
    let seconds = timings().filter_map(|timing| timing.took).sorted().map(Millis::as_seconds).collect_vec();
    let over_window = timings().filter(|timing| timing.overruns()).count();
    DurationSpread { unfinished: runs.count - seconds.len(), seconds, over_window }
}

fn turns(after: &Cluster, replacement: &Replacement) -> Vec<TurnRow> {
    let rows = replacement.turns.iter().enumerate().map(|(index, turn)| TurnRow {
        node: after.node(turn.node).name.to_string(),
        spare: index >= replacement.nodes,
        started_at: turn.started.as_seconds(),
        drained_at: turn.drained.map(Millis::as_seconds),
        ended_at: turn.ended.map(Millis::as_seconds),
        stuck: turn.stuck,
        pods_forced_out: turn.forced.len(),
    });
    rows.collect()
}

pub(super) fn scale_ups(runs: &Runs<'_>) -> Vec<ScaleUpRow> {
    let outcome = &runs.worst.outcome;
    let mut rows = BTreeMap::new();
    for (id, entry) in outcome.journal.iter() {
        match (&entry.event, entry.cause.and_then(|cause| rows.get_mut(&cause))) {
            (Event::NodeAdded(added, _), Some(ScaleUpRow { node, ready_at, .. })) => {
                (*node, *ready_at) = (Some(outcome.cluster.node(*added).name.to_string()), Some(entry.at.as_seconds()));
            }
            (Event::NodeRequested { pool, zone }, _) => {
                let (pool, zone) = (pool.to_string(), zone.map(|zone| zone.to_string()));
                rows.insert(
                    id,
                    ScaleUpRow { pool, zone, requested_at: entry.at.as_seconds(), node: None, ready_at: None },
                );
            }
            _ => {}
        }
    }
    rows.into_values().collect()
}

pub(super) fn node_waits(runs: &Runs<'_>) -> Vec<NodeWaitRow> {
    let (outcome, after) = (&runs.worst.outcome, &runs.worst.outcome.cluster);
    let rows = waits(&outcome.journal, &runs.worst.analysis.trace).into_iter().map(|(placement, wait)| NodeWaitRow {
        pod: after.pod_name(placement.pod),
        workload: after.workload(placement.workload).name.to_string(),
        node: after.node(placement.node).name.to_string(),
        seconds: wait.as_seconds(),
    });
    rows.collect()
}
