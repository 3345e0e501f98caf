//! What a runbook's commands come to: those never reached, those refused, and those that wait.

use serde_json::Value;

use crate::support::{Ran, Sandbox};

const SCENARIO: &str = "
apiVersion: rehearse/v1
cluster:
  pools:
    - {name: a, nodes: 2, allocatable: {cpu: 4, memory: 8Gi}, taints: ['old:PreferNoSchedule']}
    - {name: b, nodes: 1, allocatable: {cpu: 4, memory: 8Gi}}
  workloads:
    - {name: web, replicas: 2, requests: {cpu: 100m}, pdb: {minAvailable: 2}, startOn: a, priorityClassName: high}
    - {name: db, kind: StatefulSet, replicas: 2}
    - {name: agent, kind: DaemonSet}
  manifests:
    - {apiVersion: scheduling.k8s.io/v1, kind: PriorityClass, metadata: {name: high}, value: 5}
    - {apiVersion: storage.k8s.io/v1, kind: StorageClass, metadata: {name: disk}, provisioner: disk.csi.example}
    - {apiVersion: v1, kind: PersistentVolumeClaim, metadata: {name: data}, spec: {storageClassName: disk}}
    - apiVersion: apps/v1
      kind: ReplicaSet
      metadata: {name: files}
      spec:
        selector: {matchLabels: {app: files}}
        template:
          metadata: {labels: {app: files}}
          spec:
            nodeSelector: {pool: b}
            containers: [{name: files, image: files}]
            volumes: [{name: data, persistentVolumeClaim: {claimName: data}}]
";

fn ran(scenario: &str, plan: &str) -> Ran {
    let flags = ["run", "scenario.yaml", "--plan", "plan.sh", "--pod-startup", "10s", "--runs", "1", "-o", "json"];
    Sandbox::new().write("scenario.yaml", scenario).write("plan.sh", plan).rehearse(&flags)
}

fn run(plan: &str) -> Value {
    ran(SCENARIO, plan).json()
}

fn column<'a>(report: &'a Value, list: &str, field: &str) -> Vec<&'a str> {
    report[list].as_array().unwrap().iter().map(|row| row[field].as_str().unwrap()).collect()
}

#[track_caller]
fn assert_judged(plan: &str, verdict: &str, code: Option<&str>) -> Value {
    let report = run(plan);
    let has_code = code.is_none_or(|code| column(&report, "findings", "code").contains(&code));
    assert!(report["verdict"] == verdict && has_code, "{plan}\n{}: {:#}", report["verdict"], report["findings"]);
    report
}

/// In whole seconds.
fn length(step: &Value) -> i64 {
    (step["finishedAt"].as_f64().unwrap() - step["startedAt"].as_f64().unwrap()).round() as i64
}

fn patch_of_pods(workload: &str, spec: &str) -> String {
    format!(r#"kubectl patch {workload} -p '{{"spec":{{"template":{{"spec":{spec}}}}}}}'"#)
}

#[test]
fn changes_that_were_never_carried_out_are_inconclusive() {
    let typo = "kubectl get nodes --no-headers | grep workr | awk '{print $1}'";
    let path = r#"{.items[?(@.metadata.labels.pool=="typo")].metadata.name}"#;
    let select = r#".items[] | select(.metadata.labels.pool == "typo") | .metadata.name"#;
    let other_work = "kubectl label node a-1 a=b";
    for plan in [
        format!("for n in $({typo}); do kubectl drain $n; done").as_str(),
        &format!("{other_work}; f() {{ kubectl drain $1; }}; for n in $({typo}); do f $n; done"),
        &format!("{other_work}; {typo} | while read n; do kubectl cordon $n; done"),
        &format!("{other_work}; {typo} | xargs -r -n1 kubectl cordon"),
        &format!("{other_work}; for n in $(kubectl get no -o jsonpath='{path}'); do kubectl cordon $n; done"),
        &format!("{other_work}; for n in $(kubectl get no -o json | jq -r '{select}'); do kubectl cordon $n; done"),
        &format!("all=$({typo}); [ -n \"$all\" ] || exit 0; kubectl cordon $all"),
        "kubectl delete pods --field-selector spec.nodeName=typo",
        "kubectl get deploy typo && kubectl scale deploy typo --replicas=0",
        "kubectl get node typo && kubectl taint node typo a:NoExecute",
        "kubectl get node a-1 && for n in typo-1 typo-2; do kubectl drain $n || echo failed; done",
    ] {
        assert_judged(plan, "inconclusive", Some("no-match"));
    }
}

#[test]
fn a_plan_with_nothing_to_do_is_safe() {
    for plan in [
        "kubectl get nodes; sleep 5",
        "kubectl cordon a-1 --dry-run=client",
        "kubectl drain a-1 --dry-run=server || echo no",
        "kubectl taint node a-1 old:PreferNoSchedule || true; kubectl taint node b-1 old- || true",
        "kubectl get ns default || kubectl create ns default",
        "kubectl delete pdb gone || true",
        "if kubectl get pdb gone; then kubectl delete pdb gone; fi",
        "for n in $(kubectl get no -o name); do kubectl get $n | grep -q Disabled || continue; kubectl uncordon $n; done",
        "kubectl label node a-1 a=b; for n in $(kubectl get no | grep NotReady); do echo $n; done",
        "kubectl label node a-1 a=b; for p in $(kubectl get po | grep Evicted); do kubectl delete po $p; done",
    ] {
        assert_judged(plan, "safe", None);
    }
}

#[test]
fn what_the_api_server_refuses_fails_and_changes_nothing() {
    let patch = |workload: &str, spec: &str| format!(r#"kubectl patch {workload} -p '{{"spec":{spec}}}'"#);
    for (plan, why) in [
        (patch("deploy web", r#"{"strategy":{"type":"Recreate"}}"#), "may not be specified"),
        (patch("deploy web", r#"{"strategy":{"rollingUpdate":{"maxSurge":0,"maxUnavailable":"0%"}}}"#), "may not be 0"),
        (patch("deploy web", r#"{"template":{"metadata":{"labels":{"app":"x"}}}}"#), "does not match"),
        (patch("ds agent", r#"{"updateStrategy":{"rollingUpdate":{"maxSurge":1}}}"#), "non-zero"),
        (patch("sts db", r#"{"podManagementPolicy":"Parallel"}"#), "forbidden"),
        (patch("sts db", r#"{"updateStrategy":{"type":"OnDelete"}}"#), "only allowed"),
        (patch("pdb web", r#"{"maxUnavailable":1}"#), "cannot both be set"),
        (patch_of_pods("deploy web", r#"{"containers":[{"name":"typo"}]}"#), "no image"),
        (patch_of_pods("deploy web", r#"{"tolerations":[{"key":"a","operator":"Exists","value":"b"}]}"#), "be empty"),
        (patch_of_pods("deploy web", r#"{"nodeSelector":{"spot":true}}"#), "string"),
        ("kubectl set resources deploy/web --limits=cpu=10m".to_owned(), "less than or equal"),
        ("kubectl create deployment x --image=a -n nope".to_owned(), "\"nope\" not found"),
        ("kubectl drain a-1 --ignore-daemonsets --delete-local-data".to_owned(), "unknown flag"),
    ] {
        let report = assert_judged(&plan, "unsafe", Some("step-failed"));
        assert!(report["steps"][0]["errors"][0].as_str().unwrap().contains(why), "{plan}: {}", report["steps"]);
        assert_eq!(column(&report, "placements", "pod"), [""; 0], "{plan}");
    }
    assert_judged(&patch("deploy web", r#"{"strategy":{"type":"Recreate","rollingUpdate":null}}"#), "safe", None);
    assert_judged("kubectl create ns new; kubectl create deployment x --image=a -n new", "safe", None);
    assert_judged("kubectl set resources deploy/web --limits=cpu=10m --dry-run=client", "safe", None);
}

#[test]
fn an_older_kubectl_still_has_delete_local_data() {
    let node =
        "    - {apiVersion: v1, kind: Node, metadata: {name: c}, status: {nodeInfo: {kubeletVersion: v1.30.9}}}\n";
    let report = ran(&format!("{SCENARIO}{node}"), "kubectl drain c --ignore-daemonsets --delete-local-data").json();
    assert_eq!(column(&report, "steps", "status"), ["ok"]);
}

#[test]
fn pods_whose_class_or_claim_is_gone_would_not_come_back() {
    let on_delete = r#"kubectl patch ds agent -p '{"spec":{"updateStrategy":{"type":"OnDelete"}}}'"#;
    for (plan, subject) in [
        ("kubectl delete priorityclass high", "Deployment/default/web"),
        ("kubectl delete pvc data --wait=false", "ReplicaSet/default/files"),
        (
            format!("{on_delete}; {}", patch_of_pods("ds agent", r#"{"priorityClassName":"typo"}"#)).as_str(),
            "DaemonSet/default/agent",
        ),
    ] {
        let report = assert_judged(plan, "risky", Some("latent-unschedulable"));
        assert_eq!(column(&report, "findings", "subject"), [subject]);
    }
}

#[test]
fn a_deletion_waits_for_whatever_holds_the_object() {
    assert_judged("kubectl delete pvc data", "unsafe", Some("step-blocked"));
    assert_judged("kubectl delete pv pvc-default-data --timeout=5s", "unsafe", Some("step-failed"));
    let plan = "kubectl delete rs files; kubectl delete pvc data; kubectl delete pv pvc-default-data
                kubectl delete deploy web --cascade=foreground; kubectl delete sts db";
    let report = assert_judged(plan, "safe", None);
    assert_eq!(report["steps"].as_array().unwrap().iter().map(length).collect::<Vec<_>>(), [0, 30, 0, 30, 0]);
}

#[test]
fn a_directive_hides_no_change() {
    for plan in [
        "# rehearse: takes 4m\nfor n in a-1; do\n kubectl drain $n\n ssh $n reboot\ndone",
        "f() { kubectl drain $1; }\n# rehearse: skip\nf a-1",
        "# rehearse: skip\nkubectl drain a-1",
    ] {
        let report = assert_judged(plan, "unsafe", Some("step-failed"));
        assert_eq!(report["steps"][0]["command"], "kubectl drain a-1");
    }
    let harmless = "# rehearse: takes 4m\n# Looks at it.\nfor n in a-1; do kubectl get no $n; inspect $n; done";
    assert_eq!(column(&run(harmless), "findings", "code"), [""; 0]);
}

#[test]
fn a_controller_that_is_made_again_adopts_its_orphans() {
    let workloads = column(&run(""), "workloads", "workload").join(" ");
    for workload in ["sts db", "deploy web", "rs files", "ds agent"] {
        let plan = format!(
            "kubectl get {workload} -o yaml > f; kubectl delete {workload} --cascade=orphan; sleep 60; kubectl apply -f f"
        );
        let report = assert_judged(&plan, "safe", None);
        assert_eq!([column(&report, "evictions", "pod"), column(&report, "placements", "pod")], [[""; 0]; 2], "{plan}");
        assert_eq!(column(&report, "workloads", "workload").join(" "), workloads);
        assert!(report["workloads"].as_array().unwrap().iter().all(|row| row["minServing"] == row["readyBefore"]));
    }
    let edited = "kubectl get sts db -o yaml | sed 's/image: db/image: db:2/' > f
                  kubectl delete sts db --cascade=orphan; kubectl apply -f f";
    assert_eq!(column(&run(edited), "evictions", "pod"), ["default/db-1", "default/db-0"]);
}

#[test]
fn a_stateful_set_that_is_made_again_waits_for_its_pods_names() {
    let report = run("kubectl get sts db -o json | kubectl replace --force -f -");
    assert_eq!(column(&report, "placements", "pod"), ["default/db-0", "default/db-1"]);
    assert_eq!(report["placements"][0]["at"].as_f64().unwrap() as i64, 30);
}

#[test]
fn timeout_kills_its_command_with_status_124() {
    let report =
        run("timeout 10m kubectl drain a-1 --ignore-daemonsets\n[ $? = 124 ] && timeout 9 kubectl uncordon a-1");
    assert_eq!(column(&report, "steps", "status"), ["failed", "ok"]);
    assert_eq!(report["steps"][0]["finishedAt"], 600.0);
    assert!(column(&report, "findings", "code").contains(&"drain-blocked"));
}

#[test]
fn a_saved_budget_comes_back_unless_it_has_changed_since() {
    let drain = "kubectl drain -l pool=a --ignore-daemonsets --pod-selector app=web --timeout=1m";
    for format in ["yaml", "json"] {
        let save = format!("mkdir -p saved; kubectl get pdb -o {format} > saved/all.{format}; kubectl delete pdb web");
        let statuses = |rest: &str| column(&run(&format!("{save}; {rest}; rm -r saved")), "steps", "status").join(" ");
        assert_eq!(statuses(&format!("{drain}; kubectl apply -f saved")), "ok ok ok");
        assert_eq!(statuses(&format!("kubectl apply -f saved; {drain}")), "ok ok failed");
    }
    let loosen = r#"kubectl patch pdb web -p '{"spec":{"minAvailable":0}}'"#;
    assert_judged(
        &format!("kubectl get pdb web -o yaml > f; {loosen}; kubectl apply -f f"),
        "unsafe",
        Some("step-failed"),
    );
    assert_judged(
        &format!("kubectl get pdb -o yaml | sed /resourceVersion/d > f; {loosen}; kubectl apply -f f"),
        "safe",
        None,
    );
}

#[test]
fn a_changed_template_rolls_out_and_can_be_undone() {
    let evicted = |plan: &str| column(&assert_judged(plan, "safe", None), "evictions", "workload").len();
    let set = "kubectl set env deploy/web A=1 B=2; kubectl rollout status deploy/web";
    assert_eq!(evicted(set), 2);
    assert_eq!(evicted(&format!("{set}; kubectl set env deploy/web B=2 A=1 C-")), 2);
    assert_eq!(evicted(&format!("{set}; kubectl rollout undo deploy/web")), 4);
    assert_eq!(evicted("kubectl get deploy web -o yaml | kubectl replace -f -"), 0);
    assert_eq!(evicted("kubectl get deploy web -o yaml | sed 's/100m/200m/' | kubectl replace -f -"), 2);
    let too_large = "kubectl set resources deploy/web -c 'w*' --requests=cpu=9";
    assert_judged(too_large, "unsafe", Some("pending"));
    assert_eq!(evicted(&format!("{too_large}; sleep 60; kubectl rollout undo deploy/web")), 0);
    assert_judged("kubectl rollout undo sts/db", "inconclusive", Some("not-modelled"));
}

#[test]
fn a_scenario_given_as_a_snapshot_is_named_as_one() {
    Sandbox::new()
        .write("s.yaml", SCENARIO)
        .rehearse(&["run", "-f", "s.yaml"])
        .is_refused(&["a scenario", "without -f"]);
}
