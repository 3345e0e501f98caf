//! The scheduler's cycle: one pod at a time is bound, given a node to preempt on, or parked.

use super::api::Delete;
use super::parking::{Failure, GroupKey};
use super::provisioning;
use super::scheduling_queue::Queued;
use super::world::{Cause, Wake, World};
use crate::journal::Event;
use crate::model::{DeletionCause, Millis, NodeId, PodId};
use crate::scheduler::{Attempt, Obstacles, Preemption};

enum Decision {
    Bind(NodeId),
    Preempt(Preemption, Obstacles),
    Fail { obstacles: Obstacles, keeps_nomination: bool },
}

impl World {
    pub fn enqueue(&mut self, pod: PodId, cause: Cause) {
        let queued = self.queue.admit(pod, cause);
        self.activate(queued);
    }

    pub fn activate(&mut self, queued: Queued) {
        self.queue.push(queued, self.cluster.shape_of(queued.pod).priority);
        if !std::mem::replace(&mut self.queue.running, true) {
            self.wake_at(self.now + Millis(1), Wake::Schedule, None);
        }
    }

    pub fn schedule_next(&mut self) {
        let mut waiting = std::iter::from_fn(|| self.queue.pop(self.now));
        let Some(queued) = waiting.find(|queued| self.cluster.pod(queued.pod).is_unscheduled()) else {
            self.queue.running = false;
            return;
        };
        let mut next = self.now + self.chance.scheduling_cycle();
        match self.decide(queued.pod) {
            Decision::Bind(node) => {
                let cause = self.bind(queued.pod, node, queued.cause);
                self.run_pod(queued.pod, cause);
                next = next.max(self.queue.client.reserve(self.now));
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
        self.wake_at(next, Wake::Schedule, None);
    }

    fn decide(&mut self, id: PodId) -> Decision {
        let (cluster, pod) = (&self.cluster, self.cluster.pod(id));
        if let Some(tracer) = &self.settings.tracer {
            tracer.0(cluster, id, self.queue.next_start);
        }
        let verdict = self.queue.parking.verdict(GroupKey::of(pod), cluster.revision());
        let (start, nodes) = (self.queue.next_start, cluster.nodes().len().max(1));
        if let Some(Failure { obstacles, advance }) = verdict.filter(|_| pod.nominated.is_none()) {
            debug_assert_eq!(Attempt::for_pod(cluster, id).first_fit(), None, "a remembered failure no longer holds");
            self.queue.next_start = (start + advance) % nodes;
            return Decision::Fail { obstacles, keeps_nomination: false };
        }
        let (attempt, profile) = (Attempt::for_pod(cluster, id), &self.settings.scheduler);
        let node = match pod.nominated.filter(|node| attempt.check(*node).is_ok()) {
            Some(nominated) => nominated,
            None => {
                let search = attempt.search(profile, start);
                self.queue.next_start = search.next_start;
                let best = attempt.best(profile, &search.feasible);
                let Some(&node) = best.get(self.chance.tie(best.len())) else {
                    let (obstacles, keeps_nomination) = (search.obstacles, attempt.keeps_nomination());
                    let offset = if attempt.outranks_some_pod() { self.chance.tie(cluster.nodes().len()) } else { 0 };
                    if let Some(preemption) = attempt.preempt(offset) {
                        return Decision::Preempt(preemption, obstacles);
                    }
                    if pod.nominated.is_none() {
                        let failure =
                            Failure { obstacles, advance: (search.next_start + nodes - start % nodes) % nodes };
                        self.queue.parking.note_verdict(GroupKey::of(pod), cluster.revision(), failure);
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
        let cause = if queued.failures > 0 {
            queued.cause
        } else {
            self.record(Event::PodUnschedulable(queued.pod), queued.cause)
        };
        let failed = self.queue.after_failure(queued, cause, self.now);
        self.park(failed, obstacles);
        self.autoscaler_sees_failure(queued.pod, cause);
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
