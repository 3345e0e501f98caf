//! `eviction-loop`: a workload's pods keep landing where they cannot stay.

use crate::analysis::pod_failure::remedy;
use crate::analysis::{RuleContext, describe_failure};
use crate::finding::{Cause, Code, Figure, Finding, Severity};
use crate::journal::PodFailure;
use crate::model::Millis;

pub(crate) fn check(context: &RuleContext<'_>) -> Vec<Finding> {
    let caused = |workload| {
        !context.baseline.looping.contains(&workload)
            || context.evictions().any(|it| it.workload == workload && it.step.is_some())
    };
    let all = context.record.loops.iter().chain(&context.record.past_loops);
    let findings = all.filter(|found| caused(found.workload)).map(|found| {
        let (fate, end) = match context.is_looping(found.workload) {
            true => (Cause::Permanent, ""),
            false => (Cause::Passing, " The loop ends before the run does."),
        };
        let node = context.after.node(found.node).name;
        let pace = if found.period < Millis::seconds(1) { "at once".into() } else { format!("every {}", found.period) };
        let finding = |message, cause| {
            let finding = context.about(found.workload, Code::EvictionLoop, Severity::Unsafe, message);
            finding.because(&[cause, Cause::OnNode(node), fate]).with(&[Figure::Lasts(found.period)])
        };
        match found.taint {
            Some(taint) => {
                let message = format!(
                    "Its pods tolerate {taint} only for a time, so the scheduler puts each replacement back on {node}, \
                     to be evicted again {pace}.{end}"
                );
                finding(message, Cause::Taint(Some(taint)))
            }
            None => {
                let pods = context.trace.workloads.get(&found.workload).map_or(&[][..], |history| &history.pods);
                let names_node = context
                    .after
                    .top_controller(found.workload)
                    .is_some_and(|top| top.object.template.node_name.is_some());
                let failure = context.last_failure(pods);
                let cause = Cause::Kubelet(failure.map_or(PodFailure::Unrecorded, |(.., why)| why));
                match failure.filter(|_| !names_node) {
                    Some((_, pod, why)) => {
                        let refusal = describe_failure(context.after, pod, why, "each one");
                        let message = format!("The scheduler keeps placing its new pods, and {refusal}.{end}");
                        finding(message, cause).advise(remedy(why))
                    }
                    None => {
                        let message =
                            format!("Its template names {node}, whose kubelet refuses each new pod {pace}.{end}");
                        finding(message, cause).advise("Take nodeName out of the template, or give it a toleration.")
                    }
                }
            }
        }
    });
    findings.collect()
}
