//! The steps of a plan, and how each went.

use std::sync::Arc;

use super::Replacement;
use crate::model::new_node::NodeTemplate;
use crate::model::{BudgetId, BudgetStatus, Millis, NodeId, PodId};

/// A kubectl command other than `get`, a `sleep` or a directive.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Step {
    /// With variables expanded.
    pub command: String,
    /// In the plan, from 1.
    pub line: usize,
    pub started: Millis,
    pub finished: Option<Millis>,
    pub status: StepStatus,
    /// The script tests its exit status (`||`, `if`, `while`, `!`), so a failure is one that its author expected.
    pub handled: bool,
    /// What kubectl would print as errors.
    pub errors: Vec<String>,
    pub notes: Vec<StepNote>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StepStatus {
    Ok,
    Failed,
    /// It had not returned when the run ended.
    Blocked,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum StepNote {
    /// A node selector, as kubectl writes it, matched no node.
    MatchedNoNode(String),
    /// A selector matched no object of another kind.
    MatchedNothing(String),
    /// It names a zone or a taint that no node has.
    NoNodeHas(String),
    /// A drain timed out, failed or hangs on these pods. With none, it is the node that may not be disrupted.
    DrainStuck {
        node: NodeId,
        pods: Vec<StuckPod>,
    },
    /// The drain had `--delete-emptydir-data`, so losing that data was meant.
    EmptyDirAccepted,
    /// It waited for these pods to shut down, and would have timed out had they used their whole grace period.
    GraceExceedsTimeout {
        pods: Vec<PodId>,
        timeout: Millis,
    },
    /// It touched objects of a kind that the model does not hold, and is taken to have no effect on pods.
    NotModelled(String),
    /// It could change where pods run, and the model cannot follow it: why.
    NotRehearsed(String),
    /// `# rehearse: skip` or `takes` stood in for it.
    StoodIn,
    /// The stand-in covers the change on this line: as that command's own directive, or with others around it.
    ChangeSkipped {
        line: usize,
        directly: bool,
    },
    /// `# rehearse: add-nodes` added nodes like this.
    NodesAdded(Arc<NodeTemplate>),
    Replacement(Box<Replacement>),
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct StuckPod {
    pub pod: PodId,
    pub why: Stuck,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Stuck {
    /// `waiting` are the budget's pods that were active but not Ready at that moment.
    Budget {
        budget: BudgetId,
        status: BudgetStatus,
        waiting: Vec<PodId>,
    },
    SeveralBudgets(Vec<BudgetId>),
    /// It was evicted, but has not gone.
    Terminating,
    /// Karpenter does not evict a pod that has `karpenter.sh/do-not-disrupt`.
    DoNotDisrupt,
}
