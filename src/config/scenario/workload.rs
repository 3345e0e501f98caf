//! The API objects that a workload's short form stands for.

use serde_json::{Value, json};

use super::cluster::check_quantities;
use super::format::{BudgetForm, SpreadForm, TolerationForm, TolerationOperator, WorkloadForm, WorkloadKind};
use super::start::{self, FreeCapacity};
use crate::config::form::either::TextOr;
use crate::config::form::problem::Problem;
use crate::config::form::values::LabelKey;
use crate::model::{Effect, Name, keys, syntax};

pub(super) fn objects(form: &WorkloadForm, capacity: &mut FreeCapacity) -> Result<Vec<Value>, Problem> {
    let namespace = form.namespace.as_ref().map_or("default", |namespace| &namespace.0);
    let mut labels = json!({ "app": form.name });
    form.labels.iter().for_each(|(key, value)| labels[key.0.as_str()] = json!(value));
    let metadata = json!({ "name": form.name, "namespace": namespace, "labels": labels });
    let selector = json!({ "matchLabels": labels });
    let template = json!({ "metadata": { "labels": labels }, "spec": pod_spec(form, &selector)? });
    let (api_version, spec) = match (form.kind, form.replicas) {
        (WorkloadKind::DaemonSet | WorkloadKind::Pod, Some(_)) => {
            return Err(Problem::at("replicas", format!("a {:?} has no replicas", form.kind)));
        }
        (WorkloadKind::Pod, None) => ("v1", template["spec"].clone()),
        (WorkloadKind::DaemonSet, None) => ("apps/v1", json!({ "selector": selector, "template": template })),
        (WorkloadKind::Job, _) => ("batch/v1", json!({ "parallelism": form.pod_count(), "template": template })),
        (WorkloadKind::Deployment | WorkloadKind::StatefulSet, _) => {
            ("apps/v1", json!({ "replicas": form.pod_count(), "selector": selector, "template": template }))
        }
    };
    let kind = format!("{:?}", form.kind);
    let object = json!({ "apiVersion": api_version, "kind": kind, "metadata": metadata, "spec": spec });
    let mut objects = if form.start_on.0.is_empty() { vec![object] } else { start::with_pods(form, object, capacity)? };
    if let Some(form) = &form.pdb {
        let spec = budget_spec(form, selector)?;
        objects.push(
            json!({ "apiVersion": "policy/v1", "kind": "PodDisruptionBudget", "metadata": metadata, "spec": spec }),
        );
    }
    Ok(objects)
}

fn budget_spec(form: &BudgetForm, selector: Value) -> Result<Value, Problem> {
    match (&form.min_available, &form.max_unavailable) {
        (Some(share), None) => Ok(json!({ "selector": selector, "minAvailable": share })),
        (None, Some(share)) => Ok(json!({ "selector": selector, "maxUnavailable": share })),
        _ => Err(Problem::at("pdb", "give one of `minAvailable` and `maxUnavailable`")),
    }
}

fn pod_spec(form: &WorkloadForm, selector: &Value) -> Result<Value, Problem> {
    check_quantities("requests", &form.requests)?;
    let ports: Vec<_> =
        form.host_ports.0.iter().map(|port| json!({ "containerPort": port, "hostPort": port })).collect();
    let mut spec = json!({
        "containers": [{ "name": form.name, "image": form.name, "resources": { "requests": form.requests }, "ports": ports }],
        "nodeSelector": form.node_selector,
        "tolerations": each("tolerations", &form.tolerations.0, toleration)?,
        "topologySpreadConstraints": each("spread", &form.spread.0, |spread| constraint(spread, selector))?,
        "priorityClassName": form.priority_class_name,
        "terminationGracePeriodSeconds": form.termination_grace_period_seconds,
    });
    if !form.prefer_nodes.is_empty() {
        let expression = |(key, value)| json!({ "key": key, "operator": "In", "values": [value] });
        let preference = json!({ "matchExpressions": form.prefer_nodes.iter().map(expression).collect::<Vec<_>>() });
        spec["affinity"]["nodeAffinity"]["preferredDuringSchedulingIgnoredDuringExecution"] =
            json!([{ "weight": 100, "preference": preference }]);
    }
    if let Some(domain) = form.one_per {
        let key = topology_key(domain).map_err(|cause| Problem::at("onePer", cause))?;
        spec["affinity"]["podAntiAffinity"]["requiredDuringSchedulingIgnoredDuringExecution"] =
            json!([{ "labelSelector": selector, "topologyKey": key }]);
    }
    if form.empty_dir.0 {
        spec["volumes"] = json!([{ "name": "scratch", "emptyDir": {} }]);
    }
    if form.kind == WorkloadKind::Job {
        spec["restartPolicy"] = json!("Never");
    }
    Ok(without_nulls(spec))
}

fn each<T>(key: &str, forms: &[T], expand: impl Fn(&T) -> Result<Value, String>) -> Result<Vec<Value>, Problem> {
    let at = |index, cause| Problem::at("", cause).within(key, index);
    forms.iter().enumerate().map(|(index, form)| expand(form).map_err(|cause| at(index, cause))).collect()
}

fn without_nulls(mut object: Value) -> Value {
    if let Some(fields) = object.as_object_mut() {
        fields.retain(|_, value| !value.is_null());
    }
    object
}

fn toleration(form: &TextOr<TolerationForm>) -> Result<Value, String> {
    let (key, operator, value, effect, seconds) = match form {
        TextOr::Text(text) => {
            let taint = syntax::taint(text).map_err(|error| error.to_string())?;
            let operator = if text.contains('=') { TolerationOperator::Equal } else { TolerationOperator::Exists };
            (Some(taint.key), operator, Some(taint.value).filter(|it| !it.is_empty()), Some(taint.effect), None)
        }
        TextOr::Full(TolerationForm { key, operator, value, effect, toleration_seconds }) => {
            let operator = operator.unwrap_or(TolerationOperator::Equal);
            (key.map(|it| it.0), operator, value.map(|it| it.0), effect.map(|it| it.0), *toleration_seconds)
        }
    };
    // The API server's own rules, without which a toleration could be rehearsed that cannot be applied.
    match operator {
        TolerationOperator::Equal if key.is_none() => Err("without a `key`, the operator must be Exists"),
        TolerationOperator::Exists if value.is_some_and(|it| !it.is_empty()) => Err("Exists takes no `value`"),
        _ if seconds.is_some() && effect != Some(Effect::NoExecute) => {
            Err("`tolerationSeconds` needs `effect: NoExecute`")
        }
        _ => Ok(()),
    }?;
    let operator = format!("{operator:?}");
    let effect = effect.map(|effect| effect.as_str());
    Ok(without_nulls(
        json!({ "key": key, "operator": operator, "value": value, "effect": effect, "tolerationSeconds": seconds }),
    ))
}

fn constraint(form: &TextOr<SpreadForm>, selector: &Value) -> Result<Value, String> {
    let spread = match form {
        TextOr::Text(text) => {
            let over = LabelKey(syntax::label_key(text).map_err(|error| error.to_string())?);
            &SpreadForm { over, max_skew: None, when_unsatisfiable: Default::default() }
        }
        TextOr::Full(spread) => spread,
    };
    Ok(json!({
        "topologyKey": topology_key(spread.over)?,
        "maxSkew": spread.max_skew.map_or(1, |skew| skew.0),
        "whenUnsatisfiable": format!("{:?}", spread.when_unsatisfiable),
        "labelSelector": selector,
    }))
}

fn topology_key(LabelKey(word): LabelKey) -> Result<Name, String> {
    match word.as_str() {
        "zone" => Ok(*keys::ZONE),
        "node" => Ok(*keys::HOSTNAME),
        // As a label that no node has, one of these would quietly constrain nothing.
        "zones" | "nodes" | "host" | "hostname" => Err(format!("`{word}` is no node label; write `zone` or `node`")),
        _ => Ok(word),
    }
}
