//! Works out what removed a pod.

use super::{Cause, Replay};
use crate::evidence::fact::{Channel, Fact, PodRef, Removal, Role};
use crate::evidence::runbook::{Attempt, RecoveredCommand};
use crate::journal::{Event, Stuck};
use crate::model::{Deletion, DeletionCause, Millis, NodeId, PodId, Presence, Stay, Taint, stay};

/// The pod garbage collector leaves a missing node's pods alone for 40 s.
const QUARANTINE: Millis = Millis::seconds(35);

impl Replay<'_> {
    pub(super) fn remove(&mut self, id: PodId, fact: &Fact, named: &PodRef, removal: Removal) {
        if self.cluster.pod(id).gone || (fact.channel == Channel::Event && self.outlives_now(id)) {
            return;
        }
        if self.cluster.pod(id).node.is_none() && (named.node.is_some() || removal.cause == Some(DeletionCause::Taint))
        {
            self.bind_somewhere(id);
        }
        match removal.cause {
            None => self.vanish(id),
            Some(_) if fact.role == Role::User => {
                let step = self.attempt(id, removal, None);
                self.delete(id, named, removal, step);
            }
            Some(_) => self.delete(id, named, removal, None),
        }
    }

    /// An event announces a deletion that may yet fail, so a later snapshot in which the pod lives on wins.
    fn outlives_now(&self, id: PodId) -> bool {
        self.in_later(id).is_some_and(|(later, pod)| {
            let now = self.cluster.origin.taken_at.unwrap_or_default() + self.now;
            pod.state.deletion.is_none() && later.origin.taken_at.is_some_and(|taken| taken > now + Millis::seconds(1))
        })
    }

    fn attempt(&mut self, pod: PodId, removal: Removal, refusal: Option<Stuck>) -> Cause {
        self.step(RecoveredCommand::Attempt(Attempt::new(&self.cluster, pod, removal, refusal)))
    }

    pub(super) fn refuse(&mut self, id: PodId) {
        let budgets: Vec<_> = self.cluster.budgets_of(self.cluster.pod(id).shape).collect();
        let why = match budgets[..] {
            [budget] => {
                let pods = self.cluster.pods_of(self.cluster.pod(id).workload).iter().copied();
                let waiting = pods.filter(|it| self.cluster.pod(*it).is_active() && !self.cluster.pod(*it).is_ready());
                Stuck::Budget { budget, status: self.cluster.budget_status(budget), waiting: waiting.collect() }
            }
            _ => Stuck::SeveralBudgets(budgets.clone()),
        };
        let removal = Removal { cause: Some(DeletionCause::Eviction), ..Removal::default() };
        let step = self.attempt(id, removal, Some(why));
        let last = self.last_of(id).map(|last| &self.journal[last]);
        let is_retry =
            last.is_some_and(|last| last.cause == step && matches!(last.event, Event::EvictionRefused { .. }));
        if let Some(budget) = budgets.first().filter(|_| !is_retry) {
            self.change_pod(id, Event::EvictionRefused { pod: id, budget: *budget }, step, |_| {});
        }
    }

    fn evicting_taint(&self, pod: PodId, node: NodeId) -> Option<Taint> {
        match stay(&self.cluster.node(node).taints, &self.cluster.shape_of(pod).spec.tolerations) {
            Stay::Untolerated(taint) | Stay::Limited(_, taint) => Some(taint),
            Stay::Forever => None,
        }
    }

    pub(super) fn delete(&mut self, id: PodId, named: &PodRef, removal: Removal, step: Cause) {
        let pod = self.cluster.pod(id).clone();
        // Where two components race to delete a pod, its `DisruptionTarget` condition says which decided it.
        let marked = named.object.as_ref().map_or(pod.state.disruption, |object| object.state.disruption);
        let why = match (removal.cause, marked) {
            (Some(DeletionCause::Deleted) | None, Some(marked)) if marked != DeletionCause::Eviction => marked,
            (cause, _) => cause.unwrap_or(DeletionCause::Deleted),
        };
        let taint = pod.node.filter(|_| why == DeletionCause::Taint).and_then(|node| self.evicting_taint(id, node));
        let at_once =
            pod.holds_room_on().is_none() || why == DeletionCause::PodGc || removal.cause == Some(DeletionCause::PodGc);
        let grace = if at_once { Millis::ZERO } else { removal.grace.unwrap_or(self.cluster.shape_of(id).spec.grace) };
        let mut cause = step.or_else(|| self.cause_of_deletion(id, why, taint));
        if pod.is_active() {
            let event = Event::PodDeleting { pod: id, node: pod.node, cause: why, taint: taint.map(Box::new) };
            let requested = self.now;
            let known = match self.guessed.contains(&id) && self.source.note.is_none() {
                true => self.source.implies("the removal is stated, but its node is the model's guess"),
                false => self.source.clone(),
            };
            cause = self.knowing(known, |replay| {
                replay.change_pod(id, event, cause, |pod| {
                    pod.state.deletion = Some(Deletion { requested, grace });
                    pod.state.disruption = Some(why).filter(|why| *why != DeletionCause::Deleted);
                })
            });
            self.timers.remove(&id);
        }
        if grace == Millis::ZERO {
            self.change_pod(id, Event::PodGone(id), cause, |pod| pod.gone = true);
        } else {
            self.expect_next_of(id);
        }
    }

    fn cause_of_deletion(&self, id: PodId, why: DeletionCause, taint: Option<Taint>) -> Cause {
        let pod = self.cluster.pod(id);
        let causes = &self.causes;
        let of_node = pod.node.and_then(|node| causes.nodes.get(&node)).copied();
        match why {
            DeletionCause::Taint => pod.node.zip(taint).and_then(|key| causes.taints.get(&key)).copied().or(of_node),
            DeletionCause::PodGc | DeletionCause::Eviction => of_node,
            DeletionCause::Preemption => {
                let waiting = self.cluster.unscheduled_pods();
                self.last_of(waiting.max_by_key(|it| (self.cluster.shape_of(*it).priority, *it))?)
            }
            DeletionCause::Deleted => {
                causes.edits.get(&pod.workload).copied().max(of_node.filter(|_| pod.daemon_node.is_some()))
            }
        }
    }

    /// The object no longer exists.
    pub(super) fn end_pod(&mut self, id: PodId) {
        self.vanish(id);
        if !self.cluster.pod(id).gone {
            self.change_pod(id, Event::PodGone(id), self.last_of(id), |pod| pod.gone = true);
        }
    }

    /// An active pod went. It counts as evicted only if its circumstances show by what: it may as well have finished.
    fn vanish(&mut self, id: PodId) {
        if !self.cluster.pod(id).is_active() {
            return;
        }
        let Some((cause, note)) = self.likely_path(id) else {
            let pod = self.cluster.pod(id);
            self.loose_ends.vanished.extend(pod.node.filter(|_| !pod.state.mirror).map(|_| id));
            let known = self.source.implies(match pod.state.mirror {
                true => "only its kubelet stops a static pod",
                false => "the evidence does not show what removed it",
            });
            self.knowing(known, |replay| replay.change_pod(id, Event::PodGone(id), None, |pod| pod.gone = true));
            return;
        };
        let removal = Removal { cause: Some(cause), ..Removal::default() };
        let known = crate::evidence::Provenance { actor: None, ..self.source.implies(note) };
        self.knowing(known, |replay| {
            let step = (cause == DeletionCause::Eviction).then(|| replay.attempt(id, removal, None)).flatten();
            replay.delete(id, &PodRef::default(), removal, step);
        });
    }

    fn likely_path(&self, id: PodId) -> Option<(DeletionCause, &'static str)> {
        let pod = self.cluster.pod(id);
        let owner = pod.owner.map(|owner| self.cluster.controller(owner));
        let node_id = pod.node?;
        let node = self.cluster.node(node_id);
        let tolerations = &self.cluster.shape_of(id).spec.tolerations;
        let deleted_at = self.causes.nodes.get(&node_id).map(|entry| self.journal[*entry].at);
        let active =
            || self.cluster.pods_of(pod.workload).iter().filter(|it| self.cluster.pod(**it).is_active()).count();
        let top = self.cluster.top_controller(pod.workload);
        let unwanted =
            top.is_some_and(|top| top.deleted || (!top.is_daemon_set() && active() as i64 > top.replicas.into()));
        if let Some(marked) = pod.state.disruption {
            Some((marked, "its DisruptionTarget condition says so"))
        } else if pod.state.mirror || pod.state.has_other_owner || owner.is_some_and(|owner| owner.is_job()) {
            None
        } else if node.presence == Presence::Deleted && deleted_at.is_none_or(|at| self.now - at >= QUARANTINE) {
            Some((DeletionCause::PodGc, "it disappeared after its node was deleted"))
        } else if matches!(stay(&node.taints, tolerations), Stay::Untolerated(_)) {
            Some((DeletionCause::Taint, "it left a node with a taint that it does not tolerate"))
        } else if node.unschedulable && pod.daemon_node.is_none() {
            Some((DeletionCause::Eviction, "it left a cordoned node, which points to a drain"))
        } else {
            let edited = self.causes.edits.contains_key(&pod.workload);
            (unwanted && edited)
                .then_some((DeletionCause::Deleted, "it was removed when its controller wanted fewer pods"))
        }
    }
}
