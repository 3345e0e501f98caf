//! `kubectl delete`, with what the garbage collector then does.

use super::step::Command;
use super::targets::{Handle, all_of};
use crate::journal::Event;
use crate::model::{Cluster, ControllerId, DeletionCause, KINDS, Kind, Millis, WorkloadName};
use crate::plan::{Cascade, Target};
use crate::sim::api::Delete;

/// For a deleted object: a pod is still shutting down, a pod still uses the claim, or a claim still has the volume.
pub(super) fn lingers(cluster: &Cluster, handle: Handle) -> bool {
    match handle {
        Handle::Other(key) if key.kind == Kind::PersistentVolumeClaim => {
            cluster.storage.claim(key.namespace, key.name).is_some_and(|claim| claim.terminating)
        }
        Handle::Other(key) => key.kind == Kind::PersistentVolume && cluster.storage.is_bound(key.name),
        _ => handle.exists(cluster),
    }
}

impl Command<'_> {
    /// Returns what kubectl then waits for.
    pub fn delete(&mut self, targets: &[Target], grace: Option<Millis>, cascade: Cascade) -> Vec<Handle> {
        let (mut handles, mut awaited) = (Vec::new(), Vec::new());
        for target in targets {
            let errors = self.progress.errors.len();
            handles.extend(self.resolve(target));
            // A node that is not found is more likely a slip than work done.
            if target.kind != Kind::Node {
                self.progress.already_so += self.progress.errors.len() - errors;
            }
        }
        handles.into_iter().for_each(|handle| self.delete_one(handle, grace, cascade, &mut awaited));
        awaited
    }

    fn delete_one(&mut self, handle: Handle, grace: Option<Millis>, cascade: Cascade, awaited: &mut Vec<Handle>) {
        let cause = self.cause();
        match handle {
            Handle::Node(id) => self.world.delete_node(id, cause),
            Handle::Pod(id) => {
                self.world.delete_pod(id, Delete { grace, ..Delete::because(DeletionCause::Deleted) }, cause);
                awaited.push(handle);
            }
            Handle::Controller(id) => {
                let cluster = &self.world.cluster;
                let is_dependent = |owner| owner == id || cluster.controller(owner).parent == Some(id);
                if cascade == Cascade::Foreground {
                    let pods = cluster.pods_of(cluster.controller(id).workload).iter().copied();
                    awaited
                        .extend(pods.filter(|pod| cluster.pod(*pod).owner.is_some_and(is_dependent)).map(Handle::Pod));
                }
                self.delete_controller(id, cascade == Cascade::Orphan);
            }
            Handle::Budget(id) => {
                self.world.cluster.budget_mut(id).deleted = true;
                self.world.record(Event::BudgetEdited(id), cause);
            }
            Handle::Other(key) => {
                let contents = KINDS.iter().filter(|names| names.namespaced && key.kind == Kind::Namespace);
                let contents: Vec<Handle> =
                    contents.flat_map(|names| all_of(&self.world.cluster, names.kind, Some(key.name))).collect();
                contents.into_iter().for_each(|held| self.delete_one(held, None, Cascade::Background, awaited));
                self.world.cluster.remove_stored(key);
                awaited.extend(lingers(&self.world.cluster, handle).then_some(handle));
                self.world.wake_all_parked(cause);
                if matches!(key.kind, Kind::PriorityClass | Kind::LimitRange) {
                    self.readmit_templates();
                }
            }
        }
    }

    fn delete_controller(&mut self, id: ControllerId, orphan: bool) {
        let cluster = &mut self.world.cluster;
        if std::mem::replace(&mut cluster.controller_mut(id).deleted, true) {
            return;
        }
        let (controller, pods) = (cluster.controller(id).clone(), cluster.pods_owned_by(id).collect::<Vec<_>>());
        let siblings = cluster.workload(controller.workload).controllers.clone();
        let cause = self.world.record(Event::ControllerDeleted(id), self.cause());
        for set in siblings.into_iter().filter(|set| *set != id) {
            match (self.world.cluster.controller(set).parent == Some(id), orphan) {
                (true, true) => self.world.cluster.controller_mut(set).parent = None,
                (true, false) => self.delete_controller(set, false),
                (false, _) => drop(self.world.cluster.controller_mut(set).current.take_if(|current| *current == id)),
            }
        }
        for pod in pods.into_iter().filter(|_| orphan) {
            let (namespace, name) = (controller.object.meta.namespace, self.world.cluster.pod(pod).name);
            let bare = self.world.cluster.intern_workload(WorkloadName { kind: "Pod".into(), namespace, name });
            let event = Event::PodChangedHands { pod, from: controller.workload };
            self.world.update_pod(pod, Some(event), cause, |pod| (pod.owner, pod.workload) = (None, bare));
        }
        self.world.request_sync(id, cause);
    }
}
