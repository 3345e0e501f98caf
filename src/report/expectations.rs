//! Holds a report against what its scenario expects.

use itertools::Itertools;

use super::json::run::{Report, WorkloadRow};
use crate::config::scenario::{CodeText, Count, Expectations, WorkloadExpectations};
use crate::finding::Subject;
use crate::model::{WorkloadId, WorkloadPattern};

/// How many of a scenario's expectations were checked, and which of them failed.
#[derive(Debug, Default)]
pub(crate) struct Checked {
    pub count: usize,
    pub failures: Vec<String>,
}

pub(crate) fn check(expected: &Expectations, report: &Report) -> Checked {
    let mut checked = Checked::default();
    let mut whole = Scope { report, workload: None, checked: &mut checked };
    if let Some(verdicts) = &expected.verdict {
        let failure = format!("the verdict is {}, not {}", report.verdict, verdicts.0.iter().join(" or "));
        whole.require(verdicts.0.contains(&report.verdict), failure);
    }
    whole.findings(&expected.findings.0, &expected.no_findings.0);
    whole.rows([expected.evictions, expected.placements, expected.pending, expected.wrong_pool]);
    for (pattern, expected) in &expected.workloads {
        let pattern = WorkloadPattern(pattern.clone());
        let rows = report.workloads.iter().filter(|row| pattern.matches(row.workload)).collect_vec();
        if rows.is_empty() {
            checked.failures.push(format!("no workload matches `{pattern}`"));
        }
        for row in rows {
            Scope { report, workload: Some(row), checked: &mut checked }.workload(expected, row);
        }
    }
    checked
}

/// The whole report, or one workload's part of it.
struct Scope<'a> {
    report: &'a Report,
    workload: Option<&'a WorkloadRow>,
    checked: &'a mut Checked,
}

impl Scope<'_> {
    fn covers(&self, workload: WorkloadId) -> bool {
        self.workload.is_none_or(|own| own.id == workload)
    }

    /// A finding of another run has that run's ids, so it goes by name.
    fn is_about(&self, subject: &Subject) -> bool {
        self.workload.is_none_or(|own| matches!(subject, Subject::Workload(_, name) if *name == own.workload))
    }

    fn require(&mut self, holds: bool, failure: String) {
        self.checked.count += 1;
        if !holds {
            self.checked
                .failures
                .push(self.workload.map_or(String::new(), |row| format!("{}: ", row.workload)) + &failure);
        }
    }

    fn number(&mut self, key: &str, expected: Option<Count>, actual: f64) {
        if let Some(expected) = expected {
            let shown = if actual.is_finite() { actual.to_string() } else { "without end".to_owned() };
            self.require(expected.admits(actual), format!("{key} is {shown}, not {expected}"));
        }
    }

    fn findings(&mut self, present: &[CodeText], absent: &[CodeText]) {
        let findings = self.report.findings.iter().filter(|finding| self.is_about(&finding.subject)).collect_vec();
        let find = |CodeText(code): &CodeText| findings.iter().find(|finding| finding.code == *code);
        for code in present {
            self.require(find(code).is_some(), format!("there is no finding `{}`", code.0));
        }
        for code in absent {
            let subject = find(code).map(|finding| finding.subject.to_string());
            let failure = format!("there is a finding `{}`, about {}", code.0, subject.as_deref().unwrap_or_default());
            self.require(subject.is_none(), failure);
        }
    }

    fn rows(&mut self, expected: [Option<Count>; 4]) {
        let Report { evictions, placements, pending, wrong_pool, .. } = self.report;
        let counts = [
            ("evictions", evictions.iter().filter(|row| !row.preexisting && self.covers(row.ids.workload)).count()),
            ("placements", placements.iter().filter(|row| !row.preexisting && self.covers(row.ids.workload)).count()),
            ("pending", pending.iter().filter(|row| !row.preexisting && self.covers(row.ids.workload)).count()),
            ("wrongPool", wrong_pool.iter().filter(|row| self.covers(row.ids.workload)).count()),
        ];
        for ((key, actual), expected) in counts.into_iter().zip(expected) {
            self.number(key, expected, actual as f64);
        }
    }

    fn workload(&mut self, expected: &WorkloadExpectations, row: &WorkloadRow) {
        self.findings(&expected.findings.0, &expected.no_findings.0);
        self.rows([expected.evictions, expected.placements, expected.pending, expected.wrong_pool]);
        self.number("readyBefore", expected.ready_before, row.ready_before.into());
        self.number("minReady", expected.min_ready, row.min_ready.into());
        self.number("minServing", expected.min_serving, row.min_serving.into());
        self.number("readyAfter", expected.ready_after, row.ready_after.into());
        let at_zero = if row.ends_at_zero { f64::INFINITY } else { row.seconds_at_zero.as_seconds() };
        self.number("secondsAtZero", expected.seconds_at_zero, at_zero);
    }
}
