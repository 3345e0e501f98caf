//! `not-modelled`: a workload gets new pods, and the input cannot show that admission would let them in.

use crate::analysis::RuleContext;
use crate::finding::{Cause, Code, Finding, Severity};
use crate::model::{ControllerRules, Name, WorkloadId};
use crate::sim::fails_unexplained;

pub(crate) fn check(context: &RuleContext<'_>) -> Vec<Finding> {
    let growing =
        context.changed_workloads().filter(|(_, history)| history.pods.iter().any(|pod| context.is_new(*pod)));
    let findings = growing.filter_map(|(workload, _)| {
        let (message, next_step, cause) =
            reported_failure(context, workload).or_else(|| unread_fields(context, workload))?;
        let finding = context.about(workload, Code::NotModelled, Severity::Inconclusive, message);
        Some(finding.advise(next_step).because(&[Cause::Admission(cause)]))
    });
    findings.collect()
}

/// A message, a next step, and the name of what may refuse.
type Doubt = (String, &'static str, Name);

fn reported_failure(context: &RuleContext<'_>, workload: WorkloadId) -> Option<Doubt> {
    let controllers = &context.before.workloads().get(workload)?.controllers;
    controllers.iter().any(|id| fails_unexplained(context.before, *id)).then(|| {
        let message = "It reports ReplicaFailure, for a reason that the input does not show. Its new pods were let in all the same.";
        (message.to_owned(), "Read the condition with `kubectl describe`, and mend its cause before the change.", "ReplicaFailure".into())
    })
}

fn unread_fields(context: &RuleContext<'_>, workload: WorkloadId) -> Option<Doubt> {
    let after = context.after;
    let is_static = after.top_controller(workload).is_some_and(|top| *top.rules() == ControllerRules::Kubelet);
    if !after.origin.coverage.is_early_capture || is_static {
        return None;
    }
    let namespace = after.workload(workload).name.namespace;
    let mut quotas = after.policies.quotas.iter().filter(|quota| quota.namespace == namespace);
    let (policy, field, name) = match after.enforced_security(namespace) {
        Some((level, _)) => {
            (format!("Its namespace enforces the Pod Security level {level}"), "securityContext", namespace)
        }
        None => {
            let quota = quotas.find(|quota| quota.scopes.iter().any(|scope| scope.key == "Terminating"))?;
            (
                format!("ResourceQuota {} counts pods that have a deadline", quota.name),
                "activeDeadlineSeconds",
                quota.name,
            )
        }
    };
    let message =
        format!("{policy}, and the release that made this capture left out {field}. Its new pods were let in.");
    Some((message, "Take the snapshot again with this release.", name))
}
