//! Joins pods to their controllers, and ReplicaSets to their Deployments and Rollouts.

use std::collections::BTreeMap;
use std::sync::Arc;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::install::{add_controller, admitted_template, bare_workload, workload_of};
use super::{inferred, rollouts};
use crate::model::api::admission::Injected;
use crate::model::values::keys;
use crate::model::{
    Cluster, ControllerId, ControllerObject, ControllerRules, Name, OwnerReference, Pod, PodObject, Template,
    WorkloadName,
};
use crate::util::Ordered;

/// A controller's own kind and name, in its namespace.
type Key = WorkloadName;

/// A controller, with the pods of the snapshot that it owns.
struct Owner<'a> {
    object: Arc<ControllerObject>,
    pods: Vec<&'a PodObject>,
    inferred: bool,
}

fn key_of(namespace: Name, reference: OwnerReference) -> Key {
    Key { kind: reference.kind, namespace, name: reference.name }
}

pub(super) fn link(cluster: &mut Cluster, objects: Vec<Arc<ControllerObject>>, pods: &[&PodObject]) {
    let owners = gather(cluster, objects, pods);
    let bare = pods.iter().filter(|pod| pod.controller.is_none()).map(|pod| bare_workload(pod));
    for name in owners.values().map(|owner| workload_of(&owner.object)).chain(bare).sorted_unstable() {
        cluster.intern_workload(name);
    }
    let mut ids = FxHashMap::<Key, ControllerId>::default();
    // Deployments come before their ReplicaSets, and those go from oldest to newest.
    let age =
        |owner: &Owner<'_>| (owner.object.rules == ControllerRules::ReplicaSet).then_some(owner.object.meta.created);
    for (key, owner) in owners.iter().ordered_by_key(|(_, owner)| age(owner)) {
        let parent = deployment_of(&owner.object).and_then(|key| ids.get(&key).copied());
        ids.insert(*key, add(cluster, owner, parent));
    }
    for id in cluster.controllers().ids() {
        if matches!(cluster.controller(id).rules(), ControllerRules::Deployment(_)) {
            adopt_current_set(cluster, id);
        }
    }
    add_pods(cluster, pods, &ids);
}

fn deployment_of(object: &ControllerObject) -> Option<Key> {
    let owner = object.meta.controller.filter(|owner| owner.kind == "Deployment" || owner.is_rollout())?;
    (object.rules == ControllerRules::ReplicaSet).then(|| key_of(object.meta.namespace, owner))
}

/// Every controller with its pods, and an inferred one for each that is named but absent.
fn gather<'a>(
    cluster: &Cluster,
    objects: Vec<Arc<ControllerObject>>,
    pods: &[&'a PodObject],
) -> BTreeMap<Key, Owner<'a>> {
    let mut owned = FxHashMap::<Key, Vec<&PodObject>>::default();
    for (pod, reference) in pods.iter().filter_map(|pod| Some((pod, pod.controller?))) {
        owned.entry(key_of(pod.namespace, reference)).or_default().push(pod);
    }
    let mut owners = BTreeMap::new();
    for object in objects {
        let key = Key { kind: object.kind, namespace: object.meta.namespace, name: object.meta.name };
        owners.insert(key, Owner { object, pods: owned.remove(&key).unwrap_or_default(), inferred: false });
    }
    owners.extend(owned.into_iter().filter_map(|(key, pods)| {
        Some((key, Owner { object: Arc::new(inferred::from_pods(cluster, &pods)?), pods, inferred: true }))
    }));
    let mut orphans = BTreeMap::<Key, Vec<Arc<ControllerObject>>>::new();
    for set in owners.values().map(|owner| &owner.object) {
        if let Some(deployment) = deployment_of(set).filter(|deployment| !owners.contains_key(deployment)) {
            orphans.entry(deployment).or_default().push(set.clone());
        }
    }
    for (key, sets) in orphans {
        let Some(newest) = inferred::newest(&sets) else { continue };
        let mut object = inferred::deployment(key.name, newest, &sets);
        if key.kind != object.kind {
            let first = Key { kind: object.kind, namespace: key.namespace, name: Name::default() };
            let neighbours = owners.range(first..).take_while(|(it, _)| it.namespace == key.namespace);
            rollouts::infer(&mut object, newest, neighbours.map(|(_, owner)| &*owner.object));
        }
        owners.insert(key, Owner { object: Arc::new(object), pods: Vec::new(), inferred: true });
    }
    lend_templates(&mut owners);
    owners
}

/// A Rollout with a `workloadRef` has that workload's template, or if the input lacks it, its newest ReplicaSet's.
fn lend_templates(owners: &mut BTreeMap<Key, Owner<'_>>) {
    let borrowers = owners.iter().filter_map(|(key, owner)| Some((*key, owner.object.template_source()?)));
    for (key, source) in borrowers.collect_vec() {
        let of_set = || {
            let sets = owners.values().map(|owner| &owner.object).filter(|set| deployment_of(set) == Some(key));
            inferred::newest(&sets.cloned().collect_vec()).cloned()
        };
        let Some(lender) = owners.get(&source).map(|owner| owner.object.clone()).or_else(of_set) else { continue };
        if let Some(owner) = owners.get_mut(&key) {
            let object = Arc::make_mut(&mut owner.object);
            object.take_template_of(&lender);
            object.template.labels.remove(*keys::ROLLOUT_HASH);
        }
    }
}

fn add(cluster: &mut Cluster, owner: &Owner<'_>, parent: Option<ControllerId>) -> ControllerId {
    let mut object = owner.object.clone();
    if object.rules.has_revisions() {
        Arc::make_mut(&mut object).revision = current_revision(&object, &owner.pods);
    }
    let injected =
        if owner.inferred { Injected::default() } else { Injected::infer(&cluster.policies, &object, &owner.pods) };
    let outdated = owner.pods.iter().find(|pod| !object.is_current(&pod.template.labels));
    let previous_shape = outdated.map(|pod| cluster.intern_shape(pod.namespace, &inferred::without_identity(pod)));
    let id = add_controller(cluster, object, parent, Arc::new(injected));
    let controller = cluster.controller_mut(id);
    (controller.inferred, controller.previous_shape) = (owner.inferred, previous_shape);
    id
}

/// The `controller-revision-hash` of an up-to-date pod.
fn current_revision(object: &ControllerObject, pods: &[&PodObject]) -> Option<Name> {
    let hash = |pod: &&PodObject| pod.template.labels.get(*keys::CONTROLLER_REVISION_HASH);
    let Some(newest) = pods.iter().max_by_key(|pod| pod.state.created) else { return object.revision };
    let (newest, Some(stated)) = (hash(newest)?, object.revision) else { return hash(newest) };
    let ControllerRules::DaemonSet(rules) = &object.rules else { return Some(stated) };
    let of_generation = pods.iter().find(|pod| pod.template.labels.get(*keys::POD_TEMPLATE_GENERATION) == Some(stated));
    // A rolling update would be under way if the pods were old, so calm means that the template was rolled back.
    let calm = rules.rolling.is_some() && pods.iter().all(|pod| pod.state.deletion.is_none());
    Some(of_generation.and_then(hash).unwrap_or(if calm { newest } else { stated }))
}

/// Finds the ReplicaSet that has the Deployment's template, and takes over what admission did to its pods.
fn adopt_current_set(cluster: &mut Cluster, id: ControllerId) {
    let deployment = cluster.controller(id).clone();
    let sets = cluster.workload(deployment.workload).controllers.iter().map(|set| (*set, cluster.controller(*set)));
    let sets: Vec<_> = sets.filter(|(_, set)| set.parent == Some(id)).collect();
    let wanted = deployment.object.unmarked(&deployment.object.template);
    let alike =
        sets.iter().filter(|(_, set)| set.inferred || deployment.object.unmarked(&set.object.template) == wanted);
    let current = alike.max_by_key(|(_, set)| (set.replicas > 0, inferred::recency(&set.object))).map(|(set, _)| *set);
    let witnesses = sets.iter().filter(|(_, set)| set.replicas > 0);
    let injected = witnesses.max_by_key(|(set, _)| (Some(*set) == current, *set)).map(|(_, set)| set.injected.clone());
    let current = rollouts::current_set(cluster, id, current);
    let shape = current.map_or(deployment.shape, |set| cluster.controller(set).shape);
    let deployment = cluster.controller_mut(id);
    (deployment.current, deployment.shape, deployment.injected) = (current, shape, injected.unwrap_or_default());
}

fn add_pods(cluster: &mut Cluster, pods: &[&PodObject], owners: &FxHashMap<Key, ControllerId>) {
    // Pods come by name, so siblings follow each other and one remembered shape saves most of the hashing.
    let mut last: Option<(Name, &Arc<Template>, _)> = None;
    for object in pods {
        let known =
            last.filter(|(namespace, template, _)| *namespace == object.namespace && **template == object.template);
        let shape = known.map(|(_, _, shape)| shape).unwrap_or_else(|| {
            let template = admitted_template(cluster, object);
            cluster.intern_shape(object.namespace, &template)
        });
        last = Some((object.namespace, &object.template, shape)).filter(|_| object.admitted);
        let owner = object.controller.and_then(|reference| owners.get(&key_of(object.namespace, reference)).copied());
        let workload = match owner {
            Some(owner) => cluster.controller(owner).workload,
            None => cluster.intern_workload(bare_workload(object)),
        };
        let [node, daemon_node, nominated] =
            [object.node, object.daemon_node, object.nominated].map(|name| cluster.node_named(name?));
        let state = super::state_of(cluster, object);
        cluster.add_pod(Pod {
            name: object.name,
            shape,
            workload,
            owner,
            node,
            daemon_node,
            nominated,
            gone: false,
            state,
        });
    }
}
