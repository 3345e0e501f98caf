//! The flags that name evidence, and the way from them to a reconstruction.

use std::path::PathBuf;

use clap::{Args, ValueHint};

use super::prepare::Prepared;
use super::{Failure, output};
use crate::evidence::{Incident, Record, Sources};
use crate::model::Millis;
use crate::model::link::link;
use crate::rehearsal::{Rehearsal, Rehearser};
use crate::snapshot::{Inventory, read_snapshot};

/// A snapshot's time is that of its newest object, and the last event can trail that by a moment.
const TRAILING: Millis = Millis::seconds(2);

#[derive(Debug, Args)]
#[command(next_help_heading = "Evidence")]
pub(super) struct EvidenceFlags {
    /// An audit log: JSON Lines, or an export from GKE, EKS or AKS; repeatable
    #[arg(long, value_name = "PATH", value_hint = ValueHint::AnyPath)]
    pub audit_log: Vec<PathBuf>,

    /// Events, of either API group; repeatable
    #[arg(long, value_name = "PATH", value_hint = ValueHint::AnyPath)]
    pub events: Vec<PathBuf>,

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

fn holds_events(inventory: &Inventory) -> bool {
    inventory.unknown_kinds.keys().any(|kind| kind.starts_with("Event"))
}

pub(super) struct Reconstructed {
    pub rehearser: Rehearser,
    pub rehearsal: Rehearsal,
    pub incident: Incident,
    /// The files that were read, beyond those of the [`Prepared`].
    pub inputs: Vec<PathBuf>,
}

impl EvidenceFlags {
    pub fn is_given(&self) -> bool {
        self.paths().next().is_some() || self.from.or(self.to).is_some()
    }

    pub fn paths(&self) -> impl Iterator<Item = &PathBuf> {
        self.audit_log.iter().chain(&self.events).chain(&self.after)
    }

    /// `others` are the command's other inputs.
    pub fn check<'a>(&'a self, others: impl Iterator<Item = &'a PathBuf>) -> Result<(), Failure> {
        if self.paths().chain(others).filter(|path| path.as_os_str() == "-").count() > 1 {
            return Err("standard input (-) is named twice, and can be read only once".into());
        }
        match self.from.zip(self.to) {
            Some((from, to)) if from > to => Err("--from is later than --to".into()),
            _ => Ok(()),
        }
    }

    /// `prepared` holds the earlier snapshot, read from `files`; or, if `is_later`, the one of `--after`.
    pub fn reconstruct(
        &self,
        prepared: &Prepared,
        files: &[PathBuf],
        is_later: bool,
    ) -> Result<Reconstructed, Failure> {
        let logs = [self.audit_log.clone(), self.events.clone()].concat();
        let loaded = (!is_later && !self.after.is_empty()).then(|| read_snapshot(&self.after)).transpose()?;
        let snapshots =
            [Some((files, &prepared.inventory)), loaded.as_ref().map(|it| (&self.after[..], &it.inventory))];
        let bundles = snapshots
            .into_iter()
            .flatten()
            .filter(|(_, inventory)| holds_events(inventory))
            .flat_map(|(paths, _)| paths);
        let bundles: Vec<_> = bundles.filter(|path| path.as_os_str() != "-" && !logs.contains(path)).cloned().collect();
        let record = Record::read(&logs, &bundles)?;
        if let Some((place, cause)) = record.tally.damage.first() {
            let lines = crate::util::text::count(record.tally.damaged_lines, "damaged line");
            output::say(&format!("warning: skipped {lines}, the first at {place}: {cause}"));
        }
        let read = record.tally.files.iter().map(|file| file.as_str());
        let read = read.chain(loaded.iter().flat_map(|it| &it.inventory.files_read).map(String::as_str));
        let inputs = read.map(PathBuf::from).chain(self.paths().cloned()).collect();

        let has_cluster = !files.is_empty() || prepared.scenario.has_objects();
        let (mut earlier, mut later) =
            (has_cluster.then(|| prepared.placed()).transpose()?, loaded.map(|it| link(it.snapshot)));
        // A dump's own events, and any log that ends before it, tell of its past.
        let taken = earlier.as_ref().and_then(|it| it.origin.taken_at);
        let slack = if record.tally.audit_entries == 0 { TRAILING } else { Millis::ZERO };
        let ends_before = record.tally.span.zip(taken).is_some_and(|((_, last), taken)| last <= taken + slack);
        let looks_back = later.is_none() && (ends_before || logs.iter().all(|log| files.contains(log)));
        if is_later || looks_back {
            later = earlier.take();
        }
        let sources = Sources { earlier, later, record, from: self.from, to: self.to };
        let (rehearser, rehearsal, incident) = sources.reconstruct(&prepared.settings, &prepared.options)?;
        Ok(Reconstructed { rehearser, rehearsal, incident, inputs })
    }
}
