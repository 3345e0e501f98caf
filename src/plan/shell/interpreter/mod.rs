//! The interpreter. Its whole state is data, with an explicit stack, so it can pause at a call and be cloned.

mod arithmetic;
mod assign;
mod builtins;
mod calls;
mod client;
mod condition;
mod expand;
mod files;
mod flow;
mod frame;
mod leave;
mod parameter;
mod printf;
mod read;
mod state;
mod streams;
mod untried;
mod utilities;
mod xargs;

use std::collections::BTreeMap;
use std::sync::Arc;

pub(super) use builtins::{builtin_names, check_builtin};
pub(super) use parameter::is_provided;
pub(super) use utilities::sleep_time;
pub(super) use xargs::Xargs;

use super::Script;
use super::syntax::Node;
use crate::journal::Untried;
use crate::model::{Millis, Name};
use crate::plan::{Call, JobId, PlanError, Program, Reply, Yield, limits};
use client::Client;
use frame::{Context, Frame};
use state::Shell;
use streams::Streams;
use untried::Lookups;

/// The exit status of a command whose outcome the rehearsal cannot know.
const UNKNOWN_STATUS: i32 = -1;

/// What a script runs inside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::plan) enum Enclosure {
    None,
    /// Something follows the script, so its `exit` gives nothing up and is no step.
    Subshell,
}

/// The program that runs a shell script. It has one job.
#[derive(Clone, Debug)]
pub(in crate::plan) struct Interpreter {
    script: Arc<Script>,
    /// The values that the user gives the script's variables.
    overrides: BTreeMap<String, String>,
    stack: Vec<Frame>,
    shell: Shell,
    streams: Streams,
    status: i32,
    /// Of the command being run.
    line: usize,
    /// What that command's substitutions have given so far, each with its status, and how many it has used.
    captured: Vec<(String, i32)>,
    captures_used: usize,
    now: Millis,
    /// kubectl's default namespace and its connection, which outlive any subshell.
    namespace: Name,
    client: Client,
    /// The last call was a step that failed unhandled, so the report already has the reason for a stop.
    failure_reported: bool,
    lookups: Lookups,
    /// For each variable that is given a value, the address of what first assigned it; `None` for `${NAME:=default}`.
    first_assignments: BTreeMap<String, Option<usize>>,
    spent: Spent,
}

/// What a run has used so far of each of its limits.
#[derive(Clone, Copy, Debug, Default)]
struct Spent {
    commands: usize,
    bytes: usize,
    kubectl_calls: usize,
}

/// Why a frame did not run to its end.
enum Stop {
    Fault(String),
    /// This must run first. The command is then expanded again from the start, and finds the output waiting.
    Substitute(Node),
}

impl From<String> for Stop {
    fn from(message: String) -> Self {
        Self::Fault(message)
    }
}

/// The result of work that may have to wait for a command substitution.
type Pausable<T = ()> = Result<T, Stop>;

impl Program for Interpreter {
    fn resume(&mut self, _: JobId, reply: Reply) -> Result<Yield, PlanError> {
        self.accept(reply);
        while let Some(frame) = self.stack.pop() {
            match self.advance(frame) {
                Ok(None) => {}
                Ok(Some(call)) => return Ok(Yield::Call(Box::new(call))),
                Err(message) => {
                    self.stack.clear();
                    return Err(self.script.error(self.line, message));
                }
            }
        }
        Ok(Yield::Done)
    }

    fn refusal(&self, _: JobId, call: &Call, message: String) -> PlanError {
        self.script.error(call.origin.line(), message)
    }

    fn untried(&self, any_carried_out: bool) -> Vec<Untried> {
        self.changes_not_reached(any_carried_out)
    }

    fn fork(&self) -> Box<dyn Program> {
        Box::new(self.clone())
    }
}

impl Interpreter {
    pub fn new(script: &Arc<Script>, overrides: &BTreeMap<String, String>, enclosure: Enclosure) -> Self {
        let mut interpreter = Self {
            script: script.clone(),
            overrides: overrides.clone(),
            stack: vec![Frame::End],
            shell: Shell::with_variables(overrides),
            streams: Streams::default(),
            status: 0,
            line: 1,
            captured: Vec::new(),
            captures_used: 0,
            now: Millis::ZERO,
            namespace: Name::from("default"),
            client: Client::default(),
            failure_reported: false,
            lookups: Lookups::default(),
            first_assignments: BTreeMap::new(),
            spent: Spent::default(),
        };
        if enclosure == Enclosure::Subshell {
            interpreter.enter_subshell();
        }
        interpreter.schedule(&script.tree, Context::default());
        interpreter
    }

    fn advance(&mut self, frame: Frame) -> Result<Option<Call>, String> {
        match frame {
            Frame::Calls(calls) => return self.continue_calls(calls),
            Frame::Run(command, context) => self.try_run(command, context)?,
            frame => self.take_up(frame)?,
        }
        Ok(None)
    }

    fn try_run(&mut self, command: Node, context: Context) -> Result<(), String> {
        self.line = command.line;
        self.spent.commands += 1;
        if self.spent.commands > limits::COMMANDS {
            return Err(format!("the plan has run past the limit of {} commands", limits::COMMANDS));
        }
        let before = command.substitutes.then(|| (self.shell.clone(), self.status));
        self.captures_used = 0;
        let outcome = self.run(&command, context);
        let earlier = std::mem::take(&mut self.captured);
        match (outcome, before) {
            (Ok(()), _) => Ok(()),
            (Err(Stop::Fault(message)), _) => Err(message),
            (Err(Stop::Substitute(body)), before) => {
                let (shell, status) = before.unwrap_or_else(|| (self.shell.clone(), self.status));
                self.stack.push(Frame::Run(command.clone(), context));
                self.stack.push(Frame::Captured { earlier, shell: Box::new(shell), status });
                self.substitute(&command, &body, context);
                Ok(())
            }
        }
    }

    fn spend_bytes(&mut self, bytes: usize) -> Result<(), String> {
        self.spent.bytes += bytes;
        if self.spent.bytes > limits::TOTAL_BYTES {
            return Err(format!(
                "the plan has handled more than the limit of {} MiB of text",
                limits::TOTAL_BYTES >> 20
            ));
        }
        limits::check_size(bytes)
    }
}
