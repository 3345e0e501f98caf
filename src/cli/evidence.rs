//! The flags that name evidence, and the way from them to a reconstruction.

use std::path::PathBuf;

use clap::{Args, ValueHint};

use super::{Failure, output};
use crate::config::{Setup, check_stdin};
use crate::evidence::{EvidencePaths, Incident, MainSnapshot};
use crate::model::Millis;
use crate::rehearsal::{Rehearsal, Rehearser};
use crate::util::text::count;

/// The flags that name the evidence of an incident.
#[derive(Args)]
#[command(next_help_heading = "Evidence")]
pub(super) struct EvidenceFlags {
    /// An audit log: JSON Lines, or an export from GKE, EKS or AKS; repeatable
    #[arg(long, value_name = "PATH", value_hint = ValueHint::AnyPath)]
    audit_log: Vec<PathBuf>,

    /// Events, of either API group; repeatable
    #[arg(long, value_name = "PATH", value_hint = ValueHint::AnyPath)]
    events: Vec<PathBuf>,

    /// A snapshot from after the incident; repeatable
    #[arg(long, value_name = "PATH", value_hint = ValueHint::AnyPath)]
    pub after: Vec<PathBuf>,

    /// Where the report starts, such as 2025-03-04T22:10:00Z [default: when the first thing happens]
    #[arg(long, value_name = "TIME", value_parser = parse_time)]
    from: Option<Millis>,

    /// Where it ends [default: with the evidence]
    #[arg(long, value_name = "TIME", value_parser = parse_time)]
    to: Option<Millis>,
}

/// A time with no offset is in UTC.
fn parse_time(text: &str) -> Result<Millis, &'static str> {
    let in_utc = || jiff::tz::Offset::UTC.to_timestamp(text.parse().ok()?).ok();
    let time = text.parse::<jiff::Timestamp>().ok().or_else(in_utc);
    time.map(|time| Millis(time.as_millisecond())).ok_or("expected a time such as 2025-03-04T22:10:00Z")
}

/// An incident, as the evidence tells it.
pub(super) struct Reconstructed {
    pub rehearser: Rehearser,
    pub rehearsal: Rehearsal,
    pub incident: Incident,
    /// The files that were read, beyond those of the [`Setup`].
    pub inputs: Vec<PathBuf>,
}

impl EvidenceFlags {
    pub fn is_given(&self) -> bool {
        !self.paths().is_empty() || self.from.or(self.to).is_some()
    }

    pub fn paths(&self) -> Vec<PathBuf> {
        [&self.audit_log[..], &self.events, &self.after].concat()
    }

    /// `others` are the command's other inputs.
    pub fn check(&self, others: &[PathBuf]) -> Result<(), Failure> {
        check_stdin(&[&self.paths()[..], others].concat())?;
        match self.from.zip(self.to) {
            Some((from, to)) if from > to => Err("--from is later than --to".into()),
            _ => Ok(()),
        }
    }

    /// `setup` holds the earlier snapshot, read from `files`; or, if `is_later`, the one of `--after`.
    pub fn reconstruct(&self, setup: &Setup, files: &[PathBuf], is_later: bool) -> Result<Reconstructed, Failure> {
        let logs = [&self.audit_log[..], &self.events].concat();
        let paths = EvidencePaths { logs, after: &self.after, from: self.from, to: self.to };
        let has_cluster = !files.is_empty() || setup.scenario.has_objects();
        let cluster = has_cluster.then(|| setup.placed_cluster()).transpose()?;
        let (sources, inputs) = paths.read(MainSnapshot { files, inventory: &setup.inventory, cluster, is_later })?;
        if let Some((place, cause)) = sources.record.counts.damage.first() {
            let lines = count(sources.record.counts.damaged_lines, "damaged line");
            output::warn(&format!("skipped {lines}, the first at {place}: {cause}"));
        }
        let (rehearser, rehearsal, incident) = sources.reconstruct(&setup.settings, &setup.options)?;
        Ok(Reconstructed { rehearser, rehearsal, incident, inputs })
    }
}
