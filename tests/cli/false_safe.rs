//! Changes that do harm which the last state alone does not show.

use serde_json::{Value, json};

use crate::engine::{column, run, run_edited, with_workload};

const DRAIN_GPU: &str = "kubectl drain gpu-1 --ignore-daemonsets";

fn has(report: &Value, severity: &str, code: &str) -> bool {
    report["findings"].as_array().unwrap().iter().any(|it| it["severity"] == severity && it["code"] == code)
}

#[test]
fn a_loop_is_unsafe_even_if_the_plan_ends_it_later() {
    let cluster = with_workload(
        "{name: spot, nodeSelector: {pool: a}, \
          tolerations: [{key: k, operator: Exists, effect: NoExecute, tolerationSeconds: 60}]}",
    );
    for (window, loops) in [(90, false), (600, true)] {
        let report = run(
            &cluster,
            &format!("kubectl taint nodes a-1 k:NoExecute\nsleep {window}\nkubectl taint nodes a-1 k-"),
            &[],
        );
        assert_eq!(has(&report, "unsafe", "eviction-loop"), loops, "{window}");
    }
}

#[test]
fn a_workload_that_was_scaled_to_zero_is_out_from_when_it_wants_pods_again() {
    let plan = "kubectl scale deploy/web --replicas=0\nkubectl cordon a-1 b-1\nsleep 100\n\
                kubectl scale deploy/web --replicas=2\nsleep 3600\nkubectl uncordon a-1 b-1";
    let report = run(&with_workload("{name: web, replicas: 2}"), plan, &[]);
    assert_eq!(report["workloads"][0]["secondsAtZero"].as_f64().unwrap() as i64, 3600 + 10);
    assert!(has(&report, "unsafe", "outage"));
}

#[test]
fn a_pending_pod_that_a_scale_down_removed_excuses_no_new_one() {
    let cluster = with_workload("{name: web, replicas: 3, requests: {cpu: 3}}");
    assert_eq!(run(&cluster, "kubectl delete pods --field-selector spec.nodeName=", &[])["verdict"], "safe");
    let report =
        run(&cluster, "kubectl scale deploy/web --replicas=2\nsleep 5\nkubectl rollout restart deploy/web", &[]);
    assert!(has(&report, "unsafe", "pending"));
}

#[test]
fn a_node_that_lingers_without_its_agent_is_a_gap_even_if_it_is_deleted_in_the_end() {
    let cluster = with_workload("{name: agent, kind: DaemonSet}");
    let retire = |pause| format!("kubectl taint nodes a-1 k:NoExecute\nsleep {pause}\nkubectl delete node a-1");
    for (plan, verdict) in [(retire(60), "safe"), (retire(7200), "risky"), ("kubectl delete ds agent".into(), "risky")]
    {
        assert_eq!(run(&cluster, &plan, &[])["verdict"], verdict, "{plan}");
    }
}

#[test]
fn a_daemon_on_a_deleted_node_counts_against_no_budget() {
    let cluster = with_workload("{name: agent, kind: DaemonSet, pdb: {minAvailable: 2}}");
    assert_eq!(run(&cluster, "kubectl delete node a-1", &[])["verdict"], "safe");
}

#[test]
fn a_step_that_whole_grace_periods_would_time_out_is_noted() {
    let cluster = with_workload("{name: db, kind: StatefulSet, replicas: 2, terminationGracePeriodSeconds: 200}");
    for (timeout, noted) in [("5m", true), ("10m", false)] {
        let plan = format!("kubectl rollout restart sts/db\nkubectl rollout status sts/db --timeout={timeout}");
        assert_eq!(has(&run(&cluster, &plan, &[]), "note", "slow-shutdown"), noted, "{timeout}");
    }
}

#[test]
fn a_drain_of_a_pod_with_a_finalizer_cannot_be_judged() {
    for (finalizer, in_doubt) in [("example.com/hold", true), ("batch.kubernetes.io/job-tracking", false)] {
        let report = run_edited("gpu-pool-noexecute", DRAIN_GPU, |object| {
            object["metadata"]["finalizers"] = json!([finalizer]);
            true
        });
        assert_eq!(has(&report, "inconclusive", "finalizer"), in_doubt, "{finalizer}");
    }
}

#[test]
fn a_replacement_is_never_given_less_than_its_template_asks() {
    let nowhere = json!({"matchExpressions": [{"key": "pool", "operator": "In", "values": ["none"]}]});
    let anywhere = json!({"matchExpressions": [{"key": "pool", "operator": "Exists"}]});
    let requiring = |term: &Value| json!({"nodeAffinity": {"requiredDuringSchedulingIgnoredDuringExecution": {"nodeSelectorTerms": [term]}}});
    for by_affinity in [false, true] {
        let report = run_edited("gpu-pool-noexecute", DRAIN_GPU, |object| {
            match (object.pointer_mut("/spec/template/spec"), by_affinity) {
                (Some(spec), false) => spec["containers"][0]["resources"] = json!({"requests": {"cpu": "500"}}),
                (Some(spec), true) => spec["affinity"] = requiring(&nowhere),
                (None, _) => {}
            }
            if object["kind"] == "Pod" {
                object["spec"]["affinity"] = requiring(&anywhere);
            }
            object["kind"] != "DaemonSet"
        });
        assert!(!column(&report, "pending", "pod").is_empty() && column(&report, "placements", "pod").is_empty());
    }
}

#[test]
fn a_misspelt_field_is_named_in_the_report() {
    let report = run_edited("gpu-pool-noexecute", "", |object| {
        if object["kind"] == "Pod" {
            object["spec"]["nodeSelecter"] = json!({});
        }
        true
    });
    assert!(report["assumptions"].to_string().contains("PodSpec.nodeSelecter"));
}

#[test]
fn a_relabel_that_brings_a_shunned_pod_into_a_zone_leaves_its_residents_latent() {
    let cluster = "
  pools:
    - {name: a, nodes: 1, zones: [east], allocatable: {cpu: 4, memory: 8Gi}}
    - {name: b, nodes: 1, zones: [west], allocatable: {cpu: 4, memory: 8Gi}}
  workloads:
    - {name: noisy, nodeSelector: {pool: b}}
  manifests:
    - apiVersion: apps/v1
      kind: Deployment
      metadata: {name: quiet}
      spec:
        selector: {matchLabels: {app: quiet}}
        template:
          metadata: {labels: {app: quiet}}
          spec:
            nodeSelector: {pool: a}
            affinity:
              podAntiAffinity:
                requiredDuringSchedulingIgnoredDuringExecution:
                  - {topologyKey: topology.kubernetes.io/zone, labelSelector: {matchLabels: {app: noisy}}}
            containers: [{name: main, image: quiet}]";
    let report = run(cluster, "kubectl label node b-1 topology.kubernetes.io/zone=east --overwrite", &[]);
    let mut findings = report["findings"].as_array().unwrap().iter();
    assert!(findings.any(|it| it["code"] == "latent-unschedulable" && it["subject"] == "Deployment/default/quiet"));
}
