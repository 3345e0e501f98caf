//! Owners whose rules are unknown or trivial: an operator, and the kubelet with its mirror pods. Each puts a pod back
//! as it was, once the old one is gone.

use super::{Action, Memory, NewPod};
use crate::model::{Cluster, ControllerId, ControllerRules, Pod, PodId};

pub(super) fn reconcile(cluster: &Cluster, memory: &Memory, id: ControllerId) -> Vec<Action> {
    let owner = cluster.controller(id);
    let existing = cluster.pods_owned_by(id).filter(|pod| !cluster.pod(*pod).is_finished()).count();
    let missing = usize::try_from(owner.replicas).unwrap_or(0).saturating_sub(existing);
    let has_kubelet = |pod: &&PodId| cluster.pod(**pod).node.is_some_and(|node| cluster.node(node).is_alive());
    let gone = memory.to_restore.get(&id).into_iter().flatten().rev();
    let restorable = gone.filter(|pod| *owner.rules() != ControllerRules::Kubelet || has_kubelet(pod));
    restorable.take(missing).map(|pod| Action::Create(NewPod::CopyOf(*pod))).collect()
}

pub(super) fn see_pod(cluster: &Cluster, memory: &mut Memory, owner: ControllerId, id: PodId, old: &Pod) {
    let restores = matches!(cluster.controller(owner).rules(), ControllerRules::Operator | ControllerRules::Kubelet);
    if restores && cluster.pod(id).gone && !old.is_finished() {
        memory.to_restore.entry(owner).or_default().push(id);
    }
}

pub(super) fn owners_with_work(memory: &Memory) -> Vec<ControllerId> {
    memory.to_restore.iter().filter(|(_, pods)| !pods.is_empty()).map(|(owner, _)| *owner).collect()
}
