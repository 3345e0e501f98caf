//! A scenario's `stopWhen`: when the operator halts, and at which step.

use serde_json::{Value, json};

use crate::small_cluster::{assert_says, graded, rehearse, seconds};

/// One fills a node.
const LARGE: &str = "{name: w, replicas: 4, requests: {cpu: 3}}";
/// Two pods are Pending for 100 s, and after a break for 200 s.
const TWO_SPELLS: &str = "\
kubectl scale deploy w --replicas 6\nsleep 100\nkubectl scale deploy w --replicas 4\nsleep 10
kubectl scale deploy w --replicas 6\nsleep 200\nkubectl scale deploy w --replicas 4";

fn run(workloads: &[&str], plan: &str, condition: &str, flags: &[&str]) -> Value {
    rehearse(workloads, plan, &format!("stopWhen: {{{condition}}}"), flags)
}

fn halt(report: &Value) -> Option<(i64, Option<u64>)> {
    let row = &report["stopConditions"][0];
    assert_eq!(row["metAt"].is_null(), graded(report, "stop-condition").is_empty());
    (!row["metAt"].is_null()).then(|| (seconds(&row["metAt"]), row["step"].as_u64()))
}

#[test]
fn a_condition_must_hold_for_its_whole_time_without_a_break() {
    for (condition, expected) in [
        ("pendingAbove: 1, for: 1m", Some((60, Some(1)))),
        ("pendingAbove: 1, for: 2m", Some((230, Some(5)))),
        ("pendingAbove: 1, for: 4m", None),
        ("pendingAbove: 2", None),
        ("pendingAbove: 0, workloads: other", None),
    ] {
        let report = run(&[LARGE, "{name: other}"], TWO_SPELLS, condition, &[]);
        assert_eq!(halt(&report), expected, "{condition}");
        assert_eq!(report["verdict"], if expected.is_some() { "unsafe" } else { "safe" }, "{condition}");
    }
}

#[test]
fn the_finding_names_the_step_and_the_line_that_set_it_off() {
    let report = run(&[LARGE], TWO_SPELLS, "pendingAbove: 1, for: 2m", &[]);
    assert_eq!(graded(&report, "stop-condition"), ["unsafe Pending above 1 for 2m"]);
    assert_says(&report, "stop-condition", "during `sleep 200` (line 6), with 1 step to go");
    assert_says(&report, "stop-condition", "set off by line 5");
}

#[test]
fn what_holds_when_the_cluster_has_settled_holds_for_good() {
    let condition = "pendingAbove: 0, for: 1h";
    assert_eq!(halt(&run(&[LARGE], "kubectl drain p-1", condition, &[])), Some((3600, None)));
    let blocked = "{name: w, replicas: 4, requests: {cpu: 3}, pdb: {maxUnavailable: 1}}";
    assert_eq!(halt(&run(&[blocked], "kubectl drain p-1 p-2", condition, &[])), Some((3600, Some(0))));
    let cut_short = run(&[LARGE], TWO_SPELLS, condition, &["--until", "30s"]);
    assert_eq!(halt(&cut_short), None);
    assert_ne!(cut_short["verdict"], "safe");
}

#[test]
fn pods_that_are_pending_with_no_change_do_not_count() {
    let crowded = ["{name: w, replicas: 7, requests: {cpu: 3}}"];
    assert_eq!(halt(&run(&crowded, "sleep 60", "pendingAbove: 0", &[])), None);
    assert_eq!(halt(&run(&crowded, "kubectl drain p-1", "pendingAbove: 1", &[])), None);
    assert_eq!(halt(&run(&crowded, "kubectl drain p-1", "pendingAbove: 0", &[])), Some((0, Some(0))));
}

#[test]
fn in_a_replacement_the_halt_has_its_node_and_daemons_are_not_counted_as_evicted() {
    let workloads = [LARGE, "{name: agent, kind: DaemonSet}"];
    let report = run(&workloads, "# rehearse: replace-pool p --like gke --order name", "evictedAbove: 2", &[]);
    assert_eq!((halt(&report), &report["stopConditions"][0]["node"]), (Some((602, Some(0))), &json!("p-3")));
    assert_eq!(halt(&run(&workloads, "kubectl scale deploy w --replicas 1", "evictedAbove: 0", &[])), None);
}

#[test]
fn a_workload_can_be_watched_without_being_a_service() {
    let one = ["{name: db, startOn: p-1}"];
    assert_eq!(halt(&run(&one, "kubectl drain p-1", "down: db, for: 15s", &[])), Some((15, Some(0))));
    assert_eq!(halt(&run(&one, "kubectl drain p-1", "down: db, for: 25s", &[])), None);
}
