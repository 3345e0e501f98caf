//! Reads the evidence that the user named, and tells on which side of the incident a snapshot lies.

use std::path::PathBuf;

use super::{Record, Sources};
use crate::model::link::link;
use crate::model::{Cluster, Millis};
use crate::snapshot::{InputError, Inventory, is_stdin, read_snapshot};

/// A snapshot's time is that of its newest object, and the last event can trail that by a moment.
const TRAILING: Millis = Millis::seconds(2);

/// The evidence that the user named, by its paths.
pub(crate) struct EvidencePaths<'a> {
    /// Audit logs and dumps of events.
    pub logs: Vec<PathBuf>,
    /// A snapshot from after the incident.
    pub after: &'a [PathBuf],
    /// The Unix times between which the report runs.
    pub from: Option<Millis>,
    pub to: Option<Millis>,
}

/// The snapshot that a command has already read.
pub(crate) struct MainSnapshot<'a> {
    pub files: &'a [PathBuf],
    pub inventory: &'a Inventory,
    /// `None` if the user gave only logs.
    pub cluster: Option<Cluster>,
    /// It is the snapshot of [`EvidencePaths::after`], as the user gave no other.
    pub is_later: bool,
}

impl EvidencePaths<'_> {
    /// The sources of a reconstruction, and the files that were read for them.
    pub fn read(&self, main: MainSnapshot<'_>) -> Result<(Sources, Vec<PathBuf>), InputError> {
        let after = (!main.is_later && !self.after.is_empty()).then(|| read_snapshot(self.after)).transpose()?;
        let mut bundles = self.bundles(main.files, main.inventory);
        let mut files_read = [&self.logs[..], self.after].concat();
        if let Some(after) = &after {
            bundles.extend(self.bundles(self.after, &after.inventory));
            files_read.extend(after.inventory.files_read.iter().map(PathBuf::from));
        }
        let record = Record::read(&self.logs, &bundles)?;
        files_read.extend(record.counts.files.iter().map(|file| PathBuf::from(file.as_str())));

        // A dump's own events, and any log that ends before it, tell of its past.
        let taken_at = main.cluster.as_ref().and_then(|cluster| cluster.origin.taken_at);
        let looks_back = ends_by(&record, taken_at) || self.logs.iter().all(|log| main.files.contains(log));
        let (earlier, later) = match after {
            Some(after) => (main.cluster, Some(link(after.snapshot))),
            None if main.is_later || looks_back => (None, main.cluster),
            None => (main.cluster, None),
        };
        Ok((Sources { earlier, later, record, from: self.from, to: self.to }, files_read))
    }

    /// The paths of a snapshot that are to be read again, for the events in it.
    fn bundles(&self, paths: &[PathBuf], inventory: &Inventory) -> Vec<PathBuf> {
        let holds_events = inventory.unknown_kinds.keys().any(|kind| kind.starts_with("Event"));
        paths.iter().filter(|path| holds_events && !is_stdin(path) && !self.logs.contains(path)).cloned().collect()
    }
}

/// Whether the record speaks of nothing after a snapshot of this time.
fn ends_by(record: &Record, taken_at: Option<Millis>) -> bool {
    let slack = if record.counts.audit_entries == 0 { TRAILING } else { Millis::ZERO };
    record.counts.span.zip(taken_at).is_some_and(|((_, last), taken_at)| last <= taken_at + slack)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn events_may_trail_their_snapshot_by_a_moment_and_audit_entries_may_not() {
        let mut record = Record::default();
        record.counts.span = Some((Millis::ZERO, Millis::seconds(61)));
        assert!(ends_by(&record, Some(Millis::seconds(60))));
        assert!(!ends_by(&record, Some(Millis::seconds(58))));
        assert!(!ends_by(&record, None));
        record.counts.audit_entries = 1;
        assert!(!ends_by(&record, Some(Millis::seconds(60))));
        assert!(ends_by(&record, Some(Millis::seconds(61))));
    }
}
