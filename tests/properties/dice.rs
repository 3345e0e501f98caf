//! Seeded choices.

use std::ops::RangeInclusive;

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

pub struct Dice(ChaCha8Rng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    pub fn roll(&mut self, range: RangeInclusive<usize>) -> usize {
        self.0.random_range(range)
    }

    pub fn one_in(&mut self, odds: usize) -> bool {
        self.roll(1..=odds) == 1
    }

    pub fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.roll(0..=choices.len() - 1)].clone()
    }

    /// One of the choices, once in `odds` times.
    pub fn rarely<T: Clone>(&mut self, odds: usize, choices: &[T]) -> Option<T> {
        self.one_in(odds).then(|| self.pick(choices))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        items.shuffle(&mut self.0);
    }
}
