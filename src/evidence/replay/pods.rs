//! A pod's way from its creation to Ready.

use std::sync::Arc;

use itertools::Itertools;

use super::fill::UNKNOWN_NODE;
use super::identity::SAME_MOMENT;
use super::{Cause, Replay};
use crate::evidence::fact::{Basis, Channel, Fact, PodFact, PodRef, Role};
use crate::evidence::gaps::describe;
use crate::evidence::runbook::RecoveredCommand;
use crate::journal::Event;
use crate::model::{
    ControllerId, Millis, NodeId, Phase, Pod, PodId, PodState, Stay, Template, WorkloadName, admission, keys, stay,
};
use crate::scheduler::{Attempt, Rejection};

impl Replay<'_> {
    pub(super) fn pod_fact(&mut self, fact: &Fact, named: &PodRef, what: &PodFact) {
        let found = self.find_pod(named);
        let is_same_object =
            found.is_some_and(|id| self.cluster.pod(id).state.uid == named.uid) && !named.uid.is_empty();
        let since = |at: Millis| self.now - at <= SAME_MOMENT;
        let pod = found.map(|id| self.cluster.pod(id));
        // A controller announces a batch of pods once all are made, and only a StatefulSet uses a name again.
        let is_late_news = fact.channel == Channel::Event && named.owner.is_some_and(|(kind, _)| kind != "StatefulSet");
        match (what, found) {
            (PodFact::Created, Some(_)) if is_late_news => {}
            (PodFact::Created, _)
                if is_same_object || pod.is_some_and(|it| it.is_active() && since(it.state.created)) => {}
            (PodFact::Created, _) => drop(self.create_pod(named, fact.role)),
            (PodFact::Bound, Some(id))
                if is_same_object || pod.is_some_and(|it| !it.gone && it.state.scheduled.is_none_or(since)) =>
            {
                self.bind_as_stated(id, named);
            }
            (PodFact::Bound, _) => {
                let id = self.create_unseen_pod(named);
                self.bind_as_stated(id, named);
            }
            (PodFact::Status(status), Some(id)) => self.set_status(id, named, fact.role, *status),
            (PodFact::Status(status), None) if status.unschedulable => {
                let id = self.create_unseen_pod(named);
                self.set_status(id, named, fact.role, *status);
            }
            (PodFact::Deleting(removal), Some(id)) => self.remove(id, fact, named, *removal),
            (PodFact::Deleting(_) | PodFact::Refused, None) => drop(self.loose_ends.strangers.insert(named.key())),
            (PodFact::Refused, Some(id)) => self.refuse(id),
            (PodFact::Gone, Some(id)) => self.end_pod(id),
            (PodFact::TimerCancelled, Some(id)) if self.timers.remove(&id) && self.cluster.pod(id).is_active() => {
                self.record(Event::TimerCancelled(id), self.causes.pods.get(&id).copied());
            }
            _ => {}
        }
    }

    fn create_unseen_pod(&mut self, named: &PodRef) -> PodId {
        let known = self.source.implies("the scheduler handled it, so it had been created by then");
        self.knowing(known, |replay| replay.create_pod(&PodRef { node: None, ..named.clone() }, Role::OtherController))
    }

    /// For a pod that is only a name: the later snapshot's pod of that name, as only its owner uses a name again.
    fn like_its_namesake(&self, named: &PodRef) -> Option<PodRef> {
        let (later, index) = self.context.later.filter(|_| named.object.is_none())?;
        Some(PodRef { uid: named.uid, node: None, ..describe(later, *index.pods.get(&named.key())?) })
    }

    fn create_pod(&mut self, named: &PodRef, role: Role) -> PodId {
        if let Some(namesake) = self.index.pods.get(&named.key()).copied() {
            let known = self.source.implies("a new pod took its name, so it had gone by then");
            self.knowing(known, |replay| replay.end_pod(namesake));
        }
        let from_later = self.like_its_namesake(named);
        let described = from_later.as_ref().unwrap_or(named);
        let pod = self.new_pod(described);
        let owner = pod.owner;
        let workload = pod.workload;
        let id = self.cluster.add_pod(pod);
        self.index.add_pod(&self.cluster, id);
        let cause = match owner {
            None if role == Role::User => self.step(RecoveredCommand::create_pod(&self.cluster, id)),
            _ => {
                let node = self.cluster.pod(id).daemon_node.and_then(|node| self.causes.nodes.get(&node));
                [self.causes.losses.get(&workload), self.causes.edits.get(&workload), node]
                    .into_iter()
                    .flatten()
                    .max()
                    .copied()
            }
        };
        owner.into_iter().for_each(|owner| self.learn_from_pod(owner, id, cause));
        self.change_pod(id, Event::PodCreated(id), cause, |_| {});
        match named.object.as_ref().and(named.node) {
            Some(_) => self.bind_as_stated(id, named),
            None => self.expect_binding(id),
        }
        id
    }

    pub(super) fn restore_pod(&mut self, named: &PodRef) {
        let from_later = self.like_its_namesake(named).filter(|_| self.owner_of(named, None).is_none());
        let mut pod = self.new_pod(from_later.as_ref().unwrap_or(named));
        let long_ago = Millis::ZERO - SAME_MOMENT.times(2);
        pod.node = Some(self.node_or_unlisted(named.node.unwrap_or(UNKNOWN_NODE.into())));
        (pod.state.phase, pod.state.created, pod.state.ready_since) = (Phase::Running, long_ago, Some(long_ago));
        let owner = pod.owner;
        let id = self.cluster.add_pod(pod);
        owner.into_iter().for_each(|owner| self.learn_from_pod(owner, id, None));
    }

    fn new_pod(&mut self, named: &PodRef) -> Pod {
        let namespace = named.namespace;
        let object = named.object.as_deref();
        let template = object.map(|object| match object.admitted {
            true => Template::clone(&object.template),
            false => admission::admit(&self.cluster.policies, namespace, &object.template, &Default::default()),
        });
        let owner = self.owner_of(named, template.as_ref());
        let shape = match (template, owner) {
            (None, Some(owner)) => self.cluster.controller(owner).shape,
            (template, _) => self.cluster.intern_shape(namespace, &template.unwrap_or_default()),
        };
        for claim in self.cluster.shape(shape).claims.clone() {
            if self.cluster.storage.claim(namespace, claim).is_none() {
                self.cluster.storage_mut().unlisted_claims.insert((namespace, claim));
            }
        }
        let workload = match owner {
            Some(owner) => self.cluster.controller(owner).workload,
            None => self.cluster.intern_workload(WorkloadName { kind: "Pod".into(), namespace, name: named.name }),
        };
        let state = PodState {
            uid: named.uid,
            created: self.now,
            mirror: object.is_some_and(|it| it.state.mirror),
            // Of a pod that is only a name, nobody can say that nothing will bring it back.
            has_other_owner: object.map_or(owner.is_none(), |it| it.state.has_other_owner),
            ..PodState::default()
        };
        let daemon_node = object.and_then(|it| it.daemon_node).map(|node| self.node_or_unlisted(node));
        Pod { name: named.name, shape, workload, owner, node: None, daemon_node, nominated: None, gone: false, state }
    }

    /// A new pod shows its set's new revision, and how many pods a controller that is only a name wants.
    fn learn_from_pod(&mut self, owner: ControllerId, pod: PodId, cause: Cause) {
        let revision = self.cluster.shape_of(pod).labels.get(*keys::CONTROLLER_REVISION_HASH);
        // A DaemonSet's hash is known only from its pods.
        let is_first =
            self.cluster.controller(owner).is_daemon_set() && self.cluster.pods_owned_by(owner).all(|it| it == pod);
        if revision.is_some() && self.revising.get(&owner).map_or(is_first, |old| *old != revision) {
            self.revising.remove(&owner);
            Arc::make_mut(&mut self.cluster.controller_mut(owner).object).revision = revision;
            self.readmit(owner);
        }
        if self.made_up.contains(&owner) {
            let active = self.cluster.pods_owned_by(owner).filter(|pod| self.cluster.pod(*pod).is_active()).count();
            let wanted = self.cluster.controller(owner).replicas.max(i32::try_from(active).unwrap_or(i32::MAX));
            let known = self.source.implies("it has this many pods");
            self.knowing(known, |replay| replay.scale(owner, wanted, cause));
        }
    }

    pub(super) fn change_pod(&mut self, id: PodId, event: Event, cause: Cause, change: impl FnOnce(&mut Pod)) -> Cause {
        let old = self.cluster.update_pod(id, change);
        let entry = self.record(event, cause);
        self.journal.note_labels(entry, &self.cluster, id, old.shape);
        self.causes.pods.insert(id, entry);
        if old.is_active() && !self.cluster.pod(id).is_active() {
            self.causes.losses.insert(old.workload, entry);
        }
        self.update_budgets(old.shape, Some(entry));
        Some(entry)
    }

    pub(super) fn last_of(&self, pod: PodId) -> Cause {
        self.causes.pods.get(&pod).copied()
    }

    fn bind_as_stated(&mut self, id: PodId, named: &PodRef) {
        match named.node {
            _ if self.cluster.pod(id).node.is_some() || self.cluster.pod(id).gone => {}
            Some(node) => {
                let node = self.node_or_unlisted(node);
                self.bind(id, node);
            }
            None => self.bind_somewhere(id),
        }
    }

    pub(super) fn bind(&mut self, id: PodId, node: NodeId) {
        let objection = (self.source.basis == Basis::Observed && self.loose_ends.misfit.is_none()).then(|| {
            let attempt = Attempt::for_pod(&self.cluster, id);
            let rejection =
                attempt.check(node).err().filter(|it| !matches!(it, Rejection::Absent | Rejection::Refused(_)))?;
            Some(attempt.reasons(rejection).iter().join(", "))
        });
        let now = self.now;
        let is_daemon = self.cluster.pod(id).owner.is_some_and(|it| self.cluster.controller(it).is_daemon_set());
        let cause = self.last_of(id).or_else(|| self.causes.nodes.get(&node).copied());
        let entry = self.change_pod(id, Event::PodBound(id, node), cause, |pod| {
            (pod.node, pod.nominated, pod.state.scheduled) = (Some(node), None, Some(now));
            pod.daemon_node = is_daemon.then_some(node);
        });
        if let Some(misfit) = entry.zip(objection.flatten()) {
            self.loose_ends.misfit = Some(misfit);
        }
        self.evaluate_taints(id, entry);
        self.expect_next_of(id);
    }

    /// No running timer is visible in the API, so each follows from the taints and the tolerations.
    pub(super) fn evaluate_taints(&mut self, id: PodId, cause: Cause) {
        const NOTE: &str = "it follows from the node's taints and the pod's tolerations";
        let Some(node) = self.cluster.pod(id).node.filter(|_| self.cluster.pod(id).is_active()) else { return };
        match stay(&self.cluster.node(node).taints, &self.cluster.shape_of(id).spec.tolerations) {
            Stay::Limited(limit, taint) if limit > Millis::ZERO && self.timers.insert(id) => {
                self.infer(
                    NOTE,
                    Event::TimerStarted { pod: id, taint: Box::new(taint), deadline: self.now + limit },
                    cause,
                );
            }
            Stay::Forever if self.timers.remove(&id) => drop(self.infer(NOTE, Event::TimerCancelled(id), cause)),
            _ => {}
        }
    }
}
