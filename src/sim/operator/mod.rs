//! The person at the keyboard: runs the plan's commands one after another, as kubectl would.

mod adoption;
mod delete;
mod drain;
mod drain_filters;
mod edit;
mod in_turn;
mod metadata;
mod nodes;
mod perform;
mod replace;
mod rollback;
mod rollout;
mod saved;
mod step;
mod targets;
mod undo;
mod validation;
mod watch;

use std::collections::VecDeque;

use super::RunError;
use super::agenda::Agenda;
use super::world::World;
use crate::journal::{Event, Step, StepError, StepKind, StepNote, StepStatus, Untried};
use crate::model::{Id, Millis, Name, PodId, StepId};
use crate::plan::{Call, JobId, Plan, Program, Reply, Request, Yield};
use drain::Drain;
use perform::perform;
use replace::{Cue, Roll};
use step::Progress;
use watch::Watch;

/// kubectl's start-up and discovery, before its first request.
const START_UP: Millis = Millis(100);
/// For each object that a command touches.
const PER_OBJECT: Millis = Millis(20);

#[derive(Clone, Copy, Debug)]
enum Task {
    NextCall,
    Perform,
    Return,
    Deadline,
    Look,
    Roll(Cue),
    Evict(PodId),
    SendEviction(PodId),
    Poll(PodId),
    /// `tick` is when it was due, before it waited for the client's rate limit.
    SendPoll {
        pod: PodId,
        tick: Millis,
    },
}

/// What a command does after its first requests.
enum Then {
    Return,
    ReturnAfter(Millis),
    Drain(Box<Drain>),
    Watch(Watch),
    InTurn(VecDeque<Name>),
    Roll(Box<Roll>),
    Hang,
    /// The cluster shows the line to be bad input.
    Refuse(String),
}

struct Running {
    call: Call,
    progress: Progress,
    then: Then,
}

impl Running {
    fn note_what_it_awaits(&mut self, world: &mut World) {
        match &mut self.then {
            Then::Drain(drain) => drain.note_stuck_pods(world, &mut self.progress),
            Then::Roll(roll) => roll.leave(world, &mut self.progress),
            _ => {}
        }
    }
}

pub(super) struct Operator {
    program: Box<dyn Program>,
    agenda: Agenda<Task>,
    running: Option<Running>,
    reply: Reply,
    ended: Option<Millis>,
    /// A step so far has waited on the cluster under a time limit.
    pub may_time_out: bool,
    empty_node_queries: Vec<(usize, String)>,
    /// The plan, while its rollback is still to come.
    to_roll_back: Option<Plan>,
    any_carried_out: bool,
}

impl Operator {
    pub fn new(plan: &Plan) -> Self {
        let mut agenda = Agenda::default();
        agenda.add(Millis::ZERO, Task::NextCall);
        let (running, reply, ended, may_time_out, empty_node_queries, any_carried_out) = Default::default();
        let to_roll_back = plan.rollback_at().map(|_| plan.clone());
        Self {
            program: plan.start(),
            agenda,
            running,
            reply,
            ended,
            may_time_out,
            empty_node_queries,
            to_roll_back,
            any_carried_out,
        }
    }

    pub fn next_due(&self) -> Option<Millis> {
        self.agenda.next_due().into_iter().chain(self.kill_due()).chain(self.rollback_due()).min()
    }

    fn kill_due(&self) -> Option<Millis> {
        self.running.as_ref()?.call.deadline
    }

    pub fn untried(&self) -> Vec<Untried> {
        self.ended.map_or_else(Vec::new, |_| self.program.untried(self.any_carried_out))
    }

    pub fn ended(&self) -> Option<Millis> {
        self.ended
    }

    /// Writes down what a step that never returned was waiting for. Returns the node queries that found nothing.
    pub fn leave(mut self, world: &mut World) -> Vec<(usize, String)> {
        if let Some(running) = &mut self.running {
            running.note_what_it_awaits(world);
            running.progress.write_to(&mut world.journal);
        }
        self.empty_node_queries
    }

    /// A command that waits sleeps while the cluster stands still, and takes up its polling when anything moves.
    pub fn notice_change(&mut self, world: &World) {
        match self.running.as_mut().map(|running| &mut running.then) {
            Some(Then::Drain(drain)) => drain.resume(world.now, &mut self.agenda),
            Some(Then::Roll(roll)) => roll.resume(world, &mut self.agenda),
            Some(Then::Watch(watch)) => watch.resume(world.now, &mut self.agenda),
            _ => {}
        }
    }

    pub fn step(&mut self, world: &mut World) -> Result<(), RunError> {
        if self.rollback_due().is_some_and(|due| due <= world.now) {
            return self.roll_back(world);
        }
        if let Some(running) = self.running.as_mut().filter(|it| it.call.deadline.is_some_and(|at| at <= world.now)) {
            running.note_what_it_awaits(world);
            running.progress.errors.push(StepError::Killed(world.now));
            self.finish_call(world);
            return Ok(());
        }
        let (Some(task), agenda) = (self.agenda.pop(), &mut self.agenda) else { return Ok(()) };
        let Some(Running { call, progress, then }) = &mut self.running else { return self.begin_next_call(world) };
        if matches!(task, Task::Perform) {
            *then = in_turn::nodes_of(world, call).map_or_else(|| perform(world, call, progress), Then::InTurn);
        }
        let done = match then {
            Then::Drain(drain) => drain.step(task, world, progress, agenda),
            Then::Watch(watch) => watch.step(task, world, progress, agenda),
            Then::InTurn(nodes) => nodes.pop_front().is_none_or(|node| {
                perform(world, &in_turn::for_one_node(call, node), progress);
                agenda.add(world.now + world.chance.kubectl_request(), Task::Return);
                false
            }),
            Then::Roll(roll) => roll.step(task, world, progress, agenda),
            Then::Hang => false,
            Then::Refuse(message) => {
                return Err(self.program.refusal(JobId::MAIN, call, std::mem::take(message)).into());
            }
            Then::Return | Then::ReturnAfter(_) if matches!(task, Task::Return) => true,
            Then::Return => {
                let takes = if call.kind.runs_kubectl() {
                    PER_OBJECT.times(progress.objects.max(1) as i64)
                } else {
                    Millis::ZERO
                };
                agenda.add(world.now + takes, Task::Return);
                false
            }
            Then::ReturnAfter(takes) => {
                agenda.add(world.now + *takes, Task::Return);
                false
            }
        };
        if done {
            self.finish_call(world);
        }
        Ok(())
    }

    fn begin_next_call(&mut self, world: &mut World) -> Result<(), RunError> {
        let reply = Reply { now: world.now, ..std::mem::take(&mut self.reply) };
        let call = if let Yield::Call(call) = self.program.resume(JobId::MAIN, reply)? { Some(*call) } else { None };
        let is_waiting = self.to_roll_back.is_some();
        world.resume_loops(
            is_waiting || call.as_ref().is_some_and(|call| call.deadline.is_some() || ends_by_the_clock(&call.request)),
        );
        let Some(call) = call else {
            self.ended = Some(world.now).filter(|_| !is_waiting);
            return Ok(());
        };
        self.may_time_out |= call.deadline.is_some() || may_time_out(&call.request);
        let progress =
            if matches!(call.request, Request::Get(_)) { Progress::default() } else { open_step(world, &call) };
        let start_up = if call.kind.runs_kubectl() && !call.continues { START_UP } else { Millis::ZERO };
        self.agenda.add(world.now + start_up, Task::Perform);
        self.running = Some(Running { call, progress, then: Then::Return });
        Ok(())
    }

    fn finish_call(&mut self, world: &mut World) {
        let Some(Running { call, mut progress, .. }) = self.running.take() else { return };
        self.any_carried_out = self.any_carried_out
            || call.changes && (call.dry_run.is_some() || progress.was_carried_out(&world.journal));
        self.reply = Reply {
            succeeded: progress.errors.is_empty(),
            objects: std::mem::take(&mut progress.found),
            now: world.now,
        };
        if progress.step.is_none() {
            self.empty_node_queries.extend(progress.notes.drain(..).filter_map(|note| match note {
                StepNote::MatchedNoNode(selector) => Some((call.origin.line(), selector)),
                _ => None,
            }));
        }
        if let Some(step) = progress.write_to(&mut world.journal) {
            step.finished = Some(world.now);
            step.status = if step.errors.is_empty() { StepStatus::Ok } else { StepStatus::Failed };
        }
        self.agenda.clear();
        self.agenda.add(world.now, Task::NextCall);
    }
}

fn ends_by_the_clock(request: &Request) -> bool {
    match request {
        Request::Drain { options, .. } => options.timeout.is_some(),
        Request::Delete { timeout, .. } | Request::RolloutStatus { timeout, .. } => timeout.is_some(),
        Request::EndlessLoop | Request::ReplacePool(_) => false,
        _ => true,
    }
}

fn may_time_out(request: &Request) -> bool {
    match request {
        Request::Drain { .. } | Request::Delete { .. } => ends_by_the_clock(request),
        other => matches!(other, Request::Wait { .. } | Request::RolloutStatus { .. } | Request::ReplacePool(_)),
    }
}

fn open_step(world: &mut World, call: &Call) -> Progress {
    world.journal.connection.clone_from(&call.connection);
    let steps = &mut world.journal.steps;
    match steps.last_mut().filter(|_| call.continues) {
        Some(step) => (step.finished, step.status) = (None, StepStatus::Blocked),
        None => steps.push(Step {
            kind: call.kind,
            command: match call.kind {
                StepKind::Skipped { names_kubectl: true } => format!("(not rehearsed) {}", call.text),
                _ => call.text.clone(),
            },
            origin: call.origin,
            started: world.now,
            finished: None,
            status: StepStatus::Blocked,
            handled: call.handled,
            errors: Vec::new(),
            notes: Vec::new(),
        }),
    }
    let step = StepId::new(steps.len() - 1);
    Progress { step: Some(step), cause: world.record(Event::StepStarted(step), None), ..Progress::default() }
}
