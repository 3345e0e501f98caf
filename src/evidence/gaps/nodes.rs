//! Changes to nodes that only the later snapshot shows, each dated by its traces.

use rustc_hash::FxHashMap;

use super::{Differ, MOMENT};
use crate::evidence::fact::{NodeEdit, Role, What, Write, is_condition_taint, node_key};
use crate::evidence::window::origin;
use crate::journal::Event;
use crate::model::{
    Cluster, DeletionCause, Effect, Millis, Name, Node, NodeId, Stay, Taint, Toleration, encode, first_untolerated,
    keys, stay,
};
use crate::util::{Groups, grouped};

const DATED: &str = "the later snapshot dates it";

/// A pod's arrival on a node, or its eviction from there by a taint.
struct Passage<'a> {
    at: Millis,
    is_arrival: bool,
    tolerations: &'a [Toleration],
}

fn edit(node: &Node, edit: NodeEdit) -> What {
    What::NodeEdited(node.name, Box::new(edit))
}

fn by(tool: &'static str) -> impl Fn(&str, Option<Name>) -> bool {
    move |verb, used| verb != "create" && used.is_none_or(|used| used == tool)
}

/// The last time that the scheduler put a pod there that this taint would have kept out.
fn last_open(traces: &[Passage<'_>], taint: Taint) -> Option<Millis> {
    let kept_out = traces.iter().filter(|it| it.is_arrival && first_untolerated(&[taint], it.tolerations).is_some());
    kept_out.map(|it| it.at + MOMENT).max()
}

impl<'a> Differ<'a> {
    /// Returns when each node was first cordoned or given a NoExecute taint, as far as it was found here.
    pub(super) fn nodes(&mut self) -> FxHashMap<Name, Millis> {
        let now = &self.explained.cluster;
        let later = self.later;
        let traces = self.traces();
        let mut closed = FxHashMap::default();
        for (id, new) in later.present_nodes() {
            let traces = traces.get(&new.name).map_or(&[][..], Vec::as_slice);
            match now.node_named(new.name).map(|id| now.node(id)).filter(|old| old.is_present()) {
                _ if self.is_outdated(node_key(new.name)) => {}
                Some(old) => closed.extend(self.node(old, new, traces).map(|at| (new.name, at))),
                None => self.new_node(id, traces),
            }
        }
        let is_listed = |name| later.node_named(name).is_some_and(|id| later.node(id).is_present());
        let is_whole = later.present_node_count() > 0 && later.origin.known_gaps.is_empty();
        for (_, old) in now.present_nodes().filter(|(_, old)| is_whole && !is_listed(old.name)) {
            let key = node_key(old.name);
            let used = traces.get(&old.name).into_iter().flatten().map(|it| it.at + MOMENT).max();
            if !self.is_outdated(key) {
                let at = used.unwrap_or(self.stir).max(self.stir);
                self.change(key, |_, _| false, at, What::Written(key, Write::Delete { orphan: false }));
            }
        }
        closed
    }

    fn traces(&self) -> Groups<Name, Passage<'a>> {
        let (now, later): (&'a Cluster, &'a Cluster) = (&self.explained.cluster, self.later);
        let logged = self.explained.journal.iter().filter_map(|(_, entry)| {
            let (pod, node, is_arrival) = match entry.event {
                Event::PodBound(pod, node) => (pod, node, true),
                Event::PodDeleting { pod, node: Some(node), cause: DeletionCause::Taint, .. } => (pod, node, false),
                _ => return None,
            };
            Some((
                now.node(node).name,
                Passage { at: self.first + entry.at, is_arrival, tolerations: &now.shape_of(pod).spec.tolerations },
            ))
        });
        let shown = later.pods().iter().filter_map(|(id, pod)| {
            let at = Some(origin(later) + pod.state.scheduled?).filter(|at| *at > self.first)?;
            Some((
                later.node(pod.node?).name,
                Passage { at, is_arrival: true, tolerations: &later.shape_of(id).spec.tolerations },
            ))
        });
        grouped(logged.chain(shown))
    }

    fn new_node(&mut self, id: NodeId, traces: &[Passage<'_>]) {
        let node = self.later.node(id);
        let ready = node.details.ready_since.map(|at| origin(self.later) + at);
        let at = traces.iter().map(|it| it.at - MOMENT).chain(ready).min().unwrap_or(self.stir);
        let key = node_key(node.name);
        let object = encode::node(self.later, id).to_string().into();
        self.change(key, |verb, _| verb == "create", at, What::Written(key, Write::Put(object)));
    }

    fn node(&mut self, old: &Node, new: &Node, traces: &[Passage<'_>]) -> Option<Millis> {
        let key = node_key(new.name);
        let taken = origin(self.later);
        let dated =
            |taint: &Taint| new.details.taints_added.iter().find(|(it, _)| it == taint).map(|(_, at)| taken + *at);
        let opened = traces.iter().filter(|it| it.is_arrival).map(|it| it.at - MOMENT).min().unwrap_or(self.last);
        let recovered = new.details.ready_since.map_or(self.last, |at| taken + at);
        let mut closed = Vec::new();
        if old.ready != new.ready {
            self.infer(recovered, Role::NodeController, DATED, What::NodeReady(new.name, new.ready));
        }
        if old.unschedulable != new.unschedulable {
            let mark = Taint::without_value(*keys::UNSCHEDULABLE, Effect::NoSchedule);
            let cordoned = dated(&mark).max(last_open(traces, mark)).unwrap_or(self.stir);
            let what = edit(new, NodeEdit { unschedulable: Some(new.unschedulable), ..NodeEdit::default() });
            let at = self.change(key, by("kubectl-cordon"), if new.unschedulable { cordoned } else { opened }, what);
            closed.extend(new.unschedulable.then_some(at));
        }
        for &taint in new.taints.iter().filter(|taint| !old.taints.contains(taint)) {
            let what = edit(new, NodeEdit { add_taints: vec![taint], ..NodeEdit::default() });
            let at = match dated(&taint).filter(|_| is_condition_taint(&taint)) {
                Some(at) => {
                    self.infer(at.max(closed.first().copied().unwrap_or(at)), Role::NodeController, DATED, what)
                }
                None => {
                    self.change(key, by("kubectl-taint"), dated(&taint).unwrap_or(self.date_of(taint, traces)), what)
                }
            };
            closed.extend((taint.effect == Effect::NoExecute).then_some(at));
        }
        for &taint in old.taints.iter().filter(|taint| !new.taints.iter().any(|it| it.same_identity(taint))) {
            let what = edit(new, NodeEdit { remove_taints: vec![taint], ..NodeEdit::default() });
            if is_condition_taint(&taint) {
                let at = if taint.key == *keys::UNSCHEDULABLE { opened } else { recovered };
                self.infer(at, Role::NodeController, "the later snapshot lacks this taint", what);
            } else {
                self.change(key, by("kubectl-taint"), opened, what);
            }
        }
        if old.labels != new.labels {
            let what = edit(new, NodeEdit { labels: Some(new.labels.clone()), ..NodeEdit::default() });
            self.change(key, by("kubectl-label"), self.stir, what);
        }
        closed.into_iter().min()
    }

    /// kubectl does not date a taint. It came before the first pod that it evicted, by that pod's toleration.
    fn date_of(&self, taint: Taint, traces: &[Passage<'_>]) -> Millis {
        let evictions =
            traces.iter().filter(|it| !it.is_arrival).filter_map(|it| match stay(&[taint], it.tolerations) {
                Stay::Untolerated(_) => Some(it.at - MOMENT),
                Stay::Limited(limit, _) => Some(it.at - limit - MOMENT),
                Stay::Forever => None,
            });
        evictions.min().unwrap_or_else(|| last_open(traces, taint).unwrap_or(self.stir).max(self.stir))
    }
}
