//! NodeResourcesFit and NodeResourcesBalancedAllocation.

use wide::f64x2;

use super::MAX_SCORE;
use crate::model::{Allocation, Cluster, Gauge, Id, Name, Node, NodeId, NodeInfo, Resources, Shape, Version, keys};
use crate::scheduler::overlay::NodeWithOverlay;
use crate::scheduler::{Profile, Rejection, ScoringStrategy, Shortage};

pub fn filter(cluster: &Cluster, shape: &Shape, room: &NodeWithOverlay<'_>) -> Result<(), Rejection> {
    if room.is_as_it_stands() {
        filter_beside(shape, room.node(), &room.load().requested, room.pod_count())
    } else {
        filter_beside(shape, room.node(), &room.requested(cluster), room.pod_count())
    }
}

/// For a node with so many pods, which request this much.
#[inline(always)]
pub fn filter_beside(shape: &Shape, node: &Node, used: &Resources, pods: usize) -> Result<(), Rejection> {
    let shortage = shortage(&shape.requests, node, used, pods);
    if shortage == Shortage::default() { Ok(()) } else { Err(Rejection::Resources(shortage)) }
}

/// For a pod that wants no extended resource, on a node as it stands.
#[inline(always)]
pub fn filter_plain(shape: &Shape, info: &NodeInfo) -> Result<(), Rejection> {
    if has_room(shape, info) {
        return Ok(());
    }
    let wanted = &shape.requests;
    let asks =
        [(wanted.cpu, info.cpu), (wanted.memory, info.memory), (wanted.ephemeral_storage, info.ephemeral_storage)];
    let [cpu, memory, ephemeral_storage] = asks.map(|(wanted, it)| lacks(wanted, it.requested, it.allocatable));
    let beyond_allocatable = asks.iter().any(|(wanted, it)| *wanted > it.allocatable);
    let pod_slots = info.is_full;
    Err(Rejection::Resources(Shortage { pod_slots, cpu, memory, ephemeral_storage, extended: 0, beyond_allocatable }))
}

/// Whether [`filter_plain`] passes.
#[inline(always)]
pub fn has_room(shape: &Shape, info: &NodeInfo) -> bool {
    let (wanted, short) = (&shape.requests, |wanted, it: Allocation| lacks(wanted, it.requested, it.allocatable));
    !(info.is_full
        | short(wanted.cpu, info.cpu)
        | short(wanted.memory, info.memory)
        | short(wanted.ephemeral_storage, info.ephemeral_storage))
}

/// A quicker test for CPU and memory alone, on nodes whose gauges are exact.
pub fn has_cpu_and_memory(shape: &Shape) -> impl Fn(&Gauge) -> bool + use<> {
    // Even a node that is overcommitted has room for nothing.
    let wanted = [shape.requests.cpu, shape.requests.memory];
    let wanted = f64x2::from(wanted.map(|amount| if amount > 0 { amount as f64 } else { f64::NEG_INFINITY }));
    move |gauge| (gauge.requested + wanted).simd_le(gauge.allocatable).all()
}

#[inline(always)]
fn lacks(wanted: i64, used: i64, all: i64) -> bool {
    wanted > 0 && wanted > all.saturating_sub(used)
}

#[inline(always)]
fn shortage(wanted: &Resources, node: &Node, used: &Resources, pods: usize) -> Shortage {
    let all = &node.allocatable;
    let mut beyond_allocatable = false;
    let mut lacks = |wanted: i64, used: i64, all: i64| {
        beyond_allocatable |= wanted > all;
        lacks(wanted, used, all)
    };
    let extended = wanted.extended().iter().enumerate().fold(0, |bits, (bit, &(name, amount))| {
        bits | u64::from(lacks(amount, used.get(name), all.get(name))) << bit.min(63)
    });
    Shortage {
        pod_slots: pods as i64 >= node.pod_slots,
        cpu: lacks(wanted.cpu, used.cpu, all.cpu),
        memory: lacks(wanted.memory, used.memory, all.memory),
        ephemeral_storage: lacks(wanted.ephemeral_storage, used.ephemeral_storage, all.ephemeral_storage),
        extended,
        beyond_allocatable,
    }
}

/// A resource that a scoring strategy looks at.
#[derive(Clone, Copy)]
enum Scored {
    Cpu,
    Memory,
    Other(Name),
}

pub fn score_fit<'a>(cluster: &'a Cluster, shape: &'a Shape, profile: &'a Profile) -> impl Fn(&NodeId) -> i64 + 'a {
    let scored = profile.resources.iter().filter_map(|&(name, weight)| match name {
        _ if name == *keys::CPU => Some((Scored::Cpu, weight)),
        _ if name == *keys::MEMORY => Some((Scored::Memory, weight)),
        // An extended resource counts only for a pod that wants it.
        _ => {
            (name == *keys::EPHEMERAL_STORAGE || shape.requests.get(name) > 0).then_some((Scored::Other(name), weight))
        }
    });
    let scored: Vec<_> = scored.collect();
    let is_default = matches!(
        (&profile.strategy, &scored[..]),
        (ScoringStrategy::LeastAllocated, [(Scored::Cpu, 1), (Scored::Memory, 1)])
    );
    let gauges = if is_default { cluster.gauges() } else { &[] };
    let wanted = Gauge::pair(shape.scoring_cpu, shape.scoring_memory);
    move |node| match gauges.get(node.index()).filter(|gauge| gauge.is_exact()) {
        Some(gauge) => least_allocated(gauge, wanted),
        None => fit(cluster, shape, &profile.strategy, &scored, *node),
    }
}

#[inline(never)]
fn fit(cluster: &Cluster, shape: &Shape, strategy: &ScoringStrategy, scored: &[(Scored, i64)], node: NodeId) -> i64 {
    let (load, all) = (cluster.load(node), &cluster.node(node).allocatable);
    let rounds = matches!(strategy, ScoringStrategy::RequestedToCapacityRatio(_));
    let mut sum = 0;
    let mut weights = 0;
    for &(resource, weight) in scored {
        let (used, wanted, all) = match resource {
            Scored::Cpu => (load.scoring_cpu, shape.scoring_cpu, all.cpu),
            Scored::Memory => (load.scoring_memory, shape.scoring_memory, all.memory),
            Scored::Other(name) => (load.requested.get(name), shape.requests.get(name), all.get(name)),
        };
        if all > 0 {
            let score = resource_score(strategy, used.saturating_add(wanted).min(all), all);
            sum += score * weight;
            weights += if rounds && score == 0 { 0 } else { weight };
        }
    }
    (sum + if rounds { weights / 2 } else { 0 }).checked_div(weights).unwrap_or(0)
}

/// The default profile's score with no division, because it runs for every pod and node.
#[inline(always)]
fn least_allocated(gauge: &Gauge, wanted: f64x2) -> i64 {
    let free = (gauge.unclaimed - wanted) * gauge.percent_per_unit + f64x2::splat(Gauge::ROUNDING);
    let [cpu, memory] = free.to_array().map(whole_score);
    (cpu + memory) / 2
}

/// The whole part of a number that is at most 100, or 0 if it is negative.
#[inline(always)]
fn whole_score(score: f64) -> i64 {
    (score as u8).into()
}

#[inline(always)]
fn resource_score(strategy: &ScoringStrategy, used: i64, all: i64) -> i64 {
    let percent = |part: i64| part.saturating_mul(MAX_SCORE) / all;
    match strategy {
        ScoringStrategy::LeastAllocated => percent(all - used),
        ScoringStrategy::MostAllocated => percent(used),
        ScoringStrategy::RequestedToCapacityRatio(points) => interpolate(points, percent(used)),
    }
}

fn interpolate(points: &[(i64, i64)], utilisation: i64) -> i64 {
    let above = points.iter().find(|(at, _)| utilisation <= *at);
    let below = points.iter().rev().find(|(at, _)| *at < utilisation);
    match (below, above) {
        (Some(&(from, low)), Some(&(to, high))) => low * 10 + (high - low) * 10 * (utilisation - from) / (to - from),
        (Some(&(_, score)), None) | (None, Some(&(_, score))) => score * 10,
        (None, None) => 0,
    }
}

pub fn score_balance<'a>(cluster: &'a Cluster, shape: &Shape) -> Option<impl Fn(&NodeId) -> i64 + use<'a>> {
    let (cpu, memory, gauges) = (shape.requests.cpu, shape.requests.memory, cluster.gauges());
    let (wanted, scores_the_change) = (Gauge::pair(cpu, memory), cluster.version() >= Version::v1(36, 0));
    (cpu != 0 || memory != 0).then_some(move |node: &NodeId| {
        let gauge = &gauges[node.index()];
        let with = balance(gauge, wanted);
        if scores_the_change { 50 + (50 + with - balance(gauge, f64x2::ZERO)) / 2 } else { with }
    })
}

#[inline(always)]
fn balance(gauge: &Gauge, more: f64x2) -> i64 {
    if gauge.allocatable.simd_eq(f64x2::ZERO).any() {
        return MAX_SCORE;
    }
    let [cpu, memory] = ((gauge.requested + more) / gauge.allocatable).fast_min(f64x2::ONE).to_array();
    whole_score((1.0 - ((cpu - memory) / 2.0).abs()) * MAX_SCORE as f64)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::model::NodeLoad;

    proptest! {
        #[test]
        fn a_gauge_gives_the_integers_score_on_either_side_of_each_percent(all in 1_i64..=1 << 42, shift in 0..42_u32) {
            for all in [all, (all >> shift).max(1), (all >> shift).max(100) / 100 * 100] {
                let mut node = Node::default();
                (node.allocatable.cpu, node.allocatable.memory) = (all, all);
                let gauge = Gauge::new(&node, &NodeLoad::default());
                for used in (0..=101).flat_map(|percent| [0, 1].map(|more| all * percent / 100 + more)) {
                    let exact = resource_score(&ScoringStrategy::LeastAllocated, used.min(all), all);
                    prop_assert_eq!(least_allocated(&gauge, Gauge::pair(used, used)), exact, "{} of {}", used, all);
                }
            }
        }
    }

    #[test]
    fn each_strategy_scores_a_node_that_is_three_tenths_used() {
        let ratio = ScoringStrategy::RequestedToCapacityRatio;
        for (strategy, score) in [
            (ScoringStrategy::LeastAllocated, 70),
            (ScoringStrategy::MostAllocated, 30),
            (ratio(vec![(0, 0), (60, 10), (100, 0)]), 50),
            (ratio(vec![(50, 4), (100, 10)]), 40),
            (ratio(vec![(0, 10), (20, 3)]), 30),
        ] {
            assert_eq!(resource_score(&strategy, 1200, 4000), score, "{strategy:?}");
        }
    }
}
