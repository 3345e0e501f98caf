//! Pods and a node autoscaler: `waited-for-node`, why a pod is Pending for good, and a pointer to one that is off.

use itertools::Itertools;

use crate::analysis::Case;
use crate::analysis::scale_up::{AutoscalerSign, answers, waits};
use crate::finding::{Code, Finding, Severity};
use crate::journal::ScaleUp;
use crate::util::grouped;
use crate::util::text::{agree, count, few};

const TURN_IT_ON: &str = "Rehearse with it: --autoscale POOL=MIN:MAX.";

/// It also adds to the `pending` findings that are there.
pub(super) fn check(case: &Case<'_>, findings: &mut Vec<Finding>) {
    if case.facts.autoscaler_is_on {
        explain_refusals(case, findings);
        for latent in findings.iter_mut().filter(|it| it.code == Code::LatentUnschedulable) {
            latent.message += " Nodes that the autoscaler might then add are not counted.";
        }
        findings.extend(waited(case));
    } else if let Some(sign) = case.facts.node_autoscaler {
        point_to(case, sign, findings);
    }
}

fn point_to(case: &Case<'_>, sign: AutoscalerSign, findings: &mut Vec<Finding>) {
    if !findings.iter().any(|it| matches!(it.code, Code::Pending | Code::LatentUnschedulable)) {
        return;
    }
    let kind = (Code::Autoscaler, Severity::Note);
    let message = "It may add nodes for pods that find none, and is off in this rehearsal.".to_owned();
    let note = match sign {
        AutoscalerSign::Workload(workload) => case.about(workload, kind, message, TURN_IT_ON),
        AutoscalerSign::Node(node, name) => {
            let message = format!("It has left its mark on {}. {message}", case.after.node(node).name);
            Finding::new(kind, name.to_owned(), message, TURN_IT_ON)
        }
    };
    for pending in findings.iter_mut().filter(|it| it.code == Code::Pending) {
        pending.message += &format!(" The snapshot shows an autoscaler ({}), which is off here.", note.subject);
        pending.next_step += " To count on the autoscaler, rehearse with --autoscale POOL=MIN:MAX.";
    }
    findings.push(note);
}

fn explain_refusals(case: &Case<'_>, findings: &mut [Finding]) {
    let answers = answers(case.journal);
    for pending in findings.iter_mut().filter(|it| it.code == Code::Pending) {
        let pods = pending.workload.into_iter().flat_map(|workload| case.after.pods_of(workload));
        let mut told = pods.filter(|pod| case.after.pod(**pod).is_unscheduled()).filter_map(|pod| answers.get(pod));
        let why = told.find_map(|answer| match answer {
            ScaleUp::NodeComing => None,
            ScaleUp::AtMaximum(pools) => {
                let pools = few(pools.iter().map(|(pool, most)| format!("{pool} is at its maximum of {most}")));
                pending.next_step = "Raise the pool's maximum, or free room before the change.".to_owned();
                Some(format!("a new node would fit, but {pools}"))
            }
            ScaleUp::ZoneDown(zone) => Some(format!("a new node would fit in {zone}, but every node there is down")),
            ScaleUp::NoPoolFits => Some("no new node of an autoscaled pool would fit".to_owned()),
            ScaleUp::Expendable => Some("the autoscaler adds no node for a priority below -10".to_owned()),
        });
        pending.message.extend(why.map(|why| format!(" Pending for good: {why}.")));
    }
}

fn waited(case: &Case<'_>) -> Vec<Finding> {
    let waits = waits(case.journal, case.trace).into_iter().filter(|(placement, _)| !placement.preexisting);
    let by_workload = grouped(waits.map(|(placement, wait)| (placement.workload, (wait, placement.node))));
    let findings = by_workload.into_iter().filter_map(|(workload, waits)| {
        let (shortest, longest) = waits.iter().map(|(wait, _)| *wait).minmax().into_option()?;
        let up_to = if shortest.to_string() == longest.to_string() { "" } else { "up to " };
        let message = format!(
            "{} waited {up_to}{longest} for a node, and {} on {}.",
            count(waits.len(), "pod"),
            agree(waits.len(), "lands", "land"),
            case.node_names(waits.iter().map(|(_, node)| *node)),
        );
        let next_step = "If that is too long, add the nodes before the change.";
        Some(case.about(workload, (Code::WaitedForNode, Severity::Note), message, next_step))
    });
    findings.collect()
}
