//! A rehearsal as tests: the verdict, each finding, and each workload that comes through unharmed.

use itertools::Itertools;

use super::{Case, Outcome, Suite};
use crate::finding::{Severity, Verdict};
use crate::report::TextStyle;
use crate::report::doc::prose::findings::in_runs;
use crate::report::doc::prose::{Digest, outcome, worst_first};
use crate::report::expectations::Checked;
use crate::report::json::{AcceptedRow, FindingRow, Report, WorkloadRow};

pub(crate) fn review(report: &Report, expectations: &Checked, allow_risky: bool) -> Vec<Suite> {
    let findings = report.findings.iter().map(|row| finding(report, row, Outcome::of(row.severity, allow_risky)));
    let preexisting = report.preexisting.iter().map(|row| finding(report, row, Outcome::Skipped));
    let unharmed = worst_first(report).into_iter().filter(|row| row.severity <= Some(Severity::Note));
    vec![
        Suite { name: "verdict", cases: vec![verdict(report, allow_risky)] },
        Suite { name: "expectations", cases: expected(expectations).into_iter().collect() },
        Suite { name: "findings", cases: findings.collect() },
        Suite {
            name: "sections",
            cases: report
                .digests()
                .into_iter()
                .chain(report.guides().into_iter().map(|it| it.digest))
                .map(section)
                .collect(),
        },
        Suite { name: "workloads", cases: unharmed.map(workload).collect() },
        Suite { name: "accepted", cases: report.accepted.iter().map(accepted).collect() },
        Suite { name: "preexisting", cases: preexisting.collect() },
    ]
}

/// It carries the text report, so that the test tab is enough to act on.
fn verdict(report: &Report, allow_risky: bool) -> Case {
    let severity = match report.verdict {
        Verdict::Safe => Severity::Note,
        Verdict::Risky => Severity::Risky,
        Verdict::Inconclusive => Severity::Inconclusive,
        Verdict::Unsafe => Severity::Unsafe,
    };
    Case {
        name: "The change is safe".to_owned(),
        outcome: Outcome::of(severity, allow_risky),
        message: format!("{}: {}", report.verdict, outcome(report)),
        detail: crate::report::render::text::render(report, TextStyle::default()),
    }
}

fn expected(checked: &Checked) -> Option<Case> {
    (checked.count + checked.failures.len() > 0).then(|| Case {
        name: "The scenario's expectations hold".to_owned(),
        outcome: if checked.failures.is_empty() { Outcome::Passed } else { Outcome::Failed },
        message: format!("{} checked, {} failed", checked.count, checked.failures.len()),
        detail: checked.failures.join("\n"),
    })
}

fn finding(report: &Report, row: &FindingRow, outcome: Outcome) -> Case {
    let runs = in_runs(&report.run, row).map(|runs| format!("\nSeen {runs}.")).unwrap_or_default();
    Case {
        name: format!("{}: {}", row.code, row.subject),
        outcome,
        message: format!("{}: {}", row.severity, row.message),
        detail: format!("Next: {}{runs}", row.next_step),
    }
}

fn accepted(row: &AcceptedRow) -> Case {
    Case {
        name: format!("{}: {}", row.code, row.subject),
        outcome: Outcome::Skipped,
        message: format!("Accepted by {}, for review by {}: {}", row.owner, row.review_by, row.purpose),
        detail: format!("{}: {}", row.severity, row.message),
    }
}

fn section(digest: Digest) -> Case {
    let detail = digest.lines.iter().map(|(label, line)| format!("{label}: {line}")).join("\n");
    Case { name: digest.title, outcome: Outcome::Passed, message: String::new(), detail }
}

fn workload(row: &WorkloadRow) -> Case {
    let WorkloadRow { ready_before, min_serving, ready_after, .. } = row;
    let message = format!("Ready pods: {ready_before} before, {min_serving} at worst, {ready_after} after.");
    Case { name: row.workload.clone(), outcome: Outcome::Passed, message, detail: String::new() }
}
