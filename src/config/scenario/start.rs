//! `startOn`: pods that are already on their nodes when the scheduler first looks.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::format::{WorkloadForm, WorkloadKind};
use crate::config::form::problem::Problem;
use crate::config::settings::unknown;
use crate::model::{Name, Node, Object, PodSpec, Resources, Stay, decode, keys, stay};
use crate::util::Order;

/// Each becomes an API object, and a workload's are all held at once.
const MOST_PODS: u32 = 150_000;

/// The nodes, with what is left of each.
pub(super) struct FreeCapacity {
    nodes: BTreeMap<Name, NodeCapacity>,
    pool_label: Name,
}

/// A node, with the resources that it has left and the number of its pods.
struct NodeCapacity {
    node: Node,
    resources: Resources,
    pods: i64,
}

impl NodeCapacity {
    fn take(&mut self, requests: &Resources) {
        self.resources.subtract(requests);
        self.pods += 1;
    }

    /// A NoSchedule taint does not count, as the pod may have come before it.
    fn can_run(&self, spec: &PodSpec, requests: &Resources) -> bool {
        self.pods < self.node.pod_slots
            && requests.iter().all(|(resource, amount)| amount <= self.resources.get(resource))
            && spec.node_rules.matches(&self.node)
            && !matches!(stay(&self.node.taints, &spec.tolerations), Stay::Untolerated(_))
    }
}

impl FreeCapacity {
    pub fn new(objects: &[Object], pool_label: Name) -> Self {
        let mut nodes = BTreeMap::new();
        for object in objects {
            if let Object::Node(node) = object {
                nodes.insert(
                    node.name,
                    NodeCapacity { resources: node.allocatable.clone(), pods: 0, node: (**node).clone() },
                );
            }
        }
        for object in objects {
            if let Object::Pod(pod) = object
                && let Some(spare) = pod.node.filter(|_| !pod.state.is_finished()).and_then(|it| nodes.get_mut(&it))
            {
                spare.take(&pod.template.spec.effective_requests());
            }
        }
        Self { nodes, pool_label }
    }

    /// The nodes of the pool with this name, or else the node with it.
    fn named(&self, name: Name) -> Result<Vec<Name>, String> {
        let pool_of = |spare: &NodeCapacity| spare.node.labels.get(self.pool_label);
        let pool: Vec<_> = self.nodes.values().filter(|it| pool_of(it) == Some(name)).map(|it| it.node.name).collect();
        if !pool.is_empty() || self.nodes.contains_key(&name) {
            return Ok(if pool.is_empty() { vec![name] } else { pool });
        }
        let pools: BTreeSet<_> = self.nodes.values().filter_map(pool_of).collect();
        Err(unknown("pool or node", &name, pools.iter().chain(self.nodes.keys()).map(Name::as_str)))
    }

    /// Deals pods to the nodes in turn, the emptiest first, passing over those that cannot run another.
    fn deal(&mut self, form: &WorkloadForm, spec: &PodSpec) -> Result<Vec<Name>, String> {
        let named: Vec<_> = form.start_on.0.iter().map(|name| self.named(name.0)).collect::<Result<_, _>>()?;
        let mut open: Vec<Name> = named.concat();
        open.order_by_key(|name| self.nodes.get(name).map(|spare| spare.pods));
        let wanted = form.pod_count() as usize;
        let requests = spec.effective_requests();
        let mut dealt = Vec::new();
        let mut taken = BTreeSet::new();
        while dealt.len() < wanted && !open.is_empty() {
            open.retain(|name| {
                let Some(spare) = self.nodes.get_mut(name).filter(|_| dealt.len() < wanted) else { return false };
                let mut domains = spec.anti_affinity.required.iter().map(|term| term.topology_key);
                let domain = domains.next().and_then(|key| spare.node.labels.get(key));
                let domain = if spec.host_ports().next().is_some() { domain.or(Some(*name)) } else { domain };
                let fits = spare.can_run(spec, &requests) && domain.is_none_or(|domain| taken.insert(domain));
                if fits {
                    spare.take(&requests);
                    dealt.push(*name);
                }
                fits
            });
        }
        let limits = "requests, nodeSelector, onePer, hostPorts and NoExecute taints";
        match dealt.len() {
            count if count < wanted => Err(format!("only {count} of its {wanted} pods can run there, given {limits}")),
            _ => Ok(dealt),
        }
    }
}

/// The workload's object, with the bound pods that it would have made.
pub(super) fn with_pods(
    form: &WorkloadForm,
    mut object: Value,
    capacity: &mut FreeCapacity,
) -> Result<Vec<Value>, Problem> {
    let spec = match decode::object(&object).map_err(|error| Problem::at("", error))? {
        Some(Object::Pod(pod)) => pod.template.spec.clone(),
        Some(Object::Controller(controller)) if form.kind != WorkloadKind::DaemonSet => {
            controller.template.spec.clone()
        }
        _ => return Err(Problem::at("startOn", "a DaemonSet starts on every node that it can; use `nodeSelector`")),
    };
    if form.pod_count() > MOST_PODS {
        return Err(Problem::at("replicas", format!("past the limit of {MOST_PODS} for a workload with `startOn`")));
    }
    let nodes = capacity.deal(form, &spec).map_err(|cause| Problem::at("startOn", cause))?;
    if form.kind == WorkloadKind::Pod {
        object["spec"]["nodeName"] = json!(nodes.first());
        return Ok(vec![object]);
    }
    let set = (form.kind == WorkloadKind::Deployment).then(|| replica_set(form, &object));
    let owner = set.as_ref().unwrap_or(&object);
    let pods: Vec<_> = nodes.iter().enumerate().map(|(ordinal, node)| pod(owner, ordinal, *node)).collect();
    Ok([object].into_iter().chain(set).chain(pods).collect())
}

/// Any text will do that a later template's hash will not equal.
const FIRST_HASH: &str = "start";

fn replica_set(form: &WorkloadForm, deployment: &Value) -> Value {
    let mut set = deployment.clone();
    set["kind"] = json!("ReplicaSet");
    set["metadata"]["name"] = json!(format!("{}-{FIRST_HASH}", form.name.0));
    set["metadata"]["ownerReferences"] = owned_by(deployment);
    set["metadata"]["annotations"] = json!({ "deployment.kubernetes.io/revision": "1" });
    set["spec"]["selector"]["matchLabels"][keys::POD_TEMPLATE_HASH.as_str()] = json!(FIRST_HASH);
    set["spec"]["template"]["metadata"]["labels"][keys::POD_TEMPLATE_HASH.as_str()] = json!(FIRST_HASH);
    set
}

fn pod(owner: &Value, ordinal: usize, node: Name) -> Value {
    let name = format!("{}-{ordinal}", owner["metadata"]["name"].as_str().unwrap_or_default());
    let mut pod = owner["spec"]["template"].clone();
    (pod["apiVersion"], pod["kind"]) = (json!("v1"), json!("Pod"));
    pod["spec"]["nodeName"] = json!(node);
    let metadata = &mut pod["metadata"];
    (metadata["name"], metadata["namespace"]) = (json!(name), owner["metadata"]["namespace"].clone());
    metadata["ownerReferences"] = owned_by(owner);
    if owner["kind"] == "StatefulSet" {
        metadata["labels"][keys::STATEFUL_SET_POD_NAME.as_str()] = json!(name);
        metadata["labels"][keys::POD_INDEX.as_str()] = json!(ordinal.to_string());
    }
    pod
}

fn owned_by(owner: &Value) -> Value {
    let name = &owner["metadata"]["name"];
    json!([{ "apiVersion": owner["apiVersion"], "kind": owner["kind"], "name": name, "controller": true }])
}
