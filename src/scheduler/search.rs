//! Finding feasible nodes, and scoring them.

use super::bulk_filter::BulkFilter;
use super::plugins::{
    MAX_SCORE, image_locality, inter_pod_affinity, node_affinity, node_resources, pod_topology_spread, taint_toleration,
};
use super::{Attempt, Obstacles, Profile, ScoreCache, ScorePlugin};
use crate::model::NodeId;

const MIN_FEASIBLE_NODES: usize = 100;

/// What a search found.
pub(crate) struct Search {
    pub feasible: Vec<NodeId>,
    /// It stopped before it had tried every node.
    pub is_sample: bool,
    /// Where the next search starts.
    pub next_start: usize,
    /// Worked out only if no node is feasible.
    pub obstacles: Obstacles,
}

/// Each plugin's weighted score for each node, in the order of the nodes given.
#[derive(Debug)]
pub(crate) struct Scores {
    /// A plugin that has nothing to say about this pod is left out.
    pub by_plugin: Vec<(ScorePlugin, Vec<i64>)>,
    pub totals: Vec<i64>,
}

fn feasible_nodes_to_find(profile: &Profile, nodes: usize) -> usize {
    let adaptive = 50_usize.saturating_sub(nodes / 125).max(5);
    let percent = profile.percentage_of_nodes_to_score.filter(|percent| *percent > 0).unwrap_or(adaptive);
    (nodes * percent.min(100) / 100).max(MIN_FEASIBLE_NODES)
}

impl Attempt<'_> {
    /// In a large cluster the search stops at a sample, and the next pod's takes up from there.
    pub fn search(&self, profile: &Profile, start: usize) -> Search {
        let candidates = if self.refusal().is_some() { &[] } else { self.candidates() };
        let enough = feasible_nodes_to_find(profile, self.cluster.present_node_count());
        let (earlier, later) = candidates.split_at(start % candidates.len().max(1));
        let mut bulk_filter = BulkFilter::new(self);
        let (feasible, tried) = bulk_filter.scan([later, earlier], enough, |_| true);
        let obstacles = if feasible.is_empty() { bulk_filter.obstacles() } else { Obstacles::default() };
        let next_start = (start + tried) % self.cluster.nodes().len().max(1);
        Search { feasible, is_sample: tried < candidates.len(), next_start, obstacles }
    }

    pub fn scores(&self, profile: &Profile, nodes: &[NodeId]) -> Scores {
        let mut scores = Scores { by_plugin: Vec::new(), totals: vec![0; nodes.len()] };
        for (plugin, weight) in weighted_plugins(profile) {
            let mut own = vec![0; nodes.len()];
            if self.add_scores(profile, plugin, nodes, Totals { sums: &mut own, weight }).is_some() {
                Totals { sums: &mut scores.totals, weight: 1 }.add(own.iter().copied());
                scores.by_plugin.push((plugin, own));
            }
        }
        scores
    }

    /// `None` if the plugin has nothing to say about this pod.
    fn add_scores(&self, profile: &Profile, plugin: ScorePlugin, nodes: &[NodeId], totals: Totals<'_>) -> Option<()> {
        let (cluster, shape) = (self.cluster, self.shape);
        match plugin {
            ScorePlugin::TaintToleration => match taint_toleration::score(cluster, shape, nodes) {
                Some(scores) => totals.add(scores),
                None => totals.add(nodes.iter().map(|_| MAX_SCORE)),
            },
            ScorePlugin::NodeAffinity => totals.add(node_affinity::score(cluster, shape, nodes)?),
            ScorePlugin::NodeResourcesFit => {
                totals.add(nodes.iter().map(node_resources::score_fit(cluster, shape, profile)));
            }
            ScorePlugin::PodTopologySpread => totals.add(pod_topology_spread::score(self, nodes)?),
            ScorePlugin::InterPodAffinity => totals.add(inter_pod_affinity::score(cluster, shape, profile, nodes)?),
            ScorePlugin::NodeResourcesBalancedAllocation => {
                totals.add(nodes.iter().map(node_resources::score_balance(cluster, shape)?));
            }
            ScorePlugin::ImageLocality => totals.add(image_locality::score(cluster, shape, nodes)?),
        }
        Some(())
    }

    /// `choose` is told how many nodes tie for the top score, and picks one. A lone feasible node is taken unscored.
    pub fn best(
        &self,
        profile: &Profile,
        feasible: &[NodeId],
        cache: &mut ScoreCache,
        choose: impl FnOnce(usize) -> usize,
    ) -> Option<NodeId> {
        if feasible.len() <= 1 {
            return feasible.first().copied();
        }
        let (mut sums, mut of_fit, mut of_balance) = (vec![0; feasible.len()], 0, 0);
        for (plugin, weight) in weighted_plugins(profile) {
            match plugin {
                ScorePlugin::NodeResourcesFit => of_fit = weight,
                ScorePlugin::NodeResourcesBalancedAllocation => of_balance = weight,
                _ => drop(self.add_scores(profile, plugin, feasible, Totals { sums: &mut sums, weight })),
            }
        }
        cache.add(self, profile, [of_fit, of_balance], feasible, &mut sums);
        let top = sums.iter().copied().fold(i64::MIN, i64::max);
        let (chosen, mut tied) = (choose(sums.iter().filter(|sum| **sum == top).count()), 0);
        // Ties follow no pattern, so they are counted with no branch.
        let place = sums.iter().position(|sum| {
            tied += usize::from(*sum == top);
            tied > chosen
        });
        place.map(|place| feasible[place])
    }
}

/// Scores are at most 100, so with these weights no sum overflows 32 bits.
fn weighted_plugins(profile: &Profile) -> impl Iterator<Item = (ScorePlugin, i64)> + use<> {
    let weights = profile.weights.map(|weight| weight.clamp(0, Profile::MOST_WEIGHT));
    ScorePlugin::ALL.into_iter().zip(weights).filter(|(_, weight)| *weight != 0)
}

/// A sum for each node, to which one plugin's scores are added.
struct Totals<'a> {
    sums: &'a mut [i64],
    weight: i64,
}

impl Totals<'_> {
    /// As a function of its own, each plugin's loop keeps its values in registers.
    #[inline(never)]
    fn add(self, scores: impl IntoIterator<Item = i64>) {
        self.sums.iter_mut().zip(scores).for_each(|(sum, score)| *sum += score * self.weight);
    }
}
