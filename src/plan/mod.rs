//! The runbook: shell and kubectl syntax in, typed requests out. It does not know who answers them.

mod error;
mod files;
pub(crate) mod jsonpath;
mod limits;
pub(crate) mod patch;
mod request;
mod unknown;

use std::sync::Arc;

pub(crate) use error::PlanError;
pub(crate) use files::Files;
pub(crate) use request::*;

/// A runbook, parsed and checked. The default changes nothing.
#[derive(Clone, Debug, Default)]
pub(crate) struct Plan {}

impl Plan {
    pub fn parse(text: &str, origin: &str, _files: Arc<dyn Files>) -> Result<Self, PlanError> {
        let message = "plans cannot be read yet".to_owned();
        Err(PlanError { origin: origin.to_owned(), line: 1, text: text.to_owned(), message })
    }

    /// One command that a shell has already split, as after `--` on the command line.
    pub fn from_words(words: &[String], files: Arc<dyn Files>) -> Result<Self, PlanError> {
        Self::parse(&words.join(" "), "command line", files)
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Interpreter {}

impl Interpreter {
    pub fn new(_plan: &Plan) -> Self {
        Self {}
    }

    /// Runs on to the next call, given the reply to the last. `None` once the plan has ended.
    pub fn next(&mut self, _previous: Reply) -> Result<Option<Call>, PlanError> {
        Ok(None)
    }
}
