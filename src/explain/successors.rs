//! Which new pod takes the place of which old one.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use crate::journal::{Event, RunRecord};
use crate::model::{Cluster, ControllerId, Name, NodeId, PodId};

/// What pods that can replace one another share: a controller, and a node or a name where that is their identity.
type Slot = (ControllerId, Option<NodeId>, Option<Name>);

fn slot(cluster: &Cluster, pod: PodId) -> Option<Slot> {
    let pod = cluster.pod(pod);
    let ordinal = cluster.controller(pod.owner?).object.rules.has_revisions() && pod.daemon_node.is_none();
    Some((pod.owner?, pod.daemon_node, (ordinal || pod.state.mirror).then_some(pod.name)))
}

/// For each pod that was replaced, the pod that its controller made for the vacancy.
pub(super) fn of(RunRecord { cluster, journal, .. }: &RunRecord) -> FxHashMap<PodId, PodId> {
    let mut successors = FxHashMap::default();
    let mut vacant = FxHashMap::<Option<Slot>, VecDeque<PodId>>::default();
    for (_, entry) in journal.iter() {
        match entry.event {
            Event::PodDeleting { pod, .. } | Event::PodFinished(pod, _) => {
                vacant.entry(slot(cluster, pod)).or_default().push_back(pod);
            }
            Event::PodCreated(pod) if cluster.pod(pod).owner.is_some() => {
                let old = vacant.get_mut(&slot(cluster, pod)).and_then(VecDeque::pop_front);
                successors.extend(old.map(|old| (old, pod)));
            }
            _ => {}
        }
    }
    successors
}
