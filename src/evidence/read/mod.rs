//! Audit logs and events to facts. Only changes to pods, nodes, controllers and budgets are kept, each once.

mod audit;
mod bodies;
mod envelope;
mod events;
mod overlap;

use std::collections::hash_map::Entry;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;

use rustc_hash::FxHashMap;
use serde_json::Value;

use super::fact::{self, Basis, Citation, Fact, What, Write};
use crate::model::decode::Sharing;
use crate::model::{Millis, Name};
use crate::snapshot::{InputError, LogRecord, for_each_record};

const DAMAGE_KEPT: usize = 20;
const ENTRY_START: &str = r#"{"kind":"Event","apiVersion":"audit."#;

/// The facts of all the logs that were read.
#[derive(Debug, Default)]
pub(crate) struct Record {
    /// In the order of time.
    pub(super) facts: Vec<Fact>,
    pub counts: ReadCounts,
}

/// How much was read, and how much of it could not be used.
#[derive(Clone, Debug, Default)]
pub(crate) struct ReadCounts {
    pub files: Vec<Name>,
    pub audit_entries: usize,
    pub events: usize,
    /// Entries that said again what another had said.
    pub duplicates: usize,
    pub damaged_lines: usize,
    /// The first few, each with what is wrong.
    pub damage: Vec<(Citation, String)>,
    /// Writes that were received, with no entry that says how they ended.
    pub unanswered: usize,
    /// Occurrences that an aggregated event counts, but neither dates nor names.
    pub aggregated: usize,
    /// The first and the last moment that any entry speaks of.
    pub span: Option<(Millis, Millis)>,
}

/// The state of reading one log after another, which keeps each fact once.
#[derive(Default)]
struct Reader {
    record: Record,
    /// Each fact's place in the record, by the hash of what makes a fact the same as another.
    held: FxHashMap<u64, usize>,
    /// Whether each request's end was logged, by the hash of its audit ID.
    answered: FxHashMap<u64, bool>,
    sharing: Sharing,
    /// Well-formed records that are neither audit entries nor events.
    strangers: usize,
}

fn digest(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// Unix milliseconds, and the nanoseconds beyond them.
fn instant(text: &str) -> Option<(Millis, i32)> {
    let time: jiff::Timestamp = text.parse().ok()?;
    Some((Millis(time.as_millisecond()), time.subsec_nanosecond() % 1_000_000))
}

fn name(value: &Value) -> Option<Name> {
    value.as_str().filter(|text| !text.is_empty()).map(Name::from)
}

impl Record {
    /// Each of `logs` must hold audit entries or events, of either sort. `bundles` are snapshots that may hold some.
    pub fn read(logs: &[PathBuf], bundles: &[PathBuf]) -> Result<Self, InputError> {
        let mut reader = Reader::default();
        for path in logs {
            let totals = |it: &Reader| {
                let counts = &it.record.counts;
                (counts.audit_entries + counts.events, it.strangers + counts.damaged_lines)
            };
            let before = totals(&reader);
            for_each_record(path, &mut |file, line, record| reader.record(file, line, record))?;
            let after = totals(&reader);
            if after.0 == before.0 && after.1 > before.1 {
                return Err(InputError::new(path.display().to_string(), "holds no audit entries and no events"));
            }
        }
        for path in bundles {
            for_each_record(path, &mut |file, line, record| reader.record(file, line, record))?;
        }
        let Reader { mut record, answered, .. } = reader;
        record.counts.unanswered = answered.values().filter(|answered| !**answered).count();
        fact::sort(&mut record.facts);
        overlap::keep_the_better_source(&mut record.facts);
        Ok(record)
    }
}

impl Reader {
    fn record(&mut self, file: &str, line: usize, record: LogRecord<'_>) {
        let place = Citation { file: file.into(), line, audit_id: None };
        match record {
            LogRecord::Line(text) => self.line(&place, text),
            LogRecord::Document(value) => self.value(&place, value),
            LogRecord::Damage(cause) => self.damaged(&place, cause),
        }
    }

    fn line(&mut self, place: &Citation, text: &str) {
        let text = text.trim().trim_end_matches(',');
        if matches!(text, "" | "[" | "]") {
            return;
        }
        let json = text.find('{').and_then(|start| text.get(start..)).unwrap_or(text);
        if let Some(at) = audit::idle_entry(json) {
            self.record.counts.audit_entries += 1;
            return self.saw(place, at);
        }
        let mut values = serde_json::Deserializer::from_str(json).into_iter();
        let Some(fault) = values.find_map(|value| value.map(|value| self.value(place, value)).err()) else { return };
        let cause = if fault.is_eof() { "the line is cut off" } else { "the line is not valid JSON" };
        self.damaged(place, cause.to_owned());
        // Where a log that was cut is joined to the next, a whole entry follows on the same line.
        if let Some(entry) =
            json.rfind(ENTRY_START).filter(|at| *at > values.byte_offset()).and_then(|at| json.get(at..))
        {
            entry.parse::<Value>().into_iter().for_each(|value| self.value(place, value));
        }
    }

    fn value(&mut self, place: &Citation, value: Value) {
        match envelope::open(value) {
            envelope::Content::Audit(entry) => self.audit_entry(place, &entry),
            envelope::Content::Event(event) => self.event(place, &event),
            envelope::Content::Values(values) => values.into_iter().for_each(|value| self.value(place, value)),
            envelope::Content::Text(text) => self.line(place, &text),
            envelope::Content::Other => self.strangers += 1,
        }
    }

    fn damaged(&mut self, place: &Citation, cause: String) {
        let counts = &mut self.record.counts;
        counts.damaged_lines += 1;
        if counts.damage.len() < DAMAGE_KEPT {
            counts.damage.push((place.clone(), cause));
        }
    }

    fn saw(&mut self, place: &Citation, at: Millis) {
        let counts = &mut self.record.counts;
        counts.span = Some(counts.span.map_or((at, at), |(first, last)| (first.min(at), last.max(at))));
        if counts.files.last() != Some(&place.file) && !counts.files.contains(&place.file) {
            counts.files.push(place.file);
        }
    }

    /// Of two copies it keeps the earlier, or else the one that says more.
    fn keep(&mut self, identity: u64, fact: Fact) {
        let rank = |fact: &Fact| {
            let blind =
                fact.known.basis != Basis::Observed || matches!(fact.what, What::Written(_, Write::Unseen { .. }));
            (fact.at, blind, fact.pod().map(|(pod, _)| (pod.node.is_none(), pod.object.is_none())))
        };
        let facts = &mut self.record.facts;
        match self.held.entry(identity) {
            Entry::Vacant(free) => {
                free.insert(facts.len());
                facts.push(fact);
            }
            Entry::Occupied(taken) => {
                self.record.counts.duplicates += 1;
                if let Some(held) = facts.get_mut(*taken.get()).filter(|held| rank(&fact) < rank(held)) {
                    *held = fact;
                }
            }
        }
    }
}
