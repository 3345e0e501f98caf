//! The cluster as it would be with every HorizontalPodAutoscaler at its maximum.

use itertools::Itertools;

use super::ConfigError;
use crate::finding::{Assumption, Topic};
use crate::model::{Cluster, ControllerId, ControllerRules, PodAutoscaler};
use crate::sim::{Settings, place_manifests, scale_and_settle};
use crate::util::text::{agree, count, few};

fn target(cluster: &Cluster, scaler: &PodAutoscaler) -> Option<ControllerId> {
    let id = *cluster.workload(cluster.workload_named(scaler.target())?).controllers.first()?;
    let rules = cluster.controller(id).rules();
    matches!(rules, ControllerRules::Deployment(_) | ControllerRules::StatefulSet(_) | ControllerRules::ReplicaSet)
        .then_some(id)
}

/// Scales each autoscaler's workload up, and returns what a report must say about that.
pub(super) fn scale_to_maximum(cluster: &mut Cluster, settings: &Settings) -> Result<Assumption, ConfigError> {
    let policies = cluster.policies.clone();
    if policies.pod_autoscalers.is_empty() {
        let cause = "--hpa-max has nothing to scale: the input holds no HorizontalPodAutoscaler";
        return Err(ConfigError::Invalid(cause.to_owned()));
    }
    place_manifests(cluster, settings)?;
    let (mut targets, unscaled): (Vec<_>, Vec<_>) = (policies.pod_autoscalers.iter())
        .map(|scaler| target(cluster, scaler).map(|id| (id, scaler.max_replicas)).ok_or_else(|| scaler.target()))
        .partition_result();
    // A workload that is scaled to zero has its autoscaler off.
    targets.retain(|(id, most)| (1..*most).contains(&cluster.controller(*id).replicas));
    let extra: i64 = targets.iter().map(|(id, most)| i64::from(most - cluster.controller(*id).replicas)).sum();
    let waiting = cluster.unscheduled_pods().count();
    scale_and_settle(cluster, settings, &targets)?;
    let extra = count(extra, "replica");
    let workloads = count(targets.len(), "workload");
    let mut message = format!("HorizontalPodAutoscalers are at their maximum, which adds {extra} to {workloads}.");
    if let unplaced @ 1.. = cluster.unscheduled_pods().count().saturating_sub(waiting) {
        let pods = count(unplaced, "pod");
        let verb = agree(unplaced, "is", "are");
        message += &format!(" That alone leaves {pods} Pending, which {verb} not blamed on any change.");
    }
    if !unscaled.is_empty() {
        message += &format!(" Not scaled, being absent or a custom resource: {}.", few(unscaled));
    }
    Ok(Assumption { topic: Topic::Peak, message })
}
