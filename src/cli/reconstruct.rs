//! `rehearse reconstruct`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::{Args, ValueHint};
use itertools::Itertools;

use super::evidence::{EvidenceFlags, Reconstructed};
use super::flags::{ClusterFlags, FormatFlag, GateFlag, PlanFlags, ReviewFormat, SimulationFlags};
use super::prepare::{Prepared, prepare, read_plan};
use super::{Failure, Status, output, review};
use crate::config::plan_files::PlanFiles;
use crate::config::settings::parse_version;
use crate::evidence::{Incident, check};
use crate::explain::Traces;
use crate::model::{Name, Version, syntax};
use crate::plan::Plan;
use crate::report::{
    self, Comparison, DisagreementRow, Extras, Format, Prediction, RenderOptions, Report, Review, Scene, expectations,
};
use crate::study::runs::{Runs, explore};

const EXAMPLES: &str = "\
Examples:
  rehearse reconstruct -f before.json --audit-log audit.log --emit-plan recovered.sh
  rehearse reconstruct -f before.json --audit-log audit.log --instead fixed.sh
  rehearse reconstruct --after now.json --events events.json --from 2025-03-04T22:10:00Z
  rehearse explain shop/web -f before.json --audit-log audit.log";

/// Rebuild an incident from audit logs, events and snapshots, and ask what would have prevented it
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Reconstruct {
    /// A snapshot from before the incident: a file, folder or archive; repeatable
    #[arg(short = 'f', long = "filename", value_name = "PATH", value_hint = ValueHint::AnyPath, help_heading = "Evidence")]
    #[arg(required_unless_present_any = ["audit_log", "events", "after"])]
    files: Vec<PathBuf>,
    #[command(flatten)]
    evidence: EvidenceFlags,

    /// Score our prediction for this runbook against what happened
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, help_heading = "Questions")]
    plan: Option<PathBuf>,

    /// Rehearse this runbook from the same start, beside what happened
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, help_heading = "Questions")]
    instead: Option<PathBuf>,

    #[command(flatten)]
    simulation: SimulationFlags,

    /// The node label that names a pool [default: detected]
    #[arg(long, value_name = "KEY", value_parser = syntax::label_key, help_heading = "Assumptions")]
    pool_label: Option<Name>,

    /// The Kubernetes version whose rules apply [default: the snapshot's]
    #[arg(long, value_name = "VERSION", value_parser = parse_version, help_heading = "Assumptions")]
    kubernetes_version: Option<Version>,

    #[command(flatten)]
    output: FormatFlag<ReviewFormat>,
    #[command(flatten)]
    gate: GateFlag,

    /// Write the operators' actions as a runbook
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, help_heading = "Output")]
    emit_plan: Option<PathBuf>,

    /// Write the incident's page: one file that makes no request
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

impl Reconstruct {
    pub fn execute(&self) -> Result<Status, Failure> {
        let image = self.plot.as_deref().map(|path| Format::of_image(path).map(|format| (path, format))).transpose()?;
        self.check_flags()?;
        let instead = self.instead.as_deref().map(read_plan).transpose()?;
        let is_later = self.files.is_empty();
        let files = if is_later { &self.evidence.after } else { &self.files };
        let Self { pool_label, kubernetes_version, .. } = *self;
        let cluster = ClusterFlags { scenario: None, files: files.clone(), pool_label, kubernetes_version };
        let mut prepared =
            prepare(&cluster, &PlanFlags { plan: self.plan.clone(), ..PlanFlags::default() }, &self.simulation)?;
        let Reconstructed { rehearser, rehearsal, incident, inputs } =
            self.evidence.reconstruct(&prepared, files, is_later)?;
        prepared
            .named_files
            .extend(self.evidence.paths().chain(&self.instead).filter(|it| !files.contains(it)).cloned());

        let runs = Runs::of_one(&rehearser, rehearsal);
        let report = self.report(&prepared, &runs, &incident, instead.as_ref().map(|(plan, _)| plan))?;
        let inputs =
            [prepared.inputs(), inputs, instead.map(|(_, files)| files.read_so_far()).unwrap_or_default()].concat();
        self.outputs().try_for_each(|path| output::check_destination(path, &inputs))?;
        if let Some(path) = &self.emit_plan {
            output::write_file(path, &inputs, |out| out.write_all(incident.runbook.as_bytes()))?;
        }
        let checked = expectations::check(&prepared.scenario.document.expect, &report);
        let result = Review { report: &report, expectations: &checked, scene: None };
        let options = RenderOptions { about: review::about(&prepared, &report), ..RenderOptions::default() };
        if let Some((path, format)) = image {
            output::write_file(path, &inputs, |out| report::write(&result, format, &options, out))?;
        }
        if let Some(path) = &self.html {
            let untraced = |_| Ok::<_, Failure>(Traces::default());
            let scene =
                Scene::new(&report, &rehearser.cluster, &runs.worst.outcome, &rehearser.facts.pools, &untraced)?;
            let result = Review { scene: Some(&scene), ..result };
            output::write_file(path, &inputs, |out| report::write(&result, Format::Html, &options, out))?;
        }
        review::print(self.output.format, &result, &self.gate, self.all)?;
        Ok(self.gate.status(report.verdict))
    }

    fn outputs(&self) -> impl Iterator<Item = &PathBuf> {
        self.emit_plan.iter().chain(&self.html).chain(&self.plot)
    }

    fn check_flags(&self) -> Result<(), Failure> {
        self.evidence.check(self.files.iter().chain(&self.plan).chain(&self.instead))?;
        if self.simulation.hpa_max {
            return Err("--hpa-max would change the state that the evidence starts from; use it with `run`".into());
        }
        if let Some(path) = self.outputs().duplicates().next() {
            return Err(format!("two outputs name the same file, {}", path.display()).into());
        }
        self.outputs().try_for_each(|path| output::check_destination(path, &[]))
    }

    fn report(
        &self,
        prepared: &Prepared,
        runs: &Runs<'_>,
        incident: &Incident,
        instead: Option<&Plan>,
    ) -> Result<Report, Failure> {
        let (rehearser, real) = (runs.rehearser, &runs.worst.outcome);
        let mut report = Report::reconstructed(runs, incident, Extras { journal: self.journal });
        report.assumptions.extend_from_slice(&prepared.assumptions);
        let row = |found: Option<check::Disagreement>| found.map(|found| DisagreementRow::new(&found, incident));
        let rehearse = |plan| explore(rehearser, plan, prepared.runs, &|| ());
        let prediction =
            self.plan.as_ref().map(|_| rehearse(&prepared.plan)).transpose()?.map(|predicted| Prediction {
                verdict: predicted.worst.analysis.verdict(),
                comparison: Comparison::new(&report, &Report::new(&predicted, Extras::default())),
                disagreement: row(check::first_disagreement(real, &predicted.worst.outcome, incident)),
            });
        let instead = instead.map(rehearse).transpose()?.map(|runs| Report::new(&runs, Extras::default()));
        let Some(added) = report.reconstruction.as_mut() else { return Ok(report) };
        (added.prediction, added.instead) = (prediction, instead);
        // With no nodes there is nothing to rehearse on. What the model cannot run must not cost the user the record.
        if rehearser.cluster.present_node_count() > 0 {
            let recovered =
                Plan::parse(&incident.runbook, "the recovered plan", Arc::new(PlanFiles::in_folder(Path::new(""))));
            let seeds = prepared.runs_on(rehearser).get();
            match recovered
                .map_err(Into::into)
                .and_then(|plan| check::against_the_model(rehearser, &plan, seeds, (real, incident)))
            {
                Ok(found) => added.set_disagreement(row(found)),
                Err(cause) => output::say(&format!("warning: the model was not held against the record: {cause}")),
            }
        }
        Ok(report)
    }
}
