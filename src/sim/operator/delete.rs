//! `kubectl delete`, with what the garbage collector then does.

use super::step::Command;
use super::targets::{Handle, all_of};
use crate::journal::Event;
use crate::model::{ControllerId, DeletionCause, KINDS, Kind, Millis, PodId, WorkloadName};
use crate::plan::Target;
use crate::sim::api::Delete;

impl Command<'_> {
    /// Returns the pods that kubectl then waits for. Anything else is gone at once, whatever becomes of its pods.
    pub fn delete(&mut self, targets: &[Target], grace: Option<Millis>, orphan: bool) -> Vec<PodId> {
        let handles: Vec<Handle> = targets.iter().flat_map(|target| self.resolve(target)).collect();
        let mut pods = Vec::new();
        for handle in handles {
            self.delete_one(handle, grace, orphan, &mut pods);
        }
        pods
    }

    fn delete_one(&mut self, handle: Handle, grace: Option<Millis>, orphan: bool, awaited: &mut Vec<PodId>) {
        let cause = self.cause();
        match handle {
            Handle::Node(id) => self.world.delete_node(id, cause),
            Handle::Pod(id) => {
                self.world.delete_pod(id, Delete { grace, ..Delete::because(DeletionCause::Deleted) }, cause);
                awaited.push(id);
            }
            Handle::Controller(id) => self.delete_controller(id, orphan),
            Handle::Budget(id) => {
                self.world.cluster.budget_mut(id).deleted = true;
                self.world.record(Event::BudgetEdited(id), cause);
            }
            Handle::Other(key) => {
                let contents = KINDS.iter().filter(|names| names.namespaced && key.kind == Kind::Namespace);
                let contents: Vec<Handle> =
                    contents.flat_map(|names| all_of(&self.world.cluster, names.kind, Some(key.name))).collect();
                contents.into_iter().for_each(|held| self.delete_one(held, None, false, awaited));
                self.world.cluster.remove_stored(key);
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
