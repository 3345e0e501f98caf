//! What the journal holds of pools that are replaced or autoscaled.

use std::fmt;
use std::sync::Arc;

use crate::model::new_node::NodeTemplate;
use crate::model::{Millis, Name, NodeId, PodId, Taint};

/// The node autoscaler's answer to a pod that finds no node.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ScaleUp {
    NodeComing,
    /// A new node of these pools would fit it, but each is at this maximum.
    AtMaximum(Vec<(Name, usize)>),
    /// A new node would fit it only in this zone, where every node is down.
    ZoneDown(Name),
    NoPoolFits,
    /// Its priority is too low to be given a node.
    Expendable,
}

impl ScaleUp {
    pub fn as_str(&self) -> &'static str {
        match self {
            Self::NodeComing => "node-coming",
            Self::AtMaximum(_) => "at-maximum",
            Self::ZoneDown(_) => "zone-down",
            Self::NoPoolFits => "no-pool-fits",
            Self::Expendable => "expendable",
        }
    }
}

/// What a `replace-pool` step did.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Replacement {
    pub pool: Name,
    pub like: String,
    /// Those in force, as the directive's flags.
    pub parameters: String,
    pub window: Option<Millis>,
    /// How many it set out to replace. Any further turns are those of spare nodes.
    pub nodes: usize,
    /// `None` if nodes are rebooted in place.
    pub template: Option<Arc<NodeTemplate>>,
    pub turns: Vec<Turn>,
    pub new_nodes: Vec<NodeId>,
}

/// One node's part in a replacement.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Turn {
    pub node: NodeId,
    pub started: Millis,
    pub drained: Option<Millis>,
    /// It was removed, came back from its reboot, or was given up on.
    pub ended: Option<Millis>,
    pub stuck: bool,
    /// Deleted when the drain's time ran out.
    pub forced: Vec<PodId>,
    pub lost: Vec<Loss>,
}

impl Turn {
    pub fn new(node: NodeId, started: Millis) -> Self {
        Self { node, started, drained: None, ended: None, stuck: false, forced: Vec::new(), lost: Vec::new() }
    }
}

/// What an old node had and new ones lack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Loss {
    Taint(Taint),
    Label(Name, Name),
}

impl fmt::Display for Loss {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Taint(taint) => taint.fmt(f),
            Self::Label(key, value) => write!(f, "{key}={value}"),
        }
    }
}
