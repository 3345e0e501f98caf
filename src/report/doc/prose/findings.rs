//! Findings in groups, so that one cause is told once.

use std::cmp::Reverse;

use itertools::Itertools;

use crate::finding::Code;
use crate::report::json::{FindingRow, RunSummary};
use crate::util::grouped;

/// Findings come sorted, so those of one severity and code are neighbours.
pub(crate) fn by_code(findings: &[FindingRow]) -> impl Iterator<Item = (&FindingRow, &[FindingRow])> {
    let groups = findings.chunk_by(|a, b| (a.severity, &a.code) == (b.severity, &b.code));
    groups.filter_map(|group| Some((group.first()?, group)))
}

/// What a message says, less its figures, its lists of names and its plurals.
fn gist(finding: &FindingRow) -> String {
    let unnamed = finding.message.split(' ').filter(|word| !word.contains(short(&finding.subject))).join(" ");
    let outside_brackets = unnamed.split(['(', ')']).step_by(2).flat_map(str::split_whitespace);
    let words = outside_brackets.filter(|word| !word.starts_with(|first: char| first.is_ascii_digit()));
    words.map(|word| word.trim_end_matches(['s', ',', '.'])).join(" ")
}

/// Those that say the same of different subjects, or much the same, the largest group first.
pub(crate) fn by_message(findings: &[FindingRow], exactly: bool) -> Vec<Vec<&FindingRow>> {
    let groups = grouped(findings.iter().map(|it| (if exactly { it.message.clone() } else { gist(it) }, it)));
    groups.into_values().sorted_by_key(|group| Reverse(group.len())).collect()
}

/// One message for a group. Where they differ in detail, it says whose it is.
pub(crate) fn example(alike: &[&FindingRow]) -> String {
    match alike.first() {
        Some(first) if alike.iter().all(|other| other.message == first.message) => first.message.clone(),
        Some(first) => format!("For example, {}: {}", short(&first.subject), first.message),
        None => String::new(),
    }
}

pub(crate) fn title(finding: &FindingRow) -> &str {
    Code::parse(&finding.code).map_or("", Code::title)
}

/// Without the kind and the namespace, where room is short.
pub(crate) fn short(subject: &str) -> &str {
    if subject.starts_with("Taint/") || subject.contains(' ') {
        subject
    } else {
        subject.rsplit('/').next().unwrap_or(subject)
    }
}

/// `None` for a finding that every run has.
pub(crate) fn in_runs(run: &RunSummary, finding: &FindingRow) -> Option<String> {
    let other = if finding.seed == run.seed { String::new() } else { format!(", such as --seed {}", finding.seed) };
    (finding.runs < run.runs).then(|| format!("in {} of {} runs{other}", finding.runs, run.runs))
}

pub(crate) fn subject_in_runs(run: &RunSummary, finding: &FindingRow) -> String {
    in_runs(run, finding).map_or_else(|| finding.subject.clone(), |runs| format!("{} ({runs})", finding.subject))
}
