//! One actor's evictions from one node: a drain if they were after all of its pods, else single evictions.

use std::collections::BTreeMap;

use super::ONE_COMMAND;
use crate::evidence::fact::Removal;
use crate::journal::{Stuck, StuckPod};
use crate::model::{Cluster, DeletionCause, Kind, Millis, Name, NodeId, PodId};
use crate::plan::{DrainOptions, Request, Target};

/// kubectl tries a refused eviction again after 5 s, or after the 10 s that the server may ask for.
pub(super) const RETRY: Millis = Millis::seconds(12);

/// One request to evict or delete a pod.
#[derive(Clone)]
pub(in crate::evidence) struct Attempt {
    pod: PodId,
    node: Option<NodeId>,
    by_delete: bool,
    grace: Option<Millis>,
    refusal: Option<Stuck>,
    /// If it can be part of a drain: the cordoned node, and the pods that a drain would be after.
    drain: Option<(Name, Vec<PodId>)>,
}

impl Attempt {
    pub fn new(cluster: &Cluster, pod: PodId, removal: Removal, refusal: Option<Stuck>) -> Self {
        let node = cluster.pod(pod).node;
        let by_delete = removal.cause != Some(DeletionCause::Eviction);
        let stays = |id: PodId| {
            let pod = cluster.pod(id);
            pod.state.mirror || pod.owner.is_some_and(|owner| cluster.controller(owner).is_daemon_set())
        };
        let cordoned =
            node.filter(|node| cluster.node(*node).unschedulable && !(by_delete && removal.cascades) && !stays(pod));
        let drain = cordoned.map(|node| {
            let pods = cluster.load(node).pods.iter().copied();
            (cluster.node(node).name, pods.filter(|id| cluster.pod(*id).is_active() && !stays(*id)).collect())
        });
        Self { pod, node, by_delete, grace: removal.grace, refusal, drain }
    }

    pub(super) fn drains(&self, cordoned: &[Name]) -> bool {
        self.drain.as_ref().is_some_and(|(node, _)| cordoned == [*node])
    }
}

/// The attempts that one command is taken to have made.
pub(super) struct Removals {
    first: Attempt,
    /// The cordon is this command's own.
    pub cordons: bool,
    pub accepted: Vec<(Millis, PodId)>,
    /// The pods whose last answer was no.
    refused: BTreeMap<PodId, Stuck>,
}

impl Removals {
    pub fn new(now: Millis, first: &Attempt, cordons: bool) -> Self {
        let mut removals = Self { first: first.clone(), cordons, accepted: Vec::new(), refused: BTreeMap::new() };
        removals.add(now, first);
        removals
    }

    pub fn node(&self) -> Option<NodeId> {
        self.first.node
    }

    pub fn is_on_node_of(&self, attempt: &Attempt) -> bool {
        self.first.node == attempt.node
    }

    pub fn is_held_drain(&self) -> bool {
        self.first.drain.is_some() && !self.refused.is_empty()
    }

    fn has_accepted(&self, pod: PodId) -> bool {
        self.accepted.iter().any(|(_, held)| *held == pod)
    }

    pub fn takes(&self, attempt: &Attempt, gap: Millis) -> bool {
        let manner = |it: &Attempt| (it.by_delete, it.grace, it.drain.is_some());
        let patience = if self.refused.contains_key(&attempt.pod) { RETRY } else { ONE_COMMAND };
        manner(&self.first) == manner(attempt) && gap <= patience && !self.has_accepted(attempt.pod)
    }

    pub fn add(&mut self, now: Millis, attempt: &Attempt) {
        match &attempt.refusal {
            Some(why) => drop(self.refused.insert(attempt.pod, why.clone())),
            None => {
                self.refused.remove(&attempt.pod);
                self.accepted.push((now, attempt.pod));
            }
        }
    }

    pub fn refusals(&self) -> Vec<StuckPod> {
        self.refused.iter().map(|(pod, why)| StuckPod { pod: *pod, why: why.clone() }).collect()
    }

    fn pods(&self) -> impl Iterator<Item = PodId> + '_ {
        self.accepted.iter().map(|(_, pod)| *pod).chain(self.refused.keys().copied())
    }

    pub fn deletes_empty_dirs(&self, cluster: &Cluster) -> bool {
        self.pods().any(|pod| cluster.shape_of(pod).spec.has_empty_dir)
    }

    /// The node and the options, with no timeout. `None` if it left alone a pod that a drain would have been after.
    pub fn as_drain(&self, cluster: &Cluster) -> Option<(Target, DrainOptions)> {
        let (node, expected) = self.first.drain.as_ref()?;
        let options = DrainOptions {
            ignore_daemon_sets: true,
            delete_empty_dir_data: self.deletes_empty_dirs(cluster),
            force: self.pods().any(|pod| cluster.pod(pod).owner.is_none()),
            disable_eviction: self.first.by_delete,
            grace: self.first.grace,
            ..DrainOptions::default()
        };
        let is_whole = expected.iter().all(|pod| self.has_accepted(*pod) || self.refused.contains_key(pod));
        is_whole.then(|| (Target::nodes(vec![*node]), options))
    }

    /// The request that removes one pod, and does not wait.
    pub fn single(&self, cluster: &Cluster, pod: PodId) -> Request {
        let namespace = cluster.shape_of(pod).namespace;
        let name = cluster.pod(pod).name;
        if self.first.by_delete {
            Request::delete_without_waiting(Target::object(Kind::Pod, namespace, name), self.first.grace)
        } else {
            Request::Evict(vec![(namespace, name)])
        }
    }
}
