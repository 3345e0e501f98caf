//! `rehearse audit`.

use std::path::PathBuf;

use clap::{Args, ValueHint};

use super::flags::{ClusterFlags, ExceptionFlags, FormatFlag, GateFlag, PlanFlags, ReviewFormat, SimulationFlags};
use super::prepare::{check_stdin, prepare};
use super::{Failure, Status, output, review};
use crate::analysis::Pools;
use crate::audit::{self, Change, Scope};
use crate::config::bootstrap::read_bootstrap;
use crate::model::Name;
use crate::model::link::link;
use crate::report::AuditReport;
use crate::snapshot::read_snapshot;

const EXAMPLES: &str = "\
Examples:
  rehearse audit -f prod.json --since last-month.json
  rehearse audit -f manifests/ --exceptions accepted.yaml --fail-on risky";

/// Check taints, tolerations and disruption budgets as they stand, with no plan
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Audit {
    #[command(flatten)]
    cluster: ClusterFlags,

    /// An earlier snapshot, as -f takes it, to list how taints and tolerations changed; repeatable
    #[arg(long, value_name = "OLD", value_hint = ValueHint::AnyPath, help_heading = "Cluster")]
    since: Vec<PathBuf>,

    /// An inventory of the taints that each pool's new nodes start with, to hold the nodes against
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath, help_heading = "Cluster")]
    bootstrap: Option<PathBuf>,

    #[command(flatten)]
    exceptions: ExceptionFlags,
    #[command(flatten)]
    output: FormatFlag<ReviewFormat>,
    #[command(flatten)]
    gate: GateFlag,

    /// List every finding in the text report, where long lists are otherwise summed up
    #[arg(long, help_heading = "Output")]
    all: bool,
}

impl Audit {
    pub fn execute(&self) -> Result<Status, Failure> {
        let single = [&self.cluster.scenario, &self.bootstrap, &self.exceptions.exceptions].into_iter().flatten();
        check_stdin(single.chain(&self.cluster.files).chain(&self.since))?;
        let bootstrap = self.bootstrap.as_deref().map(read_bootstrap).transpose()?;
        let flags = SimulationFlags { exceptions: self.exceptions.clone(), ..SimulationFlags::default() };
        let prepared = prepare(&self.cluster, &PlanFlags::default(), &flags)?;
        let pools = Pools::new(&prepared.cluster, prepared.options.pool_label);
        let scope = Scope::new(&prepared.cluster, &pools, bootstrap.as_ref());
        if scope.is_empty() {
            return Err("the input holds no node, workload or PodDisruptionBudget to audit".into());
        }
        let changes =
            (!self.since.is_empty()).then(|| self.changes(&scope, prepared.options.pool_label)).transpose()?;
        let report = AuditReport::new(audit::Audit::new(&scope), &prepared.audit_exceptions, changes);
        review::print(self.output.format, &report, &self.gate, self.all)?;
        Ok(self.gate.status(report.verdict))
    }

    fn changes(&self, now: &Scope<'_>, pool_label: Option<Name>) -> Result<Vec<Change>, Failure> {
        let cluster = link(read_snapshot(&self.since)?.snapshot);
        let pools = Pools::new(&cluster, pool_label);
        let old = Scope::new(&cluster, &pools, None);
        match audit::one_sided(&old, now)[..] {
            [kind] if old.has_nodes() && now.has_nodes() || old.has_workloads() && now.has_workloads() => {
                output::say(&format!("warning: only one of the snapshots has {kind}, so those are not compared"));
            }
            [] => {}
            _ => return Err("--since: the two snapshots have neither nodes nor workloads in common to compare".into()),
        }
        Ok(audit::changes(&old, now))
    }
}
