//! Writing down the state that a run ended in.

use std::collections::BTreeSet;

use super::controllers;
use super::operator::Operator;
use super::world::{Wake, World};
use crate::journal::RunRecord;
use crate::model::{Cluster, ControllerId, PodId, WorkloadId};

impl RunRecord {
    pub(super) fn of(mut world: World, operator: Operator) -> Self {
        let (plan_ended, cut_short) = (operator.ended(), world.agenda.next_due().or(operator.next_due()).is_some());
        let untried = operator.untried();
        let empty_node_queries = operator.leave(&mut world);
        let (cluster, loops) = (&world.cluster, world.open_loops());
        let mut past_loops = world.proven_loops();
        past_loops.retain(|past| loops.iter().all(|open| open.workload != past.workload));
        let looping = |pod: PodId| loops.iter().any(|found| found.workload == cluster.pod(pod).workload);
        let timers =
            world.taint_eviction.deadlines().filter(|(pod, _)| cluster.pod(*pod).is_active() && !looping(*pod));
        Self {
            plan_ended,
            ended: world.now,
            cut_short,
            timers: timers.collect(),
            recovering: recovering(&world),
            empty_node_queries,
            untried,
            past_loops,
            loops,
            cluster: world.cluster,
            journal: world.journal,
        }
    }
}

fn recovering(world: &World) -> Vec<WorkloadId> {
    let cluster = &world.cluster;
    let of_pod = |pod: &PodId| cluster.pod(*pod).workload;
    let is_short = |id: &ControllerId| !controllers::plan(cluster, &world.workloads.memory, *id, world.now).is_empty();
    let mut workloads: BTreeSet<WorkloadId> = world.queue.active_pods().map(|pod| of_pod(&pod)).collect();
    workloads.extend(world.workloads.unsynced().filter(is_short).map(|id| cluster.controller(id).workload));
    let mut nodes_in_doubt = false;
    for (_, (wake, _)) in world.agenda.iter() {
        match wake {
            Wake::AdmitPod(pod) | Wake::AttachVolumes(pod) | Wake::PodStarted(pod) if cluster.pod(*pod).is_active() => {
                workloads.insert(of_pod(pod));
            }
            Wake::PodStopped(pod) | Wake::Collect(pod) if is_replaced_once_gone(cluster, *pod) => {
                workloads.insert(of_pod(pod));
            }
            Wake::Act(id, _) => workloads.extend([cluster.controller(*id).workload]),
            Wake::Resync(id) if is_short(id) => workloads.extend([cluster.controller(*id).workload]),
            Wake::HealthPass | Wake::TaintUnhealthyNode(_) | Wake::GcPass(_) => nodes_in_doubt = true,
            _ => {}
        }
    }
    if nodes_in_doubt {
        let dead =
            cluster.nodes().iter().filter(|(_, node)| !node.is_alive()).flat_map(|(id, _)| &cluster.load(id).pods);
        workloads.extend(dead.filter(|pod| cluster.pod(**pod).daemon_node.is_none()).map(of_pod));
    }
    workloads.into_iter().collect()
}

fn is_replaced_once_gone(cluster: &Cluster, id: PodId) -> bool {
    let pod = cluster.pod(id);
    let Some(owner) = pod.owner.map(|owner| cluster.controller(owner)).filter(|owner| !owner.deleted && !pod.gone)
    else {
        return false;
    };
    let active = cluster.pods_of(pod.workload).iter().filter(|pod| cluster.pod(**pod).is_active()).count();
    match pod.node.filter(|_| owner.is_daemon_set()) {
        Some(node) => controllers::daemon_set::fit(cluster.shape(owner.shape), cluster.node(node)).creates,
        None => {
            pod.is_active() || cluster.top_controller(pod.workload).is_some_and(|top| (active as i32) < top.replicas)
        }
    }
}
