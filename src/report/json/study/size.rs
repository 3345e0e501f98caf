//! How many nodes a pool needs, and how many it can do without.

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::Serialize;

use super::{BriefFinding, StudyInput, amounts, assumed, assumed_by, configured};
use crate::finding::Verdict;
use crate::model::new_node::BOOTSTRAP_ASSUMPTION;
use crate::model::{Cluster, Name};
use crate::rehearsal::Rehearsal;
use crate::report::json::{AssumptionRow, SCHEMA_VERSION};
use crate::study::size::{ByZone, Growth, Removal, Shortfall, Sizing, Worst, total};

/// A pool whose nodes have no zone has them under the empty name.
pub(crate) type ZoneCounts = BTreeMap<String, usize>;

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct SizeReport {
    pub schema_version: u32,
    pub pool: String,
    /// In the pool now.
    pub nodes: usize,
    pub lose: Option<String>,
    pub input: StudyInput,
    /// With more of the pool's own nodes.
    #[serde(flatten)]
    pub own: ShapeRow,
    pub other_shapes: Vec<ShapeRow>,
    /// Of the shapes that have a price and an answer.
    pub cheapest: Option<String>,
    /// Null unless it was asked for.
    pub remove_nodes: Option<usize>,
    pub removal: Option<RemovalRow>,
    pub assumptions: Vec<AssumptionRow>,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ShapeRow {
    /// The pool's name, for its own.
    pub shape: String,
    /// Null if no number leaves nothing Pending.
    pub add_nodes: Option<usize>,
    pub by_zone: ZoneCounts,
    pub minimal: bool,
    /// What stops a smaller number; or any number, where there is no answer.
    pub limits: Vec<LimitRow>,
    /// Where there is no answer: what is enough for the other workloads.
    pub for_the_rest: Option<ZoneCounts>,
    /// The worst run with the nodes added.
    pub worst: Option<WorstRow>,
    pub price: Option<f64>,
    pub cost: Option<f64>,
    pub allocatable: BTreeMap<String, i64>,
    pub daemon_set_overhead: BTreeMap<String, i64>,
    /// Pods that are Pending with no change, and that no new node would take.
    pub set_aside: usize,
    pub trials: Vec<TrialRow>,
}

#[derive(Debug, Serialize)]
pub(crate) struct LimitRow {
    pub limit: String,
    pub workload: String,
    pub pods: usize,
    pub case: Option<String>,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct TrialRow {
    pub add_nodes: usize,
    pub by_zone: ZoneCounts,
    pub pending: usize,
    pub case: Option<String>,
}

#[derive(Debug, Serialize)]
pub(crate) struct WorstRow {
    pub verdict: Verdict,
    pub case: Option<String>,
    pub cases: usize,
    pub findings: Vec<BriefFinding>,
    /// From any run: why more nodes may be needed than were seen to be.
    pub doubt: Option<BriefFinding>,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct RemovalRow {
    pub nodes: Vec<String>,
    pub by_zone: ZoneCounts,
    /// Each node that stays was tried, and seen to be needed.
    pub minimal: bool,
    pub kept: Vec<KeptRow>,
    pub plan: String,
    /// Null if pods are Pending with every node in place.
    pub worst: Option<WorstRow>,
}

#[derive(Debug, Serialize)]
pub(crate) struct KeptRow {
    pub node: String,
    pub reason: String,
}

fn zone_counts(by_zone: &ByZone) -> ZoneCounts {
    by_zone.iter().map(|(zone, nodes)| (zone.unwrap_or_default().to_string(), *nodes)).collect()
}

fn named(case: &str) -> Option<String> {
    (!case.is_empty()).then(|| case.to_owned())
}

impl WorstRow {
    fn new(worst: &Worst) -> Self {
        let findings = worst.findings.iter().map(BriefFinding::new).collect();
        Self {
            verdict: worst.harm.verdict,
            case: named(&worst.case),
            cases: worst.cases,
            findings,
            doubt: worst.doubt.as_ref().map(BriefFinding::new),
        }
    }
}

impl ShapeRow {
    fn new(pool: Name, growth: &Growth) -> Self {
        let (answer, price) = (growth.answer(), growth.shape.price);
        let add_nodes = answer.map(|answer| total(&answer.by_zone));
        let limit = |it: &Shortfall| LimitRow {
            limit: it.limit.to_string(),
            workload: it.workload.to_string(),
            pods: it.pods,
            case: named(&it.case),
        };
        let trials = growth.trials.iter().map(|trial| TrialRow {
            add_nodes: total(&trial.by_zone),
            by_zone: zone_counts(&trial.by_zone),
            pending: trial.pending,
            case: named(&trial.case),
        });
        Self {
            shape: growth.shape.name.unwrap_or(pool).to_string(),
            add_nodes,
            by_zone: answer.map(|answer| zone_counts(&answer.by_zone)).unwrap_or_default(),
            minimal: answer.is_some_and(|answer| answer.minimal),
            limits: answer.map_or(&growth.hopeless, |answer| &answer.limits).iter().map(limit).collect(),
            for_the_rest: growth.addition.as_ref().filter(|_| answer.is_none()).map(|it| zone_counts(&it.by_zone)),
            worst: answer.map(|answer| WorstRow::new(&answer.worst)),
            price,
            // Rounded, so that 3 at 0.1 cost 0.3.
            cost: price.zip(add_nodes).map(|(price, nodes)| (price * nodes as f64 * 1e6).round() / 1e6),
            allocatable: amounts(&growth.allocatable, growth.pod_slots),
            daemon_set_overhead: amounts(&growth.overhead, growth.daemons as i64),
            set_aside: growth.set_aside,
            trials: trials.collect(),
        }
    }
}

impl RemovalRow {
    fn new(cluster: &Cluster, removal: &Removal, members: usize) -> Self {
        let name = |node| cluster.node(node).name.to_string();
        let zones = removal.nodes.iter().map(|node| cluster.node(*node).zone()).counts();
        Self {
            nodes: removal.nodes.iter().map(|node| name(*node)).sorted().collect(),
            by_zone: zone_counts(&zones.into_iter().collect()),
            minimal: removal.nodes.len() + removal.kept.len() == members,
            kept: removal.kept.iter().map(|(node, why)| KeptRow { node: name(*node), reason: why.clone() }).collect(),
            plan: crate::plan::runbook(&removal.requests),
            worst: removal.worst.as_ref().map(WorstRow::new),
        }
    }
}

impl SizeReport {
    /// `unchanged` is the plan on the pool as it is.
    pub fn new(
        sizing: &Sizing<'_>,
        unchanged: &Rehearsal,
        (own, others): (&Growth, &[Growth]),
        removal: Option<&Removal>,
    ) -> Self {
        let Sizing { rehearser, sweep, pool, .. } = *sizing;
        let (nodes, own) = (sizing.members().map_or(0, <[_]>::len), ShapeRow::new(pool, own));
        let other_shapes = others.iter().map(|growth| ShapeRow::new(pool, growth)).collect_vec();
        let costs = [&own].into_iter().chain(&other_shapes).filter_map(|row| Some((row.cost?, &row.shape)));
        let new =
            format!("They have joined before the plan starts, so its selectors match them. {BOOTSTRAP_ASSUMPTION}");
        let loss = sweep.losses.iter().map(|it| it.assumption(&unchanged.outcome.cluster, &rehearser.facts.pools));
        let adds_nodes = [&own].into_iter().chain(&other_shapes).any(|row| row.add_nodes != Some(0));
        let stated = adds_nodes
            .then(|| assumed("new nodes", new))
            .into_iter()
            .chain(loss.map(|message| assumed("loss", message)));
        Self {
            schema_version: SCHEMA_VERSION,
            pool: pool.to_string(),
            nodes,
            lose: sweep.losses.as_ref().map(|losses| losses.lose.to_string()),
            input: StudyInput::new(rehearser, sizing.runs.get()),
            cheapest: costs.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, shape)| shape.clone()),
            own,
            other_shapes,
            remove_nodes: removal.map(|removal| removal.nodes.len()),
            removal: removal.map(|removal| RemovalRow::new(&rehearser.cluster, removal, nodes)),
            assumptions: stated.chain(assumed_by(rehearser, unchanged)).chain(configured(rehearser)).collect(),
        }
    }
}
