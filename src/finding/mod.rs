//! What a report says is wrong: findings, their codes, verdicts and exceptions.

mod code;
mod exceptions;
mod verdict;

use std::cmp::Reverse;

pub(crate) use code::Code;
pub(crate) use exceptions::{Exception, Exceptions, FindingView};
pub(crate) use verdict::{Severity, Verdict};

use crate::model::WorkloadId;

/// Code and subject tell one finding from another, across runs too, so a subject never holds a generated pod name.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Finding {
    pub code: Code,
    pub severity: Severity,
    pub subject: String,
    /// Set if the subject is a workload.
    pub workload: Option<WorkloadId>,
    pub message: String,
    pub next_step: String,
}

impl Finding {
    pub fn new((code, severity): (Code, Severity), subject: String, message: String, next_step: &str) -> Self {
        Self { code, severity, subject, workload: None, message, next_step: next_step.to_owned() }
    }

    pub fn key(&self) -> (Code, &str) {
        (self.code, &self.subject)
    }

    /// The gravest first.
    pub fn rank(&self) -> (Reverse<Severity>, Code, &str) {
        (Reverse(self.severity), self.code, &self.subject)
    }
}
