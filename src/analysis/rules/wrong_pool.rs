//! `wrong-pool` and `gpu-unused`.

use crate::analysis::landing::Wrong;
use crate::analysis::{Case, Landings, OwnerKind};
use crate::finding::{Cause, Code, Figure, Finding, Severity};
use crate::model::Resources;
use crate::util::grouped;
use crate::util::text::{agree, count};

pub(super) fn check(case: &Case<'_>, landings: &Landings) -> Vec<Finding> {
    let blamed = landings.wrong.iter().filter(|wrong| !wrong.preexisting);
    let groups = grouped(blamed.map(|wrong| ((wrong.placement.workload, wrong.kind, wrong.pool), wrong)));
    let findings = groups.into_iter().filter_map(|((workload, kind, _), landed)| {
        let (first, land) = (landed.first()?, agree(landed.len(), "lands", "land"));
        let message = format!("{} {land} on {}: {}.", count(landed.len(), "pod"), first.place(), first.reason);
        let finding = |severity, cause| {
            let finding = case.about(workload, Code::WrongPool, severity, message).with(&[Figure::Pods(landed.len())]);
            finding.because(&[Cause::OnPool(first.pool), cause])
        };
        Some(match kind {
            Wrong::Declared => finding(Severity::Unsafe, Cause::Intent)
                .advise("Enforce the intent with a node selector on the pods and a taint on the pool."),
            Wrong::Strayed => finding(Severity::Risky, Cause::Strayed),
            Wrong::Intruded => finding(Severity::Risky, Cause::Intruded)
                .advise("Put a NoSchedule taint on every node of the pool, and narrow any toleration that has no key."),
        })
    });
    findings.collect()
}

fn has_gpu(resources: &Resources) -> bool {
    resources.extended().iter().any(|(name, _)| name.contains("gpu") || name.starts_with("nvidia.com/"))
}

pub(super) fn idle_gpus(case: &Case<'_>) -> Vec<Finding> {
    let squatters = case.placements().filter(|placement| {
        has_gpu(&case.after.node(placement.node).allocatable)
            && case.after.pod(placement.pod).is_active()
            && !has_gpu(&case.after.shape_of(placement.pod).requests)
            && !OwnerKind::of(case.after, placement.workload).is_per_node()
    });
    let findings = grouped(squatters.map(|it| (it.workload, it.node))).into_iter().map(|(workload, nodes)| {
        let (pods, take) = (count(nodes.len(), "new pod"), agree(nodes.len(), "takes", "take"));
        let message = format!("{pods} {take} room on {} without requesting a GPU.", case.node_names(&nodes));
        case.about(workload, Code::GpuUnused, Severity::Note, message)
            .because(&case.node_causes(&nodes, Cause::OnNode))
            .with(&[Figure::Pods(nodes.len())])
    });
    findings.collect()
}
