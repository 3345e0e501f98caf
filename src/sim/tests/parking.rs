use serde_json::{Value, json};

use super::started;
use crate::analysis::tests::fixture::{Fixture, cpu, merged, nodes};
use crate::journal::{Event, RunRecord};
use crate::model::{Millis, NodeId, PodId, Version};

/// Enough nodes, all cordoned, for a few dozen Pending pods to be too many for futile attempts.
fn cordoned() -> Fixture {
    let cordon = || json!({"spec": {"unschedulable": true}});
    (0..30).fold(nodes(&[]), |fixture, number| fixture.node(&format!("n{number}"), "general", cordon()))
}

fn bindings(record: &RunRecord) -> Vec<(Millis, PodId, NodeId)> {
    let entries = record.journal.iter().map(|(_, entry)| entry);
    entries
        .filter_map(|it| if let Event::PodBound(pod, node) = it.event { Some((it.at, pod, node)) } else { None })
        .collect()
}

#[test]
fn pods_in_a_herd_are_placed_when_and_where_they_would_be_from_the_queue() {
    const PLAN: &str = "sleep 30\nkubectl uncordon n0\nsleep 30\nkubectl uncordon n1\nsleep 3\nkubectl uncordon n2\n\
                        sleep 30\nkubectl delete pod small-1 large-2 --force\nsleep 30\nkubectl uncordon n3";
    // A constraint that never binds changes nothing but that its pods join no herd.
    let idle = json!({"topologySpreadConstraints": [{
        "topologyKey": "kubernetes.io/hostname", "maxSkew": 1000, "whenUnsatisfiable": "DoNotSchedule"}]});
    for (seed, minor) in (0..6).zip([31, 34].into_iter().cycle()) {
        let placed = |rules: &Value| {
            let large = cordoned().workload("Pod", "large", &[""; 60], merged(cpu(3), rules));
            let mut fixture = large.workload("Pod", "small", &[""; 12], rules.clone());
            fixture.snapshot.server_version = Some(Version::v1(minor, 0));
            fixture.settings =
                crate::sim::Settings { seed, ..crate::sim::Settings::for_version(Version::v1(minor, 0)) };
            bindings(&started(&fixture, &[&[PLAN]]).finish().unwrap())
        };
        let from_herd = placed(&json!({}));
        assert!(from_herd.len() >= 8, "{from_herd:?}");
        assert_eq!(from_herd, placed(&idle), "seed {seed}");
    }
}

#[test]
fn a_pod_that_waits_for_its_victims_is_placed_once_they_are_gone() {
    let busy = cordoned().node("a", "general", json!({})).node("b", "general", json!({}));
    let fixture = busy.workload("Pod", "low", &["a", "a", "b", "b"], cpu(2)).workload(
        "Pod",
        "high",
        &[""; 60],
        merged(cpu(2), &json!({"priority": 10})),
    );
    let record = started(&fixture, &[&["sleep 1"]]).finish().unwrap();
    let times: Vec<_> = bindings(&record).into_iter().map(|(at, ..)| at).collect();
    assert_eq!(times.len(), 4);
    assert!(times.iter().all(|at| (Millis::seconds(30)..Millis::seconds(33)).contains(at)), "{times:?}");
}
