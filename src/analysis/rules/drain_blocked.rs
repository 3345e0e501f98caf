//! `drain-blocked`: a drain cannot finish, with the chain that holds it: budget, Pending pod, missing room.

use itertools::Itertools;

use super::pending::{first_sentence, remedy};
use crate::analysis::{Case, on_live_node};
use crate::finding::{Code, Finding, Severity};
use crate::journal::{Step, StepNote, StepStatus, Stuck, StuckPod};
use crate::model::{BudgetId, BudgetStatus, NodeId, Pod, PodId};
use crate::scheduler::diagnose;
use crate::util::text::few;

const CHAINS_TOLD: usize = 3;

pub(super) fn check(case: &Case<'_>) -> Vec<Finding> {
    // A drain that `--until` interrupted may only be waiting its turn.
    let over = case.journal.steps.iter().filter(|step| !(step.status == StepStatus::Blocked && case.outcome.cut_short));
    let stuck = over.flat_map(|step| step.notes.iter().map(move |note| (step, note)));
    let findings = stuck.filter_map(|(step, note)| match note {
        StepNote::DrainStuck { node, pods } => Some(finding(case, step, *node, pods)),
        _ => None,
    });
    findings.collect()
}

fn finding(case: &Case<'_>, step: &Step, node: NodeId, pods: &[StuckPod]) -> Finding {
    let mut groups: Vec<(&Stuck, Vec<PodId>)> = Vec::new();
    for stuck in pods {
        match groups.iter_mut().find(|(why, _)| **why == stuck.why) {
            Some((_, pods)) => pods.push(stuck.pod),
            None => groups.push((&stuck.why, vec![stuck.pod])),
        }
    }
    let mut chains = groups.iter().take(CHAINS_TOLD).map(|(why, pods)| chain(case, why, pods)).collect_vec();
    if pods.is_empty() && case.after.node(node).forbids_disruption() {
        let why = "Karpenter leaves the node alone, for its annotation karpenter.sh/do-not-disrupt.";
        chains.push((why.to_owned(), "Remove the annotation from the node."));
    }
    let ending = step.finished.map_or_else(|| "never returns".to_owned(), |at| format!("gives up at {at}"));
    let mut message = format!("The drain (line {}) {ending}. {}", step.line, chains.iter().map(|it| &it.0).join(" "));
    let untold = groups.iter().skip(CHAINS_TOLD).flat_map(|(_, pods)| pods.iter().copied()).collect_vec();
    if !untold.is_empty() {
        message += &format!(" It waits on another {} too.", case.pod_names(&untold));
    }
    let next_step = chains.iter().map(|it| it.1).unique().join(" ");
    let severity = if step.handled && step.status == StepStatus::Failed { Severity::Risky } else { Severity::Unsafe };
    Finding::new((Code::DrainBlocked, severity), format!("Node/{}", case.after.node(node).name), message, &next_step)
}

fn budget_name(case: &Case<'_>, budget: BudgetId) -> String {
    let meta = &case.after.budgets()[budget].meta;
    format!("{}/{}", meta.namespace, meta.name)
}

fn chain(case: &Case<'_>, why: &Stuck, pods: &[PodId]) -> (String, &'static str) {
    let held = case.pod_names(pods);
    match why {
        Stuck::Budget { budget, status, waiting } => {
            let (because, next_step) = starved(case, *status, waiting);
            (format!("PodDisruptionBudget {} holds {held}: {because}", budget_name(case, *budget)), next_step)
        }
        Stuck::SeveralBudgets(budgets) => (
            format!(
                "The Eviction API refuses {held}, as more than one PodDisruptionBudget applies: {}.",
                few(budgets.iter().map(|budget| budget_name(case, *budget)))
            ),
            "Narrow the budgets' selectors, so that each pod has only one.",
        ),
        Stuck::DoNotDisrupt => (
            format!("Karpenter does not evict {held}, for the annotation karpenter.sh/do-not-disrupt."),
            "Let those pods finish or remove the annotation, or give the NodePool a terminationGracePeriod (--timeout).",
        ),
        Stuck::Terminating if pods.iter().all(|pod| on_live_node(case.after, case.after.pod(*pod))) => {
            (format!("It waits for {held} to shut down."), "Raise --timeout, or shorten the wait with --grace-period.")
        }
        Stuck::Terminating => (
            format!("It waits for {held} to go, which no kubelet confirms on a dead node."),
            "Pass --skip-wait-for-delete-timeout, or taint the node out-of-service.",
        ),
    }
}

/// Why a budget allows nothing.
fn starved(case: &Case<'_>, status: BudgetStatus, waiting: &[PodId]) -> (String, &'static str) {
    if status.sync_failed || status.expected <= 0 {
        let because = "it needs a replica count that the pods' owner does not have, so it allows no eviction.";
        return (because.to_owned(), "Give the budget a whole number as minAvailable.");
    }
    let needs = format!("it needs {} healthy and has {}", status.desired_healthy, status.current_healthy);
    let still = |test: fn(&Pod) -> bool| waiting.iter().copied().filter(|pod| test(case.after.pod(*pod))).collect_vec();
    let (homeless, unready) = (still(|pod| pod.is_unscheduled()), still(|pod| pod.is_active() && !pod.is_ready()));
    if let Some(first) = homeless.first() {
        let diagnosis = diagnose(case.after, *first);
        let because = format!("{needs}, with {} Pending. {}", case.pod_names(&homeless), first_sentence(&diagnosis));
        (because, remedy(&diagnosis))
    } else if status.desired_healthy >= status.expected {
        let because = format!("{needs}, so it can never allow an eviction.");
        (because, "Add a replica, or let the budget spare one pod, before the drain.")
    } else if !unready.is_empty() && !case.outcome.cut_short {
        let because = format!("{needs}, with {} never Ready.", case.pod_names(&unready));
        (because, "Mend the pods that are not Ready, or set unhealthyPodEvictionPolicy: AlwaysAllow.")
    } else {
        (
            format!("{needs}, as replacements are not Ready yet."),
            "Raise --timeout, so that replacements have time to start.",
        )
    }
}
