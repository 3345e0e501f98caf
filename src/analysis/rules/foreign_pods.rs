//! Affected pods whose fate rests on something outside the model: `other-scheduler`, `resource-claims`, `operator-pods`.

use std::collections::BTreeSet;

use crate::analysis::Case;
use crate::finding::{Code, Finding, Severity};
use crate::model::{ControllerRules, keys};

pub(super) fn check(case: &Case<'_>) -> Vec<Finding> {
    let mut findings = Vec::new();
    for (workload, course) in case.courses() {
        let mut tell = |code, message, next_step| {
            findings.push(case.about(workload, (code, Severity::Inconclusive), message, next_step));
        };
        let placed = course.pods.iter().filter(|pod| case.before.pods().get(**pod).is_none_or(|it| it.node.is_none()));
        let shapes: BTreeSet<_> = placed.map(|pod| case.after.pod(*pod).shape).collect();
        let specs = || shapes.iter().map(|shape| &case.after.shape(*shape).spec);
        if let Some(spec) = specs().find(|spec| spec.scheduler_name != *keys::DEFAULT_SCHEDULER) {
            let message = format!(
                "Its new pods are for {}, and were placed as the default scheduler would.",
                spec.scheduler_name
            );
            tell(
                Code::OtherScheduler,
                message,
                "Check what that scheduler adds: gangs, queues or quotas can hold pods back.",
            );
        } else if specs().any(|spec| spec.has_scheduling_gates) {
            let message = "Its new pods have scheduling gates, and what lifts them is not modelled.".to_owned();
            tell(
                Code::OtherScheduler,
                message,
                "Check that the gates' controller admits the new pods, and that they then fit.",
            );
        }
        if specs().any(|spec| spec.has_resource_claims) {
            let message =
                "Its new pods have resource claims, and were placed as if every node had the devices.".to_owned();
            tell(Code::ResourceClaims, message, "Check that the nodes which are left have such devices free.");
        }
        let rules = case.after.top_controller(workload).map(|top| top.rules());
        if matches!(rules, Some(ControllerRules::Job(job)) if job.has_deadline) && !shapes.is_empty() {
            let message = "The Job's work starts again in a new pod, and may then outlast its activeDeadlineSeconds.";
            tell(Code::NotModelled, message.to_owned(), "Let the Job finish first, or check that it has the time.");
        }
        let operator = case.after.top_controller(workload).filter(|top| *top.rules() == ControllerRules::Operator);
        if let Some(top) = operator.filter(|_| course.pods.iter().any(|pod| !case.after.pod(*pod).is_active())) {
            let message = format!(
                "The operator of this {} is assumed to put each pod back as it was, once it is gone.",
                top.object.kind
            );
            tell(
                Code::OperatorPods,
                message,
                "Check how the operator handles the loss of a pod: it may fail over, wait or move it.",
            );
        }
    }
    findings
}
