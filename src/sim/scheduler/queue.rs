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
    /// Its place in time. Each failure gives it a new one.
    turn: u64,
}

/// A place in the queue: higher priority first, then the earlier turn.
type Rank = (Reverse<i32>, u64);

/// The pods that are ready for an attempt.
#[derive(Clone, Default)]
pub(super) struct SchedulingQueue {
    active: BTreeMap<Rank, Queued>,
    /// Woken pods, by the second in which their back-off ends.
    backing_off: BTreeMap<(i64, Rank), Queued>,
    turns: u64,
}

impl SchedulingQueue {
    pub fn pods(&self) -> impl Iterator<Item = PodId> + '_ {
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
