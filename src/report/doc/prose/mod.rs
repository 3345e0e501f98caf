//! The sentences and groupings that text, Markdown, JUnit and HTML share, so that they all say the same.

pub(crate) mod findings;
pub(crate) mod pods;

use std::collections::BTreeMap;

use itertools::Itertools;

use crate::model::Millis;
use crate::report::json::{Report, StepRow, StepState, WorkloadRow, accepted};
use crate::util::text::count;

/// A section of the report in no format: a title, and sentences that each have a label.
pub(crate) struct Digest {
    pub title: String,
    pub lines: Vec<(&'static str, String)>,
}

impl Report {
    /// The sections that only some runs have. One that is listed here shows in every format.
    pub fn digests(&self) -> Vec<Digest> {
        let incident = self.reconstruction.iter().flat_map(|it| it.digests(self));
        incident
            .chain(accepted::digest(&self.accepted))
            .chain(self.pool_digests())
            .chain(self.service_digests())
            .collect()
    }
}

pub(crate) fn span(seconds: f64) -> Millis {
    Millis((seconds * 1000.0).round() as i64)
}

pub(crate) fn outcome(report: &Report) -> String {
    let evicted = report.evictions.iter().filter(|row| !row.preexisting).count();
    let pending = report.pending.iter().filter(|row| !row.preexisting).count();
    let wrong = report.wrong_pool.iter().filter(|row| !row.preexisting).count();
    let harm = match (report.steps.is_empty(), evicted + pending + wrong) {
        (true, 0) if report.reconstruction.is_none() => "The plan changes nothing.".to_owned(),
        (_, 0) => "No pod is evicted, left Pending or put on a wrong pool.".to_owned(),
        _ => format!("{} evicted, {pending} left Pending, {wrong} on a wrong pool.", count(evicted, "pod")),
    };
    match report.accepted.len() {
        0 => harm,
        accepted => format!("{harm} {} accepted.", count(accepted, "finding")),
    }
}

pub(crate) fn circumstances(report: &Report) -> [String; 2] {
    if let Some(reconstruction) = &report.reconstruction {
        return reconstruction.circumstances(report);
    }
    let (run, ended) = (&report.run, span(report.run.ended_at));
    let timing = match (run.plan_ended_at.map(span), run.cut_short) {
        (None, true) => format!("Stopped at {ended}, before the plan ended."),
        (None, false) => "The plan never ends.".to_owned(),
        (Some(plan), true) => format!("The plan takes {plan}; stopped at {ended}."),
        (Some(plan), false) => format!("The plan takes {plan}; followed until {ended}."),
    };
    let chance = match (run.runs, run.verdicts.len()) {
        (1, _) => format!("One run, with --seed {}.", run.seed),
        (runs, 1) => {
            format!("Worst of {runs} runs, all {}. To repeat it: --seed {} --runs 1", report.verdict, run.seed)
        }
        (runs, _) => {
            let verdicts = run.verdicts.iter().rev().map(|(verdict, runs)| format!("{runs} {verdict}")).join(", ");
            format!("Worst of {runs} runs: {verdicts}. To repeat it: --seed {} --runs 1", run.seed)
        }
    };
    let pods = if report.input.pods > 0 { format!(", {}", count(report.input.pods, "pod")) } else { String::new() };
    [format!("{}{pods}. {timing}", count(report.input.nodes, "node")), chance]
}

/// The affected workloads.
pub(crate) fn worst_first(report: &Report) -> Vec<&WorkloadRow> {
    let by_name: BTreeMap<_, _> = report.workloads.iter().map(|row| (row.workload.as_str(), row)).collect();
    let worst_first = report.timeline.workloads.iter().filter_map(|series| by_name.get(series.workload.as_str()));
    worst_first.copied().collect()
}

pub(crate) fn at_zero(row: &WorkloadRow) -> String {
    match span(row.seconds_at_zero) {
        _ if row.ends_at_zero => "to the end".to_owned(),
        Millis::ZERO => "-".to_owned(),
        time => time.to_string(),
    }
}

/// A word or two, and whether it makes the change unsafe.
pub(crate) fn step_status(report: &Report, step: &StepRow) -> (&'static str, bool) {
    match step.status {
        StepState::Ok => ("ok", false),
        StepState::Failed if step.handled => ("failed, handled", false),
        StepState::Failed => ("failed", true),
        StepState::Blocked if report.run.cut_short => ("unfinished", false),
        StepState::Blocked => ("blocked", true),
    }
}

pub(crate) fn took(step: &StepRow) -> String {
    step.finished_at.map_or_else(|| "-".to_owned(), |at| span(at - step.started_at).to_string())
}
