//! kube-scheduler's cycle: one pod at a time is bound, given a node to preempt on, or parked.

mod parking;
mod queue;
mod tracer;

pub(super) use parking::GroupKey;
pub(crate) use tracer::Tracer;

use super::apiserver::{ApiServer, Change, Client, Delete};
use super::engine::{Cause, Component, Context, TokenBucket, Wake};
use super::{RunError, Settings, cloud};
use crate::journal::Event;
use crate::model::{DeletionCause, Millis, NodeId, PodId};
use crate::scheduler::{Attempt, Binding, Obstacles, Preemption, ScoreCache};
use parking::{Failure, Parking, Turn};
use queue::{Queued, SchedulingQueue};

const FAILURES_TO_LONGEST_BACK_OFF: i64 = 5;
/// How often a busy cluster is taken to wake a parked pod.
const BUSY_RETRIES: Millis = Millis::seconds(30);
/// The plan's commands are not among the timers, so an attempt of the herd may be made this much before one of them.
const LONGEST_PASS: Millis = Millis(100);

/// The component that finds nodes for pods. Which node is best is for [`crate::scheduler`] to say.
#[derive(Clone)]
pub(super) struct Scheduler {
    queue: SchedulingQueue,
    parking: Parking,
    /// A timer is set for its next cycle.
    running: bool,
    /// The moment for which it last set a timer to look at the pods that are backing off.
    flush: Option<Millis>,
    /// When a node last changed.
    nodes_changed: Option<Millis>,
    /// Where in the list of nodes the next search starts.
    next_start: usize,
    scores: ScoreCache,
    limiter: TokenBucket,
}

/// What one attempt to place a pod comes to.
enum Decision {
    Bind(NodeId, Vec<Binding>),
    Preempt(Preemption, Obstacles),
    Fail { obstacles: Obstacles, keeps_nomination: bool },
}

impl Component for Scheduler {
    fn observe(&mut self, cx: &mut Context, change: Change<'_>, cause: Cause) {
        let woken = match change {
            Change::PodCreated { pod, needs_scheduling: true } => return self.enqueue(cx, pod, cause),
            Change::PodUpdated { pod, old, .. } => self.parking.see_pod(cx, pod, old, cause),
            Change::NodeUpdated { node, old } => {
                self.nodes_changed = Some(cx.now);
                let woken = self.parking.see_node(cx, &self.queue, node, old, cause);
                if self.parking.has_herd() {
                    self.run(cx);
                }
                woken
            }
            Change::StoredObjectUpdated => self.parking.release_all(cx, cause),
            _ => return,
        };
        self.activate(cx, &woken);
    }

    fn wake(&mut self, client: &mut Client<'_>, wake: Wake, cause: Cause) -> Result<(), RunError> {
        match wake {
            Wake::Schedule => self.schedule_next(client),
            Wake::BackOffEnds => self.run(client.cx),
            Wake::RetryParked(group) => {
                let woken = self.parking.release(client.cx, &[group], cause);
                self.activate(client.cx, &woken);
            }
            _ => {}
        }
        Ok(())
    }
}

impl Scheduler {
    pub fn new(settings: &Settings) -> Self {
        Self {
            queue: SchedulingQueue::new(settings.control_plane.waits_for_back_off),
            parking: Parking::default(),
            running: false,
            flush: None,
            nodes_changed: None,
            next_start: 0,
            scores: ScoreCache::default(),
            limiter: TokenBucket::new(settings.control_plane.scheduler_api),
        }
    }

    /// The pods that it will try without being woken.
    pub fn queued_pods(&self) -> impl Iterator<Item = PodId> + '_ {
        self.queue.pods().chain(self.parking.herded_pods())
    }

    pub fn enqueue(&mut self, cx: &mut Context, pod: PodId, cause: Cause) {
        let queued = self.queue.admit(pod, cause);
        self.activate(cx, &[queued]);
    }

    /// A snapshot shows neither the order of its Pending pods in the queue nor how often each has been tried, so both
    /// are left to chance.
    pub fn take_up_pending(&mut self, cx: &mut Context) {
        let mut pods: Vec<PodId> = cx.cluster.unscheduled_pods().collect();
        cx.rngs.race(&mut pods);
        for pod in pods {
            let age = Millis::ZERO - cx.cluster.pod(pod).state.created;
            let tries = |every: Millis| (1 + age.0 / every.0).clamp(1, FAILURES_TO_LONGEST_BACK_OFF) as usize;
            let fewest = tries(parking::LONGEST_PARKING);
            let failures = fewest + cx.rngs.tie(tries(BUSY_RETRIES) - fewest + 1);
            let mut queued = self.queue.admit(pod, None);
            queued.earlier_failures = Some(failures as u64);
            self.activate(cx, &[queued]);
        }
    }

    fn activate(&mut self, cx: &mut Context, pods: &[Queued]) {
        for queued in pods {
            self.queue.push(*queued, cx.cluster.shape_of(queued.pod).priority, cx.now);
            self.run(cx);
        }
    }

    fn run(&mut self, cx: &mut Context) {
        if !std::mem::replace(&mut self.running, true) {
            cx.wake_at(cx.now + Millis(1), Wake::Schedule, None);
        }
    }

    fn schedule_next(&mut self, client: &mut Client<'_>) {
        let now = client.cx.now;
        let queued = loop {
            let done = self.pass_through_herd(client);
            if done > now {
                client.cx.wake_at(done, Wake::Schedule, None);
                return;
            }
            match self.queue.pop(now) {
                Some(queued) if !client.cx.cluster.pod(queued.pod).is_unscheduled() => {}
                queued => break queued,
            }
        };
        let Some(queued) = queued else {
            self.running = false;
            if let Some(due) = self.queue.next_flush().filter(|due| self.flush != Some(*due)) {
                self.flush = Some(due);
                client.cx.wake_at(due, Wake::BackOffEnds, None);
            }
            return;
        };
        let decision = self.decide(client.cx, queued.pod);
        let mut next = now + self.attempt_takes(client.cx, queued, matches!(decision, Decision::Fail { .. }));
        match decision {
            Decision::Bind(node, claims) => {
                let mut api = client.api(self);
                let cause = api.bind(queued.pod, node, claims, queued.cause);
                api.announce(Change::PodAdmitted(queued.pod), cause);
                next = next.max(self.limiter.reserve(now));
            }
            Decision::Preempt(preemption, obstacles) => {
                let cause = self.fail(client, queued, obstacles, true);
                preempt(&mut client.api(self), queued.pod, preemption, cause);
            }
            Decision::Fail { obstacles, keeps_nomination } => {
                let cause = self.fail(client, queued, obstacles, !keeps_nomination);
                if !keeps_nomination && client.cx.cluster.pod(queued.pod).nominated.is_some() {
                    client.api(self).update_pod(queued.pod, None, cause, |pod| pod.nominated = None);
                }
            }
        }
        client.cx.wake_at(next, Wake::Schedule, None);
    }

    /// Makes the herd's next futile attempts, and returns when they end. It stops for anything else that is due.
    fn pass_through_herd(&mut self, client: &mut Client<'_>) -> Millis {
        let (began, mut at) = (client.cx.now, client.cx.now);
        let is_heard = self.parking.has_herd() && cloud::watches_pending_pods(client);
        while at == began || at < client.cx.timers.next_due().unwrap_or(Millis::MAX).min(began + LONGEST_PASS) {
            match self.parking.next_in_herd(client.cx, self.queue.first_rank(at)) {
                Some(Turn::Futile(queued, obstacles)) => {
                    debug_assert_eq!(Attempt::for_pod(&client.cx.cluster, queued.pod).first_fit(), None);
                    let takes = self.attempt_takes(client.cx, queued, true);
                    let cause = self.park(client.cx, queued, obstacles, true, at);
                    if is_heard {
                        client.api(self).announce(Change::PodUnschedulable(queued.pod), cause);
                    }
                    at = at + takes;
                }
                Some(Turn::Hopeful(queued)) => {
                    self.queue.push(queued, client.cx.cluster.shape_of(queued.pod).priority, at);
                    break;
                }
                None => break,
            }
        }
        at
    }

    /// A failure on the same nodes as before has no new message to write, so a round of them takes no time.
    fn attempt_takes(&self, cx: &mut Context, queued: Queued, fails: bool) -> Millis {
        let is_repeat = fails && queued.failures > 0 && Some(queued.last_failure) > self.nodes_changed;
        if is_repeat { Millis::ZERO } else { cx.rngs.scheduling_cycle() }
    }

    fn decide(&mut self, cx: &mut Context, id: PodId) -> Decision {
        let cluster = &*cx.cluster;
        let pod = cluster.pod(id);
        let start = self.next_start;
        if let Some(tracer) = &cx.settings.tracer {
            tracer.0(cluster, id, start);
        }
        let nodes = cluster.nodes().len().max(1);
        let verdict = self.parking.verdict(GroupKey::of(pod), cluster.revision());
        if let Some(Failure { obstacles, advance }) = verdict.filter(|_| pod.nominated.is_none()) {
            debug_assert_eq!(Attempt::for_pod(cluster, id).first_fit(), None, "a remembered failure no longer holds");
            self.next_start = (start + advance) % nodes;
            return Decision::Fail { obstacles, keeps_nomination: false };
        }
        let attempt = Attempt::for_pod(cluster, id);
        if let Some(nominated) = pod.nominated.filter(|node| attempt.check(*node).is_ok()) {
            return Decision::Bind(nominated, attempt.volume_bindings(nominated));
        }
        let search = attempt.search(&cx.settings.scheduler, start);
        self.next_start = search.next_start;
        if let Some(node) =
            attempt.best(&cx.settings.scheduler, &search.feasible, &mut self.scores, |tied| cx.rngs.tie(tied))
        {
            return Decision::Bind(node, attempt.volume_bindings(node));
        }
        let obstacles = search.obstacles;
        let keeps_nomination = attempt.keeps_nomination();
        let offset = if attempt.outranks_some_pod() { cx.rngs.tie(cluster.nodes().len()) } else { 0 };
        if !keeps_nomination && let Some(preemption) = attempt.preempt(offset) {
            return Decision::Preempt(preemption, obstacles);
        }
        if pod.nominated.is_none() {
            let failure = Failure { obstacles, advance: (search.next_start + nodes - start % nodes) % nodes };
            self.parking.note_verdict(GroupKey::of(pod), cluster.revision(), failure);
        }
        Decision::Fail { obstacles, keeps_nomination }
    }

    fn fail(&mut self, client: &mut Client<'_>, queued: Queued, obstacles: Obstacles, may_preempt: bool) -> Cause {
        let now = client.cx.now;
        let cause = self.park(client.cx, queued, obstacles, may_preempt, now);
        client.api(self).announce(Change::PodUnschedulable(queued.pod), cause);
        cause
    }

    fn park(&mut self, cx: &mut Context, queued: Queued, obstacles: Obstacles, may_preempt: bool, at: Millis) -> Cause {
        let cause = match queued.failures {
            0 => cx.record(Event::PodUnschedulable(queued.pod), queued.cause),
            _ => queued.cause,
        };
        let failed = self.queue.after_failure(queued, cause, at);
        self.parking.park(cx, failed, obstacles, may_preempt);
        cause
    }
}

fn preempt(api: &mut ApiServer<'_>, id: PodId, Preemption { node, victims, .. }: Preemption, cause: Cause) {
    let priority = api.cx.cluster.shape_of(id).priority;
    let cause = api.update_pod(id, Some(Event::PodNominated(id, node)), cause, |pod| pod.nominated = Some(node));
    for outranked in api.cx.cluster.load(node).nominated.clone() {
        if api.cx.cluster.shape_of(outranked).priority < priority {
            api.update_pod(outranked, None, cause, |pod| pod.nominated = None);
        }
    }
    for victim in victims {
        api.delete_pod(victim, Delete::because(DeletionCause::Preemption), cause);
    }
}
