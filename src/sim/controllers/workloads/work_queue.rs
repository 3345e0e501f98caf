//! The workers and the API client of each kind of controller, which set the pace of a large change.

use std::collections::{BTreeSet, VecDeque};

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Action, NewPod};
use crate::model::{Cluster, ControllerId, ControllerRules, Millis};
use crate::sim::RateLimit;
use crate::sim::engine::{Cause, Context, TokenBucket, Wake};

/// The workers of one kind of controller, and the controllers that wait for one.
#[derive(Clone)]
struct Workers {
    idle: usize,
    waiting: VecDeque<ControllerId>,
    limiter: TokenBucket,
}

/// Why a controller has to sync.
#[derive(Clone, Default)]
struct Causes {
    latest: Cause,
    /// One for each pod that it lost, so that each replacement can name its predecessor.
    losses: VecDeque<Cause>,
}

/// The controllers that have to sync, of which none is synced twice at once.
#[derive(Clone)]
pub(super) struct WorkQueue {
    /// Indexed by [`kind_index`].
    workers: [Workers; 6],
    dirty: BTreeSet<ControllerId>,
    busy: FxHashSet<ControllerId>,
    causes: FxHashMap<ControllerId, Causes>,
}

fn kind_index(cluster: &Cluster, id: ControllerId) -> usize {
    match cluster.controller(id).rules() {
        ControllerRules::DaemonSet(_) => 0,
        ControllerRules::ReplicaSet => 1,
        ControllerRules::Deployment(_) => 2,
        ControllerRules::StatefulSet(_) => 3,
        ControllerRules::Job(_) => 4,
        ControllerRules::Operator | ControllerRules::Kubelet => 5,
    }
}

impl WorkQueue {
    pub fn new(limit: RateLimit) -> Self {
        // The defaults of `--concurrent-*-syncs`.
        let workers =
            [2, 5, 5, 5, 5, 5].map(|idle| Workers { idle, waiting: VecDeque::new(), limiter: TokenBucket::new(limit) });
        Self { workers, dirty: BTreeSet::new(), busy: FxHashSet::default(), causes: FxHashMap::default() }
    }

    pub fn dirty(&self) -> impl Iterator<Item = ControllerId> + '_ {
        self.dirty.iter().copied()
    }

    pub fn note_loss(&mut self, id: ControllerId, cause: Cause) {
        self.causes.entry(id).or_default().losses.push_back(cause);
    }

    pub fn add(&mut self, cx: &mut Context, id: ControllerId, cause: Cause) {
        let latest = &mut self.causes.entry(id).or_default().latest;
        *latest = cause.or(*latest);
        if self.dirty.insert(id) && !self.busy.contains(&id) {
            let kind = kind_index(&cx.cluster, id);
            self.workers[kind].waiting.push_back(id);
            self.dispatch(cx, kind);
        }
    }

    /// Hands an idle worker of this kind the next in line.
    fn dispatch(&mut self, cx: &mut Context, kind: usize) {
        let workers = &mut self.workers[kind];
        if let Some(next) = (workers.idle > 0).then(|| workers.waiting.pop_front()).flatten() {
            workers.idle -= 1;
            self.busy.insert(next);
            cx.wake_soon(Wake::Sync(next), None);
        }
    }

    /// Sends a sync's requests. The worker stays with the controller until they, and a status update, have gone out.
    /// `stall` is how long a webhook holds them up.
    pub fn send(&mut self, cx: &mut Context, id: ControllerId, actions: Vec<Action>, stall: Millis) {
        self.dirty.remove(&id);
        let limiter = &mut self.workers[kind_index(&cx.cluster, id)].limiter;
        let causes = self.causes.entry(id).or_default();
        let mut due = cx.now + stall;
        for (index, action) in actions.into_iter().enumerate() {
            let replaces = matches!(action, Action::Create(NewPod::Replica | NewPod::Ordinal(_) | NewPod::CopyOf(_)));
            let cause = replaces.then(|| causes.losses.pop_front()).flatten().flatten().or(causes.latest);
            if let Action::ResyncAt(later) = action {
                cx.wake_at(later, Wake::Resync(id), cause);
                continue;
            }
            // Requests go out in batches of 1, 2, 4 and so on.
            if (index + 1).is_power_of_two() {
                due = due + cx.rngs.latency();
            }
            due = due.max(limiter.reserve(cx.now));
            cx.wake_at(due, Wake::Act(id, action), cause);
        }
        cx.wake_at(due.max(limiter.reserve(cx.now)), Wake::SyncDone(id), None);
    }

    pub fn finish(&mut self, cx: &mut Context, id: ControllerId) {
        self.busy.remove(&id);
        let kind = kind_index(&cx.cluster, id);
        let workers = &mut self.workers[kind];
        workers.idle += 1;
        workers.waiting.extend(self.dirty.contains(&id).then_some(id));
        self.dispatch(cx, kind);
    }
}
