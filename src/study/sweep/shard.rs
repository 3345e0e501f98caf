//! One part of a sweep that is split over several machines.

use std::collections::BTreeSet;
use std::fmt::{self, Debug, Write};
use std::hash::{DefaultHasher, Hasher};
use std::str::FromStr;

use crate::model::Cluster;

/// One of the parts into which a sweep's cases are dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shard {
    /// From 1.
    pub index: usize,
    pub of: usize,
}

impl Shard {
    /// Cases are dealt in turn, since neighbours tend to cost alike.
    pub fn cases(self, all: usize) -> impl Iterator<Item = usize> {
        (self.index.saturating_sub(1)..all).step_by(self.of.max(1))
    }
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let numbers = text.split_once('/').and_then(|(index, of)| Some((index.parse().ok()?, of.parse().ok()?)));
        match numbers {
            Some((0, _)) => Err("shards count from 1; add 1 to an index that counts from 0"),
            Some((index, of)) if index <= of => Ok(Self { index, of }),
            _ => Err("expected I/N with I from 1 to N, such as 2/4"),
        }
    }
}

/// A hash that tells whether two shards worked on the same thing. It guards against slips, not forgery.
#[derive(Default)]
pub(super) struct Fingerprint(DefaultHasher);

impl Write for Fingerprint {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0.write(text.as_bytes());
        Ok(())
    }
}

impl Fingerprint {
    pub fn add(&mut self, value: impl Debug) {
        // Hashing cannot fail.
        let _ = write!(self, "{value:?}");
    }

    /// Its objects, and none of its indexes or caches.
    pub fn add_cluster(&mut self, cluster: &Cluster) {
        self.add((cluster.nodes(), cluster.pods(), cluster.controllers(), cluster.workloads(), cluster.budgets()));
        self.add((&cluster.storage, &cluster.policies, &cluster.origin));
        let shapes: BTreeSet<_> = cluster.pods().iter().map(|(_, pod)| pod.shape).collect();
        shapes.into_iter().for_each(|shape| self.add(cluster.shape(shape).template()));
    }

    pub fn finish(&self) -> String {
        format!("{:016x}", self.0.finish())
    }
}
