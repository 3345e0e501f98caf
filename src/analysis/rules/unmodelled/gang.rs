//! `not-modelled`: the change moves pods that are scheduled as a gang, all or none.

use crate::analysis::RuleContext;
use crate::finding::{Cause, Code, Finding, Severity};
use crate::model::{Labels, Name};

/// The labels that put a pod in a gang, each with who reads it. Its annotations and fields are read with its spec.
const GANG_LABELS: [(&str, &str); 10] = [
    ("scheduling.x-k8s.io/pod-group", "Coscheduling"),
    ("pod-group.scheduling.sigs.k8s.io", "Coscheduling"),
    ("pod-group.scheduling.sigs.k8s.io/name", "Coscheduling"),
    ("volcano.sh/job-name", "Volcano"),
    ("kueue.x-k8s.io/queue-name", "Kueue"),
    ("kueue.x-k8s.io/pod-group-name", "Kueue"),
    ("kueue.x-k8s.io/podset", "Kueue"),
    ("ray.io/gang-scheduling-enabled", "KubeRay"),
    ("kai.scheduler/queue", "KAI Scheduler"),
    ("grove.io/podgang", "Grove"),
];

fn by_label(labels: &Labels) -> Option<Name> {
    let mut readers = labels.iter().filter_map(|(key, _)| GANG_LABELS.iter().find(|(label, _)| key == *label));
    readers.next().map(|(_, reader)| Name::from(reader))
}

pub(crate) fn check(context: &RuleContext<'_>) -> Vec<Finding> {
    let after = context.after;
    let findings = context.changed_workloads().filter_map(|(workload, history)| {
        let mut shapes: Vec<_> = history.pods.iter().map(|pod| after.pod(*pod).shape).collect();
        shapes.dedup();
        let of_owner = after.top_controller(workload).and_then(|top| by_label(&top.object.meta.labels));
        let mut shapes = shapes.into_iter().map(|shape| after.shape(shape));
        let reader = shapes.find_map(|shape| shape.spec.gang.or_else(|| by_label(&shape.labels)).or(of_owner))?;
        let message = format!(
            "{reader} admits or places its pods as a group. Gang scheduling is not modelled, so each was placed by itself."
        );
        let finding = context.about(workload, Code::NotModelled, Severity::Inconclusive, message);
        let next_step = "Check that the whole group fits at once on the nodes that are left, and what losing one pod does to the rest.";
        Some(finding.advise(next_step).because(&[Cause::Outsider(reader)]))
    });
    findings.collect()
}
