//! Commands that run at once.

use std::collections::BTreeSet;

use super::*;

/// When each step starts, in whole seconds.
#[track_caller]
fn starts(plan: &str) -> Vec<i64> {
    steps(&ran(plan, &[]).json()).iter().map(|step| step["startedAt"].as_f64().unwrap() as i64).collect()
}

#[test]
fn jobs_overlap_and_wait_holds_the_script_up() {
    assert_eq!(starts("sleep 10 & sleep 20 & wait; sleep 1"), [0, 0, 20]);
    assert_eq!(starts("sleep 10 & p=$!; sleep 20 & wait $p; sleep 30"), [0, 0, 10]);
    assert_eq!(starts("sleep 20 & sleep 10 & wait -n; sleep 30"), [0, 0, 10]);
    assert_eq!(starts("sleep 20 & (sleep 10 & wait); sleep 30"), [0, 0, 10]);
    assert_eq!(starts("echo 10 30 10 10 | xargs -n 1 -P 2 sleep; sleep 1"), [0, 0, 10, 20, 30]);
    assert_eq!(starts("parallel -j 2 sleep ::: 10 30 10; sleep 1"), [0, 0, 10, 30]);
}

#[test]
fn a_job_that_is_left_running_still_makes_its_change() {
    assert_eq!(ran("{ sleep 60; kubectl drain a-1; } &", &[]).json()["verdict"], "risky");
}

#[test]
fn a_job_that_only_watches_ends_with_the_script_or_when_it_is_killed() {
    let watch = "while true; do kubectl get nodes; sleep 5; done &\nkubectl drain a-2";
    for ending in ["", "; kill $!; wait"] {
        assert_eq!(ran(&format!("{watch}{ending}"), &[]).json()["verdict"], "safe");
    }
}

#[test]
fn a_change_that_is_killed_has_failed() {
    let report = ran("kubectl drain a-2 & sleep 5; kill $!", &[]).json();
    assert_eq!((&steps(&report)[0]["status"], &report["verdict"]), (&"failed".into(), &"unsafe".into()));
}

#[test]
fn seeds_explore_which_drain_gets_the_budget_first() {
    let first_to_end = |seed: u32| {
        let report = ran("kubectl drain a-2 & kubectl drain a-3 & wait", &["--seed", &seed.to_string()]).json();
        steps(&report)[0]["finishedAt"].as_f64() < steps(&report)[1]["finishedAt"].as_f64()
    };
    assert_eq!((0..12).map(first_to_end).collect::<BTreeSet<_>>().len(), 2);
}

#[test]
fn a_loop_that_spins_waits_for_the_job_beside_it() {
    assert_eq!(starts("sleep 10 & while kill -0 $!; do :; done; sleep 1"), [0, 10]);
    assert_eq!(starts("for i in 1 2; do while [ -n \"$(jobs -rp)\" ]; do :; done; sleep 10 & done"), [0, 10]);
    assert_eq!(starts("while :; do :; done & sleep 10; kill $!; sleep 1"), [0, 10]);
}
