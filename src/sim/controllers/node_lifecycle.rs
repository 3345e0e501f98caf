//! The node lifecycle controller: it notices silent nodes, and keeps the condition taints true.

use std::collections::{BTreeMap, BTreeSet};

pub(in crate::sim) use super::zones::Zone;
use super::zones::{Tainter, tainting_rates};
use crate::journal::Event;
use crate::model::{Effect, Millis, Node, NodeId, Pressure, Readiness, Taint, keys};
use crate::sim::world::{Cause, Wake, World};

#[derive(Clone, Debug, Default)]
pub(in crate::sim) struct NodeLifecycle {
    /// Dead nodes that the API still shows as reporting, each with the pass that will give up on it.
    silent: BTreeMap<NodeId, (Millis, Cause)>,
    /// Nodes that are not Ready or carry a health taint, each with the change that made it so.
    watched: BTreeMap<NodeId, Cause>,
    passes: BTreeSet<Millis>,
    tainters: BTreeMap<Zone, Tainter>,
    taints_due: BTreeSet<Zone>,
}

/// The node's taints with the NoSchedule ones that its conditions call for, or `None` if it has just those.
pub(in crate::sim) fn condition_taints_due(node: &Node) -> Option<Vec<Taint>> {
    let conditions = [
        (*keys::NOT_READY, node.ready == Readiness::False),
        (*keys::UNREACHABLE, node.ready == Readiness::Unknown),
        (*keys::MEMORY_PRESSURE, node.pressure.memory),
        (*keys::DISK_PRESSURE, node.pressure.disk),
        (*keys::PID_PRESSURE, node.pressure.pid),
        (*keys::NETWORK_UNAVAILABLE, node.pressure.network_unavailable),
        (*keys::UNSCHEDULABLE, node.unschedulable),
    ];
    let mut taints = None;
    for (key, holds) in conditions.into_iter().filter(|(key, holds)| node.has_taint(*key, Effect::NoSchedule) != *holds)
    {
        let (taints, taint) =
            (taints.get_or_insert_with(|| node.taints.clone()), Taint::without_value(key, Effect::NoSchedule));
        taints.retain(|held| !held.same_identity(&taint));
        taints.extend(holds.then_some(taint));
    }
    taints
}

fn is_health_taint(taint: &Taint) -> bool {
    taint.effect == Effect::NoExecute && (taint.key == *keys::NOT_READY || taint.key == *keys::UNREACHABLE)
}

fn health_taint_for(node: &Node) -> Option<Taint> {
    let key = match node.ready {
        Readiness::True => return None,
        Readiness::False => *keys::NOT_READY,
        Readiness::Unknown => *keys::UNREACHABLE,
    };
    Some(Taint::without_value(key, Effect::NoExecute))
}

fn needs_watching(node: &Node) -> bool {
    node.is_present() && (node.ready != Readiness::True || node.taints.iter().any(is_health_taint))
}

impl World {
    /// A snapshot does not show where in its period the controller is. The latest is taken, which is the slowest.
    fn next_pass(&self) -> Millis {
        (self.now + Millis(1)).next_tick(Millis::ZERO, self.settings.control_plane.node_monitor_period)
    }

    fn request_pass(&mut self, at: Millis, cause: Cause) {
        if self.lifecycle.passes.insert(at) {
            self.wake_at(at, Wake::HealthPass, cause);
        }
    }

    /// The next pass sees the last heartbeat, and the grace period counts from there.
    fn await_silence(&mut self, node: NodeId, cause: Cause) {
        let settings = &self.settings.control_plane;
        let at = (self.next_pass() + settings.node_monitor_grace_period)
            .next_tick(Millis::ZERO, settings.node_monitor_period);
        self.lifecycle.silent.insert(node, (at, cause));
        self.request_pass(at, cause);
    }

    pub(in crate::sim) fn restart_grace_periods(&mut self) {
        for (node, (_, cause)) in self.lifecycle.silent.clone() {
            self.await_silence(node, cause);
        }
    }

    pub(in crate::sim) fn resume_health_checks(&mut self, id: NodeId) {
        let node = self.cluster.node(id).clone();
        self.lifecycle_sees_node(id, &Node { ready: Readiness::True, taints: Vec::new(), ..node }, None);
    }

    pub(in crate::sim) fn lifecycle_sees_node(&mut self, id: NodeId, old: &Node, cause: Cause) {
        let new = self.cluster.node(id).clone();
        if new.is_present() && condition_taints_due(&new).is_some() {
            self.wake_soon(Wake::ConditionTaints(id), cause);
        }
        if !new.down || !new.is_present() {
            self.lifecycle.silent.remove(&id);
        } else if !old.down && new.ready != Readiness::Unknown {
            self.await_silence(id, cause);
        }
        let health =
            |node: &Node| (node.presence, node.ready, node.taints.iter().filter(|it| is_health_taint(it)).count());
        if health(old) != health(&new) && (needs_watching(&new) || !self.lifecycle.watched.is_empty()) {
            self.lifecycle.watched.insert(id, cause);
            self.request_pass(self.next_pass(), cause);
        }
    }

    pub(in crate::sim) fn reconcile_condition_taints(&mut self, id: NodeId, cause: Cause) {
        let node = self.cluster.node(id);
        if let Some(taints) = condition_taints_due(node).filter(|_| node.is_present()) {
            self.update_node(id, cause, |node| node.taints = taints);
        }
    }

    pub(in crate::sim) fn health_pass(&mut self, cause: Cause) {
        self.lifecycle.passes.remove(&self.now);
        let now = self.now;
        let expired: Vec<_> = self.lifecycle.silent.extract_if(.., |_, (at, _)| *at <= now).collect();
        expired.iter().for_each(|(node, (_, cause))| self.mark_unreachable(*node, *cause));
        self.lifecycle.watched.retain(|node, _| needs_watching(self.cluster.node(*node)));
        if self.lifecycle.watched.is_empty() {
            return;
        }
        let rates = tainting_rates(&self.cluster, &self.settings.control_plane, self.lifecycle.watched.len());
        let mut watched: Vec<(NodeId, Cause)> =
            self.lifecycle.watched.iter().map(|(node, cause)| (*node, *cause)).collect();
        self.chance.race(&mut watched);
        self.lifecycle.tainters.values_mut().for_each(|tainter| tainter.waiting.clear());
        for (id, own_cause) in watched {
            let node = self.cluster.node(id);
            let (zone, wanted) = (node.failure_domain(), health_taint_for(node).filter(|_| rates.is_some()));
            let usual = self.settings.control_plane.node_eviction_rate;
            let rate = rates.as_ref().map_or(0.0, |rates| rates.get(&zone).copied().unwrap_or(usual));
            let tainter = self.lifecycle.tainters.entry(zone).or_insert_with(|| Tainter::new(rate));
            tainter.set_rate(rate, now);
            let too_fresh =
                self.settings.control_plane.taints_one_pass_later && expired.iter().any(|(node, _)| *node == id);
            if wanted.is_none() || node.taints.iter().any(is_health_taint) {
                self.set_health_taint(id, wanted, own_cause.or(cause));
            } else if !too_fresh {
                tainter.waiting.push_back(id);
                self.request_taint(zone);
            }
        }
    }

    fn mark_unreachable(&mut self, id: NodeId, cause: Cause) {
        let was_ready = self.cluster.node(id).ready == Readiness::True;
        let cause = self.update_node(id, cause, |node| {
            node.ready = Readiness::Unknown;
            node.pressure = Pressure { network_unavailable: node.pressure.network_unavailable, ..Pressure::default() };
        });
        for pod in self.cluster.load(id).pods.clone() {
            if was_ready && self.cluster.pod(pod).is_ready() {
                self.update_pod(pod, Some(Event::PodUnready(pod)), cause, |pod| pod.state.ready_since = None);
            }
        }
    }

    /// Swapping one health taint for the other, or removing it, is not rate-limited.
    fn set_health_taint(&mut self, id: NodeId, wanted: Option<Taint>, cause: Cause) {
        let held = self.cluster.node(id).taints.iter().filter(|taint| is_health_taint(taint));
        if !held.map(|taint| taint.key).eq(wanted.map(|taint| taint.key)) {
            self.update_node(id, cause, |node| {
                node.taints.retain(|taint| !is_health_taint(taint));
                node.taints.extend(wanted);
            });
        }
    }

    fn request_taint(&mut self, zone: Zone) {
        let tainter = self.lifecycle.tainters.get(&zone).filter(|tainter| !tainter.waiting.is_empty());
        if let Some(at) =
            tainter.and_then(|tainter| tainter.next_token).filter(|_| self.lifecycle.taints_due.insert(zone))
        {
            self.wake_at(at, Wake::TaintUnhealthyNode(zone), None);
        }
    }

    pub(in crate::sim) fn taint_next_unhealthy_node(&mut self, zone: Zone) {
        self.lifecycle.taints_due.remove(&zone);
        let Some(tainter) = self.lifecycle.tainters.get_mut(&zone) else { return };
        if let Some(id) = tainter.has_token(self.now).then(|| tainter.waiting.pop_front()).flatten() {
            let node = self.cluster.node(id);
            if let Some(taint) = health_taint_for(node).filter(|_| node.is_present()) {
                tainter.spend_token(self.now);
                self.set_health_taint(id, Some(taint), self.lifecycle.watched.get(&id).copied().flatten());
            }
        }
        self.request_taint(zone);
    }
}
