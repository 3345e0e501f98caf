//! Keeps the packed copies of nodes and pods true.

use std::sync::Arc;

use fixedbitset::FixedBitSet;

use crate::model::{Cluster, Gauge, Id, Member, Node, NodeId, NodeInfo, Pod, PodId, Taint};

/// Whether a node is listed, whether it is cordoned, and its taints.
pub(super) type Barrier = (bool, bool, Vec<Taint>);

/// `None` for a node that is open to any pod.
fn barrier(node: &Node) -> Option<Barrier> {
    let is_open = node.is_present() && !node.unschedulable && node.taints.is_empty();
    (!is_open).then(|| (node.is_present(), node.unschedulable, node.taints.clone()))
}

impl Cluster {
    /// `old` is `None` for a node that has just been added.
    pub(super) fn summarise_node(&mut self, id: NodeId, old: Option<&Node>) {
        triomphe::Arc::make_mut(&mut self.node_infos).resize_with(self.nodes.len(), NodeInfo::default);
        triomphe::Arc::make_mut(&mut self.gauges).resize_with(self.nodes.len(), Gauge::default);
        triomphe::Arc::make_mut(&mut self.load_revisions).resize(self.nodes.len(), 0);
        triomphe::Arc::make_mut(&mut self.spare).make_columns_for(&self.nodes[id].allocatable, self.nodes.len());
        self.summarise_load(id);
        let from = old.and_then(barrier);
        let to = barrier(&self.nodes[id]);
        if from == to {
            return;
        }
        let barriers = Arc::make_mut(&mut self.barriers);
        if let Some(from) = from {
            let nodes = barriers.entry(from.clone()).or_default();
            nodes.remove(id.index());
            if nodes.is_clear() {
                barriers.remove(&from);
            }
        }
        to.into_iter().for_each(|to| barriers.entry(to).or_default().grow_and_insert(id.index()));
    }

    pub(super) fn summarise_load(&mut self, id: NodeId) {
        let (node, load) = (&self.nodes[id], &self.loads[id]);
        let (info, gauge) = (NodeInfo::new(node, load), Gauge::new(node, load));
        triomphe::Arc::make_mut(&mut self.node_infos)[id.index()] = info;
        triomphe::Arc::make_mut(&mut self.gauges)[id.index()] = gauge;
        triomphe::Arc::make_mut(&mut self.load_revisions)[id.index()] += 1;
        let mut taken = load.requested.clone();
        load.nominated.iter().for_each(|pod| taken.add(&self.shape_of(*pod).requests));
        let is_contested = info.is_full || info.has_nominees || !gauge.is_exact();
        triomphe::Arc::make_mut(&mut self.spare).set(id, is_contested, &node.allocatable, &taken);
    }

    pub(super) fn recount(&mut self, old: &Pod, new: &Pod) {
        let counted = |pod: &Pod| (!pod.gone).then(|| (pod.shape, (pod.owner, pod.is_ready())));
        let active = |pod: &Pod| pod.owner.filter(|_| pod.is_active()).map(|owner| (pod.workload, owner));
        for (pod, change) in [(old, -1), (new, 1)] {
            if let Some((shape, key)) = counted(pod).filter(|_| counted(old) != counted(new)) {
                self.census[shape].add(key, change);
            }
            if let Some((workload, owner)) = active(pod).filter(|_| active(old) != active(new)) {
                self.active[workload].add(owner, change);
            }
            if let Some(node) = pod.nominated.filter(|_| pod.is_unscheduled()) {
                self.nominees.add((self.shapes[pod.shape].priority, node), change);
            }
        }
    }

    /// Moves the pod between the lists of its old and new shapes too.
    pub(super) fn summarise_pod(&mut self, id: PodId, old: &Pod, new: &Pod) {
        let member = Member::of(id, new);
        let stays = !new.gone && old.shape == new.shape;
        let is_unchanged = stays && member == Member::of(id, old);
        if !old.gone && !is_unchanged {
            let members = &mut self.members[old.shape];
            match members.binary_search_by_key(&id, |held| held.pod) {
                Ok(at) if stays => members[at] = member,
                Ok(at) => drop(members.remove(at)),
                Err(_) => {}
            }
        }
        if !new.gone && (old.gone || !stays) {
            let members = &mut self.members[new.shape];
            members.insert(members.partition_point(|held| held.pod < id), member);
        }
    }

    /// By node index.
    pub fn node_infos(&self) -> &[NodeInfo] {
        &self.node_infos
    }

    /// By node index.
    pub fn gauges(&self) -> &[Gauge] {
        &self.gauges
    }

    /// By node index: a number above 0 that rises whenever the node or its load changes.
    pub fn load_revisions(&self) -> &[u32] {
        &self.load_revisions
    }

    /// The nodes that are absent, cordoned or tainted, in sets of those that are so in the same way.
    pub fn barriers(&self) -> impl Iterator<Item = &FixedBitSet> {
        self.barriers.values()
    }
}
