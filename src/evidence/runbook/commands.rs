//! The request that makes a change which the evidence shows.

use serde_json::{Value, json};

use super::RecoveredCommand;
use crate::evidence::fact::{Write, is_condition_taint};
use crate::journal::{NodeChange, NodeView};
use crate::model::{Cluster, Name, NodeId, ObjectKey, PodId, TaintOrigin, encode};
use crate::plan::{Cascade, Patch, Request, Target};

const RESTARTED_AT: &str = "kubectl.kubernetes.io/restartedAt";
const SERVER_FIELDS: [&str; 5] = ["uid", "resourceVersion", "creationTimestamp", "generation", "managedFields"];

fn apply(mut object: Value) -> Request {
    if let Some(metadata) = object.get_mut("metadata").and_then(Value::as_object_mut) {
        metadata.retain(|field, _| !SERVER_FIELDS.contains(&field.as_str()));
    }
    if object["kind"] != "Node" {
        object.as_object_mut().and_then(|fields| fields.remove("status"));
    }
    Request::Apply { manifests: [object].into(), create_only: false }
}

impl RecoveredCommand {
    pub fn on_node(request: fn(Target) -> Request, node: Name) -> Self {
        Self::Request(request(Target::nodes(vec![node])))
    }

    pub fn node_commands(node: Name, old: &NodeView, new: &NodeView) -> Vec<Self> {
        let mut changes = old.changes_to(new);
        // A patch holds the whole list, and so the control plane's own taints too, whose changes the log may lack.
        if old.unschedulable != new.unschedulable
            || !changes.iter().filter_map(NodeChange::taint).all(is_condition_taint)
        {
            changes.retain(|change| !change.taint().is_some_and(is_condition_taint));
        }
        let overwrites = |change: &NodeChange| match change {
            NodeChange::Taint(taint) => old.has_taint_like(taint),
            NodeChange::Label(key, Some(_)) => old.labels.has(*key),
            _ => false,
        };
        Request::changing_nodes(&Target::nodes(vec![node]), &changes, &overwrites)
            .into_iter()
            .map(Self::Request)
            .collect()
    }

    /// The node as it is once its kubelet has reported in.
    pub fn add_node(cluster: &Cluster, id: NodeId) -> Self {
        let name = cluster.node(id).name;
        let mut cluster = cluster.clone();
        cluster.update_node(id, |node| {
            node.taints.retain(|it| !is_condition_taint(it) && it.origin() != TaintOrigin::CloudController);
        });
        let node = encode::node(&cluster, id);
        Self::Request(apply(json!({
            "apiVersion": "v1",
            "kind": "Node",
            "metadata": {"name": name, "labels": node["metadata"]["labels"]},
            "spec": node["spec"],
            "status": {"allocatable": node["status"]["allocatable"]},
        })))
    }

    pub fn create_pod(cluster: &Cluster, id: PodId) -> Self {
        Self::Request(apply(encode::pod(cluster, id)))
    }

    pub fn write(key: ObjectKey, write: &Write) -> Option<Self> {
        let target = Target::object(key.kind, key.namespace, key.name);
        Some(Self::Request(match write {
            Write::Put(json) => apply(json.parse().ok()?),
            Write::Scale { to } => Request::Scale { target, replicas: *to, current_replicas: None },
            Write::Delete { orphan } => {
                let cascade = if *orphan { Cascade::Orphan } else { Cascade::Background };
                Request::Delete { targets: vec![target], grace: None, wait: true, timeout: None, cascade }
            }
            Write::Patch { patch, .. } => match patch.parse().ok()? {
                body if is_restart(&body) => Request::RolloutRestart(target),
                body => Request::Patch { target, patch: Patch::of_unknown_type(body) },
            },
            Write::Unseen { .. } => return None,
        }))
    }
}

fn is_restart(patch: &Value) -> bool {
    let time = &patch["spec"]["template"]["metadata"]["annotations"][RESTARTED_AT];
    time.is_string() && *patch == json!({"spec": {"template": {"metadata": {"annotations": {RESTARTED_AT: time}}}}})
}
