//! Decides whether the product's reports agree with a recording.

use std::collections::BTreeSet;

use crate::Fallible;
use crate::case::{Case, Mode};
use crate::facts::Facts;
use crate::report::Report;

pub const EXACT_SEEDS: u64 = 4;
pub const SAMPLED_SEEDS: u64 = 128;

pub struct Outcome {
    pub seed: u64,
    pub compared: usize,
    /// One line for each fact that differs, starting with its name.
    pub wrong: Vec<String>,
}

/// The best seed's outcome for a sampled case, and the worst seed's for any other.
pub fn over_seeds(case: &Case, rehearse: impl Fn(u64) -> Fallible<Report>) -> Fallible<Outcome> {
    let real: Vec<Facts> = case.runs.iter().map(|run| Facts::of(run, case)).collect();
    let attempt = |seed| rehearse(seed).map(|report| compare(case, &real, &report, seed));
    let mut kept = attempt(0)?;
    if case.rules.mode == Mode::Sampled {
        for seed in 1..SAMPLED_SEEDS {
            if kept.wrong.is_empty() {
                break;
            }
            kept = std::cmp::min_by_key(kept, attempt(seed)?, |outcome| outcome.wrong.len());
        }
    } else {
        for seed in 1..EXACT_SEEDS {
            kept = std::cmp::max_by_key(attempt(seed)?, kept, |outcome| outcome.wrong.len());
        }
    }
    Ok(kept)
}

fn compare(case: &Case, real: &[Facts], report: &Report, seed: u64) -> Outcome {
    let tolerance = case.rules.tolerance_seconds;
    let predicted = Facts::of(report, case);
    let names: BTreeSet<_> = real.iter().chain([&predicted]).flat_map(Facts::names).collect();
    let mut outcome = Outcome { seed, compared: 0, wrong: Vec::new() };
    for name in names {
        let (first, ours) = (real[0].get(name), predicted.get(name));
        let steady = real.iter().all(|run| first.agrees_with(run.get(name), tolerance));
        if !steady || case.rules.racy.contains(name) {
            continue;
        }
        outcome.compared += 1;
        if !real.iter().any(|run| ours.agrees_with(run.get(name), tolerance)) {
            outcome.wrong.push(format!("{name}: real {first}, predicted {ours}"));
        }
    }
    if let Some(expected) = &case.rules.wrong_pool {
        outcome.compared += 1;
        outcome.wrong.extend(wrong_pool_fault(expected, report));
    }
    outcome
}

fn wrong_pool_fault(expected: &[String], report: &Report) -> Option<String> {
    let Some(rows) = &report.wrong_pool else {
        return Some("wrongPool: missing from the report".into());
    };
    let named: BTreeSet<_> = rows.iter().map(|row| &row.workload).collect();
    (named != expected.iter().collect()).then(|| format!("wrongPool: expected {expected:?}, predicted {named:?}"))
}
