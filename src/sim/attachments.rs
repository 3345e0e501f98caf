//! The attach/detach controller: a ReadWriteOnce disk follows its pod only once the old node lets go.
//!
//! A healthy node's detach is part of a pod's start-up time. Only the waits that can be long are modelled.

use std::collections::BTreeMap;

use super::world::{Cause, Wake, World};
use crate::journal::Event;
use crate::model::{Cluster, Millis, Name, NodeId, Pod, PodId, ShapeId};

const FORCE_DETACH_AFTER: Millis = Millis::minutes(6);

#[derive(Clone, Debug, Default)]
pub(super) struct Attachments {
    /// Disks left on a dead node, by namespace and claim, with the moment from which a detach was wanted.
    stranded: BTreeMap<(Name, Name), (NodeId, Millis)>,
    /// Each with the forced detach that it has been promised a wake-up for.
    waiting: BTreeMap<PodId, Option<Millis>>,
}

struct Blocker {
    claim: Name,
    node: NodeId,
    until: Option<Millis>,
}

/// The claims whose disks attach to one node at a time.
fn exclusive_claims(cluster: &Cluster, shape: ShapeId) -> impl Iterator<Item = (Name, Name)> + '_ {
    let (shape, storage) = (cluster.shape(shape), &cluster.storage);
    let claims = shape.claims.iter().filter_map(|name| storage.claim(shape.namespace, *name));
    claims
        .filter(|claim| storage.volume_of(claim).is_some_and(|it| it.driver.is_some() && it.modes.one_node_at_a_time()))
        .map(|claim| (claim.namespace, claim.name))
}

impl World {
    fn blocker(&self, id: PodId) -> Option<Blocker> {
        let (cluster, own_node) = (&self.cluster, self.cluster.pod(id).node);
        exclusive_claims(cluster, cluster.pod(id).shape).find_map(|(namespace, claim)| {
            let users = cluster.pods_using_claim(namespace, claim).filter(|it| *it != id);
            let attached =
                users.filter(|user| !self.attachments.waiting.contains_key(user)).map(|user| cluster.pod(user));
            let holders: Vec<NodeId> = attached
                .filter_map(|user| {
                    user.holds_room_on().filter(|node| user.is_active() || !cluster.node(*node).is_alive())
                })
                .collect();
            if let Some(&node) = holders.first() {
                return holders.iter().all(|node| Some(*node) != own_node).then_some(Blocker {
                    claim,
                    node,
                    until: None,
                });
            }
            let &(node, wanted) = self.attachments.stranded.get(&(namespace, claim))?;
            let until = Some(wanted + FORCE_DETACH_AFTER)
                .filter(|_| !self.settings.control_plane.disable_force_detach_on_timeout);
            let released =
                cluster.node(node).is_alive() || cluster.node(node).is_out_of_service() || Some(node) == own_node;
            (!released && until.is_none_or(|until| self.now < until)).then_some(Blocker { claim, node, until })
        })
    }

    /// Whether the pod has its disks. If not, it is started when it has.
    pub fn attach_volumes(&mut self, pod: PodId, mut cause: Cause) -> bool {
        let Some(Blocker { claim, node, until }) = self.blocker(pod) else {
            self.attachments.waiting.remove(&pod);
            for claim in exclusive_claims(&self.cluster, self.cluster.pod(pod).shape) {
                self.attachments.stranded.remove(&claim);
            }
            return true;
        };
        let promised = self.attachments.waiting.insert(pod, until);
        if promised.is_none() {
            cause = self.record(Event::PodAwaitsVolume { pod, claim, attached_to: node }, cause);
        }
        if let Some(until) = until.filter(|_| promised != Some(until)) {
            self.wake_at(until, Wake::AttachVolumes(pod), cause);
        }
        false
    }

    pub fn retry_attach(&mut self, pod: PodId, cause: Cause) {
        if self.attachments.waiting.contains_key(&pod) {
            self.start_pod(pod, cause);
        }
    }

    pub fn retry_attachments(&mut self, cause: Cause) {
        for pod in self.attachments.waiting.keys().copied().collect::<Vec<_>>() {
            self.retry_attach(pod, cause);
        }
    }

    pub fn attachments_see_pod(&mut self, id: PodId, old: &Pod, cause: Cause) {
        let new = self.cluster.pod(id);
        let left = old.holds_room_on().filter(|_| new.holds_room_on().is_none());
        if self.cluster.shape(old.shape).claims.is_empty() || (left.is_none() && old.is_active() == new.is_active()) {
            return;
        }
        let never_attached = left.is_some() && self.attachments.waiting.remove(&id).is_some();
        if let Some(node) = left.filter(|node| !never_attached && !self.cluster.node(*node).is_alive()) {
            let claims = exclusive_claims(&self.cluster, old.shape);
            self.attachments.stranded.extend(claims.map(|claim| (claim, (node, self.now))));
        }
        self.retry_attachments(cause);
    }
}
