//! ImageLocality.

use super::MAX_SCORE;
use crate::model::{Cluster, Id, NodeId, Shape};

const LEAST_BYTES: i64 = 23 << 20;
const MOST_BYTES_PER_CONTAINER: i64 = 1000 << 20;

pub fn score(cluster: &Cluster, shape: &Shape, nodes: &[NodeId]) -> Option<Vec<i64>> {
    let containers = &shape.spec.containers;
    let held = containers.iter().filter_map(|container| cluster.image_spread(container.image)).map(|image| {
        let share = image.nodes.count_ones(..) as f64 / cluster.present_node_count() as f64;
        (&image.nodes, (image.bytes as f64 * share) as i64)
    });
    let held: Vec<_> = held.collect();
    let most = MOST_BYTES_PER_CONTAINER * containers.len() as i64;
    let score_of = |node: &NodeId| {
        let here = held.iter().filter(|(holders, _)| holders.contains(node.index()));
        let bytes = here.fold(0_i64, |sum, (_, bytes)| sum.saturating_add(*bytes));
        MAX_SCORE * (bytes.clamp(LEAST_BYTES, most) - LEAST_BYTES) / (most - LEAST_BYTES)
    };
    (!held.is_empty()).then(|| nodes.iter().map(score_of).collect())
}
