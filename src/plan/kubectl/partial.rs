//! Tells a field that an object lacks from one that the model does not hold.

use serde_json::{Value, json};

use crate::model::Kind;
use crate::plan::jsonpath::Path;
use crate::plan::unknown;

/// A map that is encoded only in part, by its path, and the fields that are truly absent when it lacks them.
type Partial = (&'static str, &'static [&'static str]);

const NODE: &[Partial] = &[
    ("metadata", &["labels", "annotations", "deletionTimestamp", "namespace"]),
    ("spec", &["taints", "unschedulable"]),
    ("status", &[]),
    ("status.nodeInfo", &[]),
    ("status.conditions", &[]),
];

const POD: &[Partial] = &[
    ("metadata", &["labels", "ownerReferences", "deletionTimestamp", "deletionGracePeriodSeconds"]),
    ("metadata.ownerReferences", &[]),
    ("spec", &["nodeName", "nodeSelector", "tolerations", "initContainers", "hostNetwork", "priorityClassName"]),
    ("spec.containers", &[]),
    ("spec.containers.resources", &["requests"]),
    ("spec.initContainers", &["restartPolicy"]),
    ("status", &["containerStatuses", "nominatedNodeName", "startTime"]),
    ("status.conditions", &[]),
    ("status.containerStatuses", &[]),
];

const REPLICA_SET: &[Partial] = &[
    ("metadata", &["labels", "ownerReferences"]),
    ("spec", &[]),
    ("spec.template.spec", &["nodeSelector", "tolerations"]),
];

const COUNTS: &[&str] = &[
    "replicas",
    "readyReplicas",
    "availableReplicas",
    "updatedReplicas",
    "unavailableReplicas",
    "numberAvailable",
    "numberUnavailable",
    "updatedNumberScheduled",
    "active",
    "succeeded",
    "failed",
    "conditions",
];

const OTHER: &[Partial] = &[("status", COUNTS), ("status.conditions", &[])];

/// Adds to each partial map the entry by which a path that leaves it comes out as unknown.
pub(super) fn mark(object: &mut Value) {
    let partials = match object["kind"].as_str().and_then(Kind::parse) {
        Some(Kind::Node) => NODE,
        Some(Kind::Pod) => POD,
        Some(Kind::Namespace) => &[("metadata", &["labels"][..])],
        Some(Kind::ReplicaSet | Kind::Deployment | Kind::StatefulSet | Kind::DaemonSet)
            if object["spec"]["selector"].is_null() =>
        {
            REPLICA_SET
        }
        _ => OTHER,
    };
    for (path, absent) in partials {
        mark_at(object, path, absent);
    }
}

fn mark_at(value: &mut Value, path: &str, absent: &[&str]) {
    let (field, rest) = path.split_once('.').unwrap_or((path, ""));
    match value {
        Value::Array(items) => items.iter_mut().for_each(|item| mark_at(item, path, absent)),
        Value::Object(fields) if path.is_empty() => {
            fields.insert(unknown::WORD.to_owned(), [unknown::WORD].iter().chain(absent).copied().collect());
        }
        _ => value.get_mut(field).into_iter().for_each(|inner| mark_at(inner, rest, absent)),
    }
}

/// Refuses a `wait` on a field that would never appear.
pub(super) fn require_held(kind: Kind, path: &Path) -> Result<(), String> {
    let status = match kind {
        Kind::Node => json!({"allocatable": {}, "conditions": [], "nodeInfo": {"kubeletVersion": ""}}),
        Kind::Pod => json!({"phase": "", "conditions": []}),
        _ => return Ok(()),
    };
    let mut outline =
        json!({"kind": kind.names().name, "metadata": {"name": ""}, "spec": {"containers": []}, "status": status});
    mark(&mut outline);
    let selected = path.select(&outline).unwrap_or_default();
    selected.iter().filter_map(|value| value.as_str()).try_for_each(|text| unknown::exact(text).map(drop))
}
