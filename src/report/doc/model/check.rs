//! A result as tests, for a CI system to list.

use crate::finding::Severity;

/// Checks of one kind.
pub(crate) struct Suite {
    pub name: &'static str,
    pub checks: Vec<Check>,
}

/// One thing that passes or fails.
pub(crate) struct Check {
    /// The same from run to run, so that a CI system can follow it.
    pub name: String,
    pub result: CheckResult,
    /// One line.
    pub message: String,
    /// `None` stands for the text of the whole document.
    pub detail: Option<String>,
}

/// How a check ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CheckResult {
    Passed,
    Failed,
    /// It is worth seeing, and fails nothing.
    Skipped,
    /// It found something of this severity, and the user's gate decides whether that fails.
    Found(Severity),
}

impl Check {
    pub fn new(name: &str, result: CheckResult, message: &str, detail: &str) -> Self {
        Self { name: name.to_owned(), result, message: message.to_owned(), detail: Some(detail.to_owned()) }
    }
}
