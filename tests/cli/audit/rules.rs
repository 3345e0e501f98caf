//! Each rule firing, and not firing on the nearest case that is in order. Every finding is compared.

use super::{GPU_TAINT, audit, cluster, findings, node};
use crate::support::{Sandbox, case, repository};

const DEDICATED: &str = "{key: dedicated, value: gpu, effect: NoSchedule}";

#[track_caller]
fn check(gpu: &str, workloads: &[&str], manifests: &[&str], expected: &[&str]) {
    let report = audit(&cluster(gpu, workloads, manifests), &["-o", "json"]).json();
    assert_eq!(findings(&report), expected, "{:#}", report["findings"]);
}

/// With the Deployment `shop/web`, which has these keys. Each expected finding is about it.
#[track_caller]
fn web(keys: &str, expected: &[&str]) {
    let expected: Vec<_> = expected.iter().map(|finding| format!("{finding} Deployment/shop/web")).collect();
    let expected: Vec<_> = expected.iter().map(String::as_str).collect();
    check(GPU_TAINT, &[&format!("{{name: web, namespace: shop, {keys}}}")], &[], &expected);
}

fn agent(keys: &str) -> String {
    format!("{{name: agent, namespace: ops, kind: DaemonSet, {keys}}}")
}

fn failure(key: &str, more: &str) -> String {
    format!("tolerations: [{{key: node.kubernetes.io/{key}, operator: Exists, effect: NoExecute, {more}}}]")
}

fn budget(name: &str, app: &str, rule: &str) -> String {
    format!(
        "{{apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {{name: {name}, namespace: shop}}, \
         spec: {{selector: {{matchLabels: {{app: {app}}}}}, {rule}}}}}"
    )
}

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

#[test]
fn a_daemon_set_gap() {
    check(GPU_TAINT, &[&agent("")], &[], &["risky daemonset-gap DaemonSet/ops/agent"]);
    check(GPU_TAINT, &[&agent("nodeSelector: {pool: general}")], &[], &[]);
    let role = "node-role.kubernetes.io/control-plane";
    let control_plane = node("cp", &format!("{role}: ''"), &format!("{{key: {role}, effect: NoSchedule}}"));
    check(GPU_TAINT, &[&agent("tolerations: 'dedicated:NoSchedule'")], &[&control_plane], &[]);
}

#[test]
fn a_pod_that_differs_from_its_template() {
    let set = |template: &str, pod: &str| {
        let spec = |tolerations| {
            format!("nodeSelector: {{pool: gpu}}, containers: [{{name: db, image: db}}], tolerations: [{tolerations}]")
        };
        let labels = "labels: {app: db}";
        let owner = "{apiVersion: apps/v1, kind: StatefulSet, name: db, uid: u1, controller: true}";
        [
            format!(
                "{{apiVersion: apps/v1, kind: StatefulSet, metadata: {{name: db, namespace: shop, uid: u1}}, spec: {{replicas: 1, \
                 selector: {{matchLabels: {{app: db}}}}, template: {{metadata: {{{labels}}}, spec: {{{}}}}}}}}}",
                spec(template.to_owned())
            ),
            format!(
                "{{apiVersion: v1, kind: Pod, metadata: {{name: db-0, namespace: shop, uid: u2, {labels}, ownerReferences: [{owner}]}}, \
                 spec: {{nodeName: gpu-1, {}}}, status: {{phase: Running}}}}",
                spec(pod.to_owned())
            ),
        ]
    };
    let defaults = ["not-ready", "unreachable"]
        .map(|key| {
            format!("{{key: node.kubernetes.io/{key}, operator: Exists, effect: NoExecute, tolerationSeconds: 300}}")
        })
        .join(", ");
    let admitted = format!("{DEDICATED}, {defaults}");
    for (template, pod, expected) in [
        (DEDICATED, &admitted, &[][..]),
        ("", &admitted, &["note pod-differs-from-template StatefulSet/shop/db"]),
        (DEDICATED, &defaults, &["risky pod-differs-from-template StatefulSet/shop/db"]),
    ] {
        check(GPU_TAINT, &[], &set(template, pod).each_ref().map(String::as_str), expected);
    }
}

#[test]
fn a_budget_that_can_never_allow_an_eviction() {
    for (workload, rule, fires) in [
        ("replicas: 3", "maxUnavailable: 0", true),
        ("replicas: 3", "maxUnavailable: 0%", true),
        ("replicas: 3", "minAvailable: 3", true),
        ("replicas: 3", "minAvailable: 100%", true),
        ("replicas: 3", "minAvailable: 67%", true),
        ("replicas: 1", "minAvailable: 1", true),
        ("kind: Job, replicas: 3", "maxUnavailable: 1", true),
        ("replicas: 3", "minAvailable: 66%", false),
        ("replicas: 3", "minAvailable: 2", false),
        ("replicas: 3", "maxUnavailable: 1%", false),
        ("replicas: 1", "maxUnavailable: 1", false),
        ("replicas: 0", "minAvailable: 1", false),
        ("kind: Job, replicas: 3", "minAvailable: 2", false),
    ] {
        let expected: &[&str] =
            if fires { &["unsafe pdb-never-allows-eviction PodDisruptionBudget/shop/web"] } else { &[] };
        check(
            GPU_TAINT,
            &[&format!("{{name: web, namespace: shop, {workload}}}")],
            &[&budget("web", "web", rule)],
            expected,
        );
    }
}

#[test]
fn budgets_that_overlap() {
    let workloads = ["{name: web, namespace: shop, replicas: 3}", "{name: api, namespace: shop, replicas: 3}"];
    let [first, same, other] =
        [("a", "web"), ("b", "web"), ("b", "api")].map(|(name, app)| budget(name, app, "minAvailable: 1"));
    check(GPU_TAINT, &workloads, &[&first, &same], &["unsafe pdb-overlap Deployment/shop/web"]);
    check(GPU_TAINT, &workloads, &[&first, &other], &[]);
}

#[test]
fn a_snapshot_that_lacks_the_node_of_a_pod_is_partial() {
    let pod = |node| {
        format!(
            "{{apiVersion: v1, kind: Pod, metadata: {{name: p, uid: u}}, spec: {{nodeName: {node}, containers: [{{name: c}}]}}, status: {{phase: Running}}}}"
        )
    };
    check(GPU_TAINT, &[], &[&pod("elsewhere")], &["inconclusive partial-snapshot nodes"]);
    check(GPU_TAINT, &[], &[&pod("general-1")], &[]);
}

#[test]
fn the_defaults_of_kubernetes_and_its_providers_raise_no_finding() {
    let platforms =
        ["kubeadm", "eks", "gke", "aks"].map(|name| repository(&format!("tests/cli/audit/platforms/{name}.yaml")));
    let recorded = case("drain-paced-by-pdb", "cluster.yaml");
    let inputs = platforms.iter().map(|file| vec![file.as_str()]).chain([vec!["-f", &recorded]]);
    for input in inputs {
        let report = Sandbox::new().rehearse(&[&["audit", "-o", "json"], &input[..]].concat()).json();
        assert_eq!(findings(&report), [""; 0], "{input:?}");
        assert!(report["input"]["nodes"] != 0 && report["input"]["workloads"] != 0);
    }
}
