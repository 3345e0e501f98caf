//! The results of studies, as JSON holds them.

mod heat;
mod merge;
mod sweep;

use serde::{Deserialize, Serialize};

pub(crate) use heat::*;
pub(crate) use merge::merge;
pub(crate) use sweep::*;

use super::AssumptionRow;
use crate::analysis::{Finding, Severity, assumptions};
use crate::rehearsal::{Rehearsal, Stage};

/// What every study says of its input and its seeds.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct StudyInput {
    pub nodes: usize,
    pub pods: usize,
    pub first_seed: u64,
    /// Seeds tried for each case.
    pub runs: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct BriefFinding {
    pub code: String,
    pub severity: Severity,
    pub subject: String,
    pub message: String,
}

impl StudyInput {
    fn new(stage: &Stage, runs: usize) -> Self {
        let origin = &stage.cluster.origin;
        Self { nodes: origin.nodes_read, pods: origin.pods_read, first_seed: stage.settings.seed, runs }
    }
}

impl BriefFinding {
    fn new(finding: &Finding) -> Self {
        let Finding { code, severity, subject, message, .. } = finding.clone();
        Self { code: code.to_string(), severity, subject, message }
    }
}

fn assumed(topic: &str, message: impl Into<String>) -> AssumptionRow {
    AssumptionRow { topic: topic.to_owned(), message: message.into() }
}

fn assumed_by(stage: &Stage, run: &Rehearsal) -> impl Iterator<Item = AssumptionRow> + use<> {
    let all = assumptions(&stage.cluster, &run.outcome, &run.analysis, &stage.facts, &stage.settings);
    all.into_iter().map(|it| assumed(it.topic, it.message))
}
