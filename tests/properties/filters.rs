//! kube-scheduler's filters, written as plainly as possible: every answer is counted from scratch.

use std::collections::BTreeMap;

use crate::cluster::{Cluster, Node, RESOURCES, Taint, Workload};

const REPELLING: &[&str] = &["NoSchedule", "NoExecute"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Filter {
    Cordon,
    Taints,
    Selector,
    Ports,
    Resources,
    Spread,
    AntiAffinity,
}

/// The first filter that keeps a new pod of the workload off the node.
pub fn rejection(cluster: &Cluster, workload: &Workload, node: &Node) -> Option<Filter> {
    if node.unschedulable && !workload.tolerates(&Taint::cordon()) {
        Some(Filter::Cordon)
    } else if !workload.tolerates_all(node, REPELLING) {
        Some(Filter::Taints)
    } else if !workload.selects(node) {
        Some(Filter::Selector)
    } else if port_is_taken(cluster, workload, node) {
        Some(Filter::Ports)
    } else if lacks_room(cluster, workload, node) {
        Some(Filter::Resources)
    } else if breaks_spread(cluster, workload, node) {
        Some(Filter::Spread)
    } else if breaks_anti_affinity(cluster, workload, node) {
        Some(Filter::AntiAffinity)
    } else {
        None
    }
}

/// The names of the nodes that would take a new pod of the workload.
pub fn feasible_nodes(cluster: &Cluster, workload: &Workload) -> Vec<String> {
    let nodes = cluster.nodes.values();
    let feasible = nodes.filter(|node| rejection(cluster, workload, node).is_none());
    feasible.map(|node| node.name.clone()).collect()
}

fn port_is_taken(cluster: &Cluster, workload: &Workload, node: &Node) -> bool {
    workload.host_port.is_some()
        && cluster.bound().any(|(_, other, host)| host.name == node.name && other.host_port == workload.host_port)
}

fn lacks_room(cluster: &Cluster, workload: &Workload, node: &Node) -> bool {
    (0..RESOURCES.len()).any(|resource| {
        let request = workload.requests[resource];
        request > 0 && cluster.requested(node, resource) + request > node.allocatable[resource]
    })
}

fn breaks_spread(cluster: &Cluster, workload: &Workload, node: &Node) -> bool {
    let Some(spread) = &workload.spread else {
        return false;
    };
    let Some(own_domain) = node.labels.get(spread.topology) else {
        return true;
    };
    let mut counts: BTreeMap<&String, usize> = BTreeMap::new();
    for other in cluster.nodes.values() {
        let counted = workload.selects(other) && (!spread.honors_taints || workload.tolerates_all(other, REPELLING));
        if let (true, Some(domain)) = (counted, other.labels.get(spread.topology)) {
            let siblings = cluster.bound().filter(|(pod, owner, host)| {
                !pod.terminating && host.name == other.name && owner.is(workload.namespace, &workload.name)
            });
            *counts.entry(domain).or_default() += siblings.count();
        }
    }
    let fewest = counts.values().min().unwrap_or(&0);
    counts[own_domain] + 1 - fewest > spread.max_skew
}

fn breaks_anti_affinity(cluster: &Cluster, workload: &Workload, node: &Node) -> bool {
    cluster.bound().any(|(_, neighbour, host)| {
        let repels = |owner: &Workload, target: &Workload| {
            owner.anti_affinity.as_ref().is_some_and(|term| {
                let domain = node.labels.get(term.topology);
                target.is(owner.namespace, &term.app) && domain.is_some() && domain == host.labels.get(term.topology)
            })
        };
        repels(workload, neighbour) || repels(neighbour, workload)
    })
}
