//! The signs that hold for any input: no nodes, no pods, or fewer of either than the objects themselves count.

use std::collections::BTreeSet;

use super::Sign;
use crate::finding::InputPart;
use crate::model::{Budget, BudgetRule, Cluster, Controller, IntOrPercent, PodId, Presence};
use crate::util::text::{count, few};

pub(super) fn signs(cluster: &Cluster, is_dump: bool) -> Vec<Sign> {
    let nothing = |part, what: &str| Some(Sign { part, what: what.to_owned(), is_of_manifests: !is_dump });
    let nodes = match cluster.present_node_count() {
        0 => nothing(InputPart::Nodes, "The input holds no node"),
        _ => unlisted_nodes(cluster).map(|what| Sign::new(InputPart::Nodes, what)),
    };
    let controllers = || cluster.controllers().iter().map(|(_, controller)| controller);
    let idle = controllers().next().is_some() && controllers().all(|it| it.replicas == 0 && !it.is_daemon_set());
    let pods = match cluster.pods().len() {
        0 if !idle => nothing(InputPart::Pods, "The input holds no pod, so nothing in it can be disturbed"),
        _ => short_counts(cluster).map(|what| Sign::new(InputPart::Pods, what)),
    };
    nodes.into_iter().chain(pods).collect()
}

/// A DaemonSet that wants more pods than there are nodes shows here, or in its status.
fn unlisted_nodes(cluster: &Cluster) -> Option<String> {
    let is_active = |pod: &PodId| cluster.pod(*pod).is_active();
    let daemons = cluster.unbound_daemons().filter(is_active);
    let awaited: BTreeSet<_> = daemons.filter_map(|pod| cluster.pod(pod).daemon_node).collect();
    let unlisted = cluster.nodes().iter().filter(|(id, node)| {
        node.presence == Presence::Unlisted && (awaited.contains(id) || cluster.load(*id).pods.iter().any(is_active))
    });
    let names: Vec<_> = unlisted.map(|(_, node)| node.name).collect();
    let what = || format!("Pods run on {} that the input lacks: {}", count(names.len(), "node"), few(&names));
    (!names.is_empty()).then(what)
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
