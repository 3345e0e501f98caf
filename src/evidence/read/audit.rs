//! One audit entry to at most one fact.

use std::borrow::Cow;

use serde::Deserialize;
use serde_json::Value;

use super::{Reader, bodies, digest, instant, name};
use crate::evidence::fact::{
    Channel, Citation, Fact, PodFact, PodRef, PodStatus, Provenance, Removal, Role, What, Write,
};
use crate::model::{DeletionCause, Kind, Millis, Name, ObjectKey, Readiness};

const FOLLOWED: [Kind; 11] = [
    Kind::Pod,
    Kind::Node,
    Kind::Deployment,
    Kind::ReplicaSet,
    Kind::ReplicationController,
    Kind::StatefulSet,
    Kind::DaemonSet,
    Kind::Job,
    Kind::PodDisruptionBudget,
    Kind::PersistentVolume,
    Kind::PersistentVolumeClaim,
];
const WRITES: [&str; 5] = ["create", "update", "patch", "delete", "deletecollection"];
const CONTROLLERS: [&str; 13] = [
    "replicaset-controller",
    "replication-controller",
    "deployment-controller",
    "statefulset-controller",
    "daemon-set-controller",
    "job-controller",
    "cronjob-controller",
    "generic-garbage-collector",
    "namespace-controller",
    "disruption-controller",
    "ttl-controller",
    "ttl-after-finished-controller",
    "attachdetach-controller",
];

fn followed(resource: &str) -> Option<Kind> {
    FOLLOWED.into_iter().find(|kind| kind.names().plural == resource)
}

/// The time of a well-formed entry that can change nothing in the model. Nearly all of a log is such.
pub(super) fn idle_entry(json: &str) -> Option<Millis> {
    /// The few fields of an audit entry that tell whether it is worth parsing whole.
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct Glance<'a> {
        verb: &'a str,
        request_received_timestamp: &'a str,
        #[serde(borrow)]
        object_ref: Option<Object<'a>>,
    }
    /// The part of an audit entry's `objectRef` that a glance needs.
    #[derive(Deserialize)]
    struct Object<'a> {
        #[serde(borrow, default)]
        resource: Cow<'a, str>,
    }
    let glance: Glance<'_> = serde_json::from_str(json).ok()?;
    let matters = WRITES.contains(&glance.verb) && glance.object_ref.is_none_or(|it| followed(&it.resource).is_some());
    instant(glance.request_received_timestamp).filter(|_| !matters).map(|(at, _)| at)
}

/// Where controllers share one account, as on AKS, only the end of the user agent tells them apart.
fn role(user: &str, agent: &str) -> Role {
    let manager = user == "system:kube-controller-manager" || agent.starts_with("kube-controller-manager/");
    let account = user.strip_prefix("system:serviceaccount:kube-system:");
    match account.or(agent.rsplit(['/', ':']).next().filter(|_| manager)).unwrap_or_default() {
        "node-controller" | "taint-eviction-controller" => Role::NodeController,
        "pod-garbage-collector" => Role::PodGc,
        "horizontal-pod-autoscaler" => Role::User,
        controller if manager || CONTROLLERS.contains(&controller) || user == "system:apiserver" => {
            Role::OtherController
        }
        _ if user == "system:kube-scheduler" || agent.starts_with("kube-scheduler/") => Role::Scheduler,
        _ if user.starts_with("system:node:") || agent.starts_with("kubelet/") => Role::Kubelet,
        _ => Role::User,
    }
}

/// A write to an object of a kind that is followed.
pub(super) struct Request<'a> {
    pub verb: &'a str,
    pub key: ObjectKey,
    pub subresource: &'a str,
    pub role: Role,
    pub user: &'a str,
    pub uri: &'a str,
    pub code: u64,
    /// Null where the entry's level leaves it out.
    pub body: &'a Value,
    /// Null too where it is only a `Status`.
    pub response: &'a Value,
}

impl<'a> Request<'a> {
    fn of(entry: &'a Value) -> Option<Self> {
        let text = |value: &'a Value| value.as_str().unwrap_or_default();
        let object = &entry["objectRef"];
        let verb = text(&entry["verb"]);
        let kind = followed(text(&object["resource"])).filter(|_| WRITES.contains(&verb))?;
        // Custom resources reuse plurals such as `nodes` and `statefulsets`.
        if !["", "apps", "batch", "policy", "extensions"].contains(&text(&object["apiGroup"])) {
            return None;
        }
        let body = &entry["requestObject"];
        let response = &entry["responseObject"];
        let response = if response["kind"] == "Status" { &Value::Null } else { response };
        let named =
            [&response["metadata"]["name"], &object["name"], &body["metadata"]["name"]].into_iter().find_map(name);
        let namespace = name(&object["namespace"]).filter(|_| kind != Kind::Node).unwrap_or_default();
        let user = text(entry["impersonatedUser"].get("username").unwrap_or(&entry["user"]["username"]));
        Some(Self {
            verb,
            key: ObjectKey { kind, namespace, name: named.unwrap_or_default() },
            subresource: text(&object["subresource"]),
            role: role(user, text(&entry["userAgent"])),
            user,
            uri: text(&entry["requestURI"]),
            code: entry["responseStatus"]["code"].as_u64().unwrap_or(200),
            body,
            response,
        })
    }

    pub fn parameter(&self, key: &str) -> Option<&'a str> {
        self.uri.split_once('?')?.1.split('&').find_map(|pair| pair.strip_prefix(key)?.strip_prefix('='))
    }

    fn options(&self) -> &'a Value {
        self.body.get("deleteOptions").unwrap_or(self.body)
    }

    fn is_dry_run(&self) -> bool {
        self.parameter("dryRun").is_some() || self.options()["dryRun"].as_array().is_some_and(|it| !it.is_empty())
    }

    pub fn unseen(&self) -> What {
        let tool = self.parameter("fieldManager").map(Name::from);
        What::Written(self.key, Write::Unseen { verb: self.verb.into(), tool })
    }
}

impl Reader {
    pub(super) fn audit_entry(&mut self, place: &Citation, entry: &Value) {
        self.record.counts.audit_entries += 1;
        let times = ["requestReceivedTimestamp", "timestamp", "stageTimestamp"];
        let Some((at, nanos)) = times.iter().find_map(|field| instant(entry[field].as_str()?)) else {
            return self.damaged(place, "the entry has no valid timestamp".to_owned());
        };
        self.saw(place, at);
        let Some(request) = Request::of(entry).filter(|request| !request.is_dry_run()) else { return };
        let audit_id = entry["auditID"].as_str().filter(|id| !id.is_empty());
        // Whoever sends a request can choose its audit ID, so the ID alone is not enough.
        let identity = digest((audit_id, at, request.verb, request.key.kind, request.key.namespace, request.uri));
        let complete = entry["stage"].as_str().is_none_or(|stage| stage == "ResponseComplete");
        if request.subresource != "status" && (request.role == Role::User || request.verb == "delete") {
            *self.answered.entry(audit_id.map_or(identity, digest)).or_default() |= complete;
        }
        let refused = request.subresource == "eviction" && matches!(request.code, 429 | 500);
        if !complete || !(refused || (200..300).contains(&request.code)) {
            return;
        }
        let Some((what, reasoning)) = self.meaning(&request) else { return };
        let source = Citation { audit_id: audit_id.map(Box::from), ..place.clone() };
        let known = Provenance::observed(source, Some(request.user).filter(|it| !it.is_empty()).map(Name::from));
        let known = reasoning.map_or_else(|| known.clone(), |note| known.implies(note));
        let identity = restated(&request, &what).unwrap_or_else(|| digest((identity, request.key.name)));
        self.keep(identity, Fact { at, nanos, channel: Channel::Audit, role: request.role, known, what });
    }

    /// With the reasoning, where the entry does not say it outright.
    fn meaning(&self, request: &Request<'_>) -> Option<(What, Option<&'static str>)> {
        const NO_BODY: Option<&str> = Some("the entry has no body; this is what that component writes there");
        let blind = request.body.is_null() && request.response.is_null();
        let name = request.key.name;
        let status = |status| What::Pod(self.pod(request), PodFact::Status(status));
        Some(match (request.key.kind, request.subresource, request.role) {
            (Kind::PersistentVolume | Kind::PersistentVolumeClaim, ..) => (bodies::storage_write(request)?, None),
            _ if request.verb == "deletecollection" => (request.unseen(), None),
            (_, _, role) if name.is_empty() => (Some(request.unseen()).filter(|_| role == Role::User)?, None),
            (Kind::Pod, "status", Role::Scheduler) if blind => {
                (status(PodStatus { unschedulable: true, ..PodStatus::default() }), NO_BODY)
            }
            (Kind::Pod, "status", Role::NodeController) if blind && request.verb == "update" => {
                (status(PodStatus { ready: Some(false), ..PodStatus::default() }), NO_BODY)
            }
            (Kind::Pod, "status", Role::NodeController) if blind => {
                (status(PodStatus { disruption: Some(DeletionCause::Taint), ..PodStatus::default() }), NO_BODY)
            }
            (Kind::Node, "status", Role::NodeController) if blind && request.verb == "update" => {
                (What::NodeReady(name, Readiness::Unknown), NO_BODY)
            }
            (Kind::Pod, ..) => (self.pod_write(request)?, None),
            (Kind::Node, ..) => (bodies::node_write(request)?, None),
            _ => (bodies::controller_write(request)?, None),
        })
    }

    fn pod(&self, request: &Request<'_>) -> PodRef {
        let wanted = request.subresource.is_empty() && request.role != Role::Kubelet || request.verb == "create";
        let whole =
            [request.response, request.body].into_iter().find(|it| wanted && it["spec"]["containers"].is_array());
        let object = whole.and_then(|body| bodies::pod(body, request.key, &self.sharing));
        let uids = [&request.response["metadata"], &request.body["metadata"], &request.options()["preconditions"]];
        let nodes = [&request.body["target"]["name"], &request.response["spec"]["nodeName"]];
        let kubelet = request.user.strip_prefix("system:node:").map(Name::from);
        object.map(PodRef::of).unwrap_or_else(|| PodRef {
            namespace: request.key.namespace,
            name: request.key.name,
            uid: uids.into_iter().find_map(|it| name(&it["uid"])).unwrap_or_default(),
            node: nodes.into_iter().find_map(name).or(kubelet),
            ..PodRef::default()
        })
    }

    fn pod_write(&self, request: &Request<'_>) -> Option<What> {
        let stated = request.options()["gracePeriodSeconds"].as_i64();
        let grace = stated.or_else(|| request.parameter("gracePeriodSeconds")?.parse().ok());
        let removal = |cause| {
            let cascades = request.body.is_null() || request.options().get("propagationPolicy").is_some();
            let grace = grace.filter(|seconds| *seconds >= 0).map(Millis::seconds);
            PodFact::Deleting(Removal { cause: Some(cause), grace, cascades })
        };
        let fact = match (request.verb, request.subresource, request.role) {
            ("create", "", _) => PodFact::Created,
            ("create", "binding", _) => PodFact::Bound,
            ("create", "eviction", _) if request.code >= 300 => PodFact::Refused,
            ("create", "eviction", _) => removal(DeletionCause::Eviction),
            ("delete", "", Role::Kubelet) => PodFact::Gone,
            ("delete", "", Role::NodeController) => removal(DeletionCause::Taint),
            ("delete", "", Role::Scheduler) => removal(DeletionCause::Preemption),
            ("delete", "", Role::PodGc) => removal(DeletionCause::PodGc),
            ("delete", "", _) => removal(DeletionCause::Deleted),
            (_, "status", role) => {
                let status = bodies::pod_status(request.body);
                PodFact::Status(Some(status).filter(|it| *it != PodStatus::default() || role == Role::Kubelet)?)
            }
            (_, "", _) => return bodies::pod_edit(request),
            _ => return None,
        };
        Some(What::Pod(self.pod(request), fact))
    }
}

/// Kubelets state the same status over and over. All statements of one transition are one fact.
fn restated(request: &Request<'_>, what: &What) -> Option<u64> {
    let since = || bodies::condition(request.body, "Ready")?["lastTransitionTime"].as_str();
    match what {
        What::Pod(pod, PodFact::Status(status)) if *status == PodStatus::default() => {
            Some(digest((request.key, pod.uid, pod.node)))
        }
        What::Pod(pod, PodFact::Status(status)) if status.disruption.is_none() => {
            Some(digest((request.key, pod.uid, status.ready, status.phase.map(|it| it as u8), since()?)))
        }
        What::NodeReady(_, ready) => Some(digest((request.key, *ready as u8, since()?))),
        _ => None,
    }
}
