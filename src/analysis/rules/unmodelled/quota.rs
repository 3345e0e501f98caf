//! `quota`: new pods would take a namespace past a ResourceQuota, which the simulated API server does not enforce.

use std::collections::BTreeSet;

use crate::analysis::RuleContext;
use crate::finding::{Code, Figure, Finding, Severity, Subject};
use crate::journal::Event;
use crate::model::{Cluster, Kind, Name, PodId, Quota, QuotaLimit, Shape, format_quantity};

pub(crate) fn check(context: &RuleContext<'_>) -> Vec<Finding> {
    let quotas = &context.after.policies.quotas;
    if quotas.is_empty() {
        return Vec::new();
    }
    let growing =
        context.changed_workloads().filter(|(_, history)| history.pods.iter().any(|pod| context.is_new(*pod)));
    let namespaces: BTreeSet<_> =
        growing.map(|(workload, _)| context.after.workload(workload).name.namespace).collect();
    let findings = quotas.iter().filter(|quota| namespaces.contains(&quota.namespace)).filter_map(|quota| {
        let (limit, peak) = quota.limits.iter().find_map(|limit| Some((limit, excess(context, quota, limit)?)))?;
        let figures = [Figure::Needs(peak), Figure::Has(limit.hard)];
let [peak, hard] = [peak, limit.hard].map(|amount| format_quantity(resource(limit).unwrap_or_default(), amount));
        let scope = if quota.scoped { ", if its scopes count them" } else { "" };
        let message = format!(
            "New pods would take {} to about {peak} of {hard}{scope}. A terminating pod still counts, so replacements may \
             be refused or late, which is not simulated.",
            limit.name
        );
        let subject = Subject::Object { kind: Kind::ResourceQuota, namespace: Some(quota.namespace), name: quota.name };
Some(Finding::new(Code::Quota, Severity::Inconclusive, subject, message).with(&figures))
    });
    findings.collect()
}

/// `None` for a count of pods.
fn resource(limit: &QuotaLimit) -> Option<Name> {
    let name = limit.name.strip_prefix("requests.").or(limit.name.strip_prefix("limits.")).unwrap_or(&limit.name);
    (!matches!(name, "pods" | "count/pods")).then(|| Name::from(name))
}

/// What the pods of a quota's namespace that have not finished add up to.
fn total(cluster: &Cluster, quota: &Quota, amount: impl Fn(&Shape) -> i64) -> i64 {
    let counted = cluster.pods_in(quota.namespace).filter(|pod| !cluster.pod(*pod).is_finished());
    counted.fold(0, |sum, pod| sum.saturating_add(amount(cluster.shape_of(pod))))
}

/// What is used of a limit in the snapshot, and what a pod is charged.
fn meter(before: &Cluster, quota: &Quota, limit: QuotaLimit) -> (i64, impl Fn(&Shape) -> i64 + use<>) {
    let resource = resource(&limit);
    let requested = move |shape: &Shape| resource.map_or(1, |resource| shape.requests.get(resource));
    let pods = total(before, quota, |_| 1);
    let requests = total(before, quota, requested);
    // The model keeps no limits, so a pod's is taken to stand to its request as the namespace's do.
    let charge = move |shape: &Shape| match (limit.name.starts_with("limits."), requests) {
        (false, _) => requested(shape),
        (true, 0) => limit.used / pods.max(1),
        (true, _) => (requested(shape) as f64 * (limit.used as f64 / requests as f64).max(1.0)) as i64,
    };
    (limit.used.max(requests), charge)
}

/// How many more pods the tightest of a namespace's quotas admits.
pub(crate) struct QuotaRoom {
    pub quota: Name,
    pub limit: Name,
    pub pods: usize,
}

/// For pods of this shape in `now`, a later state of the snapshot. A scoped quota may not count them, and is left out.
pub(crate) fn quota_room(before: &Cluster, now: &Cluster, shape: &Shape) -> Option<QuotaRoom> {
    let quotas = now.policies.quotas.iter().filter(|quota| quota.namespace == shape.namespace && !quota.scoped);
    let rooms =
        quotas.flat_map(|quota| quota.limits.iter().map(move |limit| (quota, limit))).filter_map(|(quota, limit)| {
            let (used, charge) = meter(before, quota, *limit);
            let used = used.saturating_add(total(now, quota, &charge).saturating_sub(total(before, quota, &charge)));
            let pods = limit.hard.saturating_sub(used).checked_div(charge(shape))?;
            Some(QuotaRoom { quota: quota.name, limit: limit.name, pods: usize::try_from(pods).unwrap_or(0) })
        });
    rooms.min_by_key(|room| room.pods)
}

/// The highest use that a new pod brings about, if that is past the limit.
fn excess(context: &RuleContext<'_>, quota: &Quota, limit: &QuotaLimit) -> Option<i64> {
    let (mut used, per_shape) = meter(context.before, quota, *limit);
    let charge = |pod: PodId| per_shape(context.after.shape_of(pod));
    let mut peak = None;
    let mut released = BTreeSet::new();
    for (_, entry) in context.journal.iter() {
        let (Event::PodCreated(pod) | Event::PodGone(pod) | Event::PodFinished(pod, _)) = entry.event else { continue };
        if context.after.shape_of(pod).namespace != quota.namespace {
            continue;
        }
        if matches!(entry.event, Event::PodCreated(_)) {
            used = used.saturating_add(charge(pod));
            peak = peak.max((charge(pod) > 0).then_some(used));
        } else if !context.before.pods().get(pod).is_some_and(|it| it.is_finished()) && released.insert(pod) {
            used = used.saturating_sub(charge(pod));
        }
    }
    peak.filter(|peak| *peak > limit.hard)
}
