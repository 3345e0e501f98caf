//! `autoscaler`: a HorizontalPodAutoscaler or a descheduler would act on what the change does.

use super::latent::changed_nodes;
use crate::analysis::Case;
use crate::finding::{Cause, Code, Figure, Finding, Severity};

pub(super) fn check(case: &Case<'_>, earlier: &[Finding]) -> Vec<Finding> {
    let mut findings = pod_autoscalers(case);
    let unsettles = case.placements().next().is_some() || !changed_nodes(case).is_empty();
    if let Some(descheduler) = case.facts.descheduler.filter(|_| unsettles) {
        let message = "It may evict more pods after the change, such as those on a node with a NoSchedule taint. That is \
                       not simulated.";
        // What it evicts might not come back.
        let latent = earlier.iter().any(|it| it.code == Code::LatentUnschedulable);
        let severity = if latent { Severity::Inconclusive } else { Severity::Note };
        let finding = case.about(descheduler, Code::Autoscaler, severity, message.to_owned());
        findings.push(finding.advise("Pause the descheduler for the window."));
    }
    findings
}

fn pod_autoscalers(case: &Case<'_>) -> Vec<Finding> {
    let findings = case.after.policies.pod_autoscalers.iter().filter_map(|scaler| {
        let workload = case.after.workload_named(scaler.target())?;
        let course = case.trace.courses.get(&workload).filter(|course| course.by_plan)?;
        let wanted = i64::from(course.last.wanted);
        let range = i64::from(scaler.min_replicas)..=i64::from(scaler.max_replicas);
        let owns = format!(
            "HorizontalPodAutoscaler {} keeps it between {} and {} replicas",
            scaler.name,
            range.start(),
            range.end()
        );
        // Scaling to zero turns the autoscaler off.
        let (severity, message, next_step) = if wanted != 0 && course.last.wanted != course.first.wanted {
            let message = format!("{owns}, and may undo the scaling to {wanted}.");
            (Severity::Inconclusive, message, "Change the autoscaler's range instead.")
        } else if course.min_serving < course.first.serving && wanted != 0 && wanted < *range.end() {
            let message = format!("{owns}, and may add some while fewer serve. That is not simulated.");
            (Severity::Note, message, "Leave room for more replicas than it has now.")
        } else {
            return None;
        };
        let finding = case.about(workload, Code::Autoscaler, severity, message).advise(next_step);
        Some(finding.because(&[Cause::Outsider("HorizontalPodAutoscaler".into())]).with(&[Figure::Has(wanted)]))
    });
    findings.collect()
}
