//! Gives manifests their pods, so that the plan starts on a cluster that has been running them for a while.

use std::sync::Arc;

use crate::model::{Cluster, Controller, ControllerId, Id, Millis, Phase, PodId};
use crate::sim::apiserver::{Change, volumes};
use crate::sim::cloud::{Autoscaler, Karpenter};
use crate::sim::controllers::{DisruptionController, TaintEviction, Workloads, daemon_sets};
use crate::sim::engine::Wake;
use crate::sim::scheduler::Scheduler;
use crate::sim::world::World;
use crate::sim::{RateLimit, RunError, Settings, Shutdown};
use crate::util::Order;

/// How long such pods are taken to have been Ready: past any usual `minReadySeconds`.
const AGE: Millis = Millis::minutes(24 * 60);

fn is_manifest(controller: &Controller) -> bool {
    controller.object.reported_pods.is_none() && !controller.inferred
}

pub(crate) fn place_manifests(cluster: &mut Cluster, settings: &Settings) -> Result<(), RunError> {
    let is_new = |id: &PodId| cluster.pod(*id).state.uid.is_empty() && cluster.pod(*id).state.phase == Phase::Pending;
    let pods: Vec<PodId> = cluster.pods().ids().filter(is_new).collect();
    let mut manifests: Vec<_> = cluster.controllers().iter().filter(|(_, it)| is_manifest(it)).collect();
    if pods.is_empty() && manifests.is_empty() {
        return Ok(());
    }
    // A node gets its daemons before anything else, and nobody should have to preempt its way in.
    manifests.order_by_key(|(_, it)| (!it.is_daemon_set(), -i64::from(cluster.shape(it.shape).priority)));
    let mut with_claims = cluster.clone();
    bind_claims_of_manifests(&mut with_claims);
    let mut world = instant_world(with_claims, settings);
    world.cx.cluster.predates_policies = true;
    let (daemons, others) = manifests.split_at(manifests.partition_point(|(_, it)| it.is_daemon_set()));
    daemons.iter().for_each(|(id, _)| world.api().announce(Change::ControllerUpdated(*id), None));
    settle(&mut world)?;
    for &id in &pods {
        match world.cx.cluster.pod(id).node {
            Some(_) => drop(world.cx.wake_at(world.cx.now, Wake::PodStarted(id), None)),
            None => world.api().with_component(|scheduler: &mut Scheduler, cx| scheduler.enqueue(cx, id, None)),
        }
    }
    for (id, _) in others {
        world.api().announce(Change::ControllerUpdated(*id), None);
        settle(&mut world)?;
    }
    settle(&mut world)?;
    take_over(cluster, world, &pods);
    Ok(())
}

/// Gives these controllers so many replicas, as if that had been done long ago.
pub(crate) fn scale_and_settle(
    cluster: &mut Cluster,
    settings: &Settings,
    targets: &[(ControllerId, i32)],
) -> Result<(), RunError> {
    let mut world = instant_world(cluster.clone(), settings);
    targets.iter().for_each(|(id, replicas)| world.api().scale(*id, *replicas, None));
    settle(&mut world)?;
    take_over(cluster, world, &[]);
    Ok(())
}

/// The world's cluster, in which its new pods and these are old.
fn take_over(cluster: &mut Cluster, world: World, pods: &[PodId]) {
    let first_new = cluster.pods().len();
    *cluster = world.cx.cluster.into_cluster();
    for id in cluster.pods().ids().filter(|id| id.index() >= first_new || pods.binary_search(id).is_ok()) {
        cluster.update_pod(id, |pod| {
            let state = &mut pod.state;
            let times = [&mut state.scheduled, &mut state.started, &mut state.ready_since].into_iter().flatten();
            times.chain([&mut state.created]).for_each(|at| *at = Millis::ZERO - AGE);
        });
    }
}

/// A world in which nothing takes time, no taint evicts and no node is added.
fn instant_world(cluster: Cluster, settings: &Settings) -> World {
    let unlimited = RateLimit { per_second: 1e9, burst: u32::MAX };
    let mut settings = settings.clone();
    settings.workload_startups.clear();
    settings.pod_startup = Some(Millis::ZERO);
    settings.pod_shutdown = Shutdown::After(Millis::ZERO);
    settings.control_plane.controller_manager_api = unlimited;
    settings.control_plane.scheduler_api = unlimited;
    let workloads = Workloads::new(&settings, daemon_sets(&cluster), &[]);
    let world = World::new(Arc::new(cluster), &settings, workloads);
    world.without::<TaintEviction>().without::<Autoscaler>().without::<Karpenter>().without::<DisruptionController>()
}

/// An unbound claim that a live pod already waits for is left as the snapshot shows it.
fn bind_claims_of_manifests(cluster: &mut Cluster) {
    let unbound = cluster.storage.claims.values().filter(|claim| !claim.bound).filter(|claim| {
        cluster.pods_using_claim(claim.namespace, claim.name).all(|pod| cluster.pod(pod).state.uid.is_empty())
    });
    for claim in unbound.cloned().collect::<Vec<_>>() {
        volumes::create_claim(cluster, claim);
    }
}

fn settle(world: &mut World) -> Result<(), RunError> {
    while let Some(due) = world.cx.timers.next_due() {
        world.begin_step(due)?;
        world.fire_timer()?;
    }
    Ok(())
}
