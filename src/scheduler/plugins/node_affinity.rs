//! NodeAffinity: `nodeSelector`, and required and preferred node affinity.

use std::sync::Arc;

use fixedbitset::FixedBitSet;
use itertools::Itertools;

use super::scale_to_highest;
use crate::model::{Cluster, Id, Name, NodeId, NodeRules, NodeTerm, SelectorOperator, Shape};
use crate::scheduler::{Refusal, Rejection};

/// The nodes that one pod's `nodeSelector` and required node affinity allow.
pub struct NodeAffinityFilter {
    /// `None` for every node.
    matching: Option<Arc<FixedBitSet>>,
    /// The only nodes worth trying, where every term names its nodes.
    pub named: Option<Vec<NodeId>>,
    pub refusal: Option<Refusal>,
}

/// `None` if the term does not limit the node's name.
fn names_in(term: &NodeTerm) -> Option<Vec<Name>> {
    let lists =
        term.names.iter().filter(|required| required.operator == SelectorOperator::In).map(|it| it.values.clone());
    lists.reduce(|mut names, others| {
        names.retain(|name| others.contains(name));
        names
    })
}

impl NodeAffinityFilter {
    pub fn new(cluster: &Cluster, rules: &NodeRules, daemon_node: Option<NodeId>) -> Self {
        let matching = |rules: &NodeRules| (!rules.admit_every_node()).then(|| cluster.nodes_matching(rules));
        if let Some(node) = daemon_node {
            // A DaemonSet replaces its template's terms with one that names the node.
            let selector_alone = NodeRules { selector: rules.selector.clone(), terms: None };
            return Self { matching: matching(&selector_alone), named: Some(vec![node]), refusal: None };
        }
        let terms = rules.terms.as_deref().filter(|terms| !terms.is_empty());
        let names =
            terms.and_then(|terms| terms.iter().map(names_in).collect::<Option<Vec<_>>>()).map(|all| all.concat());
        Self {
            matching: matching(rules),
            refusal: names.as_ref().is_some_and(Vec::is_empty).then_some(Refusal::NodeNamesConflict),
            named: names.map(|names| names.into_iter().filter_map(|name| cluster.node_named(name)).unique().collect()),
        }
    }

    pub fn filter_named(&self, node: NodeId) -> Result<(), Rejection> {
        if self.named.as_ref().is_none_or(|named| named.contains(&node)) { Ok(()) } else { Err(Rejection::NotNamed) }
    }

    pub fn filter(&self, node: NodeId) -> Result<(), Rejection> {
        let matches = self.matching.as_ref().is_none_or(|matching| matching.contains(node.index()));
        if matches { Ok(()) } else { Err(Rejection::NodeAffinity) }
    }

    pub fn admits_all(&self) -> bool {
        self.matching.is_none() && self.named.is_none()
    }

    /// Adds the nodes that it admits to an empty set with room for all.
    pub fn fill(&self, nodes: &mut FixedBitSet) {
        match &self.named {
            Some(named) => named.iter().for_each(|node| nodes.insert(node.index())),
            None => nodes.insert_range(..),
        }
        self.matching.iter().for_each(|matching| nodes.intersect_with(matching));
    }

    #[inline(always)]
    pub fn admits(&self, node: NodeId) -> bool {
        self.named.as_ref().is_none_or(|named| named.contains(&node))
            && self.matching.as_ref().is_none_or(|matching| matching.contains(node.index()))
    }
}

pub fn score(cluster: &Cluster, shape: &Shape, nodes: &[NodeId]) -> Option<Vec<i64>> {
    let preferred = &shape.spec.preferred_nodes;
    let weight_of = |node: &NodeId| -> i64 {
        preferred.iter().filter(|it| it.term.matches(cluster.node(*node))).map(|it| it.weight).sum()
    };
    (!preferred.is_empty()).then(|| scale_to_highest(nodes.iter().map(weight_of).collect()))
}
