//! `rehearse run`.

use std::rc::Rc;

use clap::Args;

use super::advice::AdviceFlags;
use super::flags::{ClusterFlags, FormatFlag, GateFlag, PlanFlags, ReportFlags, ReviewFormat, SimulationFlags};
use super::present::{Outputs, about};
use super::{Failure, Status, output, progress};
use crate::config::{Config, Setup};
use crate::explain::Traces;
use crate::report::expectations::{self, Checked};
use crate::report::{Report, Review, Scene};

const EXIT_STATUS: &str = "\
Exit status:
  0  It ran
  1  The verdict reached --fail-on, or an expectation of the scenario failed
  2  Bad usage or input
  3  --fail-on was given and the verdict is inconclusive";

/// Rehearse a change: who is evicted, stays Pending or lands on the wrong pool
#[derive(Args)]
#[command(after_help = EXIT_STATUS)]
pub(super) struct RunCommand {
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
    #[command(flatten)]
    report: ReportFlags,
}

impl RunCommand {
    pub fn execute(&self) -> Result<Status, Failure> {
        let outputs = self.report.outputs(&self.output, &self.gate);
        outputs.check_with(&self.advice.runbooks(), &[])?;
        let flags = Config { rollback_at: self.advice.rollback_at, ..self.plan.config(&self.simulation) };
        let setup = self.cluster.resolve(flags)?;
        outputs.check_with(&self.advice.runbooks(), &setup.inputs())?;
        let (report, checked) = self.rehearse(&setup, &outputs)?;
        outputs.print(&Review { report: &report, expectations: &checked, scene: None })?;
        Ok(if meets_expectations(&setup, &checked) { self.gate.status(report.verdict) } else { Status::GateFailed })
    }

    /// Writes the files too, since the page needs the runs and they are freed before the report is printed.
    fn rehearse(&self, setup: &Setup, outputs: &Outputs<'_>) -> Result<(Report, Checked), Failure> {
        let rehearser = setup.rehearser()?;
        let runs = Rc::new(progress::explore(&rehearser, setup)?);
        let mut report = Report::new(&runs, self.report.extras());
        self.advice.advise(setup, &runs, &mut report)?;
        let checked = expectations::check(&setup.scenario.document.expect, &report);
        let trace = |pods| Traces::of(&rehearser, &setup.plan, runs.worst.seed, pods);
        let scene = || Scene::new(&report, &rehearser.cluster, &runs.worst.record, &rehearser.index.pools, &trace);
        let scene = outputs.html.is_some().then(scene).transpose()?;
        let review = Review { report: &report, expectations: &checked, scene: scene.as_ref() };
        outputs.write_files(&review, about(setup, &[], &report), &setup.inputs())?;
        Ok((report, checked))
    }
}

fn meets_expectations(setup: &Setup, checked: &Checked) -> bool {
    let origin = &setup.scenario.origin;
    for failure in &checked.failures {
        output::say(&format!("{origin}: expectation failed: {failure}"));
    }
    if checked.count > 0 && checked.failures.is_empty() {
        output::say(&format!("{origin}: every expectation holds ({} checked)", checked.count));
    }
    checked.failures.is_empty()
}
