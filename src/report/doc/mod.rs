//! What a reader is told, in no format: the document model, and a builder for each command.

mod audit;
mod explanation;
pub(super) mod figure;
mod findings;
mod inspection;
pub(super) mod model;
pub(super) mod pod_story;
pub(super) mod review;
mod study;

use super::json::run::AssumptionRow;
use model::{Fact, Labels, Medium, Place, Section, Span};

const ASSUMPTIONS_SHOWN: usize = 14;
/// What a list says of the rows that `--all` would add.
const ALL_ROWS: &str = " (--all lists every row)";

/// A label and the sentence that it stands beside.
type Line = (&'static str, String);

/// A section of sentences that each have a label.
fn labelled<'a>(title: &str, lines: Vec<Line>) -> Section<'a> {
    let facts = lines.into_iter().map(|(label, line)| Fact::new(Span::faint(label), line));
    Section::new("", title).facts(Labels::USUAL, facts.collect())
}

/// The last section of a rehearsal and of a study.
fn assumed<'a>(assumptions: &[AssumptionRow], medium: Medium) -> Section<'a> {
    let (shown, rest) = medium.split(assumptions, ASSUMPTIONS_SHOWN);
    let facts = shown.iter().map(|row| Fact::new(Span::faint(&row.topic), &row.message));
    Section::new("assumed", "Assumed")
        .hint("The answer holds as far as these do.")
        .at(Place::Folded(assumptions.len()))
        .facts(Labels::USUAL, facts.collect())
        .more(rest.len(), "")
}
