//! Cuts a stream of text into documents, and a list into its items, without parsing either.
//!
//! Each document is JSON or YAML by its own first bytes. What tools print between documents is dropped.

mod json;
mod window;
mod yaml;

use std::io::Read;
use std::sync::Arc;

use crate::snapshot::decode::raw_document::{RawDocument, Syntax};
use crate::snapshot::files::text;
use crate::snapshot::{Result, error, limits};
pub(super) use json::{is_closed, is_far_too_deep};
use window::Window;

/// One of the things that a stream is cut into.
pub(super) enum SplitItem {
    Document(RawDocument),
    /// A line in which kubectl reports that it could not get something.
    Complaint(String),
}

/// A callback that is given each thing that is cut out.
type Emit<'a> = &'a mut dyn FnMut(SplitItem) -> Result<()>;

pub(super) const ITEMS: &str = "items";
const LOGS_START: &str = "==== START logs for ";
const LOGS_END: &str = "==== END logs for ";
const BYTE_ORDER_MARK: &str = "\u{feff}";
const COMPLAINTS: [&str; 5] =
    ["Error from server", "error: ", "Error: ", "Unable to connect to the server", "The connection to the server"];
/// What kubectl, Helm, editors and chat windows put around documents, and the mark with which `copy` ends a file.
const REMARKS: [&str; 10] = [
    "Warning: ",
    "WARNING: ",
    "No resources found",
    "Cluster info dumped to",
    "level=",
    "%YAML",
    "%TAG",
    "// ",
    "```",
    "\u{1a}",
];
/// Enough of a line to tell what it is.
const GLANCE: usize = 1024;

pub(super) fn split(origin: &str, reader: &mut dyn Read, emit: Emit) -> Result<()> {
    split_lists(origin, reader, &[ITEMS], emit)
}

/// `lists` are the keys under which a JSON document holds its items.
pub(super) fn split_lists(origin: &str, reader: &mut dyn Read, lists: &[&str], emit: Emit) -> Result<()> {
    let mut window = Window::new(Arc::from(origin), reader);
    let mut last_end = 0;
    loop {
        // Comments and markers count as part of the document that they lead up to.
        if window.used - last_end > limits::DOCUMENT_BYTES as u64 {
            return Err(window.error(&error::too_long()));
        }
        let Some(first) = window.find(|bytes| bytes.iter().position(|byte| !byte.is_ascii_whitespace()))? else {
            return Ok(());
        };
        // YAML needs the indentation of its first line.
        let indentation = window.bytes()[..first].iter().rev().take_while(|byte| **byte != b'\n').count();
        window.skip(first - indentation);
        window.ensure(indentation + GLANCE)?;
        let start = &window.bytes()[indentation..];
        if starts_with(start, BYTE_ORDER_MARK) || is_marker(start) {
            window.skip(indentation + 3);
        } else if starts_with(start, LOGS_START) {
            skip_logs(&mut window)?;
            last_end = window.used;
        } else if is_complaint(start) {
            emit(SplitItem::Complaint(text::into_string(window.take_line()?).trim().to_owned()))?;
        } else if starts_with(start, "#") || is_remark(start) {
            window.take_line()?;
        } else if syntax_of(start) == Syntax::Json {
            window.skip(indentation);
            json::document(&mut window, lists, emit)?;
            last_end = window.used;
        } else {
            yaml::document(&mut window, emit)?;
            last_end = window.used;
        }
    }
}

/// The text from its first document on.
pub(super) fn first_document(mut text: &str) -> &str {
    loop {
        text = text.trim_start();
        let line = text.as_bytes();
        if !(text.starts_with('#') || is_marker(line) || is_remark(line) || is_complaint(line)) {
            return text;
        }
        text = text.split_once('\n').map_or("", |(_, rest)| rest);
    }
}

fn starts_with(bytes: &[u8], prefix: &str) -> bool {
    bytes.starts_with(prefix.as_bytes())
}

fn is_marker(line: &[u8]) -> bool {
    (starts_with(line, "---") || starts_with(line, "...")) && line.get(3).is_none_or(u8::is_ascii_whitespace)
}

pub(super) fn is_complaint(line: &[u8]) -> bool {
    COMPLAINTS.iter().any(|prefix| starts_with(line, prefix))
}

fn is_remark(line: &[u8]) -> bool {
    // client-go logs lines such as `W0102 15:04:05.000000 ...`.
    let is_log = matches!(line, [b'I' | b'W' | b'E', b'0' | b'1', b'0'..=b'9', _, b'0'..=b'9', b' ', _, _, b':', ..]);
    is_log || REMARKS.iter().any(|prefix| starts_with(line, prefix)) || is_from_a_terminal(line)
}

/// The command after its prompt, as in `me@host:~$ kubectl get`, or what `helm --debug` says: `install.go:214: ...`.
fn is_from_a_terminal(line: &[u8]) -> bool {
    if line.first().is_none_or(|byte| b" -{\"'#".contains(byte)) || starts_with(line, "[{") || starts_with(line, "[\"")
    {
        return false;
    }
    let line = String::from_utf8_lossy(line.split(|byte| *byte == b'\n').next().unwrap_or_default());
    // Past this, a line of YAML has its value.
    let start = line.split(": ").next().unwrap_or_default();
    let mut commands = start.split(['$', '>', '%', '#']).skip(1).filter_map(|rest| rest.split_whitespace().next());
    commands.any(|word| ["kubectl", "oc", "k", "helm", "kustomize"].contains(&word))
        || start.split_once(".go:").is_some_and(|(_, number)| number.parse::<u32>().is_ok())
}

/// The text with the lines that stand around documents left blank, so that a parser finds the others where they were.
pub(crate) fn without_remarks(text: &str) -> String {
    text.split_inclusive('\n').map(|line| if is_remark(line.as_bytes()) { "\n" } else { line }).collect()
}

/// Whether an unindented line cannot be part of the YAML document before it.
fn is_between_documents(line: &[u8]) -> bool {
    is_marker(line)
        || is_complaint(line)
        || is_remark(line)
        || starts_with(line, LOGS_START)
        || starts_with(line, BYTE_ORDER_MARK)
}

/// YAML has brackets too, but seldom quotes its keys.
fn syntax_of(start: &[u8]) -> Syntax {
    let inside = start.iter().find(|byte| !(byte.is_ascii_whitespace() || b"[{".contains(byte)));
    let is_bracketed = matches!(start, [b'[' | b'{', ..]);
    if is_bracketed && matches!(inside, None | Some(b'"' | b']' | b'}')) { Syntax::Json } else { Syntax::Yaml }
}

/// `kubectl cluster-info dump` prints each container's log between the lists.
fn skip_logs(window: &mut Window) -> Result<()> {
    let end = memchr::memmem::Finder::new(LOGS_END);
    loop {
        match window.take_line()? {
            line if line.is_empty() => return Err(window.error("ends inside a container's log: it is truncated")),
            line if end.find(&line).is_some() => return Ok(()),
            _ => {}
        }
    }
}
