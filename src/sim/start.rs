//! What a snapshot has in flight, found once so that each run begins without looking at the whole cluster.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::Settings;
use super::controllers::{self, Memory};
use super::controllers::{daemon_set, node_lifecycle};
use super::world::{Wake, World};
use crate::model::link::is_starting;
use crate::model::{Cluster, ControllerId, Effect, Millis, NodeId, PodId, Readiness};

/// A pod that is this far past its deadline is held by a finalizer or a hung kubelet, and is taken to stay.
const STUCK_AFTER: Millis = Millis::minutes(2);

#[derive(Clone, Debug)]
pub(crate) struct Simulator {
    cluster: Arc<Cluster>,
    daemon_sets: Vec<ControllerId>,
    /// Those of them that are rolled out.
    steady_daemon_sets: Vec<ControllerId>,
    unsynced: Vec<ControllerId>,
    /// Unhealthy, or with NoExecute taints, or with condition taints that do not match their conditions.
    restless_nodes: Vec<NodeId>,
    starting: Vec<PodId>,
    stopping: Vec<PodId>,
}

impl Simulator {
    pub fn new(cluster: &Cluster) -> Self {
        let memory = Memory::default();
        let has_work = |id: &ControllerId| {
            !controllers::is_within_limit(cluster.controller(*id))
                || !controllers::plan(cluster, &memory, *id, Millis::ZERO).is_empty()
        };
        let restless = cluster.present_nodes().filter(|(_, node)| {
            node.ready != Readiness::True
                || node.taints.iter().any(|taint| taint.effect == Effect::NoExecute)
                || node_lifecycle::condition_taints_due(node).is_some()
        });
        let daemon_sets = controllers::daemon_sets(cluster);
        let steady = daemon_sets.iter().copied().filter(|set| daemon_set::is_rolled_out(cluster, *set));
        let mut start = Self {
            cluster: Arc::new(cluster.clone()),
            steady_daemon_sets: steady.collect(),
            daemon_sets,
            unsynced: cluster.controllers().ids().filter(has_work).collect(),
            restless_nodes: restless.map(|(id, _)| id).collect(),
            starting: Vec::new(),
            stopping: Vec::new(),
        };
        for (id, pod) in cluster.pods().iter().filter(|(_, pod)| !pod.gone) {
            match (pod.state.deletion, pod.state.ready_since) {
                (Some(deletion), _) if deletion.deadline() + STUCK_AFTER > Millis::ZERO => start.stopping.push(id),
                (None, None) if pod.holds_room_on().is_some() && is_starting(cluster, pod) => start.starting.push(id),
                _ => {}
            }
        }
        start
    }

    pub(super) fn world(&self, settings: &Settings) -> World {
        let mut world = World::new(Cluster::clone(&self.cluster), settings, self.daemon_sets.clone());
        world.pools.snapshot = Some(self.cluster.clone());
        world.workloads.memory.daemon_doubts.extend(self.steady_daemon_sets.iter().map(|set| (*set, BTreeSet::new())));
        self.restless_nodes.iter().for_each(|node| world.take_up_node(*node));
        for &id in &self.starting {
            let due = self.cluster.pod(id).state.scheduled.unwrap_or_default() + world.startup_time(id);
            if world.attach_volumes(id, None) {
                world.wake_at(due, Wake::PodStarted(id), None);
            }
        }
        for &id in &self.stopping {
            let pod = self.cluster.pod(id);
            match pod.holds_room_on().and(pod.state.deletion) {
                Some(deletion) => world.stop_pod(id, deletion.requested, None),
                None => world.remove_pod(id, None),
            }
        }
        let mut unscheduled: Vec<PodId> = self.cluster.unscheduled_pods().collect();
        unscheduled.sort_by_key(|pod| self.cluster.pod(*pod).state.created);
        unscheduled.into_iter().for_each(|pod| world.enqueue(pod, None));
        self.unsynced.iter().for_each(|controller| world.request_sync(*controller, None));
        world
    }
}

impl World {
    fn take_up_node(&mut self, node: NodeId) {
        self.resume_taint_timers(node);
        self.resume_health_checks(node);
        self.pod_gc_sees_node(node, None);
    }
}
