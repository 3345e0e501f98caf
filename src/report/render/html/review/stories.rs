//! Chooses whose stories the page tells: every pod's in a small change, and a few of each fate in a large one.

use std::collections::BTreeMap;

use itertools::Itertools;
use maud::{Markup, html};

use super::links::{Links, workload_anchor};
use super::story;
use crate::explain::{Explainer, Fate, PodExplanation, Traces};
use crate::journal::RunRecord;
use crate::model::{PodId, WorkloadId};
use crate::report::doc::prose::findings::{by_code, in_runs};
use crate::report::json::{FindingRow, Report};
use crate::report::render::html::Column::Text;
use crate::report::render::html::table::{size_of_row, table_within};
use crate::report::render::html::{Grade, Section, name, prose};
use crate::util::text::count;

const MOST_BYTES: usize = 1_200_000;
const MOST_WORKLOADS: usize = 120;
const MOST_PODS: usize = 360;
/// The summary and the findings name this many of each code, so their links must lead somewhere.
const FIRST_OF_A_CODE: usize = 4;

pub(super) struct Stories {
    pub section: Option<Section>,
    pub links: Links,
}

struct Chosen {
    workload: String,
    id: WorkloadId,
    pods: Vec<PodId>,
    /// How many of its pods meet each fate.
    fates: Vec<(usize, Fate)>,
}

pub(super) struct Told {
    chosen: Vec<(Chosen, Vec<(PodId, PodExplanation)>)>,
    candidates: usize,
}

impl Told {
    pub fn new<E>(
        report: &Report,
        explainer: Explainer<'_>,
        record: &RunRecord,
        trace: &dyn Fn(Vec<PodId>) -> Result<Traces, E>,
    ) -> Result<Self, E> {
        let (chosen, candidates) = choose(report, record, &explainer);
        let explainer = explainer.with_traces(trace(chosen.iter().flat_map(|it| it.pods.iter().copied()).collect())?);
        let explained = |chosen: Chosen| {
            let pods = chosen.pods.iter().map(|pod| (*pod, explainer.pod(*pod))).collect_vec();
            (chosen, pods)
        };
        Ok(Self { chosen: chosen.into_iter().map(explained).collect(), candidates })
    }
}

impl Stories {
    pub fn new(report: &Report, told: &Told) -> Self {
        let candidates = told.candidates;
        let (mut links, mut rows, mut bytes) = (Links::default(), Vec::new(), 0);
        for (chosen, pods) in &told.chosen {
            let row = row(report, chosen, pods, rows.is_empty());
            if bytes + size_of_row(&row) <= MOST_BYTES {
                bytes += size_of_row(&row);
                links.add(&chosen.workload, chosen.id, pods);
                rows.push(row);
            }
        }
        let body = html! {
            div.stories { (table_within(MOST_BYTES, &[Text("Workload")], &rows, Markup::clone)) }
            @if rows.len() < candidates {
                p.faint {
                    (rows.len()) " of " (candidates) " workloads. " code { "rehearse explain" } " tells of any other."
                }
            }
        };
        let hint = "The chain of causes, from the plan's line to what became of each pod.";
        Self { section: (!rows.is_empty()).then(|| Section::new("why", "Why", hint, body)), links }
    }
}

/// And how many workloads there were to choose from.
fn choose(report: &Report, record: &RunRecord, explainer: &Explainer<'_>) -> (Vec<Chosen>, usize) {
    let ids: BTreeMap<_, _> = record.cluster.workloads().iter().map(|(id, it)| (it.name.to_string(), id)).collect();
    let named = by_code(&report.findings).flat_map(|(_, group)| group.iter().take(FIRST_OF_A_CODE));
    let others = report.findings.iter().chain(&report.preexisting);
    let names = (named.map(|it| &it.subject))
        .chain(report.timeline.workloads.iter().map(|series| &series.workload))
        .chain(others.map(|it| &it.subject));
    let candidates = names.unique().filter_map(|name| Some((name.as_str(), *ids.get(name)?))).collect_vec();
    let share = MOST_PODS / candidates.len().clamp(1, MOST_WORKLOADS);
    let chosen = candidates.iter().take(MOST_WORKLOADS).map(|&(workload, id)| {
        let mut pods = explainer.pods_of(id).into_iter().map(|pod| (explainer.fate(pod), pod)).collect_vec();
        // One that never finishes terminating matters more than one that went.
        pods.sort_by_key(|(fate, pod)| (*fate, record.cluster.pod(*pod).gone));
        let fates = pods.iter().map(|(fate, _)| *fate).dedup_with_count().collect();
        // Fates take turns. Of the pods that nothing happened to, one is enough.
        let turns = pods.chunk_by(|a, b| a.0 == b.0).flat_map(|alike| alike.iter().enumerate());
        let turns = turns.filter(|(turn, (fate, _))| *turn == 0 || *fate < Fate::Stayed);
        let pods = turns.sorted().take(share).map(|(_, it)| it).sorted().map(|(_, pod)| *pod).collect();
        Chosen { workload: workload.to_owned(), id, pods, fates }
    });
    (chosen.collect(), candidates.len())
}

fn row(report: &Report, chosen: &Chosen, pods: &[(PodId, PodExplanation)], open: bool) -> Markup {
    let is_about = |finding: &&FindingRow| finding.subject == chosen.workload;
    let untold = chosen.fates.iter().map(|(pods, _)| pods).sum::<usize>() - pods.len();
    html! { tr { td { details id=(workload_anchor(chosen.id)) open[open] {
        summary {
            (name(&chosen.workload)) " "
            small { (chosen.fates.iter().map(|(pods, fate)| format!("{pods} {fate}")).join(", ")) }
        }
        @for finding in report.findings.iter().filter(is_about) {
            p {
                (Grade::from(finding.severity)) " " (prose(&finding.message))
                @if let Some(runs) = in_runs(&report.run, finding) { " " small { "(" (runs) ")" } }
            }
        }
        @for finding in report.preexisting.iter().filter(is_about) {
            p { small.tag { "already so" } " " (prose(&finding.message)) }
        }
        @for (index, (id, pod)) in pods.iter().enumerate() { (story::of(*id, pod, index == 0)) }
        @if untold > 0 {
            p.faint { "And " (count(untold, "more pod")) ", which " code { "rehearse explain" } " tells of." }
        }
    } } } }
}
