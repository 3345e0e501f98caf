//! One call from its start to its end, and the step that it writes in the journal.

use std::collections::VecDeque;

use super::command::Progress;
use super::drain::Drain;
use super::in_turn;
use super::node_pools::Drift;
use super::perform::perform;
use super::replace::{Roll, RollEvent};
use super::transcript::{Transcript, error_line};
use super::watch::Watch;
use crate::journal::{Event, Origin, Step, StepError, StepKind, StepNote, StepStatus};
use crate::model::{Id, Millis, Name, PodId, StepId};
use crate::plan::{Call, Printed, Reply, Request};
use crate::sim::apiserver::ApiServer;
use crate::sim::engine::{Context, EventQueue};

/// kubectl's start-up and discovery, before its first request.
const START_UP: Millis = Millis(100);
/// For each object that a command touches.
const PER_OBJECT: Millis = Millis(20);

/// Something that a command has to do at a later moment.
#[derive(Clone, Copy)]
pub(super) enum Task {
    Perform,
    Return,
    Deadline,
    Look,
    Roll(RollEvent),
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
#[derive(Clone)]
pub(super) enum CommandState {
    Return,
    ReturnAfter(Millis),
    Drain(Box<Drain>),
    Watch(Watch),
    InTurn(VecDeque<Name>),
    Roll(Box<Roll>),
    Drift(Drift),
    Hang,
    /// The cluster shows the line to be bad input.
    Refuse(String),
}

/// A call that is under way, with the tasks that it has set itself.
#[derive(Clone)]
pub(super) struct Running {
    pub call: Call,
    progress: Progress,
    state: CommandState,
    tasks: EventQueue<Task>,
}

/// How a call ended.
pub(super) struct Ended {
    pub reply: Reply,
    /// It is a change of the user's that did its work, or found it done.
    pub carried_out: bool,
    /// For a `get`, its line with each node selector that matched nothing.
    pub empty_node_queries: Vec<(Origin, String)>,
}

impl Running {
    /// `previous` is the latest step of the same job.
    pub fn begin(cx: &mut Context, call: Call, job: usize, previous: Option<StepId>) -> Self {
        let mut progress = Progress::default();
        if !matches!(call.request, Request::Get(_) | Request::GetOther(_)) {
            let step = open_step(cx, &call, job, previous);
            progress.step = Some(step);
            progress.cause = cx.record(Event::StepStarted(step), None);
        }
        let start_up = if call.kind.runs_kubectl() && !call.continues { START_UP } else { Millis::ZERO };
        let mut tasks = EventQueue::default();
        tasks.add(cx.now + start_up, Task::Perform);
        Self { call, progress, state: CommandState::Return, tasks }
    }

    pub fn step_id(&self) -> Option<StepId> {
        self.progress.step
    }

    pub fn has_evicted(&self) -> bool {
        self.progress.has_evicted
    }

    pub fn next_due(&self) -> Option<Millis> {
        self.tasks.next_due().into_iter().chain(self.call.deadline).min()
    }

    /// Whether a change in the cluster may give it something to do.
    pub fn is_asleep(&self) -> bool {
        match &self.state {
            CommandState::Drain(drain) => drain.is_asleep(),
            CommandState::Watch(watch) => watch.is_asleep(),
            state => matches!(state, CommandState::Roll(_) | CommandState::Drift(_)),
        }
    }

    pub fn notice_change(&mut self, cx: &Context) {
        match &mut self.state {
            CommandState::Drain(drain) => drain.resume(cx.now, &mut self.tasks),
            CommandState::Roll(roll) => roll.resume(cx, &mut self.tasks),
            CommandState::Drift(drift) => drift.resume(cx, &mut self.tasks),
            CommandState::Watch(watch) => watch.resume(cx.now, &mut self.tasks),
            _ => {}
        }
    }

    /// Does its first task. The error says why the call is bad input.
    pub fn step(&mut self, api: &mut ApiServer<'_>) -> Result<Option<Ended>, String> {
        let now = api.cx.now;
        if self.call.deadline.is_some_and(|deadline| deadline <= now) {
            self.note_what_it_awaits(api.cx);
            self.progress.errors.push(StepError::Killed(now));
            return Ok(Some(self.end(api.cx)));
        }
        let Self { call, progress, state, tasks } = self;
        let Some(task) = tasks.pop() else { return Ok(None) };
        if matches!(task, Task::Perform) {
            *state =
                in_turn::nodes_of(api, call).map_or_else(|| perform_aloud(api, call, progress), CommandState::InTurn);
        }
        let done = match state {
            CommandState::Drain(drain) => drain.step(task, api, progress, tasks),
            CommandState::Watch(watch) => watch.step(task, api.cx, progress, tasks),
            CommandState::InTurn(nodes) => nodes.pop_front().is_none_or(|node| {
                perform_aloud(api, &in_turn::for_one_node(call, node), progress);
                tasks.add(now + api.cx.rngs.kubectl_request(), Task::Return);
                false
            }),
            CommandState::Roll(roll) => roll.step(task, api, progress, tasks),
            CommandState::Drift(drift) => drift.step(api.cx, progress),
            CommandState::Hang => false,
            CommandState::Refuse(message) => return Err(std::mem::take(message)),
            CommandState::Return | CommandState::ReturnAfter(_) if matches!(task, Task::Return) => true,
            CommandState::Return => {
                let requests = if call.kind.runs_kubectl() { progress.objects.max(1) } else { 0 };
                tasks.add(now + PER_OBJECT.times(requests as i64), Task::Return);
                false
            }
            CommandState::ReturnAfter(takes) => {
                tasks.add(now + *takes, Task::Return);
                false
            }
        };
        Ok(done.then(|| self.end(api.cx)))
    }

    fn end(&mut self, cx: &mut Context) -> Ended {
        let Self { call, progress, .. } = self;
        let is_users = call.origin.purpose().is_none();
        let carried_out = is_users && call.changes && (call.dry_run.is_some() || progress.was_carried_out(&cx.journal));
        let mut printed = std::mem::take(&mut progress.printed);
        printed.extend(progress.errors.iter().filter_map(error_line));
        if progress.notes.iter().any(|note| matches!(note, StepNote::NotModelled(_) | StepNote::NotRehearsed(_))) {
            printed.push(Printed::Unknown);
        }
        let reply = Reply {
            succeeded: progress.errors.is_empty(),
            objects: progress.found.take(),
            printed,
            now: cx.now,
            ..Reply::default()
        };
        let mut empty_node_queries = Vec::new();
        if close_step(cx, progress).is_none() {
            for note in progress.notes.drain(..) {
                if let StepNote::MatchedNoNode(selector) = note {
                    empty_node_queries.push((call.origin, selector));
                }
            }
        }
        Ended { reply, carried_out, empty_node_queries }
    }

    /// The user meant it, so the step's failure is a handled one. Returns its command.
    pub fn interrupt(mut self, cx: &mut Context) -> Option<String> {
        if let CommandState::Roll(roll) = &mut self.state {
            // The drains in hand are not stuck, only unfinished.
            let mut parting = Progress::default();
            roll.leave(cx, &mut parting);
            parting.notes.retain(|note| !matches!(note, StepNote::DrainStuck { .. }));
            self.progress.notes.append(&mut parting.notes);
        }
        if let CommandState::Drift(drift) = &self.state {
            drift.abandon(cx);
        }
        let failed_already = !self.progress.errors.is_empty();
        if !matches!(self.call.request, Request::Sleep(_)) {
            self.progress.errors.push(StepError::Interrupted);
        }
        let step = close_step(cx, &mut self.progress)?;
        step.handled |= !failed_already && step.status == StepStatus::Failed;
        Some(step.command.clone())
    }

    /// Its job is ended by the script, which wants no more of it.
    pub fn let_go(&mut self, cx: &mut Context) {
        close_step(cx, &mut self.progress);
    }

    /// The run ends, and the step stays blocked.
    pub fn leave(mut self, cx: &mut Context) {
        self.note_what_it_awaits(cx);
        self.progress.write_to(&mut cx.journal);
    }

    fn note_what_it_awaits(&mut self, cx: &Context) {
        match &mut self.state {
            CommandState::Drain(drain) => drain.note_stuck_pods(cx, &mut self.progress),
            CommandState::Roll(roll) => roll.leave(cx, &mut self.progress),
            _ => {}
        }
    }
}

/// Makes the call's request, and notes what kubectl prints for it.
fn perform_aloud(api: &mut ApiServer<'_>, call: &Call, progress: &mut Progress) -> CommandState {
    let transcript = Transcript::begin(&api.cx.cluster, &call.request, progress);
    let state = perform(api, call, progress);
    transcript.end(api.cx, call, progress);
    state
}

fn open_step(cx: &mut Context, call: &Call, job: usize, previous: Option<StepId>) -> StepId {
    cx.journal.connection.clone_from(&call.connection);
    let steps = &mut cx.journal.steps;
    if let Some(id) = previous.filter(|_| call.continues) {
        let step = &mut steps[id.index()];
        step.finished = None;
        step.status = StepStatus::Blocked;
        return id;
    }
    steps.push(Step {
        kind: call.kind,
        command: match call.kind {
            StepKind::Skipped { names_kubectl: true } => format!("(not rehearsed) {}", call.text),
            _ => call.text.clone(),
        },
        operands: call.operands.clone(),
        origin: call.origin,
        job,
        started: cx.now,
        finished: None,
        status: StepStatus::Blocked,
        handled: call.handled,
        errors: Vec::new(),
        notes: Vec::new(),
    });
    StepId::new(steps.len() - 1)
}

/// `None` for a `get`, which is no step.
fn close_step<'a>(cx: &'a mut Context, progress: &mut Progress) -> Option<&'a mut Step> {
    let step = progress.write_to(&mut cx.journal)?;
    step.finished = Some(cx.now);
    for secret in &step.operands.secrets {
        step.errors.iter_mut().for_each(|error| error.hide(secret));
    }
    step.status = if step.errors.is_empty() { StepStatus::Ok } else { StepStatus::Failed };
    Some(step)
}
