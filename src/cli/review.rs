//! The review page of a rehearsal, with what it was made from.

use std::path::PathBuf;

use super::Failure;
use super::prepare::Prepared;
use crate::analysis::wording::at_most;
use crate::explain::Traces;
use crate::report::Report;
use crate::report::html::Page;
use crate::report::html::review::{self, Scene};
use crate::study::runs::Runs;

pub(super) fn page(prepared: &Prepared, runs: &Runs<'_>, report: &Report) -> Result<Page, Failure> {
    let (stage, run) = (runs.stage, &runs.worst);
    let scene = Scene { before: &stage.cluster, outcome: &run.outcome, pools: &stage.facts.pools };
    let trace = |pods| Traces::of(stage, &prepared.plan, run.seed, pods);
    Ok(review::page(report, about(prepared, report), scene, trace)?)
}

/// A page is passed around, so it names files without their folders.
fn about(prepared: &Prepared, report: &Report) -> Vec<String> {
    let name = |path: &PathBuf| match path.file_name().unwrap_or(path.as_os_str()) {
        name if name == "-" => "standard input".to_owned(),
        name => name.to_string_lossy().into_owned(),
    };
    let files = at_most(4, prepared.named_files.iter().map(name));
    let description = prepared.scenario.document.description.clone();
    [files].into_iter().chain(description).chain([format!("Kubernetes {}", report.input.version)]).collect()
}
