//! The change review: the page of `rehearse run`. The answer comes first, and each claim links to its evidence.

mod findings;
mod lanes;
mod links;
mod map;
mod pods;
mod spells;
mod steps;
mod stories;
mod story;
mod summary;
mod track;
mod usage;
mod workloads;

use links::Links;
use stories::Stories;
use track::Track;

use super::{Page, Section, chart, labelled};
use crate::analysis::Pools;
use crate::explain::{Explainer, Traces};
use crate::journal::RunRecord;
use crate::model::{Cluster, PodId};
use crate::report::json::Report;
use crate::report::render::plot;

/// The run behind a report, for the sections that show more than the report holds.
pub(crate) struct Scene<'a> {
    before: &'a Cluster,
    outcome: &'a RunRecord,
    pools: &'a Pools,
    told: stories::Told,
}

impl<'a> Scene<'a> {
    /// `trace` finds out what the scheduler saw of the pods whose stories are told.
    pub fn new<E>(
        report: &Report,
        before: &'a Cluster,
        outcome: &'a RunRecord,
        pools: &'a Pools,
        trace: &dyn Fn(Vec<PodId>) -> Result<Traces, E>,
    ) -> Result<Self, E> {
        let told = stories::Told::new(report, Explainer::new(before, outcome, pools), outcome, trace)?;
        Ok(Self { before, outcome, pools, told })
    }
}

pub(crate) fn page(report: &Report, about: Vec<String>, scene: &Scene<'_>) -> Page {
    let Stories { section: stories, links } = Stories::new(report, &scene.told);
    let track = Track::new(report);
    let sections = [
        findings::caused(report, &links),
        findings::accepted(report, &links),
        steps::section(report, &track),
        timeline(report),
        workloads::section(report, &track, &links),
        lanes::section(scene, &track, &links),
        map::section(scene),
        usage::section(scene),
        pods::section(report, &links),
        stories,
        workloads::owners(report, &links),
        findings::preexisting(report, &links),
        Some(assumed(report)),
    ];
    let (title, lead) = (
        if report.reconstruction.is_some() { "Incident review" } else { "Change review" }.to_owned(),
        summary::lead(report, &links),
    );
    let mut page = Page { title, about, lead, sections: sections.into_iter().flatten().collect() };
    super::guides::add(&mut page, report);
    page
}

fn timeline(report: &Report) -> Option<Section> {
    let description = "Steps, Ready pods, Pending pods and pool usage over time. The tables below hold the figures.";
    (report.run.ended_at > 0.0)
        .then(|| Section::new("timeline", "Timeline", "", chart(&plot::untitled_timeline(report), description)))
}

fn assumed(report: &Report) -> Section {
    let lines = labelled(report.assumptions.iter().map(|row| (row.topic.as_str(), row.message.as_str())));
    Section::new("assumed", "Assumed", "The verdict holds as far as these do.", lines)
}
