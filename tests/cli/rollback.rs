//! `run --rollback-at` and `--emit-rollback`.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::small_cluster::assert_says;
use crate::support::{Sandbox, case};

const NODES: &str = r#"
{"kind": "Node", "apiVersion": "v1", "metadata": {"name": "a", "labels": {"pool": "x", "tier": "gold", "empty": ""}},
 "spec": {"taints": [{"key": "team", "value": "blue", "effect": "NoSchedule"}, {"key": "spot", "effect": "NoExecute"}]}}
{"kind": "Node", "apiVersion": "v1", "metadata": {"name": "b", "labels": {"pool": "x"}}, "spec": {"unschedulable": true}}
{"kind": "Node", "apiVersion": "v1", "metadata": {"name": "it's $(odd); name", "labels": {"pool": "x"}}}
"#;

const EDITS: [&str; 8] = [
    "kubectl taint nodes a team=green:NoSchedule spot- --overwrite",
    "kubectl taint nodes -l pool=x passing=1:NoExecute",
    "kubectl label nodes a tier=tin empty- --overwrite",
    "kubectl uncordon b",
    "kubectl label nodes -l pool=x fresh=yes",
    "kubectl taint nodes -l pool=x passing- team=red:PreferNoSchedule",
    "kubectl cordon -l pool=x",
    "kubectl uncordon b",
];

/// The last state of each node that the plan touched.
fn nodes_after(sandbox: &Sandbox, plan: &str, flags: &[&str]) -> BTreeMap<String, Value> {
    // The first two lines have the journal name every node.
    sandbox.write("whole.sh", format!("kubectl label nodes --all seen=1\nkubectl label nodes --all seen-\n{plan}"));
    let common = ["run", "-f", "nodes.json", "--plan", "whole.sh", "--journal", "--runs", "1", "-o", "json"];
    let report = sandbox.rehearse(&[&common, flags].concat()).json();
    let changes = report["journal"].as_array().unwrap().iter().filter(|row| row["event"] == "node-changed");
    let state = |row: &Value| {
        let mut taints: Vec<_> = row["taints"].as_array().unwrap().iter().map(Value::to_string).collect();
        taints.sort();
        (row["node"].to_string(), json!([taints, row["labels"], row["unschedulable"]]))
    };
    changes.map(state).collect()
}

#[test]
fn the_emitted_rollback_restores_every_node_from_any_point_of_the_plan() {
    let sandbox = Sandbox::new();
    sandbox.write("nodes.json", NODES).write("plan.sh", EDITS.join("\n"));
    sandbox.rehearse(&["run", "-f", "nodes.json", "--plan", "plan.sh", "--emit-rollback", "undo.sh"]).exits(0);
    let (undo, first) = (sandbox.read("undo.sh"), nodes_after(&sandbox, "", &[]));
    assert_eq!(first.len(), 3);
    assert!(undo.contains(r"'it'\''s $(odd); name'") && !undo.contains("node.kubernetes.io"), "{undo}");
    for done in 1..=EDITS.len() {
        let so_far = EDITS[..done].join("\n");
        assert_ne!(nodes_after(&sandbox, &so_far, &[]), first);
        assert_eq!(nodes_after(&sandbox, &format!("{so_far}\n{undo}"), &[]), first, "after {done} lines:\n{undo}");
    }
    sandbox.write("both.sh", format!("{}\n{undo}", EDITS.join("\n")));
    let report = sandbox.rehearse(&["run", "-f", "nodes.json", "--plan", "both.sh", "-o", "json"]).json();
    assert!(report["steps"].as_array().unwrap().iter().all(|step| step["status"] == "ok" || step["handled"] == true));
}

#[test]
fn nodes_that_the_plan_goes_on_to_delete_are_restored_if_it_stops_half_way() {
    let sandbox = Sandbox::new();
    let half = "kubectl cordon -l pool=x\nkubectl delete node a\n";
    sandbox.write("nodes.json", NODES).write("plan.sh", format!("{half}kubectl delete node --all"));
    sandbox.rehearse(&["run", "-f", "nodes.json", "--plan", "plan.sh", "--emit-rollback", "undo.sh"]).exits(0);
    let restored = nodes_after(&sandbox, &format!("{half}{}", sandbox.read("undo.sh")), &[]);
    let first = nodes_after(&sandbox, "", &[]);
    assert!(restored.iter().skip(1).eq(first.iter().skip(1)), "{restored:?}");
}

#[test]
fn a_replacement_that_is_interrupted_is_not_called_stuck() {
    let flags = ["run", "--plan", "plan.sh", "--rollback-at", "10s", "-o", "json", "-f"];
    let (sandbox, cluster) = (Sandbox::new(), case("drain-blocked-by-pdb", "cluster.yaml"));
    sandbox.write("plan.sh", "# rehearse: replace-pool general --like gke --surge 0 --batch-size 9");
    let report = sandbox.rehearse(&[&flags[..], &[&cluster]].concat()).json();
    assert!(report["rollback"]["runbook"].as_str().unwrap().contains("uncordon general-1"));
    assert!(!column(&report["findings"], "code").to_string().contains("drain-blocked"));
}

#[test]
fn a_rollback_at_any_moment_restores_every_node() {
    let sandbox = Sandbox::new();
    sandbox.write("nodes.json", NODES);
    let (first, plan) = (nodes_after(&sandbox, "", &[]), EDITS.join("\nsleep 10\n"));
    for at in ["5", "15", "35", "55", "65", "1h"] {
        assert_eq!(nodes_after(&sandbox, &plan, &["--rollback-at", at]), first, "at {at}");
    }
}

fn rolled_back(name: &str, at: &str, command: &str) -> Value {
    let cluster = case(name, "cluster.yaml");
    let flags = ["run", "-f", &cluster, "--rollback-at", at, "--pod-startup", "10s", "-o", "json", "--", command];
    Sandbox::new().rehearse(&flags).json()
}

fn column(rows: &Value, field: &str) -> Value {
    rows.as_array().unwrap().iter().map(|row| row[field].clone()).collect()
}

#[test]
fn a_rollback_tells_what_returns_what_stays_and_what_is_lost() {
    let report = rolled_back("gpu-pool-noexecute", "1m", "kubectl taint nodes -l pool=gpu dedicated=gpu:NoExecute");
    let rollback = &report["rollback"];
    assert_eq!(rollback["runbook"], "kubectl taint nodes gpu-1 gpu-2 dedicated:NoExecute-\n");
    assert_eq!(report["pending"], json!([]));
    let mut returned = column(&rollback["returns"], "workload");
    returned.as_array_mut().unwrap().sort_by_key(Value::to_string);
    assert_eq!(returned, json!(["DaemonSet/shop/node-exporter", "Deployment/shop/feature-store"]));
    assert_eq!(column(&rollback["stays"], "to"), json!([["general-1", "general-2"]]));
    assert_eq!(rollback["stays"][0]["command"], "kubectl -n shop rollout restart deployment/feature-store");
    assert_eq!(column(&rollback["lost"], "subject"), json!(["Deployment/shop/feature-store"]));
    assert_eq!(rollback["notUndone"], json!([]));
}

#[test]
fn a_rollback_interrupts_a_drain_that_hangs_and_the_rest_is_not_run() {
    let plan = "kubectl drain general-1 --ignore-daemonsets --delete-emptydir-data; kubectl delete node general-1";
    let report = rolled_back("drain-blocked-by-pdb", "10m", plan);
    assert_eq!(column(&report["steps"], "status"), json!(["failed", "ok"]));
    assert_eq!(report["steps"][0]["finishedAt"], 600.0);
    assert_eq!(report["steps"][1]["command"], "kubectl uncordon general-1");
}

#[test]
fn a_rollback_in_time_calls_evictions_off_and_names_what_it_cannot_undo() {
    let sandbox = Sandbox::new();
    let scenario = "apiVersion: rehearse/v1
cluster:
  pools: [{name: a, nodes: 1, allocatable: {cpu: 4, memory: 8Gi}}, {name: b, nodes: 2, allocatable: {cpu: 4, memory: 8Gi}}]
  workloads:
    - {name: web, replicas: 2, startOn: a, tolerations: [{key: k, operator: Exists, effect: NoExecute, tolerationSeconds: 300}]}
plan: |
  kubectl taint nodes -l pool=a k:NoExecute
  kubectl delete node b-1
";
    let report =
        sandbox.write("s.yaml", scenario).rehearse(&["run", "s.yaml", "--rollback-at", "2m", "-o", "json"]).json();
    assert_eq!(report["evictions"], json!([]));
    assert_eq!(column(&report["rollback"]["returns"], "spared"), json!([2]));
    assert_eq!(column(&report["rollback"]["notUndone"], "subject"), json!(["Node/b-1"]));
    sandbox.rehearse(&["run", "s.yaml", "--rollback-at", "2m", "--until", "1m"]).is_refused(&["raise --until"]);
    sandbox.rehearse(&["run", "s.yaml", "--emit-rollback", "s.yaml"]).is_refused(&["one of the inputs"]);
}

fn emitted(plan: &str) -> String {
    let sandbox = Sandbox::new();
    sandbox.write("nodes.json", NODES).write("plan.sh", plan);
    let run = ["run", "-f", "nodes.json", "--plan", "plan.sh", "--runs", "1", "-o", "json"];
    let report = sandbox.rehearse(&[&run[..], &["--rollback-at", "1m", "--emit-rollback", "undo.sh"]].concat()).json();
    let undo = sandbox.read("undo.sh");
    assert!(undo.ends_with(report["rollback"]["runbook"].as_str().unwrap()), "{undo}");
    assert!(std::process::Command::new("sh").arg("-n").arg(sandbox.path("undo.sh")).status().unwrap().success());
    undo
}

#[test]
fn a_rollback_reaches_the_cluster_that_the_plan_does() {
    for (plan, kubectl) in [
        ("kubectl cordon a", "kubectl"),
        ("kubectl config use-context 'my prod'\nkubectl cordon a", "kubectl --context 'my prod'"),
        ("kubectl cordon a --kubeconfig=/p --as admin", "kubectl --kubeconfig /p --as admin"),
        ("kubectl --kubeconfig ~/p cordon a", r#"kubectl --kubeconfig "$HOME"/p"#),
        ("kubectl -s https://prod.example --token secret cordon a", "kubectl --server https://prod.example"),
        ("KUBECONFIG='/a b:/c' kubectl cordon a\nsleep 1\nkubectl version", "KUBECONFIG='/a b:/c' kubectl"),
        ("export KUBECONFIG=$HOME/.kube/p\nkubectl cordon a", r#"KUBECONFIG="$HOME"/.kube/p kubectl"#),
        ("export KUBECONFIG=${KUBECONFIG:-~/p}\nkubectl cordon a", r#"KUBECONFIG=${KUBECONFIG:-"$HOME"/p} kubectl"#),
        ("export KUBECONFIG=/etc/$USER\nkubectl cordon a", "KUBECONFIG='/etc/…' kubectl"),
    ] {
        assert_eq!(emitted(plan).lines().last().unwrap(), format!("{kubectl} uncordon a"), "{plan}");
    }
}

#[test]
fn a_rollback_says_so_if_the_plan_gave_up_before_its_last_change() {
    let plan = |node| format!("set -e\nkubectl cordon a\nkubectl cordon {node}\nkubectl label node a late=1");
    assert!(emitted(&plan("nope")).contains("not covered"));
    assert!(!emitted(&plan("b")).contains("not covered"));
}

#[test]
fn a_service_returns_only_after_its_recovery_and_no_step_is_under_way_before_the_rollback() {
    let scenario = "apiVersion: rehearse/v1
cluster:
  pools: [{name: a, nodes: 1, allocatable: {cpu: 4, memory: 8Gi}}]
  workloads: [{name: db}]
plan: kubectl taint nodes a-1 k:NoExecute
timing: {podStartup: 10s}
services: [{workloads: db, recovery: 5m}]
stopWhen: [{down: db, for: 30s}]
";
    let run = ["run", "s.yaml", "--rollback-at", "1m", "-o", "json"];
    let report = Sandbox::new().write("s.yaml", scenario).rehearse(&run).json();
    assert_eq!(report["rollback"]["returns"][0]["backAt"].as_f64().unwrap().round(), 370.0);
    let lost = json!(["1m10s with no pod serving.", "6m10s with the service down."]);
    assert_eq!(column(&report["rollback"]["lost"], "message"), lost);
    let halt = &report["stopConditions"][0];
    assert!(halt["metAt"].is_number() && halt["step"].is_null(), "{halt}");
}

#[test]
fn a_rollback_whose_printed_command_kubectl_would_misread_fails() {
    for (name, tier, cause) in [("x-", "gold", "`x-`"), ("a/b", "gold", "`a/b`"), ("a", "two words", "`two words`")] {
        let node = json!({"kind": "Node", "apiVersion": "v1", "metadata": {"name": name, "labels": {"tier": tier}}});
        let sandbox = Sandbox::new();
        sandbox.write("node.json", node.to_string());
        let plan = "kubectl label nodes --all tier=tin --overwrite; sleep 60";
        let report =
            sandbox.rehearse(&["run", "-f", "node.json", "--rollback-at", "9s", "-o", "json", "--", plan]).json();
        assert_eq!(report["verdict"], "unsafe", "{name}");
        assert_says(&report, "step-failed", cause);
    }
}
