//! `not-collected`: a dump that is whole in itself, but seems to have been taken of some namespaces or nodes only.

use itertools::Itertools;

use super::not_collected::is_dumped;
use crate::analysis::RuleContext;
use crate::analysis::measure::reschedule::admits;
use crate::analysis::rules::harm::latent::changed_nodes;
use crate::finding::{Code, Finding, InputPart, Severity, Subject};
use crate::model::{Cluster, KINDS, Kind, Name, Node, Readiness};
use crate::util::Ordered;
use crate::util::text::few;

const SYSTEM_NAMESPACE: &str = "kube-system";
/// Only a node that really runs pods holds one of these.
const SYSTEM_IMAGES: [&str; 4] = ["kube-proxy", "coredns", "pause", "openshift"];
/// A kubelet lists only its largest images, so on a busy node those may not show.
const IMAGE_NAMES_OF_A_BUSY_NODE: usize = 40;

/// A sign that the snapshot leaves out the pods of some namespaces or nodes.
#[derive(Clone, Debug)]
pub(crate) struct MissingPodsHint {
    severity: Severity,
    pub sign: String,
}

impl MissingPodsHint {
    pub fn of(cluster: &Cluster) -> Option<Self> {
        if !is_dumped(cluster) {
            return None;
        }
        let sign = empty_nodes(cluster).or_else(|| few_namespaces(cluster));
        sign.map(|sign| Self { severity: Severity::Inconclusive, sign }).or_else(|| platform_only(cluster))
    }

    pub fn finding(&self, severity: Severity) -> Finding {
        let message =
            format!("{}. Pods that it leaves out could be disturbed, and take room that seems free.", self.sign);
        Finding::new(Code::NotCollected, severity, Subject::Input(InputPart::OtherPods), message)
    }
}

/// Pods that are not seen cannot be harmed by a plan that removes none, places none and only adds labels.
pub(crate) fn check(context: &RuleContext<'_>) -> Option<Finding> {
    let hint = context.index.missing_pods_hint.as_ref()?;
    let only_gains_labels = |was: &Node, now: &Node| {
        (&was.taints, was.unschedulable, was.presence, was.down)
            == (&now.taints, now.unschedulable, now.presence, now.down)
            && was.labels.iter().all(|(key, value)| now.labels.get(key) == Some(value))
    };
    let matters = context.evictions().next().is_some()
        || context.placements().next().is_some()
        || changed_nodes(context).into_iter().any(|(_, was, now)| was.is_some_and(|was| !only_gains_labels(was, now)));
    matters.then(|| hint.finding(hint.severity))
}

/// Without its object a DaemonSet has no count to fall short of, but a node with no pod at all still gives it away.
fn empty_nodes(cluster: &Cluster) -> Option<String> {
    let daemon_sets = cluster.controllers().iter().filter(|(_, it)| it.inferred && it.is_daemon_set());
    let daemons = daemon_sets.filter_map(|(id, _)| cluster.pods_owned_by(id).next()).collect_vec();
    let empty = cluster.present_nodes().filter(|(id, node)| {
        cluster.load(*id).pods.is_empty()
            && node.ready == Readiness::True
            && node.details.ready_since.is_some()
            && daemons.iter().any(|pod| admits(node, &cluster.shape_of(*pod).spec))
    });
    let names = empty.map(|(_, node)| node.name).collect_vec();
    (!names.is_empty()).then(|| format!("The snapshot has no pod on {}, not even a DaemonSet's", few(&names)))
}

fn namespaces(cluster: &Cluster) -> impl Iterator<Item = Name> + '_ {
    cluster.pods().ids().map(|pod| cluster.shape_of(pod).namespace).unique()
}

fn few_namespaces(cluster: &Cluster) -> Option<String> {
    let has = |kind| cluster.origin.collected.contains(&kind);
    // It prints a list of ReplicationControllers even if that is empty, and none of StatefulSets.
    let is_cluster_info = has(Kind::ReplicationController) && !has(Kind::StatefulSet) && !has(Kind::Namespace);
    let is_capture = KINDS.iter().all(|names| has(names.kind));
    let seen = namespaces(cluster).take(3).ordered().collect_vec();
    let tool = match seen[..] {
        [_] | [_, _] if is_cluster_info && seen.iter().any(|it| *it == SYSTEM_NAMESPACE) => "kubectl cluster-info dump",
        [only] if only != SYSTEM_NAMESPACE && !is_capture && has_real_nodes(cluster) => "kubectl get",
        _ => return None,
    };
    Some(format!("The snapshot has pods only in {}, as `{tool}` gives without -A", few(&seen)))
}

fn has_real_nodes(cluster: &Cluster) -> bool {
    cluster.present_nodes().map(|(_, node)| &node.details.images).any(|images| {
        images.len() >= IMAGE_NAMES_OF_A_BUSY_NODE
            || images.iter().any(|(name, _)| SYSTEM_IMAGES.iter().any(|system| name.contains(system)))
    })
}

/// A must-gather never holds an application's namespace, so it cannot show whether there is one.
fn platform_only(cluster: &Cluster) -> Option<MissingPodsHint> {
    let is_platform = |namespace: Name| namespace.starts_with("openshift");
    let is_gathered =
        |namespace: Name| is_platform(namespace) || [SYSTEM_NAMESPACE, "default"].contains(&namespace.as_str());
    let sign = "The snapshot has pods only in OpenShift's own namespaces, as a must-gather does".to_owned();
    (namespaces(cluster).all(is_gathered) && namespaces(cluster).any(is_platform))
        .then_some(MissingPodsHint { severity: Severity::Note, sign })
}
