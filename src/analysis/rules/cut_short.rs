//! `cut-short`: `--until` stopped the run with a step, an eviction timer or a replacement outstanding.

use std::collections::BTreeSet;

use crate::analysis::Case;
use crate::finding::{Code, Figure, Finding, Severity, Subject};
use crate::util::text::{count, few};

pub(super) fn check(case: &Case<'_>) -> Option<Finding> {
    finding(case, "The run stopped")
}

/// The same for a run that is reconstructed.
pub(in crate::analysis) fn of_evidence(case: &Case<'_>) -> Option<Finding> {
    Some(finding(case, "The record ends")?.advise("Add evidence that reaches further, or move --to."))
}

fn finding(case: &Case<'_>, ending: &str) -> Option<Finding> {
    let outcome = case.outcome;
    if !outcome.cut_short {
        return None;
    }
    let mut due = Vec::new();
    if outcome.plan_ended.is_none() {
        due.push("the plan has not ended".to_owned());
    }
    let timers = outcome.timers.iter().filter(|(pod, _)| case.is_new(*pod) || !case.baseline.evicts(*pod));
    if let Some(first) = timers.clone().map(|(_, deadline)| *deadline).min() {
        due.push(format!("eviction timers run for {}, the first until {first}", count(timers.count(), "pod")));
    }
    let changed: BTreeSet<_> = case.courses().map(|(workload, _)| workload).collect();
    let waiting = case.outstanding.iter().copied();
    let waiting: BTreeSet<_> =
        waiting.filter(|it| changed.contains(it) || !case.baseline.courses.contains_key(it)).collect();
    if !waiting.is_empty() {
        due.push(format!(
            "replacements are outstanding for {}",
            few(waiting.iter().map(|it| case.after.workload(*it).name))
        ));
    }
    let message = format!("{ending} at {}, when {}.", outcome.ended, due.join("; "));
    let finding = Finding::new(Code::CutShort, Severity::Inconclusive, Subject::Run, message);
    (!due.is_empty()).then(|| finding.with(&[Figure::At(outcome.ended)]))
}
