//! Writes to nodes.

use std::sync::Arc;

use super::{ApiServer, Change};
use crate::journal::{Event, NodeView};
use crate::model::new_node::NewNode;
use crate::model::{Name, Node, NodeId, Presence, Readiness};
use crate::sim::engine::Cause;

impl ApiServer<'_> {
    /// The node's kubelet runs from the moment that it exists.
    pub fn create_node(&mut self, mut node: Node, cause: Cause) -> NodeId {
        Arc::make_mut(&mut node.details).created = Some(self.cx.now);
        let view = NodeView::of(&node);
        let absent = Node { presence: Presence::Deleted, ..node.clone() };
        let id = self.cluster_mut().add_node(node);
        let cause = self.cx.record(Event::NodeAdded(id, view), cause);
        self.announce(Change::NodeUpdated { node: id, old: &absent }, cause);
        self.announce_kubelet(id, &absent, cause);
        id
    }

    /// Creates a node that has booted, with its CSINode.
    pub fn register_node(&mut self, new: NewNode, cause: Cause) -> NodeId {
        self.cluster_mut().set_attach_limits(&new);
        self.create_node(new.node, cause)
    }

    /// The node that a pod names. One that does not exist gets a row, so that the pod can be bound to it.
    pub fn node_or_unlisted(&mut self, name: Name) -> NodeId {
        let cluster = self.cluster_mut();
        let unlisted = Node { name, presence: Presence::Unlisted, down: true, ..Node::default() };
        cluster.node_named(name).unwrap_or_else(|| cluster.add_node(unlisted))
    }

    /// Returns the cause of whatever follows from the change.
    pub fn update_node(&mut self, id: NodeId, cause: Cause, change: impl FnOnce(&mut Node)) -> Cause {
        let old = self.cluster_mut().update_node(id, change);
        self.publish_node(id, &old, cause)
    }

    fn publish_node(&mut self, node: NodeId, old: &Node, mut cause: Cause) -> Cause {
        let before = NodeView::of(old);
        let after = NodeView::of(self.cx.cluster.node(node));
        if before != after {
            cause = self.cx.record(Event::NodeChanged { node, before, after }, cause);
        }
        self.announce(Change::NodeUpdated { node, old }, cause);
        cause
    }

    pub fn delete_node(&mut self, id: NodeId, cause: Cause) {
        let cause = self.cx.record(Event::NodeDeleted(id), cause);
        self.update_node(id, cause, |node| node.presence = Presence::Deleted);
        self.announce(Change::CapacityLost, cause);
    }

    /// The machine stops. Its conditions stay as they are until the node lifecycle controller notices.
    pub fn node_down(&mut self, id: NodeId, cause: Cause) {
        self.cx.pools.cancel_restart(&mut self.cx.timers, id);
        let node = self.cx.cluster.node(id);
        if !node.down || node.partitioned {
            let cause = self.cx.record(Event::NodeDown(id), cause);
            self.update_node(id, cause, |node| {
                node.down = true;
                node.partitioned = false;
            });
        }
    }

    /// A running machine loses the control plane, or finds it again. One that has stopped stays as it is.
    pub fn partition_node(&mut self, id: NodeId, on: bool, cause: Cause) {
        let node = self.cx.cluster.node(id);
        if on && !node.down {
            let cause = self.cx.record(Event::NodePartitioned(id), cause);
            self.update_node(id, cause, |node| {
                node.down = true;
                node.partitioned = true;
            });
        } else if !on && node.partitioned {
            self.node_up(id, cause);
        }
    }

    /// The machine comes back, and its kubelet reports it Ready.
    pub fn node_up(&mut self, id: NodeId, cause: Cause) {
        self.cx.pools.cancel_restart(&mut self.cx.timers, id);
        let node = self.cx.cluster.node(id);
        if node.down || node.ready != Readiness::True {
            let old = node.clone();
            if old.is_stopped() {
                // Before the node's own entry, or its dead pods would count as serving for an instant.
                self.mark_pods_unready(id, cause);
            }
            let cause = self.cx.record(Event::NodeUp(id), cause);
            self.update_node(id, cause, |node| {
                if old.is_stopped() {
                    std::sync::Arc::make_mut(&mut node.details).restarts += 1;
                }
                node.down = false;
                node.partitioned = false;
                node.ready = Readiness::True;
            });
            self.announce_kubelet(id, &old, cause);
        }
    }

    pub fn mark_pods_unready(&mut self, node: NodeId, cause: Cause) {
        for pod in self.cx.cluster.load(node).pods.clone() {
            if self.cx.cluster.pod(pod).is_ready() {
                self.update_pod(pod, Some(Event::PodUnready(pod)), cause, |pod| pod.state.ready_since = None);
            }
        }
    }

    fn announce_kubelet(&mut self, node: NodeId, old: &Node, cause: Cause) {
        self.announce(Change::KubeletStarted { node, old }, cause);
        self.announce(Change::StaticPodsStarted, cause);
    }
}
