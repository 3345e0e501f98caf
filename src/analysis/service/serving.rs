//! How many of one workload's pods serve over time, once each has had its recovery, and when that is too few.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::terms::ServiceObjective;
use crate::analysis::{Case, OwnerKind, ReplicaCounts, WorkloadHistory};
use crate::journal::Interval;
use crate::model::{EntryId, Millis, PodId, WorkloadId};

/// A count from a moment on, and the entry that led to it.
type Point = (Millis, u32, Option<EntryId>);

pub(super) struct Serving<'a> {
    pub floor: u32,
    first: ReplicaCounts,
    points: Vec<Point>,
    /// The same with no change.
    anyway: Vec<Point>,
    /// For a workload that belongs to its nodes, what it wants over time: a node that goes takes its share of the floor.
    posts: &'a [(Millis, ReplicaCounts)],
}

fn points(first: ReplicaCounts, course: Option<&WorkloadHistory>, recovery: Millis) -> Vec<Point> {
    let (mut due, mut changes) = (BTreeMap::<PodId, (Millis, EntryId)>::new(), Vec::new());
    for &(entry, at, pod, is_ready) in course.iter().flat_map(|course| &course.pod_changes) {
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
    let counts = changes.into_iter().sorted().scan(first.serving, |count, (at, entry, change)| {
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
    pub fn new(case: &Case<'a>, workload: WorkloadId, terms: ServiceObjective) -> Self {
        let (first, course) = (case.facts.tally(workload), case.trace.courses.get(&workload));
        let wanted = if first.wanted > 0 { first.wanted } else { course.map_or(0, |course| course.last.wanted) };
        let floor = terms.floor.map_or(1, |floor| floor.rounded_up(i32::try_from(wanted).unwrap_or(i32::MAX)));
        let recovery = terms.recovery.unwrap_or_default();
        let per_node = course.filter(|_| OwnerKind::of(case.after, workload).is_per_node());
        Self {
            floor: floor.unsigned_abs().max(1),
            first,
            points: points(first, course, recovery),
            anyway: points(first, case.baseline.courses.get(&workload), recovery),
            posts: per_node.map_or(&[], |course| &course.changes),
        }
    }

    fn floor_at(&self, at: Millis) -> u32 {
        let wanted = latest(self.posts, at, |post| post.0).map_or(self.first.wanted, |(_, tally)| tally.wanted);
        self.floor.saturating_sub(self.first.wanted.saturating_sub(wanted)).max(1)
    }

    /// Each point, and each other moment at which what it is held against may change.
    fn moments(&self) -> impl Iterator<Item = Point> + '_ {
        let others = self.anyway.iter().skip(1).map(|point| point.0).merge(self.posts.iter().map(|post| post.0));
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
