//! Cuts a stream of text into documents, and a list into its items, without parsing either.
//!
//! Each document is JSON or YAML by its own first bytes. What tools print between documents is dropped.

mod json;
mod window;
mod yaml;

use std::io::Read;
use std::sync::Arc;

use super::piece::{Format, Piece};
use super::{Result, text};
use window::Window;

pub(super) enum Part {
    Piece(Piece),
    /// A line in which kubectl reports that it could not get something.
    Complaint(String),
}

type Emit<'a> = &'a mut dyn FnMut(Part) -> Result<()>;

const LOGS_START: &str = "==== START logs for ";
const LOGS_END: &str = "==== END logs for ";
const BYTE_ORDER_MARK: &str = "\u{feff}";
const COMPLAINTS: [&str; 5] = [
    "Error from server",
    "error: You must be logged in",
    "error: the server doesn't have",
    "Unable to connect to the server",
    "The connection to the server",
];
/// What kubectl, Helm, editors and chat windows put around documents.
const REMARKS: [&str; 8] =
    ["Warning: ", "WARNING: ", "No resources found", "Cluster info dumped to", "%YAML", "%TAG", "// ", "```"];
/// Enough of a line to tell what it is.
const GLANCE: usize = 1024;

pub(super) fn split(origin: &str, reader: &mut dyn Read, emit: Emit) -> Result<()> {
    let mut window = Window::new(Arc::from(origin), reader);
    loop {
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
        } else if is_complaint(start) {
            emit(Part::Complaint(text::into_string(window.take_line()?).trim().to_owned()))?;
        } else if starts_with(start, "#") || is_remark(start) {
            window.take_line()?;
        } else if format_of(start) == Format::Json {
            window.skip(indentation);
            json::document(&mut window, emit)?;
        } else {
            yaml::document(&mut window, emit)?;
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

fn is_complaint(line: &[u8]) -> bool {
    COMPLAINTS.iter().any(|prefix| starts_with(line, prefix))
}

fn is_remark(line: &[u8]) -> bool {
    // client-go logs lines such as `W0102 15:04:05.000000 ...`.
    let is_log = matches!(line, [b'I' | b'W' | b'E', b'0' | b'1', b'0'..=b'9', _, b'0'..=b'9', b' ', _, _, b':', ..]);
    is_log || REMARKS.iter().any(|prefix| starts_with(line, prefix))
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
fn format_of(start: &[u8]) -> Format {
    let inside = start.iter().find(|byte| !(byte.is_ascii_whitespace() || b"[{".contains(byte)));
    let is_bracketed = matches!(start, [b'[' | b'{', ..]);
    if is_bracketed && matches!(inside, None | Some(b'"' | b']' | b'}')) { Format::Json } else { Format::Yaml }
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
