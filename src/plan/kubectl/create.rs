//! `kubectl create KIND NAME`, as the manifest that kubectl would send.

use serde_json::{Map, Value, json};

use super::{Invocation, Output, Problem, VerbInput, VerbResult};
use crate::model::{Kind, SelectorOperator};
use crate::plan::{Request, unknown};

fn name(command: &VerbInput) -> VerbResult<String> {
    match &command.arguments.positional[..] {
        [name] => Ok(name.clone()),
        [] => Err(Problem::Incomplete("`kubectl create` needs a name".to_owned())),
        [_, extra, ..] => Err(format!("`{extra}` is not understood here; `kubectl create` takes one name").into()),
    }
}

/// `-o yaml` prints the manifest too, as JSON is YAML.
fn created(command: &VerbInput, kind: Kind, mut manifest: Value) -> VerbResult {
    let names = kind.names();
    json_patch::merge(
        &mut manifest,
        &json!({
            "apiVersion": names.api_version,
            "kind": names.name,
            "metadata": {"name": name(command)?, "namespace": names.namespaced.then(|| command.namespace())},
        }),
    );
    let prints = matches!(command.arguments.text("output"), Some("yaml" | "json"));
    let output = if prints { Output::Text(format!("{manifest}\n")) } else { Output::Unknown };
    // A dry run on the client does not notice that the object exists.
    let request = match command.arguments.text("dry-run") {
        Some("client" | "true") => Request::ReadOnly,
        _ => Request::Apply { manifests: [manifest].into(), create_only: true },
    };
    Ok(Invocation { output, ..request.into() })
}

/// For a kind that the model does not hold. Its manifest has only a name, which is all that `apply` reads of it.
pub(super) fn unmodelled(command: &VerbInput, api_version: &str, kind: &str) -> VerbResult {
    // A Secret's name follows its type.
    let name = command.arguments.positional.get(usize::from(kind == "Secret")).map(|name| unknown::shown(name));
    let manifest = json!({"apiVersion": api_version, "kind": kind, "metadata": {"name": name}});
    let prints = matches!(command.arguments.text("output"), Some("yaml" | "json"));
    let output = if prints { Output::Text(format!("{manifest}\n")) } else { Output::Unknown };
    Ok(Invocation { output, ..Request::NotModelled(kind.to_owned()).into() })
}

pub(super) fn namespace(command: &mut VerbInput) -> VerbResult {
    created(command, Kind::Namespace, json!({}))
}

pub(super) fn deployment(command: &mut VerbInput) -> VerbResult {
    let container = |image: &str| {
        let name = image.rsplit('/').next().and_then(|last| last.split([':', '@']).next()).unwrap_or(image);
        json!({"name": name.replace(['.', '_'], "-"), "image": image})
    };
    let containers: Vec<_> = command.arguments.all("image").flat_map(|list| list.split(',')).map(container).collect();
    if containers.is_empty() {
        return Err(Problem::Incomplete("`kubectl create deployment` needs --image".to_owned()));
    }
    let labels = json!({"app": name(command)?});
    let spec = json!({
        "replicas": command.arguments.number("replicas").unwrap_or(1),
        "selector": {"matchLabels": labels},
        "template": {"metadata": {"labels": labels}, "spec": {"containers": containers}},
    });
    created(command, Kind::Deployment, json!({"metadata": {"labels": labels}, "spec": spec}))
}

pub(super) fn budget(command: &mut VerbInput) -> VerbResult {
    let arguments = &command.arguments;
    let mut labels = Map::new();
    for requirement in arguments.selector("selector")?.0 {
        let (SelectorOperator::In, [value]) = (requirement.operator, &requirement.values[..]) else {
            return Err(format!("`{requirement}` is not understood here; write the budget as a manifest").into());
        };
        labels.insert(requirement.key.to_string(), json!(value));
    }
    let (field, amount) = match (arguments.text("min-available"), arguments.text("max-unavailable")) {
        (Some(amount), None) if !labels.is_empty() => ("minAvailable", amount),
        (None, Some(amount)) if !labels.is_empty() => ("maxUnavailable", amount),
        _ => {
            return Err(Problem::Incomplete(
                "a budget needs --selector, and --min-available or --max-unavailable".into(),
            ));
        }
    };
    let amount = amount.parse::<i32>().map_or_else(|_| json!(amount), Value::from);
    created(command, Kind::PodDisruptionBudget, json!({"spec": {field: amount, "selector": {"matchLabels": labels}}}))
}

pub(super) fn priority_class(command: &mut VerbInput) -> VerbResult {
    let arguments = &command.arguments;
    let fields = json!({
        "value": arguments.number("value").unwrap_or(0),
        "globalDefault": arguments.is_on("global-default"),
        "preemptionPolicy": arguments.text("preemption-policy").unwrap_or("PreemptLowerPriority"),
    });
    created(command, Kind::PriorityClass, fields)
}
