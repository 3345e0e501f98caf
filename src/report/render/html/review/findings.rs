//! What the change causes, with causes and next steps, and what was wrong without it.

use itertools::Itertools;
use maud::{Markup, html};

use super::Links;
use crate::report::doc::prose::findings::{by_code, by_message, example, in_runs, title};
use crate::report::json::{FindingRow, Report};
use crate::report::render::html::Column::Text;
use crate::report::render::html::{Grade, Section, prose, table};
use crate::util::sanitize::one_line;

const LONGEST_MESSAGE: usize = 1500;
const MESSAGES_SHOWN: usize = 3;
const SUBJECTS_SHOWN: usize = 4;

pub(super) fn anchor(finding: &FindingRow) -> String {
    format!("{}-{}", finding.severity, finding.code)
}

pub(super) fn caused(report: &Report, links: &Links) -> Option<Section> {
    let is_summed_up = by_code(&report.findings).any(|(_, group)| group.len() > MESSAGES_SHOWN);
    let body = html! {
        @for (first, group) in by_code(&report.findings) { (card(report, links, first, group)) }
        @if is_summed_up {
            details #every-finding {
                summary { b { "Every finding" } " " span.faint { (report.findings.len()) } }
                div { (rows(report, links, &report.findings)) }
            }
        }
    };
    let hint = "What the change itself causes, the gravest first. A name links to its chain of causes.";
    (!report.findings.is_empty()).then(|| Section::new("findings", "Findings", hint, body))
}

fn card(report: &Report, links: &Links, first: &FindingRow, group: &[FindingRow]) -> Markup {
    let (grade, messages) = (Grade::from(first.severity), by_message(group, group.len() <= MESSAGES_SHOWN));
    let (shown, rest) = messages.split_at(messages.len().min(MESSAGES_SHOWN));
    let next_steps = shown.iter().filter_map(|alike| alike.first()).map(|finding| &finding.next_step).unique();
    html! {
        article class={ "finding " (grade.word()) } id=(anchor(first)) {
            h3 { (grade) (title(first)) code.faint { (first.code) } }
            @for alike in shown {
                p.about {
                    @for (index, finding) in alike.iter().take(SUBJECTS_SHOWN).enumerate() {
                        @if index > 0 { ", " }
                        (subject(report, links, finding))
                    }
                    @if alike.len() > SUBJECTS_SHOWN { " and " (more(alike.len() - SUBJECTS_SHOWN)) }
                }
                (paragraphs(&example(alike)))
            }
            @if !rest.is_empty() { p.about { "And " (more(rest.iter().map(Vec::len).sum())) } }
            @for next_step in next_steps { p.next { b { "Next: " } (prose(next_step)) } }
        }
    }
}

/// A long message, such as a blocked drain's chain, reads better a sentence to a line.
fn paragraphs(message: &str) -> Markup {
    let message = one_line(message, LONGEST_MESSAGE);
    let is_long = message.len() > 400 && !message.contains('`');
    html! {
        @if is_long { @for sentence in message.split_inclusive(". ") { p { (sentence) } } }
        @else { p { (prose(&message)) } }
    }
}

fn more(left_out: usize) -> Markup {
    html! { a href="#every-finding" { (left_out) " more" } }
}

fn subject(report: &Report, links: &Links, finding: &FindingRow) -> Markup {
    html! {
        (links.subject(&finding.subject))
        @if let Some(runs) = in_runs(&report.run, finding) { " " small { "(" (runs) ")" } }
    }
}

fn rows(report: &Report, links: &Links, findings: &[FindingRow]) -> Markup {
    // Codes take turns, so that a table that loses its tail still has some of each.
    let turns = by_code(findings).flat_map(|(_, group)| group.iter().enumerate());
    let findings = turns.sorted_by_key(|(turn, _)| turn / 20).map(|(_, finding)| finding).collect_vec();
    table(&[Text("Severity"), Text("Code"), Text("About"), Text("What happens")], &findings, |row| {
        html! { tr {
            td { (Grade::from(row.severity)) }
            td.whole { code { (row.code) } }
            td.subject { (subject(report, links, row)) }
            td { (prose(&row.message)) }
        } }
    })
}

pub(super) fn preexisting(report: &Report, links: &Links) -> Option<Section> {
    let hint = "What would be wrong with no change at all. It is not part of the verdict.";
    (!report.preexisting.is_empty())
        .then(|| Section::new("preexisting", "Already wrong", hint, rows(report, links, &report.preexisting)))
}

pub(super) fn accepted(report: &Report, links: &Links) -> Option<Section> {
    report.accepted.first()?;
    let columns = ["Would be", "About", "What happens", "Accepted by", "Review by"].map(Text);
    let body = table(&columns, &report.accepted, |row| {
        html! { tr {
            td { (Grade::from(row.severity)) }
            td { (links.subject(&row.subject)) }
            td { code { (row.code) } " " (prose(&row.message)) }
            td { b { (prose(&row.owner)) } ": " (prose(&row.purpose)) }
            td.whole { (row.review_by) }
        } }
    });
    let hint = "The change causes these too. An exception keeps each out of the verdict.";
    Some(Section::new("accepted", "Accepted", hint, body))
}
