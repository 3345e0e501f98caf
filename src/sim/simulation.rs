//! One run, which can be taken step by step.

use super::controllers::TaintEviction;
use super::runner::PlanRunner;
use super::world::World;
use super::{RunError, Until, ending};
use crate::journal::RunRecord;
use crate::model::Millis;
use crate::plan::{Plan, Program};

/// Each look at the eviction loops costs a pass over the looping workloads.
const STEPS_BETWEEN_LOOKS: u64 = 1 << 14;

/// A run that is under way: the cluster with its components, and the programs that act on it.
///
/// A clone is a fork. It goes on exactly as the original would, and neither affects the other.
#[derive(Clone)]
pub(crate) struct Simulation {
    world: World,
    runner: PlanRunner,
}

impl Simulation {
    pub(super) fn new(world: World) -> Self {
        Self { world, runner: PlanRunner::default() }
    }

    /// Runs a program after those that it has been given so far, or at once if they have ended.
    pub fn submit(&mut self, program: Box<dyn Program>) {
        self.runner.submit(program, self.world.cx.now);
    }

    /// At this moment whatever is running is interrupted, and the nodes are put back as they were.
    pub fn roll_back_at(&mut self, at: Millis, plan: &Plan) {
        self.runner.roll_back_at(at.max(self.world.cx.now), plan.clone());
    }

    /// Does the one thing that is due first. Returns `false`, having done nothing, if the run is over.
    pub fn step(&mut self) -> Result<bool, RunError> {
        let Some(due) = self.next_due() else { return Ok(false) };
        self.world.begin_step(due)?;
        self.check_loops()?;
        // At the same instant, the cluster goes before the user.
        if self.world.cx.timers.next_due() == Some(due) {
            self.world.fire_timer()?;
            self.runner.notice_change(&self.world.cx);
        } else {
            self.runner.step(&mut self.world.api())?;
        }
        self.world.end_step();
        Ok(true)
    }

    /// Takes every step that is due by this moment, and moves the clock to it, or to `--until` if that is earlier.
    pub fn advance_to(&mut self, at: Millis) -> Result<(), RunError> {
        while self.next_due().is_some_and(|due| due <= at) {
            self.step()?;
        }
        self.world.cx.now = self.world.cx.now.max(at.min(self.horizon()));
        Ok(())
    }

    /// Runs on to the end that the settings give.
    pub fn finish(mut self) -> Result<RunRecord, RunError> {
        match self.horizon() {
            Millis::MAX => while self.step()? {},
            horizon => self.advance_to(horizon)?,
        }
        Ok(ending::record(self.world, self.runner))
    }

    fn horizon(&self) -> Millis {
        if let Until::Time(horizon) = self.world.cx.settings.until { horizon } else { Millis::MAX }
    }

    /// `None` if the run is over.
    fn next_due(&self) -> Option<Millis> {
        if self.world.cx.settings.until == Until::PlanEnd && self.runner.has_ended() {
            return None;
        }
        self.world
            .cx
            .timers
            .next_due()
            .into_iter()
            .chain(self.runner.next_due())
            .min()
            .filter(|due| *due <= self.horizon())
    }

    fn check_loops(&self) -> Result<(), RunError> {
        if !self.world.steps().is_multiple_of(STEPS_BETWEEN_LOOKS) {
            return Ok(());
        }
        let end = self.runner.next_due().unwrap_or(Millis::MAX).min(self.horizon());
        match self.world.component::<TaintEviction>().filter(|_| end != Millis::MAX) {
            Some(taints) => self.world.cx.loops.check_until(self.world.cx.now, end, &|pod| taints.is_pending(pod)),
            None => Ok(()),
        }
    }
}
