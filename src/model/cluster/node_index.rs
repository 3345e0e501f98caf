//! What follows from the nodes' names, labels and images alone, worked out on first use and shared between forks.

use std::num::NonZeroU32;
use std::sync::{Arc, OnceLock, PoisonError, RwLock};

use fixedbitset::FixedBitSet;
use rustc_hash::FxHashMap;

use crate::model::values::keys;
use crate::model::{Id, Labels, Name, Node, NodeId, NodeInfo, NodeRules, Table};

/// A cluster's table of nodes.
type Nodes = Table<NodeId, Node>;

/// The nodes grouped by one label's value. Deleted nodes stay listed, so that losing a node rebuilds nothing.
#[derive(Clone, Debug, Default)]
pub(crate) struct Domains {
    by_value: FxHashMap<Name, usize>,
    /// Counted from 1, which keeps it small.
    of_node: Vec<Option<NonZeroU32>>,
    pub members: Vec<Vec<NodeId>>,
    /// `members` again, as sets. Empty where the domains are many, as hosts are.
    pub sets: Vec<FixedBitSet>,
    /// Some node lacks the label.
    pub has_unlabelled: bool,
    /// Some domain has more than one node.
    is_shared: bool,
}

const MOST_DOMAIN_SETS: usize = 32;

impl Domains {
    /// `value` is the label's on a node that is newer than all others.
    fn add(&mut self, id: NodeId, value: Option<Name>) {
        let domain = value.map(|value| *self.by_value.entry(value).or_insert(self.members.len()));
        self.of_node.push(domain.and_then(|domain| NonZeroU32::new(domain as u32 + 1)));
        self.has_unlabelled |= domain.is_none();
        let Some(domain) = domain else { return };
        self.members.resize_with(self.by_value.len(), Vec::new);
        self.members[domain].push(id);
        self.is_shared |= self.members[domain].len() > 1;
        let sets = if self.members.len() <= MOST_DOMAIN_SETS { self.members.len() } else { 0 };
        self.sets.resize_with(sets, FixedBitSet::new);
        if let Some(set) = self.sets.get_mut(domain) {
            set.grow_and_insert(id.index());
        }
    }

    /// Adds every node of each domain in which one of these hosts is present. It may add absent hosts too.
    pub fn add_around(&self, hosts: &[(NodeId, i64)], infos: &[NodeInfo], nodes: &mut FixedBitSet) {
        let placed = hosts.iter().filter_map(|(host, _)| Some((host.index(), self.of(*host)?)));
        if !self.is_shared {
            return nodes.extend(placed.map(|(host, _)| host));
        }
        let mut seen = FixedBitSet::with_capacity(self.members.len());
        for (_, domain) in placed.filter(|(host, domain)| infos[*host].is_present && !seen.put(*domain)) {
            match self.sets.get(domain) {
                Some(set) => nodes.union_with(set),
                None => nodes.extend(self.members[domain].iter().map(|node| node.index())),
            }
        }
    }

    /// An index into `members`, or `None` if the node lacks the label.
    #[inline(always)]
    pub fn of(&self, node: NodeId) -> Option<usize> {
        self.lookup()(node)
    }

    /// The same, for a loop.
    #[inline(always)]
    pub fn lookup(&self) -> impl Fn(NodeId) -> Option<usize> + '_ {
        let of_node = &self.of_node[..];
        move |node| of_node[node.index()].map(|domain| domain.get() as usize - 1)
    }
}

/// The nodes that hold one image.
#[derive(Clone, Debug, Default)]
pub(crate) struct ImageSpread {
    pub bytes: i64,
    pub nodes: FixedBitSet,
}

/// The images that the nodes hold, by name.
type Images = FxHashMap<Name, ImageSpread>;

fn add_images(images: &mut Images, id: NodeId, node: &Node) {
    for &(name, bytes) in &node.details.images {
        let spread = images.entry(name).or_insert_with(|| ImageSpread { bytes, ..Default::default() });
        spread.nodes.grow_and_insert(id.index());
    }
}

/// One node from each zone in turn, as kube-scheduler lists them.
#[derive(Clone, Debug, Default)]
struct SearchOrder {
    nodes: Vec<NodeId>,
    /// For each of `nodes`, its round and the number of its zone.
    turns: Vec<(usize, usize)>,
    /// The latest turn of each zone.
    zones: FxHashMap<(Option<Name>, Option<Name>), (usize, usize)>,
}

impl SearchOrder {
    fn add(&mut self, id: NodeId, node: &Node) {
        let next_zone = self.zones.len();
        let turn = self.zones.entry(node.failure_domain()).or_insert((0, next_zone));
        turn.0 += 1;
        let turn = *turn;
        let at = self.turns.partition_point(|earlier| *earlier < turn);
        self.turns.insert(at, turn);
        self.nodes.insert(at, id);
    }
}

/// Caches of what follows from the nodes' labels and images.
#[derive(Debug, Default)]
pub(in crate::model) struct NodeIndex {
    domains: RwLock<FxHashMap<Name, Arc<Domains>>>,
    matching: RwLock<FxHashMap<NodeRules, Arc<FixedBitSet>>>,
    search_order: OnceLock<Arc<SearchOrder>>,
    images: OnceLock<Arc<Images>>,
}

impl Clone for NodeIndex {
    fn clone(&self) -> Self {
        Self {
            domains: RwLock::new(self.domains.read().unwrap_or_else(PoisonError::into_inner).clone()),
            matching: RwLock::new(self.matching.read().unwrap_or_else(PoisonError::into_inner).clone()),
            search_order: self.search_order.clone(),
            images: self.images.clone(),
        }
    }
}

/// What comes of adding every node to an empty index.
fn built<T: Default>(nodes: &Nodes, add: impl Fn(&mut T, NodeId, &Node)) -> T {
    let mut index = T::default();
    nodes.iter().for_each(|(id, node)| add(&mut index, id, node));
    index
}

fn unlocked<T>(lock: &mut RwLock<T>) -> &mut T {
    lock.get_mut().unwrap_or_else(PoisonError::into_inner)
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
        cached(&self.domains, &key, || {
            built(nodes, |domains: &mut Domains, id, node| domains.add(id, node.labels.get(key)))
        })
    }

    pub fn matching(&self, nodes: &Nodes, rules: &NodeRules) -> Arc<FixedBitSet> {
        cached(&self.matching, rules, || {
            nodes.iter().filter(|(_, node)| rules.matches(node)).map(|(id, _)| id.index()).collect()
        })
    }

    pub fn search_order(&self, nodes: &Nodes) -> &[NodeId] {
        &self.search_order.get_or_init(|| Arc::new(built(nodes, SearchOrder::add))).nodes
    }

    pub fn image(&self, nodes: &Nodes, image: Name) -> Option<&ImageSpread> {
        self.images.get_or_init(|| Arc::new(built(nodes, add_images))).get(&image)
    }

    /// Takes a new node into all that has been worked out.
    pub fn add(&mut self, id: NodeId, node: &Node) {
        let domains = unlocked(&mut self.domains).iter_mut();
        domains.for_each(|(key, domains)| Arc::make_mut(domains).add(id, node.labels.get(*key)));
        let matched = unlocked(&mut self.matching).iter_mut().filter(|(rules, _)| rules.matches(node));
        matched.for_each(|(_, nodes)| Arc::make_mut(nodes).grow_and_insert(id.index()));
        if let Some(order) = self.search_order.get_mut() {
            Arc::make_mut(order).add(id, node);
        }
        if let Some(images) = self.images.get_mut() {
            add_images(Arc::make_mut(images), id, node);
        }
    }

    /// Forgets what no longer holds after one node's labels changed.
    pub fn relabel(&mut self, old: &Labels, new: &Labels) {
        let changed: Vec<Name> =
            old.iter().chain(new.iter()).map(|(key, _)| key).filter(|key| old.get(*key) != new.get(*key)).collect();
        unlocked(&mut self.domains).retain(|key, _| !changed.contains(key));
        unlocked(&mut self.matching).retain(|rules, _| !changed.iter().any(|key| rules.mentions(*key)));
        let zone_keys = [*keys::ZONE, *keys::REGION, *keys::BETA_ZONE, *keys::BETA_REGION];
        if zone_keys.iter().any(|key| changed.contains(key)) {
            self.search_order.take();
        }
    }
}
