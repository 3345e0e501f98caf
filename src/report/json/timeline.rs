//! Counts over time, for plots. Each series is a staircase: a point holds until the next, and the last until `endedAt`.

use schemars::JsonSchema;
use serde::Serialize;

use crate::analysis::ReplicaCounts;
use crate::analysis::usage::{self, Usage};
use crate::model::{Cluster, Millis, WorkloadId, WorkloadName};
use crate::rehearsal::{Rehearsal, Rehearser};

/// A cluster-wide series is thinned to about this many points, which is more than a plot can show.
const MOST_POINTS: usize = 2000;

/// Counts over time. Every series starts with a point at 0 for the state before the change, and each point holds until
/// the next.
#[derive(Clone, Debug, Default, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Timeline {
    /// The affected workloads, the worst hit first.
    pub workloads: Vec<WorkloadSeries>,
    /// Pods that the scheduler has tried and found no node for.
    pub pending: Vec<CountPoint>,
    /// Each pool's usage, by name. Nodes that are in no pool go under the empty name.
    pub pools: Vec<PoolSeries>,
}

/// The pods of one workload over time.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct WorkloadSeries {
    /// The workload, as `Kind/namespace/name`.
    pub workload: WorkloadName,
    /// The healthy pods that its PodDisruptionBudget asks for before the change, if it has one to itself.
    pub floor: Option<u32>,
    /// Its counts at each moment when they change.
    pub points: Vec<ReadyPoint>,
}

/// A workload's counts from one moment on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ReadyPoint {
    /// When the counts begin to hold.
    pub at: Millis,
    /// Its pods that are Ready.
    pub ready: u32,
    /// Its pods that are Ready and on a live node.
    pub serving: u32,
    /// The pods that it wants.
    pub wanted: u32,
}

/// A number of pods from one moment on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct CountPoint {
    /// When the count begins to hold.
    pub at: Millis,
    /// The number of pods.
    pub count: u32,
}

/// The usage of one pool over time.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct PoolSeries {
    /// The pool's name.
    pub pool: String,
    /// Its usage at each moment when that changes, thinned if there are thousands.
    pub points: Vec<UsagePoint>,
}

/// What pods request of a pool's live nodes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct UsagePoint {
    /// When the figures begin to hold.
    pub at: Millis,
    /// The pool's live nodes.
    pub nodes: u32,
    /// The pods on them.
    pub pods: u32,
    /// The CPU that is requested, in percent of what is allocatable. It is 0 for a pool with no live node.
    pub cpu_percent: f64,
    /// The share of their allocatable memory that is requested, in percent.
    pub memory_percent: f64,
}

pub(super) fn of(rehearser: &Rehearser, rehearsal: &Rehearsal, worst_first: &[WorkloadId]) -> Timeline {
    let before = &rehearser.cluster;
    let record = &rehearsal.record;
    let workloads = worst_first.iter().map(|workload| {
        let changes = rehearsal.analysis.trace.workloads.get(workload).map_or(&[][..], |history| &history.changes);
        WorkloadSeries {
            workload: record.cluster.workload(*workload).name,
            floor: floor(before, *workload),
            points: ready_points(rehearser.index.replicas(*workload), changes),
        }
    });
    let pending = thinned(&usage::pending(before, record), |count| *count as i128);
    let pending = pending.into_iter().map(|(at, count)| CountPoint { at, count: count as u32 });
    let pools = usage::pools(before, record, &rehearser.index.pools).into_iter().map(|(pool, series)| PoolSeries {
        pool: pool.to_string(),
        points: thinned(&series, |usage| usage.cpu).into_iter().map(usage_point).collect(),
    });
    Timeline { workloads: workloads.collect(), pending: pending.collect(), pools: pools.collect() }
}

fn floor(before: &Cluster, workload: WorkloadId) -> Option<u32> {
    before.workloads().get(workload)?;
    let shape = before.pod(*before.pods_of(workload).first()?).shape;
    let own = before.budgets_of(shape).filter(|id| {
        let budget = &before.budgets()[*id];
        let mut covered = budget.selector.iter().flat_map(|it| before.pods_matching(budget.meta.namespace, it));
        covered.all(|pod| before.pod(pod).workload == workload)
    });
    u32::try_from(own.map(|budget| before.budget_status(budget).desired_healthy).max()?).ok()
}

/// One point for each instant, and a second where the count dipped within it.
fn ready_points(first: ReplicaCounts, changes: &[(Millis, ReplicaCounts)]) -> Vec<ReadyPoint> {
    let mut points = vec![(Millis::ZERO, first)];
    for instant in changes.chunk_by(|a, b| a.0 == b.0) {
        let (Some(lowest), Some(last)) = (instant.iter().min_by_key(|(_, it)| it.serving), instant.last()) else {
            continue;
        };
        points.extend((lowest.1.serving < last.1.serving).then_some(*lowest));
        points.push(*last);
    }
    let point = |(at, ReplicaCounts { ready, serving, wanted }): (Millis, _)| ReadyPoint { at, ready, serving, wanted };
    points.into_iter().map(point).collect()
}

/// Keeps the first point, and of each stretch its peak and its last.
fn thinned<T: Copy>(series: &[(Millis, T)], height: impl Fn(&T) -> i128) -> Vec<(Millis, T)> {
    let Some((first, rest)) = series.split_first() else { return Vec::new() };
    let mut kept = vec![*first];
    let stretch = if rest.len() <= MOST_POINTS { 1 } else { rest.len().div_ceil(MOST_POINTS / 2) };
    for points in rest.chunks(stretch) {
        let peak = points.iter().max_by_key(|(_, value)| height(value));
        let last = points.last();
        kept.extend(peak.filter(|peak| last.is_some_and(|last| peak.0 < last.0)));
        kept.extend(last);
    }
    kept
}

fn usage_point((at, usage): (Millis, Usage)) -> UsagePoint {
    let percent = |used: i128, all: i128| if all > 0 { (used * 1000 / all) as f64 / 10.0 } else { 0.0 };
    UsagePoint {
        at,
        nodes: u32::try_from(usage.nodes).unwrap_or(0),
        pods: u32::try_from(usage.pods).unwrap_or(0),
        cpu_percent: percent(usage.cpu, usage.allocatable_cpu),
        memory_percent: percent(usage.memory, usage.allocatable_memory),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn thinning_keeps_both_ends_and_the_peak() {
        let series: Vec<_> = (0..50_000).map(|at| (Millis(at), if at == 31_337 { 99 } else { at % 7 })).collect();
        let kept = thinned(&series, |count| i128::from(*count));
        assert!(kept.len() <= MOST_POINTS + 1 && kept.is_sorted_by_key(|(at, _)| *at));
        assert_eq!((kept.first(), kept.last()), (series.first(), series.last()));
        assert!(kept.contains(&(Millis(31_337), 99)));
    }
}
