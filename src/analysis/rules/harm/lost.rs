//! `lost-for-good`: a pod that no controller keeps is removed or fails, or a Job fails.

use super::outage::has_ended;
use crate::analysis::pod_failure::remedy;
use crate::analysis::{Eviction, OwnerKind, RuleContext};
use crate::finding::{Cause, Code, Figure, Finding, Severity};
use crate::journal::Event;
use crate::model::{EntryId, PodId, WorkloadId};
use crate::util::grouped;

pub(crate) fn check(context: &RuleContext<'_>) -> Vec<Finding> {
    let evictions_of = grouped(context.evictions().map(|eviction| (eviction.workload, eviction)));
    let is_bare = |workload| OwnerKind::of(context.after, workload) == OwnerKind::Nobody;
    let mut findings = Vec::new();
    for eviction in evictions_of.values().filter_map(|evictions| evictions.last()) {
        if is_bare(eviction.workload) && has_ended(context, eviction.workload) {
            findings.push(
                bare_pod(context, eviction.workload, eviction.pod, eviction.entry).with(&[Figure::At(eviction.at)]),
            );
        }
    }
    for (id, entry) in context.journal.iter() {
        let finding = match entry.event {
            Event::JobFailed(job) => {
                let workload = context.after.controller(job).workload;
                failed_job(context, workload, id, evictions_of.get(&workload).map_or(&[][..], Vec::as_slice))
            }
            Event::PodFinished(pod, _) if is_bare(context.after.pod(pod).workload) => {
                bare_pod(context, context.after.pod(pod).workload, pod, id)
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

fn bare_pod(context: &RuleContext<'_>, workload: WorkloadId, pod: PodId, entry: EntryId) -> Finding {
    let cause = format!("At {} {}", context.journal[entry].at, context.describe_cause(entry, "it"));
    let finding = if context.after.pod(pod).state.has_other_owner {
        let message = format!("{cause}. It has an owner but no controller, so only its operator can bring it back.");
        let next_step = "Check that its operator recreates the pod, and that the new one has a node to go to.";
        context.about(workload, Code::OperatorPods, Severity::Inconclusive, message).advise(next_step)
    } else {
        let message = format!("{cause}. It has no controller, so nothing recreates it.");
        let finding = context.about(workload, Code::LostForGood, Severity::Unsafe, message);
        match context.journal[entry].event {
            Event::PodFinished(_, why) => finding.advise(remedy(why)),
            _ => finding,
        }
    };
    finding.because(&[context.cause(entry)])
}

fn failed_job(context: &RuleContext<'_>, workload: WorkloadId, failed: EntryId, evictions: &[&Eviction]) -> Finding {
    let entry = &context.journal[failed];
    let by_kubelet =
        entry.cause.filter(|it| matches!(context.journal[*it].event, Event::PodFinished(..) | Event::PodRestarted(_)));
    let last = by_kubelet.or_else(|| evictions.iter().rfind(|it| it.entry < failed && !it.retired).map(|it| it.entry));
    let cause = last.map(|it| format!(", after {}", context.describe_cause(it, "a pod"))).unwrap_or_default();
    let message = format!("The Job fails at {}{cause}, and is not retried.", entry.at);
    let next_step = match by_kubelet {
        Some(_) => {
            "Let the Job finish first, or raise its backoffLimit: ignoring DisruptionTarget does not cover this."
        }
        None => "Let the Job finish first, or give it a podFailurePolicy that ignores DisruptionTarget.",
    };
    let finding = context.about(workload, Code::LostForGood, Severity::Unsafe, message);
    finding.advise(next_step).because(&[Cause::JobFailed]).because(last.map(|it| context.cause(it)).as_slice())
}
