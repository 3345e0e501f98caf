//! PodTopologySpread, with the default constraints of a pod that states none.

use std::borrow::Cow;
use std::sync::Arc;

use fixedbitset::FixedBitSet;

use super::node_affinity::NodeAffinityFilter;
use super::{DomainCounts, MAX_SCORE};
use crate::model::{
    Cluster, ControllerRules, Domains, Id, NodeId, Requirement, Selector, Shape, SpreadConstraint, first_untolerated,
    keys,
};
use crate::scheduler::overlay::NodeWithOverlay;
use crate::scheduler::{Attempt, Rejection};

/// The rule for which nodes, and so which pods, a pod's constraints count.
struct Counter<'a> {
    cluster: &'a Cluster,
    shape: &'a Shape,
    node_affinity: &'a NodeAffinityFilter,
    /// A node must have every one of these keys.
    keys: Vec<Arc<Domains>>,
}

impl Counter<'_> {
    fn has_every_key(&self, node: NodeId) -> bool {
        self.keys.iter().all(|domains| domains.of(node).is_some())
    }

    #[inline(always)]
    fn includes(&self, constraint: &SpreadConstraint, id: NodeId) -> bool {
        let taints = || &self.cluster.node(id).taints;
        self.cluster.node_infos()[id.index()].is_present
            && self.has_every_key(id)
            && (!constraint.honors_node_affinity || self.node_affinity.admits(id))
            && (!constraint.honors_taints || first_untolerated(taints(), &self.shape.spec.tolerations).is_none())
    }

    /// The node of each pod that the constraint counts.
    fn hosts(&self, constraint: &SpreadConstraint) -> Vec<NodeId> {
        let cluster = self.cluster;
        let mut hosts = Vec::new();
        if let Some(selector) = constraint.selector.as_ref().filter(|selector| !selector.is_empty()) {
            let pods = cluster.members_matching(self.shape.namespace, selector);
            pods.for_each(|pod| hosts.extend(pod.holds_room_on.filter(|_| !pod.is_terminating)));
            if !self.includes_all(constraint) {
                hosts.retain(|node| self.includes(constraint, *node));
            }
        }
        hosts
    }

    fn includes_all(&self, constraint: &SpreadConstraint) -> bool {
        self.cluster.present_node_count() == self.cluster.nodes().len()
            && self.keys.iter().all(|domains| !domains.has_unlabelled)
            && (!constraint.honors_node_affinity || self.node_affinity.admits_all())
            && !constraint.honors_taints
    }

    fn count(&self, constraint: &SpreadConstraint, hosts: &[NodeId]) -> DomainCounts {
        let mut counts = DomainCounts::new(self.cluster, constraint.topology_key);
        hosts.iter().for_each(|node| counts.add(*node, 1));
        counts
    }
}

/// A `DoNotSchedule` constraint, with its count in each domain.
struct HardConstraint<'a> {
    constraint: &'a SpreadConstraint,
    counts: DomainCounts,
    counts_itself: bool,
    /// The two lowest counts with their domains: when preemption changes one domain, the other holds the minimum.
    /// `None` where there are fewer domains than `minDomains`, which puts the minimum at 0.
    lowest: Option<[(i64, usize); 2]>,
}

impl<'a> HardConstraint<'a> {
    fn new(counter: &Counter<'_>, constraint: &'a SpreadConstraint) -> Self {
        let counts = counter.count(constraint, &counter.hosts(constraint));
        let mut lowest = [(i64::MAX, usize::MAX); 2];
        let mut domains = 0;
        for (domain, members) in counts.domains.members.iter().enumerate() {
            if members.iter().any(|node| counter.includes(constraint, *node)) {
                domains += 1;
                lowest[1] = lowest[1].min((counts.within(domain), domain));
                lowest.sort_unstable();
            }
            if lowest[1].0 == 0 && domains >= constraint.min_domains {
                break;
            }
        }
        let counts_itself = constraint.selector.as_ref().is_some_and(|it| it.matches(&counter.shape.labels));
        Self { constraint, counts, counts_itself, lowest: (domains >= constraint.min_domains.max(1)).then_some(lowest) }
    }

    /// If the pod may not join `count` others in this domain: how many that would make, and the least anywhere.
    #[inline(always)]
    fn excess(&self, domain: usize, count: i64) -> Option<(i64, i64)> {
        let minimum =
            self.lowest.map_or(0, |[first, second]| if first.1 == domain { second } else { first }.0.min(count));
        let joined = count + i64::from(self.counts_itself);
        (joined - minimum > self.constraint.max_skew).then_some((joined, minimum))
    }
}

/// All of one pod's `DoNotSchedule` constraints.
pub struct SpreadFilter<'a> {
    cluster: &'a Cluster,
    shape: &'a Shape,
    constraints: Vec<HardConstraint<'a>>,
}

impl<'a> SpreadFilter<'a> {
    pub fn new(cluster: &'a Cluster, shape: &'a Shape, node_affinity: &NodeAffinityFilter) -> Self {
        let hard = || shape.spec.spread.iter().filter(|constraint| constraint.hard);
        let keys = hard().map(|constraint| cluster.domains(constraint.topology_key)).collect();
        let counter = Counter { cluster, shape, node_affinity, keys };
        Self {
            cluster,
            shape,
            constraints: hard().map(|constraint| HardConstraint::new(&counter, constraint)).collect(),
        }
    }

    pub fn constraint_count(&self) -> usize {
        self.constraints.len()
    }

    /// It has one constraint at most, which counts pods such as this one.
    pub fn is_simple(&self) -> bool {
        let counts_its_kind = |hard: &HardConstraint<'_>| {
            hard.counts_itself && hard.constraint.selector.as_ref().is_some_and(|selector| !selector.is_empty())
        };
        self.constraints.len() <= 1 && self.constraints.iter().all(counts_its_kind)
    }

    pub fn strike_crowded_domains(&self, nodes: &mut FixedBitSet) {
        for hard in &self.constraints {
            let sets = hard.counts.domains.sets.iter().enumerate();
            let crowded = sets.filter(|(domain, _)| hard.excess(*domain, hard.counts.within(*domain)).is_some());
            crowded.for_each(|(_, members)| nodes.difference_with(members));
        }
    }

    /// Whether the filter passes every node, as it stands, that [`Self::strike_crowded_domains`] leaves.
    pub fn is_settled_by_sets(&self) -> bool {
        let mut all = self.constraints.iter().map(|hard| &hard.counts.domains);
        all.all(|domains| !domains.sets.is_empty() && !domains.has_unlabelled)
    }

    #[inline(always)]
    pub fn filter(&self, room: &NodeWithOverlay<'_>) -> Result<(), Rejection> {
        self.excess(room)?.map_or(Ok(()), |_| Err(Rejection::Spread))
    }

    #[inline(always)]
    pub fn excess(&self, room: &NodeWithOverlay<'_>) -> Result<Option<(&SpreadConstraint, i64, i64)>, Rejection> {
        for hard in &self.constraints {
            let domain = hard.counts.domains.of(room.id).ok_or(Rejection::SpreadMissingLabel)?;
            let count = hard.counts.within(domain)
                + room.change_in(|pod| {
                    let other = self.cluster.shape_of(pod);
                    other.namespace == self.shape.namespace
                        && hard.constraint.selector.as_ref().is_some_and(|selector| selector.matches(&other.labels))
                });
            if let Some((count, minimum)) = hard.excess(domain, count) {
                return Ok(Some((hard.constraint, count, minimum)));
            }
        }
        Ok(None)
    }
}

/// Spreads over hosts and zones what the pod's Services and its controller select.
fn default_constraints(attempt: &Attempt<'_>) -> Vec<SpreadConstraint> {
    let cluster = attempt.cluster;
    let shape = attempt.shape;
    let owner = attempt.owner.map(|owner| &cluster.controller(owner).object);
    let spreading =
        owner.filter(|it| matches!(it.rules, ControllerRules::ReplicaSet | ControllerRules::StatefulSet(_)));
    let mut selector: Selector = spreading.and_then(|owner| owner.selector.clone()).unwrap_or_default();
    let services = cluster.policies.services.get(&shape.namespace).into_iter().flatten();
    for service in services.filter(|service| shape.labels.contains_all(&service.selector)) {
        service.selector.iter().for_each(|(key, value)| selector.require(Requirement::equals(key, value)));
    }
    let constraint = |(topology_key, max_skew)| SpreadConstraint {
        topology_key,
        max_skew,
        hard: false,
        selector: Some(selector.clone()),
        match_label_keys: Vec::new(),
        min_domains: 1,
        honors_node_affinity: true,
        honors_taints: false,
    };
    if selector.is_empty() { Vec::new() } else { [(*keys::HOSTNAME, 3), (*keys::ZONE, 5)].map(constraint).into() }
}

pub fn score(attempt: &Attempt<'_>, nodes: &[NodeId]) -> Option<impl Iterator<Item = i64> + use<>> {
    let cluster = attempt.cluster;
    let shape = attempt.shape;
    let defaults = if shape.spec.spread.is_empty() { default_constraints(attempt) } else { Vec::new() };
    let stated = || shape.spec.spread.iter().filter(|constraint| !constraint.hard);
    stated().chain(&defaults).next()?;
    let keys = stated().map(|constraint| cluster.domains(constraint.topology_key)).collect();
    let counter = Counter { cluster, shape, node_affinity: &attempt.node_affinity, keys };
    // A node that lacks the key of a stated constraint scores 0, and has no say in the others' scores.
    let scored: Cow<'_, [NodeId]> = match counter.keys.is_empty() {
        true => nodes.into(),
        false => nodes.iter().copied().filter(|node| counter.has_every_key(*node)).collect(),
    };
    let mut crowding = match scored.len() == nodes.len() {
        true => vec![0.0; nodes.len()],
        false => nodes.iter().map(|node| if counter.has_every_key(*node) { 0.0 } else { f64::NAN }).collect(),
    };
    // The default constraints differ only in their keys.
    let of_defaults = defaults.first().map(|constraint| counter.hosts(constraint));
    for constraint in stated().chain(&defaults) {
        let hosts = of_defaults.as_deref().map_or_else(|| Cow::Owned(counter.hosts(constraint)), Cow::Borrowed);
        let counts = counter.count(constraint, &hosts);
        let weight = ((domains_among(&counts, &scored) + 2) as f64).ln();
        let slack = (constraint.max_skew - 1) as f64;
        add_crowding(&mut crowding, nodes, &counts, |count| count as f64 * weight + slack);
    }
    let (mut least, mut most) = (f64::MAX, 0.0);
    for &sum in &crowding {
        (least, most) = (if sum < least { sum } else { least }, if sum > most { sum } else { most });
    }
    let (least, most) = (rounded(least), rounded(most));
    let scaled = move |raw: i64| if most == 0 { MAX_SCORE } else { MAX_SCORE * (most + least - raw) / most };
    // Hundreds of nodes share a few values, and to divide is slow.
    let known: Vec<i64> = (least..=most).take(crowding.len() / 4).map(scaled).collect();
    let score_of = move |raw: i64| known.get((raw - least) as usize).copied().unwrap_or_else(|| scaled(raw));
    Some(crowding.into_iter().map(move |sum| if sum.is_nan() { 0 } else { score_of(rounded(sum)) }))
}

/// As a function of its own, the loop keeps its values in registers.
#[inline(never)]
fn add_crowding(sums: &mut [f64], nodes: &[NodeId], counts: &DomainCounts, crowding: impl Fn(i64) -> f64) {
    let (domain_of, counts) = (counts.domains.lookup(), &counts.counts[..]);
    for (node, sum) in nodes.iter().zip(sums) {
        if let Some(domain) = domain_of(*node) {
            *sum += crowding(counts[domain].into());
        }
    }
}

fn rounded(sum: f64) -> i64 {
    (sum + 0.5) as i64
}

/// The nodes that lack the key make one more domain.
fn domains_among(counts: &DomainCounts, nodes: &[NodeId]) -> usize {
    if counts.key == *keys::HOSTNAME {
        return nodes.len();
    }
    let unlabelled = counts.counts.len();
    let mut seen = vec![false; unlabelled + 1];
    let most = unlabelled + usize::from(counts.domains.has_unlabelled);
    let domains = nodes.iter().map(|node| counts.domains.of(*node).unwrap_or(unlabelled));
    domains.filter(|domain| !std::mem::replace(&mut seen[*domain], true)).take(most).count()
}
