//! Whether text from a page can be shell at all.

use super::{check, syntax, wrapper};
use crate::plan::external;

/// Whether the text is one or more whole commands.
pub(in crate::plan) fn parses(text: &str) -> bool {
    syntax::parse(text, 1).is_ok()
}

/// Whether the shell or the table of commands knows a program of this name.
pub(in crate::plan) fn is_program(name: &str) -> bool {
    let words = [name, "a", "b"].map(str::to_owned);
    check::is_known(name) || external::is_known(&words) || wrapper::unwrapped(&words).is_some()
}
