//! Owners whose rules are unknown or trivial: an operator, and the kubelet with its mirror pods. Each puts a pod back
//! as it was, once the old one is gone.

use super::{Action, Memory, NewPod};
use crate::model::{Cluster, ControllerId, ControllerRules, Pod, PodId};
use crate::sim::world::{Cause, World};

pub(super) fn plan(cluster: &Cluster, memory: &Memory, id: ControllerId) -> Vec<Action> {
    let owner = cluster.controller(id);
    let existing = cluster.pods_owned_by(id).filter(|pod| !cluster.pod(*pod).is_finished()).count();
    let missing = usize::try_from(owner.replicas).unwrap_or(0).saturating_sub(existing);
    let has_kubelet = |pod: &&PodId| cluster.pod(**pod).node.is_some_and(|node| cluster.node(node).is_alive());
    let gone = memory.to_restore.get(&id).into_iter().flatten().rev();
    let restorable = gone.filter(|pod| *owner.rules() != ControllerRules::Kubelet || has_kubelet(pod));
    restorable.take(missing).map(|pod| Action::Create(NewPod::CopyOf(*pod))).collect()
}

impl World {
    pub(super) fn restorer_sees_pod(&mut self, owner: ControllerId, id: PodId, old: &Pod) {
        let restores =
            matches!(self.cluster.controller(owner).rules(), ControllerRules::Operator | ControllerRules::Kubelet);
        if restores && self.cluster.pod(id).gone && !old.is_finished() {
            self.workloads.memory.to_restore.entry(owner).or_default().push(id);
        }
    }

    pub(in crate::sim) fn restore_mirror_pods(&mut self, cause: Cause) {
        let owners =
            self.workloads.memory.to_restore.iter().filter(|(_, pods)| !pods.is_empty()).map(|(owner, _)| *owner);
        owners.collect::<Vec<_>>().into_iter().for_each(|owner| self.request_sync(owner, cause));
    }
}
