//! Under `backoffLimitPerIndex`, each index of a Job counts its own failures and backs off on its own.

use std::collections::BTreeMap;

use super::job::back_off;
use crate::model::{Millis, PodId};

/// The failures of one Job's indexes.
#[derive(Clone, Default)]
pub(super) struct Indexes {
    /// For a pod made in this run, how often its index had failed before.
    earlier_failures: BTreeMap<PodId, u32>,
    /// The failed pods whose index is to be tried again, each with the time of its failure.
    retries: BTreeMap<PodId, Millis>,
}

impl Indexes {
    /// With this pod's own.
    pub fn failures_of(&self, pod: PodId) -> u32 {
        self.earlier_failures.get(&pod).map_or(1, |earlier| earlier + 1)
    }

    pub fn retry(&mut self, pod: PodId, now: Millis) {
        self.retries.insert(pod, now);
    }

    /// Once its containers have ended, that is the time of its failure.
    pub fn see_end(&mut self, pod: PodId, now: Millis) {
        self.retries.entry(pod).and_modify(|failed| *failed = now);
    }

    pub fn retry_times(&self) -> impl Iterator<Item = (Millis, PodId)> + '_ {
        self.retries.iter().map(|(pod, failed)| (*failed + back_off(self.failures_of(*pod)), *pod))
    }

    /// A new pod takes up the index that has been due the longest, or else a fresh one.
    pub fn assign(&mut self, pod: PodId, now: Millis) {
        if let Some((_, failed)) = self.retry_times().min().filter(|(due, _)| *due <= now) {
            self.retries.remove(&failed);
            self.earlier_failures.insert(pod, self.failures_of(failed));
        }
    }
}
