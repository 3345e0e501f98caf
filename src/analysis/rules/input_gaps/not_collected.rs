//! `not-collected`: a pod that must find a node names a claim, a volume or a class that the input lacks.

use std::collections::BTreeSet;

use crate::analysis::RuleContext;
use crate::analysis::measure::reschedule::admits;
use crate::analysis::rules::harm::latent::changed_nodes;
use crate::finding::{Code, Finding, Severity};
use crate::model::{Cluster, Name, PodId};
use crate::util::grouped;
use crate::util::text::few;

/// The scheduler takes what it cannot see for no constraint, so a pod that must find a node may seem freer than it is.
pub(crate) fn check(context: &RuleContext<'_>) -> Vec<Finding> {
    let moved = context.evictions().map(|it| it.pod).chain(context.placements().map(|it| it.pod));
    let shut_in = changed_nodes(context).into_iter().flat_map(|(id, _, node)| {
        context.after.load(id).pods.iter().copied().filter(move |pod| !admits(node, &context.after.shape_of(*pod).spec))
    });
    let wanted = |pod: &PodId| {
        context.trace.workloads.get(&context.after.pod(*pod).workload).is_none_or(|it| it.last.wanted > 0)
    };
    let missing = moved.chain(shut_in).filter(wanted).flat_map(|pod| {
        let cluster = if context.is_new(pod) { context.after } else { context.before };
        let shape = context.after.shape_of(pod);
        let lacks = shape.claims.iter().filter_map(move |claim| lacking(cluster, shape.namespace, *claim));
        lacks.map(move |what| (context.after.pod(pod).workload, what))
    });
    let findings = grouped(missing.collect::<BTreeSet<_>>()).into_iter().map(|(workload, lacks)| {
        let message = format!("The snapshot lacks {}, which may tie its pods to a zone or a node.", few(lacks));
        context
            .about(workload, Code::NotCollected, Severity::Inconclusive, message)
            .advise("Add `kubectl get pvc,pv,storageclasses,csinodes -A -o json` to the input.")
    });
    findings.collect()
}

fn lacking(cluster: &Cluster, namespace: Name, name: Name) -> Option<String> {
    let storage = &cluster.storage;
    let Some(claim) = storage.claim(namespace, name) else { return Some(format!("claim {name}")) };
    match (claim.volume, claim.request.class) {
        (Some(volume), _) if storage.volume_of(claim).is_none() => Some(format!("volume {volume}")),
        (None, Some(class)) if !class.is_empty() && storage.class_of(claim).is_none() => {
            Some(format!("StorageClass {class}"))
        }
        _ => None,
    }
}
