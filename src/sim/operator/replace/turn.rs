//! One node's turn: it is marked, drained, left to soak, and removed or rebooted.

use super::clearing::{Clearing, disrupted};
use super::{Cue, Hands, Roll};
use crate::journal::{Loss, StepError, Turn};
use crate::model::new_node::{is_passing, is_set_by_provider};
use crate::model::{DeletionCause, Millis, Name, NodeId, PodId};
use crate::plan::{Marking, OnTimeout, Renewal};
use crate::sim::agenda::{Agenda, Ticket};
use crate::sim::api::Delete;
use crate::sim::operator::Task;
use crate::sim::world::World;

pub(super) struct InHand {
    pub node: NodeId,
    /// `None` once it is drained.
    pub clearing: Option<Clearing>,
    wake: Option<Ticket>,
    deadlines: Vec<Ticket>,
    /// To be forced out when the pool's soak ends.
    left_behind: Vec<PodId>,
    was_cordoned: bool,
}

impl InHand {
    fn wake_at(&mut self, due: Option<Millis>, turn: usize, agenda: &mut Agenda<Task>) {
        if self.wake.map(|ticket| ticket.due) != due {
            self.wake.into_iter().for_each(|ticket| agenda.cancel(ticket));
            self.wake = due.map(|due| agenda.add(due, Task::Roll(Cue::Clear(turn))));
        }
    }

    fn stop_clearing(&mut self, agenda: &mut Agenda<Task>) -> Option<Clearing> {
        self.deadlines.drain(..).chain(self.wake.take()).for_each(|ticket| agenda.cancel(ticket));
        self.clearing.take()
    }
}

impl Roll {
    pub(in crate::sim::operator) fn resume(&mut self, world: &World, agenda: &mut Agenda<Task>) {
        self.waiting.retain(|turn| {
            let Some(held) = self.in_hand.get_mut(turn) else { return false };
            let Some(clearing) = &mut held.clearing else { return false };
            clearing.resume(world);
            let due = clearing.next_due();
            held.wake_at(due, *turn, agenda);
            due.is_none()
        });
    }

    pub(super) fn mark(&self, node: NodeId, hands: &mut Hands<'_>) {
        hands.world.update_node(node, hands.progress.cause, |node| match self.request.marking {
            Marking::Disrupted if node.taints.contains(&disrupted()) => {}
            Marking::Disrupted => node.taints.push(disrupted()),
            Marking::CordonAllFirst | Marking::CordonEach => node.unschedulable = true,
        });
    }

    fn note(&mut self, turn: usize, change: impl FnOnce(&mut Turn)) {
        if let Some(turn) = self.record.turns.get_mut(turn) {
            change(turn);
        }
    }

    pub(super) fn begin_turn(&mut self, node: NodeId, hands: &mut Hands<'_>) {
        let (turn, now, cause) = (self.record.turns.len(), hands.world.now, hands.progress.cause);
        let was_cordoned = hands.world.cluster.node(node).unschedulable;
        self.mark(node, hands);
        self.record.turns.push(Turn::new(node, now));
        let (cluster, by_karpenter) = (&hands.world.cluster, self.request.marking == Marking::Disrupted);
        let clearing = match by_karpenter {
            true => Clearing::like_karpenter(cluster, node, cause),
            false => Clearing::like_kubectl(hands.world, node, cause),
        };
        let mut deadlines = Vec::new();
        if let Some(timeout) = self.request.timeout {
            let warns = by_karpenter && self.request.on_timeout == OnTimeout::Force;
            for pod in clearing.outstanding(cluster).into_iter().filter(|_| warns) {
                let due = now.max(now + timeout - cluster.shape_of(pod).spec.grace);
                deadlines.push(hands.agenda.add(due, Task::Roll(Cue::LastCall(turn, pod))));
            }
            deadlines.push(hands.agenda.add(now + timeout, Task::Roll(Cue::TimedOut(turn))));
        }
        let mut held =
            InHand { node, clearing: Some(clearing), wake: None, deadlines, left_behind: Vec::new(), was_cordoned };
        held.wake_at(Some(now), turn, hands.agenda);
        self.in_hand.insert(turn, held);
    }

    pub(super) fn clear(&mut self, turn: usize, hands: &mut Hands<'_>) {
        let Some(held) = self.in_hand.get_mut(&turn) else { return };
        let Some(clearing) = &mut held.clearing else { return };
        if clearing.step(hands.world) {
            return self.drained(turn, hands);
        }
        self.waiting.extend(clearing.is_waiting().then_some(turn));
        let due = clearing.next_due();
        held.wake = None;
        held.wake_at(due, turn, hands.agenda);
    }

    fn drained(&mut self, turn: usize, hands: &mut Hands<'_>) {
        let now = hands.world.now;
        self.in_hand.get_mut(&turn).and_then(|held| held.stop_clearing(hands.agenda));
        self.note(turn, |turn| turn.drained = Some(now));
        hands.agenda.add(now + self.request.soak, Task::Roll(Cue::Soaked(turn)));
    }

    pub(super) fn last_call(&mut self, turn: usize, pod: PodId, hands: &mut Hands<'_>) {
        if hands.world.cluster.pod(pod).is_active() {
            hands.world.delete_pod(pod, Delete::because(DeletionCause::Deleted), hands.progress.cause);
            self.note(turn, |turn| turn.forced.push(pod));
        }
    }

    pub(super) fn time_out(&mut self, turn: usize, hands: &mut Hands<'_>) {
        let Some(held) = self.in_hand.get_mut(&turn) else { return };
        let Some(clearing) = held.stop_clearing(hands.agenda) else { return };
        let (node, mut pods) = (held.node, clearing.outstanding(&hands.world.cluster));
        if pods.is_empty() {
            return self.drained(turn, hands);
        }
        if self.request.on_timeout == OnTimeout::Force {
            pods.retain(|pod| hands.world.cluster.pod(*pod).is_active());
            if self.request.pool_soak.is_none() {
                return self.force(turn, pods, hands);
            }
            held.left_behind = pods;
            return self.drained(turn, hands);
        }
        hands.progress.notes.extend(clearing.give_up(hands.world));
        let name = hands.world.cluster.node(node).name;
        hands.progress.errors.push(StepError::Refused(format!("node {name} was not drained in time")));
        self.note(turn, |turn| (turn.stuck, turn.ended) = (true, Some(hands.world.now)));
        self.failed = self.request.on_timeout == OnTimeout::Fail;
        if self.request.renewal == Renewal::Reboot {
            self.put_back(turn, hands);
        }
        self.in_hand.remove(&turn);
    }

    fn force(&mut self, turn: usize, pods: Vec<PodId>, hands: &mut Hands<'_>) {
        self.note(turn, |turn| turn.forced.extend(&pods));
        let Some(held) = self.in_hand.get_mut(&turn) else { return };
        held.clearing = Some(Clearing::by_force(held.node, pods, hands.progress.cause));
        held.wake_at(Some(hands.world.now), turn, hands.agenda);
    }

    pub(super) fn soaked(&mut self, turn: usize, hands: &mut Hands<'_>) {
        let Some(node) = self.in_hand.get(&turn).map(|held| held.node) else { return };
        if self.request.renewal == Renewal::Reboot {
            hands.world.node_down(node, hands.progress.cause);
            hands.agenda.add(hands.world.now + self.request.boot_time, Task::Roll(Cue::Rebooted(turn)));
            return;
        }
        let left_behind = self.in_hand.remove(&turn).map(|held| held.left_behind).unwrap_or_default();
        if self.request.pool_soak.is_some() && !self.pool_soaked {
            self.kept.push((turn, left_behind));
        } else {
            self.remove(turn, node, hands);
        }
    }

    pub(super) fn rebooted(&mut self, turn: usize, hands: &mut Hands<'_>) {
        let Some(held) = self.in_hand.get(&turn) else { return };
        hands.world.node_up(held.node, hands.progress.cause);
        self.note(turn, |turn| turn.ended = Some(hands.world.now));
        self.put_back(turn, hands);
    }

    fn put_back(&mut self, turn: usize, hands: &mut Hands<'_>) {
        let Some(held) = self.in_hand.remove(&turn) else { return };
        hands.world.update_node(held.node, hands.progress.cause, |node| node.unschedulable = held.was_cordoned);
        self.ready += 1;
    }

    /// The pool's soak is over: each old node is taken in hand once more, for the pods that are still on it.
    pub(super) fn remove_kept(&mut self, hands: &mut Hands<'_>) {
        for (turn, mut pods) in std::mem::take(&mut self.kept) {
            let Some(node) = self.record.turns.get(turn).map(|turn| turn.node) else { continue };
            pods.retain(|pod| hands.world.cluster.pod(*pod).is_active());
            if pods.is_empty() {
                self.remove(turn, node, hands);
            } else {
                let (clearing, wake, deadlines, left_behind, was_cordoned) = Default::default();
                self.in_hand.insert(turn, InHand { node, clearing, wake, deadlines, left_behind, was_cordoned });
                self.force(turn, pods, hands);
            }
        }
    }

    fn remove(&mut self, turn: usize, node: NodeId, hands: &mut Hands<'_>) {
        let lost = if turn < self.roster.old.len() { self.losses(hands.world, node) } else { Vec::new() };
        self.note(turn, |turn| (turn.ended, turn.lost) = (Some(hands.world.now), lost));
        hands.world.delete_node(node, hands.progress.cause);
    }

    /// What the node has and a new one lacks, unless the directive asked for that or a provider will set it anew.
    fn losses(&self, world: &World, id: NodeId) -> Vec<Loss> {
        let (node, new, changes) = (world.cluster.node(id), &self.template.node, &self.request.changes);
        let at_first = world.pools.snapshot.as_ref().and_then(|snapshot| snapshot.nodes().get(id));
        let labels = node.labels.iter().filter(|&(key, value): &(Name, Name)| {
            let edited = at_first.is_some_and(|first| first.labels.get(key) != Some(value));
            let renewed = self.template.varies(key) || (is_set_by_provider(key) && new.labels.has(key));
            new.labels.get(key) != Some(value) && (edited || !renewed) && changes.labels.iter().all(|it| it.0 != key)
        });
        let taints = node.taints.iter().filter(|taint| {
            let asked = changes.removes(taint) || changes.add_taints.iter().any(|added| added.same_identity(taint));
            !new.taints.contains(taint) && !is_passing(taint) && !asked
        });
        taints.map(|taint| Loss::Taint(*taint)).chain(labels.map(|(key, value)| Loss::Label(key, value))).collect()
    }
}
