//! The run behind a report, and whose stories a page tells: every pod's in a small change, and a few of each fate in a
//! large one.

use itertools::Itertools;

use crate::analysis::Pools;
use crate::explain::{Explainer, Fate, PodExplanation, Traces};
use crate::finding::Subject;
use crate::journal::RunRecord;
use crate::model::{Cluster, PodId, WorkloadId, WorkloadName};
use crate::report::json::finding::RunFinding;
use crate::report::json::run::Report;
use crate::util::{Order, Ordered};

const MOST_WORKLOADS: usize = 120;
const MOST_PODS: usize = 360;
/// The summary and the findings name this many of each code, so their links must lead somewhere.
const FIRST_OF_A_CODE: usize = 4;

/// The run behind a report, for the sections of a page that show more than the report holds.
pub(crate) struct Scene<'a> {
    pub before: &'a Cluster,
    pub record: &'a RunRecord,
    pub pools: &'a Pools,
    /// Those that matter most come first.
    pub stories: Vec<Story>,
    /// How many workloads had a story to tell.
    pub candidates: usize,
}

/// What became of one workload's pods.
pub(crate) struct Story {
    pub id: WorkloadId,
    pub workload: WorkloadName,
    /// How many of its pods meet each fate.
    pub fates: Vec<(usize, Fate)>,
    /// The pods that are told of.
    pub pods: Vec<PodExplanation>,
}

/// The pods of one workload whose stories will be told.
struct Chosen {
    id: WorkloadId,
    fates: Vec<(usize, Fate)>,
    pods: Vec<PodId>,
}

impl<'a> Scene<'a> {
    /// `trace` finds out what the scheduler saw of the pods whose stories are told.
    pub fn new<E>(
        report: &Report,
        before: &'a Cluster,
        record: &'a RunRecord,
        pools: &'a Pools,
        trace: &dyn Fn(Vec<PodId>) -> Result<Traces, E>,
    ) -> Result<Self, E> {
        let explainer = Explainer::new(before, record, pools);
        let candidates = candidates(report, &record.cluster);
        let chosen = choose(&candidates, &record.cluster, &explainer);
        let traces = trace(chosen.iter().flat_map(|it| it.pods.iter().copied()).collect())?;
        let stories = tell(chosen, &record.cluster, &explainer.with_traces(traces));
        Ok(Self { before, record, pools, stories, candidates: candidates.len() })
    }
}

/// The workloads that are affected or have a finding, those that the first screen names first.
fn candidates(report: &Report, after: &Cluster) -> Vec<WorkloadId> {
    // A finding of another run can be about a workload that this run never made.
    let workload = |row: &RunFinding| match row.subject {
        Subject::Workload(id, name) => after.workloads().get(id).filter(|it| it.name == name).map(|_| id),
        _ => None,
    };
    let codes = report.findings.chunk_by(|a, b| (a.severity, a.code) == (b.severity, b.code));
    let mut all = codes.flat_map(|rows| rows.iter().take(FIRST_OF_A_CODE)).filter_map(workload).collect_vec();
    all.extend(report.worst_first().iter().map(|row| row.id));
    all.extend(report.findings.iter().chain(&report.preexisting).filter_map(workload));
    all.into_iter().unique().collect()
}

fn choose(candidates: &[WorkloadId], after: &Cluster, explainer: &Explainer<'_>) -> Vec<Chosen> {
    let share = MOST_PODS / candidates.len().clamp(1, MOST_WORKLOADS);
    let chosen = candidates.iter().take(MOST_WORKLOADS).map(|&id| {
        let mut pods = explainer.pods_of(id).into_iter().map(|pod| (explainer.fate(pod), pod)).collect_vec();
        // One that never finishes terminating matters more than one that went.
        pods.order_by_key(|(fate, pod)| (*fate, after.pod(*pod).gone));
        let fates = pods.iter().map(|(fate, _)| *fate).dedup_with_count().collect();
        // Fates take turns. Of the pods that nothing happened to, one is enough.
        let turns = pods.chunk_by(|a, b| a.0 == b.0).flat_map(|alike| alike.iter().enumerate());
        let turns = turns.filter(|(turn, (fate, _))| *turn == 0 || *fate < Fate::Stayed);
        let pods = turns.ordered().take(share).map(|(_, it)| it).ordered().map(|(_, pod)| *pod).collect();
        Chosen { id, fates, pods }
    });
    chosen.collect()
}

fn tell(chosen: Vec<Chosen>, after: &Cluster, explainer: &Explainer<'_>) -> Vec<Story> {
    let story = |Chosen { id, fates, pods }| Story {
        id,
        workload: after.workload(id).name,
        fates,
        pods: pods.into_iter().map(|pod| explainer.pod(pod)).collect(),
    };
    chosen.into_iter().map(story).collect()
}
