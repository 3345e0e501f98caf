//! `daemonset-gap`: a live node loses a DaemonSet's pod.

use itertools::Itertools;

use crate::analysis::{Case, Eviction, OwnerKind};
use crate::finding::{Cause, Code, Figure, Finding, Severity};
use crate::journal::Event;
use crate::util::grouped;
use crate::util::text::count;

pub(super) fn check(case: &Case<'_>) -> Vec<Finding> {
    let deaths = case.journal.iter().rev().filter_map(|(_, entry)| match entry.event {
        Event::NodeDown(node) | Event::NodeDeleted(node) => Some((node, entry.at)),
        _ => None,
    });
    let deaths = grouped(deaths);
    // A node that is about to go has no need of its agents.
    let lives_on = |eviction: &Eviction| {
        let next_death = deaths.get(&eviction.node).and_then(|all| all.iter().rfind(|at| **at >= eviction.at));
        let lingers = next_death.is_some_and(|death| *death - eviction.at > case.options.max_outage);
        case.after.node(eviction.node).is_alive() || (eviction.node_was_alive && !eviction.retired && lingers)
    };
    let losses =
        case.evictions().filter(|it| OwnerKind::of(case.after, it.workload) == OwnerKind::DaemonSet && lives_on(it));
    let findings = grouped(losses.map(|it| (it.workload, it))).into_iter().filter_map(|(workload, evictions)| {
        let (back, gone): (Vec<&Eviction>, Vec<_>) = evictions.into_iter().partition(|it| is_back(case, it));
        // A rollout that is still under way has not lost the pods that it is replacing.
        let gone: Vec<_> = gone.into_iter().filter(|it| !(it.retired && case.is_unsettled(workload))).collect();
        let for_good = !gone.is_empty();
        let lost =
            if for_good { gone } else { back.into_iter().filter(|it| !it.retired && it.node_was_alive).collect() };
        let (first, nodes) = (lost.first()?, lost.iter().map(|it| it.node).sorted().dedup().collect_vec());
        let message = format!(
            "It {} on {} ({}) from {}, when {}.",
            if for_good { "is left with no pod" } else { "has no pod for a time" },
            count(nodes.len(), "live node"),
            case.node_names(&nodes),
            first.at,
            case.describe_cause(first.entry, if lost.len() == 1 { "its pod" } else { "its pods" }),
        );
        let causes = [if for_good { Cause::Permanent } else { Cause::Passing }, case.cause(first.entry)];
        let finding = case.about(workload, Code::DaemonSetGap, Severity::Risky, message);
        Some(finding.because(&causes).with(&[Figure::Nodes(nodes.len()), Figure::At(first.at)]))
    });
    findings.collect()
}

fn is_back(case: &Case<'_>, eviction: &Eviction) -> bool {
    let mut pods = case.after.load(eviction.node).pods.iter().map(|pod| case.after.pod(*pod));
    pods.any(|pod| pod.workload == eviction.workload && pod.is_active())
}
