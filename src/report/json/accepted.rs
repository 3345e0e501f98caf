//! Findings that an exception accepts. They count for nothing, and stay in view.

use schemars::JsonSchema;
use serde::Serialize;

use crate::finding::{Finding, Severity};
use crate::report::doc::prose::Digest;
use crate::util::grouped;
use crate::util::text::{at_most, count};

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct AcceptedRow {
    pub code: String,
    /// What it would count as.
    pub severity: Severity,
    pub subject: String,
    pub message: String,
    /// The file and line of the exception.
    pub exception: String,
    pub owner: String,
    pub purpose: String,
    pub review_by: String,
}

impl AcceptedRow {
    /// `None` if no exception accepts it.
    pub(in crate::report) fn of(finding: &Finding) -> Option<Self> {
        let exception = finding.accepted_by.as_ref()?;
        Some(Self {
            code: finding.code.to_string(),
            severity: finding.severity,
            subject: finding.subject.to_string(),
            message: finding.message.clone(),
            exception: exception.place.clone(),
            owner: exception.owner.clone(),
            purpose: exception.purpose.clone(),
            review_by: exception.review_by.to_string(),
        })
    }
}

/// A line for each exception and severity, the gravest first.
pub(in crate::report) fn digest(accepted: &[AcceptedRow]) -> Option<Digest> {
    let reason = |row: &AcceptedRow| format!("By {} until {}: {}", row.owner, row.review_by, row.purpose);
    let groups = grouped(accepted.iter().map(|row| ((std::cmp::Reverse(row.severity), &row.code, reason(row)), row)));
    let lines = groups.into_iter().map(|((severity, code, reason), rows)| {
        let label = match severity.0 {
            Severity::Note => "note",
            Severity::Risky => "risky",
            Severity::Inconclusive => "inconclusive",
            Severity::Unsafe => "unsafe",
        };
        let what = if let [only] = rows[..] { format!(" {}", only.message) } else { String::new() };
        (label, format!("{code}: {}.{what} {reason}", at_most(6, rows.iter().map(|row| &row.subject))))
    });
    let title = format!("Accepted, and not part of the verdict: {}", count(accepted.len(), "finding"));
    (!accepted.is_empty()).then(|| Digest { title, lines: lines.collect() })
}
