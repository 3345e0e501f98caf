//! What a run leaves behind.

use super::{EvictionLoop, Journal, Origin};
use crate::model::{Cluster, Millis, Name, PodId, WorkloadId};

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
    pub unrehearsed: Vec<Unrehearsed>,
}

/// A change that the plan holds and a run did not make, with no sign that it was not needed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Unrehearsed {
    pub place: Origin,
    pub why: Omission,
}

/// Why a change was not rehearsed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Omission {
    /// The result of the command here is only assumed, and leads past it.
    AssumedStatus(Origin),
    /// The list here comes out empty.
    EmptyList(Origin),
    /// The command here names a node that does not exist.
    MissingNode(Origin),
    /// It is for this node, and does nothing to it. That is an omission only if there never was such a node.
    NodeLeftOut(Name),
    /// This environment variable or argument leads past it, and the user has not given it.
    Unset(Name),
    /// The step here fails or never returns.
    CutOff(Origin),
    /// `set -e` ends a subshell here, and the script goes on.
    Stopped(Origin),
    /// No value and no answer could lead to it.
    Unreachable,
    /// It is in this function, which nothing calls.
    Uncalled(Name),
    /// It was reached and cannot be interpreted, for this reason.
    NotFollowed(Name),
    /// No change at all was carried out, and nothing sound explains that.
    NothingDone,
    EmptyPlan,
    /// A page or a playbook holds it outside what is run. This need not be a change.
    PassedOver(super::Passed),
}
