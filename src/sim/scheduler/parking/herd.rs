//! The thousands of pods that one node can wake, of which it takes a few.
//!
//! Each has its turn as in the queue, and its attempt takes the same time. But it stays parked until then, so an attempt
//! that is bound to fail needs no search, and moves nothing between lists.

use std::cmp::Reverse;

use itertools::Itertools;

use super::hints::could_use;
use super::{GroupKey, Parked, Parking};
use crate::model::{Cluster, NodeId, PodId};
use crate::scheduler::Obstacles;
use crate::sim::engine::{Cause, Context};
use crate::sim::scheduler::queue::{Queued, Rank, SchedulingQueue};

/// Parked pods that are woken, and that only the nodes that woke them could take. Any other change that could help one
/// releases it as it would any parked pod.
#[derive(Clone, Default)]
pub(super) struct Herd {
    /// The last in rank first, each with the length of `nodes` when it joined. Some have been released since.
    waiting: Vec<(Rank, GroupKey, usize)>,
    nodes: Vec<NodeId>,
}

/// A pod whose turn has come.
pub(in crate::sim::scheduler) enum Turn {
    Hopeful(Queued),
    /// It must be parked again.
    Futile(Queued, Obstacles),
}

impl Parking {
    /// Returns those of the groups' pods that have yet to back off, which the queue must hold.
    pub(super) fn join_herd(
        &mut self,
        cx: &mut Context,
        queue: &SchedulingQueue,
        node: NodeId,
        keys: &[GroupKey],
        cause: Cause,
    ) -> Vec<Queued> {
        let Herd { waiting, nodes } = &mut self.herd;
        let (held, mut backing_off) = (waiting.len(), Vec::new());
        nodes.truncate(if waiting.is_empty() { 0 } else { nodes.len() });
        for key in keys {
            let departures = self.short_of_room.contains(key).then_some(self.departures);
            let pods = self.groups.get_mut(key).into_iter().flat_map(|group| &mut group.pods);
            for parked in pods.filter(|parked| parked.seen.is_some()) {
                let queued = parked.woken(&cx.cluster, departures, cause);
                if queue.backs_off_until(&queued, cx.now).is_some() {
                    backing_off.push(*key);
                } else {
                    (parked.queued, parked.seen) = (queued, None);
                    waiting.push((queued.rank(cx.cluster.shape(key.shape).priority), *key, nodes.len()));
                }
            }
        }
        self.pods -= waiting.len() - held;
        nodes.extend(keys.first().map(|_| node));
        // As one number, ranks are compared with no branch.
        waiting
            .sort_unstable_by_key(|((Reverse(priority), turn), ..)| (i128::from(*priority) << 64) - i128::from(*turn));
        backing_off.dedup();
        self.release_those(cx, &backing_off, cause, |parked| parked.seen.is_some())
    }

    pub fn herded_pods(&self) -> impl Iterator<Item = PodId> + '_ {
        let groups = self.groups.values().filter(|_| self.has_herd());
        let woken = groups.flat_map(|group| &group.pods).filter(|parked| parked.seen.is_none());
        woken.map(|parked| parked.queued.pod).sorted_unstable()
    }

    pub fn has_herd(&self) -> bool {
        !self.herd.waiting.is_empty()
    }

    /// The herd's next pod, unless `rival`, the first of the queue, goes ahead of it.
    pub fn next_in_herd(&mut self, cx: &mut Context, rival: Option<Rank>) -> Option<Turn> {
        loop {
            let (rank, key, joined) = self.herd.waiting.pop_if(|(rank, ..)| rival.is_none_or(|rival| *rank < rival))?;
            let Some(group) = self.groups.get_mut(&key) else { continue };
            // It is the first of its group, unless it has been released or some pod there was not woken.
            let is_in_turn = |parked: &Parked| parked.queued.rank(rank.0.0).cmp(&rank);
            let first = group.pods.pop_front_if(|parked| is_in_turn(parked).is_eq());
            let found = first.or_else(|| group.pods.remove(group.pods.binary_search_by(is_in_turn).ok()?));
            let Some(Parked { queued, .. }) = found else { continue };
            if group.sweep.is_none() && is_futile(&cx.cluster, key, queued.pod, &self.herd.nodes[joined..]) {
                group.since = cx.now;
                return Some(Turn::Futile(queued, group.obstacles.unwrap_or_default()));
            }
            // This forgets the group if it is empty.
            self.release_those(cx, &[key], None, |_| false);
            return Some(Turn::Hopeful(queued));
        }
    }
}

fn is_futile(cluster: &Cluster, key: GroupKey, pod: PodId, nodes: &[NodeId]) -> bool {
    let pod = cluster.pod(pod);
    pod.is_unscheduled() && pod.nominated.is_none() && !nodes.iter().any(|node| could_use(cluster, key, *node))
}
