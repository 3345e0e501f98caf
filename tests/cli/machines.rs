//! Machines that stop and return, and what their kubelets admit. `tests/conformance/probes/` has a real kubelet's side.

use serde_json::{Value, json};

use crate::small_cluster::{assert_says, graded, seconds};
use crate::support::{Sandbox, repository};

const ON_FIRST: &str = "nodeSelector: {kubernetes.io/hostname: p-1}";
const PLAIN: &str = "containers: [{name: c, image: i}]";
const PAIR: &str = "{name: db, kind: StatefulSet, replicas: 2, onePer: node, pdb: {maxUnavailable: 1}}";
const REBOOT: &str = "# rehearse: reboot p-1 --takes 20s\n";

/// Two nodes, on which pods are Ready after 100 s. `cluster` is the rest of the scenario's cluster.
fn run(cluster: &str, plan: &str, flags: &[&str]) -> Value {
    let pools = "pools: [{name: p, nodes: 2, allocatable: {cpu: 4, memory: 16Gi}}]";
    let sandbox = Sandbox::new();
    sandbox.write("s.yaml", format!("apiVersion: rehearse/v1\ncluster: {{{pools}, {cluster}}}")).write("plan.sh", plan);
    let common =
        ["run", "s.yaml", "--plan", "plan.sh", "--pod-startup", "100s", "--runs", "1", "--journal", "-o", "json"];
    sandbox.rehearse(&[&common, flags].concat()).json()
}

fn workloads(workloads: &str) -> String {
    format!("workloads: [{workloads}]")
}

fn manifests(manifests: &[String]) -> String {
    format!("manifests: [{}]", manifests.join(", "))
}

fn pod(name: &str, spec: &str) -> String {
    format!("{{apiVersion: v1, kind: Pod, metadata: {{name: {name}}}, spec: {{{spec}}}}}")
}

fn controller(kind: &str, own: &str, spec: &str) -> String {
    let template = format!("template: {{metadata: {{labels: {{app: a}}}}, spec: {{{spec}}}}}");
    let spec = format!("{own}, selector: {{matchLabels: {{app: a}}}}, {template}");
    format!("{{apiVersion: apps/v1, kind: {kind}, metadata: {{name: a}}, spec: {{{spec}}}}}")
}

fn job(own: &str, spec: &str) -> String {
    let spec = format!("{own}, template: {{spec: {{{ON_FIRST}, {spec}}}}}");
    format!("{{apiVersion: batch/v1, kind: Job, metadata: {{name: train}}, spec: {{{spec}}}}}")
}

fn entries<'a>(report: &'a Value, event: &'a str) -> impl Iterator<Item = &'a Value> {
    report["journal"].as_array().unwrap().iter().filter(move |entry| entry["event"] == event)
}

fn times(report: &Value, event: &str) -> Vec<i64> {
    entries(report, event).map(|entry| seconds(&entry["at"])).collect()
}

fn reasons(report: &Value) -> Vec<&str> {
    entries(report, "pod-finished").map(|entry| entry["reason"].as_str().unwrap_or("")).collect()
}

#[test]
fn each_scenario_of_a_kubelets_harm_is_unsafe_for_its_own_reason() {
    for (scenario, code, fragment) in [
        ("quick-reboots", "outage", "for 9m from 1m45s, when p-2 goes down"),
        ("quick-reboots", "outage", "the containers have to start again"),
        ("job-on-rebooted-node", "lost-for-good", "The Job fails at 3m, after p-1 comes back"),
        ("prestop-outlasts-drain", "drain-blocked", "gives up at 2m"),
        ("disk-pressure", "eviction-loop", "under disk pressure"),
        ("wrong-os", "eviction-loop", "the kubelet of win-1 refuses each one"),
        ("statefulset-max-unavailable", "outage", "its controller removes its last pod"),
    ] {
        let path = repository(&format!("tests/cli/machines/{scenario}.yaml"));
        let report = Sandbox::new().rehearse(&["run", &path, "--runs", "1", "-o", "json"]).json();
        assert_eq!(report["verdict"], "unsafe", "{scenario}");
        assert_says(&report, code, fragment);
    }
}

#[test]
fn a_reboot_that_the_api_never_notices_is_one_outage_until_the_containers_have_started_again() {
    let cluster = workloads(&format!("{{name: web, {ON_FIRST}}}"));
    for plan in [REBOOT, "# rehearse: node-down p-1\nsleep 20\n# rehearse: node-up p-1"] {
        let report = run(&cluster, plan, &[]);
        assert_says(&report, "outage", "No pod serves for 2m from 0s, when p-1 goes down");
        assert_eq!(times(&report, "node-changed"), [0; 0]);
        assert_eq!(report["run"]["podsRebooted"], 1);
        assert_eq!([times(&report, "pod-unready"), times(&report, "pod-ready")], [[20], [120]]);
    }
}

#[test]
fn a_reboot_lasts_three_minutes_and_a_script_that_does_not_wait_can_watch_it() {
    let cluster = workloads(PAIR);
    assert_eq!(seconds(&run(&cluster, "# rehearse: reboot p-1", &[])["steps"][0]["finishedAt"]), 180);
    let plan = "# rehearse: reboot p-1 --no-wait\nkubectl wait node/p-1 --for=condition=Ready=Unknown --timeout=5m\n\
                kubectl wait node/p-1 --for=condition=Ready --timeout=5m";
    let report = run(&cluster, plan, &[]);
    let ends: Vec<_> = report["steps"].as_array().unwrap().iter().map(|step| seconds(&step["finishedAt"])).collect();
    assert_eq!(ends, [0, 55, 180]);
    let stopped = run(&cluster, "# rehearse: reboot p-1 --no-wait\n# rehearse: node-down p-1", &[]);
    assert_eq!(times(&stopped, "node-up"), [0; 0]);
}

#[test]
fn reboots_in_turn_must_wait_for_the_pods_and_not_only_for_the_nodes() {
    let plan = |pause| format!("{REBOOT}sleep {pause}\n# rehearse: reboot p-2 --takes 20s");
    let hasty = run(&workloads(PAIR), &plan(60), &[]);
    assert_says(&hasty, "outage", "No pod serves for 40s from 1m20s");
    assert_says(&hasty, "pdb-bypassed", "needs 1 healthy and is left with 0, from 1m20s, when p-2 goes down");
    assert_eq!(run(&workloads(PAIR), &plan(101), &[])["verdict"], "safe");
}

#[test]
fn a_budget_believes_a_pod_on_a_machine_that_has_just_stopped() {
    let report =
        run(&workloads(PAIR), "# rehearse: reboot p-1 --no-wait\nkubectl drain p-2\nkubectl uncordon p-2", &[]);
    assert_eq!(times(&report, "pod-deleting"), [0]);
    assert_says(&report, "pdb-bypassed", "while it still counts one that a reboot has stopped");
}

#[test]
fn a_stop_that_the_plan_chooses_answers_to_the_budget_and_a_failure_does_not() {
    let bypassed = |plan: &str| {
        let web = "{name: web, replicas: 4, onePer: node, pdb: {maxUnavailable: 1}}";
        graded(&crate::small_cluster::rehearse(&[web], plan, "", &[]), "pdb-bypassed").len()
    };
    assert_eq!(bypassed("# rehearse: node-down p-1 p-2\nsleep 180\n# rehearse: node-up p-1 p-2"), 1);
    assert_eq!(bypassed("virsh destroy p-1\nvirsh destroy p-2\nsleep 30\nvirsh start p-1\nvirsh start p-2"), 1);
    assert_eq!(bypassed("# rehearse: node-down p-1\nsleep 40\n# rehearse: node-up p-1"), 0);
    assert_eq!(bypassed("# rehearse: node-down p-1 p-2"), 0);
}

#[test]
fn an_operator_puts_back_a_pod_that_a_reboot_fails() {
    let owner = json!({"apiVersion": "example.com/v1", "kind": "Engine", "name": "e", "controller": true});
    let pod = json!({
        "metadata": {"ownerReferences": [owner]},
        "spec": {"nodeName": "a", "restartPolicy": "Never", "containers": [{"name": "c"}]},
        "status": {"phase": "Running", "conditions": [{"type": "Ready", "status": "True"}]},
    });
    let dump = crate::partial::Dump::whole().with("Pod", "shop/e-0", pod);
    let sandbox = Sandbox::new();
    sandbox.write("c.json", dump.list(json!({})).to_string()).write("plan.sh", "# rehearse: reboot a --takes 20s");
    let report = sandbox.rehearse(&["run", "-f", "c.json", "--plan", "plan.sh", "--journal", "-o", "json"]).json();
    assert_eq!([times(&report, "pod-finished"), times(&report, "pod-created")], [[20], [20]]);
    assert_eq!((graded(&report, "degraded").len(), graded(&report, "operator-pods").len()), (0, 1));
}

#[test]
fn a_start_that_a_reboot_cuts_short_begins_again() {
    let plan = format!("kubectl scale deploy/web --replicas=1\nsleep 50\n{REBOOT}");
    assert_eq!(
        times(&run(&workloads(&format!("{{name: web, replicas: 0, {ON_FIRST}}}")), &plan, &[]), "pod-ready"),
        [170]
    );
}

#[test]
fn pods_run_on_through_a_partition_and_are_ready_when_it_ends() {
    let cluster = manifests(&[pod("once", &format!("{ON_FIRST}, restartPolicy: Never, {PLAIN}"))]);
    let report = run(&cluster, "# rehearse: partition p-1\nsleep 80\n# rehearse: partition p-1 --off", &[]);
    assert_eq!([times(&report, "pod-unready"), times(&report, "pod-ready")], [[55], [80]]);
    assert_eq!(report["verdict"], "risky");
    assert_says(&report, "outage", "p-1 is cut off");

    let stopped = "# rehearse: partition p-1\n# rehearse: node-down p-1\n# rehearse: partition p-1 --off\nsleep 9\n\
                   # rehearse: node-up p-1";
    let report = run(&cluster, stopped, &[]);
    assert_eq!(times(&report, "pod-finished"), [9]);
    assert_says(&report, "lost-for-good", "p-1 comes back and its kubelet fails it under restartPolicy: Never");
}

#[test]
fn a_job_counts_what_a_reboot_does_to_its_pod() {
    let two = "containers: [{name: c, image: i}, {name: d, image: i}]";
    let ignores = "podFailurePolicy: {rules: [{action: Ignore, onPodConditions: [{type: DisruptionTarget}]}]}";
    let on_exit = "podFailurePolicy: {rules: [{action: FailJob, onExitCodes: {operator: In, values: [255]}}]}";
    for (own, policy, containers, fails) in [
        ("backoffLimit: 0", "Never", PLAIN, true),
        ("backoffLimit: 1", "Never", PLAIN, false),
        (format!("backoffLimit: 0, {ignores}").as_str(), "Never", PLAIN, true),
        (on_exit, "Never", PLAIN, true),
        ("backoffLimit: 0", "OnFailure", PLAIN, true),
        ("backoffLimit: 1", "OnFailure", PLAIN, true),
        ("backoffLimit: 2", "OnFailure", PLAIN, false),
        ("backoffLimit: 2", "OnFailure", two, true),
    ] {
        let report = run(&manifests(&[job(own, &format!("restartPolicy: {policy}, {containers}"))]), REBOOT, &[]);
        assert_eq!(graded(&report, "lost-for-good").len(), usize::from(fails), "{own} {policy} {containers}");
        assert_eq!(times(&report, "pod-ready").len(), usize::from(!fails), "{own} {policy} {containers}");
    }
}

#[test]
fn a_pod_that_is_bound_or_deleted_while_its_machine_is_off_has_nothing_to_lose() {
    let cluster = manifests(&[
        job("parallelism: 0, backoffLimit: 0", &format!("restartPolicy: Never, {PLAIN}")),
        controller("Deployment", "replicas: 1", &format!("{ON_FIRST}, {PLAIN}")),
    ]);
    let plan = "# rehearse: reboot p-1 --takes 20s --no-wait\nkubectl scale deploy/a --replicas=0\n\
                kubectl patch job train -p '{\"spec\":{\"parallelism\":1}}'";
    let report = run(&cluster, plan, &[]);
    assert_eq!([times(&report, "pod-gone"), times(&report, "pod-ready")], [[20], [120]]);
    assert_eq!(reasons(&report), [""; 0]);
}

#[test]
fn a_kubelet_checks_each_pod_again_after_a_reboot() {
    let cluster =
        manifests(&[pod("bare", &format!("nodeSelector: {{kubernetes.io/hostname: p-1, pool: p}}, {PLAIN}"))]);
    let unlabel = "kubectl label node p-1 pool-\n";
    assert_eq!(reasons(&run(&cluster, unlabel, &[])), [""; 0]);
    let report = run(&cluster, &format!("{unlabel}{REBOOT}"), &[]);
    assert_eq!(reasons(&report), ["NodeAffinity"]);
    assert_says(&report, "lost-for-good", "the kubelet of p-1 refuses it, as the node's labels do not match");
}

#[test]
fn on_a_node_with_too_little_room_the_oldest_pods_come_back() {
    let running = |name: &str, day: u8| {
        let at = format!("2026-01-0{day}T00:00:00Z");
        json!({
            "apiVersion": "v1", "kind": "Pod", "metadata": {"name": name, "creationTimestamp": at},
            "spec": {"nodeName": "p-1", "containers": [{"name": "c", "resources": {"requests": {"cpu": "1500m"}}}]},
            "status": {"phase": "Running", "conditions": [{"type": "Ready", "status": "True", "lastTransitionTime": at}]},
        })
    };
    let node = json!({"apiVersion": "v1", "kind": "Node", "metadata": {"name": "p-1"}, "status": {"allocatable": {"cpu": "4"}}});
    let list =
        json!({"apiVersion": "v1", "kind": "List", "items": [node, running("a", 3), running("b", 1), running("c", 2)]});
    let sandbox = Sandbox::new();
    sandbox.write("cluster.json", list.to_string()).write("plan.sh", REBOOT);
    let report =
        sandbox.rehearse(&["run", "-f", "cluster.json", "--plan", "plan.sh", "--journal", "-o", "json"]).json();
    assert_eq!((reasons(&report), graded(&report, "lost-for-good")), (vec!["OutOfcpu"], vec!["unsafe a".to_owned()]));
}

#[test]
fn the_scheduler_ignores_a_pods_operating_system_and_the_kubelet_does_not() {
    let plan = "kubectl scale deploy/a --replicas=1";
    let asking =
        |os: &str| manifests(&[controller("Deployment", "replicas: 0", &format!("os: {{name: {os}}}, {PLAIN}"))]);
    assert_eq!(run(&asking("linux"), plan, &[])["verdict"], "safe");
    let report = run(&asking("windows"), plan, &[]);
    assert_eq!(reasons(&report)[0], "PodOSNotSupported");
    assert_says(&report, "eviction-loop", "refuses each one, as the node runs another operating system");
}

#[test]
fn under_pressure_a_kubelet_admits_critical_pods_and_under_memory_pressure_a_daemon_too() {
    for (pressure, class, refusal) in [
        ("disk", "", Some("disk pressure")),
        ("pid", "", Some("process IDs")),
        ("memory", "", None),
        ("disk", "priorityClassName: system-node-critical,", None),
    ] {
        let cluster = manifests(&[controller("DaemonSet", "minReadySeconds: 0", &format!("{class} {PLAIN}"))]);
        let plan = format!(
            "# rehearse: {pressure}-pressure p-1\nkubectl rollout restart ds/a\nkubectl rollout status ds/a --timeout=10m"
        );
        let report = run(&cluster, &plan, &[]);
        assert_eq!(report["verdict"], if refusal.is_some() { "unsafe" } else { "safe" }, "{pressure} {class}");
        if let Some(refusal) = refusal {
            assert_says(&report, "eviction-loop", refusal);
        }
    }
}

#[test]
fn a_pre_stop_hook_that_sleeps_is_the_least_that_a_shutdown_takes() {
    for (hook, drain_flag, gone) in [
        ("{sleep: {seconds: 5}}", "", 30),
        ("{sleep: {seconds: 200}}", "", 200),
        ("{exec: {command: [/bin/sh, -c, 'sleep 2m; nginx -s quit']}}", "", 120),
        ("{exec: {command: [sleep, '900']}}", "", 300),
        ("{exec: {command: [sh, -c, 'sleep 99 || exit 0']}}", "", 99),
        ("{exec: {command: [bash, -c, --, 'sleep 99']}}", "", 99),
        ("{exec: {command: [bash, --norc, -euo, pipefail, -c, 'A=1 sleep 99 2>&1 | cat']}}", "", 99),
        ("{exec: {command: [sh, -c, '(sleep 90; exit); { sleep 9; }']}}", "", 99),
        ("{exec: {command: [sh, -c, 'echo to exit \"; exit\" $(date; exit); sleep 99']}}", "", 99),
        ("{exec: {command: [sh, -c, 'sleep 99>/dev/null']}}", "", 99),
        ("{exec: {command: [sh, -c, 'sleep 99 & wait $!']}}", "", 99),
        ("{exec: {command: [sh, -c, 'until a; do sleep 9; done; timeout 99 sleep 200']}}", "", 99),
        ("{exec: {command: [sh, -c, 'f() { sleep 99; }; (sleep 99) & a || { b; sleep 99; }']}}", "", 30),
        ("{exec: {command: [sh, -c, 'if a; then exit; fi; sleep 99']}}", "", 30),
        ("{sleep: {seconds: 200}}", "--grace-period=60", 60),
    ] {
        let container = format!("{{name: c, image: i, lifecycle: {{preStop: {hook}}}}}");
        let spec = format!("{ON_FIRST}, terminationGracePeriodSeconds: 300, containers: [{container}]");
        let cluster = manifests(&[controller("Deployment", "replicas: 1", &spec)]);
        assert_eq!(
            times(&run(&cluster, &format!("kubectl drain p-1 {drain_flag}"), &[]), "pod-gone"),
            [gone],
            "{hook}"
        );
    }
}

#[test]
fn a_stateful_set_updates_max_unavailable_pods_at_once_where_the_version_keeps_the_field() {
    for (most, version, at_once) in [("3", "1.35.0", 3), ("70%", "1.35.0", 2), ("1%", "1.35.0", 1), ("3", "1.34.3", 1)]
    {
        let strategy = format!("updateStrategy: {{rollingUpdate: {{maxUnavailable: {most}}}}}");
        let set = controller("StatefulSet", &format!("replicas: 4, podManagementPolicy: Parallel, {strategy}"), PLAIN);
        let report = run(&manifests(&[set]), "kubectl rollout restart sts/a", &["--kubernetes-version", version]);
        let deletions = times(&report, "pod-deleting");
        assert_eq!(
            (deletions.len(), deletions.iter().filter(|at| **at == 0).count()),
            (4, at_once),
            "{most} {version}"
        );
    }
}

#[test]
fn a_roller_that_reboots_restarts_the_daemons_that_it_does_not_drain() {
    let plan = "# rehearse: replace-pool p --like kured";
    assert_eq!(times(&run(&workloads("{name: logs, kind: DaemonSet}"), plan, &[]), "pod-restarted").len(), 2);
}
