//! JUnit XML, for a CI system's test tab. A command lists [`Suite`]s of [`Case`]s and calls [`render`].

mod review;

use maud::{Markup, PreEscaped, html};
pub(crate) use review::review;

use crate::finding::Severity;
use crate::util::sanitize::{sanitize, sanitize_lines};

pub(crate) struct Suite {
    pub name: &'static str,
    pub cases: Vec<Case>,
}

pub(crate) struct Case {
    /// The same from run to run, so that a CI system can follow it.
    pub name: String,
    pub outcome: Outcome,
    /// One line.
    pub message: String,
    pub detail: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Passed,
    Failed,
    /// It could not be judged.
    Error,
    /// It is worth seeing, and fails nothing.
    Skipped,
}

impl Outcome {
    pub fn of(severity: Severity, allow_risky: bool) -> Self {
        match severity {
            Severity::Note => Self::Passed,
            Severity::Risky if allow_risky => Self::Skipped,
            Severity::Risky | Severity::Unsafe => Self::Failed,
            Severity::Inconclusive => Self::Error,
        }
    }
}

/// maud escapes what XML needs escaped, and `sanitize` takes out what XML cannot hold.
pub(crate) fn render(suites: &[Suite]) -> String {
    let count = |suites: &[Suite], outcome: Option<Outcome>| {
        suites.iter().flat_map(|suite| &suite.cases).filter(|case| outcome.is_none_or(|it| it == case.outcome)).count()
    };
    let (failed, error) = (Some(Outcome::Failed), Some(Outcome::Error));
    let xml = html! {
        (PreEscaped("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"))
        testsuites name="rehearse" tests=(count(suites, None)) failures=(count(suites, failed))
            errors=(count(suites, error)) {
            "\n"
            @for suite in suites.iter().filter(|suite| !suite.cases.is_empty()) {
                @let own = std::slice::from_ref(suite);
                testsuite name=(suite.name) tests=(count(own, None)) failures=(count(own, failed))
                    errors=(count(own, error)) skipped=(count(own, Some(Outcome::Skipped))) time="0" {
                    "\n" @for each in &suite.cases { "  " (case(suite.name, each)) "\n" }
                }
                "\n"
            }
        }
    };
    xml.into_string() + "\n"
}

fn case(suite: &str, case: &Case) -> Markup {
    let (message, detail) = (sanitize(&case.message), sanitize_lines(&case.detail));
    let both = format!("{message}\n{detail}");
    html! {
        testcase classname={ "rehearse." (suite) } name=(sanitize(&case.name)) time="0" {
            @match case.outcome {
                Outcome::Failed => { failure message=(message) { (both.trim()) } }
                Outcome::Error => { error message=(message) { (both.trim()) } }
                Outcome::Skipped => { skipped message=(message) {} system-out { (both.trim()) } }
                Outcome::Passed => { system-out { (both.trim()) } }
            }
        }
    }
}
