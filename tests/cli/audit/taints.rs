//! The rules about taints.

use super::{DEDICATED, GPU_TAINT, agent, check, cluster, findings, node};
use crate::support::Sandbox;

#[test]
fn a_taint_that_names_a_workload() {
    let owner = |name, taint| {
        format!(
            "{{name: {name}, namespace: ml, tolerations: ['{taint}', 'dedicated:NoSchedule'], nodeSelector: {{pool: gpu}}}}"
        )
    };
    for (name, taint, fires) in [
        ("kafka", "only=kafka:NoSchedule", true),
        ("kafka", "example.com/kafka=true:NoSchedule", true),
        ("broker", "app=kafka:NoSchedule", true),
        ("kafka", "disk=nvme:NoSchedule", false),
        ("spot", "cost=spot:NoSchedule", false),
    ] {
        let finding = format!("note taint-names-workload Taint/{taint}");
        let expected: &[&str] = if fires { &[&finding] } else { &[] };
        check(&format!("taints: [dedicated=gpu:NoSchedule, '{taint}']"), &[&owner(name, taint)], &[], expected);
    }
}

#[test]
fn a_taint_without_a_label() {
    let finding = "note taint-without-label Taint/dedicated=gpu:NoSchedule";
    check(
        GPU_TAINT,
        &[],
        &[&node("odd", "kubernetes.io/os: linux, kubernetes.io/hostname: odd", DEDICATED)],
        &[finding],
    );
    check(GPU_TAINT, &[], &[&node("odd", "kubernetes.io/os: linux, accelerator: a100", DEDICATED)], &[]);
}

#[test]
fn a_taint_that_is_missing_from_some_nodes_of_its_pool() {
    check(GPU_TAINT, &[], &[&node("gpu-new", "pool: gpu", "")], &["risky taint-missing-from-pool Pool/gpu"]);
    check(GPU_TAINT, &[], &[&node("gpu-new", "pool: gpu", DEDICATED)], &[]);
    let cordoned = "{key: node.kubernetes.io/unschedulable, effect: NoSchedule}, {key: ToBeDeletedByClusterAutoscaler, effect: NoSchedule}";
    check(GPU_TAINT, &[], &[&node("general-old", "pool: general", cordoned)], &[]);
}

#[test]
fn a_taint_that_differs_from_the_bootstrap_inventory() {
    let differs = |severity, pool| vec![format!("{severity} taint-differs-from-bootstrap Pool/{pool}")];
    let gpu = format!("{{name: gpu, {GPU_TAINT}}}");
    for (pools, expected) in [
        (gpu.clone(), vec![]),
        (format!("{gpu}, {{name: general, taints: 'node.cilium.io/agent-not-ready:NoExecute'}}"), vec![]),
        ("{name: gpu}".to_owned(), differs("risky", "gpu")),
        ("{name: general}".to_owned(), differs("risky", "gpu")),
        ("{name: gpu, taints: dedicated=gpu:NoExecute}".to_owned(), differs("risky", "gpu")),
        (format!("{gpu}, {{name: general, taints: 'spot:NoSchedule'}}"), differs("risky", "general")),
        (format!("{gpu}, {{name: batch}}"), differs("note", "batch")),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("cluster.yaml", cluster(GPU_TAINT, &[], &[]));
        sandbox.write("pools.yaml", format!("apiVersion: rehearse/v1\nkind: Bootstrap\npools: [{pools}]"));
        let report = sandbox.rehearse(&["audit", "cluster.yaml", "--bootstrap", "pools.yaml", "-o", "json"]).json();
        assert_eq!(findings(&report), expected, "{pools}");
    }
}

#[test]
fn a_taint_that_nobody_tolerates_but_an_agent_that_tolerates_all() {
    let (taints, finding) =
        ("taints: [dedicated=gpu:NoSchedule, 'old:NoSchedule']", "note taint-not-tolerated Taint/old:NoSchedule");
    check(taints, &[], &[], &[finding]);
    check(
        taints,
        &["{name: cni, namespace: kube-system, kind: DaemonSet, tolerations: [{operator: Exists}]}"],
        &[],
        &[finding],
    );
    check(taints, &[&agent("tolerations: ['old:NoSchedule', 'dedicated:NoSchedule']")], &[], &[]);
}
