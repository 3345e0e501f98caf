//! Holds `rehearse reconstruct` against each case's first run, which its evidence was taken from.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use itertools::Itertools;
use libtest_mimic::{Failed, Trial};
use serde_json::Value;

use crate::Fallible;
use crate::case::{Case, Mode, read};

const EVICTION: [&str; 3] = ["pod", "node", "cause"];
const PLACEMENT: [&str; 2] = ["pod", "node"];
const FROM_EVENTS: [(&str, &str, &[&str]); 4] = [
    ("evictions, by pod and node", "evictions", &PLACEMENT),
    ("evictions, with their cause", "evictions", &EVICTION),
    ("placements", "placements", &PLACEMENT),
    ("Pending pods", "pending", &["pod"]),
];
/// For each of those: how many were recovered, and how many there were.
static SHARES: [[AtomicUsize; 2]; 4] = [const { [const { AtomicUsize::new(0) }; 2] }; 4];

type Check = fn(&Case, &Value) -> Fallible<()>;

pub fn trials(name: &str) -> Vec<Trial> {
    let mut checks: Vec<(&str, Check)> = vec![("audit-log", from_the_audit_log), ("events", from_events)];
    // A case that cannot be loaded fails in each of its trials.
    if Case::load(name).is_ok_and(|case| case.rules.mode == Mode::Exact && only_taints_cordons_or_drains(&case)) {
        checks.push(("emitted-plan", emitted_plan));
    }
    let trial = |(kind, check): (&str, Check)| {
        let name = name.to_owned();
        Trial::test(format!("reconstruct/{kind}/{name}"), move || -> Result<(), Failed> {
            let case = Case::load(&name)?;
            let observed: Value = read(&case.folder.join("observed.json"))?;
            Ok(check(&case, &observed["runs"][0])?)
        })
    };
    checks.into_iter().map(trial).collect()
}

pub fn print_shares() {
    for ((what, ..), [recovered, all]) in FROM_EVENTS.iter().zip(&SHARES).filter(|(_, it)| it[1].load(Relaxed) > 0) {
        println!("from snapshots and events alone: {} of {} {what}", recovered.load(Relaxed), all.load(Relaxed));
    }
}

fn only_taints_cordons_or_drains(case: &Case) -> bool {
    let verbs = ["kubectl taint ", "kubectl cordon ", "kubectl uncordon ", "kubectl drain "];
    case.runs.iter().flat_map(|run| &run.steps).all(|step| verbs.iter().any(|verb| step.command.starts_with(verb)))
}

fn rows(report: &Value, list: &str, fields: &[&str]) -> Vec<String> {
    let rows = report[list].as_array().into_iter().flatten();
    rows.map(|row| fields.iter().map(|field| row[field].as_str().unwrap_or("?")).join(" ")).sorted().collect()
}

/// Those of `these` that `those` lacks, counting repeats.
fn beyond(these: &[String], those: &[String]) -> Vec<String> {
    let mut left: BTreeMap<_, _> = those.iter().counts().into_iter().collect();
    let mut take = |row: &String| {
        left.iter_mut().any(|(held, count)| *held == row && count.checked_sub(1).map(|less| *count = less).is_some())
    };
    these.iter().filter(|row| !take(row)).cloned().collect()
}

fn require_equal(what: &str, ours: &[String], truth: &[String]) -> Fallible<()> {
    let (invented, missed) = (beyond(ours, truth), beyond(truth, ours));
    if ours == truth { Ok(()) } else { Err(format!("{what}: invented {invented:?}, missed {missed:?}").into()) }
}

fn reconstruct(case: &Case, evidence: &[&str]) -> Fallible<Value> {
    case.ask(&[&["reconstruct", "-f", &case.rules.snapshot, "--runs", "1", "-o", "json"], evidence].concat())
}

fn from_the_audit_log(case: &Case, truth: &Value) -> Fallible<()> {
    let alone = ["--audit-log", "audit.log.gz"];
    let with_the_rest = [&alone[..], &["--events", "events.json.gz", "--after", "after.json.gz"]].concat();
    for evidence in [&alone[..], &with_the_rest] {
        let report = reconstruct(case, evidence)?;
        for (list, fields) in [("evictions", &EVICTION[..]), ("placements", &PLACEMENT), ("pending", &["pod"])] {
            require_equal(
                &format!("{list} from {evidence:?}"),
                &rows(&report, list, fields),
                &rows(truth, list, fields),
            )?;
        }
    }
    Ok(())
}

fn from_events(case: &Case, truth: &Value) -> Fallible<()> {
    let report = reconstruct(case, &["--events", "events.json.gz", "--after", "after.json.gz"])?;
    for ((_, list, fields), [recovered, all]) in FROM_EVENTS.iter().zip(&SHARES) {
        let real = rows(truth, list, fields);
        all.fetch_add(real.len(), Relaxed);
        recovered.fetch_add(real.len() - beyond(&real, &rows(&report, list, fields)).len(), Relaxed);
    }
    require_equal("pending", &rows(&report, "pending", &["pod"]), &rows(truth, "pending", &["pod"]))?;
    let without_later = reconstruct(case, &["--events", "events.json.gz"])?;
    for report in [report, without_later] {
        let invented = beyond(&rows(&report, "evictions", &PLACEMENT), &rows(truth, "evictions", &PLACEMENT));
        require_equal("evictions", &invented, &[])?;
    }
    Ok(())
}

fn emitted_plan(case: &Case, _: &Value) -> Fallible<()> {
    let folder = tempfile::tempdir()?;
    let emitted = folder.path().join("recovered.sh").display().to_string();
    reconstruct(case, &["--audit-log", "audit.log.gz", "--emit-plan", &emitted])?;
    let evictions = |plan: &str| -> Fallible<_> {
        let arguments = case.arguments(0);
        let arguments = arguments.iter().map(|word| if word == "plan.sh" { plan } else { word }).collect_vec();
        Ok(rows(&case.ask(&arguments)?, "evictions", &["workload"]))
    };
    require_equal(&std::fs::read_to_string(&emitted)?, &evictions(&emitted)?, &evictions("plan.sh")?)
}
