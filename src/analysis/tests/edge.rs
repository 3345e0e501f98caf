use serde_json::json;

use super::fixture::*;

#[test]
fn another_scheduler_or_a_resource_claim_matters_only_for_a_pod_that_is_placed() {
    for (spec, expected) in [
        (json!({"schedulerName": "volcano"}), "inconclusive other-scheduler web"),
        (
            json!({"resourceClaims": [{"name": "gpu", "resourceClaimTemplateName": "gpu"}]}),
            "inconclusive resource-claims web",
        ),
    ] {
        let cluster = nodes(&["a", "b", "c"]).workload("Deployment", "web", &["a", "b"], spec);
        cluster.check(DRAIN_A, &[expected]);
        cluster.check("kubectl drain c", &[]);
    }
}

#[test]
fn a_replacement_behind_a_scheduling_gate_is_neither_pending_for_good_nor_safe() {
    let gated = json!({"spec": {"template": {"spec": {"schedulingGates": [{"name": "example.com/queue"}]}}}});
    let cluster = nodes(&["a", "b"]).web(&["a", "b"]).edit("Deployment", "web", gated.clone());
    cluster.edit("ReplicaSet", "web", gated).check(DRAIN_A, &["inconclusive other-scheduler web"]);
}

#[test]
fn a_pending_pod_that_the_plan_diverts_takes_the_last_room_of_a_pod_on_a_cordoned_node() {
    let leaving = |seconds: u32| {
        let deadline = format!("1970-01-01T00:00:{seconds}Z");
        json!({"metadata": {"deletionTimestamp": deadline, "deletionGracePeriodSeconds": seconds}})
    };
    let cluster = nodes(&["b", "c"])
        .node("a", "general", json!({"spec": {"unschedulable": true}}))
        .workload("Deployment", "web", &["a"], cpu(3))
        .workload("Deployment", "waiting", &[""], cpu(3))
        .workload("Pod", "soon", &["b"], cpu(3))
        .workload("Pod", "late", &["c"], cpu(3));
    let cluster = cluster.edit("Pod", "soon-0", leaving(20)).edit("Pod", "late-0", leaving(50));
    cluster.check("kubectl cordon b", &["risky latent-unschedulable web", "note rollout-would-stick waiting"]);
}

#[test]
fn a_label_is_not_blamed_for_a_pod_that_had_outgrown_its_node() {
    let term = json!({"topologyKey": "kubernetes.io/hostname", "labelSelector": {"matchLabels": {"app": "web"}}});
    let apart = json!({"affinity": {"podAntiAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": [term]}}});
    let cluster = nodes(&["a"]).node("b", "general", json!({"status": {"allocatable": {"cpu": "500m"}}}));
    cluster.workload("Deployment", "web", &["a", "b"], apart).check("kubectl label node a team=shop", &[]);
}

#[test]
fn an_operators_pod_is_inconclusive_once_it_is_evicted() {
    let cluster = nodes(&["a", "b", "c"]).workload("Cluster", "postgres", &["a", "b"], json!({}));
    let report = cluster.check(DRAIN_A, &["inconclusive operator-pods postgres"]);
    assert!(report.assumptions.iter().any(|it| it.topic == "controllers" && it.message.contains("postgres")));
    cluster.check("kubectl drain c", &[]);
}

#[test]
fn a_quota_counts_what_its_status_has_beyond_the_snapshots_pods() {
    let quota = |hard: u32, used: u32| json!({"spec": {"hard": {"pods": hard}}, "status": {"used": {"pods": used}}});
    let with = |hard, used| nodes(&["a", "b"]).web(&["a", "b"]).add("ResourceQuota", "team", quota(hard, used));
    with(3, 2).check(DRAIN_A, &[]);
    with(3, 3).check(DRAIN_A, &["note quota team"]);
}

#[test]
fn a_webhook_that_fails_closed_refuses_once_no_pod_answers_for_it() {
    let with = |on, policy| {
        let rule = json!({"operations": ["CREATE"], "apiGroups": [""], "apiVersions": ["v1"], "resources": ["pods"]});
        let service = json!({"service": {"namespace": "default", "name": "web"}});
        let webhook =
            json!({"name": "policy.example.com", "failurePolicy": policy, "clientConfig": service, "rules": [rule]});
        let cluster = nodes(&["a", "b"]).web(on).add("Service", "web", json!({"spec": {"selector": {"app": "web"}}}));
        cluster.add("ValidatingWebhookConfiguration", "policy", json!({"webhooks": [webhook]}))
    };
    with(&["a"], "Fail").check(DRAIN_A, &["unsafe outage web", "unsafe degraded web", "unsafe webhook policy"]);
    with(&["a", "b"], "Fail").check(DRAIN_A, &["note webhook policy"]);
    with(&["b"], "Fail").check(DRAIN_A, &[]);
    with(&["a"], "Ignore").check(DRAIN_A, &["risky outage web"]);
}

#[test]
fn a_pod_autoscaler_may_undo_a_scaling_and_is_silent_when_its_workload_is_left_alone() {
    let spec = json!({"scaleTargetRef": {"kind": "Deployment", "name": "web"}, "minReplicas": 2, "maxReplicas": 5});
    let cluster = nodes(&["a", "b", "c"]).web(&["a", "b"]).add("HorizontalPodAutoscaler", "web", json!({"spec": spec}));
    cluster.check("kubectl scale deploy web --replicas 3", &["inconclusive autoscaler web"]);
    cluster.check(DRAIN_A, &["note autoscaler web"]);
    cluster.check("kubectl drain c", &[]);
}

#[test]
fn a_node_autoscaler_is_pointed_to_only_when_room_is_short() {
    let with = |cores| {
        nodes(&["a", "b"]).workload("StatefulSet", "db", &["a", "b"], cpu(cores)).workload(
            "StatefulSet",
            "karpenter",
            &["b"],
            json!({}),
        )
    };
    with(3).check(DRAIN_A, &["unsafe pending db", "note autoscaler karpenter"]);
    with(1).check(DRAIN_A, &[]);
}

#[test]
fn a_descheduler_could_evict_what_is_latent() {
    let with = |cores| {
        nodes(&["a", "b"]).workload("StatefulSet", "db", &["a", "b"], cpu(cores)).workload(
            "StatefulSet",
            "descheduler",
            &["b"],
            json!({}),
        )
    };
    with(3).check("kubectl cordon a", &["inconclusive autoscaler descheduler", "risky latent-unschedulable db"]);
    with(1).check("kubectl cordon a", &["note autoscaler descheduler"]);
    with(1).check("sleep 5", &[]);
}

#[test]
fn an_edit_to_what_flux_syncs_gets_a_warning_but_a_restart_does_not() {
    let plain = nodes(&["a"]).web(&["a"]);
    let scale = "kubectl scale deploy web --replicas 2";
    plain.check(scale, &[]);
    let synced =
        plain.edit("Deployment", "web", json!({"metadata": {"labels": {"kustomize.toolkit.fluxcd.io/name": "apps"}}}));
    assert_says(&synced.check(scale, &["note gitops-revert web"]), "gitops-revert", &["Flux"]);
    synced.check("kubectl rollout restart deploy web", &[]);
}
