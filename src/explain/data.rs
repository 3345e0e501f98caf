//! An explanation as it is serialised. Times are seconds from the start of the plan.

use std::collections::BTreeMap;
use std::fmt;

use schemars::JsonSchema;
use serde::Serialize;

use crate::model::Millis;

/// What became of one pod, and why.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct PodExplanation {
    /// The pod, as `namespace/name`.
    pub pod: String,
    /// Its workload, as `Kind/namespace/name`.
    pub workload: String,
    /// What became of it.
    pub outcome: Fate,
    /// The node that it is or was bound to.
    pub node: Option<String>,
    /// That node's pool. Null if there is none.
    pub pool: Option<String>,
    /// What became of it and why, in a sentence or two.
    pub summary: String,
    /// The pod that its controller made next. A StatefulSet's has the same name.
    pub replaced_by: Option<String>,
    /// What happened to it and to its node, with what led to that, in order.
    pub chain: Vec<Link>,
    /// Each taint that its node had while it was there.
    pub taints: Vec<TaintMatch>,
    /// Why no node took it: at the end if it stays Pending, or else at its first attempt.
    pub refusals: Vec<RefusalRow>,
    /// Null unless the scheduler placed it in a traced run.
    pub placement: Option<Choice>,
}

/// How a pod ends, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Fate {
    /// It ends with no node.
    Pending,
    /// It was bound, and its deletion began.
    Evicted,
    /// Its kubelet refused it.
    Failed,
    /// It is still bound to a node that is down or deleted.
    Stranded,
    /// It was deleted before it had a node.
    Withdrawn,
    /// It got its node during the run, and is still there.
    Placed,
    /// It is where it was.
    Stayed,
    /// It had finished, or was terminating, before the plan began.
    Ended,
}

impl fmt::Display for Fate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{self:?}").to_lowercase())
    }
}

/// One event in a pod's chain of causes.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Link {
    /// When it happened.
    pub at: Millis,
    /// The line of the plan that led to it.
    pub line: Option<usize>,
    /// What happened, in plain words.
    pub message: String,
    /// How many causes between this and the plan's line are not listed.
    pub causes_left_out: usize,
}

/// One taint, held against a pod's tolerations.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct TaintMatch {
    /// The taint, as `key=value:Effect`.
    pub taint: String,
    /// Whether the pod tolerates it.
    pub tolerated: bool,
    /// The first that matches, or else the one that comes nearest.
    pub toleration: Option<String>,
    /// The fields of that toleration that miss: `key`, `value` or `effect`.
    pub missed: Vec<&'static str>,
    /// How long the match lets the pod stay. Null for no limit.
    pub toleration_seconds: Option<i64>,
    /// Why it is tolerated or not, in plain words.
    pub message: String,
}

/// The nodes of one pool and zone that refuse a pod for one reason.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct RefusalRow {
    /// The pool of these nodes. Null if there is none.
    pub pool: Option<String>,
    /// Their zone. Null if there is none.
    pub zone: Option<String>,
    /// How many nodes there are.
    pub nodes: usize,
    /// The scheduler's plugin.
    pub plugin: &'static str,
    /// The one among them that comes nearest to taking the pod. The message is about it.
    pub nearest_node: Option<String>,
    /// What that node lacks of each resource, as a quantity.
    pub short_by: BTreeMap<String, String>,
    /// Why they refuse the pod, in plain words.
    pub message: String,
}

/// How the scheduler chose a node.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Choice {
    /// Why this node was chosen, in plain words.
    pub message: String,
    /// The nodes that passed the filters. In a large cluster the scheduler stops at a sample.
    pub feasible_nodes: usize,
    /// The winner, the runners-up, and the best node of each other pool. Empty if there was no choice.
    pub scores: Vec<NodeScore>,
    /// The nodes that refused it at that moment.
    pub refusals: Vec<RefusalRow>,
}

/// The scheduler's scores for one node.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct NodeScore {
    /// The node's name.
    pub node: String,
    /// Its pool. Null if it is in none.
    pub pool: Option<String>,
    /// The sum of its scores.
    pub total: i64,
    /// Each plugin's score, times its weight.
    pub plugins: BTreeMap<String, i64>,
}
