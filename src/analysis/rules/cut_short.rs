//! `cut-short`: `--until` stopped the run with a step, an eviction timer or a replacement outstanding.

use std::collections::BTreeSet;

use super::pending::PendingPod;
use crate::analysis::wording::{count, few};
use crate::analysis::{Case, Code, Finding, Severity};
use crate::journal::Event;

pub(super) fn check(case: &Case<'_>, pending: &[PendingPod]) -> Option<Finding> {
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
    let undecided =
        pending.iter().filter(|it| it.undecided && !it.preexisting).map(|it| case.after.pod(it.pod).workload);
    // A dead node's pods have no timer until the control plane notices it.
    let stranded =
        case.courses().filter(|(_, course)| course.last.serving < course.last.wanted.min(course.first.serving));
    let stranded = stranded.map(|(workload, _)| workload).filter(|it| case.is_unsettled(*it));
    let waiting = outcome.recovering.iter().copied().chain(undecided).chain(stranded);
    let waiting: BTreeSet<_> =
        waiting.filter(|it| changed.contains(it) || !case.baseline.courses.contains_key(it)).collect();
    if !waiting.is_empty() {
        due.push(format!(
            "replacements are outstanding for {}",
            few(waiting.iter().map(|it| case.after.workload(*it).name))
        ));
    }
    let died = case.journal.iter().any(|(_, entry)| match entry.event {
        Event::NodeDown(node) | Event::NodeDeleted(node) => {
            let mut pods = case.after.load(node).pods.iter().map(|pod| case.after.pod(*pod));
            !case.after.node(node).is_alive() && pods.any(|pod| pod.is_ready() && pod.daemon_node.is_none())
        }
        _ => false,
    });
    if died {
        due.push("pods of a dead node still count as Ready".to_owned());
    }
    let message = format!("The run stopped at {}, when {}.", outcome.ended, due.join("; "));
    let next_step = "Leave out --until, so that the run goes on until the cluster settles.";
    (!due.is_empty())
        .then(|| Finding::new((Code::CutShort, Severity::Inconclusive), "run".to_owned(), message, next_step))
}
