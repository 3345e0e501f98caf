//! The filters over many nodes: the answers of [`Attempt::check`], by whole sets and from packed figures.

use fixedbitset::FixedBitSet;

use super::overlay::NodeWithOverlay;
use super::plugins::node_resources;
use super::{Attempt, Obstacles, Rejection};
use crate::model::{Id, NodeId, NodeInfo};

const NODES_AT_A_GLANCE: usize = 8;

/// The filters of one attempt, run over whole sets of nodes.
pub(super) struct BulkFilter<'a> {
    attempt: &'a Attempt<'a>,
    infos: &'a [NodeInfo],
    /// The nodes that are left once presence, cordons, taints and node affinity have had their say.
    admitted: FixedBitSet,
    /// It has no host port and no volume.
    asks_only_amounts: bool,
    /// Nor does it want an extended resource.
    is_plain: bool,
    /// Nodes that have no room for it were taken out of `admitted`.
    has_struck_full: bool,
}

/// The first so many open nodes that fit, and how far down the lists the last of them is, if there are enough.
#[inline(never)]
fn first_that(
    order: [&[NodeId]; 2],
    open: &FixedBitSet,
    enough: usize,
    fits: impl Fn(NodeId) -> bool,
) -> (Vec<NodeId>, usize) {
    let (mut found, mut passed) = (Vec::with_capacity(enough.min(open.len())), 0);
    for nodes in order.into_iter().flat_map(|nodes| nodes.chunks(u64::BITS as usize)) {
        // Which nodes are open follows no pattern, so a branch for each would often be mispredicted.
        let mut marks = nodes.iter().rev().fold(0, |marks, node| marks << 1 | u64::from(open.contains(node.index())));
        while marks != 0 {
            let offset = marks.trailing_zeros() as usize;
            marks &= marks - 1;
            if fits(nodes[offset]) {
                found.push(nodes[offset]);
                if found.len() == enough {
                    return (found, passed + offset + 1);
                }
            }
        }
        passed += nodes.len();
    }
    (found, passed)
}

impl<'a> BulkFilter<'a> {
    pub fn new(attempt: &'a Attempt<'a>) -> Self {
        let cluster = attempt.cluster;
        let shape = attempt.shape;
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
        let asks_only_amounts = shape.host_ports.is_empty() && !attempt.has_volumes();
        let is_plain = asks_only_amounts && shape.requests.extended().is_empty();
        Self { attempt, infos: cluster.node_infos(), admitted, asks_only_amounts, is_plain, has_struck_full: false }
    }

    /// The first so many feasible nodes of the two lists in turn, and how many nodes were tried for them.
    pub fn scan(
        &mut self,
        order: [&[NodeId]; 2],
        enough: usize,
        is_eligible: impl Fn(NodeId) -> bool,
    ) -> (Vec<NodeId>, usize) {
        let (attempt, listed) = (self.attempt, order[0].len() + order[1].len());
        let Some(open) = self.shortlist(order) else { return (Vec::new(), listed) };
        let (cluster, shape) = (attempt.cluster, attempt.shape);
        let is_settled = self.asks_only_amounts
            && cluster.knows_extended_room_for(shape)
            && attempt.spread.is_settled_by_sets()
            && !attempt.affinity.wants_company();
        let (gauges, contested) = (cluster.gauges(), cluster.contested_nodes());
        let needs_only_gauge = is_settled && shape.requests.ephemeral_storage <= 0 && open.is_disjoint(contested);
        let has_cpu_and_memory = node_resources::has_cpu_and_memory(shape);
        if needs_only_gauge {
            return first_that(order, &open, enough, |node| {
                has_cpu_and_memory(&gauges[node.index()]) && is_eligible(node)
            });
        }
        first_that(order, &open, enough, |node| {
            let is_plain = is_settled && !contested.contains(node.index());
            let fits = if is_plain { self.has_room(node.index()) } else { self.takes(node) };
            fits && is_eligible(node)
        })
    }

    /// The nodes that whole sets do not rule out. `None` if none of them is feasible.
    fn shortlist(&mut self, order: [&[NodeId]; 2]) -> Option<FixedBitSet> {
        let Attempt { cluster, shape, pod, .. } = *self.attempt;
        let mut open = self.uncrowded();
        self.attempt.affinity.strike_barred(&mut open);
        open.minimum()?;
        // If the first few have no room it is likely to be scarce, and it pays to rule out the full nodes together.
        let mut first = order.into_iter().flatten().take(NODES_AT_A_GLANCE);
        let fits =
            |node: &NodeId| open.contains(node.index()) && self.plainly_has_room(node.index()) && self.takes(*node);
        if !shape.requests.extended().is_empty() || !first.any(fits) {
            let roomy = cluster.with_room_for(shape, pod, &self.admitted);
            open.intersect_with(&roomy);
            self.has_struck_full = !self.admitted.is_subset(&roomy);
            self.admitted = roomy;
            open.ones().find(|node| self.takes(NodeId::new(*node)))?;
        }
        Some(open)
    }

    fn uncrowded(&self) -> FixedBitSet {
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
        let attempt = self.attempt;
        let info = &self.infos[node.index()];
        let room = NodeWithOverlay::new(attempt.cluster, node);
        match (self.asks_only_amounts && !info.has_nominees, self.is_plain) {
            (false, _) => return attempt.check_room(room),
            (true, true) => node_resources::filter_plain(attempt.shape, info)?,
            (true, false) => node_resources::filter(attempt.cluster, attempt.shape, &room)?,
        }
        attempt.filter_by_other_pods(&room)
    }

    /// Whether [`Self::check`] passes.
    #[inline(never)]
    fn takes(&self, node: NodeId) -> bool {
        self.has_room(node.index()) && self.check(node).is_ok()
    }

    /// Whether [`Self::check`] fails in a way that removing pods could mend.
    #[inline(always)]
    pub fn yields_to_preemption(&self, node: NodeId) -> bool {
        // Nominees can add to a shortage, but cannot make it one that an empty node would have.
        let plain = node_resources::filter_plain(self.attempt.shape, &self.infos[node.index()]);
        let answer = if self.is_plain && plain.is_err() { plain } else { self.check(node) };
        answer.is_err_and(Rejection::yields_to_preemption)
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

    /// The nodes whose domain is too crowded for a plain pod. It can only lack room there, or break its spread.
    fn struck(&self) -> FixedBitSet {
        if !self.is_plain || self.attempt.spread.constraint_count() == 0 {
            return FixedBitSet::new();
        }
        let mut struck = self.admitted.clone();
        struck.difference_with(&self.uncrowded());
        struck
    }

    /// Without this a node is short of room, whatever else the pod asks for and whoever is nominated.
    #[inline(always)]
    fn has_room(&self, node: usize) -> bool {
        node_resources::has_room(self.attempt.shape, &self.infos[node])
    }

    #[inline(always)]
    fn plainly_has_room(&self, node: usize) -> bool {
        !self.infos[node].has_nominees && self.has_room(node)
    }

    /// Sets aside the nodes whose rejection is plainly [`Rejection::Spread`], and counts them.
    pub fn set_aside_crowded(&mut self) -> usize {
        // With several constraints, an earlier one may find its label missing.
        if self.attempt.spread.constraint_count() != 1 {
            return 0;
        }
        let mut crowded = self.struck();
        let tight = self.attempt.cluster.maybe_without_room_for(self.attempt.shape, &crowded);
        tight.ones().filter(|node| !self.plainly_has_room(*node)).for_each(|node| crowded.remove(node));
        self.admitted.difference_with(&crowded);
        crowded.count_ones(..)
    }

    /// For a scan that found nothing.
    pub fn obstacles(&self) -> Obstacles {
        let struck = self.struck();
        let mut found = Obstacles::default();
        let mut only_room = self.has_struck_full;
        let mut note = |node: usize| {
            if !self.has_room(node) {
                found.room = true;
            } else if let Err(rejection) = self.check(NodeId::new(node)) {
                found.note(rejection);
            }
            found
        };
        let mut rest = self.admitted.clone();
        rest.difference_with(&struck);
        let is_about_room = self.attempt.minds_only_requests();
        for node in rest.ones() {
            // Only a nominee could then keep the pod off for another reason.
            if is_about_room && !self.infos[node].has_nominees {
                only_room = true;
            } else {
                note(node);
            }
        }
        // Among the struck nodes, one example of each kind is enough.
        for node in struck.ones() {
            if note(node).skew {
                break;
            }
        }
        if !only_room && !struck.is_clear() {
            let tight = self.attempt.cluster.maybe_without_room_for(self.attempt.shape, &struck);
            only_room = tight.ones().any(|node| !self.plainly_has_room(node) && note(node).room);
        }
        Obstacles { room: found.room || only_room, ..found }
    }
}
