//! What follows from the nodes' names, labels and images alone, worked out on first use and shared between forks.

use std::sync::{Arc, OnceLock, PoisonError, RwLock};

use fixedbitset::FixedBitSet;
use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::model::values::keys;
use crate::model::{Id, Labels, Name, Node, NodeId, NodeRules, Table};

/// A cluster's table of nodes.
type Nodes = Table<NodeId, Node>;

/// The nodes grouped by one label's value. Deleted nodes stay listed, so that losing a node rebuilds nothing.
#[derive(Debug, Default)]
pub(crate) struct Domains {
    of_node: Vec<Option<u32>>,
    pub members: Vec<Vec<NodeId>>,
    /// `members` again, as sets. Empty where the domains are many, as hosts are.
    pub sets: Vec<FixedBitSet>,
}

const MOST_DOMAIN_SETS: usize = 32;

impl Domains {
    fn new(nodes: &Nodes, key: Name) -> Self {
        let mut domains = Self::default();
        let mut by_value = FxHashMap::default();
        for (id, node) in nodes.iter() {
            let domain = node.labels.get(key).map(|value| {
                let domain = *by_value.entry(value).or_insert(domains.members.len());
                domains.members.resize_with(by_value.len(), Vec::new);
                domains.members[domain].push(id);
                domain as u32
            });
            domains.of_node.push(domain);
        }
        if domains.members.len() <= MOST_DOMAIN_SETS {
            domains.sets = domains.members.iter().map(|nodes| nodes.iter().map(|id| id.index()).collect()).collect();
        }
        domains
    }

    /// An index into `members`, or `None` if the node lacks the label.
    pub fn of(&self, node: NodeId) -> Option<usize> {
        self.of_node[node.index()].map(|domain| domain as usize)
    }
}

/// The nodes that hold one image.
#[derive(Debug, Default)]
pub(crate) struct ImageSpread {
    pub bytes: i64,
    pub nodes: FixedBitSet,
}

/// Caches of what follows from the nodes' labels and images.
#[derive(Debug, Default)]
pub(in crate::model) struct NodeIndex {
    domains: RwLock<FxHashMap<Name, Arc<Domains>>>,
    matching: RwLock<FxHashMap<NodeRules, Arc<FixedBitSet>>>,
    search_order: OnceLock<Arc<[NodeId]>>,
    images: OnceLock<Arc<FxHashMap<Name, ImageSpread>>>,
}

fn cached<K, V>(cache: &RwLock<FxHashMap<K, Arc<V>>>, key: &K, compute: impl FnOnce() -> V) -> Arc<V>
where
    K: Clone + Eq + std::hash::Hash,
{
    if let Some(found) = cache.read().unwrap_or_else(PoisonError::into_inner).get(key) {
        return found.clone();
    }
    let computed = Arc::new(compute());
    cache.write().unwrap_or_else(PoisonError::into_inner).insert(key.clone(), computed.clone());
    computed
}

impl NodeIndex {
    pub fn domains(&self, nodes: &Nodes, key: Name) -> Arc<Domains> {
        cached(&self.domains, &key, || Domains::new(nodes, key))
    }

    pub fn matching(&self, nodes: &Nodes, rules: &NodeRules) -> Arc<FixedBitSet> {
        cached(&self.matching, rules, || {
            nodes.iter().filter(|(_, node)| rules.matches(node)).map(|(id, _)| id.index()).collect()
        })
    }

    /// One node from each zone in turn, as kube-scheduler lists them.
    pub fn search_order(&self, nodes: &Nodes) -> &[NodeId] {
        self.search_order.get_or_init(|| {
            let mut zones = FxHashMap::<_, (usize, usize)>::default();
            let turns = nodes.iter().map(|(id, node)| {
                let next_zone = zones.len();
                let (round, zone) = zones.entry(node.failure_domain()).or_insert((0, next_zone));
                *round += 1;
                (*round, *zone, id)
            });
            turns.sorted_unstable().map(|(_, _, id)| id).collect()
        })
    }

    pub fn image(&self, nodes: &Nodes, image: Name) -> Option<&ImageSpread> {
        let images = self.images.get_or_init(|| {
            let mut images = FxHashMap::<Name, ImageSpread>::default();
            for (id, node) in nodes.iter() {
                for &(name, bytes) in &node.details.images {
                    let spread = images.entry(name).or_insert_with(|| ImageSpread { bytes, ..Default::default() });
                    spread.nodes.grow_and_insert(id.index());
                }
            }
            Arc::new(images)
        });
        images.get(&image)
    }

    /// What still holds after one node's labels changed.
    pub fn after_relabel(&self, old: &Labels, new: &Labels) -> Self {
        let changed: Vec<Name> =
            old.iter().chain(new.iter()).map(|(key, _)| key).filter(|key| old.get(*key) != new.get(*key)).collect();
        let mut domains = self.domains.read().unwrap_or_else(PoisonError::into_inner).clone();
        domains.retain(|key, _| !changed.contains(key));
        let mut matching = self.matching.read().unwrap_or_else(PoisonError::into_inner).clone();
        matching.retain(|rules, _| !changed.iter().any(|key| rules.mentions(*key)));
        let zone_keys = [*keys::ZONE, *keys::REGION, *keys::BETA_ZONE, *keys::BETA_REGION];
        let rezoned = zone_keys.iter().any(|key| changed.contains(key));
        Self {
            domains: RwLock::new(domains),
            matching: RwLock::new(matching),
            search_order: if rezoned { OnceLock::new() } else { self.search_order.clone() },
            images: self.images.clone(),
        }
    }
}
