use serde_json::{Value, json};

use super::fixture::*;
use crate::analysis::Intent;
use crate::model::WorkloadPattern;

fn tolerates(key: Option<&str>) -> Value {
    json!({"tolerations": [{"key": key, "operator": "Exists", "effect": "NoSchedule"}]})
}

/// `a` is in the pool `general`; `r` is in the pool `special`.
fn two_pools(special: Value) -> Fixture {
    nodes(&["a"]).node("r", "special", special)
}

fn wrong(cluster: &Fixture, plan: &str) -> Vec<String> {
    let report = cluster.run(plan);
    let found = report.findings.iter().any(|finding| finding.code.as_str() == "wrong-pool");
    assert_eq!(found, !report.wrong_pool.is_empty());
    report.wrong_pool.iter().map(|row| format!("{} {}", row.kind.as_str(), row.pool)).collect()
}

#[test]
fn a_pod_strays_from_the_pool_whose_taint_it_tolerates_only_if_all_ran_there() {
    let reserved = two_pools(taint("team", "NoSchedule"));
    let on = |nodes| reserved.clone().workload("Deployment", "web", nodes, tolerates(Some("team")));
    assert_eq!(wrong(&on(&["r"]), "kubectl drain r"), ["strayed general"]);
    assert_eq!(wrong(&on(&["r", "a"]), "kubectl drain r"), [""; 0]);
}

#[test]
fn a_pod_strays_from_the_pool_that_it_prefers_but_not_from_a_host() {
    let prefers = |key, value| {
        let term = json!({"weight": 1, "preference": {"matchExpressions": [{"key": key, "operator": "In", "values": [value]}]}});
        let spec = json!({"affinity": {"nodeAffinity": {"preferredDuringSchedulingIgnoredDuringExecution": [term]}}});
        two_pools(json!({})).workload("Deployment", "web", &["r"], spec)
    };
    assert_eq!(wrong(&prefers("pool", "special"), "kubectl drain r"), ["strayed general"]);
    assert_eq!(wrong(&prefers("kubernetes.io/hostname", "r"), "kubectl drain r"), [""; 0]);
}

#[test]
fn any_other_move_is_listed_and_is_no_finding() {
    let report = two_pools(json!({})).web(&["a"]).check(DRAIN_A, &["risky outage web"]);
    assert_eq!((&report.moves[0].from[..], report.moves[0].to.as_str()), (&["general".to_owned()][..], "special"));
}

#[test]
fn a_pod_intrudes_through_a_keyless_toleration_or_past_a_soft_taint() {
    let hard = two_pools(taint("team", "NoSchedule"));
    assert_eq!(wrong(&hard.workload("Deployment", "web", &["a"], tolerates(None)), EVICT_A), ["intruded special"]);
    assert_eq!(wrong(&two_pools(taint("team", "PreferNoSchedule")).web(&["a"]), EVICT_A), ["intruded special"]);
}

#[test]
fn a_pod_that_tolerates_by_key_or_selects_the_pool_or_ran_on_it_does_not_intrude() {
    let hard = two_pools(taint("team", "NoSchedule"));
    let either = json!({"nodeSelectorTerms": [{"matchExpressions": [{"key": "pool", "operator": "In", "values": ["general", "special"]}]}]});
    let selects = json!({"affinity": {"nodeAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": either}}});
    for (on, spec) in [
        (&["a"][..], tolerates(Some("team"))),
        (&["a"], merged(selects, &tolerates(None))),
        (&["a", "r"], tolerates(None)),
    ] {
        assert_eq!(wrong(&hard.clone().workload("Deployment", "web", on, spec), EVICT_A), [""; 0]);
    }
}

#[test]
fn the_plan_reserves_a_pool_by_tainting_all_of_it_for_good() {
    let cluster =
        two_pools(json!({})).node("r2", "special", json!({})).workload("Deployment", "web", &["a"], tolerates(None));
    let plan =
        |nodes: &str, undo: &str| format!("kubectl taint nodes {nodes} team:NoSchedule\n{EVICT_A}\nsleep 30\n{undo}");
    assert_eq!(wrong(&cluster, &plan("r r2", "")), ["intruded special"]);
    assert_eq!(wrong(&cluster, &plan("r", "")), [""; 0]);
    assert_eq!(wrong(&cluster, &plan("r r2", "kubectl taint nodes r r2 team-")), [""; 0]);
}

#[test]
fn a_node_that_joins_without_its_pools_taint_opens_the_pool() {
    let cluster = two_pools(taint("team", "NoSchedule")).web(&["a"]);
    let report = cluster.check(&apply(&node("r2", "special")), &["note pool-opened special"]);
    assert_says(&report, "pool-opened", &["Deployment/default/web", "r2"]);
    assert_eq!(wrong(&cluster, &format!("{}{EVICT_A}", apply(&node("r2", "special")))), ["intruded special"]);
    cluster.check(&apply(&merged(node("r2", "special"), &taint("team", "NoSchedule"))), &[]);
}

#[test]
fn a_new_toleration_opens_the_pool_too() {
    let patch = json!({"spec": {"paused": true, "template": {"spec": tolerates(None)}}});
    let report = two_pools(taint("team", "NoSchedule"))
        .web(&["a"])
        .check(&format!("kubectl patch deploy web -p '{patch}'"), &["note pool-opened special"]);
    assert_says(&report, "pool-opened", &["new toleration"]);
}

#[test]
fn a_broken_intent_is_unsafe_and_a_kept_one_overrules_inference() {
    let pattern = |text: &str| WorkloadPattern(text.into());
    let general = "general".into();
    let special = "special".into();
    for (intent, expected) in [
        (Intent::RunsOn { workloads: pattern("web"), pools: vec![general] }, &["unsafe wrong-pool web"][..]),
        (Intent::Avoids { workloads: pattern("default/*"), pools: vec![special] }, &["unsafe wrong-pool web"]),
        (Intent::Reserved { pool: special, workloads: vec![] }, &["unsafe wrong-pool web"]),
        (Intent::RunsOn { workloads: pattern("web"), pools: vec![general, special] }, &[]),
        (Intent::Reserved { pool: special, workloads: vec![pattern("web")] }, &[]),
        (
            Intent::Reserved { pool: special, workloads: vec![pattern("w*"), pattern("wbe")] },
            &["inconclusive no-match intent wbe"],
        ),
        (
            Intent::Avoids { workloads: pattern("web"), pools: vec!["typo".into()] },
            &["inconclusive no-match typo", "risky wrong-pool web"],
        ),
    ] {
        let mut cluster = two_pools(taint("team", "PreferNoSchedule")).web(&["a", "a"]).budget("web", 1);
        cluster.options.intents = vec![intent];
        cluster.check(DRAIN_A, expected);
    }
}

#[test]
fn a_pool_label_that_no_node_has_is_inconclusive() {
    let mut cluster = nodes(&["a"]).web(&["a"]);
    cluster.settings.pool_label.0 = Some("typo".into());
    cluster.check("", &["inconclusive no-match pool label"]);
}

#[test]
fn a_pod_that_takes_room_on_a_gpu_node_gets_a_remark_unless_it_wants_a_gpu() {
    let gpu = json!({"status": {"allocatable": {"nvidia.com/gpu": 4}}});
    let cluster = nodes(&[]).node("a", "gpu", gpu.clone()).node("b", "gpu", gpu);
    cluster.clone().web(&["a", "b"]).check(DRAIN_A, &["note gpu-unused web"]);
    let wants =
        json!({"containers": [{"name": "main", "image": "app:1", "resources": {"limits": {"nvidia.com/gpu": 1}}}]});
    cluster.workload("Deployment", "web", &["a", "b"], wants).check(DRAIN_A, &[]);
}

#[test]
fn removing_the_control_planes_or_a_providers_taint_gets_a_warning() {
    let untaint = |key: &str| {
        let cluster = two_pools(taint(key, "NoSchedule")).workload("Pod", "debug", &["a"], json!({}));
        brief(&cluster.run(&format!("kubectl taint nodes r {key}-")).findings)
    };
    assert_eq!(
        untaint("node-role.kubernetes.io/control-plane"),
        ["note protective-taint-removed control-plane:NoSchedule"]
    );
    assert_eq!(
        untaint("kubernetes.azure.com/scalesetpriority"),
        ["note protective-taint-removed scalesetpriority:NoSchedule"]
    );
    assert_eq!(untaint("team"), [""; 0]);
}
