//! What a run leaves behind.

use super::{EvictionLoop, Journal, Origin};
use crate::model::{Cluster, Millis, PodId, WorkloadId};

/// The journal of one run, simulated or reconstructed, with the state that it ended in.
#[derive(Clone, Debug)]
pub(crate) struct RunRecord {
    /// The cluster at the end.
    pub cluster: Cluster,
    pub journal: Journal,
    /// `None` if a step never returned, or `--until` came first.
    pub plan_ended: Option<Millis>,
    pub ended: Millis,
    /// `--until` stopped the run while something was still due. If not, whatever is unfinished stays so for good.
    pub cut_short: bool,
    /// A command waited on the cluster under a time limit, so slower pods could have failed it.
    pub may_time_out: bool,
    /// Pods whose taint eviction was still due at the end, with its deadline. Those of `loops` are left out.
    pub timers: Vec<(PodId, Millis)>,
    /// Workloads with a replacement still due at the end: a pod to be created, tried by the scheduler, or started.
    pub recovering: Vec<WorkloadId>,
    pub loops: Vec<EvictionLoop>,
    /// Loops that ran for a while and then ended.
    pub past_loops: Vec<EvictionLoop>,
    /// `get` commands whose node selector matched no node: the line and the selector.
    pub empty_node_queries: Vec<(Origin, String)>,
    pub untried: Vec<Untried>,
}

/// Changes that the plan holds and a run did not carry out, with no sign that their work was done already.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Untried {
    /// The loop on this line got an empty list of nodes.
    EmptyLoop(Origin),
    /// Not one was carried out. The first is on this line.
    Every(Origin),
}
