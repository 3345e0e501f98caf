//! NodeUnschedulable and TaintToleration.

use fixedbitset::FixedBitSet;

use super::{MAX_SCORE, scale_to_highest};
use crate::model::{Cluster, Effect, Node, NodeId, Shape, Taint, first_untolerated, keys, tolerated};
use crate::scheduler::Rejection;

pub fn filter(shape: &Shape, node: &Node) -> Result<(), Rejection> {
    let tolerations = &shape.spec.tolerations;
    if node.unschedulable && !tolerated(tolerations, &Taint::without_value(*keys::UNSCHEDULABLE, Effect::NoSchedule)) {
        return Err(Rejection::Unschedulable);
    }
    first_untolerated(&node.taints, tolerations).map_or(Ok(()), |taint| Err(Rejection::Taint(*taint)))
}

/// `None` if every node has the highest score.
pub fn score(cluster: &Cluster, shape: &Shape, nodes: &[NodeId]) -> Option<Vec<i64>> {
    let infos = cluster.node_infos();
    let mut examples = cluster.barriers().filter_map(FixedBitSet::minimum);
    examples.find(|node| infos[*node].has_soft_taint)?;
    let disliked =
        |taint: &&Taint| taint.effect == Effect::PreferNoSchedule && !tolerated(&shape.spec.tolerations, taint);
    let counts = nodes.iter().map(|node| cluster.node(*node).taints.iter().filter(disliked).count() as i64);
    Some(scale_to_highest(counts.collect()).into_iter().map(|score| MAX_SCORE - score).collect())
}
