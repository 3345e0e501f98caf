//! One plan under several seeds, since ties, races and start-up times vary in a real cluster.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;

use rayon::prelude::*;

use crate::analysis::{Code, Finding, Verdict};
use crate::model::Cluster;
use crate::plan::Plan;
use crate::rehearsal::{Rehearsal, RunError, Stage, Summary};

/// Runs are folded in batches of this many, so memory does not grow with their number.
const BATCH: usize = 256;

/// The worst run, and what the others add to it.
pub(crate) struct Runs<'a> {
    pub stage: &'a Stage,
    /// Of those that are equally bad, the first.
    pub worst: Rehearsal,
    pub count: usize,
    pub verdicts: BTreeMap<Verdict, usize>,
    /// Every finding of any run, the gravest first.
    pub findings: Vec<Sighting>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Sighting {
    /// As the worst run has it, unless it is missing there or graver elsewhere.
    pub finding: Finding,
    pub seed: u64,
    pub runs: usize,
}

/// As many as are still instant. It goes by size and not by the clock, so that output is the same on any machine.
pub(crate) fn default_count(cluster: &Cluster) -> usize {
    match cluster.pods().len() + cluster.nodes().len() {
        0..=1_000 => 20,
        1_001..=5_000 => 5,
        _ => 1,
    }
}

#[derive(Default)]
struct Tally {
    verdicts: BTreeMap<Verdict, usize>,
    findings: BTreeMap<(Code, String), Sighting>,
    worst: Option<(Summary, u64)>,
}

impl Tally {
    fn add(&mut self, seed: u64, summary: Summary, findings: Vec<Finding>) {
        *self.verdicts.entry(summary.verdict).or_default() += 1;
        if self.worst.is_none_or(|(worst, _)| summary > worst) {
            self.worst = Some((summary, seed));
        }
        for finding in findings {
            let key = (finding.code, finding.subject.clone());
            let seen = self.findings.entry(key).or_insert_with(|| Sighting { finding: finding.clone(), seed, runs: 0 });
            seen.runs += 1;
            if finding.severity > seen.finding.severity {
                (seen.finding, seen.seed) = (finding, seed);
            }
        }
    }

    fn into_runs(mut self, stage: &Stage, worst: Rehearsal, count: usize) -> Runs<'_> {
        for finding in &worst.analysis.findings {
            let seen = self.findings.get_mut(&(finding.code, finding.subject.clone()));
            if let Some(seen) = seen.filter(|seen| seen.finding.severity == finding.severity) {
                (seen.finding, seen.seed) = (finding.clone(), worst.seed);
            }
        }
        let mut findings: Vec<_> = self.findings.into_values().collect();
        findings.sort_by(|a, b| a.finding.rank().cmp(&b.finding.rank()));
        Runs { stage, worst, count, verdicts: self.verdicts, findings }
    }
}

/// Seeds count up from the stage's. With no `count`, it follows from the cluster's size. `on_run` is called as each ends.
pub(crate) fn explore<'a>(
    stage: &'a Stage,
    plan: &Plan,
    count: Option<NonZeroUsize>,
    on_run: &(dyn Fn() + Sync),
) -> Result<Runs<'a>, RunError> {
    let count = count.map_or_else(|| default_count(&stage.cluster), NonZeroUsize::get);
    let first = stage.rehearse(plan, stage.settings.seed)?;
    on_run();
    let mut tally = Tally::default();
    tally.add(first.seed, first.summary(), first.analysis.findings.clone());
    for start in (1..count).step_by(BATCH) {
        let batch = (start..count.min(start.saturating_add(BATCH))).into_par_iter().map(|offset| {
            let rehearsal = stage.rehearse(plan, first.seed.wrapping_add(offset as u64));
            on_run();
            rehearsal.map(|rehearsal| (rehearsal.seed, rehearsal.summary(), rehearsal.analysis.findings))
        });
        // Collected in order first, so that which error is told does not depend on the threads.
        for run in batch.collect::<Vec<_>>() {
            let (seed, summary, findings) = run?;
            tally.add(seed, summary, findings);
        }
    }
    let worst = match tally.worst {
        Some((_, seed)) if seed != first.seed => stage.rehearse(plan, seed)?,
        _ => first,
    };
    Ok(tally.into_runs(stage, worst, count))
}
