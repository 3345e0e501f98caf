//! Pods that found no node, and the events that wake them. Pods that schedule alike sleep and wake together.

mod herd;
mod hints;
#[cfg(test)]
mod tests;

use std::collections::hash_map::Entry;
use std::collections::{BTreeSet, VecDeque};

use itertools::{Either, Itertools};
use rustc_hash::{FxHashMap, FxHashSet};

use super::queue::{Queued, SchedulingQueue};
use crate::model::{Cluster, Millis, Name, Node, NodeId, Pod, PodId, Shape, ShapeId, Version, first_untolerated};
use crate::scheduler::Obstacles;
use crate::sim::engine::{Cause, Context, Ticket, Wake};
pub(super) use herd::Turn;
use hints::{are_related, could_preempt, could_use, has_room, is_admitted, is_more_open, spreads_over};

/// The scheduler sweeps every 30 s for pods that have been parked this long.
pub(super) const LONGEST_PARKING: Millis = Millis::minutes(5);
const SWEEP_PERIOD: Millis = Millis::seconds(30);
/// An attempt that is bound to fail still changes a pod's back-off, and its place in the queue. Such attempts are made
/// while the parked pods times the nodes come to no more than this, and beyond it only counted.
const FUTILE_WORK: usize = 1000;
/// Before this, a node's deletion woke no pod, and any other change to it only those that it could take.
const QUEUEING_HINTS: Version = Version::v1(32, 0);
/// From this on, a plugin that every failure is put down to asks to be woken by any node's labels and taints.
const WOKEN_BY_ANY_NODE: Version = Version::v1(34, 0);

/// What pods that schedule alike have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(in crate::sim) struct GroupKey {
    shape: ShapeId,
    daemon_node: Option<NodeId>,
}

impl GroupKey {
    pub fn of(pod: &Pod) -> Self {
        Self { shape: pod.shape, daemon_node: pod.daemon_node }
    }
}

/// Parked pods that schedule alike.
#[derive(Clone, Default)]
struct Group {
    /// In the order of their turns.
    pods: VecDeque<Parked>,
    since: Millis,
    sweep: Option<Ticket>,
    /// They have a `DoNotSchedule` constraint.
    must_spread: bool,
    /// What the last of them met.
    obstacles: Option<Obstacles>,
}

/// A pod that waits for a change.
#[derive(Clone, Copy)]
struct Parked {
    queued: Queued,
    /// The count of `departures` when it was parked. `None` once it is woken, and waits for its turn in the herd.
    seen: Option<u64>,
    /// It is not waiting for its victims to go, nor barred from having any.
    may_preempt: bool,
}

impl Parked {
    /// The pod as it is woken. If it is placed in the end, it owes that to its creation if the plan caused it, else to
    /// what woke it.
    fn woken(&self, cluster: &Cluster, departures: Option<(u64, Millis)>, cause: Cause) -> Queued {
        let (mut queued, Some(seen)) = (self.queued, self.seen) else { return self.queued };
        if let Some((count, latest)) = departures.filter(|(count, _)| *count > seen) {
            queued.failures += count - seen;
            queued.last_failure = latest;
        }
        if cluster.pod(queued.pod).state.created <= Millis::ZERO {
            queued.cause = cause;
        }
        queued
    }
}

/// The scheduler's pool of unschedulable pods.
#[derive(Clone, Default)]
pub(super) struct Parking {
    groups: FxHashMap<GroupKey, Group>,
    /// How many of their pods are not woken.
    pods: usize,
    herd: herd::Herd,
    // The groups again, by what stands in their way, so that an event looks only at those that it could help.
    short_of_room: FxHashSet<GroupKey>,
    /// A parked shape for each list of tolerations. A node that none of these tolerates is of use to no group.
    tolerances: Vec<ShapeId>,
    skewed: FxHashMap<Name, BTreeSet<GroupKey>>,
    at_odds_with_pods: BTreeSet<GroupKey>,
    /// How many pods have left a node, and when the last did. Each sends every pod that is short of room through
    /// another attempt. Those that are bound to fail are not made, but they count for the back-off.
    departures: (u64, Millis),
    /// The last failure of each group, which holds for as long as the cluster's revision does.
    verdicts: FxHashMap<GroupKey, (u64, Failure)>,
}

/// A search that found no node, kept so that it need not be made again.
#[derive(Clone, Copy)]
pub(super) struct Failure {
    pub obstacles: Obstacles,
    /// How far it moved the start of the next search.
    pub advance: usize,
}

impl Parking {
    pub fn verdict(&self, key: GroupKey, revision: u64) -> Option<Failure> {
        self.verdicts.get(&key).filter(|(then, _)| *then == revision).map(|(_, failure)| *failure)
    }

    pub fn note_verdict(&mut self, key: GroupKey, revision: u64, failure: Failure) {
        self.verdicts.insert(key, (revision, failure));
    }
}

impl Parking {
    pub fn park(&mut self, cx: &Context, queued: Queued, obstacles: Obstacles, may_preempt: bool) {
        let key = GroupKey::of(cx.cluster.pod(queued.pod));
        self.pods += 1;
        let group = self.groups.entry(key).or_insert_with(|| {
            let must_spread = cx.cluster.shape(key.shape).spec.spread.iter().any(|it| it.hard);
            Group { since: cx.now, must_spread, ..Group::default() }
        });
        group.pods.push_back(Parked { queued, seen: Some(self.departures.0), may_preempt });
        if group.obstacles.replace(obstacles) == Some(obstacles) {
            return;
        }
        let tolerations = |shape: ShapeId| &cx.cluster.shape(shape).spec.tolerations;
        if !self.tolerances.iter().any(|known| tolerations(*known) == tolerations(key.shape)) {
            self.tolerances.push(key.shape);
        }
        self.short_of_room.extend(obstacles.room.then_some(key));
        self.at_odds_with_pods.extend(obstacles.other_pods.then_some(key));
        if obstacles.skew {
            self.skewed.entry(cx.cluster.shape(key.shape).namespace).or_default().insert(key);
        }
    }

    /// Returns the pods of these groups.
    pub fn release(&mut self, cx: &mut Context, keys: &[GroupKey], cause: Cause) -> Vec<Queued> {
        self.release_those(cx, keys, cause, |_| true)
    }

    fn release_those(
        &mut self,
        cx: &mut Context,
        keys: &[GroupKey],
        cause: Cause,
        is_woken: impl Fn(&Parked) -> bool,
    ) -> Vec<Queued> {
        let mut released = Vec::new();
        for &key in keys {
            let Entry::Occupied(mut group) = self.groups.entry(key) else { continue };
            let departures = self.short_of_room.contains(&key).then_some(self.departures);
            group.get_mut().pods.retain(|parked| {
                let leaves = is_woken(parked);
                if leaves {
                    self.pods -= usize::from(parked.seen.is_some());
                    released.push(parked.woken(&cx.cluster, departures, cause));
                }
                !leaves
            });
            if group.get().pods.is_empty() {
                group.remove().sweep.into_iter().for_each(|sweep| cx.timers.cancel(sweep));
                self.short_of_room.remove(&key);
                self.at_odds_with_pods.remove(&key);
                if let Some(skewed) = self.skewed.get_mut(&cx.cluster.shape(key.shape).namespace) {
                    skewed.remove(&key);
                }
            }
        }
        released
    }

    /// For a change that could help any pod: a new volume, claim, class or namespace label.
    pub fn release_all(&mut self, cx: &mut Context, cause: Cause) -> Vec<Queued> {
        self.verdicts.clear();
        let keys: Vec<GroupKey> = self.groups.keys().copied().sorted_unstable().collect();
        self.release(cx, &keys, cause)
    }

    fn makes_futile_attempts(&self, cluster: &Cluster) -> bool {
        !self.has_herd() && self.pods.saturating_mul(cluster.nodes().len()) <= FUTILE_WORK
    }

    fn groups_skewed_by(&self, cluster: &Cluster, other: &Shape) -> impl Iterator<Item = GroupKey> {
        let skewed = self.skewed.get(&other.namespace).into_iter().flatten().copied();
        skewed.filter(move |key| spreads_over(cluster.shape(key.shape), other))
    }

    /// Returns the pods that the change could help.
    pub fn see_pod(&mut self, cx: &mut Context, id: PodId, old: &Pod, cause: Cause) -> Vec<Queued> {
        let cluster = &*cx.cluster;
        if self.groups.is_empty() {
            return Vec::new();
        }
        let new = cluster.pod(id);
        let claim = |pod: &Pod| pod.holds_room_on().or(pod.nominated.filter(|_| pod.is_unscheduled()));
        // Of the groups in `partly_woken`, only the node's nominees and the pods that may preempt.
        let (mut woken, mut partly_woken, mut nominees) = (Vec::new(), Vec::new(), Vec::new());
        let freed = claim(old).filter(|node| claim(new) != Some(*node));
        let tolerates = |shape: &ShapeId, node: NodeId| {
            first_untolerated(&cluster.node(node).taints, &cluster.shape(*shape).spec.tolerations).is_none()
        };
        // The queue puts the woken in order.
        if freed.is_some() && self.makes_futile_attempts(cluster) {
            woken.extend(&self.short_of_room);
        } else if let Some(freed) = freed.filter(|node| self.tolerances.iter().any(|shape| tolerates(shape, *node))) {
            nominees.clone_from(&cluster.load(freed).nominated);
            let shapes: Vec<_> = nominees.iter().map(|pod| cluster.shape_of(*pod)).collect();
            (woken, partly_woken) = self
                .short_of_room
                .iter()
                .filter_map(|&key| {
                    let has_room = has_room(cluster, key, freed, &shapes);
                    let is_helped = (has_room || could_preempt(cluster, key)) && is_admitted(cluster, key, freed);
                    is_helped.then_some(if has_room { Either::Left(key) } else { Either::Right(key) })
                })
                .partition_map(|key| key);
            partly_woken.extend(nominees.iter().map(|pod| GroupKey::of(cluster.pod(*pod))));
        }
        if (old.holds_room_on(), claim(old), old.shape) != (new.holds_room_on(), claim(new), new.shape) {
            for shape in [Some(old.shape), Some(new.shape).filter(|it| *it != old.shape)].into_iter().flatten() {
                let other = cluster.shape(shape);
                woken.extend(self.groups_skewed_by(cluster, other));
                woken.extend(
                    self.at_odds_with_pods.iter().filter(|key| are_related(cluster, cluster.shape(key.shape), other)),
                );
            }
        }
        // An edit can help the pod itself, and so can losing its nomination to a pod of higher priority.
        woken.extend(
            (new.is_unscheduled() && (old.shape != new.shape || old.nominated > new.nominated))
                .then_some(GroupKey::of(old)),
        );
        if new.holds_room_on().is_some() && new.is_terminating() && !old.is_terminating() {
            let skewed = self.groups_skewed_by(cluster, cluster.shape(new.shape)).collect();
            self.leave_to_sweep(cx, skewed, cause);
        }
        let mut released = self.release(cx, &woken, cause);
        let is_woken = |it: &Parked| it.may_preempt || nominees.contains(&it.queued.pod);
        released.extend(self.release_those(cx, &partly_woken, cause, is_woken));
        if freed.is_some() {
            self.departures = (self.departures.0 + 1, cx.now);
        }
        released
    }

    /// For a change that could help these groups, and wakes nobody: a pod that is terminating stops counting for spread.
    fn leave_to_sweep(&mut self, cx: &mut Context, keys: Vec<GroupKey>, cause: Cause) {
        for key in keys {
            if let Some(group) = self.groups.get_mut(&key).filter(|group| group.sweep.is_none()) {
                let first = (group.since + LONGEST_PARKING).next_tick(Millis::ZERO, SWEEP_PERIOD);
                let due = cx.now.max(first).next_tick(first, LONGEST_PARKING + SWEEP_PERIOD);
                group.sweep = Some(cx.timers.add(due, (Wake::RetryParked(key), cause)));
            }
        }
    }

    /// Returns the pods that the change could help, but for those that join the herd.
    pub fn see_node(
        &mut self,
        cx: &mut Context,
        queue: &SchedulingQueue,
        id: NodeId,
        old: &Node,
        cause: Cause,
    ) -> Vec<Queued> {
        let cluster = &*cx.cluster;
        let new = cluster.node(id);
        let redrawn = old.labels != new.labels || old.presence != new.presence;
        if !redrawn && old.taints == new.taints && old.unschedulable == new.unschedulable {
            return Vec::new();
        }
        let wakes_all =
            cluster.version() >= WOKEN_BY_ANY_NODE && new.is_present() && self.makes_futile_attempts(cluster);
        let helped = self.groups.iter().filter(|(key, group)| {
            let spread = || cluster.shape(key.shape).spec.spread.iter();
            wakes_all
                || (redrawn && self.at_odds_with_pods.contains(key))
                || (group.must_spread && spread().any(|it| it.hard && (redrawn || it.honors_taints)))
                || (new.is_present() && could_use(cluster, **key, id))
        });
        let is_noticed = |key: &GroupKey| cluster.version() >= QUEUEING_HINTS || could_use(cluster, *key, id);
        // The queue and the herd put the woken in order.
        let (mut woken, mut unnoticed): (Vec<_>, Vec<_>) = helped.map(|(key, _)| *key).partition(is_noticed);
        unnoticed.sort_unstable();
        // A node that opens up while it is full becomes one on which freed room would matter.
        if is_more_open(old, new) && self.short_of_room.len() < self.groups.len() {
            self.short_of_room.extend(self.groups.keys());
        }
        woken.extend(cx.cluster.load(id).nominated.iter().map(|pod| GroupKey::of(cx.cluster.pod(*pod))));
        self.leave_to_sweep(cx, unnoticed, cause);
        if self.makes_futile_attempts(&cx.cluster) {
            return self.release(cx, &woken, cause);
        }
        let minds_only_node = |key: &GroupKey| {
            let spreads = self.groups.get(key).is_some_and(|group| group.must_spread);
            !spreads && !self.at_odds_with_pods.contains(key) && !could_preempt(&cx.cluster, *key)
        };
        let (herded, others): (Vec<GroupKey>, Vec<GroupKey>) = woken.into_iter().partition(minds_only_node);
        [self.release(cx, &others, cause), self.join_herd(cx, queue, id, &herded, cause)].concat()
    }
}
