//! Writes to controllers, budgets, storage and pods' metadata.

use std::sync::Arc;

use serde_json::Value;

use super::{Cause, Replay};
use crate::evidence::fact::{Role, Write};
use crate::evidence::runbook::RecoveredCommand;
use crate::journal::Event;
use crate::model::admission::admit_for;
use crate::model::{
    ControllerId, ControllerObject, JobOutcome, Kind, Name, Object, ObjectKey, Template, WorkloadName, decode, encode,
    keys, link,
};
use crate::plan::{Patch, patch};

pub(super) fn decoded(json: &str) -> Option<Object> {
    decode::object(&json.parse().ok()?).ok()?
}

pub(super) fn patched(mut object: Value, text: &str) -> Option<Object> {
    patch::apply(&mut object, &Patch::of_unknown_type(text.parse().ok()?)).ok()?;
    decode::object(&object).ok()?
}

/// The object after a write that does not delete it. `held` gives it as it was.
fn result(write: &Write, held: impl FnOnce() -> Option<Value>) -> Option<Object> {
    match write {
        Write::Put(json) | Write::Patch { result: Some(json), .. } => decoded(json),
        Write::Patch { patch, .. } => patched(held()?, patch),
        _ => None,
    }
}

fn without_hash(template: &Template) -> Template {
    let mut template = template.clone();
    template.labels.remove(*keys::POD_TEMPLATE_HASH);
    template
}

impl Replay<'_> {
    pub(super) fn write(&mut self, role: Role, key: ObjectKey, write: &Write) {
        match (key.kind, write) {
            (_, Write::Unseen { verb, tool }) => self.unseen(key, verb, *tool),
            (Kind::Pod, _) => self.edit_pod(role, key, write),
            (Kind::PodDisruptionBudget, _) => self.write_budget(role, key, write),
            (Kind::PersistentVolume | Kind::PersistentVolumeClaim, _) => {
                result(write, || None).into_iter().for_each(|object| link::store(&mut self.cluster, object));
            }
            _ => self.write_controller(role, key, write),
        }
    }

    pub(super) fn unseen(&mut self, key: ObjectKey, verb: &str, tool: Option<Name>) {
        let place = if key.namespace.is_empty() { String::new() } else { format!("{}/", key.namespace) };
        let with = tool.map(|tool| format!(" with {tool}")).unwrap_or_default();
        let what = format!("{verb} of {} {place}{}{with}", key.kind.names().name, key.name);
        self.step(RecoveredCommand::Unseen(what.clone()));
        self.loose_ends.unseen.push(what);
    }

    fn command(&mut self, role: Role, key: ObjectKey, write: &Write) -> Cause {
        RecoveredCommand::write(key, write).filter(|_| role == Role::User).and_then(|command| self.step(command))
    }

    fn edit_pod(&mut self, role: Role, key: ObjectKey, write: &Write) {
        let Some(id) = self.index.pods.get(&(key.namespace, key.name)).copied() else { return };
        let pod = self.cluster.pod(id).clone();
        let Some(Object::Pod(new)) = result(write, || Some(encode::pod(&self.cluster, id))).filter(|_| !pod.gone)
        else {
            return;
        };
        let mut template = Template { labels: new.template.labels.clone(), ..self.cluster.shape_of(id).template() };
        Arc::make_mut(&mut template.spec).tolerations = new.template.spec.tolerations.clone();
        let shape = self.cluster.intern_shape(key.namespace, &template);
        let named = new.controller.map(|it| WorkloadName { kind: it.kind, namespace: key.namespace, name: it.name });
        let owner = named.map(|named| self.controller_or_stand_in(named, Some(&template)));
        let deletion_cost = new.state.deletion_cost;
        if (shape, owner, deletion_cost) == (pod.shape, pod.owner, pod.state.deletion_cost) {
            return;
        }
        let workload = match owner {
            Some(owner) => self.cluster.controller(owner).workload,
            None => self.cluster.intern_workload(WorkloadName {
                kind: "Pod".into(),
                namespace: key.namespace,
                name: key.name,
            }),
        };
        let cause = self.command(role, key, write).or(self.last_of(id));
        let event = if workload == pod.workload {
            Event::PodEdited(id)
        } else {
            Event::PodChangedHands { pod: id, from: pod.workload }
        };
        let entry = self.change_pod(id, event, cause, |pod| {
            (pod.shape, pod.owner, pod.workload, pod.state.deletion_cost) = (shape, owner, workload, deletion_cost);
        });
        self.causes.losses.extend(entry.filter(|_| workload != pod.workload).map(|entry| (pod.workload, entry)));
        self.update_budgets(shape, entry);
        self.evaluate_taints(id, entry);
    }

    fn write_budget(&mut self, role: Role, key: ObjectKey, write: &Write) {
        let budgets = self.cluster.budgets();
        let mut held = self.cluster.budgets_in(key.namespace).iter().copied();
        let held = held.find(|id| budgets[*id].meta.name == key.name && !budgets[*id].deleted);
        let id = match (write, held, result(write, || Some(encode::budget(&self.cluster, held?)))) {
            (Write::Delete { .. }, Some(id), _) => {
                self.cluster.budget_mut(id).deleted = true;
                id
            }
            (_, Some(id), Some(Object::Budget(new))) => {
                *self.cluster.budget_mut(id) = *new;
                id
            }
            (_, None, Some(Object::Budget(new))) => self.cluster.add_budget(*new),
            (Write::Delete { .. }, None, _) => return,
            _ => return self.unseen(key, "patch", None),
        };
        let step = self.command(role, key, write);
        let entry = self.record(Event::BudgetEdited(id), step);
        if !self.cluster.budgets()[id].deleted {
            self.update_budget(id, Some(entry));
        }
    }

    fn write_controller(&mut self, role: Role, key: ObjectKey, write: &Write) {
        let named = WorkloadName { kind: key.kind.names().name.into(), namespace: key.namespace, name: key.name };
        let held = self.index.controllers.get(&named).copied().filter(|id| !self.cluster.controller(*id).deleted);
        let whole = held.filter(|id| self.cluster.controller(*id).object.source.is_some());
        match (write, held, result(write, || Some(encode::controller(&self.cluster, whole?)))) {
            (Write::Scale { to }, ..) => {
                let id = self.controller_or_stand_in(named, None);
                if self.cluster.controller(id).replicas != *to {
                    let cause = self.command(role, key, write).or(self.last_edit(id));
                    self.scale(id, *to, cause);
                }
            }
            (Write::Delete { .. }, Some(id), _) => {
                let cause = self.command(role, key, write).or(self.last_edit(id));
                self.cluster.controller_mut(id).deleted = true;
                self.edit_event(id, Event::ControllerDeleted(id), cause);
            }
            (Write::Delete { .. }, None, _) => {}
            (_, None, Some(Object::Controller(new))) => {
                let mut object = Arc::unwrap_or_clone(new);
                object.meta.created = Some(self.now);
                let id = self.install(object);
                self.revising.extend(self.cluster.controller(id).rules().has_revisions().then_some((id, None)));
                let cause = self.command(role, key, write).or(self.last_edit(id));
                self.edit_event(id, Event::ControllerCreated(id), cause);
            }
            (_, Some(id), Some(Object::Controller(new))) => self.replace_controller(id, &new, (role, key, write)),
            _ if role == Role::User => self.unseen(key, "patch", None),
            _ => {}
        }
    }

    fn last_edit(&self, id: ControllerId) -> Cause {
        self.causes.edits.get(&self.cluster.controller(id).workload).copied()
    }

    fn edit_event(&mut self, id: ControllerId, event: Event, cause: Cause) -> Cause {
        let entry = self.record(event, cause);
        self.causes.edits.insert(self.cluster.controller(id).workload, entry);
        Some(entry)
    }

    pub(super) fn scale(&mut self, controller: ControllerId, to: i32, cause: Cause) {
        let from = std::mem::replace(&mut self.cluster.controller_mut(controller).replicas, to);
        if from != to {
            let entry = self.edit_event(controller, Event::Scaled { controller, from, to }, cause);
            self.update_budgets(self.cluster.controller(controller).shape, entry);
        }
    }

    fn replace_controller(
        &mut self,
        id: ControllerId,
        new: &ControllerObject,
        (role, key, write): (Role, ObjectKey, &Write),
    ) {
        let old = self.cluster.controller(id).clone();
        let template = |object: &ControllerObject| {
            Some(object.source.as_ref()?.parse::<Value>().ok()?.pointer_mut("/spec/template")?.take())
        };
        let template_changed = template(&old.object).is_some_and(|held| Some(held) != template(new));
        // Operators rewrite their objects all day, mostly to no effect.
        if !template_changed
            && (&old.object.rules, old.replicas, old.object.min_ready) == (&new.rules, new.replicas, new.min_ready)
        {
            return;
        }
        let ControllerObject { revision, reported_pods, .. } = *old.object;
        let mut object = ControllerObject { revision, reported_pods, ..new.clone() };
        object.meta.created = old.object.meta.created;
        if template_changed && object.rules.has_revisions() {
            self.revising.insert(id, revision);
            object.revision = Some("unseen".into());
        }
        self.cluster.controller_mut(id).object = Arc::new(object);
        let step = self.command(role, key, write);
        let cause = self.edit_event(
            id,
            if template_changed { Event::TemplateChanged(id) } else { Event::ControllerEdited(id) },
            step,
        );
        if template_changed {
            let sets = self.cluster.workload(old.workload).controllers.iter().copied();
            let mut sets = sets.filter(|set| self.cluster.controller(*set).parent == Some(id));
            let current = sets.find(|set| without_hash(&self.cluster.controller(*set).object.template) == new.template);
            let controller = self.cluster.controller_mut(id);
            (controller.current, controller.previous_shape) = (current, old.previous_shape.or(Some(old.shape)));
            self.readmit(id);
        }
        self.scale(id, new.replicas, cause);
    }

    pub(super) fn readmit(&mut self, id: ControllerId) {
        let controller = self.cluster.controller(id);
        let namespace = controller.object.meta.namespace;
        let admitted = admit_for(&self.cluster.policies, &controller.object, &controller.injected);
        self.cluster.controller_mut(id).shape = self.cluster.intern_shape(namespace, &admitted);
    }

    pub(super) fn end_job(&mut self, key: ObjectKey, outcome: JobOutcome) {
        let Some(id) = self.index.controller("Job", key.namespace, &key.name) else { return };
        if self.cluster.controller_mut(id).job.outcome.replace(outcome).is_none() {
            let cause = self.causes.losses.get(&self.cluster.controller(id).workload).copied();
            match outcome {
                JobOutcome::Failed => drop(self.edit_event(id, Event::JobFailed(id), cause)),
                JobOutcome::Complete => self.scale(id, 0, None),
            }
        }
    }
}
