//! A file for each rule. A rule reads a case and returns findings.

mod autoscalers;
mod control_plane;
pub(super) mod cut_short;
mod daemon_set_gap;
mod degraded;
mod drain_blocked;
mod empty_dir;
mod eviction_loop;
mod finalizer;
mod foreign_pods;
mod gitops;
mod latent;
mod latent_refusal;
mod lost;
pub(super) mod narrow;
mod no_match;
mod node_autoscaler;
pub(super) mod not_collected;
mod outage;
pub(super) mod partial;
mod pdb_bypassed;
mod pending;
mod pool_opened;
mod preexisting;
pub(super) mod quota;
pub(super) mod replacement;
mod service;
mod steps;
mod stop_condition;
mod stuck;
mod taint_removed;
mod webhook;
mod wrong_pool;

use std::collections::BTreeSet;

use super::service::{Outcomes, without_any_change};
use super::{Baseline, Case, Diagnoses, Landings, PendingPod};
use crate::finding::Finding;
use node_autoscaler::Autoscaling;

pub(super) fn of_change(
    case: &Case<'_>,
    pending: &[PendingPod],
    diagnoses: &Diagnoses,
    landings: &Landings,
    services: &Outcomes,
) -> Vec<Finding> {
    let autoscaling = Autoscaling::of(case);
    let mut findings = harm(case, pending::check(case, pending, diagnoses, &autoscaling), landings);
    let rules: [fn(&Case<'_>) -> Vec<Finding>; 14] = [
        control_plane::check,
        drain_blocked::check,
        steps::check,
        replacement::check,
        latent::check,
        no_match::check,
        not_collected::check,
        foreign_pods::check,
        quota::check,
        webhook::check,
        taint_removed::check,
        pool_opened::check,
        gitops::check,
        wrong_pool::idle_gpus,
    ];
    findings.extend(rules.iter().flat_map(|rule| rule(case)));
    findings.extend(finalizer::check(case));
    findings.extend(service::check(case, &services.services));
    findings.extend(stop_condition::check(case, &services.halts));
    findings.extend(latent_refusal::check(case));
    findings.extend(cut_short::check(case));
    findings.extend(case.facts.gaps.iter().cloned());
    findings.extend(autoscalers::check(case, &findings));
    findings.extend(node_autoscaler::check(case, &autoscaling, &findings));
    in_order(findings)
}

/// `case` is the run of the empty plan, and `baseline` what has been counted of it.
pub(super) fn without_change(case: &Case<'_>, baseline: &Baseline) -> Vec<Finding> {
    let pods = super::pending::pods(case.outcome, case.facts, case.baseline, case.trace);
    let pending = pending::check(case, &pods, &Diagnoses::new(case.after), &Autoscaling::Absent);
    let mut findings = harm(case, pending, &Landings::new(case));
    findings.extend(preexisting::check(case, baseline, &findings));
    findings.extend(service::already_down(case, &without_any_change(case)));
    in_order(findings)
}

/// What happens to pods, with or without a plan.
fn harm(case: &Case<'_>, pending: Vec<Finding>, landings: &Landings) -> Vec<Finding> {
    let rules: [fn(&Case<'_>) -> Vec<Finding>; 8] = [
        outage::check,
        lost::check,
        stuck::terminating,
        stuck::starting,
        pdb_bypassed::check,
        eviction_loop::check,
        daemon_set_gap::check,
        empty_dir::check,
    ];
    let mut findings: Vec<_> = rules.iter().flat_map(|rule| rule(case)).collect();
    findings.extend(pending);
    findings.extend(wrong_pool::check(case, landings));
    findings.extend(degraded::check(case, &findings));
    findings
}

/// A message that has grown this long takes in no more of the same code and subject.
const LONGEST_MERGED: usize = 400;

/// One for each code and subject, the gravest first.
fn in_order(mut findings: Vec<Finding>) -> Vec<Finding> {
    crate::finding::sort(&mut findings);
    findings.dedup_by(|later, kept| {
        let same = later.rank() == kept.rank();
        if same && kept.message.len() < LONGEST_MERGED && !kept.message.contains(&later.message) {
            kept.message = format!("{} {}", kept.message, later.message);
            kept.detail.causes.append(&mut later.detail.causes);
        }
        same
    });
    let mut seen = BTreeSet::new();
    findings.retain(|finding| seen.insert((finding.code, finding.subject.clone())));
    findings
}
