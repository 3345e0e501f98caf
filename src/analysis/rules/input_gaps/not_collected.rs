//! `not-collected`: the result rests on budgets, claims or volumes that the snapshot lacks.

use std::collections::BTreeSet;

use crate::analysis::measure::reschedule::admits;
use crate::analysis::rules::harm::latent::changed_nodes;
use crate::analysis::{OwnerKind, RuleContext};
use crate::finding::{Code, Figure, Finding, InputPart, Severity, Subject};
use crate::model::{Cluster, Kind, Name, PodId};
use crate::util::grouped;
use crate::util::text::{count, few};

/// What a person wrote is all that there is to it. An API server gives each object a UUID.
pub(crate) fn is_dumped(cluster: &Cluster) -> bool {
    cluster.pods().iter().any(|(_, pod)| pod.state.uid.len() == 36 && pod.state.uid.matches('-').count() == 4)
}

/// A `List` with no budget in it does not say whether any was asked for, so this goes by what else is there.
pub(crate) fn budgets_unknown(cluster: &Cluster) -> bool {
    let has = |kind| cluster.origin.collected.contains(&kind);
    // Every cluster has two PriorityClasses, and whoever asks for those asks for budgets too.
    let broad = has(Kind::PriorityClass);
    // A format that keeps an empty list for one kind would have kept one for budgets.
    let controllers = [Kind::Deployment, Kind::StatefulSet, Kind::DaemonSet, Kind::Job, Kind::ReplicationController];
    let keeps_empty_lists = (has(Kind::PersistentVolumeClaim) && cluster.storage.claims.is_empty())
        || controllers.into_iter().filter(|kind| has(*kind)).any(|kind| {
            !cluster.controllers().iter().any(|(_, controller)| controller.object.kind == kind.names().name)
        });
    !has(Kind::PodDisruptionBudget) && is_dumped(cluster) && (!broad || keeps_empty_lists)
}

pub(crate) fn check(context: &RuleContext<'_>) -> Vec<Finding> {
    budgets(context).into_iter().chain(super::missing_pods::check(context)).chain(storage(context)).collect()
}

fn budgets(context: &RuleContext<'_>) -> Option<Finding> {
    let guarded =
        context.evictions().filter(|it| !it.retired && !OwnerKind::of(context.after, it.workload).is_per_node());
    let evicted = context.index.budgets_unknown.then(|| guarded.count()).filter(|evicted| *evicted > 0)?;
    let message = format!(
        "The change evicts {}, and the snapshot seems to have been taken without PodDisruptionBudgets, which could \
         block a drain or be broken by it.",
        count(evicted, "pod")
    );
    let next_step = "Add them with `kubectl get pdb -A -o json`, or take the cluster with `rehearse snapshot`, which \
                     records that there are none.";
    let finding = Finding::new(Code::NotCollected, Severity::Inconclusive, Subject::Input(InputPart::Budgets), message);
    Some(finding.advise(next_step).with(&[Figure::Pods(evicted)]))
}

/// The scheduler takes what it cannot see for no constraint, so a pod that must find a node may seem freer than it is.
fn storage(context: &RuleContext<'_>) -> Vec<Finding> {
    let moved = context.evictions().map(|it| it.pod).chain(context.placements().map(|it| it.pod));
    let shut_in = changed_nodes(context).into_iter().flat_map(|(id, _, node)| {
        context.after.load(id).pods.iter().copied().filter(move |pod| !admits(node, &context.after.shape_of(*pod).spec))
    });
    let wanted = |pod: &PodId| {
        context.trace.workloads.get(&context.after.pod(*pod).workload).is_none_or(|it| it.last.wanted > 0)
    };
    let missing = moved.chain(shut_in).filter(wanted).flat_map(|pod| {
        let cluster = if context.is_new(pod) { context.after } else { context.before };
        let shape = context.after.shape_of(pod);
        let lacks = shape.claims.iter().filter_map(move |claim| lacking(cluster, shape.namespace, *claim));
        lacks.map(move |what| (context.after.pod(pod).workload, what))
    });
    let findings = grouped(missing.collect::<BTreeSet<_>>()).into_iter().map(|(workload, lacks)| {
        let message = format!("The snapshot lacks {}, which may tie its pods to a zone or a node.", few(lacks));
        context
            .about(workload, Code::NotCollected, Severity::Inconclusive, message)
            .advise("Add `kubectl get pvc,pv,storageclasses,csinodes -A -o json` to the input.")
    });
    findings.collect()
}

fn lacking(cluster: &Cluster, namespace: Name, name: Name) -> Option<String> {
    let storage = &cluster.storage;
    let Some(claim) = storage.claim(namespace, name) else { return Some(format!("claim {name}")) };
    match (claim.volume, claim.request.class) {
        (Some(volume), _) if storage.volume_of(claim).is_none() => Some(format!("volume {volume}")),
        (None, Some(class)) if !class.is_empty() && storage.class_of(claim).is_none() => {
            Some(format!("StorageClass {class}"))
        }
        _ => None,
    }
}
