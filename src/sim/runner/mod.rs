//! The user at the keyboard: carries out a program's calls as kubectl would, in any number of jobs at once.

mod command;
mod delete;
mod drain;
mod drain_filters;
mod edit;
mod external;
mod get;
mod in_turn;
mod jobs;
mod merge;
mod metadata;
mod node_pools;
mod nodes;
mod perform;
mod replace;
mod rollout;
mod running;
mod saved;
mod sync;
mod targets;
mod transcript;
mod undo;
mod volume_attachments;
mod watch;

use std::collections::{BTreeSet, VecDeque};

use super::RunError;
use super::apiserver::ApiServer;
use super::engine::Context;
use crate::journal::{Omission, Origin, RestoreFrom, Rollback, Unrehearsed};
use crate::model::{Id, Kind, Millis, StepId};
use crate::plan::{Call, JobId, Plan, Program, Request, Yield};
pub(super) use drain::obstacle;
use external::{Operations, Outcome};
pub(super) use get::UnheldEdits;
use jobs::{Job, JobState, Jobs};
use running::{CommandState, Ended, Running, Task};

/// How long a command takes to hand its work to a provider or a machine.
const HAND_OVER: Millis = Millis::seconds(1);

/// What runs programs against the API server, one program after another.
///
/// Jobs begin their commands in the order in which they began themselves. Requests that are due at one instant race.
#[derive(Clone, Default)]
pub(super) struct PlanRunner {
    /// The program that is running, and then those that wait for it to end.
    programs: VecDeque<Box<dyn Program>>,
    /// Those of the running program.
    jobs: Jobs,
    /// Its jobs whose last call failed, and that have ended, each with its last step.
    failed_jobs: Vec<(JobId, Option<StepId>)>,
    jobs_begun: usize,
    operations: Operations,
    /// When the plan is to be given up, and that plan.
    rollback: Option<(Millis, Plan)>,
    /// When the last program ended.
    idle_since: Millis,
    any_carried_out: bool,
    may_time_out: bool,
    empty_node_queries: Vec<(Origin, String)>,
    /// The selectors with which a `get` has found a node, and which are therefore no slip of the pen.
    sound_selectors: BTreeSet<String>,
    unrehearsed: Vec<Unrehearsed>,
}

/// What the programs of a run leave behind, besides their steps.
pub(super) struct PlanSummary {
    pub ended: Option<Millis>,
    pub may_time_out: bool,
    pub empty_node_queries: Vec<(Origin, String)>,
    pub unrehearsed: Vec<Unrehearsed>,
}

impl PlanRunner {
    /// The program starts when those before it have ended, or else at `now`.
    pub fn submit(&mut self, program: Box<dyn Program>, now: Millis) {
        if self.programs.is_empty() {
            self.begin_job(JobId::MAIN, now);
        }
        self.programs.push_back(program);
    }

    pub fn roll_back_at(&mut self, at: Millis, plan: Plan) {
        self.rollback = Some((at, plan));
    }

    pub fn next_due(&self) -> Option<Millis> {
        let rollback = self.rollback.as_ref().map(|(at, _)| *at);
        [self.jobs.next_due(), self.operations.next_due(), rollback].into_iter().flatten().min()
    }

    pub fn has_ended(&self) -> bool {
        self.programs.is_empty() && self.rollback.is_none() && self.operations.is_idle()
    }

    /// A command that waits sleeps while the cluster stands still, and takes up its polling when anything moves.
    pub fn notice_change(&mut self, cx: &Context) {
        self.wake_jobs(cx, None);
    }

    fn wake_jobs(&mut self, cx: &Context, except: Option<usize>) {
        self.operations.notice_change(cx);
        self.jobs.notice_change(cx, except);
    }

    /// Does the first thing that is due.
    pub fn step(&mut self, api: &mut ApiServer<'_>) -> Result<(), RunError> {
        let now = api.cx.now;
        if let Some((_, plan)) = self.rollback.take_if(|(at, _)| *at <= now) {
            self.roll_back(api.cx, &plan);
        } else if self.operations.next_due().is_some_and(|due| due <= now) {
            self.step_operation(api);
        } else if let Some(index) = self.jobs.next(api.cx) {
            let number = self.jobs[index].number;
            let version = api.cx.cluster.resource_version();
            self.step_job(index, api)?;
            if api.cx.cluster.resource_version() != version {
                self.wake_jobs(api.cx, Some(number));
            }
        }
        let only_rollback_is_left = self.jobs.all().is_empty() && self.rollback.is_some();
        let awaits_the_clock = self.operations.calls().any(|call| ends_by_the_clock(&call.request));
        api.cx.loops.set_plan_is_timed(only_rollback_is_left || awaits_the_clock || self.jobs.any_is_timed());
        Ok(())
    }

    fn step_operation(&mut self, api: &mut ApiServer<'_>) {
        let version = api.cx.cluster.resource_version();
        self.operations.step(api, &mut self.jobs_begun);
        if api.cx.cluster.resource_version() != version {
            self.wake_jobs(api.cx, None);
        }
        self.idle_since = api.cx.now;
        for index in 0..self.jobs.all().len() {
            if let JobState::Awaiting(awaited, _) = &self.jobs[index].state
                && let Some(succeeded) = self.operations.result(awaited)
            {
                self.jobs.make_ready(index, api.cx.now, succeeded);
            }
        }
    }

    /// Returns the call if it is to be a step of its own, and not the steps that it amounts to.
    fn hand_over(&mut self, index: usize, call: Call, cx: &mut Context) -> Option<Call> {
        let Request::External(command) = &call.request else { return Some(call) };
        let state = match self.operations.accept(cx, &call, command, self.jobs[index].number, &mut self.jobs_begun) {
            Outcome::Pass => return Some(call),
            Outcome::MachineDown => {
                return Some(Call { request: Request::Refused("the machine is down".to_owned()), ..call });
            }
            Outcome::Await(awaited) => JobState::Awaiting(awaited, call.deadline.map(|deadline| deadline.max(cx.now))),
            Outcome::Listed => JobState::ready(cx.now, true),
            Outcome::Begun => JobState::ready(cx.now + HAND_OVER, true),
        };
        self.jobs.update(index, |job| {
            (job.state, job.step) = (state, None);
            job.is_timed = job.next_due().is_some();
        });
        self.any_carried_out |= call.changes;
        self.may_time_out |= self.operations.calls().any(|call| may_time_out(&call.request));
        None
    }

    fn step_job(&mut self, index: usize, api: &mut ApiServer<'_>) -> Result<(), RunError> {
        let is_alone = self.jobs.all().len() == 1 && self.operations.is_idle() && self.rollback.is_none();
        let Some(program) = self.programs.front_mut() else { return Ok(()) };
        let resumed = self.jobs.update(index, |job| -> Result<_, RunError> {
            match &mut job.state {
                JobState::Ready(reply) => {
                    let succeeded = reply.succeeded;
                    reply.is_at_rest = is_alone && api.cx.timers.next_due().is_none();
                    let pause = program.resume(job.id, std::mem::take(reply))?;
                    api.cx.journal.assumed.append(&mut program.take_assumed());
                    api.cx.loops.release(&mut api.cx.timers, api.cx.now);
                    return Ok(Some((pause, succeeded)));
                }
                JobState::Running(running) => {
                    let ended = running.step(api).map_err(|message| program.refusal(job.id, &running.call, message))?;
                    if running.has_evicted() {
                        job.is_timed = running.call.deadline.is_some() || ends_by_the_clock(&running.call.request);
                    }
                    if let Some(Ended { reply, carried_out, empty_node_queries }) = ended {
                        if let Request::Get(target) = &running.call.request
                            && target.kind == Kind::Node
                            && target.names.is_empty()
                            && empty_node_queries.is_empty()
                        {
                            self.sound_selectors.insert(target.selection());
                        }
                        job.state = JobState::Ready(reply);
                        self.any_carried_out |= carried_out;
                        self.empty_node_queries.extend(empty_node_queries);
                    }
                }
                JobState::Awaiting(..) => job.state = JobState::ready(api.cx.now, false),
                JobState::Joining { .. } => {}
            }
            Ok(None)
        })?;
        if let Some((pause, succeeded)) = resumed {
            self.follow(index, pause, succeeded, api.cx);
        }
        Ok(())
    }

    /// Does what the program asks for a job. `succeeded` is how that job's last call went.
    fn follow(&mut self, index: usize, pause: Yield, succeeded: bool, cx: &mut Context) {
        match pause {
            Yield::Call(call) => self.begin_call(index, *call, cx),
            Yield::Spawn(child) => {
                self.jobs.make_ready(index, cx.now, true);
                self.begin_job(child, cx.now);
            }
            Yield::Join(awaited) => self.join(index, awaited, true, cx.now),
            Yield::JoinAny(awaited) => self.join(index, awaited, false, cx.now),
            Yield::Interrupt(other) => {
                self.jobs.make_ready(index, cx.now, true);
                if let Some(other) = self.jobs.all().iter().position(|job| job.id == other) {
                    self.jobs.update(other, |job| job.interrupt(cx));
                }
            }
            Yield::Handle(other) => {
                self.jobs.make_ready(index, cx.now, true);
                for step in self.failed_jobs.iter().filter(|(id, _)| *id == other).filter_map(|(_, step)| *step) {
                    cx.journal.steps[step.index()].handled = true;
                }
            }
            Yield::Done => {
                let job = self.jobs.remove(index);
                self.failed_jobs.extend((!succeeded).then_some((job.id, job.step)));
                self.end_joins(cx.now);
                if self.jobs.all().is_empty() {
                    self.end_program(cx.now);
                }
            }
        }
    }

    fn begin_job(&mut self, id: JobId, now: Millis) {
        let state = JobState::ready(now, true);
        self.jobs.push(Job { id, number: self.jobs_begun, state, step: None, is_timed: false });
        self.jobs_begun += 1;
    }

    fn begin_call(&mut self, index: usize, call: Call, cx: &mut Context) {
        let Some(call) = self.hand_over(index, call, cx) else { return };
        self.may_time_out |= call.deadline.is_some() || may_time_out(&call.request);
        self.jobs.update(index, |job| {
            job.is_timed = self.rollback.is_some() || call.deadline.is_some() || ends_by_the_clock(&call.request);
            let running = Running::begin(cx, call, job.number, job.step);
            job.step = running.step_id().or(job.step);
            job.state = JobState::Running(Box::new(running));
        });
    }

    fn join(&mut self, index: usize, awaited: Vec<JobId>, all: bool, now: Millis) {
        self.jobs.update(index, |job| (job.state, job.is_timed) = (JobState::Joining { awaited, all }, false));
        self.end_joins(now);
    }

    fn end_joins(&mut self, now: Millis) {
        let live: BTreeSet<_> = self.jobs.all().iter().map(|job| job.id).collect();
        let has_ended = |id: &JobId| !live.contains(id);
        for index in 0..self.jobs.all().len() {
            if let JobState::Joining { awaited, all } = &self.jobs[index].state
                && if *all { awaited.iter().rev().all(has_ended) } else { awaited.iter().any(has_ended) }
            {
                let succeeded = !self.failed_jobs.iter().any(|(id, _)| awaited.contains(id));
                self.jobs.make_ready(index, now, succeeded);
            }
        }
    }

    fn end_program(&mut self, now: Millis) {
        if let Some(program) = self.programs.pop_front() {
            self.unrehearsed.extend(program.unrehearsed(self.any_carried_out));
        }
        self.failed_jobs.clear();
        self.idle_since = now;
        if !self.programs.is_empty() {
            self.begin_job(JobId::MAIN, now);
        }
    }

    /// Interrupts every job, and puts the nodes back as they were.
    fn roll_back(&mut self, cx: &mut Context, plan: &Plan) {
        let mut interrupted = Vec::new();
        for job in std::mem::take(&mut self.jobs).into_all() {
            if let JobState::Running(running) = job.state {
                interrupted.extend(running.interrupt(cx));
            }
        }
        let restoration = cx.journal.restoration(&cx.snapshot, &cx.cluster, RestoreFrom::Now);
        let (program, runbook) = plan.rollback(&restoration, &cx.journal.connection);
        let interrupted = (!interrupted.is_empty()).then(|| interrupted.join(" & "));
        cx.journal.rollback = Some(Rollback { at: cx.now, interrupted, runbook });
        // What the plan has yet to come to is meant to be left, and what it has passed over already is not.
        let so_far = self.programs.iter().flat_map(|program| program.unrehearsed(true));
        self.unrehearsed.extend(so_far.filter(|entry| !matches!(entry.why, Omission::CutOff(_))));
        self.failed_jobs.clear();
        self.programs.clear();
        self.submit(program, cx.now);
    }

    /// Writes down what each step that never returned was waiting for.
    pub fn leave(self, cx: &mut Context) -> PlanSummary {
        let ended = self.has_ended().then_some(self.idle_since);
        self.operations.leave(cx);
        for job in self.jobs.into_all() {
            if let JobState::Running(running) = job.state {
                running.leave(cx);
            }
        }
        let mut unrehearsed = self.unrehearsed;
        unrehearsed.extend(self.programs.iter().flat_map(|program| program.unrehearsed(true)));
        let mut empty_node_queries = self.empty_node_queries;
        empty_node_queries.retain(|(_, selector)| !self.sound_selectors.contains(selector));
        PlanSummary { ended, may_time_out: self.may_time_out, empty_node_queries, unrehearsed }
    }
}

fn ends_by_the_clock(request: &Request) -> bool {
    match request {
        Request::Drain { options, .. } => options.timeout.is_some(),
        Request::Delete { timeout, .. } | Request::RolloutStatus { timeout, .. } => timeout.is_some(),
        Request::Sync(_) | Request::EndlessLoop | Request::ReplacePool(_) => false,
        _ => true,
    }
}

fn may_time_out(request: &Request) -> bool {
    match request {
        Request::Drain { .. } | Request::Delete { .. } => ends_by_the_clock(request),
        other => matches!(
            other,
            Request::Wait { .. } | Request::WaitOther { .. } | Request::RolloutStatus { .. } | Request::ReplacePool(_)
        ),
    }
}
