//! What each node has left of each resource, in columns, so that full nodes are ruled out many at a time.

use fixedbitset::FixedBitSet;

use crate::model::{Cluster, Id, Name, NodeId, PodId, Resources, Shape};
use crate::util::bits;

const WORD: usize = usize::BITS as usize;
/// A further resource has no column, and rules out no node here.
const MOST_COLUMNS: usize = 8;
/// Smaller amounts are held exactly.
const FIRST_ROUNDED: i64 = 1 << f32::MANTISSA_DIGITS;

/// For each resource, by node. Rounding keeps the order of amounts, so no node that has enough seems to lack it.
#[derive(Clone, Debug, Default)]
pub(super) struct SpareRoom {
    columns: Vec<(Name, Vec<Block>)>,
    /// The nodes of which a [`crate::model::Gauge`] does not tell all: it is not exact, no slot is left, or there are nominees.
    contested: FixedBitSet,
}

/// What is left of one resource on the nodes of one word of a set.
#[derive(Clone, Debug)]
struct Block {
    left: [f32; WORD],
    most: f32,
}

impl SpareRoom {
    pub fn make_columns_for(&mut self, allocatable: &Resources, nodes: usize) {
        for (resource, _) in allocatable.iter() {
            if self.columns.len() < MOST_COLUMNS && !self.has_column(resource) {
                self.columns.push((resource, Vec::new()));
            }
        }
        let empty = Block { left: [0.0; WORD], most: 0.0 };
        self.columns.iter_mut().for_each(|(_, column)| column.resize(nodes.div_ceil(WORD), empty.clone()));
        self.contested.grow(nodes);
    }

    fn has_column(&self, resource: Name) -> bool {
        self.columns.iter().any(|(held, _)| *held == resource)
    }

    pub fn set(&mut self, node: NodeId, is_contested: bool, allocatable: &Resources, taken: &Resources) {
        let (word, bit) = (node.index() / WORD, node.index() % WORD);
        for (resource, column) in &mut self.columns {
            let Block { left, most } = &mut column[word];
            let new = allocatable.get(*resource).saturating_sub(taken.get(*resource)) as f32;
            let old = std::mem::replace(&mut left[bit], new);
            if new >= *most {
                *most = new;
            } else if old == *most {
                *most = left.iter().copied().fold(0.0, f32::max);
            }
        }
        self.contested.set(node.index(), is_contested);
    }

    /// Takes out the nodes that have less left than `least` makes of any amount that is wanted.
    fn strike_full(&self, wanted: &Resources, least: fn(f32) -> f32, nodes: &mut FixedBitSet) {
        for (resource, column) in self.columns.iter().filter(|(resource, _)| wanted.get(*resource) > 0) {
            let amount = least(wanted.get(*resource) as f32);
            for (word, block) in nodes.as_mut_slice().iter_mut().zip(column).filter(|(word, _)| **word != 0) {
                *word &= if block.most < amount { 0 } else { !bits::below(&block.left, amount) as usize };
            }
        }
    }
}

impl Cluster {
    pub fn has_nominees(&self) -> bool {
        !self.nominees.entries().is_empty()
    }

    pub fn contested_nodes(&self) -> &FixedBitSet {
        &self.spare.contested
    }

    /// These nodes, less most of those that have too little left for the pod. Room that is held for a nominee counts
    /// as taken, unless the pod outranks it or is that nominee.
    pub fn with_room_for(&self, shape: &Shape, pod: Option<PodId>, nodes: &FixedBitSet) -> FixedBitSet {
        let mut roomy = nodes.clone();
        self.spare.strike_full(&shape.requests, |amount| amount, &mut roomy);
        let outranked = self.nominees.entries().iter().take_while(|((priority, _), _)| *priority < shape.priority);
        let in_doubt = outranked.map(|((_, node), _)| *node).chain(pod.and_then(|pod| self.pod(pod).nominated));
        roomy.extend(in_doubt.map(Id::index).filter(|node| nodes.contains(*node)));
        roomy
    }

    /// Whether a node that [`Self::with_room_for`] leaves, and that has no nominee, has the pod's extended resources.
    pub fn knows_extended_room_for(&self, shape: &Shape) -> bool {
        let is_exact = |(resource, amount): &(Name, i64)| *amount < FIRST_ROUNDED && self.spare.has_column(*resource);
        shape.requests.extended().iter().all(is_exact)
    }

    /// These nodes, less most of those that have no nominee and do have room for a pod that wants no extended resource.
    pub fn maybe_without_room_for(&self, shape: &Shape, nodes: &FixedBitSet) -> FixedBitSet {
        let mut roomy = nodes.clone();
        if !shape.requests.iter().all(|(resource, _)| self.spare.has_column(resource)) {
            return roomy;
        }
        self.spare.strike_full(&shape.requests, f32::next_up, &mut roomy);
        roomy.difference_with(&self.spare.contested);
        roomy.symmetric_difference_with(nodes);
        roomy
    }
}
