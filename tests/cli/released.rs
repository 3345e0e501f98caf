//! The files of tests/released, which every build must read whole.

use serde_json::{Value, json};

use crate::small_cluster::column;
use crate::support::{Ran, Sandbox};

fn released() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.copy("tests/released/0.1.0", ".");
    sandbox
}

fn rehearse(sandbox: &Sandbox, arguments: &str) -> Ran {
    sandbox.rehearse(&arguments.split(' ').collect::<Vec<_>>())
}

fn stored(name: &str) -> Value {
    serde_json::from_str(&released().read(name)).unwrap()
}

/// One field of each row, in an order that no seed decides.
fn sorted(rows: &Value, field: &str) -> Vec<String> {
    let mut values: Vec<String> = serde_json::from_value(column(rows, field)).unwrap();
    values.sort();
    values
}

#[track_caller]
fn assert_keeps_fields(old: &Value, new: &Value, path: &str) {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => {
            for (key, old) in old {
                let new = new.get(key).unwrap_or_else(|| panic!("{path}.{key} is gone"));
                assert_keeps_fields(old, new, &format!("{path}.{key}"));
            }
        }
        (Value::Array(old), Value::Array(new)) => {
            for old in old {
                // The journal's rows have the fields of their event. Any other list's rows are alike.
                let alike = new.iter().find(|new| new["event"] == old["event"]);
                assert_keeps_fields(old, alike.unwrap_or_else(|| panic!("{path} has no row like {old}")), path);
            }
        }
        (Value::Null, _) | (_, Value::Null) => {}
        _ => assert_eq!(std::mem::discriminant(old), std::mem::discriminant(new), "{path}: {old} is now {new}"),
    }
}

#[test]
fn a_capture_gives_every_object_its_time_and_its_version() {
    let read = rehearse(&released(), "inspect -f capture.json -o json").json();
    let objects = json!({
        "DaemonSet": 2, "Deployment": 3, "HorizontalPodAutoscaler": 1, "Namespace": 5, "Node": 4, "Pod": 18,
        "PodDisruptionBudget": 1, "PriorityClass": 2, "ReplicaSet": 3, "Service": 1,
    });
    assert_eq!(read["objects"], objects);
    assert_eq!(read["takenAt"], "2026-12-25T14:40:40Z");
    assert_eq!(read["version"], "1.34.3");
    assert_eq!(read["unknownFields"], json!({}));
    assert_eq!(read["gaps"], json!([]));
    assert_eq!(read["pools"][0]["resources"]["cpu"]["requested"], 1700);
}

#[test]
fn a_scenario_meets_all_its_expectations() {
    let ran = rehearse(&released(), "run scenario.yaml --runs 2 -o json");
    assert!(ran.stderr.contains("every expectation holds (13 checked)"), "{}", ran.stderr);
    assert_eq!(ran.json()["input"]["pods"], 18);
}

#[test]
fn each_exception_accepts_its_finding_until_its_date() {
    let accepted = |command: &str, today: &str| {
        let arguments = format!("{command} -f capture.json --exceptions exceptions.yaml --today {today} -o json");
        sorted(&rehearse(&released(), &arguments).json()["accepted"], "owner")
    };
    assert_eq!(accepted("run --plan runbook.sh --runs 1", "2027-03-31"), ["observability-team", "shop-team"]);
    assert_eq!(accepted("run --plan runbook.sh --runs 1", "2027-04-01"), ["shop-team"]);
    assert_eq!(accepted("audit", "2027-06-30"), ["network-team"]);
}

#[test]
fn a_bootstrap_file_gives_its_pools_taints() {
    let report = rehearse(&released(), "audit -f capture.json --bootstrap bootstrap.yaml -o json").json();
    let findings = report["findings"].as_array().unwrap();
    let differing: Vec<_> = findings.iter().filter(|row| row["code"] == "taint-differs-from-bootstrap").collect();
    assert_eq!(differing.len(), 1, "{findings:?}");
    assert_eq!(differing[0]["subject"], "Pool/gpu");
    assert!(differing[0]["message"].as_str().unwrap().contains("dedicated=gpu:NoSchedule"));
}

#[test]
fn shards_merge_with_every_field_of_every_case() {
    let merged = rehearse(&released(), "merge shard-2.json shard-1.json -o json").json();
    assert_eq!(merged["verdict"], "unsafe");
    assert_eq!(column(&merged["cases"], "name"), json!(["gpu-1", "gpu-2", "general-1", "general-2"]));
    for shard in ["shard-1.json", "shard-2.json"].map(stored) {
        assert_eq!(merged["assumptions"], shard["assumptions"]);
        for case in shard["cases"].as_array().unwrap() {
            let same = merged["cases"].as_array().unwrap().iter().find(|row| row["name"] == case["name"]).unwrap();
            for (field, value) in case.as_object().unwrap() {
                assert_eq!(&same[field], value, "{field} of {}", case["name"]);
            }
        }
    }
}

#[test]
fn a_report_keeps_its_fields_and_its_facts() {
    let command = "run -f capture.json --plan runbook.sh --runs 1 --journal --exceptions exceptions.yaml \
                   --today 2027-01-01 -o json";
    let old = stored("report.json");
    let new = rehearse(&released(), command).json();
    assert_keeps_fields(&old, &new, "report");
    for field in ["schemaVersion", "verdict"] {
        assert_eq!(new[field], old[field]);
    }
    for (list, field) in [("findings", "code"), ("findings", "subject"), ("evictions", "pod"), ("pending", "workload")]
    {
        assert_eq!(sorted(&new[list], field), sorted(&old[list], field), "{field} of {list}");
    }
}

#[test]
fn a_rollback_runs_after_its_plan_and_leaves_nothing_pending() {
    let sandbox = released();
    sandbox.write("both.sh", sandbox.read("runbook.sh") + "sleep 60\n" + &sandbox.read("rollback.sh"));
    let report = rehearse(&sandbox, "run -f capture.json --plan both.sh --runs 1 -o json").json();
    assert_eq!(column(&report["steps"], "status"), json!(["ok", "ok", "ok"]));
    assert_eq!(report["pending"], json!([]));
}
