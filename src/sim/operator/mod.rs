//! The person at the keyboard: runs the plan's commands one after another, as kubectl would.

mod delete;
mod drain;
mod drain_filters;
mod edit;
mod in_turn;
mod metadata;
mod nodes;
mod replace;
mod rollback;
mod rollout;
mod step;
mod targets;
mod watch;

use std::collections::VecDeque;

use super::RunError;
use super::agenda::Agenda;
use super::world::World;
use crate::journal::{Event, Step, StepNote, StepStatus};
use crate::model::{Id, Millis, Name, PodId, StepId};
use crate::plan::{Call, Interpreter, Plan, Reply, Request};
use drain::Drain;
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

pub(super) struct Operator {
    interpreter: Interpreter,
    agenda: Agenda<Task>,
    running: Option<Running>,
    reply: Reply,
    ended: Option<Millis>,
    /// A step so far has waited on the cluster under a time limit.
    pub may_time_out: bool,
    empty_node_queries: Vec<(usize, String)>,
    /// The plan, while its rollback is still to come.
    to_roll_back: Option<Plan>,
}

impl Operator {
    pub fn new(plan: &Plan) -> Self {
        let mut agenda = Agenda::default();
        agenda.add(Millis::ZERO, Task::NextCall);
        let (running, reply, ended, may_time_out, empty_node_queries) = Default::default();
        let to_roll_back = plan.rollback_at().map(|_| plan.clone());
        Self {
            interpreter: Interpreter::new(plan),
            agenda,
            running,
            reply,
            ended,
            may_time_out,
            empty_node_queries,
            to_roll_back,
        }
    }

    pub fn next_due(&self) -> Option<Millis> {
        self.agenda.next_due().into_iter().chain(self.rollback_due()).min()
    }

    pub fn ended(&self) -> Option<Millis> {
        self.ended
    }

    /// Writes down what a step that never returned was waiting for. Returns the node queries that found nothing.
    pub fn leave(mut self, world: &mut World) -> Vec<(usize, String)> {
        if let Some(Running { progress, then, .. }) = &mut self.running {
            match then {
                Then::Drain(drain) => drain.note_stuck_pods(world, progress),
                Then::Roll(roll) => roll.leave(world, progress),
                _ => {}
            }
            progress.write_to(&mut world.journal);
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
            Then::Refuse(message) => return Err(self.interpreter.refusal(call, std::mem::take(message)).into()),
            Then::Return | Then::ReturnAfter(_) if matches!(task, Task::Return) => true,
            Then::Return => {
                let takes =
                    if is_kubectl(call) { PER_OBJECT.times(progress.objects.max(1) as i64) } else { Millis::ZERO };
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
        let call = self.interpreter.next(reply)?;
        let is_waiting = self.to_roll_back.is_some();
        world.resume_loops(is_waiting || call.as_ref().is_some_and(|call| ends_by_the_clock(&call.request)));
        let Some(call) = call else {
            self.ended = Some(world.now).filter(|_| !is_waiting);
            return Ok(());
        };
        self.may_time_out |= may_time_out(&call.request);
        let progress =
            if matches!(call.request, Request::Get(_)) { Progress::default() } else { open_step(world, &call) };
        let start_up = if is_kubectl(&call) && !call.continues { START_UP } else { Millis::ZERO };
        self.agenda.add(world.now + start_up, Task::Perform);
        self.running = Some(Running { call, progress, then: Then::Return });
        Ok(())
    }

    fn finish_call(&mut self, world: &mut World) {
        let Some(Running { call, mut progress, .. }) = self.running.take() else { return };
        self.reply = Reply {
            succeeded: progress.errors.is_empty(),
            objects: std::mem::take(&mut progress.found),
            now: world.now,
        };
        if progress.step.is_none() {
            self.empty_node_queries.extend(progress.notes.drain(..).filter_map(|note| match note {
                StepNote::MatchedNoNode(selector) => Some((call.line, selector)),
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

fn is_kubectl(call: &Call) -> bool {
    call.text.starts_with("kubectl")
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
    let steps = &mut world.journal.steps;
    match steps.last_mut().filter(|_| call.continues) {
        Some(step) => (step.finished, step.status) = (None, StepStatus::Blocked),
        None => steps.push(Step {
            command: call.text.clone(),
            line: call.line,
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

fn perform(world: &mut World, call: &Call, progress: &mut Progress) -> Then {
    if call.dry_run {
        // A dry run fails just as the real command would, so it is run on a copy that is thrown away.
        let mut copy = World::new(world.cluster.clone(), &world.settings, Vec::new());
        let mut trial = Progress::default();
        if let Then::Drain(drain) = perform(&mut copy, &Call { dry_run: false, ..call.clone() }, &mut trial) {
            drain.check_filters(&copy, &mut trial);
        }
        (progress.errors, progress.notes, progress.objects) = (trial.errors, trial.notes, trial.objects);
        return Then::Return;
    }
    let mut command = step::Command { world, progress };
    match &call.request {
        Request::Sleep(takes) => return Then::ReturnAfter(*takes),
        Request::StandIn(takes) => {
            command.progress.notes.push(StepNote::StoodIn);
            return Then::ReturnAfter(*takes);
        }
        Request::EndlessLoop => return Then::Hang,
        Request::Drain { nodes, options } => return command.drain(nodes, options),
        Request::AddNodes { pool, by_zone, boot_time } => return command.add_nodes(*pool, by_zone, *boot_time),
        Request::ReplacePool(replacement) => return command.replace_pool(replacement),
        Request::Delete { targets, grace, wait, timeout, orphan } => {
            let pods = command.delete(targets, *grace, *orphan);
            if *wait && !pods.is_empty() {
                return Then::Watch(Watch::until_gone(pods, *timeout));
            }
        }
        Request::RolloutStatus { target, watch, timeout } => return command.rollout_status(target, *watch, *timeout),
        Request::Wait { target, until, timeout } => return command.wait(target, until, *timeout),
        Request::Refused(message) => command.fail(message.clone()),
        Request::NotModelled(kind) => command.progress.notes.push(StepNote::NotModelled(kind.clone())),
        Request::ReadOnly => {}
        Request::Get(target) => command.get(target),
        Request::Taint { nodes, add, remove, overwrite } => command.taint(nodes, add, remove, *overwrite),
        Request::Cordon { nodes, unschedulable } => drop(command.cordon(nodes, *unschedulable)),
        Request::Metadata { target, field, changes, overwrite } => {
            command.set_metadata(target, *field, changes, *overwrite)
        }
        Request::Scale { target, replicas, current_replicas } => command.scale(target, *replicas, *current_replicas),
        Request::Apply { manifests, create_only } => manifests.iter().for_each(|it| command.apply(it, *create_only)),
        Request::Patch { target, patch } => command.patch(target, patch),
        Request::SetImage { target, images } => command.set_image(target, images),
        Request::RolloutRestart(target) => command.rollout_restart(target),
        Request::RolloutPause { target, paused } => command.rollout_pause(target, *paused),
        Request::NodeDown(nodes) => command.for_each_node(nodes, World::node_down),
        Request::NodeUp(nodes) => command.for_each_node(nodes, World::node_up),
        Request::Pressure { nodes, kind, on } => command.set_pressure(nodes, *kind, *on),
        Request::RestartControllerManager => command.restart_controller_manager(),
        Request::Evict(pods) => command.evict(pods),
    }
    Then::Return
}
