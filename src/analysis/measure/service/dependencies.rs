//! Who depends on whom. Edges are kept by the scenario's entry, since a pattern on each side can stand for millions.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::{FallenDependency, Service, matching};
use crate::model::{Cluster, WorkloadId};
use crate::util::{Groups, grouped};

/// Which of the scenario's services depend on which workloads.
pub(super) struct Dependencies {
    /// Each entry's workloads.
    members: Vec<Vec<WorkloadId>>,
    /// The entries that depend on each workload.
    needed_by: Groups<WorkloadId, usize>,
}

impl Dependencies {
    pub fn new(cluster: &Cluster, services: &[Service]) -> Self {
        let needs = services.iter().enumerate().flat_map(|(entry, service)| {
            matching(cluster, &service.depends_on).into_iter().map(move |needed| (needed, entry))
        });
        Self {
            members: services.iter().map(|it| matching(cluster, &it.workloads)).collect(),
            needed_by: grouped(needs),
        }
    }

    /// On either side, with repeats.
    pub fn workloads(&self) -> impl Iterator<Item = WorkloadId> + '_ {
        self.members.iter().flatten().chain(self.needed_by.keys()).copied()
    }

    /// Every other workload that depends on it, each by its shortest way.
    pub fn hit_by(&self, by: WorkloadId) -> BTreeMap<WorkloadId, FallenDependency> {
        let mut hits = BTreeMap::new();
        let mut followed = BTreeSet::new();
        let mut queue = VecDeque::from([by]);
        while let Some(down) = queue.pop_front() {
            let entries = self.needed_by.get(&down).into_iter().flatten().filter(|entry| followed.insert(**entry));
            for &dependent in entries.filter_map(|entry| self.members.get(*entry)).flatten().filter(|it| **it != by) {
                hits.entry(dependent).or_insert_with(|| {
                    queue.push_back(dependent);
                    FallenDependency { by, through: (down != by).then_some(down) }
                });
            }
        }
        hits
    }
}
