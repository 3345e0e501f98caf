//! The signs that a dump was taken of some namespaces only.

use std::collections::BTreeSet;

use super::Sign;
use super::dump::Dump;
use crate::finding::InputPart;
use crate::model::{Kind, Name};
use crate::util::text::{agree, few};

const SYSTEM: &str = "kube-system";
/// Every cluster has these, and they are often empty.
const BUILT_IN: [&str; 4] = ["default", "kube-node-lease", "kube-public", SYSTEM];

pub(super) fn signs(dump: &Dump<'_>) -> Vec<Sign> {
    if dump.is_cluster_wide || dump.cluster.pods().len() == 0 {
        return Vec::new();
    }
    let mut with_pods = BTreeSet::new();
    for (pod, _) in dump.pods() {
        with_pods.insert(dump.cluster.shape_of(pod).namespace);
    }
    let signs = narrow_command(dump, &with_pods).into_iter().chain(empty_namespaces(dump));
    signs.map(|what| Sign::new(InputPart::OtherPods, what)).collect()
}

/// The pods are where a command that lists only some namespaces would find them.
fn narrow_command(dump: &Dump<'_>, with_pods: &BTreeSet<Name>) -> Option<String> {
    let is_openshift = |namespace: &Name| namespace.starts_with("openshift");
    let is_platform = |namespace: &Name| is_openshift(namespace) || BUILT_IN.contains(&namespace.as_str());
    let is_platform_only = with_pods.iter().all(is_platform) && with_pods.iter().any(is_openshift);
    let has_system_pods = with_pods.contains(&Name::from(SYSTEM));
    // It prints a list of ReplicationControllers even if that is empty, and none of StatefulSets.
    let is_cluster_info =
        dump.has(Kind::ReplicationController) && !dump.has(Kind::StatefulSet) && !dump.has(Kind::Namespace);
    // The Service `kubernetes` is in `default`, so a dump that has it went beyond kube-system.
    let looked_further = dump.is_broad && dump.cluster.policies.services.contains_key(&Name::from("default"));
    let only = format!("The snapshot has pods only in {}", few(with_pods));
    if dump.cluster.origin.coverage.is_must_gather && !dump.is_broad {
        Some("The snapshot is a must-gather, which holds only the namespaces that it was told to gather".to_owned())
    } else if is_platform_only && !dump.is_broad {
        Some("The snapshot has pods only in OpenShift's own namespaces, as a must-gather does".to_owned())
    } else if is_cluster_info && has_system_pods && with_pods.len() <= 2 {
        Some(format!("{only}, as `kubectl cluster-info dump` gives without -A"))
    } else if has_system_pods && with_pods.len() == 1 && !looked_further {
        Some(format!("{only}, as `kubectl get` gives without -A"))
    } else if dump.has_real_nodes && !has_system_pods && !with_pods.iter().any(is_openshift) {
        let start = if with_pods.is_empty() { "The snapshot has no running pod".to_owned() } else { only };
        Some(format!("{start}, though its nodes hold the images of {SYSTEM}: -A was left out, or a selector was given"))
    } else {
        None
    }
}

/// Whole clusters have empty namespaces too, so this is no sign in a broad dump.
fn empty_namespaces(dump: &Dump<'_>) -> Option<String> {
    if dump.is_broad {
        return None;
    }
    let cluster = dump.cluster;
    let policies = &cluster.policies;
    let mut seen = cluster.origin.coverage.with_empty_lists.clone();
    seen.extend(cluster.workloads().iter().map(|(_, workload)| workload.name.namespace));
    seen.extend(cluster.budgets().iter().map(|(_, budget)| budget.meta.namespace));
    seen.extend(cluster.storage.claims.keys().map(|(namespace, _)| *namespace));
    seen.extend(policies.services.keys().copied());
    seen.extend(policies.quotas.iter().map(|quota| quota.namespace));
    seen.extend(policies.limit_ranges.iter().map(|range| range.namespace));
    let is_blank = |namespace: &&Name| !seen.contains(*namespace) && !BUILT_IN.contains(&namespace.as_str());
    let blank: Vec<_> = policies.namespaces.keys().filter(is_blank).collect();
    let (noun, pronoun) = (agree(blank.len(), "namespace", "namespaces"), agree(blank.len(), "it", "them"));
    (!blank.is_empty()).then(|| format!("The snapshot lists the {noun} {}, and nothing in {pronoun}", few(&blank)))
}
