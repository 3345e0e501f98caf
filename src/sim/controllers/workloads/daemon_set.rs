//! The DaemonSet controller.

use std::collections::BTreeSet;

use itertools::Itertools;
use smallvec::SmallVec;

use super::{Action, NewPod, active_pods};
use crate::model::{
    Cluster, ControllerId, DaemonSetRules, Id, Millis, Node, NodeId, PodId, Presence, RollingUpdate, Shape, Stay,
    first_untolerated, stay,
};

const MOST_CHANGES_PER_SYNC: usize = 250;

/// Whether a DaemonSet would create a pod on a node, and whether it would keep one that is there.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(in crate::sim) struct Fit {
    pub creates: bool,
    pub keeps: bool,
}

/// Neither room nor a cordon plays a part: the pod is made, and may stay Pending.
pub(in crate::sim) fn fit(shape: &Shape, node: &Node) -> Fit {
    if !node.is_present() || !shape.spec.node_rules.matches(node) {
        return Fit::default();
    }
    let tolerations = &shape.spec.tolerations;
    let creates = first_untolerated(&node.taints, tolerations).is_none();
    Fit { creates, keeps: creates || !matches!(stay(&node.taints, tolerations), Stay::Untolerated(_)) }
}

/// The set's pods on one node.
#[derive(Clone, Default)]
struct Spot {
    /// Active pods, oldest first.
    current: SmallVec<[PodId; 1]>,
    outdated: SmallVec<[PodId; 1]>,
    terminating: bool,
}

/// One sync of a DaemonSet, while it is worked out.
struct Daemons<'a> {
    cluster: &'a Cluster,
    min_ready: Millis,
    now: Millis,
    /// The nodes that should have a pod.
    wanted: Vec<(NodeId, Spot)>,
    actions: Vec<Action>,
}

/// It has no old pod to replace, so what it does on one node does not depend on another.
pub(in crate::sim) fn is_rolled_out(cluster: &Cluster, id: ControllerId) -> bool {
    let object = &cluster.controller(id).object;
    active_pods(cluster, id).all(|pod| object.is_current(&cluster.shape_of(pod).labels))
}

/// `dirty_nodes`, if known, are the only nodes where anything can be amiss.
pub(super) fn reconcile(
    cluster: &Cluster,
    id: ControllerId,
    rules: &DaemonSetRules,
    dirty_nodes: Option<&BTreeSet<NodeId>>,
    now: Millis,
) -> Vec<Action> {
    let Some(dirty_nodes) = dirty_nodes else {
        return reconcile_for(
            cluster,
            id,
            rules,
            &Vec::from_iter(cluster.nodes().ids()),
            cluster.pods_owned_by(id),
            now,
        );
    };
    let bound =
        dirty_nodes.iter().flat_map(|node| cluster.load(*node).pods.iter().chain(&cluster.load(*node).finished));
    let pods = bound.copied().chain(cluster.unbound_daemons()).filter(|pod| cluster.pod(*pod).owner == Some(id));
    let actions = reconcile_for(cluster, id, rules, &Vec::from_iter(dirty_nodes.iter().copied()), pods, now);
    debug_assert_eq!(actions, reconcile(cluster, id, rules, None, now), "a node was missing from {dirty_nodes:?}");
    actions
}

/// `nodes` are sorted, and `pods` has at least the set's pods on them.
fn reconcile_for(
    cluster: &Cluster,
    id: ControllerId,
    rules: &DaemonSetRules,
    nodes: &[NodeId],
    pods: impl Iterator<Item = PodId>,
    now: Millis,
) -> Vec<Action> {
    let set = cluster.controller(id);
    let mut daemons =
        Daemons { cluster, min_ready: set.object.min_ready, now, wanted: Vec::new(), actions: Vec::new() };
    let mut spots = vec![Spot::default(); nodes.len()];
    let has_all = nodes.len() == cluster.nodes().len();
    let place = |node: NodeId| if has_all { Some(node.index()) } else { nodes.binary_search(&node).ok() };
    for (id, pod) in pods.sorted_unstable().map(|id| (id, cluster.pod(id))) {
        let Some(spot) = pod.node.or(pod.daemon_node).and_then(place).map(|at| &mut spots[at]) else { continue };
        match (pod.is_terminating(), pod.is_finished()) {
            (true, finished) => spot.terminating |= !finished,
            (false, true) => daemons.actions.push(Action::Delete(id)),
            _ if set.object.is_current(&cluster.shape(pod.shape).labels) => spot.current.push(id),
            _ => spot.outdated.push(id),
        }
    }
    let surges = rules.rolling.is_some_and(|rolling| rolling.max_surge.rounded_up(100) > 0);
    for (&node_id, spot) in nodes.iter().zip(spots) {
        let node = cluster.node(node_id);
        let named = set.object.template.node_name.is_none_or(|name| name == node.name);
        let fit = if named { fit(cluster.shape(set.shape), node) } else { Fit::default() };
        let pods = spot.outdated.iter().chain(&spot.current).copied();
        match node.presence {
            Presence::Unlisted => {}
            // Bound pods of a deleted node are left to the garbage collector.
            Presence::Deleted => daemons.delete(pods.filter(|pod| cluster.pod(*pod).node.is_none())),
            Presence::Present if !fit.keeps => daemons.delete(pods),
            Presence::Present => daemons.manage(node_id, spot, fit, surges),
        }
    }
    match rules.rolling.filter(|_| daemons.actions.is_empty()) {
        Some(rolling) if surges => daemons.surge(rolling),
        Some(rolling) => daemons.replace(rolling),
        None => {}
    }
    if daemons.actions.len() > MOST_CHANGES_PER_SYNC {
        daemons.actions.truncate(MOST_CHANGES_PER_SYNC);
        daemons.actions.push(Action::ResyncAt(now));
    }
    daemons.actions
}

impl Daemons<'_> {
    fn delete(&mut self, pods: impl Iterator<Item = PodId>) {
        self.actions.extend(pods.map(Action::Delete));
    }

    fn available(&self, pod: PodId) -> bool {
        self.cluster.pod(pod).is_available(self.min_ready, self.now)
    }

    /// One pod a node; while surging, an old one beside a new one until that is available.
    fn manage(&mut self, node: NodeId, spot: Spot, fit: Fit, surges: bool) {
        match (spot.outdated.first(), spot.current.first()) {
            (None, None) if fit.creates && (surges || !spot.terminating) => {
                self.actions.push(Action::Create(NewPod::Daemon(node)))
            }
            (Some(&old), Some(&new)) if surges && (!self.cluster.pod(old).is_ready() || self.available(new)) => {
                self.actions.push(Action::Delete(old));
            }
            _ if surges => self.delete(spot.outdated.iter().skip(1).chain(spot.current.iter().skip(1)).copied()),
            _ => self.delete(spot.outdated.iter().chain(&spot.current).skip(1).copied()),
        }
        if fit.creates || !(spot.outdated.is_empty() && spot.current.is_empty()) {
            self.wanted.push((node, spot));
        }
    }

    fn desired(&self) -> i32 {
        self.wanted.len() as i32
    }

    /// Deletes old pods: those that are unavailable anyway, and as many others as `maxUnavailable` leaves room for.
    fn replace(&mut self, rolling: RollingUpdate) {
        let has_available_pod = |spot: &Spot| spot.outdated.iter().chain(&spot.current).any(|pod| self.available(*pod));
        let unavailable = self.wanted.iter().filter(|(_, spot)| !has_available_pod(spot)).count() as i32;
        let room =
            usize::try_from(rolling.max_unavailable.rounded_up(self.desired()).max(1) - unavailable).unwrap_or(0);
        let old = self.wanted.iter().filter_map(|(_, spot)| spot.outdated.first().copied());
        let (serving, idle): (Vec<PodId>, Vec<PodId>) = old.partition(|pod| self.available(*pod));
        self.delete(idle.into_iter().chain(serving.into_iter().take(room)));
    }

    /// Starts new pods beside old ones, as many at a time as `maxSurge` allows.
    fn surge(&mut self, rolling: RollingUpdate) {
        let outdated = || {
            self.wanted
                .iter()
                .filter_map(|(node, spot)| Some((*node, *spot.outdated.first()?, spot.current.is_empty())))
        };
        let surging = outdated().filter(|(_, _, alone)| !alone).count() as i32;
        let room = usize::try_from(rolling.max_surge.rounded_up(self.desired()) - surging).unwrap_or(0);
        let (serving, idle): (Vec<_>, Vec<_>) =
            outdated().filter(|(_, _, alone)| *alone).partition(|(_, old, _)| self.available(*old));
        let nodes = idle.into_iter().chain(serving.into_iter().take(room));
        self.actions.extend(nodes.map(|(node, _, _)| Action::Create(NewPod::Daemon(node))));
    }
}
