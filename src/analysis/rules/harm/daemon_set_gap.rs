//! `daemonset-gap`: a live node loses a DaemonSet's pod.

use itertools::Itertools;

use crate::analysis::{Eviction, OwnerKind, RuleContext};
use crate::finding::{Cause, Code, Figure, Finding, Severity};
use crate::journal::Event;
use crate::util::text::count;
use crate::util::{Ordered, grouped};

pub(crate) fn check(context: &RuleContext<'_>) -> Vec<Finding> {
    let deaths = context.journal.iter().rev().filter_map(|(_, entry)| match entry.event {
        Event::NodeDown(node) | Event::NodeDeleted(node) => Some((node, entry.at)),
        _ => None,
    });
    let deaths = grouped(deaths);
    // A node that is about to go has no need of its agents.
    let lives_on = |eviction: &Eviction| {
        let next_death = deaths.get(&eviction.node).and_then(|all| all.iter().rfind(|at| **at >= eviction.at));
        let lingers = next_death.is_some_and(|death| *death - eviction.at > context.options.max_outage);
        context.after.node(eviction.node).is_alive() || (eviction.node_was_alive && !eviction.retired && lingers)
    };
    let losses = context
        .evictions()
        .filter(|it| OwnerKind::of(context.after, it.workload) == OwnerKind::DaemonSet && lives_on(it));
    let findings = grouped(losses.map(|it| (it.workload, it))).into_iter().filter_map(|(workload, evictions)| {
        let (back, gone): (Vec<&Eviction>, Vec<_>) = evictions.into_iter().partition(|it| is_back(context, it));
        // A rollout that is still under way has not lost the pods that it is replacing.
        let gone: Vec<_> = gone.into_iter().filter(|it| !(it.retired && context.is_unsettled(workload))).collect();
        let for_good = !gone.is_empty();
        let lost =
            if for_good { gone } else { back.into_iter().filter(|it| !it.retired && it.node_was_alive).collect() };
        let first = lost.first()?;
        let nodes = lost.iter().map(|it| it.node).ordered().dedup().collect_vec();
        let message = format!(
            "It {} on {} ({}) from {}, when {}.",
            if for_good { "is left with no pod" } else { "has no pod for a time" },
            count(nodes.len(), "live node"),
            context.node_names(&nodes),
            first.at,
            context.describe_cause(first.entry, if lost.len() == 1 { "its pod" } else { "its pods" }),
        );
        let causes = [if for_good { Cause::Permanent } else { Cause::Passing }, context.cause(first.entry)];
        let finding = context.about(workload, Code::DaemonSetGap, Severity::Risky, message);
        Some(finding.because(&causes).with(&[Figure::Nodes(nodes.len()), Figure::At(first.at)]))
    });
    findings.collect()
}

fn is_back(context: &RuleContext<'_>, eviction: &Eviction) -> bool {
    let mut pods = context.after.load(eviction.node).pods.iter().map(|pod| context.after.pod(*pod));
    pods.any(|pod| pod.workload == eviction.workload && pod.is_active())
}
