use serde_json::json;

use super::fixture::*;
use crate::analysis::{Analysis, Baseline, Framing};
use crate::finding::{Code, Verdict};
use crate::journal::{Event, Journal};
use crate::sim::Until;

#[test]
fn a_pod_that_was_pending_is_listed_apart_and_only_further_ones_are_blamed() {
    let cluster = nodes(&["a", "b"]).workload("Deployment", "web", &["a", "b", ""], cpu(3));
    let report = cluster.check("sleep 5", &[]);
    assert_eq!(
        (brief(&report.preexisting), report.pending[0].preexisting),
        (vec!["unsafe pending web".to_owned()], true)
    );
    let report = cluster.check(EVICT_A, &["unsafe pending web"]);
    assert_says(&report, "pending", &["1 pod stays"]);
    assert_eq!(report.pending.len(), 2);
}

#[test]
fn a_pod_that_would_have_found_a_node_is_blamed_on_the_plan_that_closes_it() {
    let cluster = nodes(&["a", "b"]).workload("StatefulSet", "db", &["a", ""], cpu(3));
    let timed =
        json!({"tolerations": [{"key": "out", "operator": "Exists", "effect": "NoExecute", "tolerationSeconds": 60}]});
    let leaving =
        cluster.workload("Pod", "old", &["b"], merged(cpu(4), &timed)).edit("Node", "b", taint("out", "NoExecute"));
    let leaving = leaving.edit("Pod", "db-1", json!({"spec": {"tolerations": [{"key": "out", "operator": "Exists"}]}}));
    assert!(leaving.check("", &[]).pending.is_empty());
    leaving.check("kubectl cordon b", &["unsafe pending db"]);
}

#[test]
fn a_timer_that_was_running_is_not_the_plans_doing_however_early_the_run_stops() {
    let timed =
        json!({"tolerations": [{"key": "old", "operator": "Exists", "effect": "NoExecute", "tolerationSeconds": 60}]});
    let cluster = nodes(&["b"]).node("a", "other", taint("old", "NoExecute")).workload("Pod", "debug", &["a"], timed);
    let report = cluster.check("kubectl label node b x=y", &[]);
    assert!(report.evictions[0].preexisting && !report.workloads[0].affected);
    assert_eq!(brief(&report.preexisting), ["unsafe lost-for-good debug-0"]);
    cluster.until(Until::PlanEnd).check("kubectl label node b x=y", &[]);
}

#[test]
fn a_node_that_was_dead_already_is_not_the_plans_doing_under_any_seed() {
    let dead = json!({"status": {"conditions": [{"type": "Ready", "status": "Unknown"}]}});
    let mut cluster =
        nodes(&["b", "c"]).node("a", "general", dead).web(&["a", "b"]).workload("StatefulSet", "db", &["a"], json!({}));
    cluster.runs = 6;
    let report = cluster.check("kubectl label node b x=y\nsleep 500", &[]);
    assert_eq!(report.run.verdicts[&Verdict::Safe], 6);
    assert!(brief(&report.preexisting).contains(&"unsafe stuck-terminating db".to_owned()));
}

#[test]
fn moving_a_pod_that_never_was_ready_harms_nothing() {
    let crashing = json!({"status": {"conditions": [], "containerStatuses": [
        {"name": "main", "restartCount": 9, "state": {"waiting": {"reason": "CrashLoopBackOff"}}},
    ]}});
    let report = nodes(&["a", "b"]).web(&["a"]).edit("Pod", "web", crashing).check(DRAIN_A, &[]);
    assert_eq!(brief(&report.preexisting), ["risky degraded web"]);
}

#[test]
fn a_journal_with_no_steps_causes_or_budget_statuses_still_gives_the_findings() {
    let rehearser =
        nodes(&["a", "b"]).workload("Deployment", "web", &["a", "a", "b"], cpu(2)).budget("web", 2).rehearser();
    let mut record = rehearser.rehearse(&parsed(EVICT_A), 0).unwrap().record;
    let mut sparse = Journal::default();
    for (_, entry) in record.journal.iter() {
        if !matches!(entry.event, Event::StepStarted(_) | Event::BudgetChanged(..)) {
            sparse.record(entry.at, entry.event.clone(), None);
        }
    }
    record.journal = sparse;
    let analysis = Analysis::new(
        &rehearser.cluster,
        &record,
        &rehearser.index,
        &Baseline::default(),
        &rehearser.options,
        Framing::default(),
    );
    assert_eq!(analysis.findings.iter().map(|it| it.code).collect::<Vec<_>>(), [Code::Pending, Code::PdbBypassed]);
}
