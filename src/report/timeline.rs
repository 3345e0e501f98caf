//! Counts over time, for plots. Each series is a staircase: a point holds until the next, and the last until `endedAt`.

use schemars::JsonSchema;
use serde::Serialize;

/// Every series starts with a point at 0 for the state before the change. The plan's markers are the report's `steps`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Timeline {
    /// The affected workloads, the worst hit first.
    pub workloads: Vec<WorkloadSeries>,
    /// Pods that the scheduler has tried and found no node for.
    pub pending: Vec<CountPoint>,
    /// By name. Nodes that are in no pool go under the empty name.
    pub pools: Vec<PoolSeries>,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct WorkloadSeries {
    pub workload: String,
    /// The healthy pods that its PodDisruptionBudget asks for before the change, if it has one to itself.
    pub floor: Option<u32>,
    pub points: Vec<ReadyPoint>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct ReadyPoint {
    pub at: f64,
    pub ready: u32,
    /// Ready, and on a live node.
    pub serving: u32,
    pub wanted: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct CountPoint {
    pub at: f64,
    pub count: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct PoolSeries {
    pub pool: String,
    pub points: Vec<UsagePoint>,
}

/// What pods request of a pool's live nodes.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct UsagePoint {
    pub at: f64,
    pub nodes: u32,
    pub pods: u32,
    /// Of what is allocatable; 0 for a pool with no live node.
    pub cpu_percent: f64,
    pub memory_percent: f64,
}
