//! The node lifecycle controller: it notices silent nodes, and keeps the condition taints true.

use std::collections::{BTreeMap, BTreeSet};

use super::zones::{Tainter, Zone, tainting_rates};
use crate::model::{Effect, Millis, Node, NodeId, Pressure, Readiness, Taint, keys};
use crate::sim::RunError;
use crate::sim::apiserver::{ApiServer, Change, Client};
use crate::sim::engine::{Cause, Component, Context, Wake};

/// The component that marks and taints unhealthy nodes.
#[derive(Clone, Default)]
pub(in crate::sim) struct NodeLifecycle {
    /// Dead nodes that the API still shows as reporting, each with the pass that will give up on it.
    silent: BTreeMap<NodeId, (Millis, Cause)>,
    /// Nodes that are not Ready or carry a health taint, each with the change that made it so.
    watched: BTreeMap<NodeId, Cause>,
    /// When the passes for which a timer is set are due.
    passes: BTreeSet<Millis>,
    tainters: BTreeMap<Zone, Tainter>,
    /// The zones for whose next taint a timer is set.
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
        let taints = taints.get_or_insert_with(|| node.taints.clone());
        let taint = Taint::without_value(key, Effect::NoSchedule);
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

/// A snapshot does not show where in its period the controller is. The latest is taken, which is the slowest.
fn next_pass(cx: &Context) -> Millis {
    (cx.now + Millis(1)).next_tick(Millis::ZERO, cx.settings.control_plane.node_monitor_period)
}

impl Component for NodeLifecycle {
    fn observe(&mut self, cx: &mut Context, change: Change<'_>, cause: Cause) {
        if let Change::NodeUpdated { node, old } = change {
            self.see_node(cx, node, old, cause);
        }
    }

    fn wake(&mut self, client: &mut Client<'_>, wake: Wake, cause: Cause) -> Result<(), RunError> {
        match wake {
            Wake::ConditionTaints(node) => self.reconcile_condition_taints(client, node, cause),
            Wake::HealthPass => self.health_pass(client, cause),
            Wake::TaintUnhealthyNode(zone) => self.taint_next_unhealthy_node(client, zone),
            _ => {}
        }
        Ok(())
    }
}

impl NodeLifecycle {
    /// Treats a node of the snapshot as if it had been healthy until this moment.
    pub fn take_up(&mut self, cx: &mut Context, id: NodeId) {
        let healthy = Node { ready: Readiness::True, taints: Vec::new(), ..cx.cluster.node(id).clone() };
        self.see_node(cx, id, &healthy, None);
    }

    /// Every silent node gets its whole grace period again.
    pub fn restart(&mut self, cx: &mut Context) {
        for (node, (_, cause)) in self.silent.clone() {
            self.await_silence(cx, node, cause);
        }
    }

    fn request_pass(&mut self, cx: &mut Context, at: Millis, cause: Cause) {
        if self.passes.insert(at) {
            cx.wake_at(at, Wake::HealthPass, cause);
        }
    }

    /// The next pass sees the last heartbeat, and the grace period counts from there.
    fn await_silence(&mut self, cx: &mut Context, node: NodeId, cause: Cause) {
        let flags = &cx.settings.control_plane;
        let at = (next_pass(cx) + flags.node_monitor_grace_period).next_tick(Millis::ZERO, flags.node_monitor_period);
        self.silent.insert(node, (at, cause));
        self.request_pass(cx, at, cause);
    }

    fn see_node(&mut self, cx: &mut Context, id: NodeId, old: &Node, cause: Cause) {
        let new = cx.cluster.node(id).clone();
        if new.is_present() && condition_taints_due(&new).is_some() {
            cx.wake_soon(Wake::ConditionTaints(id), cause);
        }
        if !new.down || !new.is_present() {
            self.silent.remove(&id);
        } else if !old.down && new.ready != Readiness::Unknown {
            self.await_silence(cx, id, cause);
        }
        let health =
            |node: &Node| (node.presence, node.ready, node.taints.iter().filter(|it| is_health_taint(it)).count());
        if health(old) != health(&new) && (needs_watching(&new) || !self.watched.is_empty()) {
            self.watched.insert(id, cause);
            self.request_pass(cx, next_pass(cx), cause);
        }
    }

    fn reconcile_condition_taints(&mut self, client: &mut Client<'_>, id: NodeId, cause: Cause) {
        let node = client.cx.cluster.node(id);
        if let Some(taints) = condition_taints_due(node).filter(|_| node.is_present()) {
            client.api(self).update_node(id, cause, |node| node.taints = taints);
        }
    }

    fn health_pass(&mut self, client: &mut Client<'_>, cause: Cause) {
        let now = client.cx.now;
        self.passes.remove(&now);
        let expired: Vec<_> = self.silent.extract_if(.., |_, (at, _)| *at <= now).collect();
        for (node, (_, cause)) in &expired {
            mark_unreachable(&mut client.api(self), *node, *cause);
        }
        self.watched.retain(|node, _| needs_watching(client.cx.cluster.node(*node)));
        if self.watched.is_empty() {
            return;
        }
        let flags = client.cx.settings.control_plane.clone();
        let rates = tainting_rates(&client.cx.cluster, &flags, self.watched.len());
        let mut watched: Vec<(NodeId, Cause)> = self.watched.iter().map(|(node, cause)| (*node, *cause)).collect();
        client.cx.rngs.race(&mut watched);
        self.tainters.values_mut().for_each(|tainter| tainter.waiting.clear());
        for (id, own_cause) in watched {
            let node = client.cx.cluster.node(id);
            let zone = node.failure_domain();
            let wanted = health_taint_for(node).filter(|_| rates.is_some());
            let rate =
                rates.as_ref().map_or(0.0, |rates| rates.get(&zone).copied().unwrap_or(flags.node_eviction_rate));
            let tainter = self.tainters.entry(zone).or_insert_with(|| Tainter::new(rate));
            tainter.set_rate(rate, now);
            let too_fresh = flags.taints_one_pass_later && expired.iter().any(|(node, _)| *node == id);
            if wanted.is_none() || node.taints.iter().any(is_health_taint) {
                set_health_taint(&mut client.api(self), id, wanted, own_cause.or(cause));
            } else if !too_fresh {
                tainter.waiting.push_back(id);
                self.request_taint(client.cx, zone);
            }
        }
    }

    fn request_taint(&mut self, cx: &mut Context, zone: Zone) {
        let tainter = self.tainters.get(&zone).filter(|tainter| !tainter.waiting.is_empty());
        if let Some(at) = tainter.and_then(|tainter| tainter.next_token)
            && self.taints_due.insert(zone)
        {
            cx.wake_at(at, Wake::TaintUnhealthyNode(zone), None);
        }
    }

    fn taint_next_unhealthy_node(&mut self, client: &mut Client<'_>, zone: Zone) {
        let now = client.cx.now;
        self.taints_due.remove(&zone);
        let Some(tainter) = self.tainters.get_mut(&zone) else { return };
        if let Some(id) = tainter.has_token(now).then(|| tainter.waiting.pop_front()).flatten() {
            let node = client.cx.cluster.node(id);
            if let Some(taint) = health_taint_for(node).filter(|_| node.is_present()) {
                tainter.spend_token(now);
                let cause = self.watched.get(&id).copied().flatten();
                set_health_taint(&mut client.api(self), id, Some(taint), cause);
            }
        }
        self.request_taint(client.cx, zone);
    }
}

fn mark_unreachable(api: &mut ApiServer<'_>, id: NodeId, cause: Cause) {
    let was_ready = api.cx.cluster.node(id).ready == Readiness::True;
    let cause = api.update_node(id, cause, |node| {
        node.ready = Readiness::Unknown;
        node.pressure = Pressure { network_unavailable: node.pressure.network_unavailable, ..Pressure::default() };
    });
    if was_ready {
        api.mark_pods_unready(id, cause);
    }
}

/// Swapping one health taint for the other, or removing it, is not rate-limited.
fn set_health_taint(api: &mut ApiServer<'_>, id: NodeId, wanted: Option<Taint>, cause: Cause) {
    let held = api.cx.cluster.node(id).taints.iter().filter(|taint| is_health_taint(taint));
    if !held.map(|taint| taint.key).eq(wanted.map(|taint| taint.key)) {
        api.update_node(id, cause, |node| {
            node.taints.retain(|taint| !is_health_taint(taint));
            node.taints.extend(wanted);
        });
    }
}
