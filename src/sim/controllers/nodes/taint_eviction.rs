//! The taint-eviction controller: one timer a pod, which never moves, and no regard for budgets.

use std::collections::BTreeMap;

use crate::journal::Event;
use crate::model::{Cluster, DeletionCause, Effect, Millis, Node, NodeId, Pod, PodId, Stay, Taint, stay};
use crate::sim::apiserver::{Change, Client, Delete};
use crate::sim::engine::{Cause, Component, Context, Ticket, TokenBucket, Wake};
use crate::sim::{RunError, Settings};

/// A get, a status patch and the delete. All pods' requests share one queue.
const REQUESTS_PER_POD: u8 = 3;

/// A pod's coming eviction.
#[derive(Clone, Copy)]
struct Timer {
    ticket: Ticket,
    taint: Taint,
    /// Its requests are under way, and nothing calls them back.
    fired: bool,
}

/// The component that deletes pods from nodes whose NoExecute taints they do not tolerate.
#[derive(Clone)]
pub(in crate::sim) struct TaintEviction {
    timers: BTreeMap<PodId, Timer>,
    limiter: TokenBucket,
}

fn no_execute_taints(node: &Node) -> impl Iterator<Item = &Taint> {
    node.taints.iter().filter(|taint| taint.effect == Effect::NoExecute)
}

fn stay_of(cluster: &Cluster, pod: PodId) -> Stay {
    let tolerations = &cluster.shape_of(pod).spec.tolerations;
    cluster.pod(pod).node.map_or(Stay::Forever, |node| stay(&cluster.node(node).taints, tolerations))
}

impl Component for TaintEviction {
    fn observe(&mut self, cx: &mut Context, change: Change<'_>, cause: Cause) {
        match change {
            Change::PodUpdated { pod, old, .. } => self.see_pod(cx, pod, old),
            Change::PodAdmitted(pod) => self.see_arrival(cx, pod, cause),
            Change::PodEdited(pod) if cx.cluster.pod(pod).holds_room_on().is_some() => self.evaluate(cx, pod, cause),
            Change::NodeUpdated { node, old } => self.see_node(cx, node, old, cause),
            _ => {}
        }
    }

    fn wake(&mut self, client: &mut Client<'_>, wake: Wake, cause: Cause) -> Result<(), RunError> {
        match wake {
            Wake::TaintTimer(pod) => self.expire(client.cx, pod, cause),
            Wake::TaintRequest { pod, left } => self.send_request(client, pod, left, cause),
            _ => {}
        }
        Ok(())
    }
}

impl TaintEviction {
    pub fn new(settings: &Settings) -> Self {
        Self { timers: BTreeMap::new(), limiter: TokenBucket::new(settings.control_plane.controller_manager_api) }
    }

    pub fn is_pending(&self, pod: PodId) -> bool {
        self.timers.contains_key(&pod)
    }

    /// The taint for which the pod is being deleted at this moment.
    pub fn firing_for(&self, pod: PodId) -> Option<Taint> {
        self.timers.get(&pod).filter(|timer| timer.fired).map(|timer| timer.taint)
    }

    pub fn deadlines(&self) -> impl Iterator<Item = (PodId, Millis)> + '_ {
        self.timers.iter().map(|(pod, timer)| (*pod, timer.ticket.due))
    }

    /// No running timer shows in a snapshot. It began no earlier than the taint's `timeAdded`, or the pod's binding.
    pub fn take_up(&mut self, cx: &mut Context, node: NodeId) {
        for pod in cx.cluster.load(node).pods.clone() {
            match stay_of(&cx.cluster, pod) {
                Stay::Limited(limit, taint) if cx.cluster.pod(pod).is_active() => {
                    let added = cx.cluster.node(node).details.taints_added.iter().find(|(held, _)| *held == taint);
                    let since = added.map(|(_, at)| cx.cluster.pod(pod).state.scheduled.unwrap_or(*at).max(*at));
                    let deadline = (since.unwrap_or_default() + limit).max(cx.now);
                    self.start_timer(cx, pod, taint, deadline, None);
                }
                _ => self.evaluate(cx, pod, None),
            }
        }
    }

    /// Timers live in the controller's memory, so a restart begins each one again.
    pub fn restart(&mut self, cx: &mut Context, cause: Cause) {
        let waiting = self.timers.iter().filter(|(_, timer)| !timer.fired).map(|(pod, _)| *pod);
        for pod in waiting.collect::<Vec<_>>() {
            self.drop_timer(cx, pod);
            self.evaluate(cx, pod, cause);
        }
    }

    fn see_pod(&mut self, cx: &mut Context, id: PodId, old: &Pod) {
        let new = cx.cluster.pod(id);
        let waiting = self.timers.get(&id).is_some_and(|timer| !timer.fired);
        if new.gone || (waiting && new.is_terminating() && !old.is_terminating()) {
            self.drop_timer(cx, id);
        }
    }

    fn see_arrival(&mut self, cx: &mut Context, pod: PodId, cause: Cause) {
        if let (Stay::Limited(_, taint), Some(node)) = (stay_of(&cx.cluster, pod), cx.cluster.pod(pod).node) {
            cx.loops.begin_lap(&cx.cluster, cx.now, pod, node, Some(taint));
        }
        self.evaluate(cx, pod, cause);
    }

    fn see_node(&mut self, cx: &mut Context, id: NodeId, old: &Node, cause: Cause) {
        let new = cx.cluster.node(id);
        if new.is_present() && !(old.is_present() && no_execute_taints(old).eq(no_execute_taints(new))) {
            let load = cx.cluster.load(id);
            let mut pods = [load.pods.as_slice(), &load.finished].concat();
            cx.rngs.race(&mut pods);
            for pod in pods {
                self.evaluate(cx, pod, cause);
            }
        }
    }

    fn evaluate(&mut self, cx: &mut Context, pod: PodId, cause: Cause) {
        let timer = self.timers.get(&pod).copied();
        if timer.is_some_and(|timer| timer.fired) || cx.cluster.pod(pod).is_terminating() {
            return;
        }
        match stay_of(&cx.cluster, pod) {
            Stay::Limited(..) if timer.is_some() => {}
            Stay::Limited(limit, taint) => self.start_timer(cx, pod, taint, cx.now + limit, cause),
            Stay::Untolerated(taint) => {
                self.drop_timer(cx, pod);
                self.queue_request(cx, pod, taint, REQUESTS_PER_POD, cause);
            }
            Stay::Forever => {
                if self.drop_timer(cx, pod) && cx.cluster.pod(pod).is_active() {
                    cx.record(Event::TimerCancelled(pod), cause);
                }
            }
        }
    }

    fn start_timer(&mut self, cx: &mut Context, pod: PodId, taint: Taint, deadline: Millis, mut cause: Cause) {
        if deadline > cx.now && cx.cluster.pod(pod).is_active() {
            cause = cx.record(Event::TimerStarted { pod, taint: Box::new(taint), deadline }, cause);
        }
        let ticket = cx.wake_at(deadline, Wake::TaintTimer(pod), cause);
        self.timers.insert(pod, Timer { ticket, taint, fired: false });
    }

    /// Returns whether there was one.
    fn drop_timer(&mut self, cx: &mut Context, pod: PodId) -> bool {
        self.timers.remove(&pod).map(|timer| cx.timers.cancel(timer.ticket)).is_some()
    }

    fn expire(&mut self, cx: &mut Context, pod: PodId, cause: Cause) {
        let due = self.timers.get(&pod).copied().filter(|timer| !timer.fired && timer.ticket.due <= cx.now);
        if let Some(timer) = due
            && !cx.loops.holds_eviction(&cx.cluster, cx.now, pod, cause)
        {
            self.queue_request(cx, pod, timer.taint, REQUESTS_PER_POD, cause);
        }
    }

    /// `left` counts this request too.
    fn queue_request(&mut self, cx: &mut Context, pod: PodId, taint: Taint, left: u8, cause: Cause) {
        let answered = self.limiter.reserve(cx.now) + cx.rngs.latency();
        let ticket = cx.wake_at(answered, Wake::TaintRequest { pod, left: left - 1 }, cause);
        self.timers.insert(pod, Timer { ticket, taint, fired: true });
    }

    fn send_request(&mut self, client: &mut Client<'_>, pod: PodId, left: u8, cause: Cause) {
        let Some(timer) = self.timers.remove(&pod) else { return };
        if left == 0 {
            let request = Delete { taint: Some(timer.taint), ..Delete::because(DeletionCause::Taint) };
            client.api(self).delete_pod(pod, request, cause);
        } else {
            self.queue_request(client.cx, pod, timer.taint, left, cause);
        }
    }
}
