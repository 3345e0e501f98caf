//! The filters over many nodes: the answers of [`Attempt::check`], by whole sets and from packed figures.

use fixedbitset::FixedBitSet;

use super::plugins::node_resources;
use super::room::Room;
use super::{Attempt, Obstacles, Rejection};
use crate::model::{Id, NodeId, NodeInfo};

pub(super) struct Sieve<'a> {
    attempt: &'a Attempt<'a>,
    infos: &'a [NodeInfo],
    /// The nodes that are left once presence, cordons, taints and node affinity have had their say.
    admitted: FixedBitSet,
    /// It asks nothing of a node but CPU, memory, ephemeral storage and a slot.
    is_plain: bool,
}

impl<'a> Sieve<'a> {
    pub fn new(attempt: &'a Attempt<'a>) -> Self {
        let (cluster, shape) = (attempt.cluster, attempt.shape);
        let mut admitted = FixedBitSet::with_capacity(cluster.nodes().len());
        if attempt.refusal().is_none() {
            attempt.node_affinity.fill(&mut admitted);
        }
        for nodes in cluster.barriers() {
            let first = nodes.intersection(&admitted).next();
            if first.is_some_and(|node| attempt.filter_by_barrier(NodeId::new(node)).is_err()) {
                admitted.difference_with(nodes);
            }
        }
        let is_plain = shape.host_ports.is_empty() && shape.requests.extended().is_empty() && !attempt.has_volumes();
        Self { attempt, infos: cluster.node_infos(), admitted, is_plain }
    }

    /// Every feasible node is among these.
    pub fn shortlist(&self) -> FixedBitSet {
        let mut shortlist = self.admitted.clone();
        self.attempt.spread.strike_crowded_domains(&mut shortlist);
        shortlist
    }

    pub fn admits(&self, node: NodeId) -> bool {
        self.admitted.contains(node.index())
    }

    /// For a node that it admits.
    #[inline(always)]
    pub fn check(&self, node: NodeId) -> Result<(), Rejection> {
        let (attempt, info) = (self.attempt, &self.infos[node.index()]);
        if !self.is_plain || info.has_nominees {
            return attempt.check(node);
        }
        node_resources::filter_plain(attempt.shape, info)?;
        attempt.filter_by_other_pods(&Room::new(attempt.cluster, node))
    }

    pub fn admitted(&self) -> impl Iterator<Item = NodeId> + '_ {
        self.admitted.ones().map(NodeId::new)
    }

    /// The nodes that it does not admit, as one node and the size of each group that is refused alike.
    pub fn turned_away(&self) -> Vec<(NodeId, usize)> {
        let mut rest = self.admitted.clone();
        rest.toggle_range(..);
        let named = self.attempt.node_affinity.named.iter().flatten().filter(|node| !self.admits(**node));
        let mut groups: Vec<_> = named.map(|node| (*node, 1)).collect();
        groups.iter().for_each(|(node, _)| rest.remove(node.index()));
        for nodes in self.attempt.cluster.barriers() {
            groups
                .extend(nodes.intersection(&rest).next().map(|it| (NodeId::new(it), nodes.intersection_count(&rest))));
            rest.difference_with(nodes);
        }
        groups.extend(rest.minimum().map(|first| (NodeId::new(first), rest.count_ones(..))));
        groups
    }

    /// For a search that found nothing on its shortlist.
    pub fn obstacles(&self, shortlist: &FixedBitSet) -> Obstacles {
        let (mut found, all_are_struck) = (Obstacles::default(), self.is_plain && shortlist.is_clear());
        for node in self.admitted() {
            // Off the shortlist a plain pod lacks room or breaks its spread, and one example of each is enough.
            let is_struck = self.is_plain && !shortlist.contains(node.index());
            let rejection = match (is_struck && found.skew, found.room) {
                (true, true) => None,
                (true, false) if !self.infos[node.index()].has_nominees => {
                    node_resources::filter_plain(self.attempt.shape, &self.infos[node.index()]).err()
                }
                _ => self.check(node).err(),
            };
            rejection.into_iter().for_each(|rejection| found.note(rejection));
            if found.room && found.skew && all_are_struck {
                break;
            }
        }
        found
    }
}
