//! A new controller, which takes over the pods and ReplicaSets that it selects and nobody owns.

use std::sync::Arc;

use serde_json::Value;

use super::step::Command;
use crate::journal::Event;
use crate::model::{
    Cluster, Controller, ControllerId, ControllerObject, ControllerRules, Name, Object, ObjectKey, WorkloadName, link,
};
use crate::plan::patch;
use crate::sim::world::Cause;

/// The deleted controller that last had this name.
pub(super) fn predecessor(cluster: &Cluster, key: ObjectKey) -> Option<&Controller> {
    let name = WorkloadName { kind: key.kind.names().name.into(), namespace: key.namespace, name: key.name };
    cluster.top_controller(cluster.workload_named(name)?).filter(|top| top.deleted)
}

pub(super) fn source(object: &ControllerObject) -> Option<Value> {
    serde_json::from_str(object.source.as_deref()?).ok()
}

fn same_template(one: &ControllerObject, other: &ControllerObject) -> bool {
    source(one).zip(source(other)).map_or(one.template == other.template, |(a, b)| patch::same_template(&a, &b))
}

impl Command<'_> {
    pub fn create_controller(&mut self, mut object: Arc<ControllerObject>) {
        let earlier = predecessor(&self.world.cluster, Object::Controller(object.clone()).key()).cloned();
        let alike = earlier.as_ref().filter(|earlier| same_template(&earlier.object, &object));
        if earlier.is_some() {
            let fresh = Name::from(self.world.chance.name_suffix(10).as_str());
            Arc::make_mut(&mut object).revision = alike.map_or(Some(fresh), |it| it.object.revision);
        }
        let injected =
            earlier.as_ref().map(|it| it.injected.after_edit(&it.object.template.spec, &object.template.spec));
        let (cause, world) = (self.cause(), &mut *self.world);
        let id = link::add_controller(&mut world.cluster, object, None, Arc::new(injected.unwrap_or_default()));
        world.workloads.daemon_sets.extend(world.cluster.controller(id).is_daemon_set().then_some(id));
        let cause = world.record(Event::ControllerCreated(id), cause);
        if matches!(world.cluster.controller(id).rules(), ControllerRules::Deployment(_)) {
            self.adopt_sets(id, alike.and_then(|earlier| earlier.current));
        } else if self.adopt_pods(id, cause) && alike.is_none() {
            self.world.cluster.controller_mut(id).previous_shape = earlier.map(|earlier| earlier.shape);
        }
        self.world.request_sync(id, cause);
    }

    /// Returns whether there were any.
    fn adopt_pods(&mut self, id: ControllerId, cause: Cause) -> bool {
        let cluster = &self.world.cluster;
        let Controller { object, workload, .. } = cluster.controller(id).clone();
        let goes_by_name = matches!(object.rules, ControllerRules::StatefulSet(_));
        let selected =
            object.selector.iter().flat_map(|selector| cluster.pods_matching(object.meta.namespace, selector));
        let orphans = selected.map(|id| (id, cluster.pod(id))).filter(|(_, pod)| {
            let is_named_right = !goes_by_name || object.ordinal_of(pod.name).is_some();
            pod.owner.is_none() && pod.is_active() && !pod.state.mirror && is_named_right
        });
        let orphans: Vec<_> = orphans.map(|(id, pod)| (id, pod.workload)).collect();
        for &(pod, from) in &orphans {
            let event = Event::PodChangedHands { pod, from };
            self.world.update_pod(pod, Some(event), cause, |pod| (pod.owner, pod.workload) = (Some(id), workload));
        }
        !orphans.is_empty()
    }

    /// `current` is the set that has this very template.
    fn adopt_sets(&mut self, id: ControllerId, current: Option<ControllerId>) {
        let deployment = self.world.cluster.controller(id).clone();
        let is_orphan = |set: &Controller| {
            let (meta, selector) = (&set.object.meta, deployment.object.selector.as_ref());
            (set.object.kind == "ReplicaSet" && set.parent.is_none() && !set.deleted)
                && meta.namespace == deployment.object.meta.namespace
                && selector.is_some_and(|selector| selector.matches(&set.object.template.labels))
        };
        let orphans = self.world.cluster.controllers().iter().filter(|(_, set)| is_orphan(set));
        for (set, workload, name) in orphans.map(|(id, it)| (id, it.workload, it.object.meta.name)).collect::<Vec<_>>()
        {
            if workload != deployment.workload {
                self.cannot_rehearse(format!("it would adopt the ReplicaSet {name} of another workload"));
                continue;
            }
            let cluster = &mut self.world.cluster;
            cluster.controller_mut(set).parent = Some(id);
            if current == Some(set) {
                let (shape, replicas) = (cluster.controller(set).shape, cluster.controller(set).replicas);
                let adopter = cluster.controller_mut(id);
                (adopter.current, adopter.shape) = (Some(set), shape);
                if replicas != deployment.replicas {
                    self.world.workloads.memory.sized_for.insert(id, replicas);
                }
            }
        }
    }
}
