//! Controllers whose pods admission refuses, and their back-off.
//!
//! A real one tries for ever. Here it sleeps until the answer could differ, and then wakes at its next real retry.

use std::collections::{BTreeMap, BTreeSet};
use std::mem::discriminant;

use super::Action;
use crate::journal::{AdmissionRefusal, Event};
use crate::model::{ControllerId, Millis, Name};
use crate::sim::apiserver::{Change, admission};
use crate::sim::engine::{Cause, Context, Ticket, Wake};

/// The first and the longest delay of a work queue's rate limiter.
const USUAL_DELAYS: (Millis, Millis) = (Millis(5), Millis::seconds(1000));
const JOB_DELAYS: (Millis, Millis) = (Millis::seconds(1), Millis::minutes(1));
/// By this age a back-off has long been at its longest.
const OLD_FAILURE: Millis = Millis::minutes(24 * 60);

/// A work queue's memory of one controller's failures.
#[derive(Clone, Copy)]
struct BackOff {
    delays: (Millis, Millis),
    failures: u32,
    /// The next retry. `Millis::MAX` while one is under way.
    due: Millis,
}

impl BackOff {
    /// Counts a failure, and gives the delay that it earns.
    fn fail(&mut self) -> Millis {
        let (first, longest) = self.delays;
        self.failures = self.failures.saturating_add(1);
        first.times(1 << (self.failures - 1).min(20)).min(longest)
    }

    /// Takes every retry before this moment to have failed.
    fn advanced_to(mut self, at: Millis) -> Self {
        while self.due < at {
            let delay = self.fail();
            self.due = self.due + delay;
        }
        self
    }
}

/// What could lift a refusal, besides a change of policy.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Awaited {
    /// The end of a pod in this namespace.
    Release(Name),
    /// A Ready pod in this namespace.
    Answer(Name),
    Nothing,
}

/// One controller that is refused.
#[derive(Clone)]
struct Refused {
    refusal: AdmissionRefusal,
    cause: Cause,
    back_off: BackOff,
    timer: Option<Ticket>,
    /// The sync that is under way has failed.
    has_failed: bool,
    /// One of its pods has ended since its last sync.
    saw_end: bool,
}

/// The controllers that are refused.
#[derive(Clone, Default)]
pub(super) struct Retries {
    refused: BTreeMap<ControllerId, Refused>,
    asleep: BTreeMap<Awaited, BTreeSet<ControllerId>>,
}

/// A sync creates pods in batches of 1, 2, 4 and so on, and stops after the first in which one is refused.
pub(super) fn slow_start(cx: &Context, id: ControllerId, actions: &mut Vec<Action>) {
    let creations = actions.iter().filter(|action| matches!(action, Action::Create(_))).count();
    let room = if creations > 1 { admission::room_for(cx, id, creations) } else { usize::MAX };
    if room >= creations {
        return;
    }
    let mut left = (room + 2).next_power_of_two() - 1;
    actions.retain(|action| match action {
        Action::Create(_) => left.checked_sub(1).map(|fewer| left = fewer).is_some(),
        Action::ResyncAt(at) => *at > cx.now,
        _ => true,
    });
}

impl Retries {
    /// One of the controller's pods has gone. Returns whether it is refused, and so has reason to sync.
    pub fn see_end(&mut self, id: ControllerId) -> bool {
        self.refused.get_mut(&id).map(|refused| refused.saw_end = true).is_some()
    }

    pub fn refuse(&mut self, cx: &mut Context, id: ControllerId, refusal: AdmissionRefusal, cause: Cause) {
        let now = cx.now;
        if self.refused.get(&id).is_none_or(|known| discriminant(&known.refusal) != discriminant(&refusal)) {
            cx.record(Event::CreationRefused { controller: id, refusal: Box::new(refusal) }, cause);
        }
        let back_off = first_back_off(cx, id);
        let new = Refused { refusal, cause, back_off, timer: None, has_failed: false, saw_end: false };
        let refused = self.refused.entry(id).or_insert(new);
        refused.refusal = refusal;
        if !std::mem::replace(&mut refused.has_failed, true) {
            // Of two times for which it is queued, the earlier holds.
            let mut back_off = refused.back_off.advanced_to(now);
            let delay = back_off.fail();
            // The end of a pod is three writes, and each sets off a sync that fails.
            back_off.failures += if std::mem::take(&mut refused.saw_end) { 2 } else { 0 };
            refused.back_off = BackOff { due: back_off.due.min(now + delay), ..back_off };
        }
        refused.timer.take().into_iter().for_each(|timer| cx.timers.cancel(timer));
        let namespace = cx.cluster.controller(id).object.meta.namespace;
        let awaited = match refusal {
            AdmissionRefusal::Quota { .. } => Awaited::Release(namespace),
            AdmissionRefusal::Webhook(webhook) => Awaited::Answer(webhook.service.0),
            _ => Awaited::Nothing,
        };
        self.asleep.entry(awaited).or_default().insert(id);
        if let Awaited::Release(_) = awaited
            && let Some(at) = admission::quota_eases_at(cx, namespace)
        {
            self.retry_from(cx, id, at, None);
        }
    }

    /// Sets the timer for the first retry at or after this moment.
    fn retry_from(&mut self, cx: &mut Context, id: ControllerId, at: Millis, cause: Cause) {
        let Some(refused) = self.refused.get_mut(&id) else { return };
        let due = refused.back_off.advanced_to(at).due;
        if due < refused.timer.map_or(Millis::MAX, |timer| timer.due) {
            let timer = cx.wake_at(due, Wake::RetryCreation(id), refused.cause.or(cause));
            refused.timer.replace(timer).into_iter().for_each(|later| cx.timers.cancel(later));
        }
    }

    pub fn begin_retry(&mut self, id: ControllerId, now: Millis) {
        if let Some(refused) = self.refused.get_mut(&id) {
            refused.back_off = BackOff { due: Millis::MAX, ..refused.back_off.advanced_to(now) };
            refused.timer = None;
        }
    }

    /// A sync that went through makes the work queue forget the failures.
    pub fn end_sync(&mut self, cx: &mut Context, id: ControllerId) {
        if self.refused.get_mut(&id).is_some_and(|refused| !std::mem::take(&mut refused.has_failed))
            && let Some(refused) = self.refused.remove(&id)
        {
            refused.timer.into_iter().for_each(|timer| cx.timers.cancel(timer));
            cx.record(Event::CreationResumed(id), refused.cause);
        }
    }

    pub fn see(&mut self, cx: &mut Context, change: Change<'_>, cause: Cause) {
        if self.asleep.is_empty() {
            return;
        }
        let is_met: &dyn Fn(&Awaited) -> bool = match change {
            Change::PodUpdated { pod, old, .. } => {
                let new = cx.cluster.pod(pod);
                let namespace = cx.cluster.shape(new.shape).namespace;
                let ends = (old.gone, old.is_finished(), old.state.deletion)
                    != (new.gone, new.is_finished(), new.state.deletion);
                let answers = new.is_ready() && (!old.is_ready() || old.shape != new.shape);
                let met = [ends.then_some(Awaited::Release(namespace)), answers.then_some(Awaited::Answer(namespace))];
                return met.into_iter().flatten().for_each(|awaited| self.wake(cx, awaited, cause));
            }
            Change::NodeUpdated { node, old } if cx.cluster.node(node).is_alive() && !old.is_alive() => {
                &|awaited| matches!(awaited, Awaited::Answer(_))
            }
            Change::StoredObjectUpdated => &|_| true,
            _ => return,
        };
        let met: Vec<Awaited> = self.asleep.keys().copied().filter(is_met).collect();
        met.into_iter().for_each(|awaited| self.wake(cx, awaited, cause));
    }

    fn wake(&mut self, cx: &mut Context, awaited: Awaited, cause: Cause) {
        let now = cx.now;
        for id in self.asleep.remove(&awaited).unwrap_or_default() {
            self.retry_from(cx, id, now, cause);
        }
    }
}

/// One that was failing in the snapshot has backed off for as long as its condition shows.
fn first_back_off(cx: &Context, id: ControllerId) -> BackOff {
    let controller = cx.cluster.controller(id);
    let since = controller
        .object
        .failure
        .map(|it| it.since)
        .zip(cx.cluster.origin.taken_at)
        .filter(|_| cx.now < Millis::seconds(1));
    BackOff {
        delays: if controller.is_job() { JOB_DELAYS } else { USUAL_DELAYS },
        failures: 0,
        due: since.map_or(Millis::MAX, |(since, taken)| (since - taken).max(Millis::ZERO - OLD_FAILURE)),
    }
}
