//! Findings by code: a line for each code on the first screen, and a few examples of each further down.

use itertools::Itertools;

use super::more;
use super::page::{Ink, Page, plain};
use crate::analysis::wording::at_most;
use crate::analysis::{Code, Severity};
use crate::report::{FindingRow, Report};

const MESSAGES_SHOWN: usize = 3;
const PREEXISTING_SHOWN: usize = 6;

/// Findings come sorted, so those of one severity and code are neighbours.
fn by_code(findings: &[FindingRow]) -> impl Iterator<Item = (&FindingRow, &[FindingRow])> {
    let groups = findings.chunk_by(|a, b| (a.severity, &a.code) == (b.severity, &b.code));
    groups.filter_map(|group| Some((group.first()?, group)))
}

/// Those that say the same of different subjects, the largest group first.
fn by_message(findings: &[FindingRow]) -> Vec<Vec<&FindingRow>> {
    let groups = crate::analysis::grouped(findings.iter().map(|finding| (&finding.message, finding)));
    groups.into_values().sorted_by_key(|group| std::cmp::Reverse(group.len())).collect()
}

fn title(finding: &FindingRow) -> &str {
    Code::parse(&finding.code).map_or("", Code::title)
}

/// Without the kind and the namespace, where room is short.
fn short(subject: &str) -> &str {
    if subject.starts_with("Taint/") { subject } else { subject.rsplit('/').next().unwrap_or(subject) }
}

pub(super) fn overview(page: &mut Page, report: &Report) {
    let rows = by_code(&report.findings).map(|(first, group)| {
        let room = 68_usize.saturating_sub(title(first).len());
        let subjects = |parts| at_most(parts, group.iter().map(|finding| short(&finding.subject)));
        let subjects = [4, 3, 2].map(subjects).into_iter().find(|it| it.len() <= room).unwrap_or_else(|| subjects(1));
        let most = group.iter().map(|finding| finding.runs).max().unwrap_or(0);
        let chance = if most < report.run.runs { format!(" ({most}/{} runs)", report.run.runs) } else { String::new() };
        let severity = (Ink::Grade(first.severity), first.severity.to_string());
        vec![severity, (Ink::Bold, first.code.clone()), plain(format!("{}: {subjects}{chance}", title(first)))]
    });
    let rows = rows.collect_vec();
    if rows.is_empty() {
        return;
    }
    page.end_line();
    let widest = |column: usize| rows.iter().map(|row| row[column].1.len()).max().unwrap_or(0) + 2;
    for row in &rows {
        let lead = [0, 1].map(|column| (row[column].0, format!("{:<1$}", row[column].1, widest(column))));
        page.hanging(&[plain("  "), lead[0].clone(), lead[1].clone()], (Ink::Plain, &row[2].1));
    }
}

fn subjects(page: &Page, report: &Report, alike: &[&FindingRow]) -> String {
    let named = alike.iter().map(|finding| match (finding.runs, finding.seed) {
        (runs, _) if runs >= report.run.runs => finding.subject.clone(),
        (runs, seed) if seed == report.run.seed => {
            format!("{} (in {runs} of {} runs)", finding.subject, report.run.runs)
        }
        (runs, seed) => format!("{} (in {runs} of {} runs, such as --seed {seed})", finding.subject, report.run.runs),
    });
    at_most(if page.shows_all() { usize::MAX } else { 4 }, named)
}

pub(super) fn details(page: &mut Page, report: &Report) {
    for (first, group) in by_code(&report.findings) {
        page.heading(
            Ink::Grade(first.severity),
            &format!("{}: {}", first.severity, first.code),
            &format!("- {}", title(first)),
        );
        let messages = by_message(group);
        let (shown, rest) = page.split(&messages, MESSAGES_SHOWN);
        for alike in shown {
            page.paragraph(2, Ink::Bold, &subjects(page, report, alike));
            page.paragraph(4, Ink::Plain, alike.first().map_or("", |finding| &finding.message));
        }
        let rest = rest.iter().flatten().collect_vec();
        more(page, 2, rest.len(), &format!(": {}", at_most(6, rest.iter().map(|finding| short(&finding.subject)))));
        for next_step in shown.iter().flatten().map(|finding| &finding.next_step).unique().take(MESSAGES_SHOWN) {
            page.hanging(&[plain("  "), (Ink::Green, "Next: ".to_owned())], (Ink::Plain, next_step));
        }
    }
}

pub(super) fn preexisting(page: &mut Page, report: &Report) {
    if report.preexisting.is_empty() {
        return;
    }
    page.heading(Ink::Bold, "Already wrong", "(with no change at all; not part of the verdict)");
    let groups = by_code(&report.preexisting).flat_map(|(_, group)| by_message(group)).collect_vec();
    let (shown, rest) = page.split(&groups, PREEXISTING_SHOWN);
    let widest = shown.iter().flatten().map(|finding| finding.code.len()).max().unwrap_or(0) + 2;
    for (first, alike) in shown.iter().filter_map(|alike| Some((alike.first()?, alike))) {
        let subjects = at_most(if page.shows_all() { usize::MAX } else { 3 }, alike.iter().map(|it| &it.subject));
        let lead = (Ink::Grade(Severity::Note), format!("  {:<widest$}", first.code));
        page.hanging(&[lead], (Ink::Plain, &format!("{subjects}: {}", first.message)));
    }
    more(page, 2, rest.iter().map(Vec::len).sum(), "");
}
