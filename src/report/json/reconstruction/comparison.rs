//! A rehearsal beside what happened, workload by workload.

use std::collections::BTreeMap;

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;

use super::DisagreementRow;
use crate::finding::Verdict;
use crate::model::WorkloadName;
use crate::report::json::run::Report;
use crate::util::Ordered;

const MEASURES: [&str; 5] = ["evicted", "placed", "pending", "minReady", "readyAfter"];

/// A rehearsal of the runbook that was followed, scored against what happened.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Prediction {
    /// What `rehearse run` would have said.
    pub verdict: Verdict,
    /// How its figures compare with those of what happened.
    #[serde(flatten)]
    pub comparison: Comparison,
    /// The first point where it parts from the record. Null if it never does.
    pub disagreement: Option<DisagreementRow>,
}

/// The figures of a rehearsal beside those of what happened.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Comparison {
    /// How many figures were compared: five for each workload that is affected on either side.
    pub compared: usize,
    /// How many of those figures agree.
    pub agreed: usize,
    /// The figures on which they differ.
    pub differences: Vec<Difference>,
}

/// A figure on which a rehearsal and the record differ.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Difference {
    /// The workload, as `Kind/namespace/name`.
    pub workload: WorkloadName,
    /// The figure: `evicted`, `placed`, `pending`, `minReady` or `readyAfter`.
    pub measure: &'static str,
    /// Its value in the record.
    pub happened: usize,
    /// Its value in the rehearsal.
    pub predicted: usize,
}

/// Each workload's figures, in the order of [`MEASURES`].
fn measures(report: &Report) -> BTreeMap<WorkloadName, [usize; 5]> {
    let evicted = report.evictions.iter().counts_by(|row| row.ids.workload);
    let placed = report.placements.iter().counts_by(|row| row.ids.workload);
    let pending = report.pending.iter().counts_by(|row| row.ids.workload);
    let rows = report.workloads.iter().map(|row| {
        let [evicted, placed, pending] = [&evicted, &placed, &pending].map(|it| it.get(&row.id).copied().unwrap_or(0));
        (row.workload, [evicted, placed, pending, row.min_ready as usize, row.ready_after as usize])
    });
    rows.collect()
}

impl Comparison {
    pub fn new(real: &Report, model: &Report) -> Self {
        let sides = [measures(real), measures(model)];
        let affected = real.workloads.iter().chain(&model.workloads).filter(|row| row.affected);
        let affected =
            affected.map(|row| row.workload).ordered_by_cached_key(ToString::to_string).dedup().collect_vec();
        let differences = affected.iter().flat_map(|workload| {
            let [happened, predicted] = sides.each_ref().map(|side| side.get(workload).copied().unwrap_or_default());
            let unequal = itertools::izip!(MEASURES, happened, predicted).filter(|(_, one, other)| one != other);
            unequal.map(|(measure, happened, predicted)| Difference {
                workload: *workload,
                measure,
                happened,
                predicted,
            })
        });
        let differences = differences.collect_vec();
        let compared = affected.len() * MEASURES.len();
        Self { compared, agreed: compared - differences.len(), differences }
    }
}
