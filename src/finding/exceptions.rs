//! Findings that someone has accepted, and for how long.

use std::sync::Arc;

use jiff::civil::Date;

use super::{Code, Finding, Severity, Subject};
use crate::model::glob;
use crate::util::text::few;

/// One list of an exceptions file, in its order.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Exceptions(pub Vec<Arc<Exception>>);

/// Someone's word that some findings are acceptable until a date.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Exception {
    /// `file:line`.
    pub place: String,
    pub code: Code,
    /// Whole subjects, in which `*` stands for any text.
    pub subjects: Vec<String>,
    pub message_contains: String,
    /// The gravest that it accepts.
    pub up_to: Severity,
    pub owner: String,
    pub purpose: String,
    pub review_by: Date,
    /// Its review date has passed, so it accepts nothing.
    pub is_overdue: bool,
}

impl Exception {
    fn names(&self, pattern: &str, finding: &Finding) -> bool {
        finding.code == self.code
            && finding.severity <= self.up_to
            && glob(pattern, &finding.subject.to_string())
            && finding.message.contains(&self.message_contains)
    }

    fn covers(&self, finding: &Finding) -> bool {
        self.subjects.iter().any(|pattern| self.names(pattern, finding))
    }

    /// What it accepts, on whose word, and why.
    pub fn terms(&self) -> String {
        let (Self { code, owner, review_by, purpose, .. }, subjects) = (self, few(&self.subjects));
        if self.is_overdue {
            format!(
                "{code} for {subjects} counts again, as {owner} was to review its exception by {review_by}: {purpose}"
            )
        } else {
            format!("{code} for {subjects} is accepted by {owner} until {review_by}: {purpose}")
        }
    }

    fn note(&self, code: Code, message: String) -> Finding {
        Finding::new(code, Severity::Note, Subject::Exception(self.place.clone()), message)
    }

    fn unused(&self, found: &[&Finding]) -> Option<Finding> {
        let idle = few(self.subjects.iter().filter(|pattern| !found.iter().any(|it| self.names(pattern, it))));
        let others = found.iter().filter(|it| it.code == self.code && !self.covers(it));
        let hint = match few(others.map(|it| format!("{} ({})", it.subject, it.severity))) {
            others if others.is_empty() => String::new(),
            others => format!(" It does not match the one for {others}."),
        };
        let message = format!("It accepts no {} for {idle}.{hint} Its owner is {}.", self.code, self.owner);
        (!idle.is_empty()).then(|| self.note(Code::ExceptionUnused, message))
    }
}

impl Exceptions {
    /// The findings that stay open, and those that are accepted: each by the first exception in force that covers it.
    pub fn apply(&self, findings: Vec<Finding>) -> (Vec<Finding>, Vec<Finding>) {
        let mut open = Vec::new();
        let mut accepted = Vec::new();
        for finding in findings {
            match self.0.iter().find(|exception| !exception.is_overdue && exception.covers(&finding)) {
                Some(exception) => accepted.push(Finding { accepted_by: Some(exception.clone()), ..finding }),
                None => open.push(finding),
            }
        }
        (open, accepted)
    }

    /// A note for each exception that is overdue or unused. `found` has the accepted findings too, and `unchecked` the
    /// codes whose rule was not applied, so that an exception to it had no chance to be used.
    pub fn upkeep(&self, found: &[&Finding], unchecked: &[Code]) -> Vec<Finding> {
        let overdue = self.0.iter().filter(|it| it.is_overdue).map(|it| it.note(Code::ExceptionOverdue, it.terms()));
        let judged = self.0.iter().filter(|it| !it.is_overdue && !unchecked.contains(&it.code));
        overdue.chain(judged.filter_map(|it| it.unused(found))).collect()
    }
}
