//! How many more replicas of a workload fit, and what stops the next one.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use itertools::Itertools;
use serde::Serialize;

use super::{
    Block, BriefFinding, Outline, Part, Study, StudyInput, Table, amounts, assumed, assumed_by, configured, entry,
    in_words, quantities,
};
use crate::finding::Verdict;
use crate::model::{Name, WorkloadName};
use crate::rehearsal::Rehearser;
use crate::report::json::{AssumptionRow, SCHEMA_VERSION};
use crate::report::render::plot::picture::{Picture, palette};
use crate::report::render::plot::{Bar, bars};
use crate::study::headroom::{Headroom, MeasuredRoom};
use crate::study::limit::Limit;
use crate::util::text::{agree, count};

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct HeadroomReport {
    pub schema_version: u32,
    pub workload: String,
    pub input: StudyInput,
    /// Null if it is the plan that makes the workload.
    pub before: Option<RoomRow>,
    /// Null with no plan, or if the plan deletes the workload.
    pub after: Option<RoomRow>,
    pub plan_verdict: Option<Verdict>,
    /// The most replicas that its HorizontalPodAutoscaler may ask for.
    pub hpa_maximum: Option<i32>,
    /// Why the count may not hold.
    pub doubt: Option<BriefFinding>,
    pub assumptions: Vec<AssumptionRow>,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct RoomRow {
    /// The least under any seed. The other fields are for that seed.
    pub more_replicas: usize,
    pub at_best: usize,
    /// Its pods that have a node, and those that have none.
    pub placed: usize,
    pub pending: usize,
    pub requests: BTreeMap<String, i64>,
    /// What stops the next one, the chief limit first. Empty if counting stopped before anything did.
    pub limits: Vec<StopRow>,
    pub message: Option<String>,
    pub by_pool: BTreeMap<String, usize>,
    pub by_zone: BTreeMap<String, usize>,
    pub seed: u64,
}

#[derive(Debug, Serialize)]
pub(crate) struct StopRow {
    pub limit: String,
    pub nodes: usize,
}

impl RoomRow {
    fn new(rehearser: &Rehearser, room: &MeasuredRoom) -> Self {
        let (cluster, next) = (&room.run.outcome.cluster, room.filled.next.as_ref());
        let pods = || cluster.pods_of(room.workload).iter().map(|pod| cluster.pod(*pod)).filter(|pod| pod.is_active());
        let nodes = || room.filled.nodes.iter().map(|node| cluster.node(*node));
        let counted = |names: Vec<Option<Name>>| names.iter().map(|it| it.unwrap_or_default().to_string()).counts();
        let mut refusals = BTreeMap::<Limit, usize>::new();
        refusals.extend(next.filter(|next| next.refusal.is_some()).map(|next| (Limit::Refused, next.nodes)));
        for (reason, nodes) in next.iter().flat_map(|next| &next.reasons) {
            *refusals.entry(Limit::of(*reason)).or_default() += nodes;
        }
        refusals.extend((next.is_some() && refusals.is_empty()).then_some((Limit::Unavailable, 0)));
        let limits = refusals.into_iter().sorted_by_key(|(limit, nodes)| (limit.bars_node(), Reverse(*nodes)));
        let limits = limits.map(|(limit, nodes)| StopRow { limit: limit.to_string(), nodes });
        let quota = room.quota.as_ref();
        let over_quota = quota.map(|it| format!("ResourceQuota {} has no more {} to give.", it.quota, it.limit));
        Self {
            more_replicas: room.filled.nodes.len(),
            at_best: room.at_best,
            placed: pods().filter(|pod| pod.node.is_some_and(|node| cluster.node(node).is_alive())).count(),
            pending: pods().filter(|pod| pod.is_unscheduled()).count(),
            requests: amounts(&cluster.shape(room.shape).requests, 0),
            limits: limits.chain(quota.map(|_| StopRow { limit: "quota".to_owned(), nodes: 0 })).collect(),
            message: next.map(ToString::to_string).or(over_quota),
            by_pool: counted(nodes().map(|node| rehearser.facts.pools.of(&node.labels)).collect())
                .into_iter()
                .collect(),
            by_zone: counted(nodes().map(|node| node.zone()).collect()).into_iter().collect(),
            seed: room.run.seed,
        }
    }

    fn more(&self) -> String {
        format!("{}{}", if self.limits.is_empty() { "at least " } else { "" }, self.more_replicas)
    }

    fn chief_limit(&self) -> &str {
        self.limits.first().map_or("nothing, up to there", |it| in_words(&it.limit))
    }
}

impl HeadroomReport {
    /// `after` is `None` with no plan.
    pub fn new(
        study: &Headroom<'_>,
        name: WorkloadName,
        before: Option<&MeasuredRoom>,
        after: Option<(Option<&MeasuredRoom>, Verdict)>,
    ) -> Self {
        let (rehearser, later) = (study.rehearser, after.and_then(|(room, _)| room));
        let mut scalers = rehearser.cluster.policies.pod_autoscalers.iter();
        let alone = assumed(
            "headroom",
            "Only this workload grows, it preempts nobody, and no node is added for it. A ResourceQuota counts unless it has scopes.",
        );
        let grown = before.map_or(0, |room| {
            room.run.outcome.cluster.present_node_count().saturating_sub(rehearser.cluster.present_node_count())
        });
        let grown = (grown > 0).then(|| {
            assumed("now", format!("It counts {} that the autoscaler adds with no change.", count(grown, "node")))
        });
        let usual = later.or(before).into_iter().flat_map(|room| assumed_by(rehearser, &room.run));
        Self {
            schema_version: SCHEMA_VERSION,
            workload: name.to_string(),
            input: StudyInput::new(rehearser, study.runs.get()),
            before: before.map(|room| RoomRow::new(rehearser, room)),
            after: later.map(|room| RoomRow::new(rehearser, room)),
            plan_verdict: after.map(|(room, verdict)| room.map_or(verdict, |room| room.verdict)),
            hpa_maximum: scalers.find(|scaler| scaler.target() == name).map(|scaler| scaler.max_replicas),
            doubt: later.into_iter().chain(before).find_map(|room| room.doubt.as_ref().map(BriefFinding::new)),
            assumptions: [alone].into_iter().chain(grown).chain(usual).chain(configured(rehearser)).collect(),
        }
    }

    fn rooms(&self) -> impl Iterator<Item = (&'static str, &RoomRow)> {
        [("now", &self.before), ("after the plan", &self.after)]
            .into_iter()
            .filter_map(|(when, it)| Some((when, it.as_ref()?)))
    }

    fn answer(&self) -> String {
        let rooms = self.rooms().map(|(when, room)| {
            format!("{} more {} {when}", room.more(), agree(room.more_replicas, "replica", "replicas"))
        });
        format!("{} has room for {}.", self.workload, rooms.format(", and "))
    }

    fn circumstances(&self) -> String {
        let Some((when, last)) = self.rooms().last() else { return String::new() };
        let asks = match quantities(&last.requests) {
            requests if requests.is_empty() => "A replica requests nothing.".to_owned(),
            requests => format!("A replica requests {requests}."),
        };
        let stop = match last.limits.first() {
            Some(_) => format!("The next is stopped by {}.", last.chief_limit()),
            None => "Counting stopped there; --up-to counts further.".to_owned(),
        };
        let deletes = if self.after.is_none() { ", and deletes this workload" } else { "" };
        let plan = self.plan_verdict.map(|verdict| format!("The plan itself is {verdict}{deletes}."));
        let scaler = self.hpa_maximum.map(|most| {
            let fits = last.placed + last.more_replicas >= usize::try_from(most).unwrap_or(0);
            let fits = if fits {
                "fits"
            } else if last.limits.is_empty() {
                "was not counted up to"
            } else {
                "does not fit"
            };
            format!("Its autoscaler's maximum of {most} {fits} {when}.")
        });
        let seeds = format!("Each count is the least over {}.", count(self.input.runs, "seed"));
        self.doubt
            .iter()
            .map(BriefFinding::caveat)
            .chain([asks, stop])
            .chain(scaler)
            .chain(plan)
            .chain([seeds])
            .join(" ")
    }

    /// Each pool and zone that takes a replica at either time, with how many at each.
    fn places(&self) -> Vec<(String, Vec<usize>)> {
        let places = |kind: &'static str, of: fn(&RoomRow) -> &BTreeMap<String, usize>| {
            let names = self.rooms().flat_map(|(_, room)| of(room).keys()).filter(|name| !name.is_empty());
            let counts =
                move |name: &String| self.rooms().map(|(_, it)| of(it).get(name).copied().unwrap_or(0)).collect();
            names.sorted().dedup().map(|name| (format!("{kind} {name}"), counts(name))).collect_vec()
        };
        [places("pool", |room| &room.by_pool), places("zone", |room| &room.by_zone)].concat()
    }
}

impl Study for HeadroomReport {
    fn outline(&self) -> Outline<'_> {
        let row = |(when, room): (&str, &RoomRow)| {
            let counts = [entry(room.placed), entry(room.pending), entry(room.more()), entry(room.at_best)];
            [entry(when)].into_iter().chain(counts).chain([entry(room.chief_limit())]).collect()
        };
        let headings = ["", "placed", "Pending", "more fit", "at best", "the next is stopped by"];
        let mut blocks = vec![Block::Table(Table::new("lrrrrl", headings, self.rooms().map(row)))];
        let messages = self.rooms().filter_map(|(when, room)| {
            Some(format!("The next one, {when}: {}", room.message.as_ref()?.split_inclusive(". ").next()?.trim_end()))
        });
        blocks.extend(messages.map(Block::Prose));
        let places = self
            .places()
            .into_iter()
            .map(|(place, counts)| [entry(place)].into_iter().chain(counts.iter().map(entry)).collect());
        let places = Table::new("lrr", [""].into_iter().chain(self.rooms().map(|(when, _)| when)), places);
        Outline {
            title: "Headroom",
            verdict: self.doubt.as_ref().map(|_| Verdict::Inconclusive),
            answer: self.answer(),
            circumstances: self.circumstances(),
            plot: "Room",
            parts: [Part::new("replicas", "Replicas", "", blocks)]
                .into_iter()
                .chain(Part::table("places", "Where they would go", "", places))
                .collect(),
            assumptions: &self.assumptions,
        }
    }

    fn plot(&self) -> Picture {
        let colour = |when: &str| if when == "now" { palette::BLUE } else { palette::VERMILION };
        let bar = |label: String, value: usize, when| Bar {
            label,
            value: value as f64,
            note: value.to_string(),
            colour: colour(when),
        };
        let totals = self.rooms().map(|(when, room)| Bar {
            note: format!("{}, then {}", room.more(), room.chief_limit()),
            ..bar(when.to_owned(), room.more_replicas, when)
        });
        let places = self.places().into_iter().flat_map(|(place, counts)| {
            self.rooms().zip(counts).map(move |((when, _), replicas)| bar(format!("{place}, {when}"), replicas, when))
        });
        let groups = [
            ("More replicas that fit".to_owned(), totals.collect()),
            ("Where they would go".to_owned(), places.collect()),
        ];
        bars(&self.answer(), &groups)
    }
}
