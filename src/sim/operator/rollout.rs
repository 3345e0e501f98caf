//! Changes to controllers: `kubectl scale`, `set image`, `rollout restart|pause|resume`, and a new template.

use std::sync::Arc;

use serde_json::{Value, json};

use super::step::Command;
use super::targets::Handle;
use crate::journal::Event;
use crate::model::admission::admit_for;
use crate::model::{ControllerId, ControllerObject, ControllerRules, Name, ShapeId, Template, keys};
use crate::plan::{Patch, Target};

impl Command<'_> {
    pub fn scale(&mut self, target: &Target, replicas: i32, expected: Option<i32>) {
        let controllers = self.resolve_controllers(target);
        if controllers.is_empty() && self.progress.errors.is_empty() {
            self.fail("no objects passed to scale".to_owned());
        }
        for id in controllers {
            let controller = self.world.cluster.controller(id);
            match expected.filter(|expected| *expected != controller.replicas) {
                _ if controller.is_daemon_set() || controller.is_job() => {
                    self.fail("the server could not find the requested resource".to_owned());
                }
                Some(expected) => self.fail(format!("Expected replicas to be {expected}, was {}", controller.replicas)),
                None => self.world.set_replicas(id, replicas, self.cause()),
            }
        }
    }

    pub fn set_image(&mut self, target: &Target, images: &[(String, String)]) {
        for handle in self.resolve(target) {
            let path = if matches!(handle, Handle::Pod(_)) { "/spec" } else { "/spec/template/spec" };
            let mut unused = images.to_vec();
            self.rewrite(handle, |object| {
                let lists = object.pointer_mut(path).and_then(Value::as_object_mut).into_iter().flatten();
                let lists = lists.filter(|(field, _)| matches!(field.as_str(), "containers" | "initContainers"));
                for container in
                    lists.filter_map(|(_, list)| list.as_array_mut()).flatten().filter_map(Value::as_object_mut)
                {
                    let own = container.get("name").cloned().unwrap_or_default();
                    for (name, image) in images.iter().filter(|(name, _)| name == "*" || own == name.as_str()) {
                        container.insert("image".to_owned(), json!(image));
                        unused.retain(|(other, _)| other != name);
                    }
                }
                unused.first().map_or(Ok(()), |(name, _)| Err(format!("unable to find container named \"{name}\"")))
            });
        }
    }

    pub fn rollout_restart(&mut self, target: &Target) {
        for id in self.resolve_controllers(target) {
            let controller = self.world.cluster.controller(id).clone();
            let name = Handle::Controller(id).describe(&self.world.cluster);
            let mut object = ControllerObject { replicas: controller.replicas, ..(*controller.object).clone() };
            // A stand-in's update strategy is unknown, and is held still until the plan asks for a rollout.
            match &mut object.rules {
                ControllerRules::Deployment(rules) if controller.stand_in => rules.paused = false,
                ControllerRules::StatefulSet(rules) if controller.stand_in => rules.on_delete = false,
                ControllerRules::DaemonSet(rules) if controller.stand_in => *rules = Default::default(),
                ControllerRules::Deployment(rules) if rules.paused => {
                    self.fail(format!("{name} can't restart paused deployment (run rollout resume first)"));
                    continue;
                }
                ControllerRules::Deployment(_) | ControllerRules::StatefulSet(_) | ControllerRules::DaemonSet(_) => {}
                _ => {
                    self.fail(format!("{name} restarting is not supported"));
                    continue;
                }
            }
            self.replace_controller(id, Arc::new(object), true);
        }
    }

    pub fn rollout_pause(&mut self, target: &Target, paused: bool) {
        for id in self.resolve_controllers(target) {
            let name = Handle::Controller(id).describe(&self.world.cluster);
            match self.world.cluster.controller(id).rules() {
                ControllerRules::Deployment(rules) if rules.paused != paused => {
                    self.patch_one(Handle::Controller(id), &Patch::Merge(json!({"spec": {"paused": paused}})));
                }
                ControllerRules::Deployment(_) => {
                    self.fail_as_done(format!("{name} is {} paused", if paused { "already" } else { "not" }))
                }
                _ => self.fail(format!("{name} pausing is not supported")),
            }
        }
    }

    pub fn replace_controller(&mut self, id: ControllerId, new: Arc<ControllerObject>, template_changed: bool) {
        let old = self.world.cluster.controller(id).clone();
        if template_changed && old.is_job() {
            return self
                .fail(format!("{}: spec.template is immutable", Handle::Controller(id).describe(&self.world.cluster)));
        }
        let mut object = Arc::unwrap_or_clone(new);
        (object.meta.created, object.revision) = (old.object.meta.created, old.object.revision);
        object.reported_pods = old.object.reported_pods;
        if template_changed {
            object.revision = Some(Name::from(self.world.chance.name_suffix(10).as_str()));
        }
        let replicas = object.replicas;
        self.world.cluster.controller_mut(id).object = Arc::new(object);
        let event = if template_changed { Event::TemplateChanged(id) } else { Event::ControllerEdited(id) };
        let cause = self.world.record(event, self.cause());
        if template_changed {
            self.world.earlier_templates.insert(id, old.object.clone());
            self.adopt_template(id, &old.object);
        }
        self.world.set_replicas(id, replicas, self.cause());
        self.world.request_sync(id, cause);
    }

    fn adopt_template(&mut self, id: ControllerId, old: &ControllerObject) {
        let cluster = &mut self.world.cluster;
        let any_outdated = cluster.pods_owned_by(id).any(|pod| !old.is_current(&cluster.shape_of(pod).labels));
        let was_failing = cluster.workload(cluster.controller(id).workload).never_ready;
        let controller = cluster.controller_mut(id);
        let new = &controller.object.template.spec;
        controller.injected = Arc::new(controller.injected.after_edit(&old.template.spec, new));
        let earlier = controller.previous_shape.filter(|_| any_outdated);
        controller.previous_shape = earlier.or(Some(controller.shape));
        // Only other containers could cure pods that never turned Ready.
        controller.never_ready = was_failing && old.template.spec.containers == new.containers;
        controller.current = None;
        let is_visible_change = controller.object.template != old.template;
        self.readmit(id);
        if is_visible_change {
            self.recognise_return(id, earlier);
        }
    }

    /// Going back to a template that still has pods keeps those pods, which is how a stuck rollout is undone.
    fn recognise_return(&mut self, id: ControllerId, earlier: Option<ShapeId>) {
        let cluster = &mut self.world.cluster;
        let controller = cluster.controller(id);
        let unmarked = |mut template: Template| {
            template.labels.remove(*keys::POD_TEMPLATE_HASH);
            template.labels.remove(*keys::CONTROLLER_REVISION_HASH);
            template
        };
        let wanted = unmarked(controller.object.template.clone());
        let sets =
            cluster.workload(controller.workload).controllers.iter().rev().map(|set| (*set, cluster.controller(*set)));
        let mut running = sets.filter(|(_, set)| set.parent == Some(id) && set.replicas > 0 && !set.deleted);
        let is_alike = |shape: &ShapeId| {
            unmarked(cluster.shape(*shape).template()) == unmarked(cluster.shape(controller.shape).template())
        };
        if let Some((set, _)) = running.find(|(_, set)| unmarked(set.object.template.clone()) == wanted) {
            cluster.controller_mut(id).current = Some(set);
        } else if let Some(shape) = earlier.filter(is_alike) {
            let revision = cluster.shape(shape).labels.get(*keys::CONTROLLER_REVISION_HASH);
            let controller = cluster.controller_mut(id);
            (Arc::make_mut(&mut controller.object).revision, controller.shape) = (revision, shape);
        }
    }

    fn readmit(&mut self, id: ControllerId) -> bool {
        let cluster = &mut self.world.cluster;
        let controller = cluster.controller(id);
        let (namespace, admitted) =
            (controller.object.meta.namespace, admit_for(&cluster.policies, &controller.object, &controller.injected));
        let shape = cluster.intern_shape(namespace, &admitted);
        std::mem::replace(&mut cluster.controller_mut(id).shape, shape) != shape
    }

    /// After a change to what admission goes by.
    pub fn readmit_templates(&mut self) {
        for id in self.world.cluster.controllers().ids() {
            if self.world.cluster.controller(id).current.is_none() && self.readmit(id) {
                self.world.request_sync(id, self.cause());
            }
        }
    }
}
