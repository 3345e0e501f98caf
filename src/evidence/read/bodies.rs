//! What the bodies of requests and responses say.

use serde_json::{Value, json};

use super::audit::Request;
use super::name;
use crate::evidence::fact::{NodeEdit, PodStatus, Role, What, Write};
use crate::model::decode::{self, Header, Sharing};
use crate::model::{
    DeletionCause, Effect, JobOutcome, Kind, Name, Object, ObjectKey, Phase, PodObject, Readiness, Taint,
};

/// A pod's patch that has none of these words changes nothing in the model.
const POD_FIELDS: [&str; 4] = ["labels", "tolerations", "ownerReferences", "pod-deletion-cost"];

pub(super) fn condition<'a>(object: &'a Value, kind: &str) -> Option<&'a Value> {
    object["status"]["conditions"].as_array()?.iter().find(|condition| condition["type"] == kind)
}

/// A body may leave out what the request's path says.
fn whole(body: &Value, key: ObjectKey) -> Option<String> {
    let mut object = body.as_object().filter(|it| it.get("spec").is_some())?.clone();
    let names = key.kind.names();
    object.extend([("kind".to_owned(), json!(names.name)), ("apiVersion".to_owned(), json!(names.api_version))]);
    let metadata = object.entry("metadata").or_insert_with(|| json!({})).as_object_mut()?;
    metadata.remove("managedFields");
    metadata.insert("name".to_owned(), json!(key.name));
    metadata.extend(names.namespaced.then(|| ("namespace".to_owned(), json!(key.namespace))));
    Some(Value::Object(object).to_string())
}

pub(super) fn pod(body: &Value, key: ObjectKey, sharing: &Sharing) -> Option<PodObject> {
    let json = whole(body, key)?;
    match decode::from_json(&json, Header::read(&json).ok()?.object_type()?, sharing).ok()??.object {
        Object::Pod(pod) => Some(*pod),
        _ => None,
    }
}

/// A strategic patch holds only the fields of a condition that changed.
pub(super) fn pod_status(body: &Value) -> PodStatus {
    let holds = |kind| Some(condition(body, kind)?.get("status")? == "True");
    let reason = |kind| condition(body, kind)?["reason"].as_str();
    PodStatus {
        ready: holds("Ready"),
        phase: match body["status"]["phase"].as_str() {
            Some("Running") => Some(Phase::Running),
            Some("Succeeded") => Some(Phase::Succeeded),
            Some("Failed") => Some(Phase::Failed),
            _ => None,
        },
        disruption: match reason("DisruptionTarget").filter(|_| holds("DisruptionTarget") != Some(false)) {
            Some("DeletionByTaintManager") => Some(DeletionCause::Taint),
            Some("PreemptionByScheduler" | "PreemptionByKubeScheduler") => Some(DeletionCause::Preemption),
            Some("DeletionByPodGC") => Some(DeletionCause::PodGc),
            _ => None,
        },
        unschedulable: holds("PodScheduled") == Some(false),
        nominated: name(&body["status"]["nominatedNodeName"]),
    }
}

fn written(request: &Request<'_>) -> Option<What> {
    let result = whole(request.response, request.key).map(Box::from);
    let write = match request.verb {
        "delete" => Write::Delete { orphan: request.body["propagationPolicy"] == "Orphan" },
        "patch" if !request.body.is_null() => Write::Patch { patch: request.body.to_string().into(), result },
        _ => match result.or_else(|| whole(request.body, request.key).map(Box::from)) {
            Some(object) => Write::Put(object),
            None => return (request.role == Role::User).then(|| request.unseen()),
        },
    };
    Some(What::Written(request.key, write))
}

pub(super) fn pod_edit(request: &Request<'_>) -> Option<What> {
    let text = request.body.to_string();
    let by_hand =
        request.body.is_null() && request.parameter("fieldManager").is_some_and(|it| it.starts_with("kubectl"));
    (by_hand || POD_FIELDS.iter().any(|field| text.contains(field))).then(|| written(request))?
}

pub(super) fn node_write(request: &Request<'_>) -> Option<What> {
    let node = request.key.name;
    let body = request.body;
    let edit = match (request.verb, request.subresource) {
        (_, "status") => {
            let ready = match condition(body, "Ready")?["status"].as_str()? {
                "True" => Readiness::True,
                "False" => Readiness::False,
                _ => Readiness::Unknown,
            };
            return Some(What::NodeReady(node, ready));
        }
        ("patch", "") if body.is_object() => node_patch(body)?,
        ("patch" | "update", "") => match [request.response, body].into_iter().find(|it| it["metadata"].is_object()) {
            Some(whole) => node_state(whole),
            None => return written(request),
        },
        (_, "") => return written(request),
        _ => return None,
    };
    Some(What::NodeEdited(node, Box::new(edit)))
}

fn taints(list: &Value) -> Vec<Taint> {
    let taint = |it: &Value| {
        let effect = Effect::parse(it["effect"].as_str()?)?;
        Some(Taint { key: name(&it["key"])?, value: name(&it["value"]).unwrap_or_default(), effect })
    };
    list.as_array().into_iter().flatten().filter_map(taint).collect()
}

fn labels(object: &Value) -> impl Iterator<Item = (Name, Option<Name>)> {
    let labels = object["metadata"]["labels"].as_object().into_iter().flatten();
    labels.map(|(key, value)| (Name::from(key.as_str()), value.as_str().map(Name::from)))
}

/// Null empties the list of taints, and uncordons.
fn node_patch(patch: &Value) -> Option<NodeEdit> {
    let edit = NodeEdit {
        taints: patch["spec"].get("taints").map(taints),
        unschedulable: patch["spec"].get("unschedulable").map(|value| value == true),
        label_changes: labels(patch).collect(),
        ..NodeEdit::default()
    };
    (edit.taints.is_some() || edit.unschedulable.is_some() || !edit.label_changes.is_empty()).then_some(edit)
}

fn node_state(node: &Value) -> NodeEdit {
    NodeEdit {
        taints: Some(taints(&node["spec"]["taints"])),
        unschedulable: Some(node["spec"]["unschedulable"] == true),
        labels: Some(labels(node).filter_map(|(key, value)| Some((key, value?))).collect()),
        ..NodeEdit::default()
    }
}

pub(super) fn controller_write(request: &Request<'_>) -> Option<What> {
    let key = request.key;
    let body = request.body;
    let scaled = || {
        let spec = [body, request.response].into_iter().find_map(|it| it.get("spec"))?;
        // A `Scale` leaves a count of zero out.
        let to = i32::try_from(spec.get("replicas").map_or(Some(0), Value::as_i64)?).ok().filter(|to| *to >= 0)?;
        Some(What::Written(key, Write::Scale { to }))
    };
    match (request.subresource, request.verb, request.role) {
        ("status", ..) if key.kind == Kind::Job => {
            let ends = [("Failed", JobOutcome::Failed), ("Complete", JobOutcome::Complete)];
            let ended =
                ends.into_iter().find(|(kind, _)| condition(body, kind).is_some_and(|it| it["status"] == "True"));
            Some(What::JobEnded(key, ended?.1))
        }
        ("scale", ..) => scaled().or_else(|| Some(request.unseen())),
        ("", "update" | "patch", Role::OtherController) => {
            scaled().filter(|_| key.kind == Kind::ReplicaSet && request.verb == "update")
        }
        ("", ..) => written(request),
        _ => None,
    }
}

/// Volumes and claims matter only for where a pod can go, so their whole new state is all that is kept.
pub(super) fn storage_write(request: &Request<'_>) -> Option<What> {
    let is_whole = matches!(request.verb, "create" | "update") && request.subresource.is_empty();
    Some(What::Written(request.key, Write::Put(whole(request.body, request.key).filter(|_| is_whole)?.into())))
}
