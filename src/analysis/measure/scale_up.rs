//! What the autoscaler did for the pods that found no node.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::replacement;
use crate::analysis::{Placement, Trace};
use crate::finding::{Assumption, Topic};
use crate::journal::{Event, Journal, ScaleUp};
use crate::model::new_node::{BOOTSTRAP_ASSUMPTION, NodeTemplate};
use crate::model::{Cluster, Millis, NodeId, PodId, Readiness, WorkloadId};
use crate::sim::{PoolRange, Settings};
use crate::util::text::few;

/// A sign in the snapshot that something adds nodes.
#[derive(Clone, Copy, Debug)]
pub(crate) enum AutoscalerSign {
    Workload(WorkloadId),
    /// A managed autoscaler runs no pod in the cluster, but leaves marks on nodes.
    Node(NodeId, &'static str),
}

impl AutoscalerSign {
    pub fn on_nodes(cluster: &Cluster) -> Option<Self> {
        cluster.present_nodes().find_map(|(id, node)| {
            let keys = node.labels.iter().chain(node.details.annotations.iter()).map(|(key, _)| key);
            keys.chain(node.taints.iter().map(|taint| taint.key)).find_map(|key| {
                let by_cluster_autoscaler =
                    key.starts_with("cluster-autoscaler.kubernetes.io/") || key.ends_with("ClusterAutoscaler");
                let karpenter = key.starts_with("karpenter.sh/").then_some("Karpenter");
                karpenter.or(by_cluster_autoscaler.then_some("cluster-autoscaler")).map(|name| Self::Node(id, name))
            })
        })
    }
}

/// The autoscaler's last word on each pod that it was asked about.
pub(crate) fn answers(journal: &Journal) -> BTreeMap<PodId, &ScaleUp> {
    let answers = journal.iter().filter_map(|(_, entry)| match &entry.event {
        Event::ScaleUpAnswered { pod, answer } => Some((*pod, &**answer)),
        _ => None,
    });
    answers.collect()
}

/// Why Karpenter launches no node for a pod, and what to do about it. `None` for any other answer.
pub(crate) fn karpenters_refusal(answer: &ScaleUp) -> Option<(String, &'static str)> {
    let give_a_size = "If Karpenter can launch an instance type that would do, give its size with --pool-template.";
    Some(match answer {
        ScaleUp::AtLimit(pool) => {
            (format!("a new node would take NodePool {pool} past its limits"), "Raise the NodePool's limits first.")
        }
        ScaleUp::NoSizeFits(pool) => (format!("no size that is seen or given for {pool} has the room"), give_a_size),
        ScaleUp::NoSeenSizeFits(pool) => (
            format!("no size that is seen or given for {pool} has the room, but the NodePool may allow a larger one"),
            give_a_size,
        ),
        ScaleUp::NoSizeKnown(pool) => {
            (format!("no instance type is seen or given that suits both NodePool {pool} and the pod"), give_a_size)
        }
        ScaleUp::NoNodePoolFits => (
            "no NodePool would launch one that suits".to_owned(),
            "Make the pod's tolerations and node selector agree with a NodePool first.",
        ),
        _ => return None,
    })
}

/// The pods that the autoscaler promised a node and that got one, each with its time since it first found none.
pub(crate) fn waits<'a>(journal: &Journal, trace: &'a Trace) -> Vec<(&'a Placement, Millis)> {
    let mut failed = BTreeMap::new();
    let mut promised = BTreeMap::new();
    for (_, entry) in journal.iter() {
        match entry.event {
            Event::PodUnschedulable(pod) => drop(failed.insert(pod, entry.at)),
            Event::ScaleUpAnswered { pod, ref answer } if **answer == ScaleUp::NodeComing => {
                promised.extend(failed.get(&pod).map(|since| (pod, *since)));
            }
            _ => {}
        }
    }
    trace.placements.iter().filter_map(|it| Some((it, it.at - *promised.get(&it.pod)?))).collect()
}

pub(crate) fn assumption(before: &Cluster, settings: &Settings) -> Option<Assumption> {
    let autoscaler = settings.autoscaler.as_ref()?;
    let (left, pools): (Vec<&PoolRange>, Vec<_>) =
        autoscaler.pools.iter().partition(|it| before.policies.node_pools.contains_key(&it.pool));
    let left = (!left.is_empty()).then(|| {
        format!("Karpenter grows {} by NodePool, and not by --autoscale.", few(left.iter().map(|it| it.pool)))
    });
    if pools.is_empty() {
        return left.map(|message| Assumption { topic: Topic::Autoscaler, message });
    }
    let ranges = few(pools.iter().map(|it| format!("{} ({} to {} nodes)", it.pool, it.min, it.max)));
    let members = settings.pool_label.pools(before);
    let is_closed = |node: &NodeId| before.node(*node).unschedulable || before.node(*node).ready != Readiness::True;
    let unseen =
        pools.iter().map(|it| it.pool).filter(|it| members.get(it).is_some_and(|all| all.iter().all(is_closed)));
    let unseen = Some(few(unseen)).filter(|pools| !pools.is_empty());
    let unseen = unseen.map(|pools| {
        format!("No node of {pools} is Ready and uncordoned. It is assumed to remember them until it restarts.")
    });
    let inferred = pools.iter().filter(|it| settings.pool_templates.iter().all(|told| told.pool != it.pool));
    let template = |pool| NodeTemplate::of_pool(before, pool, members.get(&pool)?);
    let described = inferred.filter_map(|it| template(it.pool)).map(|it| replacement::describe(&it)).take(4).join(" ");
    let new_nodes = if described.is_empty() { described } else { format!(" {BOOTSTRAP_ASSUMPTION} {described}") };
    let runs = match before.workloads_running("cluster-autoscaler").first() {
        Some(workload) => format!("It works while {} has a pod that runs.", before.workload(*workload).name),
        None => "The snapshot shows no pod of it, so it is taken to run throughout.".to_owned(),
    };
    let message = format!(
        "It grows {ranges} as cluster-autoscaler is documented to, and removes no node. {runs} Every node that it asks \
         for is Ready {} later. It asks for none in a zone whose nodes are all down.{new_nodes}",
        autoscaler.boot_time,
    );
    let message = [message].into_iter().chain(unseen).chain(left).join(" ");
    Some(Assumption { topic: Topic::Autoscaler, message })
}
