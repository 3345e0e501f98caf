//! The taint-eviction controller: one timer a pod, which never moves, and no regard for budgets.

use std::collections::BTreeMap;

use crate::journal::Event;
use crate::model::{DeletionCause, Effect, Millis, Node, NodeId, Pod, PodId, Stay, Taint, stay};
use crate::sim::RateLimit;
use crate::sim::agenda::Ticket;
use crate::sim::api::Delete;
use crate::sim::rate_limit::TokenBucket;
use crate::sim::world::{Cause, Wake, World};

/// A get, a status patch and the delete. All pods' requests share one queue.
const REQUESTS_PER_POD: u8 = 3;

#[derive(Clone, Copy, Debug)]
struct Timer {
    ticket: Ticket,
    taint: Taint,
    /// Its requests are under way, and nothing calls them back.
    fired: bool,
}

#[derive(Clone, Debug)]
pub(in crate::sim) struct TaintEviction {
    timers: BTreeMap<PodId, Timer>,
    client: TokenBucket,
    /// While manifests are placed, no timer starts.
    pub suspended: bool,
}

impl TaintEviction {
    pub fn new(limit: RateLimit) -> Self {
        Self { timers: BTreeMap::new(), client: TokenBucket::new(limit), suspended: false }
    }

    pub fn is_pending(&self, pod: PodId) -> bool {
        self.timers.contains_key(&pod)
    }

    pub fn firing_for(&self, pod: PodId) -> Option<Taint> {
        self.timers.get(&pod).filter(|timer| timer.fired).map(|timer| timer.taint)
    }

    pub fn deadlines(&self) -> impl Iterator<Item = (PodId, Millis)> + '_ {
        self.timers.iter().map(|(pod, timer)| (*pod, timer.ticket.due))
    }
}

fn no_execute_taints(node: &Node) -> impl Iterator<Item = &Taint> {
    node.taints.iter().filter(|taint| taint.effect == Effect::NoExecute)
}

impl World {
    fn stay_of(&self, pod: PodId) -> Stay {
        let tolerations = &self.cluster.shape_of(pod).spec.tolerations;
        let node = self.cluster.pod(pod).node.map(|node| self.cluster.node(node));
        node.filter(|_| !self.taint_eviction.suspended).map_or(Stay::Forever, |node| stay(&node.taints, tolerations))
    }

    pub(in crate::sim) fn evaluate_taints(&mut self, pod: PodId, cause: Cause) {
        let timer = self.taint_eviction.timers.get(&pod).copied();
        if timer.is_some_and(|timer| timer.fired) || self.cluster.pod(pod).is_terminating() {
            return;
        }
        match self.stay_of(pod) {
            Stay::Limited(..) if timer.is_some() => {}
            Stay::Limited(limit, taint) => self.start_timer(pod, taint, self.now + limit, cause),
            Stay::Untolerated(taint) => {
                self.drop_timer(pod);
                self.fire(pod, taint, cause);
            }
            Stay::Forever => {
                if self.drop_timer(pod) && self.cluster.pod(pod).is_active() {
                    self.record(Event::TimerCancelled(pod), cause);
                }
            }
        }
    }

    pub(in crate::sim) fn evaluate_new_arrival(&mut self, pod: PodId, cause: Cause) {
        if let (Stay::Limited(_, taint), Some(node)) = (self.stay_of(pod), self.cluster.pod(pod).node) {
            self.note_doomed_arrival(pod, node, Some(taint));
        }
        self.evaluate_taints(pod, cause);
    }

    /// No running timer shows in the API. It began no earlier than the taint's `timeAdded`, or the pod's binding.
    pub(in crate::sim) fn resume_taint_timers(&mut self, node: NodeId) {
        for pod in self.cluster.load(node).pods.clone() {
            match self.stay_of(pod) {
                Stay::Limited(limit, taint) if self.cluster.pod(pod).is_active() => {
                    let added = self.cluster.node(node).details.taints_added.iter().find(|(held, _)| *held == taint);
                    let since = added.map(|(_, at)| self.cluster.pod(pod).state.scheduled.unwrap_or(*at).max(*at));
                    self.start_timer(pod, taint, (since.unwrap_or_default() + limit).max(self.now), None);
                }
                _ => self.evaluate_taints(pod, None),
            }
        }
    }

    /// Timers live in the controller's memory, so a restart begins each one again.
    pub(in crate::sim) fn restart_taint_timers(&mut self, cause: Cause) {
        let waiting = self.taint_eviction.timers.iter().filter(|(_, timer)| !timer.fired).map(|(pod, _)| *pod);
        for pod in waiting.collect::<Vec<_>>() {
            self.drop_timer(pod);
            self.evaluate_taints(pod, cause);
        }
    }

    fn start_timer(&mut self, pod: PodId, taint: Taint, deadline: Millis, mut cause: Cause) {
        if deadline > self.now && self.cluster.pod(pod).is_active() {
            cause = self.record(Event::TimerStarted { pod, taint, deadline }, cause);
        }
        let ticket = self.wake_at(deadline, Wake::TaintTimer(pod), cause);
        self.taint_eviction.timers.insert(pod, Timer { ticket, taint, fired: false });
    }

    fn drop_timer(&mut self, pod: PodId) -> bool {
        self.taint_eviction.timers.remove(&pod).map(|timer| self.agenda.cancel(timer.ticket)).is_some()
    }

    pub(in crate::sim) fn taint_timer_fired(&mut self, pod: PodId, cause: Cause) {
        let due =
            self.taint_eviction.timers.get(&pod).copied().filter(|timer| !timer.fired && timer.ticket.due <= self.now);
        if let Some(timer) = due.filter(|_| !self.holds_eviction(pod, cause)) {
            self.fire(pod, timer.taint, cause);
        }
    }

    fn fire(&mut self, pod: PodId, taint: Taint, cause: Cause) {
        let ticket = self.queue_taint_request(pod, REQUESTS_PER_POD, cause);
        self.taint_eviction.timers.insert(pod, Timer { ticket, taint, fired: true });
    }

    fn queue_taint_request(&mut self, pod: PodId, left: u8, cause: Cause) -> Ticket {
        let answered = self.taint_eviction.client.reserve(self.now) + self.chance.latency();
        self.wake_at(answered, Wake::TaintRequest { pod, left: left - 1 }, cause)
    }

    pub(in crate::sim) fn send_taint_request(&mut self, pod: PodId, left: u8, cause: Cause) {
        let Some(timer) = self.taint_eviction.timers.remove(&pod) else { return };
        if left == 0 {
            self.delete_pod(pod, Delete { taint: Some(timer.taint), ..Delete::because(DeletionCause::Taint) }, cause);
        } else {
            let ticket = self.queue_taint_request(pod, left, cause);
            self.taint_eviction.timers.insert(pod, Timer { ticket, ..timer });
        }
    }

    pub(in crate::sim) fn taint_eviction_sees_pod(&mut self, id: PodId, old: &Pod) {
        let new = self.cluster.pod(id);
        let waiting = self.taint_eviction.timers.get(&id).is_some_and(|timer| !timer.fired);
        if new.gone || (waiting && new.is_terminating() && !old.is_terminating()) {
            self.drop_timer(id);
        }
    }

    pub(in crate::sim) fn taint_eviction_sees_node(&mut self, id: NodeId, old: &Node, cause: Cause) {
        let (new, load) = (self.cluster.node(id), self.cluster.load(id));
        if new.is_present() && !(old.is_present() && no_execute_taints(old).eq(no_execute_taints(new))) {
            let mut pods = [load.pods.as_slice(), &load.finished].concat();
            self.chance.race(&mut pods);
            pods.into_iter().for_each(|pod| self.evaluate_taints(pod, cause));
        }
    }
}
