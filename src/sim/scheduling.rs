//! The scheduler's queue and its cycle: one pod at a time, by priority and then by age.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::api::Delete;
use super::parking::{GroupKey, Parking};
use super::rate_limit::TokenBucket;
use super::world::{Cause, Wake, World};
use super::{RateLimit, provisioning};
use crate::journal::Event;
use crate::model::{DeletionCause, Millis, NodeId, PodId};
use crate::scheduler::{Attempt, Obstacles, Preemption};

/// What a binding takes, so that pods that arrive meanwhile are sorted by priority.
const CYCLE: Millis = Millis(1);

#[derive(Clone, Copy, Debug)]
pub(super) struct Queued {
    pub pod: PodId,
    pub cause: Cause,
    /// Its place in time. Each failure gives it a new one.
    pub turn: u64,
    pub has_failed: bool,
}

#[derive(Clone, Debug)]
pub(super) struct SchedulingQueue {
    active: BTreeMap<(Reverse<i32>, u64), Queued>,
    pub parking: Parking,
    turns: u64,
    running: bool,
    next_start: usize,
    client: TokenBucket,
}

impl SchedulingQueue {
    pub fn new(limit: RateLimit) -> Self {
        let (active, parking) = Default::default();
        Self { active, parking, turns: 0, running: false, next_start: 0, client: TokenBucket::new(limit) }
    }

    pub fn active_pods(&self) -> impl Iterator<Item = PodId> + '_ {
        self.active.values().map(|queued| queued.pod)
    }

    fn next_turn(&mut self) -> u64 {
        self.turns += 1;
        self.turns
    }
}

enum Decision {
    Bind(NodeId),
    Preempt(Preemption, Obstacles),
    Fail { obstacles: Obstacles, keeps_nomination: bool },
}

impl World {
    pub fn enqueue(&mut self, pod: PodId, cause: Cause) {
        let turn = self.queue.next_turn();
        self.activate(Queued { pod, cause, turn, has_failed: false });
    }

    /// An idle scheduler takes a woken pod without waiting for its back-off, so none is modelled.
    pub fn activate(&mut self, queued: Queued) {
        self.queue.active.insert((Reverse(self.cluster.shape_of(queued.pod).priority), queued.turn), queued);
        if !std::mem::replace(&mut self.queue.running, true) {
            self.wake_at(self.now + CYCLE, Wake::Schedule, None);
        }
    }

    pub fn schedule_next(&mut self) {
        while let Some((_, queued)) = self.queue.active.pop_first() {
            if !self.cluster.pod(queued.pod).is_unscheduled() {
                continue;
            }
            match self.decide(queued.pod) {
                Decision::Bind(node) => {
                    let cause = self.bind(queued.pod, node, queued.cause);
                    self.run_pod(queued.pod, cause);
                    let due = self.queue.client.reserve(self.now) + CYCLE;
                    self.wake_at(due, Wake::Schedule, None);
                    return;
                }
                Decision::Preempt(preemption, obstacles) => {
                    let cause = self.fail(queued, obstacles);
                    self.preempt(queued.pod, preemption, cause);
                }
                Decision::Fail { obstacles, keeps_nomination } => {
                    let cause = self.fail(queued, obstacles);
                    if !keeps_nomination && self.cluster.pod(queued.pod).nominated.is_some() {
                        self.update_pod(queued.pod, None, cause, |pod| pod.nominated = None);
                    }
                }
            }
        }
        self.queue.running = false;
    }

    fn decide(&mut self, id: PodId) -> Decision {
        let (cluster, pod) = (&self.cluster, self.cluster.pod(id));
        let verdict = self.queue.parking.verdict(GroupKey::of(pod), cluster.revision());
        if let Some(obstacles) = verdict.filter(|_| pod.nominated.is_none()) {
            return Decision::Fail { obstacles, keeps_nomination: false };
        }
        let (attempt, profile) = (Attempt::for_pod(cluster, id), &self.settings.scheduler);
        let node = match pod.nominated.filter(|node| attempt.check(*node).is_ok()) {
            Some(nominated) => nominated,
            None => {
                let search = attempt.search(profile, self.queue.next_start);
                self.queue.next_start = search.next_start;
                let best = attempt.best(profile, &search.feasible);
                let Some(&node) = best.get(self.chance.tie(best.len())) else {
                    let (obstacles, keeps_nomination) = (search.obstacles, attempt.keeps_nomination());
                    let offset = if attempt.outranks_some_pod() { self.chance.tie(cluster.nodes().len()) } else { 0 };
                    if let Some(preemption) = attempt.preempt(offset) {
                        return Decision::Preempt(preemption, obstacles);
                    }
                    if pod.nominated.is_none() {
                        self.queue.parking.note_verdict(GroupKey::of(pod), cluster.revision(), obstacles);
                    }
                    return Decision::Fail { obstacles, keeps_nomination };
                };
                node
            }
        };
        let (bindings, name) = (attempt.volume_bindings(node), pod.name);
        if !bindings.is_empty() {
            let consumer = cluster.node(node).clone();
            provisioning::settle(&mut self.cluster, name, &consumer, bindings);
        }
        Decision::Bind(node)
    }

    fn fail(&mut self, queued: Queued, obstacles: Obstacles) -> Cause {
        let cause = if queued.has_failed {
            queued.cause
        } else {
            self.record(Event::PodUnschedulable(queued.pod), queued.cause)
        };
        let turn = self.queue.next_turn();
        self.park(Queued { turn, cause, has_failed: true, ..queued }, obstacles);
        cause
    }

    fn preempt(&mut self, id: PodId, Preemption { node, victims, .. }: Preemption, cause: Cause) {
        let priority = self.cluster.shape_of(id).priority;
        let cause = self.update_pod(id, Some(Event::PodNominated(id, node)), cause, |pod| pod.nominated = Some(node));
        for outranked in self.cluster.load(node).nominated.clone() {
            if self.cluster.shape_of(outranked).priority < priority {
                self.update_pod(outranked, None, cause, |pod| pod.nominated = None);
            }
        }
        for victim in victims {
            self.delete_pod(victim, Delete::because(DeletionCause::Preemption), cause);
        }
    }
}
