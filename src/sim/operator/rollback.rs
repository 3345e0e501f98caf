//! Giving a plan up: the running command is interrupted, and the nodes are put back as they were.

use super::step::Progress;
use super::{Operator, Running, Task, Then};
use crate::journal::{RestoreFrom, Rollback, StepError, StepNote, StepStatus};
use crate::model::Millis;
use crate::plan::{Plan, Reply, Request};
use crate::sim::RunError;
use crate::sim::world::World;

impl Operator {
    pub(super) fn rollback_due(&self) -> Option<Millis> {
        self.to_roll_back.as_ref().and_then(Plan::rollback_at)
    }

    pub(super) fn roll_back(&mut self, world: &mut World) -> Result<(), RunError> {
        let (Some(plan), Some(first)) = (self.to_roll_back.take(), world.pools.snapshot.clone()) else { return Ok(()) };
        let interrupted = self.running.take().and_then(|running| interrupt(running, world));
        let restoration = world.journal.restoration(&first, &world.cluster, RestoreFrom::Now);
        let (program, runbook) = plan.rollback(&restoration, &world.journal.connection);
        self.program = program;
        self.reply = Reply::default();
        world.journal.rollback = Some(Rollback { at: world.now, interrupted, runbook });
        self.agenda.clear();
        self.agenda.add(world.now, Task::NextCall);
        Ok(())
    }
}

/// The operator meant it, so the step's failure is a handled one. Returns its command.
fn interrupt(Running { call, mut progress, mut then }: Running, world: &mut World) -> Option<String> {
    if let Then::Roll(roll) = &mut then {
        // The drains in hand are not stuck, only unfinished.
        let mut parting = Progress::default();
        roll.leave(world, &mut parting);
        progress.notes.extend(parting.notes.into_iter().filter(|note| !matches!(note, StepNote::DrainStuck { .. })));
    }
    let failed_already = !progress.errors.is_empty();
    if !matches!(call.request, Request::Sleep(_)) {
        progress.errors.push(StepError::Interrupted);
    }
    let step = progress.write_to(&mut world.journal)?;
    step.finished = Some(world.now);
    step.status = if step.errors.is_empty() { StepStatus::Ok } else { StepStatus::Failed };
    step.handled |= !failed_already && step.status == StepStatus::Failed;
    Some(step.command.clone())
}
