//! Links decoded objects into a cluster. Ids follow names, so the order of the input never shows.

mod controllers;
mod inferred;
mod install;
mod rollouts;
mod startup;
mod statuses;

use std::sync::Arc;

use rustc_hash::FxHashMap;

pub(crate) use install::{add_controller, add_pod, store};
pub(crate) use startup::is_starting;
pub(crate) use statuses::SCALABLE_KINDS;

use super::{
    Budget, Cluster, ControllerObject, Millis, Name, Node, Object, PodObject, PodState, Presence, Readiness, Snapshot,
    SnapshotMeta, identity,
};
use crate::util::Ordered;

pub(crate) fn link(mut snapshot: Snapshot) -> Cluster {
    link_objects(&std::mem::take(&mut snapshot.objects), snapshot)
}

/// With the snapshot's digest, which takes as long to work out and has a core of its own.
pub(crate) fn link_and_digest(mut snapshot: Snapshot) -> (Cluster, Option<Name>) {
    let (objects, rest) = (std::mem::take(&mut snapshot.objects), snapshot.printed_without_objects());
    let both = rayon::join(|| link_objects(&objects, snapshot), || identity::digest(&objects, &rest));
    rayon::spawn(|| drop(objects));
    both
}

/// `snapshot` gives all but the objects.
fn link_objects(objects: &[Object], snapshot: Snapshot) -> Cluster {
    let Snapshot {
        objects: _,
        originals,
        custom,
        server_version,
        taken_at,
        collected,
        known_gaps,
        coverage,
        has_short_forms,
    } = snapshot;
    let now = taken_at.unwrap_or_default();
    let mut cluster = Cluster::default();
    let mut pods: Vec<&PodObject> = Vec::new();
    let mut controllers = Vec::new();
    for object in in_order(objects) {
        match object {
            Object::Node(node) => {
                cluster.add_node(node_at(Node::clone(node), now));
            }
            Object::Pod(pod) => pods.push(pod),
            Object::Controller(controller) => {
                let mut controller = ControllerObject::clone(controller);
                controller.meta.created = controller.meta.created.map(|at| at - now);
                controllers.push(Arc::new(controller));
            }
            Object::Budget(budget) => {
                cluster.add_budget(Budget::clone(budget));
            }
            other => store(&mut cluster, other.clone()),
        }
    }
    cluster.storage_mut().attach_required = originals.attach_required();
    let newest_kubelet = cluster.nodes().iter().filter_map(|(_, node)| node.details.kubelet_version).max();
    let version = server_version.or(newest_kubelet);
    let nodes_read = cluster.nodes().len();
    let pods_read = pods.len();
    cluster.origin = Arc::new(SnapshotMeta {
        version,
        taken_at,
        originals: Arc::new(originals),
        custom,
        nodes_read,
        pods_read,
        collected,
        known_gaps,
        coverage,
        has_short_forms,
    });

    cluster.reserve_pods(pods_read);
    note_what_is_unlisted(&mut cluster, &pods);
    controllers::link(&mut cluster, controllers, &pods);
    startup::observe(&mut cluster);
    statuses::read(&mut cluster);
    cluster.pack();
    cluster
}

/// By key. Names lie all over memory, and those of one kind and namespace are few enough to be compared in cache.
fn in_order(objects: &[Object]) -> impl Iterator<Item = &Object> {
    let mut groups = FxHashMap::<_, Vec<_>>::default();
    for (object, key) in objects.iter().map(|object| (object, object.key())) {
        groups.entry((key.kind, key.namespace)).or_default().push((key.name, object));
    }
    let groups = groups.into_iter().ordered_by_key(|(place, _)| *place);
    let by_name = groups.flat_map(|(_, named)| named.into_iter().ordered_by_cached_key(|(name, _)| name.as_str()));
    by_name.map(|(_, object)| object)
}

fn node_at(mut node: Node, now: Millis) -> Node {
    let details = Arc::make_mut(&mut node.details);
    details.created = details.created.map(|at| at - now);
    details.ready_since = details.ready_since.map(|at| at - now);
    details.taints_added.iter_mut().for_each(|(_, at)| *at = *at - now);
    Node { down: node.ready == Readiness::Unknown, ..node }
}

/// The pod's state, with its times counted from the snapshot's.
fn state_of(cluster: &Cluster, pod: &PodObject) -> PodState {
    let (mut state, now) = (pod.state.clone(), cluster.origin.taken_at.unwrap_or_default());
    let optional = [&mut state.ready_since, &mut state.scheduled, &mut state.started].into_iter().flatten();
    for at in optional.chain([&mut state.created]).chain(state.deletion.as_mut().map(|it| &mut it.requested)) {
        // Kubelets' clocks can run ahead of the one that dated the snapshot.
        *at = (*at - now).min(Millis::ZERO);
    }
    state
}

/// A bound pod proves that its node and its claims exist, even if the snapshot left them out.
fn note_what_is_unlisted(cluster: &mut Cluster, pods: &[&PodObject]) {
    for (pod, name) in pods.iter().filter_map(|pod| Some((pod, pod.node.or(pod.daemon_node)?))) {
        if cluster.node_named(name).is_none() {
            cluster.add_node(Node { name, presence: Presence::Unlisted, ..Node::default() });
        }
        for claim in pod.template.claims.iter().filter(|_| pod.node.is_some() && !pod.state.is_finished()) {
            if cluster.storage.claim(pod.namespace, *claim).is_none() {
                cluster.storage_mut().unlisted_claims.insert((pod.namespace, *claim));
            }
        }
    }
}
