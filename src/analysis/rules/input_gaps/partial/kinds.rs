//! The signs that a dump was taken without a kind that bears on the result.

use rustc_hash::FxHashSet;

use super::Sign;
use super::dump::{Dump, SYSTEM_PRIORITY_CLASSES};
use crate::finding::InputPart;
use crate::model::{Claim, Kind, PodTerm, Shape};

pub(super) fn signs(dump: &Dump<'_>) -> Vec<Sign> {
    let budgets = "The snapshot seems to have been taken without PodDisruptionBudgets, which could block a drain or be \
                   broken by it";
    let mut signs = Vec::from_iter(lacks_budgets(dump).then(|| Sign::new(InputPart::Budgets, budgets.to_owned())));
    if dump.is_cluster_wide {
        return signs;
    }
    let cluster = dump.cluster;
    let storage = &cluster.storage;
    let mut met = FxHashSet::default();
    let active = dump.pods().filter(|(_, pod)| pod.is_active() && met.insert(pod.shape));
    let shapes: Vec<&Shape> = active.map(|(_, pod)| cluster.shape(pod.shape)).collect();
    let claims = shapes.iter().flat_map(|shape| shape.claims.iter().map(|name| storage.claim(shape.namespace, *name)));
    let claims: Vec<&Claim> = claims.flatten().collect();

    let has_priority = |shape: &&Shape| {
        shape.spec.priority_class.is_some_and(|class| !SYSTEM_PRIORITY_CLASSES.contains(&class.as_str()))
    };
    let selects_namespaces = |shape: &&Shape| {
        let by_labels = |term: &PodTerm| term.namespace_selector.as_ref().is_some_and(|it| !it.is_empty());
        shape.spec.affinity.terms().chain(shape.spec.anti_affinity.terms()).any(by_labels)
    };
    let has_class = |claim: &&Claim| claim.request.class.is_some_and(|class| !class.is_empty());
    let is_attached = |claim: &&Claim| dump.has_real_nodes && storage.driver_of(claim).is_some();
    let mut webhooks = cluster.policies.webhooks.iter().flat_map(|configuration| &configuration.webhooks);
    let needs = [
        (Kind::PriorityClass, shapes.iter().any(has_priority), "pods name one"),
        (Kind::Namespace, shapes.iter().any(selects_namespaces), "pods select namespaces by their labels"),
        (Kind::Service, webhooks.any(|webhook| webhook.service.is_some()), "a webhook is served by one"),
        (Kind::StorageClass, claims.iter().any(has_class), "claims name one"),
        (Kind::CsiNode, claims.iter().any(is_attached), "pods have disks, of which a node can attach only so many"),
    ];
    for (kind, is_needed, why) in needs {
        if is_needed && !dump.seems_asked_for(kind) {
            let what = format!("The snapshot has no {}, though {why}", kind.names().name);
            signs.push(Sign::new(InputPart::OtherKinds, what));
        }
    }
    signs
}

/// A `List` with no budget in it does not say whether any was asked for, so this goes by what else is there.
fn lacks_budgets(dump: &Dump<'_>) -> bool {
    let cluster = dump.cluster;
    // A format that keeps an empty list for one kind would have kept one for budgets.
    let controllers = [Kind::Deployment, Kind::StatefulSet, Kind::DaemonSet, Kind::Job, Kind::ReplicationController];
    let has_none = |kind: Kind| !cluster.controllers().iter().any(|(_, controller)| controller.object.is(kind));
    let keeps_empty_lists = (dump.has(Kind::PersistentVolumeClaim) && cluster.storage.claims.is_empty())
        || controllers.into_iter().any(|kind| dump.has(kind) && has_none(kind));
    !dump.has(Kind::PodDisruptionBudget) && (!dump.is_broad || keeps_empty_lists)
}
