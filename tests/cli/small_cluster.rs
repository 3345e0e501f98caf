//! Rehearses a few workloads on pool `p`: four nodes of 4 CPUs, the odd ones in zone `a` and the even ones in `b`.

use serde_json::Value;

use crate::support::{Ran, Sandbox};

/// Pods are Ready after 20 s and gone after 30 s. `rest` is more of the scenario, from its line 7.
pub fn attempt(workloads: &[&str], plan: &str, rest: &str, flags: &[&str]) -> Ran {
    let pool = "{name: p, nodes: 4, zones: [a, b], allocatable: {cpu: 4, memory: 16Gi}}";
    let workloads = workloads.join(", ");
    let head = "apiVersion: rehearse/v1\ntiming: {podStartup: 20s}\nruns: 1\ncluster:";
    let scenario = format!("{head}\n  pools: [{pool}]\n  workloads: [{workloads}]\n{rest}\n");
    let sandbox = Sandbox::new();
    sandbox.write("s.yaml", scenario).write("plan.sh", plan);
    sandbox.rehearse(&[&["run", "s.yaml", "--plan", "plan.sh"], flags].concat())
}

pub fn rehearse(workloads: &[&str], plan: &str, rest: &str, flags: &[&str]) -> Value {
    attempt(workloads, plan, rest, &[flags, &["-o", "json"]].concat()).json()
}

/// One field of each row.
pub fn column(rows: &Value, field: &str) -> Value {
    rows.as_array().unwrap().iter().map(|row| row[field].clone()).collect()
}

/// Whole seconds, which leaves out the API's round trips.
pub fn seconds(time: &Value) -> i64 {
    time.as_f64().unwrap() as i64
}

fn with_code<'a>(report: &'a Value, code: &'a str) -> impl Iterator<Item = &'a Value> {
    report["findings"].as_array().unwrap().iter().filter(move |row| row["code"] == code)
}

/// The findings of one code, each as its severity and the last part of its subject.
pub fn graded(report: &Value, code: &str) -> Vec<String> {
    let name = |row: &Value| row["subject"].as_str().unwrap().rsplit('/').next().unwrap().to_owned();
    with_code(report, code).map(|row| format!("{} {}", row["severity"].as_str().unwrap(), name(row))).collect()
}

#[track_caller]
pub fn assert_says(report: &Value, code: &str, fragment: &str) {
    let found = with_code(report, code).any(|row| row["message"].as_str().unwrap().contains(fragment));
    assert!(found, "no `{code}` says `{fragment}`: {:#}", report["findings"]);
}
