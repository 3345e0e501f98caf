//! `webhook`: the change hits the pods behind an admission webhook that fails closed.

use crate::analysis::{RuleContext, WorkloadHistory};
use crate::finding::{Code, Finding, Severity, Subject};
use crate::model::{DeletionCause, Labels, Name, PodId, Webhook, WorkloadId};
use crate::util::text::few;

pub(crate) fn check(context: &RuleContext<'_>) -> Vec<Finding> {
    let configurations = context.after.policies.webhooks.iter();
    let findings = configurations.flat_map(|configuration| {
        let subject = Subject::Object { kind: configuration.kind, namespace: None, name: configuration.name };
        configuration
            .webhooks
            .iter()
            .filter(|it| it.fails_closed)
            .filter_map(move |it| judge(context, it, subject.clone()))
    });
    findings.collect()
}

/// Without its Service in the snapshot, any workload of that namespace could be behind it.
fn backers<'a>(context: &RuleContext<'a>, (namespace, name): (Name, Name)) -> Vec<(WorkloadId, &'a WorkloadHistory)> {
    let service = context.after.policies.services.get(&namespace).into_iter().flatten().find(|it| it.name == name);
    let selected = |pod: &PodId| {
        service
            .is_none_or(|it| !it.selector.is_empty() && context.after.shape_of(*pod).labels.contains_all(&it.selector))
    };
    let hit = context.changed_workloads().filter(|(workload, history)| {
        context.after.workload(*workload).name.namespace == namespace && history.min_serving < history.first.serving
    });
    hit.filter(|(_, history)| history.pods.iter().any(selected)).collect()
}

fn judge(context: &RuleContext<'_>, webhook: &Webhook, subject: Subject) -> Option<Finding> {
    let hit = backers(context, webhook.service?);
    let names = few(hit.iter().map(|(workload, _)| context.after.workload(*workload).name));
    let down = hit.iter().filter_map(|(_, history)| history.changes.iter().find(|(_, counts)| counts.serving == 0));
    let name = webhook.name;
    let (severity, message) = match down.map(|(at, _)| *at).min() {
        None if hit.is_empty() => return None,
        None => (Severity::Note, format!("{name} fails closed, and {names} behind it loses pods, though never all.")),
        Some(from) => {
            let covers = |pod: PodId| {
                let shape = context.after.shape_of(pod);
                let none = Labels::default();
                webhook.namespace_selector.matches(context.after.namespace_labels(shape.namespace).unwrap_or(&none))
                    && webhook.object_selector.matches(&shape.labels)
            };
            let mut created =
                context.changed_workloads().flat_map(|(_, history)| &history.pods).filter(|pod| context.is_new(**pod));
            let creations = webhook.on_pod_create
                && created.any(|pod| context.after.pod(*pod).state.created >= from && covers(*pod));
            let evictions = webhook.on_eviction
                && context.evictions().any(|it| it.cause == DeletionCause::Eviction && it.at >= from && covers(it.pod));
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
