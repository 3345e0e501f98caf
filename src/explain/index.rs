//! A journal's entries by pod and by node.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use crate::journal::{Event, Journal};
use crate::model::{Cluster, ControllerId, EntryId, Id, Name, NodeId, PodId, WorkloadId};

/// Pods that can replace one another: of one controller, and of one node or name where that is their identity.
type Post = (ControllerId, Option<NodeId>, Option<Name>);

#[derive(Default)]
pub(super) struct Index {
    by_pod: FxHashMap<PodId, Vec<EntryId>>,
    by_node: FxHashMap<NodeId, Vec<EntryId>>,
    by_workload: FxHashMap<WorkloadId, Vec<PodId>>,
    replacements: FxHashMap<PodId, PodId>,
    /// By entry: where its chain begins, and how many causes it has.
    roots: Vec<(EntryId, usize)>,
}

fn pod_of(event: &Event) -> Option<PodId> {
    match *event {
        Event::PodCreated(pod)
        | Event::PodUnschedulable(pod)
        | Event::ScaleUpAnswered { pod, .. }
        | Event::PodNominated(pod, _)
        | Event::PodBound(pod, _)
        | Event::PodAwaitsVolume { pod, .. }
        | Event::PodReady(pod)
        | Event::PodUnready(pod)
        | Event::PodEdited(pod)
        | Event::PodChangedHands { pod, .. }
        | Event::PodDeleting { pod, .. }
        | Event::PodFinished(pod)
        | Event::PodGone(pod)
        | Event::TimerStarted { pod, .. }
        | Event::TimerCancelled(pod)
        | Event::EvictionRefused { pod, .. } => Some(pod),
        _ => None,
    }
}

fn node_of(event: &Event) -> Option<NodeId> {
    match *event {
        Event::NodeAdded(node, _)
        | Event::NodeChanged { node, .. }
        | Event::NodeDown(node)
        | Event::NodeUp(node)
        | Event::NodeDeleted(node) => Some(node),
        _ => None,
    }
}

fn post(cluster: &Cluster, pod: PodId) -> Option<Post> {
    let pod = cluster.pod(pod);
    let ordinal = cluster.controller(pod.owner?).object.rules.has_revisions() && pod.daemon_node.is_none();
    Some((pod.owner?, pod.daemon_node, (ordinal || pod.state.mirror).then_some(pod.name)))
}

impl Index {
    pub fn new(cluster: &Cluster, journal: &Journal) -> Self {
        let (mut index, mut vacant) = (Self::default(), FxHashMap::<Option<Post>, VecDeque<PodId>>::default());
        for (id, entry) in journal.iter() {
            let behind = entry.cause.and_then(|cause| index.roots.get(cause.index()));
            index.roots.push(behind.map_or((id, 0), |(root, causes)| (*root, causes + 1)));
            if let Some(node) = node_of(&entry.event) {
                index.by_node.entry(node).or_default().push(id);
            }
            let Some(pod) = pod_of(&entry.event) else { continue };
            let entries = index.by_pod.entry(pod).or_default();
            if entries.is_empty() {
                index.by_workload.entry(cluster.pod(pod).workload).or_default().push(pod);
            }
            entries.push(id);
            match entry.event {
                Event::PodDeleting { .. } | Event::PodFinished(_) => {
                    vacant.entry(post(cluster, pod)).or_default().push_back(pod);
                }
                Event::PodCreated(_) if cluster.pod(pod).owner.is_some() => {
                    let old = vacant.get_mut(&post(cluster, pod)).and_then(VecDeque::pop_front);
                    index.replacements.extend(old.map(|old| (old, pod)));
                }
                _ => {}
            }
        }
        index
    }

    pub fn about_pod(&self, pod: PodId) -> &[EntryId] {
        self.by_pod.get(&pod).map_or(&[], Vec::as_slice)
    }

    pub fn about_node(&self, node: NodeId) -> &[EntryId] {
        self.by_node.get(&node).map_or(&[], Vec::as_slice)
    }

    /// Those that anything happened to.
    pub fn pods_of(&self, workload: WorkloadId) -> &[PodId] {
        self.by_workload.get(&workload).map_or(&[], Vec::as_slice)
    }

    pub fn replacement(&self, pod: PodId) -> Option<PodId> {
        self.replacements.get(&pod).copied()
    }

    pub fn root(&self, entry: EntryId) -> (EntryId, usize) {
        self.roots[entry.index()]
    }
}
