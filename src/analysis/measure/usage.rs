//! The Pending count and each pool's usage over a run. Only reports need them, so studies never pay for them.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;

use crate::analysis::Pools;
use crate::journal::{Event, History, PodState, RunRecord};
use crate::model::{Cluster, Labels, Millis, Name, Node, NodeId, PodId};

/// What the live nodes of a group hold and offer. It is wider than a node's own figures, since input can hold any
/// quantity.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Usage {
    pub nodes: i128,
    pub pods: i128,
    pub cpu: i128,
    pub memory: i128,
    pub allocatable_cpu: i128,
    pub allocatable_memory: i128,
}

impl Usage {
    fn add(&mut self, other: &Self, sign: i128) {
        self.nodes += sign * other.nodes;
        self.pods += sign * other.pods;
        self.cpu += sign * other.cpu;
        self.memory += sign * other.memory;
        self.allocatable_cpu += sign * other.allocatable_cpu;
        self.allocatable_memory += sign * other.allocatable_memory;
    }
}

/// A journal longer than this is followed in [`COARSE_STEPS`] steps, which bounds the memory that its series take.
const MOST_ENTRIES_IN_FULL: usize = 1_000_000;
const COARSE_STEPS: i64 = 10_000;

fn time_step(record: &RunRecord) -> Millis {
    Millis(if record.journal.len() > MOST_ENTRIES_IN_FULL { (record.ended.0 / COARSE_STEPS).max(1) } else { 1 })
}

/// The first point is the state before the change; each later one is how a step of time ended.
fn note<T: PartialEq>(series: &mut Vec<(Millis, T)>, at: Millis, step: Millis, value: T) {
    if series.len() > 1 && series.last().is_some_and(|(last, _)| last.0 / step.0 == at.0 / step.0) {
        series.pop();
    }
    if series.last().is_none_or(|(_, last)| *last != value) {
        series.push((at, value));
    }
}

/// Pods that the scheduler has tried and found no node for.
///
/// [`History`] does not tell them from pods that it has yet to try. Its cursor would also hold every pod that the run
/// touches, where this holds only those that wait.
pub(crate) fn pending(before: &Cluster, record: &RunRecord) -> Vec<(Millis, usize)> {
    let mut waiting: BTreeSet<PodId> = before.unscheduled_pods().collect();
    let mut series = vec![(Millis::ZERO, waiting.len())];
    for (_, entry) in record.journal.iter() {
        match entry.event {
            Event::PodUnschedulable(pod) => waiting.insert(pod),
            Event::PodBound(pod, _) | Event::PodDeleting { pod, .. } | Event::PodGone(pod) => waiting.remove(&pod),
            _ => continue,
        };
        note(&mut series, entry.at, Millis(1), waiting.len());
    }
    series
}

/// One node's part in the usage of its group.
#[derive(Clone, Copy)]
struct Share<K> {
    group: K,
    alive: bool,
    usage: Usage,
}

impl<K> Share<K> {
    fn of(node: &Node, group: K) -> Self {
        let allocatable_cpu = node.allocatable.cpu.into();
        let allocatable_memory = node.allocatable.memory.into();
        let usage = Usage { nodes: 1, allocatable_cpu, allocatable_memory, ..Usage::default() };
        Self { group, alive: node.is_present() && node.is_alive(), usage }
    }
}

/// Nodes that are in no pool go under the empty name.
pub(crate) fn pools(before: &Cluster, record: &RunRecord, pools: &Pools) -> BTreeMap<Name, Vec<(Millis, Usage)>> {
    grouped_by(before, record, |labels| pools.of(labels).unwrap_or_default())
}

/// `group_of` says where a node with some labels counts.
pub(crate) fn grouped_by<K: Copy + Ord>(
    before: &Cluster,
    record: &RunRecord,
    group_of: impl Fn(&Labels) -> K,
) -> BTreeMap<K, Vec<(Millis, Usage)>> {
    let after = &record.cluster;
    let pod_usage = |pod: PodId| {
        let requests = &after.shape_of(pod).requests;
        Usage { pods: 1, cpu: requests.cpu.into(), memory: requests.memory.into(), ..Usage::default() }
    };
    let (mut shares, mut totals) = (FxHashMap::<NodeId, Share<K>>::default(), BTreeMap::<K, Usage>::new());
    for (id, node) in before.present_nodes() {
        let mut share = Share::of(node, group_of(&node.labels));
        before.load(id).pods.iter().for_each(|pod| share.usage.add(&pod_usage(*pod), 1));
        totals.entry(share.group).or_default().add(&share.usage, share.alive.into());
        shares.insert(id, share);
    }
    let mut series: BTreeMap<_, _> =
        totals.iter().map(|(group, usage)| (*group, vec![(Millis::ZERO, *usage)])).collect();
    let mut cursor = History::new(before, &record.journal).cursor();
    for (id, entry) in record.journal.iter() {
        let pod = cursor.advance(id);
        let node = match entry.event {
            Event::PodBound(_, node) => Some(node),
            Event::PodGone(_) | Event::PodFinished(..) => pod.and_then(PodState::holds_room_on),
            _ => entry.event.node(),
        };
        let Some(node) = node else { continue };
        let share = shares.entry(node).or_insert_with(|| Share {
            alive: false,
            ..Share::of(after.node(node), group_of(&after.node(node).labels))
        });
        let old = *share;
        match &entry.event {
            Event::NodeAdded(_, view) => (share.group, share.alive) = (group_of(&view.labels), true),
            Event::NodeChanged { after: view, .. } => share.group = group_of(&view.labels),
            Event::PodBound(pod, _) => share.usage.add(&pod_usage(*pod), 1),
            Event::PodGone(pod) | Event::PodFinished(pod, _) => share.usage.add(&pod_usage(*pod), -1),
            event => share.alive = matches!(event, Event::NodeUp(_)),
        }
        for (share, sign) in [(old, -1), (*share, 1)].into_iter().filter(|(share, _)| share.alive) {
            let total = totals.entry(share.group).or_default();
            total.add(&share.usage, sign);
            let points = series.entry(share.group).or_insert_with(|| vec![(Millis::ZERO, Usage::default())]);
            note(points, entry.at, time_step(record), *total);
        }
    }
    series
}
