//! `daemonset-gap`: a node that stays alive loses a DaemonSet's pod.

use itertools::Itertools;

use crate::analysis::wording::count;
use crate::analysis::{Case, Code, Eviction, Finding, Keeper, Severity, grouped};

pub(super) fn check(case: &Case<'_>) -> Vec<Finding> {
    let losses = case.evictions().filter(|eviction| {
        Keeper::of(case.after, eviction.workload) == Keeper::DaemonSet
            && case.after.node(eviction.node).is_alive()
            && case.after.top_controller(eviction.workload).is_some_and(|top| !top.deleted)
    });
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
            case.node_names(nodes),
            first.at,
            case.blow(first.entry, if lost.len() == 1 { "its pod" } else { "its pods" }),
        );
        let next_step = "If those nodes need this agent, roll out a toleration or selector that keeps it there first.";
        Some(case.about(workload, (Code::DaemonSetGap, Severity::Risky), message, next_step))
    });
    findings.collect()
}

fn is_back(case: &Case<'_>, eviction: &Eviction) -> bool {
    let mut pods = case.after.load(eviction.node).pods.iter().map(|pod| case.after.pod(*pod));
    pods.any(|pod| pod.workload == eviction.workload && pod.is_active())
}
