//! `# rehearse: replace-pool`: launches new nodes as the surge allows, and takes old ones in hand as the batch allows.

mod clearing;
mod roster;
mod turn;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::step::{Command, Progress};
use super::{Task, Then};
use crate::journal::{Replacement, StepNote};
use crate::model::new_node::NodeTemplate;
use crate::model::{NodeId, PodId};
use crate::plan::{Marking, NodeOrder, PoolReplacement, Renewal};
use crate::sim::agenda::Agenda;
use crate::sim::pools::Launch;
use crate::sim::world::World;
use roster::Roster;
use turn::InHand;

/// A number is a node's place in the order of turns.
#[derive(Clone, Copy, Debug)]
pub(super) enum Cue {
    Booted,
    Rebooted(usize),
    Clear(usize),
    TimedOut(usize),
    /// The last moment at which the pod can still have its whole grace period.
    LastCall(usize, PodId),
    Soaked(usize),
    PoolSoaked,
}

/// What a roller acts on and through.
struct Hands<'a> {
    world: &'a mut World,
    progress: &'a mut Progress,
    agenda: &'a mut Agenda<Task>,
}

pub(super) struct Roll {
    request: PoolReplacement,
    template: Arc<NodeTemplate>,
    roster: Roster,
    record: Replacement,
    launches: Vec<Launch>,
    /// New or rebooted nodes that are Ready.
    ready: usize,
    in_hand: BTreeMap<usize, InHand>,
    /// Those in hand that wait for the cluster to change.
    waiting: BTreeSet<usize>,
    /// Drained nodes that stay for the pool's soak, each with the pods that are then forced out.
    kept: Vec<(usize, Vec<PodId>)>,
    pool_soaked: bool,
    failed: bool,
}

impl Command<'_> {
    pub fn replace_pool(&mut self, request: &PoolReplacement) -> Then {
        let template = match self.world.template_of_pool(request.pool) {
            Ok(template) => Arc::new(
                NodeTemplate::clone(&template).with(&request.changes).within(&self.world.cluster, &request.zones),
            ),
            Err(message) => return Then::Refuse(message),
        };
        let roster = Roster::draw(self.world, request);
        if roster.old.is_empty() && roster.protected.is_empty() {
            self.fail(format!("pool {} has no node left to replace", request.pool));
            return Then::Return;
        }
        self.note_unmatched(request);
        // Nodes that are labelled into another pool would never count towards this one's maximum.
        if self.world.settings.pool_label.pool_of(&template.node.labels) == Some(request.pool) {
            self.world.pools.set_template(template.clone());
        }
        self.progress.notes.extend(request.delete_empty_dir_data.then_some(StepNote::EmptyDirAccepted));
        let record = Replacement {
            pool: request.pool,
            like: request.like.to_string(),
            parameters: request.parameters(roster.surge, roster.batch_size),
            window: request.window,
            nodes: roster.old.len() + roster.protected.len(),
            template: (request.renewal != Renewal::Reboot).then(|| template.clone()),
            ..Replacement::default()
        };
        let (launches, in_hand, waiting, kept) = Default::default();
        Then::Roll(Box::new(Roll {
            request: request.clone(),
            template,
            roster,
            record,
            launches,
            ready: 0,
            in_hand,
            waiting,
            kept,
            pool_soaked: false,
            failed: false,
        }))
    }

    /// A zone that no node has may be a new one, so a likely slip is only noted.
    fn note_unmatched(&mut self, request: &PoolReplacement) {
        let nodes = || self.world.cluster.nodes().iter().map(|(_, node)| node);
        let zones = request.zones.iter().filter(|zone| nodes().all(|node| node.zone() != Some(**zone)));
        self.progress.notes.extend(zones.map(|zone| StepNote::NoNodeHas(format!("the zone {zone}"))));
        let states = || {
            self.world.pools.snapshot.iter().flat_map(|first| first.nodes().iter().map(|(_, node)| node)).chain(nodes())
        };
        let is_held = |key, effect: Option<_>| {
            states()
                .flat_map(|node| &node.taints)
                .any(|it| it.key == key && effect.is_none_or(|effect| effect == it.effect))
        };
        let taints = request.changes.remove_taints.iter().filter(|(key, effect)| !is_held(*key, *effect));
        self.progress.notes.extend(taints.map(|(key, _)| StepNote::NoNodeHas(format!("the taint {key} to remove"))));
    }
}

impl Roll {
    /// Returns whether the step has ended.
    pub fn step(&mut self, task: Task, world: &mut World, progress: &mut Progress, agenda: &mut Agenda<Task>) -> bool {
        let hands = &mut Hands { world, progress, agenda };
        match task {
            Task::Roll(Cue::Booted) => self.ready += 1,
            Task::Roll(Cue::Rebooted(turn)) => self.rebooted(turn, hands),
            Task::Roll(Cue::Clear(turn)) => self.clear(turn, hands),
            Task::Roll(Cue::TimedOut(turn)) => self.time_out(turn, hands),
            Task::Roll(Cue::LastCall(turn, pod)) => self.last_call(turn, pod, hands),
            Task::Roll(Cue::Soaked(turn)) => self.soaked(turn, hands),
            Task::Roll(Cue::PoolSoaked) => self.remove_kept(hands),
            _ => {}
        }
        if !self.failed {
            self.launch(hands);
            self.take_in_hand(hands);
        }
        let done = self.failed || self.is_through(hands);
        if done {
            self.leave(world, progress);
        }
        done
    }

    fn turns_ended(&self) -> usize {
        self.record.turns.len() - self.in_hand.len()
    }

    fn launch(&mut self, hands: &mut Hands<'_>) {
        while self.request.renewal != Renewal::Reboot && self.launches.len() < self.roster.surge + self.turns_ended() {
            let Some(&zone) = self.roster.zones.get(self.launches.len()) else { return };
            if let Some(&old) = self.roster.old.get(self.launches.len())
                && self.request.marking == Marking::Disrupted
            {
                self.mark(old, hands);
            }
            let takes = self.request.boot_time;
            self.launches.push(hands.world.launch_node(&self.template, zone, takes, hands.progress.cause));
            hands.agenda.add(hands.world.now + takes, Task::Roll(Cue::Booted));
        }
    }

    /// The old nodes, and then the spares.
    fn next_node(&self, world: &World) -> Option<NodeId> {
        let (turn, roster) = (self.record.turns.len(), &self.roster);
        match turn.checked_sub(roster.old.len()) {
            // What the batch has beyond the surge may be drained with no new node to stand in for it.
            None if turn < self.ready + roster.batch_size.saturating_sub(roster.surge) => roster.old.get(turn).copied(),
            Some(spare) if spare < roster.spares && self.ready == roster.zones.len() => {
                world.pools.node_of(*self.launches.get(spare)?)
            }
            _ => None,
        }
    }

    fn take_in_hand(&mut self, hands: &mut Hands<'_>) {
        while self.in_hand.len() < self.roster.batch_size {
            let Some(node) = self.next_node(hands.world) else { return };
            let zone = |node: NodeId| hands.world.cluster.node(node).zone();
            let busy_elsewhere = self.in_hand.values().next().is_some_and(|held| zone(held.node) != zone(node));
            if self.request.order == NodeOrder::Zone && busy_elsewhere {
                return;
            }
            if self.record.turns.is_empty() && self.request.marking == Marking::CordonAllFirst {
                self.roster.old.iter().for_each(|old| self.mark(*old, hands));
            }
            self.begin_turn(node, hands);
        }
    }

    fn is_through(&mut self, hands: &mut Hands<'_>) -> bool {
        let all = self.roster.zones.len();
        if self.turns_ended() < all || self.ready < all || !self.roster.protected.is_empty() {
            return false;
        }
        match self.request.pool_soak {
            Some(soak) if !self.kept.is_empty() => {
                if !std::mem::replace(&mut self.pool_soaked, true) {
                    hands.agenda.add(hands.world.now + soak, Task::Roll(Cue::PoolSoaked));
                }
                false
            }
            _ => true,
        }
    }

    /// Writes down what was done, and what any node still in hand is waiting for.
    pub fn leave(&mut self, world: &World, progress: &mut Progress) {
        // Once one node has failed the replacement, the others are merely interrupted.
        let in_hand = std::mem::take(&mut self.in_hand).into_iter().filter(|_| !self.failed);
        for (turn, note) in in_hand.filter_map(|(turn, held)| Some((turn, held.clearing?.give_up(world)?))) {
            self.record.turns.get_mut(turn).into_iter().for_each(|turn| turn.stuck = true);
            progress.notes.push(note);
        }
        let protected = self.roster.protected.iter().filter(|_| !self.failed);
        progress.notes.extend(protected.map(|&node| StepNote::DrainStuck { node, pods: Vec::new() }));
        self.record.new_nodes = self.launches.iter().filter_map(|launch| world.pools.node_of(*launch)).collect();
        progress.notes.push(StepNote::Replacement(Box::new(std::mem::take(&mut self.record))));
    }
}
