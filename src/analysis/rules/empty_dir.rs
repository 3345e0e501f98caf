//! `emptydir-lost`: a pod with emptyDir data is removed, and nobody said that the data could go.

use crate::analysis::{Case, Eviction, OwnerKind};
use crate::finding::{Code, Figure, Finding, Severity};
use crate::journal::StepNote;
use crate::model::{DeletionCause, Id};
use crate::util::grouped;
use crate::util::text::count;

pub(super) fn check(case: &Case<'_>) -> Vec<Finding> {
    let losses = case.evictions().filter(|eviction| {
        let counts = match OwnerKind::of(case.after, eviction.workload) {
            OwnerKind::Kubelet => false,
            OwnerKind::DaemonSet => case.after.node(eviction.node).is_alive(),
            OwnerKind::Replicas | OwnerKind::Nobody => true,
        };
        counts && case.after.shape_of(eviction.pod).spec.has_empty_dir && !eviction.retired && !accepted(case, eviction)
    });
    let findings = grouped(losses.map(|it| (it.workload, it))).into_iter().filter_map(|(workload, evictions)| {
        let victims = count(evictions.len(), "pod");
        let first = evictions.first()?.entry;
        let message = format!("Its emptyDir data is lost when {}.", case.describe_cause(first, &victims));
        let finding = case.about(workload, Code::EmptyDirLost, Severity::Risky, message);
        Some(finding.because(&[case.cause(first)]).with(&[Figure::Pods(evictions.len())]))
    });
    findings.collect()
}

/// The flag covers the pods that the drain removes, and not those that their replacements preempt.
fn accepted(case: &Case<'_>, eviction: &Eviction) -> bool {
    let step = eviction.step.and_then(|step| case.journal.steps.get(step.index()));
    matches!(eviction.cause, DeletionCause::Eviction | DeletionCause::Deleted)
        && step.is_some_and(|step| step.notes.contains(&StepNote::EmptyDirAccepted))
}
