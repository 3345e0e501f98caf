//! The results of studies, as JSON holds them and as a reader sees them.

mod compare;
mod headroom;
mod heat;
mod merge;
mod outline;
mod size;
mod size_outline;
mod sweep;
mod sweep_outline;

use std::collections::BTreeMap;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

pub(crate) use compare::Comparison;
pub(crate) use headroom::HeadroomReport;
pub(crate) use heat::*;
pub(crate) use merge::merge;
pub(crate) use outline::*;
pub(crate) use size::*;
pub(crate) use sweep::*;

use super::AssumptionRow;
use crate::analysis::assumptions;
use crate::finding::{Finding, Severity};
use crate::model::{Name, Resources, format_quantity};
use crate::rehearsal::{Rehearsal, Rehearser};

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
    fn new(rehearser: &Rehearser, runs: usize) -> Self {
        let origin = &rehearser.cluster.origin;
        Self {
            nodes: origin.nodes_read,
            pods: rehearser.cluster.input_pods(),
            first_seed: rehearser.settings.seed,
            runs,
        }
    }
}

impl BriefFinding {
    /// As a reason not to rely on an answer.
    fn caveat(&self) -> String {
        format!("Do not rely on that yet. {}: {}", self.subject, self.message)
    }

    fn new(finding: &Finding) -> Self {
        let Finding { code, severity, subject, message, .. } = finding.clone();
        Self { code: code.to_string(), severity, subject: subject.to_string(), message }
    }
}

fn assumed(topic: &str, message: impl Into<String>) -> AssumptionRow {
    AssumptionRow { topic: topic.to_owned(), message: message.into() }
}

/// What was assumed in reading the input and the settings. It comes last in every study.
fn configured(rehearser: &Rehearser) -> Vec<AssumptionRow> {
    rehearser.options.assumptions.iter().map(|it| assumed(it.topic.as_str(), it.message.clone())).collect()
}

fn assumed_by(rehearser: &Rehearser, run: &Rehearsal) -> impl Iterator<Item = AssumptionRow> + use<> {
    let all = assumptions(&rehearser.cluster, &run.outcome, &run.analysis, &rehearser.facts, &rehearser.settings);
    let exceptions = rehearser.options.exceptions.0.iter().map(|it| assumed("exception", it.terms())).collect_vec();
    let missing = rehearser.facts.missing_pods().map(|finding| assumed("snapshot", finding.message));
    missing.into_iter().chain(all.into_iter().map(|it| assumed(it.topic.as_str(), it.message))).chain(exceptions)
}

/// CPU in millicores and memory in bytes, as `inspect` has them. What is zero is left out.
fn amounts(resources: &Resources, pods: i64) -> BTreeMap<String, i64> {
    let resources = resources.iter().map(|(name, amount)| (name.to_string(), amount));
    resources.chain((pods > 0).then(|| ("pods".to_owned(), pods))).collect()
}

/// `cpu 4, memory 16Gi, pods 110`.
fn quantities(amounts: &BTreeMap<String, i64>) -> String {
    amounts.iter().map(|(name, amount)| format!("{name} {}", format_quantity(Name::from(name), *amount))).join(", ")
}

/// A limit as a sentence has it.
fn in_words(limit: &str) -> &str {
    match limit {
        "cpu" => "CPU",
        "refused" => "a claim or a gate that the scheduler refuses",
        "node-unavailable" => "cordoned or lost nodes",
        "taint" => "a taint",
        "node-selector" => "its node selector or affinity",
        "ports" => "host ports",
        "pod-slots" => "pod slots",
        "attachments" => "volume attachments",
        "volume" => "where its volume is",
        "spread" => "topology spread",
        "pod-affinity" => "pod affinity",
        "pod-anti-affinity" => "pod anti-affinity",
        "quota" => "a ResourceQuota",
        resource => resource,
    }
}
