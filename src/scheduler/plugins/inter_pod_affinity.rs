//! InterPodAffinity. Terminating pods count, and so do pods on cordoned or dead nodes.

use super::{DomainCounts, MAX_SCORE, visible_node};
use crate::model::{Cluster, Name, NodeId, PodId, PodTerm, Shape, ShapeId};
use crate::scheduler::overlay::NodeWithOverlay;
use crate::scheduler::{Profile, Rejection};

/// The bound pods that one of `owner`'s terms selects, with their nodes.
fn selected_by<'a>(
    cluster: &'a Cluster,
    owner: &'a Shape,
    term: &'a PodTerm,
) -> impl Iterator<Item = (PodId, NodeId)> + 'a {
    let namespaces: Vec<Name> = if term.namespace_selector.is_none() && term.namespaces.is_empty() {
        vec![owner.namespace]
    } else {
        cluster.policies.namespaces.keys().copied().filter(|it| term.reaches(cluster, owner, *it)).collect()
    };
    let pods = namespaces
        .into_iter()
        .flat_map(move |namespace| term.selector.iter().flat_map(move |it| cluster.members_matching(namespace, it)));
    pods.filter_map(|pod| Some((pod.pod, visible_node(cluster, pod)?)))
}

fn nodes_of_shape(cluster: &Cluster, shape: ShapeId) -> impl Iterator<Item = NodeId> + '_ {
    cluster.members(shape).iter().filter_map(|pod| visible_node(cluster, pod))
}

/// The counts of pods in the domains of several topology keys.
#[derive(Default)]
struct TopologyCounts(Vec<DomainCounts>);

impl TopologyCounts {
    fn add(&mut self, cluster: &Cluster, key: Name, nodes: impl Iterator<Item = NodeId>, amount: i64) {
        for node in nodes {
            let at = self.0.iter().position(|counts| counts.key == key).unwrap_or_else(|| {
                self.0.push(DomainCounts::new(cluster, key));
                self.0.len() - 1
            });
            self.0[at].add(node, amount);
        }
    }

    fn sum_at(&self, node: NodeId) -> i64 {
        self.0.iter().filter_map(|counts| counts.at(node)).sum()
    }
}

/// The required pod affinity and anti-affinity that bear on one pod, counted by domain.
pub struct AffinityFilter<'a> {
    cluster: &'a Cluster,
    shape: &'a Shape,
    /// For each required affinity term, the pods that match all of those terms.
    wanted: Vec<DomainCounts>,
    wanted_anywhere: i64,
    shunned: TopologyCounts,
    /// Bound pods whose own anti-affinity selects this one.
    shunning: TopologyCounts,
}

impl<'a> AffinityFilter<'a> {
    pub fn new(cluster: &'a Cluster, shape: &'a Shape) -> Self {
        let required = &shape.spec.affinity.required;
        let wanted = required.iter().map(|term| DomainCounts::new(cluster, term.topology_key)).collect();
        let (shunned, shunning) = Default::default();
        let mut filter = Self { cluster, shape, wanted, wanted_anywhere: 0, shunned, shunning };
        for (pod, node) in required.first().into_iter().flat_map(|first| selected_by(cluster, shape, first)) {
            if filter.wants(cluster.shape_of(pod)) {
                filter.wanted_anywhere += i64::from(filter.wanted.iter().any(|counts| counts.at(node).is_some()));
                filter.wanted.iter_mut().for_each(|counts| counts.add(node, 1));
            }
        }
        for term in &shape.spec.anti_affinity.required {
            filter.shunned.add(cluster, term.topology_key, selected_by(cluster, shape, term).map(|(_, node)| node), 1);
        }
        for id in cluster.shapes_with_terms_reaching(shape) {
            let other = cluster.shape(id);
            for term in other.spec.anti_affinity.required.iter().filter(|term| term.selects(cluster, other, shape)) {
                filter.shunning.add(cluster, term.topology_key, nodes_of_shape(cluster, id), 1);
            }
        }
        filter
    }

    fn wants(&self, other: &Shape) -> bool {
        self.shape.spec.affinity.required.iter().all(|term| term.selects(self.cluster, self.shape, other))
    }

    #[inline(always)]
    pub fn filter(&self, room: &NodeWithOverlay<'_>) -> Result<(), Rejection> {
        if self.is_indifferent() && room.is_as_it_stands() { Ok(()) } else { self.filter_by_terms(room) }
    }

    /// It refuses no node as that stands.
    fn is_indifferent(&self) -> bool {
        self.wanted.is_empty() && self.shunned.0.is_empty() && self.shunning.0.is_empty()
    }

    fn filter_by_terms(&self, room: &NodeWithOverlay<'_>) -> Result<(), Rejection> {
        if !self.wanted.is_empty() && !self.finds_company(room) {
            return Err(Rejection::PodAffinity);
        }
        let cluster = self.cluster;
        let shape = self.shape;
        if self.shunned.sum_at(room.id) + self.change_in_anti_affinity(room, |other| (shape, cluster.shape_of(other)))
            > 0
        {
            return Err(Rejection::PodAntiAffinity);
        }
        if self.shunning.sum_at(room.id) + self.change_in_anti_affinity(room, |other| (cluster.shape_of(other), shape))
            > 0
        {
            return Err(Rejection::ExistingAntiAffinity);
        }
        Ok(())
    }

    fn finds_company(&self, room: &NodeWithOverlay<'_>) -> bool {
        let change = room.change_in(|pod| self.wants(self.cluster.shape_of(pod)));
        let fewest = self.wanted.iter().map(|counts| counts.at(room.id)).min().flatten();
        // The first pod of a group that wants its own kind may go anywhere.
        fewest.is_some_and(|count| count + change > 0 || (self.wanted_anywhere + change == 0 && self.wants(self.shape)))
    }

    /// `roles` gives, for another pod, the shape whose terms apply and the shape that they are held against.
    fn change_in_anti_affinity(
        &self,
        room: &NodeWithOverlay<'_>,
        roles: impl Fn(PodId) -> (&'a Shape, &'a Shape),
    ) -> i64 {
        let conflicts = |pod: &PodId| {
            let (owner, target) = roles(*pod);
            let terms =
                owner.spec.anti_affinity.required.iter().filter(|term| room.node().labels.has(term.topology_key));
            terms.filter(|term| term.selects(self.cluster, owner, target)).count() as i64
        };
        room.added.iter().map(conflicts).sum::<i64>() - room.removed.iter().map(conflicts).sum::<i64>()
    }
}

fn preferences(shape: &Shape) -> impl Iterator<Item = (&PodTerm, i64)> {
    let liked = shape.spec.affinity.preferred.iter().map(|it| (&it.term, it.weight));
    liked.chain(shape.spec.anti_affinity.preferred.iter().map(|it| (&it.term, -it.weight)))
}

pub fn score(cluster: &Cluster, shape: &Shape, profile: &Profile, nodes: &[NodeId]) -> Option<Vec<i64>> {
    let mut pull = TopologyCounts::default();
    for (term, weight) in preferences(shape) {
        pull.add(cluster, term.topology_key, selected_by(cluster, shape, term).map(|(_, node)| node), weight);
    }
    for id in cluster.shapes_with_terms_reaching(shape) {
        let other = cluster.shape(id);
        let required = other.spec.affinity.required.iter().map(|term| (term, profile.hard_pod_affinity_weight));
        for (term, weight) in preferences(other).chain(required).filter(|(term, _)| term.selects(cluster, other, shape))
        {
            pull.add(cluster, term.topology_key, nodes_of_shape(cluster, id), weight);
        }
    }
    pull.0.first()?;
    let raw: Vec<i64> = nodes.iter().map(|node| pull.sum_at(*node)).collect();
    let least = *raw.iter().min()?;
    let most = *raw.iter().max()?;
    let normalised = |raw: i64| (MAX_SCORE as f64 * ((raw - least) as f64 / (most - least).max(1) as f64)) as i64;
    Some(raw.into_iter().map(normalised).collect())
}
