//! `eviction-loop`: a workload's pods keep landing where they cannot stay.

use crate::analysis::{Case, Code, Finding, Severity};

pub(super) fn check(case: &Case<'_>) -> Vec<Finding> {
    let caused = |workload| {
        !case.baseline.looping.contains(&workload)
            || case.evictions().any(|it| it.workload == workload && it.step.is_some())
    };
    let findings = case.outcome.loops.iter().filter(|found| caused(found.workload)).map(|found| {
        let (node, period) = (case.after.node(found.node).name, found.period);
        let (message, next_step) = match found.taint {
            Some(taint) => (
                format!(
                    "Its pods tolerate {taint} only for a time, so the scheduler puts each replacement back on {node}, \
                     to be evicted again every {period}."
                ),
                "Add the same taint with NoSchedule, or drop tolerationSeconds or the toleration.",
            ),
            None => (
                format!("Its template names {node}, whose kubelet refuses each new pod, every {period}."),
                "Take nodeName out of the template, or give it a toleration.",
            ),
        };
        case.about(found.workload, (Code::EvictionLoop, Severity::Unsafe), message, next_step)
    });
    findings.collect()
}
