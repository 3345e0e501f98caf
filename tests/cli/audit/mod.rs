//! `rehearse audit`. Each rule fires, and does not on the nearest case that is in order. Every finding is compared.

mod command;
mod taints;
mod tolerations;
mod workloads;

use serde_json::Value;

use crate::support::{Ran, Sandbox};

const ROOM: &str = "allocatable: {cpu: 8, memory: 32Gi}";
const GPU_TAINT: &str = "taints: dedicated=gpu:NoSchedule";
const DEDICATED: &str = "{key: dedicated, value: gpu, effect: NoSchedule}";
/// It tolerates the GPU pool's taint and selects that pool.
const TRAINER: &str =
    "{name: trainer, namespace: ml, tolerations: dedicated=gpu:NoSchedule, nodeSelector: {pool: gpu}}";

/// A scenario with the pools `general` and `gpu` and the trainer, which has no finding until more is added.
fn cluster(gpu: &str, workloads: &[&str], manifests: &[&str]) -> String {
    format!(
        "apiVersion: rehearse/v1\ncluster:\n  pools:\n    - {{name: general, nodes: 2, {ROOM}}}\n    \
         - {{name: gpu, nodes: 2, {ROOM}, {gpu}}}\n  workloads: [{}]\n  manifests: [{}]\n",
        [&[TRAINER], workloads].concat().join(", "),
        manifests.join(", ")
    )
}

fn node(name: &str, labels: &str, taints: &str) -> String {
    format!(
        "{{apiVersion: v1, kind: Node, metadata: {{name: {name}, labels: {{{labels}}}}}, spec: {{taints: [{taints}]}}, \
         status: {{{ROOM}}}}}"
    )
}

fn audit(scenario: &str, more: &[&str]) -> Ran {
    Sandbox::new().write("cluster.yaml", scenario).rehearse(&[&["audit", "cluster.yaml"], more].concat())
}

/// Each as `severity code subject`.
fn findings(report: &Value) -> Vec<String> {
    let words = |row: &Value| ["severity", "code", "subject"].map(|key| row[key].as_str().unwrap()).join(" ");
    report["findings"].as_array().unwrap().iter().map(words).collect()
}

#[track_caller]
fn check(gpu: &str, workloads: &[&str], manifests: &[&str], expected: &[&str]) {
    let report = audit(&cluster(gpu, workloads, manifests), &["-o", "json"]).json();
    assert_eq!(findings(&report), expected, "{:#}", report["findings"]);
}

fn agent(keys: &str) -> String {
    format!("{{name: agent, namespace: ops, kind: DaemonSet, {keys}}}")
}
