use serde_json::json;

use super::fixture::*;
use crate::model::Kind;

#[test]
fn a_snapshot_that_is_visibly_partial_is_inconclusive_whatever_the_plan() {
    let whole = nodes(&["a", "b"]).web(&["a", "b"]);
    whole.check("", &[]);
    nodes(&["a"]).check("", &["inconclusive partial-snapshot pods"]);
    whole.clone().without("Node", "").check("", &["inconclusive partial-snapshot nodes"]);
    whole.clone().without("Node", "b").check("", &["inconclusive partial-snapshot nodes"]);
    let report = whole.clone().without("Pod", "web-1").check("", &["inconclusive partial-snapshot pods"]);
    assert_says(&report, "partial-snapshot", &["Deployment/default/web (1 of 2)"]);
    let mut forbidden = whole;
    forbidden.snapshot.known_gaps.push("listing jobs was forbidden".into());
    forbidden.check("", &["inconclusive partial-snapshot snapshot"]);
}

#[test]
fn a_budget_that_counts_more_pods_than_were_read_shows_a_gap() {
    let counting = |pods: u32| {
        let status = json!({"status": {"expectedPods": pods, "currentHealthy": pods}});
        nodes(&["a"]).web(&["a"]).budget("web", 1).edit("PodDisruptionBudget", "web", status)
    };
    counting(3).check("", &["inconclusive partial-snapshot pods"]);
    counting(1).check("", &[]);
}

#[test]
fn a_dump_that_may_lack_its_budgets_cannot_vouch_for_an_eviction() {
    let uid = json!({"metadata": {"uid": "89c5a851-acca-46e7-bbb9-e81693fbad40"}});
    let narrow = nodes(&["a", "b"]).web(&["a", "b"]).edit("Pod", "web-0", uid);
    let doubt = ["inconclusive not-collected PodDisruptionBudgets"];
    narrow.check(DRAIN_A, &doubt);
    narrow.check(EVICT_A, &doubt);
    narrow.check("kubectl cordon a", &[]);

    let mut asked = narrow.clone();
    asked.snapshot.collected.insert(Kind::PodDisruptionBudget);
    asked.check(DRAIN_A, &[]);

    let mut broad = narrow.add("PriorityClass", "system-node-critical", json!({"value": 2_000_001_000}));
    let report = broad.check(DRAIN_A, &[]);
    assert!(report.assumptions.iter().any(|it| it.message.contains("no PodDisruptionBudget")));
    // It has an empty list of Jobs, and none of budgets.
    broad.snapshot.collected.insert(Kind::Job);
    broad.check(DRAIN_A, &doubt);
}

#[test]
fn a_missing_claim_or_volume_matters_once_its_pod_must_find_another_node() {
    let disk = json!({"volumes": [{"name": "data", "persistentVolumeClaim": {"claimName": "data"}}]});
    let no_claim = nodes(&["a", "b", "c"]).workload("Deployment", "web", &["a", "b"], disk);
    let claim = json!({"spec": {"volumeName": "pv", "accessModes": ["ReadWriteMany"]}, "status": {"phase": "Bound"}});
    let no_volume = no_claim.clone().add("PersistentVolumeClaim", "data", claim);
    for (cluster, lacks) in [(&no_claim, "claim data"), (&no_volume, "volume pv")] {
        assert_says(&cluster.check(DRAIN_A, &["inconclusive not-collected web"]), "not-collected", &[lacks]);
        cluster.check("kubectl cordon a", &["inconclusive not-collected web"]);
        cluster.check("kubectl drain c", &[]);
    }
    no_volume.add("PersistentVolume", "pv", json!({"spec": {"accessModes": ["ReadWriteMany"]}})).check(DRAIN_A, &[]);
}
