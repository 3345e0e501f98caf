//! A taint that says who may come, and not why the nodes are special.

use std::collections::BTreeMap;

use super::{Needs, Rule, Scope};
use crate::finding::{Code, Finding, Severity, Subject};
use crate::model::Taint;

pub(super) const RULE: Rule = Rule { code: Code::TaintNamesWorkload, needs: &[Needs::Nodes], check };

const WORKLOAD_KEYS: [&str; 6] = ["app", "application", "k8s-app", "service", "deployment", "statefulset"];
/// A workload may share a name with a reason.
const REASONS: [&str; 14] = [
    "gpu",
    "tpu",
    "spot",
    "preemptible",
    "arm64",
    "amd64",
    "windows",
    "infra",
    "system",
    "maintenance",
    "dedicated",
    "present",
    "true",
    "false",
];

fn names_an_app(taint: &Taint) -> bool {
    let has_such_key = WORKLOAD_KEYS.contains(&taint.key.as_str()) || taint.key == "app.kubernetes.io/name";
    has_such_key && !taint.value.is_empty() && !REASONS.contains(&taint.value.as_str())
}

fn check(scope: &Scope<'_>) -> Vec<Finding> {
    let by_name: BTreeMap<_, _> =
        scope.ordinary().map(|workload| (workload.name.name.as_str(), workload.name)).collect();
    let findings = scope.taints.keys().filter_map(|taint| {
        let words = [taint.value.as_str(), taint.key.as_str().rsplit('/').next().unwrap_or_default()];
        let named = match words.into_iter().filter(|word| !REASONS.contains(word)).find_map(|word| by_name.get(word)) {
            Some(workload) => workload.to_string(),
            None => names_an_app(taint).then(|| format!("the application {}", taint.value))?,
        };
        let message = format!("It is named after {named}, so it says nothing of what else may share these nodes.");
        Some(Finding::new(Code::TaintNamesWorkload, Severity::Note, Subject::Taint(*taint), message))
    });
    findings.collect()
}
