//! `protective-taint-removed`: the plan removes a taint that a provider or the control plane put there.

use std::collections::BTreeSet;

use crate::analysis::RuleContext;
use crate::finding::{Code, Figure, Finding, Severity, Subject};
use crate::journal::Event;
use crate::model::Taint;
use crate::util::grouped;

const PROVIDER_DOMAINS: [&str; 10] = [
    "amazonaws.com",
    "aws.com",
    "google.com",
    "gke.io",
    "azure.com",
    "karpenter.sh",
    "nvidia.com",
    "cilium.io",
    "cloudprovider.kubernetes.io",
    "cluster.x-k8s.io",
];

fn owner(taint: &Taint) -> Option<&'static str> {
    let domain = taint.key.split_once('/').map_or("", |(domain, _)| domain);
    match taint.key.as_str() {
        "node-role.kubernetes.io/control-plane" | "node-role.kubernetes.io/master" => Some("the control plane"),
        "CriticalAddonsOnly" | "kubernetes.io/arch" => Some("the provider"),
        _ => PROVIDER_DOMAINS.iter().any(|provider| domain.ends_with(provider)).then_some("the provider"),
    }
}

pub(crate) fn check(context: &RuleContext<'_>) -> Vec<Finding> {
    let mut removals = BTreeSet::new();
    for (_, entry) in context.journal.iter().filter(|(id, _)| context.journal.step_behind(*id).is_some()) {
        let Event::NodeChanged { node, before, after } = &entry.event else { continue };
        let was_there = |taint: &&Taint| context.before.nodes().get(*node).is_some_and(|it| it.taints.contains(taint));
        let removed = before.taints.iter().filter(|taint| !after.taints.contains(taint)).filter(was_there);
        removals.extend(removed.filter_map(|taint| Some(((*taint, owner(taint)?), *node))));
    }
    let findings = grouped(removals).into_iter().map(|((taint, owner), nodes)| {
        let message = format!(
            "The plan removes it from {}, where {owner} set it to keep ordinary pods off.",
            context.node_names(&nodes)
        );
        Finding::new(Code::ProtectiveTaintRemoved, Severity::Note, Subject::Taint(taint), message)
            .with(&[Figure::Nodes(nodes.len())])
    });
    findings.collect()
}
