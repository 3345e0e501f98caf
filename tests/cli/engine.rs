//! Rules of the engine that no recording can show: real kubelets and disks, other versions, and runs without end.

use serde_json::{Value, json};

use crate::support::{Sandbox, case};

const TWO_NODES: &str = "
  pools:
    - {name: a, nodes: 1, allocatable: {cpu: 4, memory: 8Gi}}
    - {name: b, nodes: 1, allocatable: {cpu: 4, memory: 8Gi}}";

const DISK_USER: &str = "
  manifests:
    - {apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: disk}, provisioner: disk.csi.example}
    - apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: data}
      spec: {storageClassName: disk, accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}
    - apiVersion: apps/v1
      kind: Deployment
      metadata: {name: db}
      spec:
        selector: {matchLabels: {app: db}}
        template:
          metadata: {labels: {app: db}}
          spec:
            affinity:
              nodeAffinity:
                preferredDuringSchedulingIgnoredDuringExecution:
                  - {weight: 100, preference: {matchExpressions: [{key: pool, operator: In, values: [a]}]}}
            containers: [{name: db, image: db}]
            volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]";

fn scenario(cluster: &str, plan: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("scenario.yaml", format!("apiVersion: rehearse/v1\ncluster:{cluster}\n")).write("plan.sh", plan);
    sandbox
}

fn run_in(sandbox: &Sandbox, flags: &[&str]) -> Value {
    let common = ["run", "--plan", "plan.sh", "--pod-startup", "10s", "--runs", "1", "--journal", "-o", "json"];
    sandbox.rehearse(&[&common, flags].concat()).json()
}

pub fn run(cluster: &str, plan: &str, flags: &[&str]) -> Value {
    run_in(&scenario(cluster, plan), &[&["scenario.yaml"], flags].concat())
}

pub fn with_workload(workload: &str) -> String {
    format!("{TWO_NODES}\n  workloads:\n    - {workload}")
}

pub fn column<'a>(report: &'a Value, list: &str, field: &str) -> Vec<&'a str> {
    report[list].as_array().unwrap().iter().map(|row| row[field].as_str().unwrap()).collect()
}

/// In whole seconds, which leaves out the API's round trips.
fn times_of(report: &Value, event: &str) -> Vec<i64> {
    let entries = report["journal"].as_array().unwrap().iter().filter(|entry| entry["event"] == event);
    entries.map(|entry| entry["at"].as_f64().unwrap() as i64).collect()
}

#[test]
fn a_disk_on_a_dead_node_waits_for_the_old_pod_to_go_and_then_six_minutes_more() {
    let cluster = format!("{TWO_NODES}{DISK_USER}");
    let down = "# rehearse: node-down a-1\nsleep 400\n";
    let force = "kubectl delete pods --field-selector spec.nodeName=a-1 --force --grace-period=0";
    let fence = "kubectl taint nodes a-1 node.kubernetes.io/out-of-service:NoExecute";
    for (remedy, ready_at) in [("", vec![]), (force, vec![400 + 360 + 10]), (fence, vec![415 + 10])] {
        let report = run(&cluster, &format!("{down}{remedy}"), &[]);
        assert_eq!(times_of(&report, "pod-bound"), [355], "{remedy}");
        assert_eq!(times_of(&report, "pod-ready"), ready_at, "{remedy}");
    }
}

#[test]
fn a_rolling_update_onto_another_node_never_gets_the_disk_that_the_old_pod_holds() {
    let plan = "kubectl cordon a-1\nkubectl rollout restart deploy/db\nkubectl rollout status deploy/db";
    let report = run(&format!("{TWO_NODES}{DISK_USER}"), plan, &[]);
    assert_eq!(column(&report, "placements", "node"), ["b-1"]);
    assert_eq!(report["steps"][2]["status"], "failed");
    assert_eq!(report["steps"][2]["finishedAt"].as_f64().unwrap() as i64, 600, "the progress deadline");
}

#[test]
fn a_restart_of_the_controller_manager_begins_a_timer_again() {
    let cluster = with_workload(
        "{name: web, startOn: a, tolerations: [{key: k, operator: Exists, effect: NoExecute, tolerationSeconds: 60}]}",
    );
    let plan = "kubectl taint nodes a-1 k:NoExecute k:NoSchedule\nsleep 45\n# rehearse: restart-controller-manager\n";
    assert_eq!(times_of(&run(&cluster, plan, &[]), "pod-deleting"), [45 + 60]);
}

#[test]
fn pressure_keeps_new_pods_off_a_node_and_evicts_none() {
    let cluster = with_workload("{name: web, startOn: a, nodeSelector: {pool: a}}");
    let plan = "# rehearse: disk-pressure a-1\nkubectl scale deploy/web --replicas=2\nsleep 30\n\
                # rehearse: disk-pressure a-1 --off\n";
    let report = run(&cluster, plan, &[]);
    assert_eq!((times_of(&report, "pod-bound"), times_of(&report, "pod-deleting")), (vec![30], vec![]));
}

#[test]
fn a_dead_node_is_tainted_when_its_version_would_do_it() {
    let cluster = with_workload("{name: web, startOn: a}");
    for (version, tainted_at) in [("1.31.0", 50), ("1.33.0", 60), ("1.34.3", 55)] {
        let report = run(&cluster, "# rehearse: node-down a-1\n", &["--kubernetes-version", version]);
        assert_eq!(times_of(&report, "pod-deleting"), [tainted_at + 300], "{version}");
    }
}

#[test]
fn a_large_zone_that_is_mostly_down_is_tainted_one_node_in_a_hundred_seconds() {
    let cluster = "
  pools:
    - {name: lost, nodes: 40, zones: [z], allocatable: {cpu: 4, memory: 8Gi}}
    - {name: kept, nodes: 20, zones: [z], allocatable: {cpu: 4, memory: 8Gi}}
  workloads:
    - {name: web, replicas: 40, startOn: lost}";
    let report = run(cluster, "# rehearse: node-down -l pool=lost\n", &["--until", "600s"]);
    assert_eq!(times_of(&report, "pod-deleting"), [355, 455, 555]);
}

#[test]
fn a_loop_is_reported_with_its_period_and_the_run_ends_even_under_a_drain_that_never_does() {
    let cluster = with_workload(
        "{name: spot, nodeSelector: {pool: a}, \
          tolerations: [{key: k, operator: Exists, effect: NoExecute, tolerationSeconds: 20}]}
    - {name: guarded, startOn: b, pdb: {minAvailable: 1}}",
    );
    let report = run(&cluster, "kubectl taint nodes a-1 k:NoExecute\nkubectl drain b-1\nkubectl uncordon b-1", &[]);
    assert_eq!(column(&report, "steps", "status"), ["ok", "blocked"]);
    let found = report["findings"].as_array().unwrap().iter().find(|it| it["code"] == "eviction-loop").unwrap();
    assert!(found["message"].as_str().unwrap().contains("20s"), "{found}");
    assert!(column(&report, "findings", "code").contains(&"drain-blocked"));
}

#[test]
fn a_template_that_names_a_tainted_node_loops_on_the_kubelets_refusals() {
    let manifest = "
  manifests:
    - apiVersion: apps/v1
      kind: Deployment
      metadata: {name: pinned}
      spec:
        selector: {matchLabels: {app: pinned}}
        template:
          metadata: {labels: {app: pinned}}
          spec: {nodeName: a-1, containers: [{name: main, image: pinned}]}";
    let report = run(&format!("{TWO_NODES}{manifest}"), "kubectl taint nodes a-1 k:NoExecute\nsleep 86400", &[]);
    assert!(column(&report, "findings", "code").contains(&"eviction-loop"));
    assert_eq!(report["workloads"][0]["readyAfter"], 0);
}

#[test]
fn a_scale_past_the_limit_is_refused_by_name() {
    let sandbox = scenario(&with_workload("{name: web}"), "kubectl scale deploy/web --replicas=2000000000");
    sandbox.rehearse(&["run", "scenario.yaml", "--plan", "plan.sh"]).is_refused(&["limit of", "replicas"]);
}

/// Runs a recorded case's plan on its snapshot after `edit` has been at each object. `edit` says whether to keep it.
pub fn run_edited(name: &str, plan: &str, edit: impl Fn(&mut Value) -> bool) -> Value {
    let mut list: Value = serde_yaml::from_str(&std::fs::read_to_string(case(name, "cluster.yaml")).unwrap()).unwrap();
    list["items"].as_array_mut().unwrap().retain_mut(|object| edit(object));
    let sandbox = Sandbox::new();
    sandbox.write("cluster.json", list.to_string()).write("plan.sh", plan);
    run_in(&sandbox, &["-f", "cluster.json"])
}

const RESERVE_GPUS: &str = "kubectl taint nodes -l pool=gpu dedicated=gpu:NoExecute";

#[test]
fn pods_stand_in_for_absent_controllers_with_the_same_outcome() {
    for (name, plan) in [
        ("gpu-pool-noexecute", RESERVE_GPUS),
        ("statefulset-order", "kubectl taint nodes general-1 maintenance:NoExecute"),
    ] {
        let whole = run_edited(name, plan, |_| true);
        let bare = run_edited(name, plan, |object| object["apiVersion"] != "apps/v1");
        let outcome = |report: &Value| {
            let mut evicted = column(report, "evictions", "pod").into_iter().map(str::to_owned).collect::<Vec<_>>();
            evicted.sort();
            (evicted, ["placements", "pending"].map(|list| column(report, list, "pod").len()))
        };
        assert_eq!(outcome(&bare), outcome(&whole), "{name}");
    }
}

#[test]
fn a_replacement_gets_the_sidecar_that_its_siblings_were_given() {
    let report = run_edited("gpu-pool-noexecute", RESERVE_GPUS, |object| {
        if object["kind"] == "Pod" && object["metadata"]["labels"]["app"] == "feature-store" {
            let proxy = json!({"name": "proxy", "image": "proxy", "resources": {"requests": {"cpu": "500m"}}});
            object["spec"]["containers"].as_array_mut().unwrap().push(proxy);
        }
        true
    });
    assert_eq!(column(&report, "pending", "pod").len(), 4, "two fit without it");
    assert!(report["assumptions"].to_string().contains("container proxy"));
}

#[test]
fn a_timer_that_is_running_in_the_snapshot_goes_on_from_when_its_taint_was_added() {
    let report = run_edited("gpu-pool-noexecute", "sleep 1", |object| {
        if object["kind"] == "Node" && object["metadata"]["name"] == "general-1" {
            let (key, time) = ("node.kubernetes.io/unreachable", "2040-01-01T00:00:00Z");
            object["spec"]["taints"] = json!([{"key": key, "effect": "NoExecute", "timeAdded": time}]);
            object["status"]["conditions"] = json!([{"type": "Ready", "status": "Unknown"}]);
        }
        if object["kind"] == "Node" && object["metadata"]["name"] == "general-2" {
            let heartbeat = "2040-01-01T00:03:20Z";
            object["status"]["conditions"] =
                json!([{"type": "Ready", "status": "True", "lastHeartbeatTime": heartbeat}]);
        }
        true
    });
    assert_eq!(times_of(&report, "pod-deleting"), [300 - 200]);
    assert_eq!(report["verdict"], "safe", "the plan did nothing");
}

#[test]
fn added_nodes_join_their_pool_in_the_zones_named_once_they_have_booted() {
    let cluster = "\n  pools: [{name: a, nodes: 2, zones: [x, y], allocatable: {cpu: 4, memory: 8Gi}}]";
    let report = run(cluster, "# rehearse: add-nodes a y=2 --boot-time 1m\n# rehearse: add-nodes a 2\n", &[]);
    let added = report["journal"].as_array().unwrap().iter().filter(|row| row["event"] == "node-added");
    let added: Value = added.map(|row| json!([row["at"], row["labels"]["topology.kubernetes.io/zone"]])).collect();
    assert_eq!(added, json!([[60.0, "y"], [60.0, "y"], [240.0, "x"], [240.0, "y"]]));
    for (words, cause) in [("b 1", "there is no pool `b`"), ("a", "ZONE=COUNT"), ("a 99999", "10000 nodes")] {
        let sandbox = scenario(cluster, &format!("# rehearse: add-nodes {words}\n"));
        sandbox.rehearse(&["run", "scenario.yaml", "--plan", "plan.sh"]).is_refused(&[cause]);
    }
}

#[test]
fn a_loop_that_would_pass_the_limit_on_pods_is_refused_without_being_followed_there() {
    let web = "{name: web, tolerations: [{key: k, operator: Exists, effect: NoExecute, tolerationSeconds: 5}]}";
    let taint = "kubectl taint nodes --all k:NoExecute";
    for (plan, until) in [(format!("{taint}\nsleep 9000000000"), "settled"), (taint.to_owned(), "1000000h")] {
        let arguments = ["run", "scenario.yaml", "--plan", "plan.sh", "--runs", "1", "--until", until];
        scenario(&with_workload(web), &plan).rehearse(&arguments).is_refused(&["eviction loop", "limit of 5000000"]);
    }
}

#[test]
fn an_index_of_a_job_backs_off_from_its_pods_end_and_is_given_up_past_its_own_limit() {
    let manifest = "
  manifests:
    - apiVersion: batch/v1
      kind: Job
      metadata: {name: shards}
      spec:
        completionMode: Indexed
        completions: 1
        backoffLimitPerIndex: 1
        template: {spec: {terminationGracePeriodSeconds: 4, containers: [{name: main, image: shards}]}}";
    let delete = "kubectl delete pods --all --wait=false";
    let report = run(&format!("{TWO_NODES}{manifest}"), &format!("{delete}\nsleep 25\n{delete}"), &[]);
    assert_eq!((times_of(&report, "pod-bound"), times_of(&report, "job-failed")), (vec![4 + 10], vec![25]));
}

#[test]
fn a_misspelt_field_in_a_scenarios_manifest_is_refused() {
    let sandbox = scenario(&format!("{TWO_NODES}{}", DISK_USER.replace("affinity:", "afinity:")), "");
    sandbox.rehearse(&["run", "scenario.yaml"]).is_refused(&["`afinity`", "did you mean `affinity`"]);
}
