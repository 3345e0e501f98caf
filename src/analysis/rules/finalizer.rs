//! `finalizer`: a removed pod stays until something outside the model lets it go.

use crate::analysis::{Case, Eviction};
use crate::finding::{Cause, Code, Figure, Finding, Severity};
use crate::model::{ControllerRules, DeletionCause};
use crate::util::grouped;

pub(super) fn check(case: &Case<'_>) -> Vec<Finding> {
    let held = case.evictions().filter(|eviction| case.after.pod(eviction.pod).state.has_finalizers);
    let findings = grouped(held.map(|it| (it.workload, it))).into_iter().map(|(workload, evictions)| {
        let is_awaited = evictions.iter().any(|eviction| is_awaited(case, eviction));
        let pods = case.pod_names(&evictions.iter().map(|it| it.pod).collect::<Vec<_>>());
        let (severity, waits) = match is_awaited {
            true => (Severity::Inconclusive, " Until then, a step or a replacement waits."),
            false => (Severity::Note, ""),
        };
        let message = format!("Whatever set a finalizer on {pods} is assumed to remove it at once.{waits}");
        case.about(workload, Code::Finalizer, severity, message)
            .because(&[Cause::Finalizer])
            .with(&[Figure::Pods(evictions.len())])
    });
    findings.collect()
}

/// A ReplicaSet replaces a pod without waiting for it to go, but kubectl and most other controllers wait.
fn is_awaited(case: &Case<'_>, eviction: &Eviction) -> bool {
    let owner = case.after.pod(eviction.pod).owner.map(|owner| case.after.controller(owner).rules());
    let by_kubectl = matches!(eviction.cause, DeletionCause::Eviction | DeletionCause::Deleted) && !eviction.retired;
    by_kubectl || owner.is_some_and(|rules| *rules != ControllerRules::ReplicaSet)
}
