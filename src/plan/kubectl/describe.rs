//! `kubectl describe node`: the lines that scripts look for, with a mark in place of the rest.

use itertools::Itertools;
use serde_json::Value;

use super::table::{items, text};
use crate::plan::unknown;

pub(super) fn node(node: &Value) -> String {
    let field = |name: &str, values: Vec<String>| {
        let values = if values.is_empty() { vec!["<none>".to_owned()] } else { values };
        format!("{:20}{}\n", format!("{name}:"), values.join(&format!("\n{:20}", "")))
    };
    let taint = |taint: &Value| {
        let value = taint["value"].as_str().map(|value| format!("={value}")).unwrap_or_default();
        format!("{}{value}:{}", text(&taint["key"], ""), text(&taint["effect"], ""))
    };
    let labels = node["metadata"]["labels"].as_object().into_iter().flatten();
    let addresses = items(&node["status"]["addresses"]);
    let rest = format!("\"{}\"\n", unknown::WORD);
    [
        field("Name", vec![text(&node["metadata"]["name"], "")]),
        field("Labels", labels.map(|(key, value)| format!("{key}={}", text(value, ""))).collect()),
        rest.clone(),
        field("Taints", items(&node["spec"]["taints"]).map(taint).collect()),
        field("Unschedulable", vec![text(&node["spec"]["unschedulable"], "false")]),
        rest.clone(),
        "Addresses:\n".to_owned(),
        addresses.map(|it| format!("  {}:  {}\n", text(&it["type"], ""), text(&it["address"], ""))).join(""),
        rest.clone(),
        field("  Kubelet Version", vec![text(&node["status"]["nodeInfo"]["kubeletVersion"], unknown::WORD)]),
        field("ProviderID", vec![text(&node["spec"]["providerID"], unknown::WORD)]),
        rest,
    ]
    .concat()
}
