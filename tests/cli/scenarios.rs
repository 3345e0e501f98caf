//! Scenario files: the bundled ones, the short forms, and what a slip in one is told.

use serde_json::{Value, json};

use crate::support::{Ran, Sandbox, case, repository};

const HEAD: &str = "\
apiVersion: rehearse/v1
cluster:
  pools:
    - {name: a, nodes: 2, zones: [x, y], allocatable: {cpu: 4, memory: 8Gi}}
    - {name: b, nodes: 2, zones: [x, y], allocatable: {cpu: 4, memory: 8Gi}}
  workloads:
";

/// The first line of `rest` is line 7.
fn run(rest: &str, flags: &[&str]) -> Ran {
    Sandbox::new()
        .write("s.yaml", format!("{HEAD}{rest}"))
        .rehearse(&[&["run", "s.yaml", "-o", "json"], flags].concat())
}

fn nodes_of(report: &Value, workload: &str) -> Value {
    report["workloads"].as_array().unwrap().iter().find(|row| row["workload"] == workload).unwrap()["nodes"].clone()
}

#[test]
fn every_scenario_in_the_repository_is_bundled_and_meets_its_expectations() {
    let sandbox = Sandbox::new();
    let listing = sandbox.rehearse(&["example"]).exits(0).stdout;
    let files: Vec<_> =
        std::fs::read_dir(repository("scenarios")).unwrap().map(|entry| entry.unwrap().path()).collect();
    assert_eq!(listing.lines().count(), files.len());
    for file in files {
        let printed = sandbox.rehearse(&["example", file.file_stem().unwrap().to_str().unwrap()]).exits(0).stdout;
        assert_eq!(printed, std::fs::read_to_string(&file).unwrap());
        let ran = Ran::of(sandbox.command(&["run", "-"]).write_stdin(printed));
        assert!(ran.stderr.contains("every expectation holds"), "{}: {}", file.display(), ran.stderr);
        ran.exits(0);
    }
}

#[test]
fn the_scenario_in_the_manual_runs_and_meets_its_expectations() {
    let manual = include_str!("../../docs/guides/scenarios.md");
    let example = manual.split("```yaml file=retire.yaml\n").nth(1).unwrap().split("```").next().unwrap();
    let ran = Sandbox::new().write("s.yaml", example).rehearse(&["run", "s.yaml"]).exits(0);
    assert!(ran.stderr.contains("every expectation holds"));
}

#[test]
fn the_short_forms_decide_where_pods_run() {
    let workloads = "    - {name: selects, replicas: 2, nodeSelector: {pool: b}, hostPorts: 80}
    - {name: apart, kind: StatefulSet, replicas: 5, onePer: node}
    - {name: prefers, preferNodes: {kubernetes.io/hostname: a-2}}
    - {name: agent, kind: DaemonSet, nodeSelector: {topology.kubernetes.io/zone: y}}
    - {name: starts, replicas: 3, requests: {cpu: 1500m}, startOn: [a-1, b-2]}
    - {name: batch, kind: Job, replicas: 2, startOn: a}
    - {name: bare, kind: Pod, startOn: b-1}
";
    let report = run(workloads, &[]).json();
    assert_eq!(report["input"]["pods"], 16);
    for (workload, nodes) in [
        ("Deployment/default/selects", json!(["b-1", "b-2"])),
        ("StatefulSet/default/apart", json!(["a-1", "a-2", "b-1", "b-2"])),
        ("Deployment/default/prefers", json!(["a-2"])),
        ("DaemonSet/default/agent", json!(["a-2", "b-2"])),
        ("Deployment/default/starts", json!(["a-1", "a-1", "b-2"])),
        ("Job/default/batch", json!(["a-1", "a-2"])),
        ("Pod/default/bare", json!(["b-1"])),
    ] {
        assert_eq!(nodes_of(&report, workload), nodes, "{workload}");
    }
    assert_eq!(
        (&report["verdict"], &report["evictions"], &report["placements"]),
        (&json!("safe"), &json!([]), &json!([]))
    );
}

#[test]
fn where_pods_start_does_not_bind_their_replacements_and_they_get_the_default_tolerations() {
    for kind in ["Deployment", "StatefulSet"] {
        let workload = format!("    - {{name: web, kind: {kind}, startOn: a-1}}\n");
        let plan = "plan: |\n  kubectl cordon -l pool=a\n  kubectl taint node a-1 out:NoExecute\n";
        let report = run(&format!("{workload}{plan}"), &[]).json();
        assert!(nodes_of(&report, &format!("{kind}/default/web"))[0].as_str().unwrap().starts_with("b-"));
        assert_eq!(report["workloads"][0]["readyBefore"], 1);
        let report = run(&format!("{workload}plan: |\n  # rehearse: node-down a-1\n"), &[]).json();
        assert!(report["evictions"][0]["at"].as_f64().unwrap() > 300.0);
    }
}

#[test]
fn a_slip_is_refused_with_its_line_and_what_was_meant() {
    for (rest, said) in [
        (
            "    - name: web\n      replcas: 2\n",
            "s.yaml:8: cluster.workloads[0].replcas: unknown key `replcas`; did you mean `replicas`?",
        ),
        (
            "    - name: web\nexpects:\n  verdict: safe\n",
            "s.yaml:8: expects: unknown key `expects`; did you mean `expect`?",
        ),
        ("    - name: web\n      pdbs:\n        minAvailable: 1\n", "s.yaml:8: cluster.workloads[0].pdbs: unknown key"),
        (
            "    - {name: web, kind: Statefulset}\n",
            "s.yaml:7: cluster.workloads[0].kind: unknown value `Statefulset`; did you mean `StatefulSet`?",
        ),
        ("    - {name: web, replicas: -1}\n", "s.yaml:7: cluster.workloads[0].replicas: expected a whole number"),
        ("    - {name: web, replicas: 4000000000}\n", "past the limit of 200000"),
        ("    - {name: web, replicas: 200001}\n", "s.yaml:7: cluster.workloads[0].replicas: past the limit of 200000"),
        (&"    - {name: web, replicas: 200000}\n".repeat(8), "past the limit of 1500000"),
        ("timing: {podStartup: 9999999999h}\n", "s.yaml:7: timing.podStartup: `9999999999h` is past the limit of 292"),
        ("    - {name: web, replicas: 150001, startOn: a}\n", "past the limit of 150000"),
        ("    - {replicas: 1}\n", "s.yaml:7: cluster.workloads[0]: missing key `name`"),
        ("    - name: web\n      requests: {cpu: lots}\n", "s.yaml:8: cluster.workloads[0].requests.cpu"),
        ("    - {name: web, requests: {memroy: 1Gi}}\n", "did you mean `memory`?"),
        ("    - {name: web, tolerations: [{key: a, efect: NoExecute}]}\n", "did you mean `effect`?"),
        ("    - {name: web, tolerations: [a=b:NoExecut]}\n", "s.yaml:7: cluster.workloads[0].tolerations[0]"),
        ("    - {name: web, tolerations: [{key: a, tolerationSeconds: 5}]}\n", "needs `effect: NoExecute`"),
        ("    - {name: web, pdb: {}}\n", "give one of `minAvailable` and `maxUnavailable`"),
        (
            "    - {name: web}\n    - {name: web}\n",
            "s.yaml:8: cluster.workloads[1].name: there is already a Deployment named web",
        ),
        ("    - {name: web, startOn: c}\n", "unknown pool or node `c`"),
        ("    - {name: web, replicas: 3, requests: {cpu: 3}, startOn: a}\n", "only 2 of its 3 pods can run there"),
        ("  manifests:\n    - {apiVersion: apps/v1, kind: Deploymnt}\n", "s.yaml:8: cluster.manifests[0].kind"),
        ("plan: |\n  sleep 1\n  kubectl taint node a-1 a=b:NoExecut\n", "s.yaml:9:"),
        ("plan: >\n  # First:\n  kubectl cordon a-1\n", "s.yaml:7: plan: YAML would join its lines"),
        ("plan: kubectl cordon a-1\n  kubectl cordon a-2\n", "s.yaml:7: plan: YAML would join its lines"),
        ("plan:\n  # rehearse: node-down a-1\n", "s.yaml:7: plan: it is empty, or YAML took it for a comment"),
        ("plan: |\n  sleep 1\n# rehearse: node-down a-1\n", "the directive on line 9 is outside the plan"),
        ("plan: sleep 1\nplanFile: a.sh\n", "not both"),
        ("timing: {podStartup: soon}\n", "s.yaml:7: timing.podStartup: `soon` is not a duration"),
        (
            "controlPlane:\n  settings: {node-eviction-rates: 1}\n",
            "s.yaml:8: controlPlane.settings.node-eviction-rates",
        ),
        ("intents:\n  - {pool: a, runOn: b}\n", "s.yaml:8: intents[0]"),
        ("expect: {findings: [outages]}\n", "did you mean `outage`?"),
        ("---\nkind: Pod\n", "a scenario is one YAML document"),
    ] {
        run(rest, &[]).is_refused(&[said]);
    }
}

#[test]
fn a_snapshot_in_place_of_a_scenario_is_told_where_it_goes() {
    Sandbox::new().rehearse(&["run", &case("zonal-volume", "cluster.yaml")]).is_refused(&["a snapshot goes after -f"]);
}

#[test]
fn each_expectation_that_fails_is_named_and_the_report_is_still_printed() {
    let rest = "    - {name: web, replicas: 2, startOn: a-1, nodeSelector: {kubernetes.io/hostname: a-1}}
plan: kubectl taint node a-1 out:NoExecute
expect:
  verdict: [safe, risky]
  findings: drain-blocked
  noFindings: pending
  evictions: {max: 1}
  pending: 2
  workloads:
    web: {readyBefore: 2, minReady: {min: 1}, secondsAtZero: {max: 100000}}
    wbe: {evictions: 0}
";
    let ran = run(rest, &[]).exits(1);
    assert!(ran.stdout.contains("\"verdict\": \"unsafe\""));
    let failures: Vec<_> =
        ran.stderr.lines().map(|line| line.strip_prefix("s.yaml: expectation failed: ").unwrap()).collect();
    let expected = [
        "the verdict is unsafe, not safe or risky",
        "there is no finding `drain-blocked`",
        "there is a finding `pending`, about Deployment/default/web",
        "evictions is 2, not at most 1",
        "no workload matches `wbe`",
        "Deployment/default/web: minReady is 0, not at least 1",
        "Deployment/default/web: secondsAtZero is without end, not at most 100000",
    ];
    assert_eq!(failures, expected);
}

#[test]
fn each_kind_of_intent_makes_a_landing_wrong() {
    let rest = "    - {name: web, startOn: a-1}\nplan: kubectl taint nodes -l pool=a out:NoExecute\nintents:\n  - ";
    for (intent, wrong) in [
        ("{workloads: web, runOn: a}", 1),
        ("{workloads: [default/w*], avoid: [b]}", 1),
        ("{pool: b, reservedFor: []}", 1),
        ("{pool: b, reservedFor: web}", 0),
    ] {
        assert_eq!(
            run(&format!("{rest}{intent}\n"), &[]).json()["wrongPool"].as_array().unwrap().len(),
            wrong,
            "{intent}"
        );
    }
}

#[test]
fn files_are_relative_to_the_scenario_and_a_plans_files_to_the_plan() {
    let pod = |name| {
        format!(
            "{{apiVersion: v1, kind: Pod, metadata: {{name: {name}}}, spec: {{containers: [{{name: c, image: c}}]}}}}"
        )
    };
    let sandbox = Sandbox::new();
    sandbox.write("deep/s.yaml", format!("{HEAD}  files: first.yaml\nplanFile: plans/p.sh\n"));
    sandbox.write("deep/first.yaml", pod("first")).write("deep/plans/second.yaml", pod("second"));
    sandbox.write("deep/plans/p.sh", "kubectl apply -f second.yaml\n");
    let report = sandbox.rehearse(&["run", "deep/s.yaml", "-o", "json"]).json();
    assert_eq!(nodes_of(&report, "Pod/default/first").as_array().unwrap().len(), 1);
    assert_eq!(report["placements"][0]["pod"], "default/second");
}

#[test]
fn a_scenario_gives_the_same_report_however_it_was_saved() {
    let text = std::fs::read_to_string(repository("scenarios/drain-blocked-by-pdb.yaml")).unwrap();
    let report =
        |bytes: Vec<u8>| Sandbox::new().write("s.yaml", bytes).rehearse(&["run", "s.yaml", "-o", "json"]).json();
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    let clean = report(text.clone().into());
    assert_eq!(report(windows.encode_utf16().flat_map(u16::to_le_bytes).collect()), clean);
    assert_eq!(report(windows.into()), clean);
    assert_eq!(report(format!("{text}...\n").replace("replicas: 3", "replicas: \"3\"").into()), clean);
}

#[test]
fn flags_win_over_the_scenario() {
    let rest = "    - {name: web, startOn: a-1}
plan: |
  # rehearse: node-down a-1
seed: 7
runs: 1
controlPlane: {version: 1.30, settings: {node-monitor-grace-period: 2m}}
";
    let evicted_at = |report: &Value| report["evictions"][0]["at"].as_f64().unwrap();
    let own = run(rest, &[]).json();
    assert_eq!((&own["input"]["version"], &own["run"]["seed"]), (&json!("1.30.0"), &json!(7)));
    let flagged = run(rest, &["--set", "node-monitor-grace-period=1m"]).json();
    assert!((evicted_at(&own) - evicted_at(&flagged) - 60.0).abs() < 1e-6);
    let flagged =
        run(rest, &["--seed", "9", "--kubernetes-version", "1.33.1", "--", "kubectl", "cordon", "a-1"]).json();
    assert_eq!((&flagged["input"]["version"], &flagged["run"]["seed"]), (&json!("1.33.1"), &json!(9)));
    assert_eq!(flagged["evictions"], json!([]));
}

#[test]
fn most_allocated_packs_the_pods_that_the_default_spreads() {
    let pods: String =
        (0..3).map(|n| format!("    - {{name: p{n}, kind: Pod, requests: {{cpu: 1, memory: 2Gi}}}}\n")).collect();
    let packing =
        "{profiles: [{pluginConfig: [{name: NodeResourcesFit, args: {scoringStrategy: {type: MostAllocated}}}]}]}";
    let nodes_used = |report: Value| {
        let nodes = (0..3).map(|n| nodes_of(&report, &format!("Pod/default/p{n}")).to_string());
        nodes.collect::<std::collections::BTreeSet<_>>().len()
    };
    assert_eq!(nodes_used(run(&pods, &[]).json()), 3);
    assert_eq!(nodes_used(run(&format!("{pods}controlPlane:\n  scheduler: {packing}\n"), &[]).json()), 1);
}

#[test]
fn a_scheduler_extender_is_said_and_leaves_no_safe_verdict() {
    let sandbox = Sandbox::new();
    sandbox.write("s.yaml", format!("{HEAD}    - {{name: web}}\n"));
    sandbox.write("config.yaml", "kind: KubeSchedulerConfiguration\nextenders: [{filterVerb: filter}]\n");
    let flags = ["run", "s.yaml", "--scheduler-config", "config.yaml", "--fail-on", "unsafe"];
    let ran = sandbox.rehearse(&[&flags[..], &["--", "kubectl", "drain", "-l", "pool=a"]].concat()).exits(3);
    assert!(ran.stdout.contains("extenders[0]") && ran.stderr.contains("extenders[0]"));
}

#[test]
fn a_scenario_that_is_pasted_with_its_fence_keeps_its_line_numbers() {
    let fenced = |plan: &str| {
        let text = format!("```yaml\n{HEAD}    - {{name: web}}\nplan: |\n  {plan}\n```\n");
        Sandbox::new().write("s.yaml", text).rehearse(&["run", "s.yaml", "-o", "json"])
    };
    assert_eq!(fenced("kubectl cordon a-1").json()["steps"][0]["status"], "ok");
    fenced("kubectl cordn a-1").is_refused(&["s.yaml:10:"]);
}
