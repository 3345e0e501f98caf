use serde_json::json;

use super::{simulator, started};
use crate::analysis::tests::fixture::{Fixture, nodes, parsed};
use crate::journal::RunRecord;
use crate::model::Millis;
use crate::sim::Simulation;

/// It gives every component but the autoscaler something to remember.
const PLAN: &str = "
kubectl drain a --ignore-daemonsets --timeout=10m
kubectl rollout restart deployment/web
kubectl rollout status deployment/web
# rehearse: add-nodes general 1
# rehearse: node-down b
sleep 400
kubectl delete node b
kubectl uncordon a
";

fn busy_cluster() -> Fixture {
    let mut fixture = nodes(&["a", "b", "c"])
        .web(&["a", "a", "b"])
        .budget("web", 2)
        .workload("StatefulSet", "db", &["b"], json!({}))
        .workload("Job", "batch", &["a"], json!({}))
        .workload("DaemonSet", "agent", &["a", "b", "c"], json!({}));
    fixture.settings.pod_startup = None;
    fixture
}

fn written(record: &RunRecord) -> String {
    let entries: Vec<_> = record.journal.iter().collect();
    let pods: Vec<_> = record.cluster.pods().iter().collect();
    format!("{entries:?}\n{:?}\n{pods:?}\n{:?} {:?}", record.journal.steps, record.plan_ended, record.ended)
}

fn assert_every_fork_ends_as(mut simulation: Simulation, unforked: &RunRecord) {
    let expected = written(unforked);
    let mut steps = 0;
    loop {
        assert_eq!(written(&simulation.clone().finish().unwrap()), expected, "the fork after {steps} steps");
        if !simulation.step().unwrap() {
            break;
        }
        steps += 1;
    }
    assert!(steps > 50, "{steps}");
    assert_eq!(written(&simulation.finish().unwrap()), expected);
}

#[test]
fn a_fork_at_any_step_and_its_original_both_end_as_an_unforked_run() {
    let fixture = busy_cluster();
    let (simulator, settings) = simulator(&fixture);
    assert_every_fork_ends_as(started(&fixture, &[&[PLAN]]), &simulator.run(&parsed(PLAN), &settings).unwrap());
}

#[test]
fn a_fork_keeps_its_jobs_and_its_rollback() {
    let start = || {
        let jobs = ["kubectl drain a --ignore-daemonsets", "kubectl drain b --ignore-daemonsets"];
        let mut simulation = started(&busy_cluster(), &[&jobs]);
        simulation.roll_back_at(Millis::seconds(40), &parsed(""));
        simulation
    };
    assert_every_fork_ends_as(start(), &start().finish().unwrap());
}

#[test]
fn a_further_program_runs_in_the_fork_alone() {
    let mut original = started(&nodes(&["a", "b"]), &[&["sleep 100"]]);
    for (at, starts) in [(30, 100), (250, 250)] {
        original.advance_to(Millis::seconds(at)).unwrap();
        let mut fork = original.clone();
        fork.submit(parsed("kubectl cordon a").start());
        let record = fork.finish().unwrap();
        assert_eq!(record.journal.steps[1].started, Millis::seconds(starts));
        assert_eq!(record.plan_ended, record.journal.steps[1].finished);
    }
    let record = original.finish().unwrap();
    assert_eq!((record.journal.steps.len(), record.plan_ended), (1, Some(Millis::seconds(100))));
    assert!(record.cluster.present_nodes().all(|(_, node)| !node.unschedulable));
}
