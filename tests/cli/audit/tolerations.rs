//! The rules about tolerations.

use super::{DEDICATED, GPU_TAINT, agent, audit, check, cluster, findings};

/// With the Deployment `shop/web`, which has these keys. Each expected finding is about it.
#[track_caller]
fn web(keys: &str, expected: &[&str]) {
    let expected: Vec<_> = expected.iter().map(|finding| format!("{finding} Deployment/shop/web")).collect();
    let expected: Vec<_> = expected.iter().map(String::as_str).collect();
    check(GPU_TAINT, &[&format!("{{name: web, namespace: shop, {keys}}}")], &[], &expected);
}

fn failure(key: &str, more: &str) -> String {
    format!("tolerations: [{{key: node.kubernetes.io/{key}, operator: Exists, effect: NoExecute, {more}}}]")
}

#[test]
fn a_toleration_of_no_taint_is_graver_where_it_just_misses_one() {
    web("tolerations: spot=true:NoSchedule", &["note toleration-of-no-taint"]);
    web("tolerations: dedicated=GPU:NoSchedule, nodeSelector: {pool: gpu}", &["risky toleration-of-no-taint"]);
    web("tolerations: ['CriticalAddonsOnly:NoSchedule', 'node-role.kubernetes.io/master:NoSchedule']", &[]);
}

#[test]
fn a_pressure_toleration_on_an_ordinary_workload() {
    for kind in ["memory", "disk", "pid"] {
        web(&format!("tolerations: 'node.kubernetes.io/{kind}-pressure:NoSchedule'"), &["risky pressure-tolerated"]);
    }
    let tolerations = "tolerations: ['node.kubernetes.io/disk-pressure:NoSchedule', 'dedicated:NoSchedule']";
    check(GPU_TAINT, &[&agent(tolerations)], &[], &[]);
}

#[test]
fn a_node_failure_tolerated_for_ever_or_not_at_all() {
    for key in ["not-ready", "unreachable"] {
        web(&failure(key, ""), &["risky node-failure-tolerated-forever"]);
        web(&failure(key, "tolerationSeconds: 0"), &["risky node-failure-evicts-at-once"]);
        web(&failure(key, "tolerationSeconds: -1"), &["risky node-failure-evicts-at-once"]);
        web(&failure(key, "tolerationSeconds: 30"), &[]);
        web(&failure(key, "tolerationSeconds: 300"), &[]);
    }
    web("tolerations: 'node.kubernetes.io/unreachable=true:NoExecute'", &["risky node-failure-evicts-at-once"]);
    check(GPU_TAINT, &[&agent(&format!("{}, nodeSelector: {{pool: general}}", failure("unreachable", "")))], &[], &[]);
}

#[test]
fn a_blanket_toleration() {
    web("tolerations: [{operator: Exists}]", &["risky blanket-toleration"]);
    web("tolerations: [{operator: Exists, effect: NoSchedule}]", &["risky blanket-toleration"]);
    check(
        GPU_TAINT,
        &[&agent("tolerations: [{operator: Exists}]")],
        &[],
        &["note blanket-toleration DaemonSet/ops/agent"],
    );
    let in_system = "{name: mine, namespace: kube-system, tolerations: [{operator: Exists}]}";
    check(GPU_TAINT, &[in_system], &[], &["risky blanket-toleration Deployment/kube-system/mine"]);
    web("tolerations: [{key: dedicated, operator: Exists}], nodeSelector: {pool: gpu}", &[]);
}

#[test]
fn a_toleration_in_the_default_namespace() {
    let test = "{name: test, tolerations: dedicated=gpu:NoSchedule, nodeSelector: {pool: gpu}}";
    check(GPU_TAINT, &[test], &[], &["note toleration-in-default-namespace Deployment/default/test"]);
    check(
        GPU_TAINT,
        &["{name: test}", "{name: bare, kind: Pod}", "{name: logs, kind: DaemonSet, nodeSelector: {pool: general}}"],
        &[],
        &[],
    );
}

#[test]
fn a_toleration_without_a_selector() {
    let tolerates = "tolerations: dedicated=gpu:NoSchedule";
    web(tolerates, &["risky toleration-without-selector"]);
    web(&format!("{tolerates}, nodeSelector: {{kubernetes.io/os: linux}}"), &["risky toleration-without-selector"]);
    web(&format!("{tolerates}, preferNodes: {{pool: gpu}}"), &["note toleration-without-selector"]);
    web(&format!("{tolerates}, nodeSelector: {{pool: gpu}}"), &[]);
    // Only those nodes have the device.
    let scenario = cluster(
        GPU_TAINT,
        &[&format!("{{name: web, namespace: shop, {tolerates}, requests: {{nvidia.com/gpu: 1}}}}")],
        &[],
    );
    let scenario = scenario.replace("32Gi}, taints", "32Gi, nvidia.com/gpu: 1}, taints");
    assert_eq!(findings(&audit(&scenario, &["-o", "json"]).json()), [""; 0]);
}

#[test]
fn a_toleration_that_an_earlier_one_shadows() {
    let pair = |first: &str, second: &str| {
        let unreachable = "key: node.kubernetes.io/unreachable, operator: Exists, effect: NoExecute";
        format!(
            "tolerations: [{{{unreachable}, tolerationSeconds: {first}}}, {{{unreachable}, tolerationSeconds: {second}}}]"
        )
    };
    web(&pair("30", "600"), &["risky toleration-shadowed"]);
    let selected = "nodeSelector: {pool: gpu}, tolerations";
    web(&format!("{selected}: ['dedicated:NoSchedule', dedicated=gpu:NoSchedule]"), &["note toleration-shadowed"]);
    web(&format!("{selected}: [dedicated=gpu:NoSchedule, 'dedicated:NoSchedule']"), &[]);
}

#[test]
fn a_timed_toleration_of_a_standing_no_execute_taint() {
    let taints = "taints: [dedicated=gpu:NoSchedule, 'spot:NoExecute']";
    let batch = |pool: &str, limit: &str| {
        let spot = format!("{{key: spot, operator: Exists, effect: NoExecute, {limit}}}");
        format!("{{name: batch, namespace: ml, nodeSelector: {{pool: {pool}}}, tolerations: [{DEDICATED}, {spot}]}}")
    };
    let finding = "unsafe timed-toleration-of-standing-taint Deployment/ml/batch";
    check(taints, &[&batch("gpu", "tolerationSeconds: 60")], &[], &[finding]);
    check(taints, &[&batch("gpu", "")], &[], &[]);
    check(taints, &[&batch("general", "tolerationSeconds: 60")], &[], &[]);
}
