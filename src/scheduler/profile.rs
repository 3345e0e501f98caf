//! The part of a KubeSchedulerConfiguration that changes where pods land.

use crate::model::{Name, keys};

/// A scoring plugin of the default profile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ScorePlugin {
    TaintToleration,
    NodeAffinity,
    NodeResourcesFit,
    PodTopologySpread,
    InterPodAffinity,
    NodeResourcesBalancedAllocation,
    ImageLocality,
}

impl ScorePlugin {
    pub const ALL: [Self; 7] = [
        Self::TaintToleration,
        Self::NodeAffinity,
        Self::NodeResourcesFit,
        Self::PodTopologySpread,
        Self::InterPodAffinity,
        Self::NodeResourcesBalancedAllocation,
        Self::ImageLocality,
    ];

    /// As a KubeSchedulerConfiguration names it.
    pub fn name(self) -> String {
        format!("{self:?}")
    }
}

/// NodeResourcesFit's `scoringStrategy`.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ScoringStrategy {
    LeastAllocated,
    MostAllocated,
    /// Points of utilisation (0 to 100, rising) and score (0 to 10).
    RequestedToCapacityRatio(Vec<(i64, i64)>),
}

/// The settings of a scheduler profile that change where pods land.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Profile {
    /// Indexed by [`ScorePlugin`]. 0 turns a plugin off.
    pub weights: [i64; 7],
    pub strategy: ScoringStrategy,
    /// The resources that `strategy` looks at, with their weights.
    pub resources: Vec<(Name, i64)>,
    /// `None` for the default, which falls as the cluster grows.
    pub percentage_of_nodes_to_score: Option<usize>,
    pub hard_pod_affinity_weight: i64,
}

impl Profile {
    /// Of one plugin.
    pub const MOST_WEIGHT: i64 = 1_000_000;
}

impl Default for Profile {
    fn default() -> Self {
        Self {
            weights: [3, 2, 1, 2, 2, 1, 1],
            strategy: ScoringStrategy::LeastAllocated,
            resources: vec![(*keys::CPU, 1), (*keys::MEMORY, 1)],
            percentage_of_nodes_to_score: None,
            hard_pod_affinity_weight: 1,
        }
    }
}
