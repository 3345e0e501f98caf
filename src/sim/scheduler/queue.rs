//! The order in which the scheduler takes pods.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::model::{Millis, PodId};
use crate::sim::engine::Cause;

const LONGEST_BACK_OFF: Millis = Millis::seconds(10);

/// A pod that waits for the scheduler, with its history of attempts.
#[derive(Clone, Copy)]
pub(super) struct Queued {
    pub pod: PodId,
    pub cause: Cause,
    pub failures: u64,
    pub last_failure: Millis,
    /// For a pod of the snapshot that has yet to be tried in this run, how often it is taken to have failed before.
    pub earlier_failures: Option<u64>,
    /// Its place in time. Each failure gives it a new one.
    turn: u64,
}

/// A place in the queue: higher priority first, then the earlier turn.
pub(super) type Rank = (Reverse<i32>, u64);

impl Queued {
    pub fn rank(&self, priority: i32) -> Rank {
        (Reverse(priority), self.turn)
    }
}

/// The pods that are ready for an attempt.
#[derive(Clone, Default)]
pub(super) struct SchedulingQueue {
    active: BTreeMap<Rank, Queued>,
    /// Woken pods, by the second in which their back-off ends.
    backing_off: BTreeMap<(i64, Rank), Queued>,
    turns: u64,
    waits_for_back_off: bool,
}

impl SchedulingQueue {
    pub fn new(waits_for_back_off: bool) -> Self {
        Self { waits_for_back_off, ..Self::default() }
    }

    pub fn pods(&self) -> impl Iterator<Item = PodId> + '_ {
        self.active.values().chain(self.backing_off.values()).map(|queued| queued.pod)
    }

    pub fn admit(&mut self, pod: PodId, cause: Cause) -> Queued {
        self.turns += 1;
        Queued { pod, cause, failures: 0, last_failure: Millis::ZERO, earlier_failures: None, turn: self.turns }
    }

    pub fn after_failure(&mut self, queued: Queued, cause: Cause, now: Millis) -> Queued {
        self.turns += 1;
        // The first attempt for a pod of the snapshot only stands for those that were made before it.
        let (failures, last_failure) =
            queued.earlier_failures.map_or((queued.failures + 1, now), |earlier| (earlier, now - LONGEST_BACK_OFF));
        Queued { cause, failures, last_failure, earlier_failures: None, turn: self.turns, ..queued }
    }

    /// The second in which its back-off ends, unless it is ready.
    pub fn backs_off_until(&self, queued: &Queued, now: Millis) -> Option<i64> {
        let back_off = |doublings: u64| Millis::seconds(1 << doublings.min(4)).min(LONGEST_BACK_OFF);
        let ends = queued.failures.checked_sub(1).map(|doublings| queued.last_failure + back_off(doublings));
        let ends = ends.filter(|ends| !self.waits_for_back_off || *ends > now);
        ends.map(|ends| ends.0.div_euclid(1000)).filter(|second| *second >= now.0 / 1000)
    }

    pub fn push(&mut self, queued: Queued, priority: i32, now: Millis) {
        let rank = queued.rank(priority);
        match self.backs_off_until(&queued, now) {
            None => self.active.insert(rank, queued),
            Some(second) => self.backing_off.insert((second, rank), queued),
        };
    }

    /// Of the pods that are ready.
    pub fn first_rank(&mut self, now: Millis) -> Option<Rank> {
        while let Some(first) = self.backing_off.first_entry().filter(|first| first.key().0 < now.0 / 1000) {
            self.active.insert(first.key().1, first.remove());
        }
        self.active.first_key_value().map(|(rank, _)| *rank)
    }

    /// For a scheduler that does not wait for a back-off, one only puts a pod behind the others.
    pub fn pop(&mut self, now: Millis) -> Option<Queued> {
        self.first_rank(now);
        match self.active.pop_first() {
            Some((_, queued)) => Some(queued),
            None if self.waits_for_back_off => None,
            None => self.backing_off.pop_first().map(|(_, queued)| queued),
        }
    }

    /// The whole second at which the first pod that is backing off is let go.
    pub fn next_flush(&self) -> Option<Millis> {
        self.backing_off.first_key_value().map(|((second, _), _)| Millis::seconds(second + 1))
    }
}
