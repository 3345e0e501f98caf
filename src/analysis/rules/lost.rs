//! `lost-for-good`: a pod that no controller keeps is removed, or a Job fails.

use super::outage::has_ended;
use crate::analysis::{Case, OwnerKind};
use crate::finding::{Code, Finding, Severity};
use crate::journal::Event;
use crate::util::grouped;

const KIND: (Code, Severity) = (Code::LostForGood, Severity::Unsafe);

pub(super) fn check(case: &Case<'_>) -> Vec<Finding> {
    let last_blows = grouped(case.evictions().map(|eviction| (eviction.workload, eviction)));
    let mut findings = Vec::new();
    for eviction in last_blows.values().filter_map(|evictions| evictions.last()) {
        if OwnerKind::of(case.after, eviction.workload) != OwnerKind::Nobody || !has_ended(case, eviction.workload) {
            continue;
        }
        let blow = format!("At {} {}", eviction.at, case.blow(eviction.entry, "it"));
        findings.push(if case.after.pod(eviction.pod).state.has_other_owner {
            let message = format!("{blow}. It has an owner but no controller, so only its operator can bring it back.");
            let next_step = "Check that its operator recreates the pod, and that the new one has a node to go to.";
            case.about(eviction.workload, (Code::OperatorPods, Severity::Inconclusive), message, next_step)
        } else {
            let message = format!("{blow}. It has no controller, so nothing recreates it.");
            case.about(
                eviction.workload,
                KIND,
                message,
                "Save its manifest and data first, or put it under a controller.",
            )
        });
    }
    for (id, entry) in case.journal.iter() {
        let (workload, message, next_step) = match entry.event {
            Event::JobFailed(job) => {
                let workload = case.after.controller(job).workload;
                let last =
                    last_blows.get(&workload).and_then(|all| all.iter().rfind(|it| it.entry < id && !it.retired));
                let blow = last.map(|it| format!(", after {}", case.blow(it.entry, "a pod"))).unwrap_or_default();
                let next_step =
                    "Let the Job finish first, or give it a podFailurePolicy that ignores DisruptionTarget.";
                (workload, format!("The Job fails at {}{blow}, and is not retried.", entry.at), next_step)
            }
            Event::PodFinished(pod) if OwnerKind::of(case.after, case.after.pod(pod).workload) == OwnerKind::Nobody => {
                let message = format!("The pod fails at {}. It has no controller, so nothing recreates it.", entry.at);
                (case.after.pod(pod).workload, message, "Give it a node that admits it, or put it under a controller.")
            }
            _ => continue,
        };
        let anyway =
            case.baseline.findings.iter().any(|it| it.code == Code::LostForGood && it.workload == Some(workload));
        findings.extend((!anyway).then(|| case.about(workload, KIND, message, next_step)));
    }
    findings
}
