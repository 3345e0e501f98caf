//! A node's pods, with all that decides whether they can leave it and where they can go.

use std::collections::BTreeMap;

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;

use crate::analysis::Pools;
use crate::model::{Cluster, Name, NodeId, NodeTerm, Pod, PodId, PodSpec, PodTerm, Readiness};
use crate::util::Ordered;

/// A node and its pods.
#[derive(Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct NodeRow {
    /// The node's name.
    #[schemars(with = "String")]
    pub name: Name,
    /// Its pool. Null if it is in none.
    #[schemars(with = "Option<String>")]
    pub pool: Option<Name>,
    /// Its zone. Null if it has none.
    #[schemars(with = "Option<String>")]
    pub zone: Option<Name>,
    /// Whether its Ready condition is True.
    pub ready: bool,
    /// Whether it is cordoned.
    pub cordoned: bool,
    /// Its taints, as `key=value:Effect`.
    pub taints: Vec<String>,
    /// Its pods, by name.
    pub pods: Vec<PodRow>,
}

/// A pod, with all that decides whether it can leave its node and where it can go.
#[derive(Debug, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct PodRow {
    /// The pod, as `namespace/name`.
    pub pod: String,
    /// Its workload. Null if it has no controller.
    pub owner: Option<String>,
    /// `Ready`, `NotReady`, `Terminating`, `Succeeded` or `Failed`.
    pub state: String,
    /// What it requests of each resource. CPU is in millicores, and memory in bytes.
    #[schemars(with = "BTreeMap<String, i64>")]
    pub requests: BTreeMap<Name, i64>,
    /// Its tolerations.
    pub tolerations: Vec<String>,
    /// Node selector, node and pod affinity, spread and host ports.
    pub affinity: Vec<String>,
    /// Its claims, disks and emptyDir volumes.
    pub volumes: Vec<String>,
    /// The PodDisruptionBudgets that cover it.
    pub budgets: Vec<String>,
}

impl NodeRow {
    pub fn new(cluster: &Cluster, pools: &Pools, id: NodeId) -> Self {
        let node = cluster.node(id);
        let load = cluster.load(id);
        let pods = load.pods.iter().chain(&load.finished).map(|pod| PodRow::new(cluster, *pod));
        Self {
            name: node.name,
            pool: pools.of(&node.labels),
            zone: node.zone(),
            ready: node.ready == Readiness::True,
            cordoned: node.unschedulable,
            taints: node.taints.iter().map(ToString::to_string).collect(),
            pods: pods.ordered_by(|a, b| a.pod.cmp(&b.pod)).collect(),
        }
    }
}

impl PodRow {
    fn new(cluster: &Cluster, id: PodId) -> Self {
        let pod = cluster.pod(id);
        let shape = cluster.shape_of(id);
        let budget = |id| {
            let name = cluster.budgets()[id].meta.name;
            let allowed = cluster.budget_status(id).disruptions_allowed();
            format!("{name} (disruptions allowed: {allowed})")
        };
        let claims = shape.claims.iter().map(|name| claim(cluster, shape.namespace, *name));
        let ephemeral = shape.spec.ephemeral_claims.iter().map(|claim| format!("ephemeral volume {}", claim.name));
        let disks = shape.spec.inline_disks.iter().map(|disk| format!("disk {}", disk.id));
        let empty_dir = shape.spec.has_empty_dir.then(|| "emptyDir".to_owned());
        Self {
            pod: cluster.pod_name(id),
            owner: pod.owner.map(|_| cluster.workload(pod.workload).name.to_string()),
            state: state(pod),
            requests: shape.requests.iter().collect(),
            tolerations: shape.spec.tolerations.iter().map(ToString::to_string).collect(),
            affinity: node_rules(&shape.spec).chain(pod_rules(&shape.spec)).collect(),
            volumes: claims.chain(ephemeral).chain(disks).chain(empty_dir).collect(),
            budgets: cluster.budgets_of(pod.shape).map(budget).collect(),
        }
    }
}

fn state(pod: &Pod) -> String {
    match pod {
        _ if pod.is_finished() => format!("{:?}", pod.state.phase),
        _ if pod.is_terminating() => "Terminating".to_owned(),
        _ if pod.is_ready() => "Ready".to_owned(),
        _ => "NotReady".to_owned(),
    }
}

fn node_term(term: &NodeTerm) -> String {
    term.labels.iter().chain(&term.names).join(",")
}

fn node_rules(spec: &PodSpec) -> impl Iterator<Item = String> {
    let rules = &spec.node_rules;
    let selector = (!rules.selector.is_empty()).then(|| format!("nodeSelector {}", rules.selector));
    let required =
        rules.terms.iter().map(|terms| format!("requires nodes {}", terms.iter().map(node_term).join(" or ")));
    let preferred =
        spec.preferred_nodes.iter().map(|it| format!("prefers nodes {} ({})", node_term(&it.term), it.weight));
    let ports = spec.host_ports().map(|port| format!("host port {}/{}", port.port, port.protocol));
    selector.into_iter().chain(required).chain(preferred).chain(ports)
}

fn pod_rules(spec: &PodSpec) -> impl Iterator<Item = String> {
    let pods = |term: &PodTerm| match &term.selector {
        Some(selector) if selector.is_empty() => format!("any pod by {}", term.topology_key),
        Some(selector) => format!("pods {selector} by {}", term.topology_key),
        None => "no pod".to_owned(),
    };
    let terms =
        [("with", &spec.affinity), ("apart from", &spec.anti_affinity)].into_iter().flat_map(move |(side, it)| {
            let required = it.required.iter().map(move |term| format!("must be {side} {}", pods(term)));
            required.chain(
                it.preferred.iter().map(move |it| format!("prefers to be {side} {} ({})", pods(&it.term), it.weight)),
            )
        });
    terms.chain(spec.spread.iter().map(|spread| {
        let verb = if spread.hard { "must" } else { "prefers to" };
        format!("{verb} spread over {} (maxSkew {})", spread.topology_key, spread.max_skew)
    }))
}

fn claim(cluster: &Cluster, namespace: Name, name: Name) -> String {
    let Some(claim) = cluster.storage.claim(namespace, name) else { return format!("claim {name}, not in the input") };
    let Some(volume) = cluster.storage.volume_of(claim) else {
        return format!("claim {name}, {}", if claim.bound { "whose volume is not in the input" } else { "unbound" });
    };
    let reach =
        volume.node_affinity.iter().map(|terms| format!(", only on {}", terms.iter().map(node_term).join(" or ")));
    let sharing = if volume.modes.one_node_at_a_time() { ", one node at a time" } else { "" };
    format!("claim {name} on volume {}{sharing}{}", volume.name, reach.format(""))
}
