//! A command while it runs.

use std::sync::Arc;

use crate::journal::{Journal, Step, StepError, StepNote};
use crate::model::{Id, StepId};
use crate::plan::{Objects, Printed};
use crate::sim::apiserver::ApiServer;
use crate::sim::engine::Cause;

/// What a command has to show for itself so far.
#[derive(Clone, Default)]
pub(super) struct Progress {
    /// `None` for a `get`, which is no step.
    pub step: Option<StepId>,
    pub cause: Cause,
    /// The command fails if there are any.
    pub errors: Vec<StepError>,
    pub notes: Vec<StepNote>,
    /// How many objects it has touched.
    pub objects: usize,
    /// The objects that a `get` lists.
    pub found: Option<Arc<dyn Objects>>,
    /// What it has printed, but for its errors.
    pub printed: Vec<Printed>,
    /// How many of the errors say only that the cluster is already as the command wants it.
    pub already_so: usize,
    /// `--dry-run=client`, of which the API server sees nothing.
    pub client_only: bool,
    /// It is a drain, and a pod has given way to it.
    pub has_evicted: bool,
}

impl Progress {
    /// For a changing command that has ended: it did its work, or part of it, or found it done.
    pub fn was_carried_out(&self, journal: &Journal) -> bool {
        let mut since = journal.iter().rev().take_while(|(id, _)| Some(*id) != self.cause);
        let is_stuck = self.notes.iter().any(|note| matches!(note, StepNote::DrainStuck { .. }));
        self.errors.len() == self.already_so || is_stuck || since.any(|(_, entry)| entry.cause == self.cause)
    }

    pub fn write_to<'a>(&mut self, journal: &'a mut Journal) -> Option<&'a mut Step> {
        let step = journal.steps.get_mut(self.step?.index())?;
        step.errors.append(&mut self.errors);
        step.notes.append(&mut self.notes);
        Some(step)
    }
}

/// A command that makes its requests: the API server that it talks to, and where it notes the answers.
pub(super) struct Command<'a, 'api> {
    pub api: &'a mut ApiServer<'api>,
    pub progress: &'a mut Progress,
}

impl Command<'_, '_> {
    pub fn cause(&self) -> Cause {
        self.progress.cause
    }

    pub fn fail(&mut self, message: String) {
        self.progress.errors.push(StepError::Refused(message));
    }

    pub fn fail_as_done(&mut self, message: String) {
        self.progress.already_so += 1;
        self.fail(message);
    }

    /// The command could change where pods run, in a way that the model cannot follow.
    pub fn cannot_rehearse(&mut self, why: String) {
        self.progress.notes.push(StepNote::NotRehearsed(why));
    }
}
