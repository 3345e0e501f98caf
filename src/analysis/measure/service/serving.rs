//! How many of one workload's pods serve over time, once each has had its recovery, and when that is too few.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::objective::ServiceObjective;
use crate::analysis::{OwnerKind, ReplicaCounts, RuleContext, WorkloadHistory};
use crate::journal::Interval;
use crate::model::{EntryId, Millis, PodId, WorkloadId};
use crate::util::Ordered;

/// A count from a moment on, and the entry that led to it.
type Point = (Millis, u32, Option<EntryId>);

/// How many of one workload's pods serve over time, with and without the change.
pub(super) struct Serving<'a> {
    pub floor: u32,
    first: ReplicaCounts,
    points: Vec<Point>,
    /// The same with no change.
    anyway: Vec<Point>,
    /// What a DaemonSet or a static pod wants over time, since each node that goes lowers its floor by one. Else empty.
    wanted_over_time: &'a [(Millis, ReplicaCounts)],
}

fn points(first: ReplicaCounts, history: Option<&WorkloadHistory>, recovery: Millis) -> Vec<Point> {
    let (mut due, mut changes) = (BTreeMap::<PodId, (Millis, EntryId)>::new(), Vec::new());
    for &(entry, at, pod, is_ready) in history.iter().flat_map(|history| &history.pod_changes) {
        if is_ready {
            due.insert(pod, (at + recovery, entry));
            continue;
        }
        match due.remove(&pod) {
            // It went before it had served.
            Some((since, _)) if since > at => {}
            began => changes.extend(began.map(|(since, by)| (since, by, 1)).into_iter().chain([(at, entry, -1)])),
        }
    }
    changes.extend(due.into_values().map(|(since, entry)| (since, entry, 1)));
    let counts = changes.into_iter().ordered().scan(first.serving, |count, (at, entry, change)| {
        *count = count.saturating_add_signed(change);
        Some((at, *count, Some(entry)))
    });
    [(Millis::ZERO, first.serving, None)].into_iter().chain(counts).collect()
}

/// The last of `series` that is not after `at`.
fn latest<T>(series: &[T], at: Millis, time: fn(&T) -> Millis) -> Option<&T> {
    series.get(series.partition_point(|point| time(point) <= at).checked_sub(1)?)
}

impl<'a> Serving<'a> {
    pub fn new(context: &RuleContext<'a>, workload: WorkloadId, objective: ServiceObjective) -> Self {
        let first = context.index.replicas(workload);
        let history = context.trace.workloads.get(&workload);
        let wanted = if first.wanted > 0 { first.wanted } else { history.map_or(0, |history| history.last.wanted) };
        let floor = objective.floor.map_or(1, |floor| floor.rounded_up(i32::try_from(wanted).unwrap_or(i32::MAX)));
        let recovery = objective.recovery.unwrap_or_default();
        let per_node = history.filter(|_| OwnerKind::of(context.after, workload).is_per_node());
        Self {
            floor: floor.unsigned_abs().max(1),
            first,
            points: points(first, history, recovery),
            anyway: points(first, context.baseline.workloads.get(&workload), recovery),
            wanted_over_time: per_node.map_or(&[], |history| &history.changes),
        }
    }

    fn floor_at(&self, at: Millis) -> u32 {
        let wanted =
            latest(self.wanted_over_time, at, |change| change.0).map_or(self.first.wanted, |(_, counts)| counts.wanted);
        self.floor.saturating_sub(self.first.wanted.saturating_sub(wanted)).max(1)
    }

    /// Each point, and each other moment at which what it is held against may change.
    fn moments(&self) -> impl Iterator<Item = Point> + '_ {
        let others =
            self.anyway.iter().skip(1).map(|point| point.0).merge(self.wanted_over_time.iter().map(|change| change.0));
        let others = others.filter_map(|at| Some((at, latest(&self.points, at, |point| point.0)?.1, None)));
        self.points.iter().copied().merge_by(others, |own, other| own.0 <= other.0)
    }

    pub fn intervals(&self) -> Vec<Interval> {
        Interval::holding(&mut self.moments().map(|(at, count, entry)| (at, count < self.floor_at(at), entry)))
    }

    /// Below the floor, and also below what it would have with no change or what the plan has raised it to.
    pub fn intervals_caused(&self) -> Vec<Interval> {
        let most_anyway = self.anyway.iter().map(|point| point.1).max().unwrap_or(0);
        let mut raised_to = 0;
        Interval::holding(&mut self.moments().map(|(at, count, entry)| {
            raised_to = raised_to.max(if count > most_anyway { count } else { 0 });
            let anyway = latest(&self.anyway, at, |point| point.0).map_or(0, |point| point.1);
            (at, count < self.floor_at(at).min(anyway.max(raised_to)), entry)
        }))
    }

    /// The state before, and then how each instant ended.
    pub fn into_points(self) -> Vec<(Millis, u32)> {
        let later = self.points.iter().skip(1).map(|(at, count, _)| (*at, *count));
        let later = later.coalesce(|one, next| if one.0 == next.0 { Ok(next) } else { Err((one, next)) });
        [(Millis::ZERO, self.first.serving)].into_iter().chain(later).dedup_by(|a, b| a.1 == b.1).collect()
    }
}
