//! `rehearse merge`.

use std::path::PathBuf;

use clap::{Args, ValueHint};

use super::flags::GateFlag;
use super::study::StudyFlags;
use super::{Failure, Status};
use crate::report::{SweepReport, merge};
use crate::snapshot::read_text;
use crate::util::text::count;

/// Join the shards of a sweep into the result that it would have had unsplit
#[derive(Args)]
pub(super) struct MergeCommand {
    /// What each `rehearse sweep --shard I/N -o json` printed, in any order
    #[arg(value_name = "SHARD.json", required = true, value_hint = ValueHint::FilePath)]
    shards: Vec<PathBuf>,
    #[command(flatten)]
    output: StudyFlags,
    #[command(flatten)]
    gate: GateFlag,
}

impl MergeCommand {
    pub fn execute(&self) -> Result<Status, Failure> {
        let outputs = self.output.outputs();
        outputs.check(&self.shards)?;
        let read = |path: &PathBuf| -> Result<(String, SweepReport), Failure> {
            let origin = path.display().to_string();
            let report = serde_json::from_str(&read_text(path)?)
                .map_err(|cause| format!("{origin} is not what `rehearse sweep -o json` prints: {cause}"))?;
            Ok((origin, report))
        };
        let report = merge(&self.shards.iter().map(read).collect::<Result<Vec<_>, _>>()?)?;
        let about = format!("{}, from {}", count(report.input.nodes, "node"), count(self.shards.len(), "shard"));
        outputs.write_files(&report, vec![about], &self.shards)?;
        outputs.print(&report)?;
        Ok(report.verdict.map_or(Status::Ran, |verdict| self.gate.status(verdict)))
    }
}
