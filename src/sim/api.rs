//! The API server: every write goes through here, is journalled, and is shown to the components that watch it.

use itertools::Itertools;

use super::provisioning;
use super::world::{Cause, Wake, World};
use crate::journal::{Event, NodeView};
use crate::model::{
    ControllerId, ControllerRules, Deletion, DeletionCause, Millis, Node, NodeId, Pod, PodId, Presence, ShapeId, Taint,
};

/// A request to delete a pod.
#[derive(Clone, Copy)]
pub(super) struct Delete {
    pub why: DeletionCause,
    /// `None` for the pod's own grace period.
    pub grace: Option<Millis>,
    pub taint: Option<Taint>,
}

impl Delete {
    pub fn because(why: DeletionCause) -> Self {
        Self { why, grace: None, taint: None }
    }
}

impl World {
    /// For a pod just added to the cluster. With `node`, it bypasses the scheduler.
    pub fn pod_created(&mut self, id: PodId, node: Option<NodeId>, cause: Cause) {
        let (now, uid) = (self.now, self.chance.uid().as_str().into());
        self.cluster.update_pod(id, |pod| (pod.state.created, pod.state.uid) = (now, uid));
        let cause = self.record(Event::PodCreated(id), cause);
        self.touch_budgets(self.cluster.pod(id).shape, cause);
        match node {
            Some(node) => {
                let cause = self.bind(id, node, cause);
                self.wake_soon(Wake::AdmitPod(id), cause);
            }
            None => self.enqueue(id, cause),
        }
    }

    pub fn bind(&mut self, id: PodId, node: NodeId, cause: Cause) -> Cause {
        let now = Some(self.now);
        self.update_pod(id, Some(Event::PodBound(id, node)), cause, |pod| {
            (pod.node, pod.nominated, pod.state.scheduled) = (Some(node), None, now);
        })
    }

    pub fn delete_pod(&mut self, id: PodId, request: Delete, mut cause: Cause) {
        let pod = self.cluster.pod(id).clone();
        let own = self.cluster.shape(pod.shape).spec.grace;
        let grace = if pod.holds_room_on().is_some() { request.grace.unwrap_or(own) } else { Millis::ZERO };
        // A second request can only shorten the grace period, counted from the first.
        if pod.gone || pod.state.deletion.is_some_and(|earlier| earlier.grace <= grace && grace > Millis::ZERO) {
            return;
        }
        let deletion = Deletion { requested: pod.state.deletion.map_or(self.now, |earlier| earlier.requested), grace };
        let event = Event::PodDeleting { pod: id, node: pod.node, cause: request.why, taint: request.taint };
        cause = self.update_pod(id, pod.is_active().then_some(event), cause, |pod| {
            pod.state.deletion = Some(deletion);
            pod.state.disruption =
                Some(request.why).filter(|why| *why != DeletionCause::Deleted).or(pod.state.disruption);
        });
        if grace == Millis::ZERO { self.remove_pod(id, cause) } else { self.stop_pod(id, deletion.requested, cause) }
    }

    pub fn remove_pod(&mut self, id: PodId, cause: Cause) {
        self.update_pod(id, Some(Event::PodGone(id)), cause, |pod| pod.gone = true);
        let shape = self.cluster.pod(id).shape;
        provisioning::release_claims(&mut self.cluster, shape);
    }

    /// Returns the cause of whatever follows from the change.
    pub fn update_pod(
        &mut self,
        id: PodId,
        event: Option<Event>,
        cause: Cause,
        change: impl FnOnce(&mut Pod),
    ) -> Cause {
        let old = self.cluster.update_pod(id, change);
        let cause = event.map_or(cause, |event| self.record(event, cause));
        let new = self.cluster.pod(id).clone();
        if (old.is_ready(), old.gone, old.shape, old.owner) != (new.is_ready(), new.gone, new.shape, new.owner) {
            [old.shape, new.shape].into_iter().dedup().for_each(|shape| self.touch_budgets(shape, cause));
        }
        self.workloads_see_pod(id, &old, cause);
        self.scheduler_sees_pod(id, &old, cause);
        self.taint_eviction_sees_pod(id, &old);
        self.attachments_see_pod(id, &old, cause);
        if let Some(node) = new.holds_room_on().filter(|_| new.is_terminating()) {
            self.pod_gc_sees_node(node, cause);
        }
        cause
    }

    fn touch_budgets(&mut self, shape: ShapeId, cause: Cause) {
        // The first change in a step is the one that counts: a pod's deletion, and not its removal.
        for budget in self.cluster.budgets_of(shape) {
            self.stale_budgets.entry(budget).or_insert(cause);
        }
    }

    pub fn scale(&mut self, controller: ControllerId, to: i32, cause: Cause) {
        let from = std::mem::replace(&mut self.cluster.controller_mut(controller).replicas, to);
        if from != to {
            let cause = self.record(Event::Scaled { controller, from, to }, cause);
            self.touch_budgets(self.cluster.controller(controller).shape, cause);
            self.request_sync(controller, cause);
            self.cluster.controller(controller).parent.into_iter().for_each(|parent| self.request_sync(parent, cause));
        }
    }

    /// As a user or an autoscaler does, after which a Deployment spreads the change over its sets.
    pub fn set_replicas(&mut self, id: ControllerId, replicas: i32, cause: Cause) {
        let controller = self.cluster.controller(id);
        if matches!(controller.rules(), ControllerRules::Deployment(_)) && controller.replicas != replicas {
            self.workloads.memory.sized_for.entry(id).or_insert(controller.replicas);
        }
        self.scale(id, replicas, cause);
    }

    /// The node is Ready from the moment that it exists.
    pub fn add_node(&mut self, mut node: Node, cause: Cause) -> NodeId {
        std::sync::Arc::make_mut(&mut node.details).created = Some(self.now);
        let (view, absent) = (NodeView::of(&node), Node { presence: Presence::Deleted, ..node.clone() });
        let id = self.cluster.add_node(node);
        let cause = self.record(Event::NodeAdded(id, view), cause);
        self.announce_node(id, &absent, cause);
        self.restart_pods_on(id, cause);
        id
    }

    pub fn update_node(&mut self, id: NodeId, cause: Cause, change: impl FnOnce(&mut Node)) -> Cause {
        let old = self.cluster.update_node(id, change);
        let (before, after) = (NodeView::of(&old), NodeView::of(self.cluster.node(id)));
        let cause =
            if before == after { cause } else { self.record(Event::NodeChanged { node: id, before, after }, cause) };
        self.announce_node(id, &old, cause);
        cause
    }

    pub fn delete_node(&mut self, id: NodeId, cause: Cause) {
        let cause = self.record(Event::NodeDeleted(id), cause);
        self.update_node(id, cause, |node| node.presence = Presence::Deleted);
        self.request_scan(cause);
    }

    fn announce_node(&mut self, id: NodeId, old: &Node, cause: Cause) {
        self.lifecycle_sees_node(id, old, cause);
        self.taint_eviction_sees_node(id, old, cause);
        self.daemon_sets_see_node(id, old, cause);
        self.scheduler_sees_node(id, old, cause);
        self.pod_gc_sees_node(id, cause);
        self.retry_attachments(cause);
    }
}
