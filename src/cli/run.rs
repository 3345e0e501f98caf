//! `rehearse run`.

use std::path::PathBuf;
use std::rc::Rc;

use clap::{Args, ValueHint};
use itertools::Itertools;

use super::advice::AdviceFlags;
use super::flags::{ClusterFlags, FormatFlag, GateFlag, PlanFlags, ReviewFormat, SimulationFlags};
use super::prepare::{Prepared, prepare};
use super::{Failure, Status, output, progress, review};
use crate::explain::Traces;
use crate::report::{self, Extras, Format, RenderOptions, Report, Review, Scene, expectations};
use crate::study::runs::{default_count, explore};

const EXIT_STATUS: &str = "\
Exit status:
  0  It ran
  1  The verdict reached --fail-on, or an expectation of the scenario failed
  2  Bad usage or input
  3  --fail-on was given and the verdict is inconclusive";

/// Rehearse a change: who is evicted, stays Pending or lands on the wrong pool
#[derive(Debug, Args)]
#[command(after_help = EXIT_STATUS)]
pub(super) struct Run {
    #[command(flatten)]
    cluster: ClusterFlags,
    #[command(flatten)]
    plan: PlanFlags,
    #[command(flatten)]
    simulation: SimulationFlags,
    #[command(flatten)]
    advice: AdviceFlags,
    #[command(flatten)]
    output: FormatFlag<ReviewFormat>,
    #[command(flatten)]
    gate: GateFlag,

    /// Write the review page: one file that makes no request
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, help_heading = "Output")]
    html: Option<PathBuf>,

    /// Draw the timeline
    #[arg(long, value_name = "FILE.svg|png", value_hint = ValueHint::FilePath, help_heading = "Output")]
    plot: Option<PathBuf>,

    /// Add everything that happened, in exact order
    #[arg(long, help_heading = "Output")]
    journal: bool,

    /// List every row in the text report, where long lists are otherwise summed up
    #[arg(long, help_heading = "Output")]
    all: bool,
}

impl Run {
    pub fn execute(&self) -> Result<Status, Failure> {
        let plot = self.plot.as_deref().map(|path| Format::of_image(path).map(|format| (path, format))).transpose()?;
        let outputs = || self.plot.iter().chain(&self.html).chain(self.advice.files());
        outputs().try_for_each(|path| output::check_destination(path, &[]))?;
        if let Some(path) = outputs().duplicates().next() {
            return Err(format!("two outputs name the same file, {}", path.display()).into());
        }
        let mut prepared = prepare(&self.cluster, &self.plan, &self.simulation)?;
        outputs().try_for_each(|path| output::check_destination(path, &prepared.inputs()))?;
        prepared.plan = self.advice.plan(&prepared)?;
        let (report, page) = self.rehearse(&prepared)?;
        let checked = expectations::check(&prepared.scenario.document.expect, &report);
        let result = Review { report: &report, expectations: &checked, scene: None };
        if let Some((path, format)) = plot {
            let options = RenderOptions::default();
            output::write_file(path, &prepared.inputs(), |out| report::write(&result, format, &options, out))?;
        }
        if let Some(path) = &self.html {
            output::write_file(path, &prepared.inputs(), |out| out.write_all(&page))?;
        }
        review::print(self.output.format, &result, &self.gate, self.all)?;
        Ok(if meets_expectations(&prepared, &checked) { self.gate.status(report.verdict) } else { Status::GateFailed })
    }

    /// The report, and its page if one is asked for. The runs are freed before the report is printed.
    fn rehearse(&self, prepared: &Prepared) -> Result<(Report, Vec<u8>), Failure> {
        let rehearser = prepared.rehearser()?;
        let bar = progress::bar("runs", prepared.runs.map_or_else(|| default_count(&rehearser.cluster), usize::from));
        let runs = Rc::new(explore(&rehearser, &prepared.plan, prepared.runs, &|| bar.inc(1))?);
        drop(bar);
        let mut report = Report::new(&runs, Extras { journal: self.journal });
        report.assumptions.extend_from_slice(&prepared.assumptions);
        self.advice.advise(prepared, &runs, &mut report)?;
        let mut page = Vec::new();
        if self.html.is_some() {
            let trace = |pods| Traces::of(&rehearser, &prepared.plan, runs.worst.seed, pods);
            let scene = Scene::new(&report, &rehearser.cluster, &runs.worst.outcome, &rehearser.facts.pools, &trace)?;
            let result = Review { report: &report, expectations: &Default::default(), scene: Some(&scene) };
            let options = RenderOptions { about: review::about(prepared, &report), ..RenderOptions::default() };
            report::write(&result, Format::Html, &options, &mut page)?;
        }
        Ok((report, page))
    }
}

fn meets_expectations(prepared: &Prepared, checked: &expectations::Checked) -> bool {
    let origin = &prepared.scenario.origin;
    for failure in &checked.failures {
        output::say(&format!("{origin}: expectation failed: {failure}"));
    }
    if checked.count > 0 && checked.failures.is_empty() {
        output::say(&format!("{origin}: every expectation holds ({} checked)", checked.count));
    }
    checked.failures.is_empty()
}
