//! The workers and the API client of each kind of controller, which set the pace of a large change.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::{Action, Memory, NewPod, daemon_set, deployment, is_within_limit, plan};
use crate::model::{ControllerId, ControllerRules, NodeId, Pod, PodId};
use crate::sim::rate_limit::TokenBucket;
use crate::sim::world::{Cause, Wake, World};
use crate::sim::{RateLimit, RunError};

#[derive(Clone, Debug)]
struct Workers {
    idle: usize,
    waiting: VecDeque<ControllerId>,
    client: TokenBucket,
}

/// Why a controller has to sync.
#[derive(Clone, Debug, Default)]
struct Causes {
    latest: Cause,
    /// One for each pod that it lost, so that each replacement can name its predecessor.
    losses: VecDeque<Cause>,
}

#[derive(Clone, Debug)]
pub(in crate::sim) struct Workloads {
    /// Indexed by [`kind_index`].
    workers: [Workers; 6],
    dirty: BTreeSet<ControllerId>,
    busy: BTreeSet<ControllerId>,
    causes: BTreeMap<ControllerId, Causes>,
    pub daemon_sets: Vec<ControllerId>,
    pub memory: Memory,
    /// A controller is deleting a pod of its own, which is no loss to it and no failure of a Job.
    pub deleting: bool,
}

fn kind_index(rules: &ControllerRules) -> usize {
    match rules {
        ControllerRules::DaemonSet(_) => 0,
        ControllerRules::ReplicaSet => 1,
        ControllerRules::Deployment(_) => 2,
        ControllerRules::StatefulSet(_) => 3,
        ControllerRules::Job(_) => 4,
        ControllerRules::Operator | ControllerRules::Kubelet => 5,
    }
}

impl Workloads {
    pub fn new(limit: RateLimit, daemon_sets: Vec<ControllerId>) -> Self {
        // The defaults of `--concurrent-*-syncs`.
        let workers =
            [2, 5, 5, 5, 5, 5].map(|idle| Workers { idle, waiting: VecDeque::new(), client: TokenBucket::new(limit) });
        let (dirty, busy, causes, memory) = Default::default();
        Self { workers, dirty, busy, causes, daemon_sets, memory, deleting: false }
    }

    pub fn unsynced(&self) -> impl Iterator<Item = ControllerId> + '_ {
        self.dirty.iter().copied()
    }
}

impl World {
    fn workers_of(&mut self, id: ControllerId) -> &mut Workers {
        &mut self.workloads.workers[kind_index(self.cluster.controller(id).rules())]
    }

    pub(in crate::sim) fn request_sync(&mut self, id: ControllerId, cause: Cause) {
        self.workloads.memory.daemon_doubts.remove(&id);
        self.queue_sync(id, cause);
    }

    /// For a change that concerns a DaemonSet on this node alone.
    pub(super) fn request_sync_of_node(&mut self, id: ControllerId, node: NodeId, cause: Cause) {
        self.workloads.memory.daemon_doubts.entry(id).and_modify(|doubts| doubts.extend([node]));
        self.queue_sync(id, cause);
    }

    fn queue_sync(&mut self, id: ControllerId, cause: Cause) {
        let latest = &mut self.workloads.causes.entry(id).or_default().latest;
        *latest = cause.or(*latest);
        if self.workloads.dirty.insert(id) && !self.workloads.busy.contains(&id) {
            self.workers_of(id).waiting.push_back(id);
            self.dispatch(id);
        }
        let parent = self.cluster.controller(id).parent;
        if let Some(parent) = parent.filter(|parent| deployment::is_in_motion(&self.cluster, *parent)) {
            self.request_sync(parent, cause);
        }
    }

    /// Hands an idle worker of this controller's kind the next in line.
    fn dispatch(&mut self, kind_of: ControllerId) {
        let workers = self.workers_of(kind_of);
        if let Some(next) = (workers.idle > 0).then(|| workers.waiting.pop_front()).flatten() {
            workers.idle -= 1;
            self.workloads.busy.insert(next);
            self.wake_soon(Wake::Sync(next), None);
        }
    }

    /// A worker stays with a controller until its requests, and a status update, have gone out.
    pub(in crate::sim) fn sync(&mut self, id: ControllerId) -> Result<(), RunError> {
        let controller = self.cluster.controller(id);
        if !is_within_limit(controller) {
            let workload = self.cluster.workload(controller.workload).name.to_string();
            return Err(RunError::TooManyReplicas { workload, replicas: controller.replicas });
        }
        self.workloads.dirty.remove(&id);
        let (now, mut due) = (self.now, self.now);
        let actions = plan(&self.cluster, &self.workloads.memory, id, now);
        let doubts = &mut self.workloads.memory.daemon_doubts;
        if actions.is_empty()
            && controller.is_daemon_set()
            && (doubts.contains_key(&id) || daemon_set::is_rolled_out(&self.cluster, id))
        {
            doubts.insert(id, BTreeSet::new());
        }
        for (index, action) in actions.into_iter().enumerate() {
            let causes = self.workloads.causes.entry(id).or_default();
            let replaces = matches!(action, Action::Create(NewPod::Replica | NewPod::Ordinal(_) | NewPod::CopyOf(_)));
            let cause = replaces.then(|| causes.losses.pop_front()).flatten().flatten().or(causes.latest);
            if let Action::ResyncAt(later) = action {
                self.wake_at(later, Wake::Resync(id), cause);
                continue;
            }
            // Requests go out in batches of 1, 2, 4 and so on.
            if (index + 1).is_power_of_two() {
                due = due + self.chance.latency();
            }
            due = due.max(self.workers_of(id).client.reserve(now));
            self.wake_at(due, Wake::Act(id, action), cause);
        }
        due = due.max(self.workers_of(id).client.reserve(now));
        self.wake_at(due, Wake::SyncDone(id), None);
        Ok(())
    }

    pub(in crate::sim) fn finish_sync(&mut self, id: ControllerId) {
        self.workloads.busy.remove(&id);
        let again = self.workloads.dirty.contains(&id);
        let workers = self.workers_of(id);
        workers.idle += 1;
        workers.waiting.extend(again.then_some(id));
        self.dispatch(id);
    }

    pub(in crate::sim) fn workloads_see_pod(&mut self, id: PodId, old: &Pod, cause: Cause) {
        let new = self.cluster.pod(id).clone();
        let Some(owner) = old.owner.or(new.owner) else { return };
        let seen = |pod: &Pod| (pod.is_active(), pod.is_ready(), pod.gone, pod.owner);
        if seen(old) == seen(&new) {
            return;
        }
        let controller = self.cluster.controller(owner);
        let (min_ready, is_replica_set) =
            (controller.object.min_ready, *controller.rules() == ControllerRules::ReplicaSet);
        if new.is_ready() && !old.is_ready() && min_ready.0 > 0 {
            // The StatefulSet controller polls for it, every `minReadySeconds` from when the pod was made.
            let polls = matches!(controller.rules(), ControllerRules::StatefulSet(_));
            let available = self.now + min_ready;
            let noticed = if polls { available.next_tick(new.state.created, min_ready) } else { available };
            self.wake_at(noticed, Wake::Resync(owner), cause);
        }
        if old.is_active() && !new.is_active() && !self.workloads.deleting {
            self.workloads.causes.entry(owner).or_default().losses.push_back(cause);
        }
        self.job_sees_pod(owner, id, old, cause);
        self.restorer_sees_pod(owner, id, old);
        let successor = self.cluster.workload(old.workload).controllers.first().copied();
        if let Some(successor) = successor.filter(|it| *it != owner && self.cluster.controller(owner).deleted) {
            self.request_sync(successor, cause);
        }
        // A ReplicaSet stopped counting the pod when its deletion began.
        match self.cluster.controller(owner).parent.filter(|_| !old.is_active()) {
            Some(parent) if deployment::is_in_motion(&self.cluster, parent) => self.request_sync(parent, cause),
            _ if is_replica_set && !old.is_active() => {}
            _ => match new.node.or(new.daemon_node).filter(|_| old.owner == new.owner) {
                Some(node) => self.request_sync_of_node(owner, node, cause),
                None => self.request_sync(owner, cause),
            },
        }
    }
}
