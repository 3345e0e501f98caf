//! `rehearse size`.

use serde_json::{Value, json};

use crate::support::{Ran, Sandbox, case, repository};

/// Nodes of 4 CPUs: `main-1` to `main-3` in zones a to c, and `old-1` in zone a.
fn size(workloads: &[&str], plan: &str, flags: &str) -> Ran {
    let scenario = format!(
        "apiVersion: rehearse/v1
cluster:
  pools:
    - {{name: main, nodes: 3, zones: [a, b, c], allocatable: {{cpu: 4, memory: 8Gi, pods: 10}}}}
    - {{name: old, nodes: 1, zones: [a], allocatable: {{cpu: 400, memory: 800Gi, pods: 500, nvidia.com/gpu: 1}}}}
  workloads: [{{{}}}]",
        workloads.join("}, {")
    );
    let plan_flag = (!plan.is_empty()).then_some("--plan=plan.sh");
    let words = "size s.yaml --runs 2 -o json".split(' ').chain(plan_flag).chain(flags.split(' '));
    Sandbox::new().write("s.yaml", scenario).write("plan.sh", plan).rehearse(&words.collect::<Vec<_>>())
}

const RETIRE: &str = "kubectl drain old-1 --ignore-daemonsets";

fn recorded(name: &str) -> Value {
    let (cluster, plan) = (case(name, "cluster.yaml"), case(name, "plan.sh"));
    Sandbox::new().rehearse(&["size", "--pool", "general", "-f", &cluster, "--plan", &plan, "-o", "json"]).json()
}

fn answer(report: &Value) -> Value {
    json!([report["addNodes"], report["limits"][0]["limit"]])
}

#[test]
fn the_daemon_sets_make_it_two_nodes_where_one_would_do() {
    let report = recorded("gpu-pool-noexecute");
    assert_eq!((answer(&report), &report["minimal"]), (json!([2, "cpu"]), &json!(true)));
    assert_eq!(report["daemonSetOverhead"]["cpu"], 200);
}

#[test]
fn a_zonal_volume_needs_its_node_in_its_zone() {
    let report = recorded("zonal-volume");
    assert_eq!((answer(&report), &report["byZone"]), (json!([1, "volume"]), &json!({"zone-b": 1})));
}

#[test]
fn no_number_helps_a_pod_that_is_pinned_to_the_tainted_node() {
    let report = recorded("pod-affinity");
    assert_eq!((&report["addNodes"], &report["byZone"]), (&Value::Null, &json!({})));
    let is_cache = |row: &&Value| row["workload"] == "Deployment/shop/cache";
    assert_eq!(report["limits"].as_array().unwrap().iter().find(is_cache).unwrap()["limit"], "node-selector");
}

#[test]
fn the_limit_that_binds_is_named() {
    for (workload, expected) in [
        ("replicas: 3, requests: {cpu: 1}", json!([0, null])),
        ("replicas: 5, requests: {memory: 5Gi}", json!([2, "memory"])),
        ("replicas: 41", json!([2, "pod-slots"])),
        ("replicas: 20, requests: {cpu: 2}, pdb: {maxUnavailable: 1}", json!([7, "cpu"])),
        ("requests: {nvidia.com/gpu: 1}", json!([null, "nvidia.com/gpu"])),
        ("requests: {cpu: 5}", json!([null, "cpu"])),
    ] {
        let report = size(&[&format!("name: app, startOn: old, {workload}")], RETIRE, "--pool main").json();
        assert_eq!(answer(&report), expected, "{workload}");
    }
    for (rule, limit) in [("hostPorts: 80", "ports"), ("onePer: node", "pod-anti-affinity")] {
        let report = size(&[&format!("name: app, replicas: 4, {rule}")], RETIRE, "--pool main").json();
        assert_eq!(answer(&report), json!([1, limit]));
    }
}

#[test]
fn a_large_answer_is_called_enough_and_not_minimal() {
    let report = size(&["name: app, replicas: 40, requests: {cpu: 3}, startOn: old"], RETIRE, "--pool main").json();
    assert_eq!((&report["addNodes"], &report["minimal"]), (&json!(37), &json!(false)));
}

#[test]
fn new_nodes_share_the_fate_that_the_plan_or_the_loss_gives_their_pool_and_zone() {
    let full = ["name: app, replicas: 3, requests: {cpu: 3}, nodeSelector: {pool: main}"];
    let zone_a = size(&full, "kubectl drain -l topology.kubernetes.io/zone=a", "--pool main").json();
    assert_eq!((&zone_a["addNodes"], &zone_a["byZone"]["a"]), (&json!(1), &Value::Null));
    let whole_pool = size(&full, "kubectl drain -l pool=main", "--pool main").json();
    assert_eq!(answer(&whole_pool), json!([null, "node-unavailable"]));
    for (lose, nodes) in [("each-node", 1), ("any-2", 2), ("each-zone", 2)] {
        assert_eq!(size(&full, "", &format!("--pool main --lose {lose}")).json()["addNodes"], nodes, "{lose}");
    }
}

#[test]
fn a_zone_is_left_out_where_a_new_node_would_only_hold_up_a_spread() {
    let app = ["name: app, replicas: 3, requests: {cpu: 3}, nodeSelector: {pool: main}, spread: zone"];
    let plan = "kubectl drain -l topology.kubernetes.io/zone=c\nkubectl delete node main-3";
    let report = size(&app, plan, "--pool main").json();
    assert_eq!((&report["addNodes"], &report["byZone"]["c"]), (&json!(1), &Value::Null));
}

#[test]
fn a_pod_that_is_pending_already_counts_only_if_a_new_node_would_take_it() {
    let waiting =
        ["name: wide, requests: {cpu: 999}", "name: app, replicas: 4, hostPorts: 80, nodeSelector: {pool: main}"];
    let report = size(&waiting, "sleep 1", "--pool main").json();
    assert_eq!((&report["addNodes"], &report["setAside"]), (&json!(1), &json!(1)));
    let unchanged = size(&waiting, "", "--pool main").json();
    assert_eq!((&unchanged["addNodes"], &unchanged["forTheRest"]), (&Value::Null, &json!({"a": 1})));
}

#[test]
fn other_shapes_are_sized_and_priced() {
    let scenario = repository("scenarios/size-before-retiring.yaml");
    let flags = "--pool general --runs 2 -o json --price 0.1 --shape large:cpu=12,memory=48Gi,price=0.25 --shape tiny:cpu=1,price=0";
    let report =
        Sandbox::new().rehearse(&["size", &scenario].into_iter().chain(flags.split(' ')).collect::<Vec<_>>()).json();
    let rows = [&report, &report["otherShapes"][0], &report["otherShapes"][1]];
    assert_eq!(json!(rows.map(|row| [&row["addNodes"], &row["cost"]])), json!([[3, 0.3], [1, 0.25], [null, null]]));
    assert_eq!(report["cheapest"], "large");
}

#[test]
fn nodes_go_while_nothing_is_pending_and_no_new_harm_is_done() {
    let app = "name: app, replicas: 3, requests: {cpu: 1}, nodeSelector: {pool: main}, startOn: main";
    let going = |workloads: &[&str], plan: &str, more: &str| {
        let report = size(workloads, plan, &format!("--pool main --remove{more}")).json();
        assert_eq!(report["removeNodes"], report["removal"]["nodes"].as_array().unwrap().len());
        report["removal"]["nodes"].clone()
    };
    assert_eq!(going(&[app], "", ""), json!(["main-1", "main-2"]));
    assert_eq!(going(&[app], "", " --lose each-node"), json!(["main-1"]));
    assert_eq!(going(&[app], "kubectl drain main-1", ""), json!(["main-2"]));
    assert_eq!(going(&[app, "name: bare, kind: Pod, startOn: main-1"], "", ""), json!(["main-2", "main-3"]));
    assert_eq!(going(&[app], "", " --until 10s"), json!([]));
}

#[test]
fn a_slip_is_refused_with_what_there_is_to_choose_from() {
    for (flags, cause) in [
        ("--pool mian", "the pools are main, old"),
        ("--pool main --zones d", "the zones are a, b, c"),
        ("--pool main --shape cpu=8", "a name, then `:`"),
        ("--pool main --shape big:cpus=8", "the resources are"),
        ("--pool main --shape big:cpu=8,price=NaN", "no price"),
        ("--pool main --shape main:cpu=8", "two shapes are named `main`"),
    ] {
        size(&["name: app"], "", flags).is_refused(&[cause]);
    }
}

#[test]
fn an_answer_is_doubted_if_the_plan_was_not_seen_through() {
    let app = "name: app, replicas: 9, requests: {cpu: 3}, startOn: old";
    let doubt = |pdb: &str, plan: &str, flags: &str| {
        let report = size(&[&format!("{app}{pdb}")], plan, flags).json();
        json!([report["addNodes"], report["worst"]["doubt"]["code"]])
    };
    assert_eq!(doubt("", RETIRE, "--pool main"), json!([6, null]));
    assert_eq!(doubt(", pdb: {maxUnavailable: 0}", RETIRE, "--pool main"), json!([0, "drain-blocked"]));
    assert_eq!(doubt("", "kubectl drain -l pool=odl", "--pool main"), json!([0, "no-match"]));
    assert_eq!(doubt("", "# rehearse: node-down old-1", "--pool main --until 2m"), json!([0, "cut-short"]));
}

#[test]
fn attachments_can_be_what_binds() {
    assert_eq!(answer(&recorded("volume-attach-limit")), json!([1, "attachments"]));
}
