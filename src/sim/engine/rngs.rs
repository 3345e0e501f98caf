//! Everything that varies between runs of a real cluster. Each kind of chance has its own stream, so that more of
//! one does not change another.

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::model::{Cluster, Millis};

/// The random number generators of a run.
#[derive(Clone)]
pub(in crate::sim) struct Rngs {
    ties: ChaCha8Rng,
    races: ChaCha8Rng,
    startups: ChaCha8Rng,
    names: ChaCha8Rng,
}

/// The characters of Kubernetes' generated names.
const NAME_ALPHABET: &[u8] = b"bcdfghjklmnpqrstvwxz2456789";

impl Rngs {
    pub fn new(seed: u64, cluster: &Cluster) -> Self {
        // Pods that an earlier run with the same seed added to the cluster must not have their names drawn again.
        let epoch = cluster.pods().len() as u64;
        let [ties, races, startups, names] = [0, 1, 2, 3 + epoch].map(|stream| {
            let mut generator = ChaCha8Rng::seed_from_u64(seed);
            generator.set_stream(stream);
            generator
        });
        Self { ties, races, startups, names }
    }

    /// One of `0..count`, or 0 if there are none.
    pub fn tie(&mut self, count: usize) -> usize {
        if count <= 1 { 0 } else { self.ties.random_range(0..count as u64) as usize }
    }

    /// The order in which concurrent requests arrive.
    pub fn race<T>(&mut self, runners: &mut [T]) {
        runners.shuffle(&mut self.races);
    }

    /// One round trip to the API server.
    pub fn latency(&mut self) -> Millis {
        Millis(self.races.random_range(5..=15))
    }

    /// kubectl's get and patch of one object.
    pub fn kubectl_request(&mut self) -> Millis {
        Millis(self.races.random_range(5..=60))
    }

    /// One attempt by the scheduler.
    pub fn scheduling_cycle(&mut self) -> Millis {
        Millis(self.races.random_range(1..=10))
    }

    pub fn startup(&mut self, typical: Millis, jitter_percent: i64) -> Millis {
        let percent = jitter_percent.clamp(0, 100);
        Millis(typical.0.saturating_mul(100 + self.startups.random_range(-percent..=percent)) / 100)
    }

    pub fn name_suffix(&mut self, length: usize) -> String {
        let last = NAME_ALPHABET.len() as u32;
        (0..length).map(|_| char::from(NAME_ALPHABET[self.names.random_range(0..last) as usize])).collect()
    }

    /// Enough of a UID to order pods by.
    pub fn uid(&mut self) -> String {
        format!("{:08x}", self.names.random::<u32>())
    }
}
