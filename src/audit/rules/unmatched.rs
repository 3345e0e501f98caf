//! Taints and tolerations that have no counterpart.

use super::{Hit, Needs, Rule, Scope, hit};
use crate::audit::defaults::is_for_chosen_taint;
use crate::audit::scope::Tenant;
use crate::explain::tolerations::{difference, near_miss};
use crate::finding::Severity;
use crate::model::{Toleration, tolerated};

pub(super) const TAINT: Rule = Rule {
    code: "taint-not-tolerated",
    title: "Nobody tolerates a taint",
    next_step: "Give the workloads that belong there a toleration, or else remove the taint or the nodes.",
    needs: &[Needs::Nodes, Needs::Workloads],
    check: taints,
};

pub(super) const TOLERATION: Rule = Rule {
    code: "toleration-of-no-taint",
    title: "A toleration matches no taint",
    next_step: "Correct it or remove it. If its pool is scaled to zero, list that pool in the bootstrap inventory.",
    needs: &[Needs::Nodes, Needs::Workloads],
    check: tolerations,
};

fn taints(scope: &Scope<'_>) -> Vec<Hit> {
    let hits = scope.taints.iter().filter_map(|(taint, nodes)| {
        // An agent that runs everywhere does not make a node useful.
        let welcomes = |tenant: &Tenant<'_>| {
            tenant
                .spec()
                .tolerations
                .iter()
                .any(|it| it.tolerates(taint) && !(it.key.is_empty() && tenant.is_daemon_set()))
        };
        let nodes = (!scope.workloads.iter().any(welcomes)).then(|| scope.node_names(nodes))?;
        let message =
            format!("It is on {nodes}, and no workload tolerates it, aside from agents that tolerate everything.");
        Some(hit(Severity::Note, format!("Taint/{taint}"), message))
    });
    hits.collect()
}

fn tolerations(scope: &Scope<'_>) -> Vec<Hit> {
    let known = || scope.taints.keys().chain(scope.bootstrap.into_iter().flat_map(|pools| pools.values().flatten()));
    let is_idle = |it: &&Toleration| is_for_chosen_taint(it) && !known().any(|taint| it.tolerates(taint));
    let each =
        scope.workloads.iter().flat_map(|tenant| tenant.tolerations.iter().filter(is_idle).map(move |it| (tenant, it)));
    // A platform's add-ons come ready for taints that this cluster does not use. A slip in one still matters.
    let hits = each.map(|(tenant, toleration)| (tenant, idle(scope, tenant, toleration)));
    hits.filter(|(tenant, hit)| !tenant.is_platform || hit.severity > Severity::Note).map(|(_, hit)| hit).collect()
}

fn idle(scope: &Scope<'_>, tenant: &Tenant<'_>, toleration: &Toleration) -> Hit {
    let barring = scope.taints.iter().filter(|(taint, _)| !tolerated(&tenant.spec().tolerations, taint));
    let near = barring.filter_map(|(taint, nodes)| Some((taint, nodes, near_miss(toleration, taint)?)));
    let Some((taint, nodes, missed)) = near.min_by_key(|(_, _, missed)| missed.len()) else {
        return hit(Severity::Note, tenant.name, format!("No node has a taint that `{toleration}` matches."));
    };
    let severity = if scope.selected(tenant, nodes).next().is_some() { Severity::Risky } else { Severity::Note };
    let why = difference(toleration, taint, &missed);
    hit(severity, tenant.name, format!("`{toleration}` matches no taint, and just misses {taint}: {why}."))
}
