//! The modules of `kubernetes.core`, as the kubectl commands that they amount to.

use serde_json::{Value, json};

use super::arguments::{self, Arguments, is_on, list};
use super::filters;
use super::modules::{Lowered, Operation, unknown_result};
use super::template::Evaluator;
use crate::model::{Millis, Name, syntax};
use crate::plan::{DrainOptions, Drainer, Request, Target, quoted, unknown};

/// What is done with the answer to a `get`.
#[derive(Clone, Debug)]
pub(super) enum Sequel {
    /// It is the result's `resources`.
    Resources,
    /// The node gets these taints, or loses them. With `replace`, it loses all others.
    Taints { node: String, taints: Vec<Value>, is_absent: bool, replace: bool },
    /// The object is patched if it is there. If not, it is created, or with `only_patches` left alone.
    Definition { object: Vec<String>, definition: Value, patch_type: String, only_patches: bool },
}

pub(super) fn changes(module: &str) -> bool {
    matches!(module, "k8s" | "k8s_drain" | "k8s_taint" | "k8s_scale" | "k8s_json_patch")
}

pub(super) fn is_known(module: &str) -> bool {
    changes(module) || matches!(module, "k8s_info" | "k8s_facts")
}

fn words(verb: &[&str], object: &[String], flags: &[&str]) -> Vec<String> {
    verb.iter()
        .copied()
        .chain(object.iter().map(String::as_str))
        .chain(flags.iter().copied())
        .map(str::to_owned)
        .collect()
}

fn get(object: &[String], sequel: Sequel) -> Operation {
    Operation::Kubectl(words(&["get"], object, &["--ignore-not-found", "-o", "json"]), Some(sequel))
}

pub(super) fn lower(module: &str, arguments: Arguments, evaluator: &Evaluator) -> Result<Lowered, String> {
    let state = arguments.text("state")?;
    let run = |words| Operation::Kubectl(words, None);
    let operations = match module {
        "k8s_drain" => vec![Operation::Request(drain(arguments, state.as_deref().unwrap_or("drain"))?)],
        "k8s_taint" => {
            let node = arguments.required("name")?;
            arguments.required("taints")?;
            let taints = list(arguments.0.get("taints")).to_vec();
            let is_absent = state.as_deref() == Some("absent");
            let asked = words(&["get", "node", &node, "-o", "json"], &[], &[]);
            vec![Operation::Kubectl(
                asked,
                Some(Sequel::Taints { node, taints, is_absent, replace: arguments.is_on("replace")? }),
            )]
        }
        "k8s_scale" => {
            let object = object(arguments, &Value::Null)?;
            let mut operations =
                vec![run(words(&["scale"], &object, &[&format!("--replicas={}", arguments.required("replicas")?)]))];
            if arguments.0.get("wait").is_none_or(is_on) {
                operations.push(run(words(&["rollout", "status"], &object, &[&timeout(arguments, 20.0)?])));
            }
            operations
        }
        "k8s_json_patch" => {
            arguments.required("patch")?;
            let patch = Value::from(list(arguments.0.get("patch"))).to_string();
            vec![run(words(&["patch"], &object(arguments, &Value::Null)?, &["--type=json", "-p", &patch]))]
        }
        "k8s" => {
            let mut operations = Vec::new();
            for definition in definitions(arguments, evaluator)? {
                operations.extend(manage(arguments, definition, state.as_deref().unwrap_or("present"))?);
            }
            operations
        }
        _ => {
            let mut object = object(arguments, &Value::Null)?;
            if arguments.text("namespace")?.is_none() && arguments.text("name")?.is_none() {
                object.push("--all-namespaces".to_owned());
            }
            let mut operations = Vec::from_iter(wait(arguments, &object)?);
            operations.push(get(&object, Sequel::Resources));
            return Ok(Lowered { operations, result: json!({"changed": false, "api_found": true}) });
        }
    };
    Ok(Lowered { operations, result: unknown_result() })
}

/// The module is no `kubectl drain`: it evicts each pod once, and waits only if it is given `wait_timeout`.
fn drain(arguments: Arguments, state: &str) -> Result<Request, String> {
    let nodes = Target::nodes(vec![Name::from(arguments.required("name")?.as_str())]);
    let empty = serde_json::Map::new();
    let given = Arguments(arguments.0.get("delete_options").and_then(Value::as_object).unwrap_or(&empty));
    let selectors = arguments.0.get("pod_selectors").or(arguments.0.get("label_selectors"));
    let selector = list(selectors).iter().map(arguments::text).collect::<Vec<_>>().join(",");
    let is_set = |time: &Millis| *time > Millis::ZERO;
    let options = DrainOptions {
        force: given.is_on("force")?,
        ignore_daemon_sets: given.is_on("ignore_daemonsets")?,
        delete_empty_dir_data: given.is_on("delete_emptydir_data")?,
        disable_eviction: given.is_on("disable_eviction")?,
        grace: given.seconds("terminate_grace_period")?.filter(is_set),
        timeout: given.seconds("wait_timeout")?.filter(is_set),
        pod_selector: syntax::selector(unknown::exact(&selector)?).map_err(|error| error.to_string())?,
        drainer: Drainer::Ansible { waits: given.seconds("wait_timeout")?.is_some() },
        ..DrainOptions::default()
    };
    match state {
        "drain" => Ok(Request::Drain { nodes, options }),
        "cordon" | "uncordon" => Ok(Request::Cordon { nodes, unschedulable: state == "cordon" }),
        _ => Err(format!("`state` is drain, cordon or uncordon, and not `{state}`")),
    }
}

/// The words that name what a task is about. Its definition, if it has one, wins over its own arguments.
fn object(arguments: Arguments, definition: &Value) -> Result<Vec<String>, String> {
    let field = |pointer: &str, key: &str| match definition.pointer(pointer).and_then(Value::as_str) {
        Some(text) => unknown::exact(text).map(|text| Some(text.to_owned())),
        None => arguments.text(key),
    };
    let mut words = vec![field("/kind", "kind")?.ok_or("this module needs `kind`")?.to_lowercase()];
    let name = field("/metadata/name", "name")?;
    words.extend(name.clone());
    words.extend(field("/metadata/namespace", "namespace")?.map(|namespace| format!("--namespace={namespace}")));
    for (key, flag) in [("label_selectors", "selector"), ("field_selectors", "field-selector")] {
        if arguments.text(key)?.is_some() && name.is_none() && !list(arguments.0.get(key)).is_empty() {
            let terms: Vec<_> = list(arguments.0.get(key)).iter().map(arguments::text).collect();
            words.push(format!("--{flag}={}", terms.join(",")));
        }
    }
    Ok(words)
}

fn timeout(arguments: Arguments, usual: f64) -> Result<String, String> {
    Ok(format!("--timeout={}s", arguments.number("wait_timeout")?.unwrap_or(usual)))
}

fn wait(arguments: Arguments, object: &[String]) -> Result<Option<Operation>, String> {
    let condition = arguments.0.get("wait_condition").and_then(|condition| {
        let status = condition.get("status").map_or_else(|| "True".to_owned(), arguments::text);
        Some(format!("--for=condition={}={status}", condition.get("type")?.as_str()?))
    });
    let is_named = object.get(1).is_some_and(|word| !word.starts_with('-'));
    let all = if is_named || object.iter().any(|word| word.contains("selector=")) { None } else { Some("--all") };
    let timeout = timeout(arguments, 120.0)?;
    let waiting =
        |condition: &str| words(&["wait"], object, &[condition, &timeout].into_iter().chain(all).collect::<Vec<_>>());
    let words = match (condition, object[0].as_str()) {
        _ if !arguments.is_on("wait")? => return Ok(None),
        (Some(condition), _) => waiting(&condition),
        (None, "pod") => waiting("--for=condition=Ready"),
        (None, "deployment" | "statefulset" | "daemonset") => words(&["rollout", "status"], object, &[&timeout]),
        (None, _) => return Ok(None),
    };
    Ok(Some(Operation::Kubectl(words, None)))
}

fn definitions(arguments: Arguments, evaluator: &Evaluator) -> Result<Vec<Value>, String> {
    let documents = |text: &str| evaluator.store.files.documents(text, "the definition");
    let template = arguments.0.get("template").map(|template| template.get("path").unwrap_or(template));
    if let Some(name) = template.or(arguments.0.get("src")).map(arguments::text) {
        let text = filters::read(evaluator, unknown::exact(&name)?, template.is_some());
        return documents(&text.ok_or_else(|| format!("there is no file {name}"))??);
    }
    let mut definitions = Vec::new();
    for given in list(arguments.0.get("definition").or(arguments.0.get("resource_definition")).or(Some(&json!({})))) {
        match given {
            Value::String(text) if text.trim().chars().all(unknown::is_mark) => {
                return Err("the definition is not known".to_owned());
            }
            Value::String(text) => definitions.extend(documents(text)?),
            Value::Object(_) => definitions.push(given.clone()),
            _ => return Err("a definition must be a mapping".to_owned()),
        }
    }
    Ok(definitions)
}

fn manage(arguments: Arguments, mut definition: Value, state: &str) -> Result<Vec<Operation>, String> {
    let object = object(arguments, &definition)?;
    if state == "absent" {
        let waits = if arguments.is_on("wait")? { timeout(arguments, 120.0)? } else { "--wait=false".to_owned() };
        let mut words = words(&["delete"], &object, &["--ignore-not-found", &waits]);
        words.extend(arguments.is_on("delete_all")?.then(|| "--all".to_owned()));
        match arguments
            .0
            .get("delete_options")
            .and_then(|options| options.get("gracePeriodSeconds"))
            .map(arguments::text)
        {
            Some(grace) if grace == "0" => words.extend(["--grace-period=0".to_owned(), "--force".to_owned()]),
            grace => words.extend(grace.map(|grace| format!("--grace-period={grace}"))),
        }
        return Ok(vec![Operation::Kubectl(words, None)]);
    }
    let mut whole = json!({"apiVersion": arguments.text("api_version")?.as_deref().unwrap_or("v1"), "metadata": {}});
    for (key, is_metadata) in [("kind", false), ("name", true), ("namespace", true)] {
        if let Some(value) = arguments.text(key)? {
            *(if is_metadata { &mut whole["metadata"][key] } else { &mut whole[key] }) = value.into();
        }
    }
    // A null in the definition removes a field, so it is the definition that is completed.
    fill(&mut definition, whole);
    let patch_type = list(arguments.0.get("merge_type")).first().map_or_else(String::new, arguments::text);
    let patch_type = format!("--type={}", if patch_type == "merge" { "merge" } else { "strategic" });
    let sequel =
        Sequel::Definition { object: object.clone(), definition, patch_type, only_patches: state == "patched" };
    Ok([get(&object, sequel)].into_iter().chain(wait(arguments, &object)?).collect())
}

fn fill(definition: &mut Value, defaults: Value) {
    if let (Value::Object(fields), Value::Object(defaults)) = (definition, defaults) {
        for (key, default) in defaults {
            fill(fields.entry(key).or_insert_with(|| default.clone()), default);
        }
    }
}

impl Sequel {
    /// What follows from a `get` that printed this. It may add to the task's result.
    pub fn follow(self, printed: &str, result: &mut Value) -> Option<Operation> {
        let answer = match serde_json::from_str::<Value>(printed) {
            Ok(mut answer) if answer["items"].is_array() => answer["items"].take(),
            Ok(one) => json!([one]),
            Err(_) if printed.trim().is_empty() => json!([]),
            Err(_) => unknown::WORD.into(),
        };
        match self {
            Self::Resources => {
                result["resources"] = answer;
                None
            }
            Self::Taints { node, taints, is_absent, replace } => {
                let held = list(answer.pointer("/0/spec/taints"));
                let same = |one: &Value, other: &Value| {
                    one["key"] == other["key"] && (other["effect"].is_null() || one["effect"] == other["effect"])
                };
                let key = |taint: &Value| arguments::text(&taint["key"]);
                let effect = |taint: &Value| arguments::text(&taint["effect"]);
                let is_listed = |taint: &&Value| taints.iter().any(|other| same(taint, other));
                let removed =
                    held.iter().filter(|taint| if is_absent { is_listed(taint) } else { replace && !is_listed(taint) });
                let mut changes: Vec<_> = removed.map(|taint| format!("{}:{}-", key(taint), effect(taint))).collect();
                for taint in taints.iter().filter(|_| !is_absent) {
                    let value = Some(arguments::text(&taint["value"])).filter(|value| !value.is_empty());
                    changes.push(format!(
                        "{}{}:{}",
                        key(taint),
                        value.map(|it| format!("={it}")).unwrap_or_default(),
                        effect(taint)
                    ));
                }
                let flags: &[&str] = if is_absent { &[] } else { &["--overwrite"] };
                (!changes.is_empty())
                    .then(|| Operation::Kubectl(words(&["taint", "node", &node], &changes, flags), None))
            }
            Self::Definition { object, mut definition, patch_type, only_patches } => {
                if answer == json!([]) {
                    let command = format!("kubectl create -f - <<< {}", quoted(&definition.to_string()));
                    return (!only_patches).then_some(Operation::Shell(command));
                }
                definition.as_object_mut()?.retain(|key, _| !matches!(key.as_str(), "apiVersion" | "kind"));
                Some(Operation::Kubectl(
                    words(&["patch"], &object, &[&patch_type, "-p", &definition.to_string()]),
                    None,
                ))
            }
        }
    }
}
