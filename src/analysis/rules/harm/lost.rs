//! `lost-for-good`: a pod that no controller keeps is removed, or a Job fails.

use super::outage::has_ended;
use crate::analysis::{OwnerKind, RuleContext};
use crate::finding::{Cause, Code, Figure, Finding, Severity};
use crate::journal::Event;
use crate::util::grouped;

pub(crate) fn check(context: &RuleContext<'_>) -> Vec<Finding> {
    let evictions_of = grouped(context.evictions().map(|eviction| (eviction.workload, eviction)));
    let lost = |workload, message| context.about(workload, Code::LostForGood, Severity::Unsafe, message);
    let mut findings = Vec::new();
    for eviction in evictions_of.values().filter_map(|evictions| evictions.last()) {
        if OwnerKind::of(context.after, eviction.workload) != OwnerKind::Nobody
            || !has_ended(context, eviction.workload)
        {
            continue;
        }
        let cause = format!("At {} {}", eviction.at, context.describe_cause(eviction.entry, "it"));
        let finding = if context.after.pod(eviction.pod).state.has_other_owner {
            let message =
                format!("{cause}. It has an owner but no controller, so only its operator can bring it back.");
            let next_step = "Check that its operator recreates the pod, and that the new one has a node to go to.";
            context.about(eviction.workload, Code::OperatorPods, Severity::Inconclusive, message).advise(next_step)
        } else {
            lost(eviction.workload, format!("{cause}. It has no controller, so nothing recreates it."))
        };
        findings.push(finding.because(&[context.cause(eviction.entry)]).with(&[Figure::At(eviction.at)]));
    }
    for (id, entry) in context.journal.iter() {
        let finding = match entry.event {
            Event::JobFailed(job) => {
                let workload = context.after.controller(job).workload;
                let last =
                    evictions_of.get(&workload).and_then(|all| all.iter().rfind(|it| it.entry < id && !it.retired));
                let cause =
                    last.map(|it| format!(", after {}", context.describe_cause(it.entry, "a pod"))).unwrap_or_default();
                let next_step =
                    "Let the Job finish first, or give it a podFailurePolicy that ignores DisruptionTarget.";
                lost(workload, format!("The Job fails at {}{cause}, and is not retried.", entry.at))
                    .advise(next_step)
                    .because(&[Cause::JobFailed])
                    .because(last.map(|it| context.cause(it.entry)).as_slice())
            }
            Event::PodFinished(pod)
                if OwnerKind::of(context.after, context.after.pod(pod).workload) == OwnerKind::Nobody =>
            {
                let message = format!("The pod fails at {}. It has no controller, so nothing recreates it.", entry.at);
                lost(context.after.pod(pod).workload, message)
                    .advise("Give it a node that admits it, or put it under a controller.")
                    .because(&[Cause::Kubelet])
            }
            _ => continue,
        };
        let is_same = |other: &Finding| other.code == finding.code && other.workload() == finding.workload();
        if !context.baseline.findings.iter().any(is_same) {
            findings.push(finding.with(&[Figure::At(entry.at)]));
        }
    }
    findings
}
