//! A pool's nodes have other taints than their replacements will start with.

use itertools::Itertools;

use super::{Hit, Needs, Rule, Scope, hit};
use crate::audit::defaults::{is_chosen, is_lasting};
use crate::finding::Severity;
use crate::model::{NodeId, Taint};
use crate::util::grouped;

pub(super) const RULE: Rule = Rule {
    code: "taint-differs-from-bootstrap",
    title: "Nodes differ from the bootstrap inventory",
    next_step: "Change the pool's node template or its nodes so that they agree, and keep the inventory true.",
    needs: &[Needs::Bootstrap, Needs::Nodes],
    check,
};

fn check(scope: &Scope<'_>) -> Vec<Hit> {
    let Some(inventory) = scope.bootstrap else { return Vec::new() };
    let mut hits = Vec::new();
    for name in inventory.keys().merge(scope.pools.by_name.keys()).dedup() {
        let about = |(severity, message)| hit(severity, format!("Pool/{name}"), message);
        match (scope.pools.by_name.get(name), inventory.get(name)) {
            (Some(pool), Some(listed)) => hits.extend(compare(scope, &pool.nodes, listed).into_iter().map(about)),
            (Some(pool), None) => hits.extend(pool.standing.iter().filter(|taint| is_chosen(taint)).map(|taint| {
                about((Severity::Risky, format!("It has {taint}, and the inventory does not list the pool.")))
            })),
            (None, _) => hits.push(about((
                Severity::Note,
                "The inventory lists it, and it has no node: it is scaled to zero, or has another name.".to_owned(),
            ))),
        }
    }
    hits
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
