//! One plan under several seeds, since ties, races and start-up times vary in a real cluster.

use std::num::NonZeroUsize;

use crate::rehearsal::{RunError, Stage};

/// The worst run, and what the others add to it.
pub(crate) struct Runs<'a> {
    pub stage: &'a Stage,
}

/// Seeds count up from the stage's. With no `count`, it follows from the cluster's size. `on_run` is called as each ends.
pub(crate) fn explore<'a, Plan>(
    _stage: &'a Stage,
    _plan: &Plan,
    _count: Option<NonZeroUsize>,
    _on_run: &(dyn Fn() + Sync),
) -> Result<Runs<'a>, RunError> {
    todo!()
}
