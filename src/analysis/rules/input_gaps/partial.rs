//! `partial-snapshot`: the input itself shows that objects are missing, whatever the plan.

use super::missing_pods::MissingPodsHint;
use crate::finding::{Code, Finding, InputPart, Severity, Subject};
use crate::model::{Budget, BudgetRule, Cluster, Controller, IntOrPercent, Presence};
use crate::util::text::{count, few};

pub(crate) fn gaps(cluster: &Cluster) -> Vec<Finding> {
    let mut gaps: Vec<(InputPart, String)> = Vec::new();
    if cluster.present_node_count() == 0 {
        gaps.push((InputPart::Nodes, "The input holds no node.".to_owned()));
    } else {
        let unlisted = cluster.nodes().iter().filter(|(id, node)| {
            node.presence == Presence::Unlisted
                && cluster.load(*id).pods.iter().any(|pod| cluster.pod(*pod).is_active())
        });
        let names: Vec<_> = unlisted.map(|(_, node)| node.name).collect();
        let message = || format!("Pods run on {} that the input lacks: {}.", count(names.len(), "node"), few(&names));
        gaps.extend((!names.is_empty()).then(|| (InputPart::Nodes, message())));
    }
    let controllers = || cluster.controllers().iter().map(|(_, controller)| controller);
    let idle = controllers().next().is_some() && controllers().all(|it| it.replicas == 0 && !it.is_daemon_set());
    if cluster.pods().len() == 0 && !idle {
        gaps.push((InputPart::Pods, "The input holds no pod, so nothing in it can be disturbed.".to_owned()));
    } else {
        gaps.extend(short_counts(cluster).map(|sign| (InputPart::Pods, sign + ".")));
    }
    if !cluster.origin.known_gaps.is_empty() {
        let mut known: Vec<_> = cluster.origin.known_gaps.iter().map(|gap| gap.trim_end_matches('.')).collect();
        known.sort_unstable();
        gaps.push((InputPart::Snapshot, format!("The input is incomplete: {}.", few(known))));
    }
    let finding =
        |(part, message)| Finding::new(Code::PartialSnapshot, Severity::Inconclusive, Subject::Input(part), message);
    gaps.into_iter().map(finding).collect()
}

/// What a rehearsal would hold against the snapshot's pods.
pub(crate) fn signs_of_missing_pods(cluster: &Cluster) -> impl Iterator<Item = String> {
    short_counts(cluster).into_iter().chain(MissingPodsHint::of(cluster).map(|hint| hint.sign))
}

fn short_counts(cluster: &Cluster) -> Option<String> {
    let controllers = cluster.controllers().iter().filter_map(|(_, controller)| short_controller(cluster, controller));
    let budgets = cluster.budgets().iter().filter_map(|(_, budget)| short_budget(cluster, budget));
    let short: Vec<_> = controllers.chain(budgets).collect();
    (!short.is_empty()).then(|| format!("Statuses count more pods than were read: {}", few(&short)))
}

fn short_controller(cluster: &Cluster, controller: &Controller) -> Option<String> {
    let speaks_for_workload = controller.parent.is_none_or(|parent| cluster.controller(parent).inferred);
    let reported = usize::try_from(controller.object.reported_pods.filter(|_| speaks_for_workload)?).ok()?;
    let read = cluster.pods_of(controller.workload).len();
    (read < reported).then(|| format!("{} ({read} of {reported})", cluster.workload(controller.workload).name))
}

fn short_budget(cluster: &Cluster, budget: &Budget) -> Option<String> {
    let (expected, healthy) = budget.reported?;
    // Under any other rule `expectedPods` is what the controllers want, which may be more than exists.
    let counts_pods = matches!(budget.rule, Some(BudgetRule::MinAvailable(IntOrPercent::Int(_))));
    let reported = usize::try_from(if counts_pods { expected.max(healthy) } else { healthy }).ok()?;
    let read = cluster.pods_matching(budget.meta.namespace, budget.selector.as_ref()?).count();
    (read < reported)
        .then(|| format!("PodDisruptionBudget/{}/{} ({read} of {reported})", budget.meta.namespace, budget.meta.name))
}
