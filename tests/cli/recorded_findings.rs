//! The findings that the recorded conformance cases are there to show.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::support::{Sandbox, case};

fn rehearse(name: &str, change: &[&str]) -> Value {
    let cluster = case(name, "cluster.yaml");
    Sandbox::new().rehearse(&[&["run", "-f", &cluster, "--runs", "3", "-o", "json"], change].concat()).json()
}

/// Each as `code subject`, notes aside.
fn findings(report: &Value) -> BTreeSet<String> {
    let grave = report["findings"].as_array().unwrap().iter().filter(|it| it["severity"] != "note");
    grave.map(|it| format!("{} {}", it["code"].as_str().unwrap(), it["subject"].as_str().unwrap())).collect()
}

#[test]
fn each_case_gives_the_findings_that_it_shows() {
    for (name, expected) in [
        ("gpu-pool-noexecute", "pdb-bypassed Deployment/shop/feature-store"),
        ("gpu-pool-noexecute", "pending Deployment/shop/feature-store"),
        ("gpu-pool-noexecute", "outage Deployment/shop/feature-store"),
        ("gpu-pool-noexecute", "daemonset-gap DaemonSet/shop/node-exporter"),
        ("drain-starved-of-capacity", "drain-blocked Node/general-1"),
        ("eviction-loop", "eviction-loop Deployment/shop/batch"),
        ("drain-refusals", "lost-for-good Pod/shop/debug"),
    ] {
        let report = rehearse(name, &["--plan", &case(name, "plan.sh")]);
        assert_eq!(report["verdict"], "unsafe", "{name}");
        assert!(findings(&report).contains(expected), "{name}: {:?}", findings(&report));
    }
}

#[test]
fn no_schedule_alone_evicts_nothing_and_leaves_pods_that_could_not_be_scheduled_again() {
    let report = rehearse("gpu-pool-noexecute", &["--", "kubectl taint nodes -l pool=gpu dedicated=gpu:NoSchedule"]);
    assert_eq!(json!([report["verdict"], report["evictions"]]), json!(["risky", []]));
    let latent = ["DaemonSet/shop/node-exporter", "Deployment/shop/feature-store"];
    assert_eq!(findings(&report), latent.map(|subject| format!("latent-unschedulable {subject}")).into());
}

#[test]
fn a_cordon_with_room_elsewhere_has_no_finding() {
    for node in ["general-1", "general-2", "general-3"] {
        let report = rehearse("drain-paced-by-pdb", &["--", "kubectl", "cordon", node]);
        assert_eq!(json!([report["verdict"], report["findings"]]), json!(["safe", []]), "{node}");
    }
}
