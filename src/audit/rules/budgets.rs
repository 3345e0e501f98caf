//! PodDisruptionBudgets that no drain can get past, however healthy the pods are.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::{Needs, Rule, Scope};
use crate::audit::scope::AuditedWorkload;
use crate::finding::{Code, Finding, Severity, Subject};
use crate::model::{Budget, BudgetId, BudgetRule, Cluster, IntOrPercent, ShapeId};
use crate::util::text::{count, few};
use crate::util::{Ordered, grouped};

pub(super) const NEVER_ALLOWS: Rule =
    Rule { code: Code::PdbNeverAllowsEviction, needs: &[Needs::Budgets], check: never_allows };

pub(super) const OVERLAP: Rule =
    Rule { code: Code::PdbOverlap, needs: &[Needs::Budgets, Needs::Workloads], check: overlap };

/// The budgets of each of its pods, or of its template if it has no pod.
fn budgets_by_pod(cluster: &Cluster, workload: &AuditedWorkload<'_>) -> Vec<(Vec<BudgetId>, usize)> {
    let active = cluster.pods_of(workload.id).iter().map(|pod| cluster.pod(*pod)).filter(|pod| pod.is_active());
    let shapes: Vec<(usize, ShapeId)> = active.map(|pod| pod.shape).ordered().dedup_with_count().collect();
    let shapes = if shapes.is_empty() { vec![(0, workload.shape_id)] } else { shapes };
    shapes.into_iter().map(|(pods, shape)| (cluster.budgets_of(shape).collect(), pods)).collect()
}

/// A drain never evicts a DaemonSet's pod, so a budget on those alone blocks no drain.
fn gravity<'a>(mut workloads: impl Iterator<Item = &'a AuditedWorkload<'a>>) -> Severity {
    if workloads.all(AuditedWorkload::is_daemon_set) { Severity::Note } else { Severity::Unsafe }
}

fn overlap(scope: &Scope<'_>) -> Vec<Finding> {
    let findings = scope.workloads.iter().filter_map(|workload| {
        let several = budgets_by_pod(scope.cluster, workload).into_iter().map(|(it, _)| it).filter(|it| it.len() > 1);
        let names: BTreeSet<_> = several.flatten().map(|budget| scope.cluster.budgets()[budget].meta.name).collect();
        names.first()?;
        let message = format!(
            "The budgets {} select its pods, and the Eviction API refuses a pod that has more than one.",
            few(names)
        );
        Some(Finding::new(Code::PdbOverlap, gravity([workload].into_iter()), workload.subject(), message))
    });
    findings.collect()
}

/// A workload under a budget.
struct Member<'a> {
    workload: &'a AuditedWorkload<'a>,
    /// The pods that the budget selects when all is well.
    pods: i32,
    /// `None` for a DaemonSet, a Job or a bare pod.
    scale: Option<i32>,
}

fn members<'a>(
    cluster: &'a Cluster,
    workload: &'a AuditedWorkload<'a>,
) -> impl Iterator<Item = (BudgetId, Member<'a>)> {
    let autoscalers = cluster.policies.pod_autoscalers.iter().filter(|it| {
        (it.target_kind, it.namespace, it.target_name)
            == (workload.name.kind, workload.name.namespace, workload.name.name)
    });
    let scalable = workload.top.filter(|top| !top.is_daemon_set() && !top.is_job());
    let scale = scalable.map(|top| autoscalers.map(|it| it.min_replicas).fold(top.replicas, i32::max));
    let by_pod = budgets_by_pod(cluster, workload);
    let all: usize = by_pod.iter().map(|(_, pods)| pods).sum();
    let selected =
        grouped(by_pod.into_iter().flat_map(|(budgets, pods)| budgets.into_iter().map(move |it| (it, pods))));
    selected.into_iter().map(move |(budget, pods)| {
        let selected: usize = pods.iter().sum();
        let wanted = match workload.top.filter(|_| selected == all) {
            Some(top) if top.is_daemon_set() && all == 0 => Some(i32::MAX),
            Some(top) if top.is_job() && all == 0 => Some(top.replicas),
            Some(_) => scale,
            None => None,
        };
        (budget, Member { workload, pods: wanted.unwrap_or(selected as i32), scale })
    })
}

fn obstacle(budget: &Budget, members: &[Member<'_>]) -> Option<String> {
    let pods = members.iter().map(|it| it.pods).fold(0, i32::saturating_add);
    let scale = members.iter().filter_map(|it| it.scale).fold(0, i32::saturating_add);
    // The disruption controller passes over a bare pod, and fails on an owner that has no scale.
    let unscalable = members.iter().find(|it| it.scale.is_none() && (it.workload.top.is_some() || scale == 0));
    let who = few(members.iter().map(|it| it.workload.name));
    let (field, share, spare) = match budget.rule {
        _ if pods == 0 => return None,
        None => return Some(format!("It sets neither minAvailable nor maxUnavailable for {who}.")),
        Some(BudgetRule::MinAvailable(IntOrPercent::Int(least))) => {
            return (least >= pods)
                .then(|| format!("minAvailable is {least}, and it selects {} ({who}).", count(pods, "pod")));
        }
        Some(BudgetRule::MinAvailable(share)) => ("minAvailable", share, pods.saturating_sub(share.rounded_up(scale))),
        Some(BudgetRule::MaxUnavailable(share)) => {
            ("maxUnavailable", share, pods.saturating_sub(scale.saturating_sub(share.rounded_up(scale)).max(0)))
        }
    };
    match unscalable {
        Some(member) => Some(format!("{field}: {share} needs a replica count, and {} has none.", member.workload.name)),
        None => {
            (spare <= 0).then(|| format!("{field} is {share}, which spares none of {} ({who}).", count(pods, "pod")))
        }
    }
}

/// Whatever it selects.
fn allows_nothing(budget: &Budget) -> Option<String> {
    match budget.rule? {
        BudgetRule::MaxUnavailable(share) if share.rounded_up(100) == 0 => Some(format!("maxUnavailable is {share}")),
        BudgetRule::MinAvailable(IntOrPercent::Percent(100..)) => Some("minAvailable is 100%".to_owned()),
        _ => None,
    }
}

fn never_allows(scope: &Scope<'_>) -> Vec<Finding> {
    let by_budget = grouped(scope.workloads.iter().flat_map(|workload| members(scope.cluster, workload)));
    let findings = scope.cluster.budgets().iter().filter_map(|(id, budget)| {
        let (severity, message) = match by_budget.get(&id) {
            Some(members) => (gravity(members.iter().map(|it| it.workload)), obstacle(budget, members)?),
            None => (Severity::Risky, format!("{}, though it selects nothing in this input.", allows_nothing(budget)?)),
        };
        Some(Finding::new(
            Code::PdbNeverAllowsEviction,
            severity,
            Subject::budget(budget.meta.namespace, budget.meta.name),
            message,
        ))
    });
    findings.collect()
}
