//! Writes to pods.

use super::{ApiServer, Change, admission, volumes};
use crate::journal::{AdmissionRefusal, Event};
use crate::model::admission::{Injected, admit};
use crate::model::{
    ControllerId, ControllerRules, Deletion, DeletionCause, Kind, Millis, Name, NodeId, Operation, Pod, PodId,
    PodObject, ShapeId, StatefulSetRules, Taint, Template, WorkloadName, link,
};
use crate::scheduler::Binding;
use crate::sim::engine::Cause;

/// A generated name's prefix is cut to this length.
const LONGEST_PREFIX: usize = 58;

/// A request to delete a pod.
#[derive(Clone, Copy)]
pub(in crate::sim) struct Delete {
    pub why: DeletionCause,
    /// `None` for the pod's own grace period.
    pub grace: Option<Millis>,
    pub taint: Option<Taint>,
    /// The pod's own controller asks, so it is no loss to that controller and no failure of a Job.
    pub by_owner: bool,
}

impl Delete {
    pub fn because(why: DeletionCause) -> Self {
        Self { why, grace: None, taint: None, by_owner: false }
    }
}

impl ApiServer<'_> {
    /// With `node`, the pod bypasses the scheduler.
    pub fn create_pod(&mut self, pod: Pod, node: Option<NodeId>, cause: Cause) -> Result<(), AdmissionRefusal> {
        admission::of_new_pod(self.cx, self.cx.cluster.shape(pod.shape), pod.owner).map_or(Ok(()), Err)?;
        let id = self.cluster_mut().add_pod(pod);
        self.finish_creation(id, node, cause);
        Ok(())
    }

    /// Creates a pod that no controller owns, from its manifest.
    pub fn create_bare_pod(&mut self, object: PodObject, cause: Cause) -> Result<(), AdmissionRefusal> {
        let admitted = admit(&self.cx.cluster.policies, object.namespace, &object.template, &Injected::default());
        let shape = self.cluster_mut().intern_shape(object.namespace, &admitted);
        admission::of_new_pod(self.cx, self.cx.cluster.shape(shape), None).map_or(Ok(()), Err)?;
        let object = PodObject { admitted: false, state: Default::default(), ..object };
        let id = link::add_pod(self.cluster_mut(), &object);
        let node = object.node.map(|name| self.node_or_unlisted(name));
        self.finish_creation(id, node, cause);
        Ok(())
    }

    fn finish_creation(&mut self, id: PodId, node: Option<NodeId>, cause: Cause) {
        let now = self.cx.now;
        let uid = self.cx.rngs.uid().as_str().into();
        self.cluster_mut().update_pod(id, |pod| {
            pod.state.created = now;
            pod.state.uid = uid;
        });
        let cause = self.cx.record(Event::PodCreated(id), cause);
        for configuration in admission::skipped_webhooks(&self.cx.cluster, id) {
            self.cx.record(Event::WebhookSkipped { pod: id, configuration, is_withdrawn: false }, cause);
        }
        for configuration in admission::withdrawn_webhooks(self.cx, id) {
            self.cx.record(Event::WebhookSkipped { pod: id, configuration, is_withdrawn: true }, cause);
        }
        self.announce(Change::PodCreated { pod: id, needs_scheduling: node.is_none() }, cause);
        if let Some(node) = node {
            let cause = self.bind(id, node, Vec::new(), cause);
            self.announce(Change::PodAssigned(id), cause);
        }
    }

    /// A pod's name from its `generateName`.
    pub fn generate_name(&mut self, prefix: &str) -> Name {
        let prefix = &prefix[..prefix.floor_char_boundary(LONGEST_PREFIX)];
        // Five characters repeat now and then in a large workload; the real API server draws again too.
        loop {
            let name = Name::from([prefix, &self.cx.rngs.name_suffix(5)].concat().as_str());
            if self.cx.cluster.generated_names.insert(name) {
                return name;
            }
        }
    }

    /// Makes the claims that a StatefulSet's pod lacks, and returns that pod's shape.
    pub fn claim_for_ordinal(
        &mut self,
        revision: ShapeId,
        rules: &StatefulSetRules,
        pod: Name,
        ordinal: i32,
    ) -> ShapeId {
        volumes::claim_for_ordinal(self.cluster_mut(), revision, rules, pod, ordinal)
    }

    /// Binds the pod, and with it the claims that waited for it.
    pub fn bind(&mut self, id: PodId, node: NodeId, claims: Vec<Binding>, cause: Cause) -> Cause {
        volumes::bind_waiting_claims(self.cluster_mut(), id, node, claims);
        let now = self.cx.now;
        self.update_pod(id, Some(Event::PodBound(id, node)), cause, |pod| {
            pod.node = Some(node);
            pod.nominated = None;
            pod.state.scheduled = Some(now);
        })
    }

    pub fn delete_pod(&mut self, id: PodId, request: Delete, cause: Cause) {
        let pod = self.cx.cluster.pod(id);
        let own = self.cx.cluster.shape(pod.shape).spec.grace;
        let grace = if pod.holds_room_on().is_some() { request.grace.unwrap_or(own) } else { Millis::ZERO };
        // A second request can only shorten the grace period, counted from the first.
        if pod.gone || pod.state.deletion.is_some_and(|earlier| earlier.grace <= grace && grace > Millis::ZERO) {
            return;
        }
        let requested = pod.state.deletion.map_or(self.cx.now, |earlier| earlier.requested);
        let event =
            Event::PodDeleting { pod: id, node: pod.node, cause: request.why, taint: request.taint.map(Box::new) };
        let event = pod.is_active().then_some(event);
        let old = self.cluster_mut().update_pod(id, |pod| {
            pod.state.deletion = Some(Deletion { requested, grace });
            pod.state.disruption =
                Some(request.why).filter(|why| *why != DeletionCause::Deleted).or(pod.state.disruption);
        });
        let cause = self.publish_pod(id, &old, event, Some(request), cause);
        self.announce(Change::PodDeleting { pod: id, request }, cause);
        if grace == Millis::ZERO {
            self.remove(id, Some(request), cause);
        }
    }

    /// Takes away a pod that has shut down.
    pub fn remove_pod(&mut self, id: PodId, cause: Cause) {
        match admission::silent_webhook(&self.cx.cluster, Operation::DeletePod, self.cx.cluster.shape_of(id)) {
            Some(_) => self.announce(Change::RemovalRefused(id), cause),
            None => self.remove(id, None, cause),
        }
    }

    fn remove(&mut self, id: PodId, request: Option<Delete>, cause: Cause) {
        let old = self.cluster_mut().update_pod(id, |pod| pod.gone = true);
        self.publish_pod(id, &old, Some(Event::PodGone(id)), request, cause);
        volumes::release_claims(self.cluster_mut(), old.shape);
    }

    /// Returns the cause of whatever follows from the change.
    pub fn update_pod(
        &mut self,
        id: PodId,
        event: Option<Event>,
        cause: Cause,
        change: impl FnOnce(&mut Pod),
    ) -> Cause {
        let old = self.cluster_mut().update_pod(id, change);
        self.publish_pod(id, &old, event, None, cause)
    }

    fn publish_pod(
        &mut self,
        pod: PodId,
        old: &Pod,
        event: Option<Event>,
        request: Option<Delete>,
        cause: Cause,
    ) -> Cause {
        let cause = event.map_or(cause, |event| self.cx.record(event, cause));
        if let Some(last) = self.cx.journal.len().checked_sub(1) {
            self.cx.journal.note_labels(crate::model::Id::new(last), &self.cx.cluster, pod, old.shape);
        }
        self.announce(Change::PodUpdated { pod, old, request }, cause);
        cause
    }

    /// A controller lets go of a pod that its selector no longer matches, and adopts an orphan that it does.
    pub fn edit_pod(&mut self, id: PodId, edited: &Template, cause: Cause) {
        let cluster = self.cluster_mut();
        let pod = cluster.pod(id).clone();
        let namespace = cluster.shape_of(id).namespace;
        let selects = |owner: &ControllerId| {
            let owner = cluster.controller(*owner);
            owner.object.selector.as_ref().is_none_or(|selector| selector.matches(&edited.labels))
        };
        let could_adopt = |owner: &ControllerId| {
            let owner = cluster.controller(*owner);
            let owns_pods = !matches!(owner.rules(), ControllerRules::Deployment(_)) && owner.object.selector.is_some();
            owns_pods && owner.object.meta.namespace == namespace && !owner.deleted && !owner.inferred
        };
        let owner = pod.owner.filter(selects).or_else(|| cluster.controllers().ids().filter(could_adopt).find(selects));
        let workload = match owner {
            Some(owner) => cluster.controller(owner).workload,
            None => cluster.intern_workload(bare_workload(namespace, pod.name)),
        };
        let shape = cluster.intern_shape(namespace, edited);
        if shape == pod.shape && owner == pod.owner {
            return;
        }
        let event = if workload == pod.workload {
            Event::PodEdited(id)
        } else {
            Event::PodChangedHands { pod: id, from: pod.workload }
        };
        let cause = self.update_pod(id, Some(event), cause, |pod| {
            pod.shape = shape;
            pod.owner = owner;
            pod.workload = workload;
        });
        if let Some(owner) = owner {
            self.announce(Change::ControllerUpdated(owner), cause);
        }
        self.announce(Change::PodEdited(id), cause);
    }
}

/// The workload of a pod that nothing owns.
pub(super) fn bare_workload(namespace: Name, name: Name) -> WorkloadName {
    WorkloadName { kind: Kind::Pod.names().name.into(), namespace, name }
}
