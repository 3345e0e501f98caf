//! Findings by code: a line for each code on the first screen, and a few examples of each further down.

use itertools::Itertools;

use super::more;
use super::page::{Ink, Page, WIDTH, plain};
use crate::finding::Severity;
use crate::report::doc::prose::findings::{by_code, by_message, example, short, subject_in_runs, title};
use crate::report::json::{FindingRow, Report};
use crate::util::text::at_most;

const MESSAGES_SHOWN: usize = 3;
const PREEXISTING_SHOWN: usize = 6;

pub(super) fn overview(page: &mut Page, report: &Report) {
    let widest =
        |text: fn(&FindingRow) -> String| by_code(&report.findings).map(|(first, _)| text(first).len() + 2).max();
    let (Some(severities), Some(codes)) = (widest(|it| it.severity.to_string()), widest(|it| it.code.clone())) else {
        return;
    };
    page.end_line();
    for (first, group) in by_code(&report.findings) {
        let most = group.iter().map(|finding| finding.runs).max().unwrap_or(0);
        let chance = if most < report.run.runs { format!(" ({most}/{} runs)", report.run.runs) } else { String::new() };
        let line =
            |parts| format!("{}: {}{chance}", title(first), at_most(parts, group.iter().map(|it| short(&it.subject))));
        let fitting = [4, 3, 2].map(line).into_iter().find(|line| 2 + severities + codes + line.len() <= WIDTH);
        let line = fitting.unwrap_or_else(|| line(2));
        let severity = (Ink::Grade(first.severity), format!("  {:<severities$}", first.severity));
        page.hanging(&[severity, (Ink::Bold, format!("{:<codes$}", first.code))], (Ink::Plain, &line));
    }
}

fn subjects(page: &Page, report: &Report, alike: &[&FindingRow]) -> String {
    at_most(if page.shows_all() { usize::MAX } else { 6 }, alike.iter().map(|it| subject_in_runs(&report.run, it)))
}

pub(super) fn details(page: &mut Page, report: &Report) {
    for (first, group) in by_code(&report.findings) {
        page.heading(
            Ink::Grade(first.severity),
            &format!("{}: {}", first.severity, first.code),
            &format!("- {}", title(first)),
        );
        let messages = by_message(group, page.shows_all() || group.len() <= MESSAGES_SHOWN);
        let (shown, rest) = page.split(&messages, MESSAGES_SHOWN);
        let advice = |alike: &[&FindingRow]| alike.first().map(|finding| finding.next_step.clone());
        for (index, alike) in shown.iter().enumerate() {
            page.paragraph(2, Ink::Bold, &subjects(page, report, alike));
            page.paragraph(4, Ink::Plain, &example(alike));
            // Said once for a run of groups that share it.
            if let Some(next_step) =
                advice(alike).filter(|it| shown.get(index + 1).and_then(|next| advice(next)).as_ref() != Some(it))
            {
                page.hanging(&[plain("    "), (Ink::Green, "Next: ".to_owned())], (Ink::Plain, &next_step));
            }
        }
        let rest = rest.iter().flatten().collect_vec();
        more(page, 2, rest.len(), &format!(": {}", at_most(6, rest.iter().map(|finding| short(&finding.subject)))));
    }
}

pub(super) fn preexisting(page: &mut Page, report: &Report) {
    if report.preexisting.is_empty() {
        return;
    }
    page.heading(Ink::Bold, "Already wrong", "(with no change at all; not part of the verdict)");
    let groups = by_code(&report.preexisting).flat_map(|(_, group)| by_message(group, page.shows_all())).collect_vec();
    let (shown, rest) = page.split(&groups, PREEXISTING_SHOWN);
    let widest = shown.iter().flatten().map(|finding| finding.code.len()).max().unwrap_or(0) + 2;
    for (first, alike) in shown.iter().filter_map(|alike| Some((alike.first()?, alike))) {
        let subjects = at_most(if page.shows_all() { usize::MAX } else { 3 }, alike.iter().map(|it| &it.subject));
        let lead = (Ink::Grade(Severity::Note), format!("  {:<widest$}", first.code));
        page.hanging(&[lead], (Ink::Plain, &format!("{subjects}. {}", example(alike))));
    }
    more(page, 2, rest.iter().map(Vec::len).sum(), "");
}
