//! What `rehearse explain` says of one pod or workload, as it is serialised.

use schemars::JsonSchema;
use serde::Serialize;

use super::{AcceptedRow, FindingRow, Report, RunSummary, SCHEMA_VERSION, WorkloadRow, WrongPoolRow};
use crate::explain::{Explainer, PodExplanation, Subject};
use crate::finding::Verdict;
use crate::report::TextStyle;
use crate::report::render::text;

/// Why a pod, or each pod of a workload, ended as it did.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Explanation {
    pub schema_version: u32,
    /// A workload, or `Pod/namespace/name`.
    pub subject: String,
    /// Of the whole run.
    pub verdict: Verdict,
    pub run: RunSummary,
    /// For a reconstruction: the time in UTC that every `at` counts from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reconstructed_from: Option<String>,
    /// The subject, or the workload that it belongs to.
    pub workload: Option<WorkloadRow>,
    /// Those of the report that are about that workload.
    pub findings: Vec<FindingRow>,
    pub accepted: Vec<AcceptedRow>,
    pub preexisting: Vec<FindingRow>,
    pub wrong_pool: Vec<WrongPoolRow>,
    /// A workload's, the worst off first; or the pod, and then its replacement.
    pub pods: Vec<PodExplanation>,
}

impl Explanation {
    /// The report and the explainer are of the same run.
    pub fn new(report: &Report, explainer: &Explainer<'_>, subject: &Subject) -> Self {
        let (name, workload) = explainer.names(subject);
        let about_it = |rows: &[FindingRow]| rows.iter().filter(|row| row.subject == workload).cloned().collect();
        Self {
            schema_version: SCHEMA_VERSION,
            subject: name,
            verdict: report.verdict,
            run: report.run.clone(),
            reconstructed_from: report.reconstruction.as_ref().map(|it| it.evidence.from.clone()),
            workload: report.workloads.iter().find(|row| row.workload == workload).cloned(),
            findings: about_it(&report.findings),
            preexisting: about_it(&report.preexisting),
            accepted: report.accepted.iter().filter(|row| row.subject == workload).cloned().collect(),
            wrong_pool: report.wrong_pool.iter().filter(|row| row.workload == workload).cloned().collect(),
            pods: explainer.pods_behind(subject).into_iter().map(|pod| explainer.pod(pod)).collect(),
        }
    }

    pub(in crate::report) fn to_text(&self, style: TextStyle) -> String {
        text::explanation::render(self, style)
    }
}
