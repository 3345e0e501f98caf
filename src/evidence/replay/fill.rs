//! The model stands in for what a record cannot see: start-ups, shutdowns, and the node of a binding with no body.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Replay;
use crate::evidence::fact::{Channel, Fact, PodFact, PodRef, PodStatus, Provenance, Role};
use crate::model::{Millis, Name, NodeId, PodId};
use crate::scheduler::{Attempt, ScoreCache};
use crate::sim::DEFAULT_STARTUP;

/// It stands for a node that no source names. No real node can have this name.
pub(super) const UNKNOWN_NODE: &str = "(unknown)";
const SCHEDULING: Millis = Millis(10);

/// A pod's namespace and name.
type PodKey = (Name, Name);
/// A moment at which the record names a pod's node, or gives its name to a new pod.
type Mention = (Millis, Option<(Name, Provenance)>);

/// What the record as a whole shows. Silence on a pod means something only if the record speaks of others.
#[derive(Default)]
pub(in crate::evidence) struct LogCoverage {
    pub readiness: bool,
    pub removals: bool,
    pub bindings: bool,
    /// Any work of the controllers, the scheduler or a kubelet on a pod.
    pub control_plane: bool,
    pub(super) owners: FxHashMap<PodKey, (Name, Name)>,
    unschedulable: FxHashSet<PodKey>,
    /// Each mention of a pod's node, in the order of time. `None` where a new pod takes the name.
    nodes: FxHashMap<PodKey, Vec<Mention>>,
}

impl LogCoverage {
    pub fn of(facts: &[Fact]) -> Self {
        let mut coverage = Self::default();
        for (fact, (pod, what)) in facts.iter().filter_map(|fact| Some((fact, fact.pod()?))) {
            coverage.control_plane |= fact.role != Role::User;
            coverage.owners.extend(pod.owner.map(|owner| (pod.key(), owner)));
            match what {
                PodFact::Status(status) if status.unschedulable => drop(coverage.unschedulable.insert(pod.key())),
                PodFact::Status(status) if fact.role == Role::Kubelet && fact.channel == Channel::Audit => {
                    coverage.readiness |= status.ready.is_some();
                }
                PodFact::Gone => coverage.removals = true,
                PodFact::Bound => coverage.bindings = true,
                PodFact::Created => coverage.nodes.entry(pod.key()).or_default().push((fact.at, None)),
                _ => {}
            }
            if let Some(node) = pod.node {
                coverage.nodes.entry(pod.key()).or_default().push((fact.at, Some((node, fact.known.clone()))));
            }
        }
        coverage.removals |= coverage.readiness;
        coverage
    }
}

/// A change to a pod that the model fills in when its time comes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Due {
    Binding,
    Ready,
    Gone,
}

impl Replay<'_> {
    pub(super) fn expect_binding(&mut self, id: PodId) {
        if !self.context.coverage.bindings && self.in_later(id).is_none() {
            self.due.insert((self.now + SCHEDULING, id, Due::Binding));
        }
    }

    /// For a bound pod: its start or its end, if neither the record nor the later snapshot will tell.
    pub(super) fn expect_next_of(&mut self, id: PodId) {
        let pod = self.cluster.pod(id);
        let coverage = self.context.coverage;
        let settings = self.context.settings;
        let due = match (pod.state.deletion, pod.state.scheduled) {
            _ if pod.holds_room_on().is_none() => None,
            (Some(deletion), _) if !coverage.removals => Some((
                deletion.requested + settings.pod_shutdown.of(self.cluster.shape_of(id), deletion.grace),
                Due::Gone,
            )),
            (None, Some(bound)) if !coverage.readiness && !pod.is_ready() => {
                let usual = settings.pod_startup.or(self.cluster.workload(pod.workload).observed_startup);
                let fails = pod.owner.is_some_and(|owner| self.cluster.controller(owner).never_ready);
                (!fails).then_some((bound + usual.unwrap_or(DEFAULT_STARTUP), Due::Ready))
            }
            _ => None,
        };
        if let Some((at, due)) = due.filter(|(at, _)| *at >= self.now && self.in_later(id).is_none()) {
            self.due.insert((at, id, due));
        }
    }

    pub(super) fn fill_until(&mut self, until: Millis) {
        while let Some((at, id, due)) = self.due.first().copied().filter(|(at, ..)| *at <= until) {
            self.due.pop_first();
            self.now = at;
            let pod = self.cluster.pod(id);
            let on_live_node = pod.holds_room_on().is_some_and(|node| self.cluster.node(node).is_alive());
            match due {
                Due::Binding if pod.is_unscheduled() => self.bind_if_it_fits(id),
                Due::Ready if on_live_node => {
                    self.source = Provenance::simulated("the evidence does not show pods becoming Ready");
                    self.set_status(
                        id,
                        &PodRef::default(),
                        Role::Kubelet,
                        PodStatus { ready: Some(true), ..PodStatus::default() },
                    );
                }
                Due::Gone if on_live_node => {
                    self.source = Provenance::simulated("the evidence does not show pods ending");
                    self.end_pod(id);
                }
                _ => {}
            }
        }
    }

    /// The node that a later entry or the later snapshot has the pod on.
    fn mentioned_node(&self, id: PodId) -> Option<(Name, Provenance)> {
        const NOTE: &str = "its node is taken from a later mention of the pod";
        let key = (self.cluster.shape_of(id).namespace, self.cluster.pod(id).name);
        let now = self.cluster.origin.taken_at.unwrap_or_default() + self.now;
        let mentions = self.context.coverage.nodes.get(&key).into_iter().flatten();
        let ahead = mentions.filter(|(at, node)| *at > now || (*at == now && node.is_some()));
        // A kubelet's user name is its node's only by convention.
        let exists = |node: Name| self.cluster.present_node_count() == 0 || self.cluster.node_named(node).is_some();
        let mentioned = ahead.map_while(|(_, node)| node.as_ref()).find(|(node, _)| exists(*node));
        mentioned.map(|(node, known)| (*node, Provenance { actor: None, ..known.implies(NOTE) })).or_else(|| {
            let (later, pod) = self.in_later(id)?;
            Some((later.node(pod.node?).name, self.source.implies("its node is the one in the later snapshot")))
        })
    }

    fn best_node(&self, id: PodId) -> Option<NodeId> {
        let attempt = Attempt::for_pod(&self.cluster, id);
        let feasible: Vec<_> =
            attempt.candidates().iter().copied().filter(|node| attempt.check(*node).is_ok()).collect();
        attempt.best(&self.context.settings.scheduler, &feasible, &mut ScoreCache::default(), |_| 0)
    }

    fn bind_if_it_fits(&mut self, id: PodId) {
        let shape = self.cluster.shape_of(id);
        let name = self.cluster.pod(id).name;
        let waits =
            shape.spec.has_scheduling_gates || self.context.coverage.unschedulable.contains(&(shape.namespace, name));
        self.source = Provenance::simulated("the evidence does not show pods being placed");
        if !waits && (self.mentioned_node(id).is_some() || self.best_node(id).is_some()) {
            self.bind_somewhere(id);
        }
    }

    /// For a pod that is known to have got a node.
    pub(super) fn bind_somewhere(&mut self, id: PodId) {
        let (node, known) = match (self.mentioned_node(id), self.best_node(id)) {
            (Some((node, known)), _) => (self.node_or_unlisted(node), known),
            (None, Some(node)) => {
                self.guessed.insert(id);
                let guess = Provenance::simulated("no source names its node; this is the scheduler's likeliest choice");
                (node, Provenance { source: self.source.source.clone(), ..guess })
            }
            (None, None) => {
                (self.node_or_unlisted(UNKNOWN_NODE.into()), self.source.implies("no source names its node"))
            }
        };
        self.knowing(known, |replay| replay.bind(id, node));
    }
}
