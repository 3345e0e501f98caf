//! Takes audit entries and events out of what GKE, EKS, AKS and log shippers wrap them in.

use serde_json::{Value, json};

/// What a JSON value holds, once a log service's wrapping is taken off.
pub(super) enum Content {
    /// In the shape of `audit.k8s.io/v1`.
    Audit(Value),
    Event(Value),
    Values(Vec<Value>),
    /// JSON that an envelope held as a string.
    Text(String),
    Other,
}

/// Lists from the API, CloudWatch (queries, subscriptions, Insights), Event Hubs and Cloud Logging; then single payloads.
const WRAPPERS: [&str; 12] = [
    "items",
    "events",
    "logEvents",
    "results",
    "records",
    "entries",
    "properties",
    "jsonPayload",
    "log",
    "log_s",
    "@message",
    "message",
];

/// Columns of Log Analytics' `AKSAudit` table.
const AKS_COLUMNS: [(&str, &str); 11] = [
    ("AuditId", "auditID"),
    ("Stage", "stage"),
    ("RequestUri", "requestURI"),
    ("Verb", "verb"),
    ("User", "user"),
    ("UserAgent", "userAgent"),
    ("ObjectRef", "objectRef"),
    ("ResponseStatus", "responseStatus"),
    ("RequestObject", "requestObject"),
    ("ResponseObject", "responseObject"),
    ("RequestReceivedTime", "requestReceivedTimestamp"),
];

pub(super) fn open(mut value: Value) -> Content {
    let has = |key: &str| value.get(key).is_some_and(|held| !held.is_null());
    if has("verb") && (has("auditID") || has("requestURI") || has("objectRef")) {
        return Content::Audit(value);
    } else if has("involvedObject") || has("regarding") {
        return Content::Event(value);
    } else if has("protoPayload") {
        return Content::Audit(from_cloud_logging(value));
    } else if has("AuditId") {
        return Content::Audit(
            AKS_COLUMNS.iter().map(|(column, field)| (*field, parsed(&mut value, column))).collect(),
        );
    }
    let wrapper = WRAPPERS.into_iter().find(|key| has(key)).or((value["field"] == "@message").then_some("value"));
    match wrapper.map(|key| taken(&mut value, key)).unwrap_or(value) {
        Value::Array(values) => Content::Values(values),
        Value::String(text) if text.trim_start().starts_with('{') => Content::Text(text),
        inner @ Value::Object(_) if wrapper.is_some() => Content::Values(vec![inner]),
        _ => Content::Other,
    }
}

fn taken(value: &mut Value, key: &str) -> Value {
    value.get_mut(key).map(Value::take).unwrap_or_default()
}

/// A query's export holds nested columns as strings.
fn parsed(row: &mut Value, column: &str) -> Value {
    let value = taken(row, column);
    value.as_str().filter(|text| text.starts_with(['{', '['])).and_then(|text| text.parse().ok()).unwrap_or(value)
}

/// GKE names the verb in `io.k8s.core.v1.pods.binding.create`, and the object in `core/v1/namespaces/N/pods/P/binding`.
fn from_cloud_logging(mut entry: Value) -> Value {
    let mut payload = taken(&mut entry, "protoPayload");
    let [request, response] = ["request", "response"].map(|key| {
        let mut body = taken(&mut payload, key);
        body.as_object_mut().and_then(|fields| fields.remove("@type"));
        body
    });
    let method = payload["methodName"].as_str().unwrap_or_default();
    let operation = &entry["operation"];
    let unfinished = operation["first"] == true && operation["last"] != true;
    // A gRPC code, which is left out where it is zero.
    let code = match payload["status"]["code"].as_u64().unwrap_or(0) {
        0 => 200,
        8 => 429,
        2 | 13 => 500,
        http @ 100.. => http,
        _ => 400,
    };
    let path = payload["resourceName"].as_str().filter(|_| method.starts_with("io.k8s.")).unwrap_or_default();
    let mut converted = json!({
        "auditID": operation.get("id").unwrap_or(&entry["insertId"]),
        "stage": if unfinished { "RequestReceived" } else { "ResponseComplete" },
        "verb": method.rsplit('.').next(),
        "user": {"username": payload["authenticationInfo"]["principalEmail"]},
        "userAgent": payload["requestMetadata"]["callerSuppliedUserAgent"],
        "objectRef": object_ref(path, method),
        "responseStatus": {"code": code},
        "requestReceivedTimestamp": entry["timestamp"],
    });
    (converted["requestObject"], converted["responseObject"]) = (request, response);
    converted
}

fn object_ref(path: &str, method: &str) -> Value {
    let parts: Vec<&str> = path.trim_start_matches('/').split('/').collect();
    let (group, namespace, rest) = match &parts[..] {
        [group, _, "namespaces", namespace, rest @ ..] if !rest.is_empty() => (*group, Some(*namespace), rest),
        [group, _, rest @ ..] => (*group, None, rest),
        _ => return Value::Null,
    };
    let in_method = method.rsplit('.').nth(1).filter(|it| ["binding", "eviction", "status", "scale"].contains(it));
    json!({
        "apiGroup": if group == "core" { "" } else { group },
        "namespace": namespace,
        "resource": rest.first(),
        "name": rest.get(1),
        "subresource": rest.get(2).copied().or(in_method),
    })
}
