//! An audit as it is serialised, and the sentences that its formats share.

mod review;

use std::cmp::Reverse;

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;

use super::{AcceptedRow, SCHEMA_VERSION, accepted};
use crate::audit::{Audit, Change, Extent};
use crate::finding::{Finding, Severity, Verdict};
use crate::report::TextStyle;
use crate::report::doc::prose::Digest;
use crate::report::render::text;
use crate::util::grouped;
use crate::util::text::{at_most, count};

/// What is wrong with a cluster's taints, tolerations and budgets as they stand.
#[derive(Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct AuditReport {
    pub schema_version: u32,
    /// The severity of the gravest finding. It says nothing of the rules in `skipped`.
    pub verdict: Verdict,
    pub input: Extent,
    /// The gravest first.
    pub findings: Vec<AuditRow>,
    /// Findings that an exception accepts.
    pub accepted: Vec<AcceptedRow>,
    /// Rules that could not be applied.
    pub skipped: Vec<SkippedRow>,
    /// How taints and tolerations differ from those of `--since`. Null without it.
    pub changes: Option<Vec<Change>>,
    /// The codes of the rules that were applied.
    #[serde(skip)]
    applied: Vec<&'static str>,
}

#[derive(Debug, Serialize, JsonSchema)]
pub(crate) struct SkippedRow {
    pub code: &'static str,
    /// What the input lacks.
    pub needs: &'static str,
}

/// A finding of an audit. There is one for each rule and subject.
#[derive(Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
#[schemars(rename = "Flaw")]
pub(crate) struct AuditRow {
    pub code: &'static str,
    #[serde(skip)]
    pub title: &'static str,
    pub severity: Severity,
    /// A workload, a PodDisruptionBudget, `Pool/name` or `Taint/key=value:Effect`.
    pub subject: String,
    pub message: String,
    pub next_step: String,
}

/// The findings of one rule and severity.
pub(in crate::report) struct Group<'a> {
    pub first: &'a AuditRow,
    pub findings: usize,
    /// Each message with its subjects, the commonest first.
    pub messages: Vec<(&'a str, Vec<&'a str>)>,
}

impl AuditReport {
    pub fn new(audit: Audit, changes: Option<Vec<Change>>) -> Self {
        let accepted = audit.accepted.iter().filter_map(AcceptedRow::of).collect();
        let row = |Finding { code, severity, subject, message, next_step, .. }| AuditRow {
            code: code.as_str(),
            title: code.title(),
            severity,
            subject: subject.to_string(),
            message,
            next_step,
        };
        let findings = audit.findings.into_iter().map(row).collect_vec();
        Self {
            schema_version: SCHEMA_VERSION,
            verdict: Verdict::of(findings.iter().map(|flaw| flaw.severity)),
            input: audit.extent,
            findings,
            accepted,
            skipped: audit.skipped.into_iter().map(|(code, needs)| SkippedRow { code: code.as_str(), needs }).collect(),
            changes,
            applied: audit.applied.iter().map(|code| code.as_str()).collect(),
        }
    }

    pub(in crate::report) fn to_text(&self, style: TextStyle) -> String {
        text::audit::render(self, style)
    }

    pub(in crate::report) fn headline(&self) -> String {
        let by_severity = self.findings.iter().map(|flaw| flaw.severity).dedup_with_count();
        let parts = by_severity.map(|(findings, severity)| match severity {
            Severity::Note => count(findings, "note"),
            graver => format!("{findings} {graver}"),
        });
        match at_most(4, parts) {
            none if none.is_empty() => "No findings.".to_owned(),
            parts => format!("{}: {parts}.", count(self.findings.len(), "finding")),
        }
    }

    pub(in crate::report) fn circumstances(&self) -> String {
        let Extent { nodes, workloads, platform_workloads, budgets, .. } = self.input;
        let platform = match platform_workloads {
            0 => String::new(),
            some => format!(" ({some} of them the platform's own)"),
        };
        let (applied, all) = (self.applied.len(), self.applied.len() + self.skipped.len());
        let (nodes, workloads) = (count(nodes, "node"), count(workloads, "workload"));
        format!("{nodes}, {workloads}{platform}, {}. {applied} of {all} rules applied.", count(budgets, "budget"))
    }

    pub(in crate::report) fn groups(&self) -> impl Iterator<Item = Group<'_>> {
        self.findings.chunk_by(|a, b| (a.severity, a.code) == (b.severity, b.code)).filter_map(|findings| {
            let messages = grouped(findings.iter().map(|flaw| (flaw.message.as_str(), flaw.subject.as_str())));
            let messages =
                messages.into_iter().sorted_by_key(|(_, subjects)| (Reverse(subjects.len()), subjects.clone()));
            Some(Group { first: findings.first()?, findings: findings.len(), messages: messages.collect() })
        })
    }

    /// What was accepted, and what was not looked at.
    pub(in crate::report) fn digests(&self) -> Vec<Digest> {
        let by_need = grouped(self.skipped.iter().map(|row| (row.needs, row.code)));
        let lines = by_need.into_iter().map(|(needs, codes)| (needs, codes.join(", "))).collect_vec();
        let skipped = (!lines.is_empty()).then(|| Digest { title: "Not checked, for lack of".to_owned(), lines });
        accepted::digest(&self.accepted).into_iter().chain(skipped).collect()
    }
}
