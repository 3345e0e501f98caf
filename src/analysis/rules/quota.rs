//! `quota`: new pods would take a namespace past a ResourceQuota, which the simulated API server does not enforce.

use std::collections::BTreeSet;

use crate::analysis::{Case, Code, Finding, Severity};
use crate::journal::Event;
use crate::model::{Name, PodId, Quota, QuotaLimit, format_quantity};

pub(super) fn check(case: &Case<'_>) -> Vec<Finding> {
    let quotas = &case.after.policies.quotas;
    if quotas.is_empty() {
        return Vec::new();
    }
    let growing = case.courses().filter(|(_, course)| course.pods.iter().any(|pod| case.is_new(*pod)));
    let namespaces: BTreeSet<_> = growing.map(|(workload, _)| case.after.workload(workload).name.namespace).collect();
    let findings = quotas.iter().filter(|quota| namespaces.contains(&quota.namespace)).filter_map(|quota| {
        let (limit, peak) = quota.limits.iter().find_map(|limit| Some((limit, excess(case, quota, limit)?)))?;
        let [peak, hard] = [peak, limit.hard].map(|amount| format_quantity(resource(limit).unwrap_or_default(), amount));
        let scope = if quota.scoped { ", if its scopes count them" } else { "" };
        let message = format!(
            "New pods would take {} to about {peak} of {hard}{scope}. A terminating pod still counts, so replacements may \
             be refused or late, which is not simulated.",
            limit.name
        );
        let subject = format!("ResourceQuota/{}/{}", quota.namespace, quota.name);
        Some(Finding::new((Code::Quota, Severity::Inconclusive), subject, message, "Raise the quota for the window."))
    });
    findings.collect()
}

/// `None` for a count of pods.
fn resource(limit: &QuotaLimit) -> Option<Name> {
    let name = limit.name.strip_prefix("requests.").or(limit.name.strip_prefix("limits.")).unwrap_or(&limit.name);
    (!matches!(name, "pods" | "count/pods")).then(|| Name::from(name))
}

/// The highest use that a new pod brings about, if that is past the limit.
fn excess(case: &Case<'_>, quota: &Quota, limit: &QuotaLimit) -> Option<i64> {
    let resource = resource(limit);
    let requested = |pod: PodId| resource.map_or(1, |resource| case.after.shape_of(pod).requests.get(resource));
    let counted = case.before.pods_in(quota.namespace).filter(|pod| !case.before.pod(*pod).is_finished());
    let (pods, requests) =
        counted.fold((0_i64, 0_i64), |(pods, sum), pod| (pods + 1, sum.saturating_add(requested(pod))));
    // The model keeps no limits, so a pod's is taken to stand to its request as the namespace's do.
    let charge = |pod: PodId| match (limit.name.starts_with("limits."), requests) {
        (false, _) => requested(pod),
        (true, 0) => limit.used / pods.max(1),
        (true, _) => (requested(pod) as f64 * (limit.used as f64 / requests as f64).max(1.0)) as i64,
    };
    let (mut used, mut peak, mut released) = (limit.used.max(requests), None, BTreeSet::new());
    for (_, entry) in case.journal.iter() {
        let (Event::PodCreated(pod) | Event::PodGone(pod) | Event::PodFinished(pod)) = entry.event else { continue };
        if case.after.shape_of(pod).namespace != quota.namespace {
            continue;
        }
        if matches!(entry.event, Event::PodCreated(_)) {
            used = used.saturating_add(charge(pod));
            peak = peak.max((charge(pod) > 0).then_some(used));
        } else if !case.before.pods().get(pod).is_some_and(|it| it.is_finished()) && released.insert(pod) {
            used = used.saturating_sub(charge(pod));
        }
    }
    peak.filter(|peak| *peak > limit.hard)
}
