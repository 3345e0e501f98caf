//! An audit for a terminal: a line for each rule that found something, and then its findings.

use itertools::Itertools;

use super::page::{Ink, Page, plain};
use super::{digests, more};
use crate::audit::Change;
use crate::finding::Severity;
use crate::report::TextStyle;
use crate::report::json::audit::{AuditReport, Group};
use crate::util::text::at_most;

const MESSAGES_SHOWN: usize = 5;
const SUBJECTS_NAMED: usize = 6;
const CHANGES_SHOWN: usize = 40;

pub(in crate::report) fn render(report: &AuditReport, style: TextStyle) -> String {
    let mut page = Page::new(style);
    let gravest = report.findings.first().map(|flaw| flaw.severity).filter(|it| *it > Severity::Note);
    page.paragraph(0, gravest.map_or(Ink::Green, Ink::Grade), &report.headline());
    page.paragraph(0, Ink::Faint, &report.circumstances());
    let groups = report.groups().collect_vec();
    if groups.len() > 1 {
        page.end_line();
        let row = |Group { first, findings, .. }: &Group<'_>| {
            let severity = (Ink::Grade(first.severity), first.severity.to_string());
            vec![severity, plain(findings), (Ink::Bold, first.code.to_owned()), plain(first.title)]
        };
        page.table(2, "lrll", &groups.iter().map(row).collect_vec());
    }
    groups.iter().for_each(|group| details(&mut page, group));
    report.changes.iter().for_each(|listed| changes(&mut page, listed));
    digests(&mut page, report.digests());
    page.finish()
}

fn details(page: &mut Page, Group { first, messages, .. }: &Group<'_>) {
    let title = format!("{}: {}", first.severity, first.code);
    page.heading(Ink::Grade(first.severity), &title, &format!("- {}", first.title));
    let (shown, rest) = page.split(messages, MESSAGES_SHOWN);
    for (message, subjects) in shown {
        page.paragraph(2, Ink::Bold, &at_most(if page.shows_all() { usize::MAX } else { SUBJECTS_NAMED }, subjects));
        page.paragraph(4, Ink::Plain, message);
    }
    more(page, 2, rest.iter().map(|(_, subjects)| subjects.len()).sum(), " (--all lists every one)");
    page.hanging(&[plain("  "), (Ink::Green, "Next: ".to_owned())], (Ink::Plain, &first.next_step));
}

fn changes(page: &mut Page, changes: &[Change]) {
    let total = if changes.is_empty() { "(none)".to_owned() } else { format!("({})", changes.len()) };
    page.heading(Ink::Bold, "Changes since the earlier snapshot", &total);
    let (shown, rest) = page.split(changes, CHANGES_SHOWN);
    for (subject, changes) in &shown.iter().chunk_by(|change| &change.subject) {
        page.paragraph(2, Ink::Bold, subject);
        changes.for_each(|change| page.paragraph(4, Ink::Plain, &change.message));
    }
    more(page, 2, rest.len(), " (--all lists every one)");
}
