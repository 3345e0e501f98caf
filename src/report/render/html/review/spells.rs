//! A journal as stretches of time: what each pod and each node was, from when to when.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::Scene;
use super::track::{AFTER, BEFORE};
use crate::journal::{Event, NodeView};
use crate::model::{Node, NodeId, Pod, PodId, Readiness};

/// Each value holds from its moment until the next.
pub(super) struct History<T>(Vec<(f64, T)>);

impl<T: Clone + PartialEq> History<T> {
    fn new(first: T) -> Self {
        Self(vec![(BEFORE, first)])
    }

    fn change(&mut self, at: f64, edit: impl FnOnce(&mut T)) {
        let Some((_, last)) = self.0.last() else { return };
        let mut next = last.clone();
        edit(&mut next);
        if next != *last {
            self.0.push((at, next));
        }
    }

    pub fn spells(&self) -> impl Iterator<Item = (f64, f64, &T)> {
        let ends = self.0.iter().skip(1).map(|(at, _)| *at).chain([AFTER]);
        self.0.iter().zip(ends).map(|((from, value), to)| (*from, to, value))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Phase {
    Absent,
    Pending,
    NotReady,
    Ready,
    Terminating,
}

impl Phase {
    fn of(pod: &Pod) -> Self {
        match pod.node {
            _ if pod.is_finished() => Self::Absent,
            _ if pod.is_terminating() => Self::Terminating,
            None => Self::Pending,
            Some(_) if pod.is_ready() => Self::Ready,
            Some(_) => Self::NotReady,
        }
    }
}

pub(super) struct PodSpells {
    pub phase: History<Phase>,
    /// When a taint is due to evict it.
    pub deadline: History<Option<f64>>,
    pub evicted_at: Option<f64>,
    /// When the Eviction API first refused to evict it.
    pub refused_at: Option<f64>,
}

/// What a node is to a pod, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Condition {
    Absent,
    Down,
    Cordoned,
    Tainted,
    Open,
}

impl Condition {
    /// Also its class.
    pub fn word(self) -> &'static str {
        match self {
            Self::Absent => "absent",
            Self::Down => "down",
            Self::Cordoned => "cordoned",
            Self::Tainted => "tainted",
            Self::Open => "open",
        }
    }
}

#[derive(Clone, PartialEq)]
pub(super) struct NodeState {
    /// `None` while the cluster does not hold it.
    pub view: Option<Box<NodeView>>,
    pub down: bool,
}

impl NodeState {
    pub fn of(node: Option<&Node>) -> Self {
        let node = node.filter(|node| node.is_present());
        Self { view: node.map(NodeView::of), down: node.is_some_and(|node| node.down) }
    }

    pub fn condition(&self) -> Condition {
        match &self.view {
            None => Condition::Absent,
            Some(view) if self.down || view.ready != Readiness::True => Condition::Down,
            Some(view) if view.unschedulable => Condition::Cordoned,
            Some(view) if !view.taints.is_empty() => Condition::Tainted,
            Some(_) => Condition::Open,
        }
    }

    /// Its condition and its taints, less the one that only repeats a cordon.
    pub fn describe(&self) -> String {
        let Some(view) = &self.view else { return String::new() };
        let flags =
            [(self.down, "down"), (view.ready != Readiness::True, "NotReady"), (view.unschedulable, "cordoned")];
        let flags = flags.into_iter().filter(|(holds, _)| *holds).map(|(_, word)| word.to_owned());
        let taints = view.taints.iter().filter(|taint| taint.key != "node.kubernetes.io/unschedulable");
        flags.chain(taints.map(|taint| taint.to_string().replace("node.kubernetes.io/", ""))).join(", ")
    }
}

/// Of the pods and nodes that anything happened to.
#[derive(Default)]
pub(super) struct Spells {
    pub pods: BTreeMap<PodId, PodSpells>,
    pub nodes: BTreeMap<NodeId, History<NodeState>>,
}

impl Spells {
    pub fn new(scene: &Scene<'_>) -> Self {
        let mut spells = Self::default();
        for (_, entry) in scene.outcome.journal.iter() {
            spells.follow_node(scene, entry.at.as_seconds(), &entry.event);
            spells.follow_pod(scene, entry.at.as_seconds(), &entry.event);
        }
        spells
    }

    pub fn node(&mut self, scene: &Scene<'_>, node: NodeId) -> &mut History<NodeState> {
        self.nodes.entry(node).or_insert_with(|| History::new(NodeState::of(scene.before.nodes().get(node))))
    }

    fn follow_node(&mut self, scene: &Scene<'_>, at: f64, event: &Event) {
        match event {
            Event::NodeAdded(node, view) | Event::NodeChanged { node, after: view, .. } => {
                self.node(scene, *node).change(at, |state| state.view = Some(view.clone()));
            }
            Event::NodeDown(node) => self.node(scene, *node).change(at, |state| state.down = true),
            Event::NodeUp(node) => self.node(scene, *node).change(at, |state| state.down = false),
            Event::NodeDeleted(node) => self.node(scene, *node).change(at, |state| state.view = None),
            _ => {}
        }
    }

    fn follow_pod(&mut self, scene: &Scene<'_>, at: f64, event: &Event) {
        let (pod, phase) = match *event {
            Event::PodCreated(pod) => (pod, Some(Phase::Pending)),
            Event::PodBound(pod, _) | Event::PodUnready(pod) => (pod, Some(Phase::NotReady)),
            Event::PodReady(pod) => (pod, Some(Phase::Ready)),
            Event::PodDeleting { pod, .. } => (pod, Some(Phase::Terminating)),
            Event::PodGone(pod) | Event::PodFinished(pod) => (pod, Some(Phase::Absent)),
            Event::TimerStarted { pod, .. } | Event::TimerCancelled(pod) | Event::EvictionRefused { pod, .. } => {
                (pod, None)
            }
            _ => return,
        };
        let spells = self.pods.entry(pod).or_insert_with(|| PodSpells {
            phase: History::new(scene.before.pods().get(pod).map_or(Phase::Absent, Phase::of)),
            deadline: History::new(None),
            evicted_at: None,
            refused_at: None,
        });
        if let Some(phase) = phase {
            spells.phase.change(at, |it| *it = phase);
        }
        match event {
            Event::TimerStarted { deadline, .. } => spells.deadline.change(at, |it| *it = Some(deadline.as_seconds())),
            Event::EvictionRefused { .. } => spells.refused_at = spells.refused_at.or(Some(at)),
            Event::TimerCancelled(_) | Event::PodDeleting { .. } | Event::PodGone(_) => {
                spells.deadline.change(at, |it| *it = None);
            }
            _ => {}
        }
        if let Event::PodDeleting { node: Some(_), .. } = event {
            spells.evicted_at = Some(at);
        }
    }
}
