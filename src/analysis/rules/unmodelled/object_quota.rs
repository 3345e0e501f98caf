//! `not-modelled`: the change makes claims, ReplicaSets or other objects that a ResourceQuota has no room for.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::analysis::RuleContext;
use crate::finding::{Cause, Code, Finding, Severity, Subject};
use crate::model::{
    ClaimRequest, Cluster, Counted, Id, Kind, Name, ObjectLimit, PodId, Quota, ShapeId, format_quantity,
};

pub(crate) fn check(context: &RuleContext<'_>) -> Vec<Finding> {
    // A quota with a scope counts only pods.
    let mut quotas: Vec<_> = context.after.policies.quotas.iter().filter(|quota| quota.scopes.is_empty()).collect();
    quotas.retain(|quota| !quota.object_limits.is_empty());
    if !quotas.is_empty() {
        let grown = namespaces_with_news(context);
        quotas.retain(|quota| grown.contains(&quota.namespace));
    }
    let findings = quotas.into_iter().filter_map(|quota| {
        let (limit, needed) = quota.object_limits.iter().find_map(|it| Some((it, excess(context, quota, it)?)))?;
        let amount = |amount: i64| match limit.counted {
            Counted::Claims { bytes: true, .. } => format_quantity("memory".into(), amount),
            _ => amount.to_string(),
        };
        let message = format!(
            "It caps {} at {}, and the change needs {}. Only pods are refused in a rehearsal, so the rest were let in.",
            limit.name,
            amount(limit.hard),
            amount(needed),
        );
        let subject = Subject::Object { kind: Kind::ResourceQuota, namespace: Some(quota.namespace), name: quota.name };
        let finding = Finding::new(Code::NotModelled, Severity::Inconclusive, subject, message);
        let next_step = "Raise the quota for the window, or delete what it counts and nothing uses.";
        Some(finding.advise(next_step).because(&[Cause::Admission(limit.name)]))
    });
    findings.collect()
}

/// The namespaces in which something may have been created.
fn namespaces_with_news(context: &RuleContext<'_>) -> BTreeSet<Name> {
    let (before, after) = (context.before, context.after);
    let pods = (before.pods().len()..after.pods().len()).map(|index| after.shape_of(PodId::new(index)).namespace);
    let mut namespaces: BTreeSet<Name> = pods.collect();
    namespaces.extend(after.controllers().iter().skip(before.controllers().len()).map(|it| it.1.object.meta.namespace));
    namespaces.extend(after.budgets().iter().skip(before.budgets().len()).map(|(_, it)| it.meta.namespace));
    if !Arc::ptr_eq(&before.storage, &after.storage) {
        namespaces
            .extend(after.storage.claims.keys().filter(|it| !before.storage.claims.contains_key(*it)).map(|it| it.0));
    }
    if !Arc::ptr_eq(&before.policies, &after.policies) {
        namespaces.extend(after.policies.quotas.iter().map(|quota| quota.namespace));
    }
    namespaces
}

/// What is in use at the end, if that has grown and is past the limit.
fn excess(context: &RuleContext<'_>, quota: &Quota, limit: &ObjectLimit) -> Option<i64> {
    let [before, after] = [context.before, context.after].map(|it| held(it, quota.namespace, limit.counted));
    // An edit of the quota drops its status.
    let neighbours = context.before.policies.quotas.iter().filter(|it| it.namespace == quota.namespace);
    let alike = neighbours.flat_map(|it| &it.object_limits).filter(|it| it.counted == limit.counted);
    let needed = alike.map(|it| it.used).fold(before, i64::max).saturating_add(after - before);
    (after > before && needed > limit.hard).then_some(needed)
}

fn held(cluster: &Cluster, namespace: Name, counted: Counted) -> i64 {
    let count = match counted {
        Counted::Claims { class, bytes } => return claimed(cluster, namespace, class, bytes),
        Counted::Objects(Kind::PodDisruptionBudget) => {
            cluster.budgets().iter().filter(|(_, it)| it.meta.namespace == namespace && !it.deleted).count()
        }
        Counted::Objects(
            kind @ (Kind::Service | Kind::LimitRange | Kind::ResourceQuota | Kind::HorizontalPodAutoscaler),
        ) => cluster.stored_keys(kind).iter().filter(|key| key.namespace == namespace).count(),
        Counted::Objects(kind) => {
            let controllers = cluster.controllers().iter().filter(|(_, it)| it.object.meta.namespace == namespace);
            controllers.filter(|(_, it)| it.object.is(kind) && !it.deleted).count()
        }
    };
    count as i64
}

fn claimed(cluster: &Cluster, namespace: Name, class: Option<Name>, bytes: bool) -> i64 {
    let storage = &cluster.storage;
    let default_class = storage.classes.values().find(|it| it.is_default).map(|it| it.name);
    let charge = |request: &ClaimRequest| match class {
        Some(class) if request.class.or(default_class) != Some(class) => 0,
        _ if bytes => request.bytes,
        _ => 1,
    };
    // The claim of an ephemeral volume comes and goes with its pod, so it is counted there.
    let mut ephemeral = BTreeSet::new();
    let mut total = 0_i64;
    let has_ephemeral = |shape: &ShapeId| !cluster.shape(*shape).spec.ephemeral_claims.is_empty();
    let shapes: BTreeSet<ShapeId> = cluster.shapes_in(namespace).iter().copied().filter(has_ephemeral).collect();
    for (_, pod) in cluster.pods().iter().take_while(|_| !shapes.is_empty()).filter(|it| shapes.contains(&it.1.shape)) {
        for claim in &cluster.shape(pod.shape).spec.ephemeral_claims {
            ephemeral.insert(format!("{}-{}", pod.name, claim.name));
            total = total.saturating_add(if pod.gone { 0 } else { charge(&claim.request) });
        }
    }
    let own = storage.claims.values().filter(|it| it.namespace == namespace && !ephemeral.contains(it.name.as_str()));
    own.map(|claim| charge(&claim.request)).fold(total, i64::saturating_add)
}
