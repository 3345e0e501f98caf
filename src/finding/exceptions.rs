//! Findings that someone has accepted, and for how long.

use jiff::civil::Date;

use super::{Code, Finding, Severity};
use crate::model::glob;
use crate::util::text::few;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Exceptions(pub Vec<Exception>);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Exception {
    /// `file:line`.
    pub place: String,
    pub code: &'static str,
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

/// A finding of a rehearsal or of an audit, as an exception sees it.
#[derive(Clone, Copy)]
pub(crate) struct FindingView<'a> {
    pub code: &'a str,
    pub severity: Severity,
    pub subject: &'a str,
    pub message: &'a str,
}

impl Finding {
    pub fn view(&self) -> FindingView<'_> {
        FindingView {
            code: self.code.as_str(),
            severity: self.severity,
            subject: &self.subject,
            message: &self.message,
        }
    }
}

impl Exception {
    fn names(&self, pattern: &str, finding: FindingView<'_>) -> bool {
        finding.code == self.code
            && finding.severity <= self.up_to
            && glob(pattern, finding.subject)
            && finding.message.contains(&self.message_contains)
    }

    fn covers(&self, finding: FindingView<'_>) -> bool {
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

    fn overdue(&self) -> Finding {
        let next_step = "Ask its owner whether the reason still holds. Then set a new `reviewBy`, or remove it.";
        Finding::new((Code::ExceptionOverdue, Severity::Note), self.place.clone(), self.terms(), next_step)
    }

    fn unused(&self, found: &[FindingView<'_>]) -> Option<Finding> {
        let idle = few(self.subjects.iter().filter(|pattern| !found.iter().any(|it| self.names(pattern, *it))));
        let others = found.iter().filter(|it| it.code == self.code && !self.covers(**it));
        let hint = match few(others.map(|it| format!("{} ({})", it.subject, it.severity))) {
            others if others.is_empty() => String::new(),
            others => format!(" It does not match the one for {others}."),
        };
        let message = format!("It accepts no {} for {idle}.{hint} Its owner is {}.", self.code, self.owner);
        let next_step = "Correct it, or remove it before it accepts something that nobody has looked at.";
        let kind = (Code::ExceptionUnused, Severity::Note);
        (!idle.is_empty()).then(|| Finding::new(kind, self.place.clone(), message, next_step))
    }
}

impl Exceptions {
    /// The first that is in force and covers it.
    pub fn accepting(&self, finding: FindingView<'_>) -> Option<&Exception> {
        self.0.iter().find(|exception| !exception.is_overdue && exception.covers(finding))
    }

    /// A note for each that is overdue or unused. `found` has the accepted findings too.
    pub fn upkeep(&self, found: &[FindingView<'_>]) -> Vec<Finding> {
        let overdue = self.0.iter().filter(|it| it.is_overdue).map(Exception::overdue);
        overdue.chain(self.0.iter().filter(|it| !it.is_overdue).filter_map(|it| it.unused(found))).collect()
    }
}
