//! What each pod and each node was at any moment of a run.

use rustc_hash::FxHashMap;

use super::{Entry, Event, Journal, NodeView};
use crate::model::{Cluster, EntryId, Id, Millis, Node, NodeId, PodId};

/// A journal together with the state that it starts from. It is a view, and the indexes behind it are the journal's.
#[derive(Clone, Copy)]
pub(crate) struct History<'a> {
    before: &'a Cluster,
    journal: &'a Journal,
}

/// Values that each hold from their moment until the next. The first has no moment, as it held before the run.
pub(crate) type Timeline<T> = Vec<(Option<Millis>, T)>;

/// How far a pod is in its life.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Lifecycle {
    #[default]
    Uncreated,
    Active,
    Terminating,
    /// It has finished, or is gone.
    Ended,
}

/// A pod's status, as `kubectl get pods` would sum it up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Absent,
    Pending,
    NotReady,
    Ready,
    Terminating,
}

/// What a pod is at one moment.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct PodState {
    /// The node that it is or was bound to.
    pub node: Option<NodeId>,
    pub ready: bool,
    lifecycle: Lifecycle,
}

impl PodState {
    fn first(before: &Cluster, id: PodId) -> Self {
        let Some(pod) = before.pods().get(id) else { return Self::default() };
        let lifecycle = match pod.is_terminating() && !pod.is_finished() {
            true => Lifecycle::Terminating,
            false if pod.is_active() => Lifecycle::Active,
            false => Lifecycle::Ended,
        };
        Self { node: pod.node, ready: pod.is_ready(), lifecycle }
    }

    fn after(self, event: &Event) -> Self {
        let lifecycle = if self.has_left() { self.lifecycle } else { Lifecycle::Active };
        match *event {
            Event::PodCreated(_) => Self { lifecycle, ..self },
            Event::PodBound(_, node) => Self { node: Some(node), lifecycle, ..self },
            Event::PodReady(_) => Self { ready: !self.has_left(), ..self },
            Event::PodUnready(_) => Self { ready: false, ..self },
            Event::PodDeleting { .. } => Self { ready: false, lifecycle: Lifecycle::Terminating, ..self },
            Event::PodFinished(..) | Event::PodGone(_) => Self { ready: false, lifecycle: Lifecycle::Ended, ..self },
            _ => self,
        }
    }

    /// It is terminating, has finished or is gone.
    pub fn has_left(self) -> bool {
        matches!(self.lifecycle, Lifecycle::Terminating | Lifecycle::Ended)
    }

    /// The node on which it holds room, as a terminating pod still does.
    pub fn holds_room_on(self) -> Option<NodeId> {
        self.node.filter(|_| self.lifecycle != Lifecycle::Ended)
    }

    pub fn phase(self) -> Phase {
        match self.lifecycle {
            Lifecycle::Uncreated | Lifecycle::Ended => Phase::Absent,
            Lifecycle::Terminating => Phase::Terminating,
            Lifecycle::Active if self.node.is_none() => Phase::Pending,
            Lifecycle::Active if self.ready => Phase::Ready,
            Lifecycle::Active => Phase::NotReady,
        }
    }
}

/// What a node is at one moment.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct NodeState {
    /// `None` while the cluster does not hold it.
    pub view: Option<Box<NodeView>>,
    pub down: bool,
}

impl NodeState {
    pub fn of(node: Option<&Node>) -> Self {
        let node = node.filter(|node| node.is_present());
        Self { view: node.map(NodeView::of), down: node.is_some_and(|node| node.down) }
    }

    fn after(&self, event: &Event) -> Self {
        match event {
            Event::NodeAdded(_, view) | Event::NodeChanged { after: view, .. } => {
                Self { view: Some(view.clone()), down: self.down }
            }
            Event::NodeDeleted(_) => Self { view: None, down: self.down },
            _ => {
                Self { view: self.view.clone(), down: matches!(event, Event::NodeDown(_) | Event::NodePartitioned(_)) }
            }
        }
    }
}

fn note<T: PartialEq>(timeline: &mut Timeline<T>, at: Millis, value: T) {
    if timeline.last().is_none_or(|(_, last)| *last != value) {
        timeline.push((Some(at), value));
    }
}

impl<'a> History<'a> {
    pub fn new(before: &'a Cluster, journal: &'a Journal) -> Self {
        Self { before, journal }
    }

    /// The pods that anything happened to, in order of id.
    pub fn pods(self) -> impl Iterator<Item = PodId> + 'a {
        self.journal.by_pod().ids()
    }

    pub fn about_pod(self, pod: PodId) -> &'a [EntryId] {
        self.journal.by_pod().of(pod)
    }

    pub fn about_node(self, node: NodeId) -> &'a [EntryId] {
        self.journal.by_node().of(node)
    }

    fn entries_of(self, pod: PodId) -> impl DoubleEndedIterator<Item = &'a Entry> {
        self.about_pod(pod).iter().map(move |id| &self.journal[*id])
    }

    pub fn pod_phases(self, pod: PodId) -> Timeline<Phase> {
        let mut state = PodState::first(self.before, pod);
        let mut timeline = vec![(None, state.phase())];
        for entry in self.entries_of(pod) {
            state = state.after(&entry.event);
            note(&mut timeline, entry.at, state.phase());
        }
        timeline
    }

    /// When a taint is due to evict it.
    pub fn pod_deadlines(self, pod: PodId) -> Timeline<Option<Millis>> {
        let mut timeline = vec![(None, None)];
        for entry in self.entries_of(pod) {
            match entry.event {
                Event::TimerStarted { deadline, .. } => note(&mut timeline, entry.at, Some(deadline)),
                Event::TimerCancelled(_) | Event::PodDeleting { .. } | Event::PodGone(_) => {
                    note(&mut timeline, entry.at, None);
                }
                _ => {}
            }
        }
        timeline
    }

    /// When its deletion began, if it had a node then.
    pub fn evicted_at(self, pod: PodId) -> Option<Millis> {
        self.entries_of(pod).rfind(|it| matches!(it.event, Event::PodDeleting { node: Some(_), .. })).map(|it| it.at)
    }

    pub fn node_states(self, node: NodeId) -> Timeline<NodeState> {
        let mut state = NodeState::of(self.before.nodes().get(node));
        let mut timeline = vec![(None, state.clone())];
        for entry in self.about_node(node).iter().map(|id| &self.journal[*id]) {
            state = state.after(&entry.event);
            note(&mut timeline, entry.at, state.clone());
        }
        timeline
    }

    /// For a pass over the whole journal, which needs no index.
    pub fn cursor(self) -> Cursor<'a> {
        Cursor { history: self, pods: FxHashMap::default(), alive: FxHashMap::default(), views: FxHashMap::default() }
    }
}

/// The state of every pod and node as of one entry. It holds only those that anything has happened to.
pub(crate) struct Cursor<'a> {
    history: History<'a>,
    /// In blocks of neighbouring ids, since a large run touches most pods and a small one hardly any.
    pods: FxHashMap<usize, Box<[Option<PodState>; BLOCK_PODS]>>,
    alive: FxHashMap<NodeId, bool>,
    views: FxHashMap<NodeId, EntryId>,
}

const BLOCK_PODS: usize = 32;

impl Cursor<'_> {
    /// Moves past an entry, which must be the next. For an entry about a pod, it gives the pod's state until then.
    pub fn advance(&mut self, id: EntryId) -> Option<PodState> {
        let event = &self.history.journal[id].event;
        if let Some(node) = event.node() {
            if matches!(event, Event::NodeAdded(..) | Event::NodeChanged { .. }) {
                self.views.insert(node, id);
            }
            if !matches!(event, Event::NodeChanged { .. }) {
                self.alive.insert(node, matches!(event, Event::NodeAdded(..) | Event::NodeUp(_)));
            }
        }
        let pod = event.pod()?;
        let block = self.pods.entry(pod.index() / BLOCK_PODS).or_insert_with(|| Box::new([None; BLOCK_PODS]));
        let state = block[pod.index() % BLOCK_PODS].get_or_insert_with(|| PodState::first(self.history.before, pod));
        Some(std::mem::replace(state, state.after(event)))
    }

    pub fn pod(&self, pod: PodId) -> PodState {
        let touched = self.pods.get(&(pod.index() / BLOCK_PODS)).and_then(|block| block[pod.index() % BLOCK_PODS]);
        touched.unwrap_or_else(|| PodState::first(self.history.before, pod))
    }

    pub fn is_alive(&self, node: NodeId) -> bool {
        let at_first = || self.history.before.nodes().get(node).is_some_and(Node::is_alive);
        self.alive.get(&node).copied().unwrap_or_else(at_first)
    }

    /// The entry that last added or changed the node.
    pub fn last_view(&self, node: NodeId) -> Option<EntryId> {
        self.views.get(&node).copied()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::DeletionCause;

    fn journal(events: Vec<Event>) -> Journal {
        let mut journal = Journal::default();
        for (at, event) in (1..).zip(events) {
            journal.record(Millis(at), event, None);
        }
        journal
    }

    #[test]
    fn a_pod_that_has_begun_to_terminate_is_never_ready_again() {
        let pod = PodId::new(2);
        let node = NodeId::new(0);
        let journal = journal(vec![
            Event::PodCreated(pod),
            Event::PodUnschedulable(pod),
            Event::PodBound(pod, node),
            Event::PodReady(pod),
            Event::PodDeleting { pod, node: Some(node), cause: DeletionCause::Eviction, taint: None },
            Event::PodReady(pod),
            Event::PodGone(pod),
        ]);
        let before = Cluster::default();
        let history = History::new(&before, &journal);
        let later =
            [(1, Phase::Pending), (3, Phase::NotReady), (4, Phase::Ready), (5, Phase::Terminating), (7, Phase::Absent)];
        assert_eq!(history.pod_phases(pod)[1..], later.map(|(at, phase)| (Some(Millis(at)), phase)));
        assert_eq!(history.pods().collect::<Vec<_>>(), [pod]);
        assert_eq!(history.evicted_at(pod), Some(Millis(5)));

        let mut cursor = history.cursor();
        let hosts: Vec<_> =
            journal.iter().map(|(id, _)| cursor.advance(id).unwrap().holds_room_on().is_some()).collect();
        assert_eq!(hosts, [false, false, false, true, true, true, true]);
        assert_eq!(cursor.pod(pod).holds_room_on(), None);
    }

    #[test]
    fn a_node_that_is_deleted_while_it_is_down_stays_down() {
        let mut before = Cluster::default();
        let node = before.add_node(Node { name: "a".into(), ..Node::default() });
        let journal = journal(vec![Event::NodeDown(node), Event::NodeDown(node), Event::NodeDeleted(node)]);
        let states = History::new(&before, &journal).node_states(node);
        let seen: Vec<_> =
            states.iter().map(|(at, state)| (at.map(|at| at.0), state.view.is_some(), state.down)).collect();
        assert_eq!(seen, [(None, true, false), (Some(1), true, true), (Some(3), false, true)]);
    }
}
