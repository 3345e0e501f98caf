//! What a later snapshot shows that the logs do not: changes to date, and an earlier state to rebuild.

mod nodes;
mod pods;
mod rewind;

use std::sync::Arc;

use rustc_hash::FxHashMap;

pub(super) use rewind::rewind;

use super::fact::{self, Basis, Channel, Fact, PodRef, Provenance, Role, What, Write};
use super::replay::{ObjectIndex, Replayed};
use super::window::origin;
use crate::journal::Event;
use crate::model::{Cluster, Kind, Millis, Name, ObjectKey, OwnerReference, PodId, PodObject};
use crate::util::Order;

/// How long before its effect a cause is dated.
const MOMENT: Millis = Millis(1);
/// A snapshot's times are cut to the second.
const ROUNDING: Millis = Millis::seconds(1);

/// A comparison of what the logs lead to with the later snapshot. All its times are Unix times.
struct Differ<'a> {
    /// What the logs alone lead to.
    explained: &'a Replayed,
    later: &'a Cluster,
    first: Millis,
    last: Millis,
    /// Just before the first pod moves, which is the best date for a change that has no other.
    stir: Millis,
    /// The last write to each object whose content is known.
    written: FxHashMap<ObjectKey, Millis>,
    /// The users' writes with no body, which a difference can give a content.
    bodiless: FxHashMap<ObjectKey, Vec<Fact>>,
    found: Vec<Fact>,
}

pub(super) fn add_what_only_the_snapshot_shows(
    facts: &mut Vec<Fact>,
    explained: &Replayed,
    later: &Cluster,
    (first, last): (Millis, Millis),
) {
    let moves =
        explained.journal.iter().filter(|(_, it)| matches!(it.event, Event::PodCreated(_) | Event::PodDeleting { .. }));
    let births = later.pods().iter().map(|(_, pod)| origin(later) + pod.state.created).filter(|at| *at > first);
    let stir = moves.map(|(_, entry)| first + entry.at).min().or_else(|| births.min()).unwrap_or(last) - MOMENT;
    let (written, bodiless) = Default::default();
    let mut differ = Differ { explained, later, first, last, stir, written, bodiless, found: Vec::new() };
    for fact in std::mem::take(facts) {
        let key = match fact.what {
            What::Written(key, Write::Unseen { .. }) => {
                differ.bodiless.entry(key).or_default().push(fact);
                continue;
            }
            What::Written(key, _) => Some(key),
            What::NodeEdited(node, _) | What::NodeReady(node, _) => Some(fact::node_key(node)),
            _ => None,
        };
        differ.written.extend(key.map(|key| (key, fact.at)));
        facts.push(fact);
    }
    let node_changes = differ.nodes();
    differ.controllers();
    if later.origin.collected.contains(&Kind::Pod) {
        differ.pods(&node_changes);
    }
    let mut unresolved: Vec<_> = differ.bodiless.into_iter().collect();
    unresolved.order_by_key(|(key, _)| *key);
    facts.extend(differ.found.into_iter().chain(unresolved.into_iter().flat_map(|(_, writes)| writes)));
    fact::sort(facts);
}

impl Differ<'_> {
    /// Returns the time that it was given.
    fn infer(&mut self, at: Millis, role: Role, note: &'static str, what: What) -> Millis {
        let at = at.max(self.first).min(self.last);
        let known = Provenance { basis: Basis::Inferred, source: None, actor: None, note: Some(note) };
        self.found.push(Fact { at, nanos: 0, channel: Channel::Snapshot, role, known, what });
        at
    }

    /// A user's change, made by the first write with no body that `fits` by its verb and tool, or else at `guess`.
    fn change(
        &mut self,
        key: ObjectKey,
        fits: impl Fn(&str, Option<Name>) -> bool,
        guess: Millis,
        what: What,
    ) -> Millis {
        let fits =
            |fact: &Fact| matches!(fact.what, What::Written(_, Write::Unseen { verb, tool }) if fits(&verb, tool));
        let write = self.bodiless.get_mut(&key).and_then(|all| Some(all.remove(all.iter().position(fits)?)));
        let Some(write) = write else {
            return self.infer(guess, Role::User, "the later snapshot shows it; its time is an estimate", what);
        };
        self.found.push(write.implies(write.at, "the entry has no body; the later snapshot shows this change", what));
        write.at
    }

    /// The logs may go on past the snapshot, and are then the newer word on an object.
    fn is_outdated(&self, key: ObjectKey) -> bool {
        self.written.get(&key).is_some_and(|at| *at > origin(self.later) + ROUNDING)
    }

    fn controllers(&mut self) {
        let now = &self.explained.cluster;
        let later = self.later;
        let index = ObjectIndex::of(self.later);
        let edits = self.explained.journal.iter().rev().filter_map(|(_, entry)| match entry.event {
            Event::Scaled { controller, .. } => {
                Some((now.controller(controller).workload, self.first + entry.at - MOMENT))
            }
            _ => None,
        });
        let first_edits: FxHashMap<_, _> = edits.collect();
        for (_, held) in now.controllers().iter().filter(|(_, it)| it.parent.is_none() && !it.deleted && !it.inferred) {
            let object = &held.object;
            let guess = first_edits.get(&held.workload).copied().unwrap_or(self.stir);
            let Some(kind) =
                Kind::parse(&object.kind).filter(|kind| later.origin.collected.contains(kind) && !held.is_job())
            else {
                continue;
            };
            let key = ObjectKey { kind, namespace: object.meta.namespace, name: object.meta.name };
            let write = match index.controller(&object.kind, key.namespace, &key.name).map(|id| later.controller(id)) {
                _ if self.is_outdated(key) || !self.covers(key.namespace) => continue,
                None => Write::Delete { orphan: false },
                Some(new) => match &new.object.source {
                    Some(source) if new.object.template != object.template => Write::Put(Box::from(&**source)),
                    _ if new.replicas != held.replicas && !new.inferred => Write::Scale { to: new.replicas },
                    _ => continue,
                },
            };
            // In a rebuilt first state, a controller that is yet to be made wants no pods.
            match object.meta.created.filter(|at| held.replicas == 0 && *at >= Millis::ZERO) {
                Some(at) => {
                    self.infer(self.first + at, Role::OtherController, "it was created then", What::Written(key, write))
                }
                None => self.change(key, |_, _| true, guess, What::Written(key, write)),
            };
        }
    }

    /// Whether an object's absence from the snapshot means that it is gone.
    fn covers(&self, namespace: Name) -> bool {
        self.later.origin.known_gaps.is_empty() && self.later.namespace_labels(namespace).is_some()
    }
}

/// A pod of a cluster, as a fact would name it.
pub(super) fn describe(cluster: &Cluster, id: PodId) -> PodRef {
    let pod = cluster.pod(id);
    let shape = cluster.shape_of(id);
    let owner = pod.owner.map(|owner| &cluster.controller(owner).object);
    let name = |node| cluster.node(node).name;
    PodRef::of(PodObject {
        namespace: shape.namespace,
        name: pod.name,
        template: Arc::new(shape.template()),
        controller: owner.map(|it| OwnerReference { group: Name::default(), kind: it.kind, name: it.meta.name }),
        node: pod.node.map(name),
        daemon_node: pod.daemon_node.map(name),
        nominated: None,
        admitted: true,
        state: pod.state.clone(),
    })
}
