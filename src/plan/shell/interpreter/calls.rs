//! Commands that reach the cluster or take time: kubectl, directives and skipped commands.

use itertools::Itertools;
use serde_json::Value;

use super::frame::{Context, Frame};
use super::streams::PLAN_FOLDER;
use super::{Interpreter, Pausable, UNKNOWN_STATUS};
use crate::journal::StepKind;
use crate::plan::kubectl::{self, Answers, Invocation, Output, Problem, Sources};
use crate::plan::print::shown_words;
use crate::plan::shell::syntax::{Form, SkippedCommand, Word};
use crate::plan::{Call, Reply, Request, SkippedChange, directive, unknown};

/// The exit status of `timeout` when it has killed its command.
const TIMED_OUT: i32 = 124;

/// One command's calls, under way.
#[derive(Clone, Debug)]
pub(super) struct Calls {
    text: String,
    line: usize,
    context: Context,
    invocation: Invocation,
    skips: Option<SkippedChange>,
    sent: usize,
    failed: bool,
    answers: Answers,
}

impl Interpreter {
    fn begin_calls(&mut self, text: &str, invocation: Invocation, skips: Option<SkippedChange>, context: Context) {
        let text = unknown::shown(&text.replace(&format!("{PLAN_FOLDER}/"), ""));
        let calls = Calls {
            text,
            line: self.line,
            context,
            invocation,
            skips,
            sent: 0,
            failed: false,
            answers: Answers::default(),
        };
        self.stack.push(Frame::Calls(Box::new(calls)));
    }

    /// A step that prints nothing.
    pub(super) fn call(&mut self, text: String, request: Request, context: Context) {
        let invocation = Invocation {
            kind: request.step_kind(),
            output: Output::Text(String::new()),
            changes: request.changes(),
            ..request.into()
        };
        self.begin_calls(&text, invocation, None, context);
    }

    pub(super) fn accept(&mut self, reply: Reply) {
        self.now = self.now.max(reply.now);
        let Some(Frame::Calls(calls)) = self.stack.last_mut() else { return };
        calls.failed |= !reply.succeeded;
        calls.answers.add(reply);
        self.failure_reported =
            calls.failed && !calls.context.handled && !matches!(calls.invocation.output, Output::Listing(_));
    }

    pub(super) fn continue_calls(&mut self, mut calls: Box<Calls>) -> Result<Option<Call>, String> {
        self.line = calls.line;
        let next = calls.invocation.requests.get(calls.sent).filter(|_| !self.is_killed(&calls));
        let Some(request) = next.cloned() else {
            return self.finish_calls(*calls).map(|()| None);
        };
        let call = Call {
            text: calls.text.clone(),
            kind: calls.invocation.kind,
            operands: calls.invocation.operands.clone(),
            connection: self.client.connection(&self.scripts[0].text),
            origin: self.script.origin(calls.line),
            handled: calls.context.handled,
            dry_run: calls.invocation.dry_run,
            changes: calls.invocation.changes,
            deadline: calls.context.deadline,
            skips: calls.skips,
            continues: calls.sent > 0,
            request,
        };
        calls.sent += 1;
        self.stack.push(Frame::Calls(calls));
        Ok(Some(call))
    }

    fn is_killed(&self, calls: &Calls) -> bool {
        calls.failed && calls.context.deadline.is_some_and(|deadline| self.now >= deadline)
    }

    fn finish_calls(&mut self, calls: Calls) -> Result<(), String> {
        if self.is_killed(&calls) {
            self.status = TIMED_OUT;
            return Ok(());
        }
        let is_used = calls.context.handled || self.streams.keeps_output();
        self.lookups.changes_tried |= calls.invocation.changes;
        calls.invocation.requests.iter().for_each(|request| self.lookups.note_call(request, is_used, calls.failed));
        let outcome = calls.invocation.output.outcome(calls.answers)?;
        let untold = if outcome.is_known { String::new() } else { self.output_of_unrun(&calls.text) };
        let assumed = if calls.context.handled && untold.contains(unknown::TEXT) { UNKNOWN_STATUS } else { 0 };
        self.status = outcome.succeeded.map_or(assumed, |succeeded| i32::from(!succeeded));
        if outcome.found_nothing {
            self.lookups.note_nothing_left(false);
        }
        outcome.printed.iter().try_for_each(|(descriptor, text)| self.write(*descriptor, text))?;
        self.write(1, &untold)
    }

    pub(super) fn run_kubectl(&mut self, words: &[String], context: Context) -> Result<(), String> {
        let words = words.iter().map(|word| word.replace(unknown::DATE, "")).collect_vec();
        let invocation = kubectl::invoke(&words, self.namespace, self)?;
        self.note_client(&invocation)?;
        self.namespace = invocation.new_namespace.unwrap_or(self.namespace);
        self.spent.kubectl_calls += 1;
        self.begin_calls(&format!("kubectl {}", shown_words(&kubectl::without_adm(&words))), invocation, None, context);
        Ok(())
    }

    pub(super) fn run_other(&mut self, words: &[String], _: Context) -> Result<(), String> {
        Err(crate::plan::shell::check::not_understood(words.first().map_or("", String::as_str)))
    }

    pub(super) fn run_directive(&mut self, words: &[Word], context: Context) -> Pausable {
        let words = self.fields(words)?;
        self.require_values()?;
        let request = directive::request(&words)?;
        // To bash it is a comment, so `$?` is left as it was.
        self.stack.push(Frame::SetStatus(self.status));
        self.call(format!("# rehearse: {}", shown_words(&words)), request, context.unhandled());
        Ok(())
    }

    /// It succeeds. What it would have printed or assigned is unknown.
    pub(super) fn run_skipped(&mut self, skipped: &SkippedCommand, context: Context) {
        let mut command = &skipped.command;
        while let Form::Redirected(inner, _) = &command.form {
            command = inner;
        }
        let expanded = match &command.form {
            Form::Simple(_, words) => {
                let shell = self.shell.clone();
                let expanded = self.fields(words).ok();
                self.shell = shell;
                expanded
            }
            _ => None,
        };
        let text = expanded.as_deref().map_or_else(|| skipped.text.clone(), shown_words);
        let operands = expanded.as_deref().map(kubectl::unread_operands).unwrap_or_default();
        let kind = StepKind::Skipped { names_kubectl: text.starts_with("kubectl") };
        for name in &skipped.assigns {
            self.shell.set_array(name, [unknown::TEXT.to_owned()]);
        }
        let skips = self.changes().skipped_in(&skipped.command);
        self.begin_calls(&text, Invocation { kind, operands, ..Request::Skipped(skipped.time).into() }, skips, context);
    }
}

impl Sources for Interpreter {
    fn text(&mut self, path: &str) -> Result<String, Problem> {
        let text = self.read_all(path)?.replace(unknown::DATE, "");
        if text.contains(unknown::TEXT) { Err(unknown::refusal(&text).into()) } else { Ok(text) }
    }

    fn folder(&mut self, path: &str) -> Option<Vec<String>> {
        self.list_folder(path)
    }

    fn documents(&mut self, text: &str, origin: &str) -> Result<Vec<Value>, Problem> {
        Ok(self.script.files.documents(text, origin)?)
    }
}
