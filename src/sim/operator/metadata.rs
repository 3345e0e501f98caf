//! `kubectl label` and `annotate`, and what a pod's new labels do to its ownership.

use std::sync::Arc;

use serde_json::{Value, json};

use super::step::Command;
use super::targets::Handle;
use crate::journal::Event;
use crate::model::{ControllerId, Kind, Labels, Name, PodId, Template, WorkloadName, keys};
use crate::plan::{MetadataField, Patch, Target};

const DELETION_COST: &str = "controller.kubernetes.io/pod-deletion-cost";

type Changes = [(Name, Option<Name>)];

fn changed(held: &Labels, changes: &Changes) -> Labels {
    let mut labels = held.clone();
    for &(key, value) in changes {
        match value {
            Some(value) => labels.set(key, value),
            None => labels.remove(key),
        }
    }
    labels
}

impl Command<'_> {
    pub fn set_metadata(&mut self, target: &Target, field: MetadataField, changes: &Changes, overwrite: bool) {
        let section = if field == MetadataField::Labels { "labels" } else { "annotations" };
        for handle in self.resolve(target) {
            let object = handle.encode(&self.world.cluster);
            let held = |key: Name| object["metadata"][section][key.as_str()].as_str();
            let clash = changes
                .iter()
                .find(|(key, value)| held(*key).zip(*value).is_some_and(|(old, new)| old != new.as_str()));
            if let Some((key, _)) = clash.filter(|_| !overwrite) {
                self.fail(format!("'{key}' already has a value, and --overwrite is false"));
                continue;
            }
            let (cause, cluster) = (self.cause(), &self.world.cluster);
            match (handle, field) {
                (Handle::Node(id), MetadataField::Labels) => {
                    self.world.update_node(id, cause, |node| node.labels = changed(&node.labels, changes));
                }
                (Handle::Pod(id), MetadataField::Labels) => {
                    let shape = cluster.shape_of(id);
                    self.edit_pod(id, Template { labels: changed(&shape.labels, changes), ..shape.template() });
                }
                (Handle::Pod(id), MetadataField::Annotations) => {
                    for (_, cost) in changes.iter().filter(|(key, _)| *key == DELETION_COST) {
                        let cost = cost.and_then(|cost| cost.parse().ok()).unwrap_or(0);
                        self.world.update_pod(id, None, cause, |pod| pod.state.deletion_cost = cost);
                    }
                    let protects = |key: &Name| [*keys::DO_NOT_DISRUPT, *keys::DO_NOT_EVICT].contains(key);
                    for (_, value) in changes.iter().filter(|(key, _)| protects(key)) {
                        let do_not_disrupt = value.is_some_and(|value| value == "true");
                        self.edit_pod(id, Template { do_not_disrupt, ..self.world.cluster.shape_of(id).template() });
                    }
                }
                (Handle::Other(key), MetadataField::Labels) if key.kind == Kind::Namespace => {
                    let namespaces = &mut Arc::make_mut(&mut self.world.cluster.policies).namespaces;
                    namespaces.entry(key.name).and_modify(|labels| *labels = changed(labels, changes));
                    self.world.wake_all_parked(cause);
                }
                (Handle::Other(_), _) => {}
                (Handle::Controller(id), _) if cluster.controller(id).object.source.is_none() => {}
                _ => {
                    let entries: Value = changes.iter().map(|(key, value)| (key.as_str(), json!(value))).collect();
                    self.patch_one(handle, &Patch::Merge(json!({"metadata": {section: entries}})));
                }
            }
        }
    }

    /// A controller lets go of a pod that its selector no longer matches, and adopts an orphan that it does.
    pub fn edit_pod(&mut self, id: PodId, edited: Template) {
        let cluster = &mut self.world.cluster;
        let (pod, namespace) = (cluster.pod(id).clone(), cluster.shape_of(id).namespace);
        let selects = |owner: &ControllerId| {
            let owner = cluster.controller(*owner);
            owner.object.selector.as_ref().is_none_or(|selector| selector.matches(&edited.labels))
        };
        let could_adopt = |owner: &ControllerId| {
            let owner = cluster.controller(*owner);
            let owns_pods = owner.object.kind != "Deployment" && owner.object.selector.is_some();
            owns_pods && owner.object.meta.namespace == namespace && !owner.deleted && !owner.stand_in
        };
        let owner = pod.owner.filter(selects).or_else(|| cluster.controllers().ids().filter(could_adopt).find(selects));
        let workload = match owner {
            Some(owner) => cluster.controller(owner).workload,
            None => cluster.intern_workload(WorkloadName { kind: "Pod".into(), namespace, name: pod.name }),
        };
        let shape = cluster.intern_shape(namespace, &edited);
        if (shape, owner) == (pod.shape, pod.owner) {
            return;
        }
        let event = if workload == pod.workload {
            Event::PodEdited(id)
        } else {
            Event::PodChangedHands { pod: id, from: pod.workload }
        };
        let cause = self.world.update_pod(id, Some(event), self.cause(), |pod| {
            (pod.shape, pod.owner, pod.workload) = (shape, owner, workload)
        });
        owner.into_iter().for_each(|owner| self.world.request_sync(owner, cause));
        if pod.holds_room_on().is_some() {
            self.world.evaluate_taints(id, cause);
        }
    }
}
