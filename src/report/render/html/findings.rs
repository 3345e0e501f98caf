//! Findings: a line for each code on the first screen, which links to a card further down.

use itertools::Itertools;
use maud::{Markup, html};

use super::inline::{Links, prose};
use super::table;
use crate::finding::{Code, Severity};
use crate::report::doc::model::{FindingGroup, Grade, Link, Mention, Reason, Span, Table};
use crate::util::sanitize::one_line;
use crate::util::text::count;

const LONGEST_MESSAGE: usize = 1500;
const MESSAGES_SHOWN: usize = 3;
const SUBJECTS_OF_A_REASON: usize = 3;
const SUBJECTS_OF_A_MESSAGE: usize = 4;

fn anchor(severity: Severity, code: Code) -> String {
    format!("{severity}-{code}")
}

pub(super) fn reasons(reasons: &[Reason<'_>], preexisting: usize, links: &Links) -> Markup {
    html! { ul.reasons {
        @for Reason { severity, code, subjects, runs } in reasons {
            li {
                (Grade::from(*severity))
                a href={ "#" (anchor(*severity, *code)) } { (code.title()) }
                span {
                    @for (index, subject) in subjects.iter().take(SUBJECTS_OF_A_REASON).enumerate() {
                        @if index > 0 { ", " }
                        (links.span(&Span::name(subject.short()).linked(Link::to(subject))))
                    }
                    @if subjects.len() > SUBJECTS_OF_A_REASON { " and " (subjects.len() - SUBJECTS_OF_A_REASON) " more" }
                    @if let Some((runs, all)) = runs { small { " in " (runs) " of " (all) " runs" } }
                }
            }
        }
        @if preexisting > 0 {
            li {
                (Grade::Note)
                a href="#preexisting" { "Already wrong before the change" }
                span.faint { (count(preexisting, "finding")) ", not part of the verdict" }
            }
        }
    } }
}

pub(super) fn cards(groups: &[FindingGroup<'_>], index: Option<&Table<'_>>, links: &Links) -> Markup {
    html! {
        @for group in groups { (card(group, links)) }
        @if let Some(index) = index {
            details #every-finding {
                summary { b { "Every finding" } " " span.faint { (index.rows) } }
                div { (table::render(index, links)) }
            }
        }
    }
}

fn card(group: &FindingGroup<'_>, links: &Links) -> Markup {
    let grade = Grade::from(group.severity);
    let (shown, rest) = group.alike.split_at(group.alike.len().min(MESSAGES_SHOWN));
    let next_steps = (0..shown.len()).filter_map(|index| group.next_step(index)).unique();
    html! {
        article class={ "finding " (grade.word()) } id=(anchor(group.severity, group.code)) {
            h3 { (grade) (group.code.title()) code.faint { (group.code) } }
            @for alike in shown {
                p.about {
                    @for (index, finding) in alike.iter().take(SUBJECTS_OF_A_MESSAGE).enumerate() {
                        @if index > 0 { ", " }
                        (links.span(&Span::name(finding.subject).linked(Link::to(finding.subject))))
                        (chance(finding))
                    }
                    @if alike.len() > SUBJECTS_OF_A_MESSAGE { " and " (more(alike.len() - SUBJECTS_OF_A_MESSAGE)) }
                }
                (paragraphs(&Mention::example(alike)))
            }
            @if !rest.is_empty() { p.about { "And " (more(rest.iter().map(Vec::len).sum())) } }
            @for next_step in next_steps { p.next { b { "Next: " } (prose(next_step)) } }
        }
    }
}

pub(super) fn chance(finding: &Mention<'_>) -> Markup {
    html! { @if let Some(chance) = &finding.chance { " " small { "(" (chance) ")" } } }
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
