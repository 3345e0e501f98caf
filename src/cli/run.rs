//! `rehearse run`.

use std::path::PathBuf;
use std::rc::Rc;

use clap::{Args, ValueHint};
use itertools::Itertools;

use super::advice::AdviceFlags;
use super::flags::{ClusterFlags, FormatFlag, GateFlag, PlanFlags, ReviewFormat, SimulationFlags};
use super::prepare::{Prepared, prepare};
use super::{Failure, Status, output, progress, review};
use crate::report::html::Page;
use crate::report::plot::{self, ImageFormat};
use crate::report::{Extras, Report, expectations};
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
        let plot = self.plot.as_deref().map(|path| ImageFormat::of(path).map(|format| (path, format))).transpose()?;
        let outputs = || self.plot.iter().chain(&self.html).chain(self.advice.files());
        outputs().try_for_each(|path| output::check_destination(path, &[]))?;
        if let Some(path) = outputs().duplicates().next() {
            return Err(format!("two outputs name the same file, {}", path.display()).into());
        }
        let mut prepared = prepare(&self.cluster, &self.plan, &self.simulation)?;
        outputs().try_for_each(|path| output::check_destination(path, &prepared.inputs()))?;
        prepared.plan = self.advice.plan(&prepared)?;
        let (report, page) = self.rehearse(&prepared)?;
        if let Some((path, format)) = plot {
            output::write_file(path, &prepared.inputs(), |out| {
                out.write_all(&plot::timeline(&report).encode(format)?)
            })?;
        }
        if let Some((path, page)) = self.html.as_ref().zip(page) {
            output::write_file(path, &prepared.inputs(), |out| out.write_all(page.render().as_bytes()))?;
        }
        let checked = expectations::check(&prepared.scenario.document.expect, &report);
        review::print(self.output.format, &report, &checked, &self.gate, self.all)?;
        Ok(if meets_expectations(&prepared, &checked) { self.gate.status(report.verdict) } else { Status::GateFailed })
    }

    fn rehearse(&self, prepared: &Prepared) -> Result<(Report, Option<Page>), Failure> {
        let rehearser = prepared.rehearser()?;
        let bar = progress::bar("runs", prepared.runs.map_or_else(|| default_count(&rehearser.cluster), usize::from));
        let runs = Rc::new(explore(&rehearser, &prepared.plan, prepared.runs, &|| bar.inc(1))?);
        drop(bar);
        let mut report = Report::new(&runs, Extras { journal: self.journal });
        report.assumptions.extend_from_slice(&prepared.assumptions);
        self.advice.advise(prepared, &runs, &mut report)?;
        let page = self.html.is_some().then(|| review::page(prepared, &runs, &report)).transpose()?;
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
