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

#[test]
fn a_step_that_fails_on_a_node_that_the_snapshot_lacks_proves_nothing() {
    let whole = nodes(&["a", "b"]).web(&["a", "b"]);
    whole.check("kubectl cordon c", &["unsafe step-failed line 1"]);
    let report = whole.without("Node", "b").run("kubectl cordon b");
    assert_eq!(brief(&report.findings), ["inconclusive step-failed line 1", "inconclusive partial-snapshot nodes"]);
}

/// From an API server, with its budgets.
fn dumped(fixture: Fixture) -> Fixture {
    let ready = json!({"type": "Ready", "status": "True", "lastTransitionTime": "1970-01-01T00:00:00Z"});
    let mut fixture = fixture
        .edit("Pod", "", json!({"metadata": {"uid": "89c5a851-acca-46e7-bbb9-e81693fbad40"}}))
        .edit("Node", "", json!({"status": {"conditions": [ready]}}));
    fixture.snapshot.collected.insert(Kind::PodDisruptionBudget);
    fixture
}

const OTHER_PODS: [&str; 1] = ["inconclusive not-collected other pods"];

fn with_pod_in(namespace: &str, fixture: Fixture) -> Fixture {
    fixture.workload("Pod", namespace, &["a"], json!({})).edit(
        "Pod",
        namespace,
        json!({"metadata": {"namespace": namespace}}),
    )
}

#[test]
fn a_cluster_info_dump_has_two_namespaces_unless_all_were_asked_for() {
    let mut dump = with_pod_in("kube-system", dumped(nodes(&["a", "b", "c"]).web(&["a", "b"])));
    dump.snapshot.collected.insert(Kind::ReplicationController);
    assert_says(&dump.check("kubectl drain c", &OTHER_PODS), "not-collected", &["cluster-info dump"]);
    with_pod_in("shop", dump).check("kubectl drain c", &[]);
}

#[test]
fn a_format_that_keeps_empty_lists_would_have_kept_one_of_budgets() {
    let class = json!({"value": 2_000_000_000});
    let mut broad = dumped(nodes(&["a", "b"]).web(&["a", "b"]))
        .add("Namespace", "default", json!({}))
        .add("PriorityClass", "system-node-critical", class.clone())
        .add("PriorityClass", "system-cluster-critical", class);
    broad.snapshot.collected.remove(&Kind::PodDisruptionBudget);
    let report = broad.check(DRAIN_A, &[]);
    assert!(report.assumptions.iter().any(|it| it.message.contains("no PodDisruptionBudget")));
    broad.snapshot.collected.insert(Kind::Job);
    broad.check(DRAIN_A, &["inconclusive not-collected PodDisruptionBudgets"]);
}

#[test]
fn a_dump_of_openshifts_own_namespaces_lacks_the_applications() {
    let gathered = dumped(with_pod_in("openshift-dns", nodes(&["a", "b"])));
    gathered.check("kubectl drain b", &OTHER_PODS);
    with_pod_in("shop", gathered).check("kubectl drain b", &[]);
}
