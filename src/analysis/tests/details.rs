use super::fixture::{EVICT_A, Fixture, cpu, nodes, parsed};
use crate::analysis::Framing;
use crate::finding::{Cause, Code, Figure, Finding, Severity, Subject};
use crate::journal::Interval;
use crate::model::{Millis, syntax};

fn framed(cluster: &Fixture, plan: &str, framing: &dyn Fn() -> Framing) -> Vec<Finding> {
    cluster.rehearser().rehearse_framed(&parsed(plan), 0, &|_| framing()).unwrap().analysis.findings
}

#[test]
fn an_outage_carries_its_cause_and_its_limit() {
    let findings = framed(&nodes(&["a", "b"]).web(&["a"]), EVICT_A, &Framing::default);
    let taint = syntax::taint("out:NoExecute").unwrap();
    assert_eq!(findings[0].detail.causes, [Cause::Taint(Some(taint)), Cause::Passing]);
    assert!(findings[0].detail.figures.contains(&Figure::Limit(Millis::minutes(5))));
}

#[test]
fn findings_are_alike_by_their_causes_whatever_their_figures() {
    let picky = serde_json::json!({"nodeSelector": {"no": "such"}});
    let cluster = nodes(&["a", "b"]).workload("Deployment", "full", &["b"], cpu(4));
    let cluster = cluster.workload("Deployment", "one", &["a"], cpu(1));
    let cluster = cluster.workload("Deployment", "two", &["a", "a"], cpu(1));
    let cluster = cluster.workload("Deployment", "picky", &["a"], picky);
    let findings = framed(&cluster, EVICT_A, &Framing::default);
    let pending: Vec<_> = findings.iter().filter(|finding| finding.code == Code::Pending).collect();
    let [one, picky, two] = pending[..] else { panic!("{pending:#?}") };
    assert_ne!(one.message, two.message);
    assert_eq!(one.likeness(), two.likeness());
    assert_ne!(one.likeness(), picky.likeness());
}

#[test]
fn the_window_is_held_against_the_part_of_the_run_that_is_timed() {
    let mut cluster = nodes(&["a"]).web(&["a"]);
    cluster.options.window = Some(Millis::seconds(30));
    let overruns = |from| {
        let timed = Some(Interval { from: Millis::seconds(from), to: Some(Millis::seconds(60)), entry: None });
        let findings = framed(&cluster, "sleep 60", &|| Framing { timed, ..Framing::default() });
        findings.into_iter().flat_map(|finding| finding.detail.figures).next()
    };
    assert_eq!(overruns(20), Some(Figure::Lasts(Millis::seconds(40))));
    assert_eq!(overruns(40), None);
}

#[test]
fn a_caveat_is_raised_only_where_the_verdict_would_be_better_without_it() {
    let caveat = Finding::new(Code::StepBlocked, Severity::Inconclusive, Subject::Plan, String::new());
    let has_caveat = |cluster: Fixture| {
        framed(&cluster, EVICT_A, &|| Framing { caveat: Some(caveat.clone()), ..Framing::default() }).contains(&caveat)
    };
    assert!(has_caveat(nodes(&["a", "b"]).web(&["a"])));
    assert!(!has_caveat(nodes(&["a"]).web(&["a"])));
}
