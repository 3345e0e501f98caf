use serde_json::{Value, json};

use super::fixture::*;

const CLOSE_A: &str = "kubectl taint nodes a out:NoSchedule";

fn zone(name: &str) -> Value {
    json!({"metadata": {"labels": {"topology.kubernetes.io/zone": name}}})
}

fn spread() -> Value {
    json!({"topologySpreadConstraints": [{
        "maxSkew": 1, "topologyKey": "topology.kubernetes.io/zone", "whenUnsatisfiable": "DoNotSchedule",
        "labelSelector": {"matchLabels": {"app": "web"}},
    }]})
}

#[test]
fn pods_on_a_closed_node_are_latent_only_if_they_fit_nowhere_else() {
    let report = nodes(&["a", "b"])
        .workload("Deployment", "web", &["a", "b"], cpu(3))
        .check(CLOSE_A, &["risky latent-unschedulable web"]);
    assert_says(&report, "latent-unschedulable", &["Only 1 of its 2", "Insufficient cpu"]);
    assert!(report.evictions.is_empty() && report.workloads[0].affected);
    nodes(&["a", "b"]).web(&["a", "b"]).check(CLOSE_A, &[]);
}

#[test]
fn a_node_that_is_opened_again_leaves_nothing_latent() {
    nodes(&["a"]).web(&["a"]).check("kubectl cordon a\nsleep 5\nkubectl uncordon a", &[]);
}

#[test]
fn removing_the_label_that_pods_select_makes_them_latent() {
    let cluster =
        nodes(&["a", "b"]).workload("StatefulSet", "db", &["a"], json!({"nodeSelector": {"pool": "general"}}));
    cluster.check("kubectl label nodes --all pool-", &["risky latent-unschedulable db"]);
    cluster.check("kubectl label nodes a pool-", &[]);
}

#[test]
fn what_could_not_be_scheduled_again_before_is_not_the_changes_doing() {
    let closed = nodes(&["b"]).node("a", "general", taint("old", "NoSchedule"));
    closed.workload("Deployment", "web", &["a", "b"], cpu(3)).check(CLOSE_A, &[]);
}

#[test]
fn taking_the_room_that_a_pod_on_an_untouched_node_would_need_makes_it_latent() {
    let cluster = nodes(&["b"])
        .node("a", "general", taint("old", "NoSchedule"))
        .workload("StatefulSet", "db", &["a"], cpu(3))
        .web(&["b"]);
    cluster.check("kubectl scale deploy web --replicas 2", &["risky latent-unschedulable db"]);
}

#[test]
fn a_new_zone_that_takes_no_pod_caps_a_spread_workload() {
    let cluster = nodes(&[]).node("a", "general", zone("1")).workload("StatefulSet", "web", &["a", "a"], spread());
    let joins = |patch| apply(&merged(merged(node("b", "other"), &zone("2")), &patch));
    cluster.check(&joins(taint("out", "NoSchedule")), &["risky latent-unschedulable web"]);
    cluster.check(&joins(json!({})), &[]);
}

#[test]
fn a_daemon_set_would_not_return_to_a_tainted_node_but_would_to_a_cordoned_one() {
    let cluster = nodes(&["a", "b"]).workload("DaemonSet", "agent", &["a", "b"], json!({}));
    cluster.check(CLOSE_A, &["risky latent-unschedulable agent"]);
    cluster.check("kubectl cordon a", &[]);
}

#[test]
fn a_rollout_sticks_when_it_needs_a_spare_pod_that_no_longer_fits() {
    let cluster = nodes(&["a", "b"]).workload("Deployment", "web", &["b"], cpu(3));
    cluster.check(CLOSE_A, &["note rollout-would-stick web"]);
    let strategy = json!({"spec": {"strategy": {"rollingUpdate": {"maxUnavailable": 1}}}});
    cluster.edit("Deployment", "web", strategy).check(CLOSE_A, &[]);
}

#[test]
fn a_static_pod_is_never_latent_even_if_it_names_no_owner() {
    let bare = nodes(&["a"]).workload("Pod", "etcd", &["a"], json!({}));
    bare.check(CLOSE_A, &["risky latent-unschedulable etcd-0"]);
    let mirror = json!({"metadata": {"annotations": {"kubernetes.io/config.mirror": "hash"}}});
    bare.edit("Pod", "etcd", mirror).check(CLOSE_A, &[]);
}
