//! Logs and event dumps, record by record. Unlike a snapshot, a log that is damaged in places is still used.

use std::io::{BufRead, BufReader, Read};
use std::path::Path;

use serde_json::Value;

use super::files::source::{SourceFile, Walk};
use super::files::triage::{Triage, triage};
use super::{InputError, Result, documents, error, limits};

const MARKS: [&str; 6] = ["auditID", "AuditId", "protoPayload", "involvedObject", "regarding", "kube-audit"];

/// Where the API, CloudWatch, Event Hubs and Cloud Logging put their lists, which are read entry by entry.
const LISTS: [&str; 5] = ["items", "events", "logEvents", "records", "entries"];

/// One unit of a log or an event dump.
pub(crate) enum LogRecord<'a> {
    /// A line of JSON Lines, unparsed, so that the reader can pass most of them over cheaply.
    Line(&'a str),
    Document(Value),
    /// Why the file cannot be read from here on.
    Damage(String),
}

/// A callback that is given each record, with its file and line.
type VisitRecord<'a> = &'a mut dyn FnMut(&str, usize, LogRecord<'_>);

/// Streams a file, folder, archive or `-`. In a folder or an archive, files of other sorts are passed over.
pub(crate) fn for_each_record(path: &Path, visit: VisitRecord) -> Result<()> {
    Walk::new(&|_| (), limits::LOG_BYTES).path(path, &mut |source| {
        let marked = MARKS.iter().any(|mark| source.head.contains(mark));
        match triage(&source) {
            _ if (marked || source.named) && has_json_lines(source.head) => lines(source, visit),
            Triage::Unreadable(cause) if source.named => Err(InputError::new(source.origin, cause)),
            Triage::Read => whole_documents(source, marked, visit),
            _ if marked && source.head.trim_start().starts_with(['{', '[']) => whole_documents(source, marked, visit),
            Triage::Unusable(cause) if source.named && !source.head.trim().is_empty() => {
                Err(InputError::new(source.origin, cause))
            }
            _ => Ok(()),
        }
    })
}

/// A log may begin in the middle of a line, and exports put a time or a node's name before each.
fn has_json_lines(head: &str) -> bool {
    let is_entry = |(before, json): (&str, &str)| {
        json.starts_with(r#""kind":"Event","apiVersion":"audit."#)
            || (!before.is_empty() && json.contains(r#""auditID""#))
    };
    head.lines().any(|line| {
        let whole = line.starts_with('{') && line.len() > 2 && line.trim_end().ends_with('}');
        // One entry can be longer than the head. A list on one line is better read item by item.
        let runs_on =
            line.starts_with('{') && line.len() > 1000 && head.ends_with(line) && !line.contains(r#""items""#);
        whole || runs_on || (!line.starts_with([' ', '\t', '[', '-']) && line.split_once('{').is_some_and(is_entry))
    })
}

fn lines(source: SourceFile<'_>, visit: VisitRecord) -> Result<()> {
    let mut reader = BufReader::with_capacity(1 << 16, source.text);
    let mut line = Vec::new();
    for number in 1.. {
        line.clear();
        match reader.by_ref().take(limits::DOCUMENT_BYTES as u64).read_until(b'\n', &mut line) {
            Ok(0) => break,
            Ok(limits::DOCUMENT_BYTES) => return Err(InputError::new(source.origin, error::too_long()).at_line(number)),
            Ok(_) => visit(source.origin, number, LogRecord::Line(&String::from_utf8_lossy(&line))),
            Err(fault) if fault.kind() == std::io::ErrorKind::FileTooLarge => {
                return Err(InputError::io(source.origin, &fault));
            }
            Err(fault) => {
                visit(source.origin, number, LogRecord::Damage(InputError::io(source.origin, &fault).message));
                break;
            }
        }
    }
    Ok(())
}

fn whole_documents(mut source: SourceFile<'_>, marked: bool, visit: VisitRecord) -> Result<()> {
    let mut read = 0_usize;
    let streamed = documents::stream(source.origin, &mut source.text, &LISTS, &mut |document| {
        read += 1;
        visit(document.origin, document.line, LogRecord::Document(document.value));
        Ok(())
    });
    match streamed {
        Err(fault) if source.named && read == 0 => return Err(fault),
        Err(fault) if source.named || marked => {
            visit(source.origin, fault.line.unwrap_or(1), LogRecord::Damage(fault.message));
        }
        _ => {}
    }
    Ok(())
}
