//! The report for a terminal: the verdict first, the detail after, and what was assumed last.

pub(in crate::report) mod audit;
pub(in crate::report) mod explanation;
mod findings;
mod inspection;
mod page;
mod pods;
mod study;

use itertools::Itertools;

use crate::finding::{Severity, Verdict};
use crate::report::TextStyle;
use crate::report::doc::prose::pods::by_cause;
use crate::report::doc::prose::{Digest, at_zero, circumstances, outcome, span, step_status, took, worst_first};
use crate::report::json::{Report, StepState};
use crate::util::text::count;
use page::{Cell, Ink, Page, plain};

const WORKLOADS_SHOWN: usize = 12;
const STEPS_SHOWN: usize = 12;
const OWNERS_SHOWN: usize = 8;

pub(in crate::report) fn render(report: &Report, style: TextStyle) -> String {
    let mut page = Page::new(style);
    headline(&mut page, report);
    findings::overview(&mut page, report);
    digests(&mut page, report.digests());
    guides(&mut page, report);
    workloads(&mut page, report);
    findings::details(&mut page, report);
    by_cause(report).for_each(|causes| pods::section(&mut page, &causes));
    steps(&mut page, report);
    impact(&mut page, report);
    findings::preexisting(&mut page, report);
    assumed(&mut page, &report.assumptions);
    page.finish()
}

fn assumed(page: &mut Page, assumptions: &[crate::report::json::AssumptionRow]) {
    page.heading(Ink::Bold, "Assumed", "");
    let (shown, rest) = page.split(assumptions, 14);
    for assumption in shown {
        page.hanging(&[(Ink::Faint, format!("  {:<14}", assumption.topic))], (Ink::Plain, &assumption.message));
    }
    more(page, 2, rest.len(), "");
}

fn more(page: &mut Page, indent: usize, left_out: usize, about: &str) {
    if left_out > 0 {
        page.paragraph(indent, Ink::Faint, &format!("and {left_out} more{about}"));
    }
}

fn grade(severity: Option<Severity>) -> Cell {
    severity.filter(|it| *it > Severity::Note).map_or_else(|| plain(""), |it| (Ink::Grade(it), it.to_string()))
}

fn header(titles: &[&str]) -> Vec<Cell> {
    titles.iter().map(|title| (Ink::Faint, (*title).to_owned())).collect()
}

fn headline(page: &mut Page, report: &Report) {
    let ink = match report.verdict {
        Verdict::Safe => Ink::Green,
        Verdict::Risky => Ink::Grade(Severity::Risky),
        Verdict::Inconclusive => Ink::Grade(Severity::Inconclusive),
        Verdict::Unsafe => Ink::Grade(Severity::Unsafe),
    };
    page.hanging(&[(ink, report.verdict.to_string().to_uppercase()), plain("  ")], (Ink::Bold, &outcome(report)));
    circumstances(report).iter().for_each(|line| page.paragraph(0, Ink::Faint, line));
}

fn guides(page: &mut Page, report: &Report) {
    for guide in report.guides() {
        digests(page, vec![guide.digest]);
        page.script(&guide.runbook);
    }
}

fn digests(page: &mut Page, digests: Vec<Digest>) {
    for digest in digests {
        page.heading(Ink::Bold, &digest.title, "");
        for (label, text) in &digest.lines {
            page.hanging(&[(Ink::Faint, format!("  {label:<14}"))], (Ink::Plain, text));
        }
    }
}

fn workloads(page: &mut Page, report: &Report) {
    let affected = worst_first(report);
    if affected.is_empty() {
        return;
    }
    let dead = affected.iter().any(|row| row.min_serving < row.min_ready);
    let caveat = if dead { "; at worst, those on a dead node are left out at once" } else { "" };
    let all = count(report.workloads.len(), "workload");
    page.heading(Ink::Bold, "Ready pods", &format!("({} of {all} affected{caveat})", affected.len()));
    let (shown, rest) = page.split(&affected, WORKLOADS_SHOWN);
    let mut rows = vec![header(&["workload", "before", "worst", "after", "wanted", "at zero", ""])];
    rows.extend(shown.iter().map(|row| {
        let counts = [row.ready_before, row.min_serving, row.ready_after, row.wanted_after].map(plain);
        [plain(&row.workload)].into_iter().chain(counts).chain([plain(at_zero(row)), grade(row.severity)]).collect()
    }));
    page.table(2, "frrrrrl", &rows);
    let graded = |severity| rest.iter().filter(|row| row.severity == Some(severity)).count();
    let graded =
        [Severity::Unsafe, Severity::Inconclusive, Severity::Risky].map(|severity| (graded(severity), severity));
    let graded =
        graded.iter().filter(|(rows, _)| *rows > 0).map(|(rows, severity)| format!(", {rows} {severity}")).join("");
    more(page, 2, rest.len(), &format!("{graded} (--all lists every row)"));
}

fn steps(page: &mut Page, report: &Report) {
    if report.steps.is_empty() {
        return;
    }
    page.heading(Ink::Bold, "Steps", "");
    // Of a long plan, those that went wrong matter most.
    let ranked = report.steps.iter().enumerate().sorted_by_key(|(_, step)| step.status == StepState::Ok).collect_vec();
    let (shown, rest) = page.split(&ranked, STEPS_SHOWN);
    let mut rows = vec![header(&["line", "at", "took", "", ""])];
    rows.extend(shown.iter().sorted_by_key(|(index, _)| index).map(|(_, step)| {
        let (status, is_grave) = step_status(report, step);
        let status = (if is_grave { Ink::Grade(Severity::Unsafe) } else { Ink::Plain }, status.to_owned());
        vec![plain(step.line), plain(span(step.started_at)), plain(took(step)), status, plain(&step.command)]
    }));
    page.table(2, "rrrlf", &rows);
    let wrong = rest.iter().filter(|(_, step)| step.status != StepState::Ok).count();
    more(page, 2, rest.len(), &if wrong == 0 { ", all ok".to_owned() } else { format!(", {wrong} not ok") });
}

fn impact(page: &mut Page, report: &Report) {
    if report.impact.len() < 2 && (report.impact.is_empty() || report.input.owner_label.is_none()) {
        return;
    }
    page.heading(Ink::Bold, "Whom to tell", "");
    let (shown, rest) = page.split(&report.impact, OWNERS_SHOWN);
    let owner = report.input.owner_label.as_deref().unwrap_or("namespace");
    let mut rows = vec![header(&[owner, "workloads", "evicted", "Pending", ""])];
    rows.extend(shown.iter().map(|row| {
        vec![plain(&row.owner), plain(row.workloads.len()), plain(row.evicted), plain(row.pending), grade(row.severity)]
    }));
    page.table(2, "frrrl", &rows);
    more(page, 2, rest.len(), "");
}
