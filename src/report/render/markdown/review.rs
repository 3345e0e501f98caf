//! A rehearsal as a comment: the verdict, its reasons and who is hurt in view, and the rest folded.

use itertools::Itertools;

use super::{Comment, Inline, code, strong, text};
use crate::finding::Severity;
use crate::report::doc::prose::findings::{by_code, by_message, example, short, subject_in_runs, title};
use crate::report::doc::prose::pods::{by_cause, members};
use crate::report::doc::prose::{at_zero, circumstances, outcome, span, step_status, took, worst_first};
use crate::report::json::{FindingRow, Report, StepState};
use crate::util::text::{at_most, count};

pub(crate) fn review(report: &Report) -> Comment {
    let mut comment = Comment::new(text(format!("{}: {}", report.verdict.to_string().to_uppercase(), outcome(report))));
    comment.paragraph(text(circumstances(report).join(" ")));
    reasons(&mut comment, report);
    let plain = report.digests().into_iter().map(|digest| (digest, String::new()));
    for (digest, runbook) in plain.chain(report.guides().into_iter().map(|guide| (guide.digest, guide.runbook))) {
        comment.section(&digest.title);
        comment.list(digest.lines.iter().map(|(label, line)| vec![strong(label) + text(line)]));
        comment.script(&runbook);
    }
    workloads(&mut comment, report);
    findings(&mut comment, report, "Causes and next steps", &report.findings);
    steps(&mut comment, report);
    for causes in by_cause(report) {
        comment.folded(causes.title, causes.pods());
        let rows = causes.groups.iter().map(|(why, pods)| [pods.len().to_string(), why.clone(), members(pods, false)]);
        comment.table("rll", &["Pods", "Cause", "Which"], rows.map(|row| row.map(text).to_vec()));
    }
    impact(&mut comment, report);
    findings(&mut comment, report, "Already wrong, and not part of the verdict", &report.preexisting);
    comment.folded("Assumed", report.assumptions.len());
    comment.list(report.assumptions.iter().map(|row| vec![strong(&row.topic) + text(&row.message)]));
    comment
}

fn grade(severity: Option<Severity>) -> Inline {
    severity.filter(|it| *it > Severity::Note).map(strong).unwrap_or_default()
}

fn reasons(comment: &mut Comment, report: &Report) {
    let rows = by_code(&report.findings).map(|(first, group)| {
        let severity = if first.severity > Severity::Note { strong(first.severity) } else { text(first.severity) };
        let subjects = at_most(5, group.iter().map(|it| short(&it.subject)));
        vec![severity, code(&first.code), text(title(first)), text(subjects)]
    });
    if !report.findings.is_empty() {
        comment.table("llll", &["Severity", "Code", "What happens", "To"], rows);
    }
}

fn findings(comment: &mut Comment, report: &Report, heading: &'static str, findings: &[FindingRow]) {
    if findings.is_empty() {
        return;
    }
    comment.folded(heading, findings.len());
    for (first, group) in by_code(findings) {
        comment.paragraph(strong(format!("{}: {}", first.severity, title(first))) + code(&first.code));
        comment.list(by_message(group, group.len() <= 5).iter().filter_map(|alike| {
            let subjects = at_most(6, alike.iter().map(|it| subject_in_runs(&report.run, it)));
            Some(vec![strong(subjects), text(example(alike)), text("Next:") + text(&alike.first()?.next_step)])
        }));
    }
}

fn workloads(comment: &mut Comment, report: &Report) {
    let affected = worst_first(report);
    if affected.is_empty() {
        return;
    }
    comment.section(&format!(
        "Ready pods: {} of {} affected",
        affected.len(),
        count(report.workloads.len(), "workload")
    ));
    let rows = affected.iter().map(|row| {
        let counts = [row.ready_before, row.min_serving, row.ready_after, row.wanted_after].map(text);
        [code(&row.workload)].into_iter().chain(counts).chain([text(at_zero(row)), grade(row.severity)]).collect()
    });
    comment.table("lrrrrrl", &["Workload", "Before", "Worst", "After", "Wanted", "At zero", "Severity"], rows);
}

fn steps(comment: &mut Comment, report: &Report) {
    if report.steps.is_empty() {
        return;
    }
    comment.folded("Steps", report.steps.len());
    // A long table loses its tail, so those that went wrong lead it.
    let is_long = report.steps.len() > 12;
    let rows = report.steps.iter().sorted_by_key(|step| is_long && step.status == StepState::Ok).map(|step| {
        let (status, is_grave) = step_status(report, step);
        let status = if is_grave { strong(status) } else { text(status) };
        vec![text(step.line), text(span(step.started_at)), text(took(step)), status, code(&step.command)]
    });
    comment.table("rrrll", &["Line", "At", "Took", "Status", "Command"], rows);
}

fn impact(comment: &mut Comment, report: &Report) {
    if report.impact.is_empty() {
        return;
    }
    comment.folded("Whom to tell", report.impact.len());
    let rows = report.impact.iter().map(|row| {
        vec![code(&row.owner), text(row.workloads.len()), text(row.evicted), text(row.pending), grade(row.severity)]
    });
    let owner = report.input.owner_label.as_deref().unwrap_or("Namespace");
    comment.table("lrrrl", &[owner, "Workloads", "Evicted", "Pending", "Severity"], rows);
}
