//! The nodes of one pool do not agree on a taint.

use itertools::Itertools;

use super::{Hit, Needs, Rule, Scope, hit, taint_label};
use crate::finding::Severity;

pub(super) const RULE: Rule = Rule {
    code: "taint-missing-from-pool",
    title: "A taint is missing from some nodes of its pool",
    next_step: "A taint set by hand goes with its node. Put it in the pool's node template and on the nodes that lack \
                it, or else remove it from the others.",
    needs: &[Needs::Nodes, Needs::Pools],
    check,
};

fn check(scope: &Scope<'_>) -> Vec<Hit> {
    let mut hits = Vec::new();
    for ((taint, nodes), unlabelled) in scope.taints.iter().zip(taint_label::unlabelled(scope)) {
        let pools = nodes.iter().filter_map(|node| scope.pools.of(&scope.cluster.node(*node).labels)).sorted().dedup();
        for (name, pool) in pools.filter_map(|name| scope.pools.by_name.get_key_value(&name)) {
            let (with, without): (Vec<_>, Vec<_>) = pool.nodes.iter().partition(|node| scope.has_taint(**node, taint));
            let (severity, message) = if without.is_empty() {
                continue;
            } else if pool.standing.contains(taint) {
                let (open, all) = (scope.node_names(&without), pool.nodes.len());
                (Severity::Risky, format!("{taint} is on {} of {all} nodes, and is missing from {open}.", with.len()))
            } else if with.iter().any(|node| unlabelled.binary_search(node).is_ok()) {
                (Severity::Note, format!("{taint} is on only {} of {}.", scope.node_names(&with), pool.nodes.len()))
            } else {
                // A few nodes with a label and a taint of their own are a pool within the pool.
                continue;
            };
            hits.push(hit(severity, format!("Pool/{name}"), message));
        }
    }
    hits
}
