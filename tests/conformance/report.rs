//! The part of the JSON report that is compared. A recorded run has the same shape.

use serde::Deserialize;

#[derive(Clone, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    pub steps: Vec<Step>,
    pub evictions: Vec<Eviction>,
    pub placements: Vec<Placement>,
    pub pending: Vec<Pending>,
    pub workloads: Vec<Workload>,
    /// Recordings have none.
    pub wrong_pool: Option<Vec<WrongPool>>,
    #[serde(default)]
    pub replacements: Vec<Replacement>,
}

#[derive(Clone, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Replacement {
    pub new_nodes: Vec<String>,
    pub turns: Vec<Turn>,
}

#[derive(Clone, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Turn {
    pub ended_at: Option<f64>,
}

#[derive(Clone, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Step {
    pub command: String,
    pub status: String,
    pub finished_at: Option<f64>,
}

#[derive(Clone, Deserialize)]
pub struct Eviction {
    pub workload: String,
    pub cause: String,
    pub at: f64,
}

#[derive(Clone, Deserialize)]
pub struct Placement {
    pub workload: String,
    pub node: String,
    pub at: f64,
}

#[derive(Clone, Deserialize)]
pub struct Pending {
    pub workload: String,
    pub message: Option<String>,
}

#[derive(Clone, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Workload {
    pub workload: String,
    pub ready_before: usize,
    pub min_ready: usize,
    pub ready_after: usize,
    pub nodes: Vec<String>,
}

#[derive(Clone, Deserialize)]
pub struct WrongPool {
    pub workload: String,
}
