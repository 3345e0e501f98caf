//! How far a rollout has come, as `kubectl rollout status` judges it.

use super::daemon_set;
use crate::model::{Cluster, ControllerId, ControllerRules, Millis, Pod};

/// The counts of a controller's pods that tell whether its rollout moves.
#[derive(Clone, Copy)]
pub(in crate::sim) struct RolloutProgress {
    pub complete: bool,
    updated: i32,
    outdated: i32,
    available: i32,
}

impl RolloutProgress {
    pub fn is_ahead_of(&self, earlier: &Self) -> bool {
        self.updated > earlier.updated || self.outdated < earlier.outdated || self.available > earlier.available
    }
}

/// The error is kubectl's, for a controller that has no rollout status.
pub(in crate::sim) fn of(cluster: &Cluster, id: ControllerId, now: Millis) -> Result<RolloutProgress, String> {
    let controller = cluster.controller(id);
    let is_updated = |pod: &Pod| match controller.rules() {
        ControllerRules::Deployment(_) => pod.owner == controller.current,
        _ => controller.object.is_current(&cluster.shape(pod.shape).labels),
    };
    let wants_daemon = |node| daemon_set::fit(cluster.shape(controller.shape), cluster.node(node)).creates;
    let pods = || cluster.pods_of(controller.workload).iter().map(|pod| cluster.pod(*pod));
    let mut updated = 0;
    let mut outdated = 0;
    let mut ready = 0;
    let mut available = 0;
    for pod in pods().filter(|pod| pod.is_active() && pod.daemon_node.is_none_or(wants_daemon)) {
        *(if is_updated(pod) { &mut updated } else { &mut outdated }) += 1;
        ready += i32::from(pod.is_ready());
        available += i32::from(pod.is_available(controller.object.min_ready, now));
    }
    // A DaemonSet judges each node by its oldest pod, even one that is terminating.
    let is_leaving =
        |pod: &&Pod| controller.is_daemon_set() && pod.is_terminating() && pod.daemon_node.is_none_or(wants_daemon);
    outdated += pods().filter(is_leaving).filter(|pod| !is_updated(pod)).count() as i32;
    let wanted = controller.replicas;
    let strategy_is_known = !controller.inferred;
    let complete = match controller.rules() {
        _ if controller.deleted => return Err("object has been deleted".to_owned()),
        ControllerRules::Deployment(_) => {
            controller.current.is_some() && updated >= wanted && outdated == 0 && available >= updated
        }
        ControllerRules::StatefulSet(rules) if !(rules.on_delete && strategy_is_known) => {
            ready >= wanted && updated >= wanted.saturating_sub(rules.partition)
        }
        ControllerRules::DaemonSet(rules) if rules.rolling.is_some() || !strategy_is_known => {
            let desired = cluster.nodes().ids().filter(|node| wants_daemon(*node)).count() as i32;
            updated >= desired && outdated == 0 && available >= desired
        }
        _ => return Err("rollout status is only available for RollingUpdate strategy type".to_owned()),
    };
    Ok(RolloutProgress { complete, updated, outdated, available })
}
