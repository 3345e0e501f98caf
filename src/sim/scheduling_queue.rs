//! The order in which the scheduler takes pods.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::RateLimit;
use super::parking::Parking;
use super::rate_limit::TokenBucket;
use super::world::Cause;
use crate::model::{Millis, PodId};

const LONGEST_BACK_OFF: Millis = Millis::seconds(10);

#[derive(Clone, Copy, Debug)]
pub(super) struct Queued {
    pub pod: PodId,
    pub cause: Cause,
    pub failures: u64,
    pub last_failure: Millis,
    /// Its place in time. Each failure gives it a new one.
    turn: u64,
}

/// Higher priority first, then the earlier turn.
type Rank = (Reverse<i32>, u64);

#[derive(Clone, Debug)]
pub(super) struct SchedulingQueue {
    active: BTreeMap<Rank, Queued>,
    /// Woken pods, by the second in which their back-off ends.
    backing_off: BTreeMap<(i64, Rank), Queued>,
    turns: u64,
    pub parking: Parking,
    pub running: bool,
    /// Where in the list of nodes the next search starts.
    pub next_start: usize,
    pub client: TokenBucket,
}

impl SchedulingQueue {
    pub fn new(limit: RateLimit) -> Self {
        let (active, backing_off, parking) = Default::default();
        Self { active, backing_off, parking, turns: 0, running: false, next_start: 0, client: TokenBucket::new(limit) }
    }

    pub fn active_pods(&self) -> impl Iterator<Item = PodId> + '_ {
        self.active.values().chain(self.backing_off.values()).map(|queued| queued.pod)
    }

    pub fn admit(&mut self, pod: PodId, cause: Cause) -> Queued {
        self.turns += 1;
        Queued { pod, cause, failures: 0, last_failure: Millis::ZERO, turn: self.turns }
    }

    pub fn after_failure(&mut self, queued: Queued, cause: Cause, now: Millis) -> Queued {
        self.turns += 1;
        Queued { cause, failures: queued.failures + 1, last_failure: now, turn: self.turns, ..queued }
    }

    pub fn push(&mut self, queued: Queued, priority: i32) {
        let rank = (Reverse(priority), queued.turn);
        match queued.failures.checked_sub(1) {
            None => self.active.insert(rank, queued),
            Some(doublings) => {
                let ends = queued.last_failure + Millis::seconds(1 << doublings.min(4)).min(LONGEST_BACK_OFF);
                self.backing_off.insert((ends.0 / 1000, rank), queued)
            }
        };
    }

    /// An idle scheduler does not wait for a back-off, so one only puts a pod behind the others.
    pub fn pop(&mut self, now: Millis) -> Option<Queued> {
        while let Some(first) = self.backing_off.first_entry().filter(|first| first.key().0 < now.0 / 1000) {
            self.active.insert(first.key().1, first.remove());
        }
        let active = self.active.pop_first().map(|(_, queued)| queued);
        active.or_else(|| self.backing_off.pop_first().map(|(_, queued)| queued))
    }
}
