//! Bad input, with its place.

use std::{fmt, io};

use super::limits;

/// A fault in a file, with its place.
/// It prints as `cluster.yaml:12: Pod shop/web-0: spec.tolerations[0].effect: ...`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) struct InputError {
    /// The file. Empty where the input as a whole is at fault.
    pub origin: String,
    pub line: Option<usize>,
    pub message: String,
}

impl InputError {
    pub fn new(origin: impl Into<String>, message: impl Into<String>) -> Self {
        Self { origin: origin.into(), line: None, message: message.into() }
    }

    pub fn at_line(self, line: usize) -> Self {
        Self { line: Some(line), ..self }
    }

    /// The parsers tell of their limits only in words, which [`naming_limits`] puts into ours.
    pub(super) fn is_past_a_limit(&self) -> bool {
        self.message.contains(PAST_THE_LIMIT)
    }

    pub(super) fn io(origin: &str, error: &io::Error) -> Self {
        let message = match error.kind() {
            io::ErrorKind::NotFound => "no such file or folder".to_owned(),
            io::ErrorKind::UnexpectedEof => format!("is truncated ({error})"),
            io::ErrorKind::FileTooLarge => error.to_string(),
            io::ErrorKind::OutOfMemory => {
                format!("{PAST_THE_LIMIT} on the memory to decompress xz ({} MiB)", limits::XZ_MEMORY_KIB >> 10)
            }
            _ => format!("cannot be read: {error}"),
        };
        Self::new(origin, message)
    }
}

const PAST_THE_LIMIT: &str = "past the limit";
pub(super) const LIST_CUT_SHORT: &str = "the items are not followed by `kind: List`: the file is truncated";

pub(super) fn too_deep() -> String {
    format!("past the limit on nesting depth ({} levels)", limits::NESTING_DEPTH)
}

pub(super) fn too_long() -> String {
    format!("past the limit on the size of one document ({} MiB)", limits::DOCUMENT_BYTES >> 20)
}

/// Puts the parsers' words for their own limits into ours.
pub(super) fn naming_limits(message: &str) -> String {
    let aliases = format!("past the limit on alias expansion ({} MiB)", limits::ALIAS_BYTES >> 20);
    message.replace("recursion limit exceeded", &too_deep()).replace("repetition limit exceeded", &aliases)
}

/// Text from a file, made short and safe for a terminal.
pub(super) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 400;
    let mut shown = String::new();
    for (position, character) in text.chars().enumerate() {
        match character {
            _ if position == LONGEST => return shown + "...",
            _ if character.is_control() => shown.extend(character.escape_default()),
            _ => shown.push(character),
        }
    }
    shown
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            _ if self.origin.is_empty() => {}
            Some(line) => write!(f, "{}:{line}: ", excerpt(&self.origin))?,
            None => write!(f, "{}: ", excerpt(&self.origin))?,
        }
        f.write_str(&self.message)
    }
}
