//! Changes to nodes, and the commands that would make them.

use std::sync::Arc;

use super::controllers::{decoded, patched};
use super::{Cause, Replay};
use crate::evidence::fact::{NodeEdit, Role, Write};
use crate::evidence::runbook::RecoveredCommand;
use crate::journal::{Event, NodeView};
use crate::model::{Effect, Name, Node, NodeId, Object, ObjectKey, Presence, Readiness, encode, keys};
use crate::plan::Request;

fn edited(node: &Node, edit: &NodeEdit) -> Node {
    let mut taints = edit.taints.clone().unwrap_or_else(|| node.taints.clone());
    taints
        .retain(|held| !edit.remove_taints.contains(held) && !edit.add_taints.iter().any(|it| it.same_identity(held)));
    let mut labels = edit.labels.clone().unwrap_or_else(|| node.labels.clone());
    for &(key, value) in &edit.label_changes {
        match value {
            Some(value) => labels.set(key, value),
            None => labels.remove(key),
        }
    }
    let unschedulable = edit.unschedulable.unwrap_or(node.unschedulable);
    Node { taints: [&edit.add_taints[..], &taints].concat(), labels, unschedulable, ..node.clone() }
}

impl Replay<'_> {
    fn last_of_node(&self, node: NodeId) -> Cause {
        self.causes.nodes.get(&node).copied()
    }

    fn node_event(&mut self, node: NodeId, event: Event, cause: Cause) -> Cause {
        let entry = self.record(event, cause);
        self.causes.nodes.insert(node, entry);
        Some(entry)
    }

    pub(super) fn edit_node(&mut self, role: Role, name: Name, edit: &NodeEdit) {
        let id = self.node_or_unlisted(name);
        self.replace_node(role, id, edited(self.cluster.node(id), edit));
    }

    fn replace_node(&mut self, role: Role, id: NodeId, mut new: Node) {
        let old = self.cluster.node(id).clone();
        let before = NodeView::of(&old);
        let after = NodeView::of(&new);
        if before == after || old.presence == Presence::Deleted {
            return;
        }
        let commands =
            if role == Role::User { RecoveredCommand::node_commands(old.name, &before, &after) } else { Vec::new() };
        let cause = commands.into_iter().filter_map(|command| self.step(command)).last().or(self.last_of_node(id));
        let added: Vec<_> = new.taints.iter().filter(|taint| !old.taints.contains(taint)).copied().collect();
        let dates = &mut Arc::make_mut(&mut new.details).taints_added;
        dates.retain(|(taint, _)| after.taints.contains(taint));
        dates.extend(added.iter().map(|taint| (*taint, self.now)));
        if role == Role::NodeController {
            let has = |key: Name| after.taints.iter().any(|it| it.key == key && it.effect == Effect::NoSchedule);
            (new.pressure.memory, new.pressure.disk) = (has(*keys::MEMORY_PRESSURE), has(*keys::DISK_PRESSURE));
            (new.pressure.pid, new.pressure.network_unavailable) =
                (has(*keys::PID_PRESSURE), has(*keys::NETWORK_UNAVAILABLE));
        }
        self.cluster.update_node(id, |node| *node = new);
        let entry = self.node_event(id, Event::NodeChanged { node: id, before, after }, cause);
        self.causes.taints.extend(added.into_iter().filter_map(|taint| Some(((id, taint), entry?))));
        for pod in self.cluster.load(id).pods.clone() {
            self.evaluate_taints(pod, entry);
        }
    }

    fn present(&self, name: Name) -> Option<NodeId> {
        self.cluster.node_named(name).filter(|id| self.cluster.node(*id).presence != Presence::Deleted)
    }

    pub(super) fn node_down(&mut self, name: Name) {
        let Some(id) = self.present(name).filter(|id| !self.cluster.node(*id).down) else { return };
        let step = self.step(RecoveredCommand::on_node(Request::NodeDown, name));
        self.cluster.update_node(id, |node| node.down = true);
        self.node_event(id, Event::NodeDown(id), step);
    }

    pub(super) fn set_readiness(&mut self, name: Name, ready: Readiness) {
        let Some(id) = self.present(name) else { return };
        if self.cluster.node(id).down && ready != Readiness::Unknown {
            let step = self.step(RecoveredCommand::on_node(Request::NodeUp, name));
            self.cluster.update_node(id, |node| node.down = false);
            self.node_event(id, Event::NodeUp(id), step);
        }
        self.replace_node(Role::Kubelet, id, Node { ready, ..self.cluster.node(id).clone() });
    }

    pub(super) fn write_node(&mut self, role: Role, key: ObjectKey, write: &Write) {
        let held = self.present(key.name);
        match (write, held) {
            (Write::Put(json), _) if held.is_none_or(|id| !self.cluster.node(id).is_present()) => match decoded(json) {
                Some(Object::Node(node)) => self.add_node(*node),
                _ => self.unseen(key, "create", None),
            },
            (Write::Patch { patch, .. }, Some(id)) => match patched(encode::node(&self.cluster, id), patch) {
                Some(Object::Node(new)) => {
                    let Node { labels, taints, unschedulable, .. } = *new;
                    self.replace_node(
                        role,
                        id,
                        Node { labels, taints, unschedulable, ..self.cluster.node(id).clone() },
                    );
                }
                _ => self.unseen(key, "patch", None),
            },
            (Write::Delete { .. }, Some(id)) => {
                let step = self.step(RecoveredCommand::on_node(Request::delete, key.name));
                self.cluster.update_node(id, |node| node.presence = Presence::Deleted);
                self.node_event(id, Event::NodeDeleted(id), step);
            }
            (Write::Unseen { verb, tool }, _) => self.unseen(key, verb, *tool),
            _ => {}
        }
    }

    /// The model adds no node of its own accord, so a kubelet that registers is a step too.
    fn add_node(&mut self, mut node: Node) {
        let details = Arc::make_mut(&mut node.details);
        details.ready_since = Some(self.now);
        details.taints_added.iter_mut().for_each(|(_, at)| *at = self.now);
        let view = NodeView::of(&node);
        let id = self.cluster.add_node(node);
        let step = self.step(RecoveredCommand::add_node(&self.cluster, id));
        self.node_event(id, Event::NodeAdded(id, view), step);
    }
}
