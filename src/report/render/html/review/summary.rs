//! The first screen: the verdict, the change, a reviewer's four questions, and the reasons.

use std::cmp::Reverse;

use itertools::Itertools;
use maud::{Markup, html};

use super::Links;
use super::findings::anchor;
use crate::finding::{Code, Verdict};
use crate::model::Millis;
use crate::report::doc::prose::findings::{by_code, short, title};
use crate::report::doc::prose::{circumstances, outcome, span, step_status, worst_first};
use crate::report::json::{Report, ServiceRow, StepState};
use crate::report::render::html::{Grade, banner, labelled, name, prose};
use crate::util::sanitize::one_line;
use crate::util::text::{agree, at_most, count, few};

const COMMANDS_SHOWN: usize = 3;
const SUBJECTS_SHOWN: usize = 3;
const DIGESTS_SHOWN: usize = 40;

struct Answer {
    question: &'static str,
    /// A word or a figure.
    brief: String,
    detail: String,
    section: &'static str,
}

pub(super) fn lead(report: &Report, links: &Links) -> Markup {
    let meaning = match report.verdict {
        Verdict::Safe => "",
        Verdict::Risky => "Something is hurt for a short time, or is left fragile.",
        Verdict::Inconclusive => "The input cannot support a verdict, so do not read this as safe.",
        Verdict::Unsafe => "The change breaks something, or does not finish.",
    };
    let digests = report.digests();
    html! {
        (banner(report.verdict, &outcome(report), format!("{meaning} {}", circumstances(report).join(" ")).trim()))
        (change(report))
        @if !report.steps.is_empty() {
            div.answers { @for answer in [finishes(report), hurt(report), outage(report), left(report)] {
                a href={ "#" (answer.section) } {
                    small { (answer.question) } b { (answer.brief) } span { (one_line(&answer.detail, 140)) }
                }
            } }
        }
        (reasons(report, links))
        @for digest in digests.iter().take(DIGESTS_SHOWN) {
            article.digest {
                h3 { (prose(&digest.title)) }
                (labelled(digest.lines.iter().map(|(label, line)| (*label, line.as_str()))))
            }
        }
        @if digests.len() > DIGESTS_SHOWN {
            p.faint { "And " (digests.len() - DIGESTS_SHOWN) " more, which " code { "-o json" } " has." }
        }
    }
}

fn change(report: &Report) -> Markup {
    let shown = if report.steps.len() <= 2 * COMMANDS_SHOWN { report.steps.len() } else { COMMANDS_SHOWN };
    let commands = report.steps.iter().take(shown).map(|step| one_line(&step.command, 240)).join("\n");
    html! {
        @if !report.steps.is_empty() {
            pre {
                (commands)
                @if report.steps.len() > shown {
                    "\n" a href="#steps" { "and " (count(report.steps.len() - shown, "more step")) }
                }
            }
        }
    }
}

fn finishes(report: &Report) -> Answer {
    let grave = report.steps.iter().filter(|step| step_status(report, step).1).collect_vec();
    let blocked = grave.iter().find(|step| step.status == StepState::Blocked);
    let (brief, detail) =
        halt(report).unwrap_or_else(|| match (report.run.plan_ended_at.map(span), blocked, grave.first()) {
            (_, Some(step), _) => ("No".to_owned(), format!("Line {} never returns.", step.line)),
            (None, ..) if report.run.cut_short => {
                ("Unknown".to_owned(), format!("The run stopped at {}.", span(report.run.ended_at)))
            }
            (None, ..) => ("No".to_owned(), "The plan never ends.".to_owned()),
            (Some(took), _, Some(step)) => {
                let brief = format!("{} {}", count(grave.len(), "step"), agree(grave.len(), "fails", "fail"));
                (brief, format!("From line {}. The plan ends at {took}.", step.line))
            }
            (Some(took), ..) => match report.findings.iter().find(|it| it.code == Code::WindowOverrun.as_str()) {
                Some(late) => (format!("Late, in {took}"), format!("{}: {}", late.subject, late.message)),
                None => (format!("Yes, in {took}"), format!("{}.", count(report.steps.len(), "step"))),
            },
        });
    Answer { question: "Does it finish?", brief, detail, section: "steps" }
}

/// The first stop condition that is met while a step is under way.
fn halt(report: &Report) -> Option<(String, String)> {
    let halts = report
        .stop_conditions
        .iter()
        .filter_map(|row| Some((span(row.met_at?), report.steps.get(row.step?)?.line, &row.condition)));
    let (at, line, condition) = halts.min()?;
    Some((
        format!("No, halted at {at}"),
        format!("On line {line}: {condition}. The other figures follow the whole plan."),
    ))
}

/// A service is down below its floor, while it recovers, or without what it depends on, so it need not be at zero.
fn service_outage(report: &Report, at_zero: Option<(bool, Millis)>) -> Option<Answer> {
    let length = |row: &&ServiceRow| (row.ends_down, span(row.seconds_down));
    let down =
        report.services.iter().filter(|row| row.is_hit()).sorted_by_key(|row| Reverse(length(row))).collect_vec();
    let (to_the_end, longest) = down.first().map(length).filter(|longest| Some(*longest) >= at_zero)?;
    let brief = if to_the_end { "To the end".to_owned() } else { longest.to_string() };
    let names = at_most(2, down.iter().map(|row| short(&row.workload)));
    let detail = format!("{} down: {names}.", agree(down.len(), "A service is", "Services are"));
    Some(Answer { question: "Longest downtime?", brief, detail, section: workloads_or_steps(report) })
}

/// A section with nothing to show is left out, and the steps are always there.
fn workloads_or_steps(report: &Report) -> &'static str {
    if report.timeline.workloads.is_empty() { "steps" } else { "workloads" }
}

fn hurt(report: &Report) -> Answer {
    let brief = format!("{} of {}", report.timeline.workloads.len(), report.workloads.len());
    let detail = match few(report.impact.iter().map(|row| &row.owner)) {
        owners if owners.is_empty() => "No pod is disturbed.".to_owned(),
        owners => format!("By {}: {owners}.", report.input.owner_label.as_deref().unwrap_or("namespace")),
    };
    Answer { question: "Workloads affected?", brief, detail, section: workloads_or_steps(report) }
}

fn outage(report: &Report) -> Answer {
    let down = worst_first(report).into_iter().filter(|row| row.ends_at_zero || row.seconds_at_zero > 0.0);
    let down = down.sorted_by_key(|row| Reverse((row.ends_at_zero, span(row.seconds_at_zero)))).collect_vec();
    if let Some(answer) = service_outage(report, down.first().map(|row| (row.ends_at_zero, span(row.seconds_at_zero))))
    {
        return answer;
    }
    let names = at_most(2, down.iter().map(|row| short(&row.workload)));
    let (brief, detail) = match down.first() {
        None => ("None".to_owned(), "No workload loses its last pod.".to_owned()),
        Some(row) if row.ends_at_zero => ("To the end".to_owned(), format!("No pod serves for {names}.")),
        Some(row) => (span(row.seconds_at_zero).to_string(), format!("No pod serves for {names}.")),
    };
    Answer { question: "Longest time at zero?", brief, detail, section: workloads_or_steps(report) }
}

fn left(report: &Report) -> Answer {
    let missing = worst_first(report).into_iter().map(|row| {
        (row.ready_before.min(row.wanted_after).saturating_sub(row.ready_after) as usize, short(&row.workload))
    });
    let missing = missing.filter(|(pods, _)| *pods > 0).collect_vec();
    let (brief, detail) = match missing.iter().map(|(pods, _)| pods).sum::<usize>() {
        0 => ("None".to_owned(), "No workload ends with fewer than it had and wants.".to_owned()),
        pods => (count(pods, "pod"), format!("From {}.", few(missing.iter().map(|(_, name)| name)))),
    };
    Answer { question: "Ready pods missing at the end?", brief, detail, section: workloads_or_steps(report) }
}

fn reasons(report: &Report, links: &Links) -> Markup {
    html! {
        ul.reasons {
            @for (first, group) in by_code(&report.findings) {
                li {
                    (Grade::from(first.severity))
                    a href={ "#" (anchor(first)) } { (title(first)) }
                    span {
                        @for (index, finding) in group.iter().take(SUBJECTS_SHOWN).enumerate() {
                            @if index > 0 { ", " }
                            (links.subject_as(&finding.subject, &name(short(&finding.subject))))
                        }
                        @if group.len() > SUBJECTS_SHOWN { " and " (group.len() - SUBJECTS_SHOWN) " more" }
                        @let runs = group.iter().map(|finding| finding.runs).max().unwrap_or(0);
                        @if runs < report.run.runs { small { " in " (runs) " of " (report.run.runs) " runs" } }
                    }
                }
            }
            @if !report.preexisting.is_empty() {
                li {
                    (Grade::Note)
                    a href="#preexisting" { "Already wrong before the change" }
                    span.faint { (count(report.preexisting.len(), "finding")) ", not part of the verdict" }
                }
            }
        }
    }
}
