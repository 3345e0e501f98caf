//! A pool's nodes have other taints than their replacements will start with.

use itertools::Itertools;

use super::{Needs, Rule, Scope};
use crate::audit::defaults::{is_chosen, is_lasting};
use crate::finding::{Code, Finding, Severity, Subject};
use crate::model::{NodeId, Taint};
use crate::util::grouped;

pub(super) const RULE: Rule =
    Rule { code: Code::TaintDiffersFromBootstrap, needs: &[Needs::Bootstrap, Needs::Nodes], check };

fn check(scope: &Scope<'_>) -> Vec<Finding> {
    let Some(inventory) = scope.bootstrap else { return Vec::new() };
    let mut findings = Vec::new();
    for name in inventory.keys().merge(scope.pools.by_name.keys()).dedup() {
        let about = |(severity, message)| {
            Finding::new(Code::TaintDiffersFromBootstrap, severity, Subject::Pool(*name), message)
        };
        match (scope.pools.by_name.get(name), inventory.get(name)) {
            (Some(pool), Some(listed)) => findings.extend(compare(scope, &pool.nodes, listed).into_iter().map(about)),
            (Some(pool), None) => findings.extend(pool.standing.iter().filter(|taint| is_chosen(taint)).map(|taint| {
                about((Severity::Risky, format!("It has {taint}, and the inventory does not list the pool.")))
            })),
            (None, _) => findings.push(about((
                Severity::Note,
                "The inventory lists it, and it has no node: it is scaled to zero, or has another name.".to_owned(),
            ))),
        }
    }
    findings
}

fn compare(scope: &Scope<'_>, nodes: &[NodeId], listed: &[Taint]) -> Vec<(Severity, String)> {
    let held = nodes.iter().flat_map(|node| scope.cluster.node(*node).taints.iter().map(|taint| (*taint, *node)));
    let extra = grouped(held.filter(|(taint, _)| is_chosen(taint) && !listed.contains(taint)));
    let extra = extra.into_iter().map(|(taint, nodes)| {
        format!(
            "{taint} is on {} and not in the inventory, so a replacement node will lack it.",
            scope.node_names(&nodes)
        )
    });
    // A start-up taint is meant to be lifted.
    let lasting = listed.iter().filter(|taint| is_lasting(taint));
    let missing = lasting.filter_map(|taint| {
        let without = nodes.iter().copied().filter(|node| !scope.has_taint(*node, taint)).collect_vec();
        let nodes = (!without.is_empty()).then(|| scope.node_names(&without))?;
        Some(format!("{taint} is in the inventory and not on {nodes}, so a replacement node will gain it."))
    });
    extra.chain(missing).map(|message| (Severity::Risky, message)).collect()
}
