//! The commands of a plan that are not kubectl, none of which is run.

use super::Origin;

/// A command that was reached and not run.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct NotRun {
    /// As a step shows it.
    pub command: String,
    pub origin: Origin,
    pub taken_as: TakenAs,
    /// What it was taken to do, or why that could not be told, as a clause.
    pub detail: String,
}

/// How a command that is not run was accounted for, from the least consequence to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum TakenAs {
    Harmless,
    OnDrainedNode,
    Vouched,
    Simulated,
    /// Nothing is known of it, and nobody vouches for it.
    Unknown,
    /// It changes nodes or a pool, but which or how could not be told.
    Unclear,
    ChangesCluster,
}
