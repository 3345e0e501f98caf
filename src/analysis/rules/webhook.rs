//! `webhook`: the change hits the pods behind an admission webhook that fails closed.

use crate::analysis::{Case, WorkloadHistory};
use crate::finding::{Code, Finding, Severity, Subject};
use crate::model::{DeletionCause, Labels, Name, PodId, Webhook, WorkloadId};
use crate::util::text::few;

pub(super) fn check(case: &Case<'_>) -> Vec<Finding> {
    let configurations = case.after.policies.webhooks.iter();
    let findings = configurations.flat_map(|configuration| {
        let subject = Subject::Object { kind: configuration.kind, namespace: None, name: configuration.name };
        configuration
            .webhooks
            .iter()
            .filter(|it| it.fails_closed)
            .filter_map(move |it| judge(case, it, subject.clone()))
    });
    findings.collect()
}

/// Without its Service in the snapshot, any workload of that namespace could be behind it.
fn backers<'a>(case: &Case<'a>, (namespace, name): (Name, Name)) -> Vec<(WorkloadId, &'a WorkloadHistory)> {
    let service = case.after.policies.services.get(&namespace).into_iter().flatten().find(|it| it.name == name);
    let selected = |pod: &PodId| {
        service.is_none_or(|it| !it.selector.is_empty() && case.after.shape_of(*pod).labels.contains_all(&it.selector))
    };
    let hit = case.courses().filter(|(workload, course)| {
        case.after.workload(*workload).name.namespace == namespace && course.min_serving < course.first.serving
    });
    hit.filter(|(_, course)| course.pods.iter().any(selected)).collect()
}

fn judge(case: &Case<'_>, webhook: &Webhook, subject: Subject) -> Option<Finding> {
    let hit = backers(case, webhook.service?);
    let names = few(hit.iter().map(|(workload, _)| case.after.workload(*workload).name));
    let down = hit.iter().filter_map(|(_, course)| course.changes.iter().find(|(_, tally)| tally.serving == 0));
    let name = webhook.name;
    let (severity, message) = match down.map(|(at, _)| *at).min() {
        None if hit.is_empty() => return None,
        None => (Severity::Note, format!("{name} fails closed, and {names} behind it loses pods, though never all.")),
        Some(from) => {
            let covers = |pod: PodId| {
                let (shape, none) = (case.after.shape_of(pod), Labels::default());
                webhook.namespace_selector.matches(case.after.namespace_labels(shape.namespace).unwrap_or(&none))
                    && webhook.object_selector.matches(&shape.labels)
            };
            let mut created = case.courses().flat_map(|(_, course)| &course.pods).filter(|pod| case.is_new(**pod));
            let creations =
                webhook.on_pod_create && created.any(|pod| case.after.pod(*pod).state.created >= from && covers(*pod));
            let evictions = webhook.on_eviction
                && case.evictions().any(|it| it.cause == DeletionCause::Eviction && it.at >= from && covers(it.pod));
            let (severity, refused) = match (creations, evictions) {
                (true, _) => (Severity::Inconclusive, "new pods, though the rehearsal lets them through"),
                (_, true) => (Severity::Inconclusive, "evictions, though the rehearsal lets them through"),
                _ => (Severity::Note, "the requests that it covers"),
            };
            (
                severity,
                format!(
                    "{name} fails closed, and from {from} {names} has no pod to answer. Until it has, the API refuses {refused}."
                ),
            )
        }
    };
    Some(Finding::new(Code::Webhook, severity, subject, message))
}
