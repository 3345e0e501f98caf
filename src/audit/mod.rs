//! What is wrong with a cluster's taints, tolerations and budgets as they stand. It needs no plan.

mod changes;
mod defaults;
mod rules;
mod scope;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;

pub(crate) use changes::{Change, changes, one_sided};
use rules::{RULES, Rule};
pub(crate) use scope::Scope;

use crate::finding::{Finding, FindingView, Severity};
use crate::model::{Name, Taint};
use crate::util::grouped;

/// The taints that each pool's new nodes start with.
pub(crate) type Bootstrap = BTreeMap<Name, Vec<Taint>>;

/// A finding of an audit. There is one for each rule and subject.
#[derive(Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Flaw {
    pub code: &'static str,
    #[serde(skip)]
    pub title: &'static str,
    pub severity: Severity,
    /// A workload, a PodDisruptionBudget, `Pool/name` or `Taint/key=value:Effect`.
    pub subject: String,
    pub message: String,
    pub next_step: String,
}

/// How much there was to audit.
#[derive(Clone, Copy, Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Extent {
    pub nodes: usize,
    /// Distinct objects read, finished pods included.
    pub pods: usize,
    /// Those that run pods, or will. Static pods are not among them.
    pub workloads: usize,
    /// The workloads whose tolerations are Kubernetes' or a provider's choice, and are not judged.
    pub platform_workloads: usize,
    pub budgets: usize,
}

pub(crate) struct Audit {
    pub extent: Extent,
    /// The gravest first.
    pub flaws: Vec<Flaw>,
    pub applied: Vec<&'static str>,
    /// The rules that could not be applied, with what the input lacks for each.
    pub skipped: Vec<(&'static str, &'static str)>,
}

pub(crate) fn codes() -> impl Iterator<Item = &'static str> {
    RULES.iter().map(|rule| rule.code)
}

impl Audit {
    pub fn new(scope: &Scope<'_>) -> Self {
        let mut audit = Self { extent: scope.extent(), flaws: Vec::new(), applied: Vec::new(), skipped: Vec::new() };
        for rule in RULES {
            match rule.needs.iter().find(|need| !need.is_met(scope)) {
                Some(need) => audit.skipped.push((rule.code, need.name())),
                None => {
                    audit.applied.push(rule.code);
                    audit.flaws.extend(apply(rule, scope));
                }
            }
        }
        audit.flaws.sort_by_key(|flaw| Reverse(flaw.severity));
        audit
    }
}

fn apply(rule: &'static Rule, scope: &Scope<'_>) -> impl Iterator<Item = Flaw> {
    let hits = (rule.check)(scope).into_iter().map(|hit| (hit.subject, (hit.severity, hit.message)));
    grouped(hits).into_iter().map(move |(subject, mut hits)| {
        hits.sort_by_key(|(severity, _)| Reverse(*severity));
        let severity = hits.first().map_or(Severity::Note, |(severity, _)| *severity);
        let message = hits.iter().map(|(_, message)| message).unique().join(" ");
        Flaw { code: rule.code, title: rule.title, severity, subject, message, next_step: rule.next_step.to_owned() }
    })
}

impl Flaw {
    pub fn view(&self) -> FindingView<'_> {
        FindingView { code: self.code, severity: self.severity, subject: &self.subject, message: &self.message }
    }
}

impl From<Finding> for Flaw {
    fn from(Finding { code, severity, subject, message, next_step, .. }: Finding) -> Self {
        Self { code: code.as_str(), title: code.title(), severity, subject, message, next_step }
    }
}
