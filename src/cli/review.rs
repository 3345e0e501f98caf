//! A report on standard output, and as a page with what it was made from.

use std::path::PathBuf;

use super::flags::{GateFlag, ReviewFormat};
use super::prepare::Prepared;
use super::{Failure, output};
use crate::explain::Traces;
use crate::report::expectations::Checked;
use crate::report::html::Page;
use crate::report::html::review::{self, Scene};
use crate::report::{Report, TextStyle, junit, markdown};
use crate::study::runs::Runs;
use crate::util::text::at_most;

pub(super) fn print(
    format: ReviewFormat,
    report: &Report,
    checked: &Checked,
    gate: &GateFlag,
    all: bool,
) -> Result<(), Failure> {
    match format {
        ReviewFormat::Text => output::print_text(&report.to_text(TextStyle { colour: output::wants_colour(), all })),
        ReviewFormat::Json => output::print(|out| report.write_json(out)),
        ReviewFormat::Markdown => output::print_text(&markdown::review(report).render()),
        ReviewFormat::Junit => output::print_text(&junit::render(&junit::review(report, checked, gate.allows_risky()))),
    }
}

pub(super) fn page(prepared: &Prepared, runs: &Runs<'_>, report: &Report) -> Result<Page, Failure> {
    let (rehearser, run) = (runs.rehearser, &runs.worst);
    let scene = Scene { before: &rehearser.cluster, outcome: &run.outcome, pools: &rehearser.facts.pools };
    let trace = |pods| Traces::of(rehearser, &prepared.plan, run.seed, pods);
    Ok(review::page(report, about(prepared, report), scene, trace)?)
}

/// A page is passed around, so it names files without their folders.
pub(super) fn about(prepared: &Prepared, report: &Report) -> Vec<String> {
    let name = |path: &PathBuf| match path.file_name().unwrap_or(path.as_os_str()) {
        name if name == "-" => "standard input".to_owned(),
        name => name.to_string_lossy().into_owned(),
    };
    let files = at_most(4, prepared.named_files.iter().map(name));
    let description = prepared.scenario.document.description.clone();
    [files].into_iter().chain(description).chain([format!("Kubernetes {}", report.input.version)]).collect()
}
