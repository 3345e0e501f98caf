//! The attach/detach controller: a ReadWriteOnce disk follows its pod only once the old node lets go.
//!
//! A healthy node's detach is part of a pod's start-up time. Only the waits that can be long are modelled.

use std::collections::BTreeMap;

use crate::journal::Event;
use crate::model::{Cluster, Millis, Name, NodeId, Pod, PodId, ShapeId};
use crate::sim::engine::{Cause, Context, Wake};

const FORCE_DETACH_AFTER: Millis = Millis::minutes(6);

/// The disks that pods have to wait for.
#[derive(Clone, Default)]
pub(super) struct Attachments {
    /// Disks left on a dead node, by namespace and claim, with the moment from which a detach was wanted.
    stranded: BTreeMap<(Name, Name), (NodeId, Millis)>,
    /// Pods that lack a disk, each with the moment of the forced detach for which a timer is set.
    waiting: BTreeMap<PodId, Option<Millis>>,
}

/// A disk that is attached to another node, and when it will be detached by force.
struct Blocker {
    claim: Name,
    node: NodeId,
    until: Option<Millis>,
}

/// The claims whose disks attach to one node at a time.
fn exclusive_claims(cluster: &Cluster, shape: ShapeId) -> impl Iterator<Item = (Name, Name)> + '_ {
    let shape = cluster.shape(shape);
    let storage = &cluster.storage;
    let claims = shape.claims.iter().filter_map(|name| storage.claim(shape.namespace, *name));
    claims
        .filter(|claim| storage.volume_of(claim).is_some_and(|it| it.driver.is_some() && it.modes.one_node_at_a_time()))
        .map(|claim| (claim.namespace, claim.name))
}

impl Attachments {
    pub fn is_waiting(&self, pod: PodId) -> bool {
        self.waiting.contains_key(&pod)
    }

    pub fn waiting_pods(&self) -> Vec<PodId> {
        self.waiting.keys().copied().collect()
    }

    fn blocker(&self, cx: &Context, id: PodId) -> Option<Blocker> {
        let cluster = &*cx.cluster;
        let own_node = cluster.pod(id).node;
        exclusive_claims(cluster, cluster.pod(id).shape).find_map(|(namespace, claim)| {
            let users = cluster.pods_using_claim(namespace, claim).filter(|it| *it != id);
            let attached = users.filter(|user| !self.is_waiting(*user)).map(|user| cluster.pod(user));
            let holders: Vec<NodeId> = attached
                .filter_map(|user| {
                    user.holds_room_on().filter(|node| user.is_active() || !cluster.node(*node).is_alive())
                })
                .collect();
            if let Some(&node) = holders.first() {
                let is_elsewhere = holders.iter().all(|node| Some(*node) != own_node);
                return is_elsewhere.then_some(Blocker { claim, node, until: None });
            }
            let &(node, wanted) = self.stranded.get(&(namespace, claim))?;
            let until = Some(wanted + FORCE_DETACH_AFTER)
                .filter(|_| !cx.settings.control_plane.disable_force_detach_on_timeout);
            let released =
                cluster.node(node).is_alive() || cluster.node(node).is_out_of_service() || Some(node) == own_node;
            (!released && until.is_none_or(|until| cx.now < until)).then_some(Blocker { claim, node, until })
        })
    }

    /// Returns whether the pod has its disks. If not, it waits.
    pub fn attach(&mut self, cx: &mut Context, pod: PodId, mut cause: Cause) -> bool {
        let Some(Blocker { claim, node, until }) = self.blocker(cx, pod) else {
            self.waiting.remove(&pod);
            for claim in exclusive_claims(&cx.cluster, cx.cluster.pod(pod).shape) {
                self.stranded.remove(&claim);
            }
            return true;
        };
        let promised = self.waiting.insert(pod, until);
        if promised.is_none() {
            cause = cx.record(Event::PodAwaitsVolume { pod, claim, attached_to: node }, cause);
        }
        if let Some(until) = until.filter(|_| promised != Some(until)) {
            cx.wake_at(until, Wake::AttachVolumes(pod), cause);
        }
        false
    }

    /// Returns whether the change may have freed a disk.
    pub fn see_pod(&mut self, cx: &Context, id: PodId, old: &Pod) -> bool {
        let new = cx.cluster.pod(id);
        let left = old.holds_room_on().filter(|_| new.holds_room_on().is_none());
        if cx.cluster.shape(old.shape).claims.is_empty() || (left.is_none() && old.is_active() == new.is_active()) {
            return false;
        }
        let never_attached = left.is_some() && self.waiting.remove(&id).is_some();
        if let Some(node) = left.filter(|node| !never_attached && !cx.cluster.node(*node).is_alive()) {
            self.stranded.extend(exclusive_claims(&cx.cluster, old.shape).map(|claim| (claim, (node, cx.now))));
        }
        true
    }
}
