//! What a reconstruction adds to the report, as it is serialised.

mod comparison;
mod digest;
mod rows;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub(crate) use comparison::{Comparison, Prediction};
pub(crate) use rows::ModelAnswers;

use super::Report;

/// How a row is known. A rehearsal leaves it out, since all its rows are simulated.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ProvenanceRow {
    pub basis: Basis,
    /// In UTC. Null for a row that sums others up.
    pub time: Option<String>,
    /// `FILE:LINE`.
    pub source: Option<String>,
    #[serde(rename = "auditID")]
    pub audit_id: Option<String>,
    /// The user or the component that did it.
    pub actor: Option<String>,
    /// Why it is believed, unless it was observed.
    pub reasoning: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Basis {
    Observed,
    Inferred,
    Simulated,
}

/// Only `rehearse reconstruct` writes these.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Reconstruction {
    pub evidence: EvidenceSummary,
    /// The first point where a rehearsal of the recovered plan parts from the record. Null if it never does.
    pub disagreement: Option<DisagreementRow>,
    pub timings: TimingsRow,
    /// With `--plan`: our prediction, scored against what happened.
    pub prediction: Option<Prediction>,
    /// With `--instead`: the whole report of that plan, from the same start.
    pub instead: Option<Report>,
    /// The Unix time of instant 0.
    #[serde(skip)]
    pub start: crate::model::Millis,
    /// Whether the model was held against the record at all.
    #[serde(skip)]
    is_checked: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct EvidenceSummary {
    /// In UTC. Every `at` counts from here.
    pub from: String,
    pub to: String,
    pub files: Vec<String>,
    pub audit_entries: usize,
    pub events: usize,
    /// Entries that said again what another had said.
    pub duplicates: usize,
    pub damaged_lines: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct DisagreementRow {
    pub at: f64,
    pub time: String,
    pub workload: String,
    pub message: String,
    /// The record's side of it, as `FILE:LINE`.
    pub source: Option<String>,
    /// The likeliest first.
    pub likely_reasons: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct TimingsRow {
    /// From bound to Ready. Null if the evidence shows none.
    pub pod_startup: Option<SpreadRow>,
    /// From deleted to gone.
    pub pod_shutdown: Option<SpreadRow>,
    /// What to pass to `rehearse run` next time.
    pub flags: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct SpreadRow {
    pub pods: usize,
    pub median_seconds: f64,
    pub longest_seconds: f64,
}

impl Basis {
    pub fn as_str(self) -> &'static str {
        match self {
            Self::Observed => "observed",
            Self::Inferred => "inferred",
            Self::Simulated => "simulated",
        }
    }
}

impl ProvenanceRow {
    /// For a row that sums others up.
    fn derived(basis: Basis) -> Self {
        Self { basis, time: None, source: None, audit_id: None, actor: None, reasoning: None }
    }
}
