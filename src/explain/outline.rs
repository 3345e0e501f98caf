//! What the stories of pods that fare alike have in common.

use std::mem::Discriminant;

use super::{Fate, RefusalRow};
use crate::journal::Event;
use crate::model::{BudgetId, DeletionCause, EntryId, Name, NodeRules, Shape, Taint, Toleration};
use crate::scheduler::Rejection;

/// A pod's story, less its node and its figures. It is equal for pods that fare much the same.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Outline {
    fate: Fate,
    /// The pool that it lands on, if it was placed.
    pool: Option<Name>,
    summary: Vec<Gist>,
    rejections: Vec<Rejection>,
    /// What it asks of a node, if any node refuses it.
    node_rules: Option<NodeRules>,
    /// Its claims, if a volume keeps it off a node.
    claims: Vec<Name>,
}

impl Outline {
    pub(super) fn new(
        fate: Fate,
        pool: Option<Name>,
        summary: Vec<Gist>,
        refusals: &[RefusalRow],
        shape: &Shape,
    ) -> Self {
        let rejections: Vec<_> = refusals.iter().map(|row| row.rejection).collect();
        let is_held = rejections.iter().any(|it| matches!(it, Rejection::VolumeBinding { affinity: true, .. }));
        Self {
            fate,
            pool: pool.filter(|_| fate == Fate::Placed),
            summary,
            node_rules: (!rejections.is_empty()).then(|| shape.spec.node_rules.clone()),
            claims: if is_held { shape.claims.clone() } else { Vec::new() },
            rejections,
        }
    }
}

/// What one sentence of a summary says, whatever node, times and figures it names.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Gist {
    /// No more than the pod's fate.
    Fate,
    NodeUntouched,
    PendingBefore,
    NeverTried,
    Placed {
        waited: bool,
        became_ready: bool,
    },
    Removed {
        cause: DeletionCause,
        taint: Option<Taint>,
        by_the_plan: bool,
    },
    /// A taint, and the toleration that matches it or comes nearest.
    Toleration(Taint, Option<Toleration>),
    TimerStarted,
    TimerCancelled,
    RateLimited,
    /// The kind of event that led to its deletion, and the entry unless only a node or a figure sets it apart.
    Cause(Discriminant<Event>, Option<EntryId>),
    StaysTerminating,
    NoController,
    NothingEvicts,
    HeldByBudgets(Vec<BudgetId>),
    DoNotDisrupt,
    /// It is a DaemonSet's pod or a static one.
    NeverDrained,
    PassedOver,
    DrainStopped,
    DrainNeverCame,
}
