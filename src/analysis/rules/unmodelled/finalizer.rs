//! `finalizer`: a removed pod stays until something outside the model lets it go.

use crate::analysis::{Eviction, RuleContext};
use crate::finding::{Cause, Code, Figure, Finding, Severity};
use crate::model::{ControllerRules, DeletionCause};
use crate::util::grouped;

pub(crate) fn check(context: &RuleContext<'_>) -> Vec<Finding> {
    let held = context.evictions().filter(|eviction| context.after.pod(eviction.pod).state.has_finalizers);
    let findings = grouped(held.map(|it| (it.workload, it))).into_iter().map(|(workload, evictions)| {
        let is_awaited = evictions.iter().any(|eviction| is_awaited(context, eviction));
        let pods = context.pod_names(&evictions.iter().map(|it| it.pod).collect::<Vec<_>>());
        let (severity, waits) = match is_awaited {
            true => (Severity::Inconclusive, " Until then, a step or a replacement waits."),
            false => (Severity::Note, ""),
        };
        let message = format!("Whatever set a finalizer on {pods} is assumed to remove it at once.{waits}");
        context
            .about(workload, Code::Finalizer, severity, message)
            .because(&[Cause::Finalizer])
            .with(&[Figure::Pods(evictions.len())])
    });
    findings.collect()
}

/// A ReplicaSet replaces a pod without waiting for it to go, but kubectl and most other controllers wait.
fn is_awaited(context: &RuleContext<'_>, eviction: &Eviction) -> bool {
    let owner = context.after.pod(eviction.pod).owner.map(|owner| context.after.controller(owner).rules());
    let by_kubectl = matches!(eviction.cause, DeletionCause::Eviction | DeletionCause::Deleted) && !eviction.retired;
    by_kubectl || owner.is_some_and(|rules| *rules != ControllerRules::ReplicaSet)
}
