//! Pools by zone, with their taints and headroom.

use std::collections::BTreeMap;

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;

use crate::analysis::Pools;
use crate::model::{Cluster, Name, Node, NodeId, Readiness};
use crate::util::Ordered;

/// The nodes of one pool in one zone.
#[derive(Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct PoolRow {
    /// The pool. Null for nodes that are in none.
    #[schemars(with = "Option<String>")]
    pub pool: Option<Name>,
    /// The zone. Null for nodes that have none.
    #[schemars(with = "Option<String>")]
    pub zone: Option<Name>,
    /// How many nodes there are.
    pub nodes: usize,
    /// How many of them are not Ready.
    pub not_ready: usize,
    /// How many of them are cordoned.
    pub cordoned: usize,
    /// How many of its nodes have each taint.
    pub taints: BTreeMap<String, usize>,
    /// The room for each resource, `pods` among them. CPU is in millicores, and memory in bytes.
    #[schemars(with = "BTreeMap<String, ResourceRoom>")]
    pub resources: BTreeMap<Name, ResourceRoom>,
}

/// How much of one resource some nodes have left.
#[derive(Clone, Copy, Debug, Default, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ResourceRoom {
    /// What is allocatable on all of them.
    pub allocatable: i64,
    /// What their pods request.
    pub requested: i64,
    /// What is free on those that are Ready and not cordoned.
    pub free: i64,
    /// The most that one of those has, which bounds the largest pod that could fit.
    pub most_free_on_a_node: i64,
}

pub(super) fn rows(cluster: &Cluster, pools: &Pools) -> Vec<PoolRow> {
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for (id, node) in cluster.present_nodes() {
        groups.entry((pools.of(&node.labels), node.zone())).or_default().push((id, node));
    }
    let row = |((pool, zone), nodes): (_, Vec<(NodeId, &Node)>)| {
        let taints = nodes.iter().flat_map(|(_, node)| &node.taints).ordered().dedup_with_count();
        PoolRow {
            pool,
            zone,
            nodes: nodes.len(),
            not_ready: nodes.iter().filter(|(_, node)| node.ready != Readiness::True).count(),
            cordoned: nodes.iter().filter(|(_, node)| node.unschedulable).count(),
            taints: taints.map(|(count, taint)| (taint.to_string(), count)).collect(),
            resources: headroom(cluster, &nodes),
        }
    };
    groups.into_iter().map(row).collect()
}

fn headroom(cluster: &Cluster, nodes: &[(NodeId, &Node)]) -> BTreeMap<Name, ResourceRoom> {
    let mut totals = BTreeMap::<Name, ResourceRoom>::new();
    for (id, node) in nodes {
        let load = cluster.load(*id);
        let amounts = node.allocatable.iter().map(|(name, allocatable)| (name, allocatable, load.requested.get(name)));
        for (name, allocatable, requested) in amounts.chain([("pods".into(), node.pod_slots, load.pods.len() as i64)]) {
            let takes_pods = node.ready == Readiness::True && !node.unschedulable;
            let free = if takes_pods { allocatable.saturating_sub(requested).max(0) } else { 0 };
            let total = totals.entry(name).or_default();
            total.allocatable = total.allocatable.saturating_add(allocatable);
            total.requested = total.requested.saturating_add(requested);
            total.free = total.free.saturating_add(free);
            total.most_free_on_a_node = total.most_free_on_a_node.max(free);
        }
    }
    totals
}
