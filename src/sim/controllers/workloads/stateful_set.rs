//! The StatefulSet controller. A name is reused, so a pod is replaced only once it is gone.

use std::collections::BTreeMap;

use super::{Action, NewPod};
use crate::model::{Cluster, Controller, ControllerId, Millis, PodId, StatefulSetRules, Version};

/// Before 1.35 the API server drops the field unless a feature gate is on. A live object that has it shows the gate to be
/// on, and with no version to go by, so does a manifest.
fn max_unavailable(cluster: &Cluster, set: &Controller, rules: &StatefulSetRules) -> Option<usize> {
    let is_kept =
        set.object.reported_pods.is_some() || cluster.origin.version.is_none_or(|it| it >= Version::v1(35, 0));
    let most = rules.max_unavailable.filter(|_| is_kept)?.rounded_down(set.replicas);
    usize::try_from(most.max(1)).ok()
}

pub(super) fn reconcile(cluster: &Cluster, id: ControllerId, rules: &StatefulSetRules, now: Millis) -> Vec<Action> {
    let set = cluster.controller(id);
    let ordered = !rules.parallel;
    // The pods of a deleted set of the same name keep their names until they are gone.
    let pods: BTreeMap<i32, PodId> = (cluster.pods_of(set.workload).iter().copied())
        .filter_map(|pod| Some((set.object.ordinal_of(cluster.pod(pod).name)?, pod)))
        .collect();
    let kept = rules.first_ordinal..rules.first_ordinal.saturating_add(set.replicas);
    let available = |pod: PodId| cluster.pod(pod).is_available(set.object.min_ready, now);
    let mut actions = Vec::new();

    for ordinal in kept.clone() {
        let pod = pods.get(&ordinal).copied();
        match pod.map(|id| (id, cluster.pod(id))) {
            None => actions.push(Action::Create(NewPod::Ordinal(ordinal))),
            Some((id, pod)) if pod.is_finished() && !pod.is_terminating() => actions.push(Action::Delete(id)),
            Some(_) => {}
        }
        if ordered && !pod.is_some_and(available) {
            return actions;
        }
    }

    let condemned: Vec<PodId> =
        pods.iter().rev().filter(|(ordinal, _)| !kept.contains(ordinal)).map(|(_, pod)| *pod).collect();
    let first_unhealthy = condemned.iter().rev().copied().find(|pod| !available(*pod));
    for pod in condemned {
        if !cluster.pod(pod).is_terminating() && (!ordered || available(pod) || Some(pod) == first_unhealthy) {
            actions.push(Action::Delete(pod));
        }
        if ordered {
            return actions;
        }
    }

    let updatable = (kept.start.saturating_add(rules.partition)..kept.end).rev().take_while(|_| !rules.on_delete);
    let is_outdated =
        |pod: PodId| !set.object.is_current(&cluster.shape_of(pod).labels) && cluster.pod(pod).is_active();
    if let Some(most) = max_unavailable(cluster, set, rules) {
        let unavailable = kept.filter(|ordinal| !pods.get(ordinal).copied().is_some_and(available)).count();
        let outdated = updatable.filter_map(|ordinal| pods.get(&ordinal).copied()).filter(|pod| is_outdated(*pod));
        actions.extend(outdated.take(most.saturating_sub(unavailable)).map(Action::Delete));
        return actions;
    }
    for ordinal in updatable {
        let Some(&pod) = pods.get(&ordinal) else { break };
        let outdated = is_outdated(pod);
        actions.extend(outdated.then_some(Action::Delete(pod)));
        if outdated || !available(pod) {
            break;
        }
    }
    actions
}
