//! Tests of the comparer: a recorded run agrees with its own case, and a doctored one does not.

use libtest_mimic::{Failed, Trial};

use crate::case::Case;
use crate::compare::{EXACT_SEEDS, Outcome, SAMPLED_SEEDS, over_seeds};
use crate::report::{Report, WrongPool};

type Doctor = fn(&mut Report);
type Check = fn() -> Result<(), Failed>;

const EXACT: &str = "zonal-volume";
const SAMPLED: &str = "scoring-01";
const TOTALS: &str = "mass-eviction";

/// A name, the case, the fault put into its first run, and the fact that must then differ.
const FAULTS: &[(&str, &str, Doctor, &str)] = &[
    ("a_missing_eviction", EXACT, |r| r.evictions.clear(), "evicted by eviction, count"),
    ("an_extra_eviction", EXACT, |r| r.evictions.push(r.evictions[0].clone()), "eviction, count"),
    ("another_cause", EXACT, |r| r.evictions[0].cause = "taint".into(), "evicted by taint"),
    ("a_late_eviction", EXACT, |r| r.evictions[0].at += 3.5, "evicted by eviction, at"),
    ("a_missing_pending_pod", EXACT, |r| r.pending.clear(), "db: pending:"),
    ("another_message", EXACT, |r| r.pending[0].message = Some("No.".into()), "pending because"),
    ("another_first_count", EXACT, |r| r.workloads[0].ready_before += 1, "readyBefore"),
    ("another_lowest_count", EXACT, |r| r.workloads[0].min_ready += 1, "minReady"),
    ("another_last_count", EXACT, |r| r.workloads[0].ready_after += 1, "readyAfter"),
    ("another_pool", EXACT, |r| r.workloads[0].nodes[0] = "x".into(), "ends on pool general"),
    ("a_repeated_workload", EXACT, |r| r.workloads.push(r.workloads[0].clone()), "listed twice"),
    ("another_status", EXACT, |r| r.steps[0].status = "failed".into(), "step 0 status"),
    ("a_step_that_never_ends", EXACT, |r| r.steps[0].finished_at = None, "step 0 finished"),
    ("no_wrong_pool_list", EXACT, |r| r.wrong_pool = None, "wrongPool"),
    ("a_false_wrong_pool", EXACT, accuse_of_wrong_pool, "wrongPool"),
    ("an_unknown_node", SAMPLED, |r| r.placements[0].node = "x".into(), "on unknown nodes"),
    ("another_order", SAMPLED, |r| r.placements.reverse(), "placement 0"),
    ("instant_evictions", TOTALS, evict_at_once, "quartiles at"),
];

pub fn trials() -> Vec<Trial> {
    let faults = FAULTS.iter().map(|&(name, case, doctor, fact)| {
        Trial::test(format!("comparer::notices_{name}"), move || {
            let wrong = judge(&Case::load(case)?, |_, report| doctor(report))?.wrong;
            assert!(wrong.iter().any(|line| line.contains(fact)), "{wrong:?}");
            Ok(())
        })
    });
    let rules: [(&str, Check); 5] = [
        ("accepts_every_recording_as_its_own_prediction", accepts_recordings),
        ("accepts_a_time_within_the_tolerance", accepts_close_times),
        ("needs_every_seed_of_an_exact_case", needs_every_seed),
        ("needs_one_seed_of_a_sampled_case", needs_one_seed),
        ("leaves_out_racy_facts_and_those_that_varied", leaves_out_chance),
    ];
    let rules = rules.map(|(name, check)| Trial::test(format!("comparer::{name}"), check));
    faults.chain(rules).collect()
}

fn accuse_of_wrong_pool(report: &mut Report) {
    let workload = report.workloads[0].workload.clone();
    report.wrong_pool = Some(vec![WrongPool { workload }]);
}

fn evict_at_once(report: &mut Report) {
    for eviction in &mut report.evictions {
        eviction.at = 0.0;
    }
}

/// Compares the case with a product that returns the first recorded run, doctored.
fn judge(case: &Case, doctor: impl Fn(u64, &mut Report)) -> Result<Outcome, Failed> {
    let expected = case.rules.wrong_pool.iter().flatten().cloned();
    let mut faithful = case.runs[0].clone();
    faithful.wrong_pool = Some(expected.map(|workload| WrongPool { workload }).collect());
    Ok(over_seeds(case, |seed| {
        let mut report = faithful.clone();
        doctor(seed, &mut report);
        Ok(report)
    })?)
}

fn accepts_recordings() -> Result<(), Failed> {
    for name in crate::case_names()? {
        let outcome = judge(&Case::load(&name)?, |_, _| ())?;
        assert!(outcome.wrong.is_empty(), "{name}: {:?}", outcome.wrong);
        assert!(outcome.compared >= 5, "{name} compares next to nothing");
    }
    Ok(())
}

fn accepts_close_times() -> Result<(), Failed> {
    let outcome = judge(&Case::load(EXACT)?, |_, report| report.evictions[0].at += 2.5)?;
    assert!(outcome.wrong.is_empty(), "{:?}", outcome.wrong);
    Ok(())
}

fn needs_every_seed() -> Result<(), Failed> {
    let outcome = judge(&Case::load(EXACT)?, |seed, report| {
        if seed == EXACT_SEEDS - 1 {
            report.pending.clear();
        }
    })?;
    assert!(!outcome.wrong.is_empty());
    Ok(())
}

fn needs_one_seed() -> Result<(), Failed> {
    let case = Case::load(SAMPLED)?;
    for (right_seed, passes) in [(SAMPLED_SEEDS - 1, true), (SAMPLED_SEEDS, false)] {
        let outcome = judge(&case, |seed, report| {
            if seed != right_seed {
                report.placements.clear();
            }
        })?;
        assert_eq!(outcome.wrong.is_empty(), passes, "seed {right_seed}");
    }
    Ok(())
}

fn leaves_out_chance() -> Result<(), Failed> {
    let mut case = Case::load(EXACT)?;
    let all = judge(&case, |_, _| ())?.compared;
    case.rules.racy.push("step 0 status".into());
    case.runs[2].workloads[0].min_ready += 1;
    let outcome = judge(&case, |_, report| {
        report.steps[0].status = "failed".into();
        report.workloads[0].min_ready += 2;
    })?;
    assert_eq!((outcome.compared, outcome.wrong.len()), (all - 2, 0));
    Ok(())
}
