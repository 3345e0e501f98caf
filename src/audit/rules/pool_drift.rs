//! The nodes of one pool do not agree on a taint.

use itertools::Itertools;

use super::{Needs, Rule, Scope, taint_label};
use crate::finding::{Code, Finding, Severity, Subject};
use crate::util::Ordered;

pub(super) const RULE: Rule = Rule { code: Code::TaintMissingFromPool, needs: &[Needs::Nodes, Needs::Pools], check };

fn check(scope: &Scope<'_>) -> Vec<Finding> {
    let mut findings = Vec::new();
    for ((taint, nodes), unlabelled) in scope.taints.iter().zip(taint_label::unlabelled(scope)) {
        let pools = nodes.iter().filter_map(|node| scope.pools.of(&scope.cluster.node(*node).labels)).ordered().dedup();
        for (name, pool) in pools.filter_map(|name| scope.pools.by_name.get_key_value(&name)) {
            let (with, without): (Vec<_>, Vec<_>) = pool.nodes.iter().partition(|node| scope.has_taint(**node, taint));
            let (severity, message) = if without.is_empty() {
                continue;
            } else if pool.standing.contains(taint) {
                let open = scope.node_names(&without);
                let all = pool.nodes.len();
                (Severity::Risky, format!("{taint} is on {} of {all} nodes, and is missing from {open}.", with.len()))
            } else if with.iter().any(|node| unlabelled.binary_search(node).is_ok()) {
                (Severity::Note, format!("{taint} is on only {} of {}.", scope.node_names(&with), pool.nodes.len()))
            } else {
                // A few nodes with a label and a taint of their own are a pool within the pool.
                continue;
            };
            findings.push(Finding::new(Code::TaintMissingFromPool, severity, Subject::Pool(*name), message));
        }
    }
    findings
}
