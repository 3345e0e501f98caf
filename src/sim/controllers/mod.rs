//! kube-controller-manager. A workload controller reads the cluster and returns actions; `actions` carries them out.

mod actions;
pub(super) mod daemon_set;
pub(super) mod deployment;
mod job;
mod job_indexes;
pub(super) mod node_lifecycle;
pub(super) mod pod_gc;
mod replica_set;
mod restore;
pub(super) mod rollout_progress;
mod stateful_set;
pub(super) mod taint_eviction;
mod work_queue;
mod zones;

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashSet;

pub(super) use work_queue::Workloads;

use super::MAX_REPLICAS;
use crate::model::{Cluster, Controller, ControllerId, ControllerRules, Millis, Name, NodeId, PodId};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Action {
    Create(NewPod),
    Delete(PodId),
    /// A Deployment scales one of its ReplicaSets.
    Scale(ControllerId, i32),
    CreateReplicaSet(i32),
    /// A Deployment has spread a change of its replicas over its ReplicaSets.
    Rescaled,
    ResyncAt(Millis),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum NewPod {
    Replica,
    Ordinal(i32),
    Daemon(NodeId),
    /// The same name and spec as a pod that is gone.
    CopyOf(PodId),
}

/// What controllers know that the model's objects do not hold.
#[derive(Clone, Debug, Default)]
pub(super) struct Memory {
    /// For a Deployment that has just been scaled, the replicas that its sets are still sized for.
    pub sized_for: BTreeMap<ControllerId, i32>,
    /// For a DaemonSet that is rolled out, the nodes that have changed since it last had nothing to do.
    pub daemon_doubts: BTreeMap<ControllerId, BTreeSet<NodeId>>,
    jobs: BTreeMap<ControllerId, job::Failures>,
    /// Pods that an operator or a kubelet has yet to put back.
    to_restore: BTreeMap<ControllerId, Vec<PodId>>,
    /// Pods that their own Job deleted, which are no failures.
    dismissed: BTreeSet<PodId>,
    refused: BTreeSet<ControllerId>,
    generated_names: FxHashSet<Name>,
}

pub(crate) fn daemon_sets(cluster: &Cluster) -> Vec<ControllerId> {
    cluster.controllers().iter().filter(|(_, controller)| controller.is_daemon_set()).map(|(id, _)| id).collect()
}

pub(super) fn is_within_limit(controller: &Controller) -> bool {
    controller.replicas <= MAX_REPLICAS
}

/// What one sync of the controller would do.
pub(super) fn plan(cluster: &Cluster, memory: &Memory, id: ControllerId, now: Millis) -> Vec<Action> {
    let controller = cluster.controller(id);
    if controller.deleted || controller.object.meta.terminating {
        let owned = cluster.pods_owned_by(id).filter(|pod| controller.deleted && !cluster.pod(*pod).is_terminating());
        return owned.map(Action::Delete).collect();
    }
    match controller.rules() {
        ControllerRules::ReplicaSet => replica_set::plan(cluster, id, now),
        ControllerRules::Deployment(rules) => deployment::plan(cluster, memory, id, rules, now),
        ControllerRules::StatefulSet(rules) => stateful_set::plan(cluster, id, rules, now),
        ControllerRules::DaemonSet(rules) => daemon_set::plan(cluster, id, rules, memory.daemon_doubts.get(&id), now),
        ControllerRules::Job(rules) => job::plan(cluster, memory, id, rules, now),
        ControllerRules::Operator | ControllerRules::Kubelet => restore::plan(cluster, memory, id),
    }
}

fn active_pods(cluster: &Cluster, owner: ControllerId) -> impl Iterator<Item = PodId> + '_ {
    cluster.pods_owned_by(owner).filter(|pod| cluster.pod(*pod).is_active())
}
