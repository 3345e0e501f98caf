//! `rehearse compare`.

use std::path::PathBuf;

use clap::{Args, ValueHint};
use itertools::Itertools;

use super::flags::{ClusterFlags, PlanFlags, SimulationFlags};
use super::prepare::read_plan;
use super::study::StudyFlags;
use super::{Failure, Status, progress};
use crate::report::PlanComparison;
use crate::study::runs::explore;

const EXAMPLES: &str = "\
Examples:
  rehearse compare -f prod.json --plan taint.sh --plan drain.sh
  rehearse compare scenario.yaml --plan fixed.sh";

/// Rehearse two or more plans on the same cluster and seeds, and set them side by side
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Compare {
    #[command(flatten)]
    cluster: ClusterFlags,

    /// A runbook; repeatable. A scenario's own plan takes part too
    #[arg(long = "plan", value_name = "FILE", value_hint = ValueHint::FilePath, required = true, help_heading = "Change")]
    plans: Vec<PathBuf>,

    #[command(flatten)]
    simulation: SimulationFlags,
    #[command(flatten)]
    output: StudyFlags,
}

impl Compare {
    pub fn execute(&self) -> Result<Status, Failure> {
        let others = self.cluster.files.iter().chain(&self.cluster.scenario).filter(|path| path.as_os_str() == "-");
        if let Some(path) = self.plans.iter().chain(others.take(1)).duplicates().next() {
            return Err(format!("{} is named twice", path.display()).into());
        }
        let read: Vec<_> = self.plans.iter().map(|path| read_plan(path)).try_collect()?;
        let prepared = self.output.prepare(&self.cluster, &PlanFlags::default(), &self.simulation)?;
        let own = (!prepared.plan.is_empty()).then(|| (prepared.scenario.origin.clone(), &prepared.plan));
        let given = self.plans.iter().zip(&read).map(|(path, (plan, _))| (path.display().to_string(), plan));
        let plans = own.into_iter().chain(given).collect_vec();
        if plans.len() < 2 {
            return Err("there is only one plan to compare; give another with --plan FILE".into());
        }
        let inputs = || {
            let named = read.iter().flat_map(|(_, files)| files.read_so_far());
            prepared.inputs().into_iter().chain(self.plans.clone()).chain(named).collect_vec()
        };
        self.output.check(&inputs())?;

        let rehearser = prepared.rehearser()?;
        let runs = prepared.runs_on(&rehearser);
        let bar = progress::bar("runs", runs.get().saturating_mul(plans.len()));
        let rehearse = |(name, plan)| explore(&rehearser, plan, Some(runs), &|| bar.inc(1)).map(|runs| (name, runs));
        let results: Vec<_> = plans.into_iter().map(rehearse).try_collect()?;
        drop(bar);
        let mut comparison = PlanComparison::new(&rehearser, &results);
        comparison.assumptions.extend_from_slice(&prepared.assumptions);
        self.output.show(&comparison, &inputs())?;
        Ok(Status::Ran)
    }
}
