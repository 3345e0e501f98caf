//! The filters over many nodes: the answers of [`Attempt::check`], from packed figures wherever those suffice.

use super::plugins::node_resources;
use super::room::Room;
use super::{Attempt, Rejection};
use crate::model::{Id, Name, NodeId, NodeInfo};

/// Past this many, looking a barrier up costs more than trying it.
const MOST_BARRIERS: usize = 16;

pub(super) struct Sieve<'a> {
    attempt: &'a Attempt<'a>,
    infos: &'a [NodeInfo],
    barriers: Vec<(Name, Result<(), Rejection>)>,
    /// No pre-filter has refused the pod or named its nodes.
    tries_any_node: bool,
    /// It asks nothing of a node but CPU, memory, ephemeral storage and a slot.
    is_plain: bool,
}

impl<'a> Sieve<'a> {
    pub fn new(attempt: &'a Attempt<'a>) -> Self {
        let shape = attempt.shape;
        Self {
            attempt,
            infos: attempt.cluster.node_infos(),
            barriers: Vec::new(),
            tries_any_node: attempt.refusal().is_none() && attempt.node_affinity.named.is_none(),
            is_plain: shape.host_ports.is_empty() && shape.requests.extended().is_empty() && !attempt.has_volumes(),
        }
    }

    #[inline(always)]
    pub fn check(&mut self, node: NodeId) -> Result<(), Rejection> {
        let (attempt, info) = (self.attempt, &self.infos[node.index()]);
        if !self.tries_any_node || info.has_nominees {
            return attempt.check(node);
        }
        if let Some(barrier) = info.barrier {
            self.pass(barrier, node)?;
        }
        attempt.node_affinity.filter(node)?;
        if !self.is_plain {
            return attempt.check(node);
        }
        node_resources::filter_plain(attempt.shape, info)?;
        attempt.filter_by_other_pods(&Room::new(attempt.cluster, node))
    }

    #[inline]
    fn pass(&mut self, barrier: Name, node: NodeId) -> Result<(), Rejection> {
        match self.barriers.iter().find(|(known, _)| *known == barrier) {
            Some((_, answer)) => *answer,
            None => {
                let answer = self.attempt.filter_by_barrier(node);
                self.barriers.extend((self.barriers.len() < MOST_BARRIERS).then_some((barrier, answer)));
                answer
            }
        }
    }
}
