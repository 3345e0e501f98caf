//! `rehearse explain`.

use clap::Args;

use super::evidence::{EvidenceFlags, Reconstructed};
use super::flags::{ClusterFlags, FormatFlag, PlanFlags, SimulationFlags};
use super::prepare::{Prepared, prepare};
use super::{Failure, Status, progress, review};
use crate::explain::{Explainer, Subject, Traces};
use crate::report::{Explanation, Extras, ProvenanceRow, Report};
use crate::study::runs::{Runs, default_count, explore};

const EXAMPLES: &str = "\
With the flags that `rehearse run` was given, it explains the run that that showed:
  rehearse explain shop/feature-store scenarios/gpu-pool-reservation.yaml
  rehearse explain pod/shop/web-0 -f prod.json --plan runbook.sh
With evidence in place of a plan, it explains what `rehearse reconstruct` showed:
  rehearse explain shop/web -f before.json --audit-log audit.log";

/// Tell why a pod, or each pod of a workload, was evicted, stays Pending or landed where it did
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Explain {
    /// NAME, NAMESPACE/NAME, KIND/NAME or KIND/NAMESPACE/NAME
    #[arg(value_name = "POD|WORKLOAD")]
    name: String,
    #[command(flatten)]
    cluster: ClusterFlags,
    #[command(flatten)]
    plan: PlanFlags,
    #[command(flatten)]
    evidence: EvidenceFlags,
    #[command(flatten)]
    simulation: SimulationFlags,
    #[command(flatten)]
    output: FormatFlag,

    /// Tell of every pod and every cause, where pods that fare alike and long chains are otherwise summed up
    #[arg(long, help_heading = "Output")]
    all: bool,
}

impl Explain {
    pub fn execute(&self) -> Result<Status, Failure> {
        self.cluster.require_name_first("explain", &self.name)?;
        self.evidence.check(self.cluster.files.iter().chain(&self.cluster.scenario))?;
        let prepared = prepare(&self.cluster, &self.plan, &self.simulation)?;
        let explanation =
            if self.evidence.is_given() { self.of_incident(&prepared) } else { self.of_rehearsal(&prepared) }?;
        review::print_plain(self.output.format, &explanation, self.all)?;
        Ok(Status::Ran)
    }

    fn of_incident(&self, prepared: &Prepared) -> Result<Explanation, Failure> {
        if self.plan.plan.is_some() || !self.plan.command.is_empty() {
            return Err("give either a plan to rehearse or evidence to reconstruct, not both".into());
        }
        let Reconstructed { rehearser, rehearsal, incident, .. } =
            self.evidence.reconstruct(prepared, &self.cluster.files, false)?;
        let runs = Runs::of_one(&rehearser, rehearsal);
        let outcome = &runs.worst.outcome;
        let subject = Subject::find(&outcome.cluster, &self.name)?;
        let explainer = Explainer::new(&rehearser.cluster, outcome, &rehearser.facts.pools)
            .with_remarks(ProvenanceRow::remarks(&incident, outcome));
        let explainer = if self.all { explainer.with_whole_chains() } else { explainer };
        Ok(Explanation::new(&Report::reconstructed(&runs, &incident, Extras::default()), &explainer, &subject))
    }

    fn of_rehearsal(&self, prepared: &Prepared) -> Result<Explanation, Failure> {
        let rehearser = prepared.rehearser()?;
        let bar = progress::bar("runs", prepared.runs.map_or_else(|| default_count(&rehearser.cluster), usize::from));
        let runs = explore(&rehearser, &prepared.plan, prepared.runs, &|| bar.inc(1))?;
        bar.finish_and_clear();

        let subject = Subject::find(&runs.worst.outcome.cluster, &self.name)?;
        let explainer = Explainer::new(&rehearser.cluster, &runs.worst.outcome, &rehearser.facts.pools);
        let traces = Traces::of(&rehearser, &prepared.plan, runs.worst.seed, explainer.pods_behind(&subject))?;
        let explainer = if self.all { explainer.with_whole_chains() } else { explainer }.with_traces(traces);
        Ok(Explanation::new(&Report::new(&runs, Extras::default()), &explainer, &subject))
    }
}
