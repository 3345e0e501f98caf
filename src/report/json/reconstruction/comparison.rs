//! A rehearsal beside what happened, workload by workload.

use std::collections::BTreeMap;

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;

use super::DisagreementRow;
use crate::finding::Verdict;
use crate::report::json::Report;

const MEASURES: [&str; 5] = ["evicted", "placed", "pending", "minReady", "readyAfter"];

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Prediction {
    /// What `rehearse run` would have said.
    pub verdict: Verdict,
    #[serde(flatten)]
    pub comparison: Comparison,
    pub disagreement: Option<DisagreementRow>,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Comparison {
    /// Five for each workload that is affected on either side.
    pub compared: usize,
    pub agreed: usize,
    pub differences: Vec<Difference>,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Difference {
    pub workload: String,
    /// `evicted`, `placed`, `pending`, `minReady` or `readyAfter`.
    pub measure: &'static str,
    pub happened: usize,
    pub predicted: usize,
}

fn measures(report: &Report) -> BTreeMap<&String, [usize; 5]> {
    let evicted = report.evictions.iter().counts_by(|row| row.workload.as_str());
    let placed = report.placements.iter().counts_by(|row| row.workload.as_str());
    let pending = report.pending.iter().counts_by(|row| row.workload.as_str());
    let rows = report.workloads.iter().map(|row| {
        let [evicted, placed, pending] =
            [&evicted, &placed, &pending].map(|it| it.get(row.workload.as_str()).copied().unwrap_or(0));
        (&row.workload, [evicted, placed, pending, row.min_ready as usize, row.ready_after as usize])
    });
    rows.collect()
}

impl Comparison {
    pub fn new(real: &Report, model: &Report) -> Self {
        let sides = [measures(real), measures(model)];
        let affected = real.workloads.iter().chain(&model.workloads).filter(|row| row.affected);
        let affected = affected.map(|row| &row.workload).sorted().dedup().collect_vec();
        let differences = affected.iter().flat_map(|workload| {
            let [happened, predicted] = sides.each_ref().map(|side| side.get(*workload).copied().unwrap_or_default());
            let unequal = itertools::izip!(MEASURES, happened, predicted).filter(|(_, one, other)| one != other);
            unequal.map(|(measure, happened, predicted)| Difference {
                workload: (*workload).clone(),
                measure,
                happened,
                predicted,
            })
        });
        let (differences, compared) = (differences.collect_vec(), affected.len() * MEASURES.len());
        Self { compared, agreed: compared - differences.len(), differences }
    }
}
