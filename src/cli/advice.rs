//! The flags of `run` that say what to do about a change: fixes and rollbacks.

use std::path::PathBuf;
use std::rc::Rc;

use clap::{Args, ValueHint};

use super::prepare::Prepared;
use super::{Failure, output, progress};
use crate::model::{Millis, parse_duration};
use crate::plan::Plan;
use crate::report::{Report, Suggestions, rollback_script};
use crate::sim::Until;
use crate::study::fix::suggest;
use crate::study::runs::Runs;

#[derive(Debug, Args)]
#[command(next_help_heading = "Fixes and rollback")]
pub(super) struct AdviceFlags {
    /// Rehearse changes to the plan, and show those that improve the result
    #[arg(long)]
    suggest: bool,

    /// Write the best of them as a runbook; implies --suggest
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    emit_fix: Option<PathBuf>,

    /// Give the plan up at this time, and restore the nodes' taints, labels and cordons
    #[arg(long, value_name = "DURATION", value_parser = parse_duration, conflicts_with_all = ["suggest", "emit_fix"])]
    rollback_at: Option<Millis>,

    /// Write the runbook that restores them, from any point of the plan
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    emit_rollback: Option<PathBuf>,
}

impl AdviceFlags {
    pub fn files(&self) -> impl Iterator<Item = &PathBuf> {
        self.emit_fix.iter().chain(&self.emit_rollback)
    }

    /// The plan to rehearse.
    pub fn plan(&self, prepared: &Prepared) -> Result<Plan, Failure> {
        match (self.rollback_at, prepared.settings.until) {
            (Some(at), Until::Time(end)) if end <= at => {
                Err(format!("the run would stop at {end}, before the rollback at {at} is done; raise --until").into())
            }
            (at, _) => Ok(prepared.plan.rolled_back_at(at)),
        }
    }

    /// Adds to the report of these runs, and writes the files that were asked for.
    pub fn advise(&self, prepared: &Prepared, runs: &Rc<Runs<'_>>, report: &mut Report) -> Result<(), Failure> {
        let write = |path: &PathBuf, text: &str| {
            output::write_file(path, &prepared.inputs(), |out| out.write_all(text.as_bytes()))
        };
        if let Some(path) = &self.emit_rollback {
            let whole = self
                .rollback_at
                .map(|_| runs.rehearser.rehearse(&prepared.plan.rolled_back_at(None), runs.worst.seed))
                .transpose()?;
            write(path, &rollback_script(&runs.rehearser.cluster, &whole.as_ref().unwrap_or(&runs.worst).outcome))?;
        }
        if !self.suggest && self.emit_fix.is_none() {
            return Ok(());
        }
        let counter = progress::counter("rehearsals of fixes");
        let advice = suggest(&prepared.plan, runs.clone(), &|| counter.inc(1))?;
        drop(counter);
        match (&self.emit_fix, report.suggestions.insert(Suggestions::new(&advice)).fixes.first()) {
            (Some(path), Some(best)) => write(path, &best.runbook)?,
            (Some(path), None) => {
                output::say(&format!("warning: there is no fix, so {} is not written", path.display()))
            }
            (None, _) => {}
        }
        Ok(())
    }
}
