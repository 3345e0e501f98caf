//! The scheduler's shortcuts, against one plain check of each node.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::bulk_filter::BulkFilter;
use super::overlay::NodeWithOverlay;
use super::plugins::node_resources;
use super::preemption::Allowances;
use super::{Attempt, Obstacles, Profile, Rejection, ScoreCache, ScoringStrategy};
use crate::model::churn::for_many_states;
use crate::model::{Cluster, Id, NodeId, PodId, keys};
use crate::util::Ordered;

fn attempts(cluster: &Cluster) -> impl Iterator<Item = Attempt<'_>> {
    cluster.unscheduled_pods().map(|pod| Attempt::for_pod(cluster, pod))
}

#[test]
fn a_search_finds_the_first_nodes_that_pass_and_else_what_stood_in_the_way() {
    let mut sampled = 0;
    let mut failed = 0;
    for_many_states(|cluster| {
        for attempt in attempts(cluster).filter(|attempt| attempt.refusal().is_none()) {
            let start = attempt.pod.unwrap().index() * 7;
            let mut order = attempt.candidates().to_vec();
            let turn = start % order.len().max(1);
            order.rotate_left(turn);
            let profile = Profile { percentage_of_nodes_to_score: Some(1), ..Profile::default() };
            let passing = order.iter().enumerate().filter(|(_, node)| attempt.check(**node).is_ok());
            let (positions, feasible): (Vec<_>, Vec<_>) = passing.take(100).map(|(at, node)| (at, *node)).unzip();
            let tried = positions.get(99).map_or(order.len(), |last| last + 1);
            let search = attempt.search(&profile, start);
            assert_eq!((&search.feasible, search.next_start), (&feasible, (start + tried) % cluster.nodes().len()));
            assert_eq!(attempt.first_fit().is_some(), !feasible.is_empty());
            sampled += usize::from(tried < order.len());
            if feasible.is_empty() {
                let mut obstacles = Obstacles::default();
                order.iter().filter_map(|node| attempt.check(*node).err()).for_each(|it| obstacles.note(it));
                assert_eq!(search.obstacles, obstacles);
                failed += 1;
            }
        }
    });
    assert!(sampled > 20 && failed > 200, "{sampled} sampled, {failed} failed");
}

#[test]
fn a_diagnosis_counts_the_reason_of_every_node() {
    for_many_states(|cluster| {
        for attempt in attempts(cluster) {
            let answers: Vec<Result<(), Rejection>> =
                cluster.present_nodes().map(|(id, _)| attempt.check(id)).collect();
            let mut reasons = BTreeMap::new();
            for reason in answers.iter().filter_map(|it| it.err()).flat_map(|it| attempt.reasons(it)) {
                *reasons.entry(reason).or_default() += 1;
            }
            let diagnosis = attempt.diagnose();
            assert_eq!((diagnosis.feasible, diagnosis.reasons), (answers.iter().flatten().count(), reasons));
        }
    });
}

/// Runs every filter again for each pod that is put back.
fn plain_victims(attempt: &Attempt<'_>, node: NodeId) -> Option<(Vec<PodId>, usize)> {
    let fits = |removed: &[PodId]| {
        attempt.check_room(NodeWithOverlay { removed, ..NodeWithOverlay::new(attempt.cluster, node) }).is_ok()
    };
    let residents = attempt.cluster.load(node).pods.iter().copied();
    let lower = residents.filter(|pod| attempt.cluster.shape_of(*pod).priority < attempt.shape.priority);
    let mut removed: Vec<_> = lower.ordered_by_key(|it| attempt.importance(*it)).collect();
    if removed.is_empty() || !fits(&removed) {
        return None;
    }
    let (mut allowances, mut spent, mut violations) = (Allowances::new(), Allowances::new(), 0);
    let order = removed.iter().map(|pod| (*pod, attempt.overspends(*pod, &mut allowances, &mut spent)));
    for (pod, violating) in order.ordered_by_key(|(_, violating)| !violating) {
        removed.retain(|other| *other != pod);
        if !fits(&removed) {
            removed.push(pod);
            violations += usize::from(violating);
        }
    }
    Some((removed, violations))
}

#[test]
fn preemption_takes_the_victims_that_filtering_afresh_for_each_would() {
    let mut preempted = 0;
    for_many_states(|cluster| {
        for attempt in attempts(cluster) {
            let bulk_filter = BulkFilter::new(&attempt);
            for node in bulk_filter.admitted() {
                let yields = attempt.check(node).is_err_and(Rejection::yields_to_preemption);
                assert_eq!(bulk_filter.yields_to_preemption(node), yields);
                let found = attempt.victims_on(node, &mut Allowances::new()).ok();
                preempted += found.as_ref().map_or(0, |it| it.victims.len());
                assert_eq!(found.map(|it| (it.victims, it.budget_violations)), plain_victims(&attempt, node));
            }
        }
    });
    assert!(preempted > 100, "{preempted}");
}

#[test]
fn anti_affinity_bars_the_nodes_that_share_a_domain_with_a_pod_in_conflict() {
    let mut barred = 0;
    for_many_states(|cluster| {
        let bound = cluster.pods().iter().filter_map(|(id, pod)| Some((id, pod.holds_room_on()?)));
        let bound: Vec<_> = bound.filter(|(_, host)| cluster.node(*host).is_present()).collect();
        for attempt in attempts(cluster).filter(|attempt| !attempt.affinity.wants_company()) {
            for (id, node) in cluster.present_nodes() {
                let removed = cluster.load(id).pods.get(..id.index() % 2).unwrap_or_default();
                let conflicts = |(pod, host): &(PodId, NodeId)| {
                    let other = cluster.shape_of(*pod);
                    let is_near =
                        |key| node.labels.has(key) && node.labels.get(key) == cluster.node(*host).labels.get(key);
                    [(attempt.shape, other), (other, attempt.shape)].into_iter().any(|(owner, target)| {
                        let mut terms = owner.spec.anti_affinity.required.iter();
                        terms.any(|term| is_near(term.topology_key) && term.selects(cluster, owner, target))
                    })
                };
                let is_barred = bound.iter().filter(|(pod, _)| !removed.contains(pod)).any(conflicts);
                let room = NodeWithOverlay { removed, ..NodeWithOverlay::new(cluster, id) };
                assert_eq!(attempt.affinity.filter(&room).is_err(), is_barred);
                barred += usize::from(is_barred);
            }
        }
    });
    assert!(barred > 200, "{barred}");
}

#[test]
fn the_default_fit_score_is_that_of_the_general_formula() {
    let in_other_order = Profile { resources: vec![(*keys::MEMORY, 1), (*keys::CPU, 1)], ..Profile::default() };
    for_many_states(|cluster| {
        let nodes = cluster.search_order();
        for attempt in attempts(cluster) {
            let score = |profile: &Profile| -> Vec<_> {
                nodes.iter().map(node_resources::score_fit(cluster, attempt.shape, profile)).collect()
            };
            assert_eq!(score(&Profile::default()), score(&in_other_order));
        }
    });
}

#[test]
fn the_best_nodes_are_those_whose_scores_add_up_to_the_most_when_worked_out_afresh() {
    let resources = vec![(*keys::CPU, 1), (*keys::MEMORY, 2), ("example.com/gpu".into(), 5)];
    let packing = Profile {
        strategy: ScoringStrategy::MostAllocated,
        resources,
        weights: [1, 1, 9, 1, 1, 4, 1],
        ..Profile::default()
    };
    let mut ties = 0;
    for profile in [Profile::default(), packing] {
        for_many_states(|cluster| {
            let (mut cluster, mut cache) = (cluster.clone(), ScoreCache::default());
            for (turn, pod) in cluster.unscheduled_pods().collect_vec().into_iter().enumerate() {
                let attempt = Attempt::for_pod(&cluster, pod);
                let nodes = attempt.search(&profile, 0).feasible;
                let best = nodes.iter().zip(attempt.scores(&profile, &nodes).totals).max_set_by_key(|(_, sum)| *sum);
                for (place, (node, _)) in best.iter().enumerate() {
                    let choose = |tied| if tied == best.len() { place } else { panic!("{tied} tie, not {best:?}") };
                    assert_eq!(attempt.best(&profile, &nodes, &mut cache, choose), Some(**node));
                }
                ties += usize::from(best.len() > 1);
                match best.first().map(|(node, _)| **node) {
                    Some(node) if turn % 3 == 0 => drop(cluster.update_node(node, |node| node.allocatable.cpu *= 3)),
                    node => drop(cluster.update_pod(pod, |pod| pod.node = node)),
                }
            }
        });
    }
    assert!(ties > 20, "{ties}");
}
