//! The two resource scores, kept from one pod to the next. Most pods ask for one of a few sizes, and few nodes change
//! between two of them.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::plugins::node_resources;
use super::{Attempt, Profile};
use crate::model::{Id, NodeId};

/// With more sizes than this it starts afresh, which bounds its memory.
const MOST_SIZES: usize = 64;

/// All that the two scores read of a pod.
type PodSize = SmallVec<[i64; 6]>;

/// A node's scores for pods of one size.
#[derive(Clone, Copy, Default)]
struct Scored {
    /// The node's entry in [`crate::model::Cluster::load_revisions`] at the time.
    revision: u32,
    /// Of the two, with their weights.
    sum: i32,
}

/// For one profile, and one cluster as it changes.
#[derive(Default)]
pub(crate) struct ScoreCache(FxHashMap<PodSize, Vec<Scored>>);

/// A fork starts with none, which is cheaper than a copy.
impl Clone for ScoreCache {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl ScoreCache {
    /// Adds each node's NodeResourcesFit and NodeResourcesBalancedAllocation to its sum, at these weights.
    pub(super) fn add(
        &mut self,
        attempt: &Attempt<'_>,
        profile: &Profile,
        weights: [i64; 2],
        nodes: &[NodeId],
        sums: &mut [i64],
    ) {
        let Attempt { cluster, shape, .. } = *attempt;
        let basic = [shape.scoring_cpu, shape.scoring_memory, shape.requests.cpu, shape.requests.memory];
        let size =
            basic.into_iter().chain(profile.resources.iter().map(|(name, _)| shape.requests.get(*name))).collect();
        if self.0.len() == MOST_SIZES && !self.0.contains_key(&size) {
            self.0.clear();
        }
        let (known, revisions) = (self.0.entry(size).or_default(), cluster.load_revisions());
        known.resize(revisions.len(), Scored::default());
        let fit = node_resources::score_fit(cluster, shape, profile);
        let balance = node_resources::score_balance(cluster, shape);
        let afresh = |node: &NodeId| fit(node) * weights[0] + balance.as_ref().map_or(0, |it| it(node) * weights[1]);
        add_known(known, revisions, nodes, sums, &afresh);
    }
}

/// As a function of its own, the loop keeps its values in registers.
#[inline(never)]
fn add_known(
    known: &mut [Scored],
    revisions: &[u32],
    nodes: &[NodeId],
    sums: &mut [i64],
    afresh: &impl Fn(&NodeId) -> i64,
) {
    for (node, sum) in nodes.iter().zip(sums) {
        let (scored, revision) = (&mut known[node.index()], revisions[node.index()]);
        if scored.revision != revision {
            *scored = Scored { revision, sum: afresh(node) as i32 };
        }
        *sum += i64::from(scored.sum);
    }
}
