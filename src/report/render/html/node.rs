//! A node's state, as the lanes and the map show it.

use itertools::Itertools;

use crate::journal::NodeState;
use crate::model::Readiness;

/// What a node is to a pod, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Condition {
    Absent,
    Down,
    Cordoned,
    Tainted,
    Open,
}

impl Condition {
    pub fn of(state: &NodeState) -> Self {
        match &state.view {
            None => Self::Absent,
            Some(view) if state.down || view.ready != Readiness::True => Self::Down,
            Some(view) if view.unschedulable => Self::Cordoned,
            Some(view) if !view.taints.is_empty() => Self::Tainted,
            Some(_) => Self::Open,
        }
    }

    /// The word is also its class.
    pub fn word(self) -> &'static str {
        match self {
            Self::Absent => "absent",
            Self::Down => "down",
            Self::Cordoned => "cordoned",
            Self::Tainted => "tainted",
            Self::Open => "open",
        }
    }
}

/// A node's condition and its taints, less the one that only repeats a cordon.
pub(super) fn describe(state: &NodeState) -> String {
    let Some(view) = &state.view else { return String::new() };
    let flags = [(state.down, "down"), (view.ready != Readiness::True, "NotReady"), (view.unschedulable, "cordoned")];
    let flags = flags.into_iter().filter(|(holds, _)| *holds).map(|(_, word)| word.to_owned());
    let taints = view.taints.iter().filter(|taint| taint.key != "node.kubernetes.io/unschedulable");
    flags.chain(taints.map(|taint| taint.to_string().replace("node.kubernetes.io/", ""))).join(", ")
}
