//! Commands that reach the cluster or take time: kubectl, directives and stand-ins.

use itertools::Itertools;
use serde_json::Value;

use super::frame::{Context, Frame};
use super::streams::PLAN_FOLDER;
use super::{Interpreter, Step, UNKNOWN_STATUS};
use crate::plan::error::Fault;
use crate::plan::kubectl::{self, Invocation, Output, Problem, Sources};
use crate::plan::syntax::{Form, StandIn, Word};
use crate::plan::{Call, PlanError, Reply, Request, directive, unknown};

/// One command's calls, under way.
#[derive(Clone, Debug)]
pub(super) struct Calls {
    text: String,
    line: usize,
    context: Context,
    invocation: Invocation,
    sent: usize,
    failed: bool,
    objects: Vec<Value>,
}

impl Interpreter {
    /// For a call that the cluster shows to be bad input.
    pub(crate) fn refusal(&self, call: &Call, message: String) -> PlanError {
        self.plan.error(Fault { line: call.line, message })
    }

    fn begin_calls(&mut self, text: &str, invocation: Invocation, context: Context) {
        let text = unknown::shown(&text.replace(&format!("{PLAN_FOLDER}/"), ""));
        let calls = Calls { text, line: self.line, context, invocation, sent: 0, failed: false, objects: Vec::new() };
        self.stack.push(Frame::Calls(Box::new(calls)));
    }

    /// A step that prints nothing.
    pub(super) fn call(&mut self, text: String, request: Request, context: Context) {
        self.begin_calls(&text, Invocation { output: Output::Text(String::new()), ..request.into() }, context);
    }

    pub(super) fn accept(&mut self, mut reply: Reply) {
        let Some(Frame::Calls(calls)) = self.stack.last_mut() else { return };
        self.now = self.now.max(reply.now);
        calls.failed |= !reply.succeeded;
        calls.objects.append(&mut reply.objects);
        self.failure_reported =
            calls.failed && !calls.context.handled && !matches!(calls.invocation.output, Output::Listing(_));
    }

    pub(super) fn continue_calls(&mut self, mut calls: Box<Calls>) -> Result<Option<Call>, String> {
        self.line = calls.line;
        let Some(request) = calls.invocation.requests.get(calls.sent).cloned() else {
            return self.finish_calls(*calls).map(|()| None);
        };
        let (handled, dry_run) = (calls.context.handled, calls.invocation.dry_run);
        let call =
            Call { text: calls.text.clone(), line: calls.line, handled, dry_run, continues: calls.sent > 0, request };
        calls.sent += 1;
        self.stack.push(Frame::Calls(calls));
        Ok(Some(call))
    }

    fn finish_calls(&mut self, calls: Calls) -> Result<(), String> {
        let unknown_text = format!("{}\n", unknown::TEXT);
        self.status = i32::from(calls.failed);
        let printed = match calls.invocation.output {
            Output::Text(text) => text,
            Output::Unknown => unknown_text.clone(),
            Output::UnknownStatus => {
                self.status = if calls.context.handled { UNKNOWN_STATUS } else { 0 };
                unknown_text.clone()
            }
            Output::Listing(listing) => {
                if calls.objects.is_empty() && !calls.failed {
                    self.write(2, listing.notice)?;
                }
                let rendered = listing.render(calls.objects);
                self.status = i32::from(calls.failed || rendered.is_none());
                rendered.unwrap_or_default()
            }
        };
        if self.status > 0 {
            self.write(2, &unknown_text)?;
        }
        self.write(1, &printed)
    }

    pub(super) fn run_kubectl(&mut self, words: &[String], context: Context) -> Result<(), String> {
        let words = words.iter().map(|word| word.replace(unknown::DATE, "")).collect_vec();
        let invocation = kubectl::invoke(&words, self.namespace, self)?;
        if let Some(named) = &invocation.context {
            let first = self.context.get_or_insert_with(|| named.clone());
            if first != named {
                return Err(format!(
                    "this names the context `{named}` after `{first}`; a plan can change only one cluster"
                ));
            }
        }
        self.namespace = invocation.new_namespace.unwrap_or(self.namespace);
        self.spent.kubectl_calls += 1;
        self.begin_calls(&format!("kubectl {}", words.join(" ")), invocation, context);
        Ok(())
    }

    pub(super) fn run_directive(&mut self, words: &[Word], context: Context) -> Step {
        let words = self.fields(words)?;
        let request = directive::request(&words)?;
        // To bash it is a comment, so `$?` is left as it was.
        self.stack.push(Frame::SetStatus(self.status));
        self.call(format!("# rehearse: {}", words.join(" ")), request, context.unhandled());
        Ok(())
    }

    /// It succeeds. What it would have printed or assigned is unknown.
    pub(super) fn run_stand_in(&mut self, stand_in: &StandIn, context: Context) {
        let mut command = &stand_in.command;
        while let Form::Redirected(inner, _) = &command.form {
            command = inner;
        }
        let expanded = match &command.form {
            Form::Simple(_, words) => {
                let shell = self.shell.clone();
                let expanded = self.fields(words).ok().map(|words| words.join(" "));
                self.shell = shell;
                expanded
            }
            _ => None,
        };
        let text = expanded.unwrap_or_else(|| stand_in.text.clone());
        let text = if text.starts_with("kubectl") { format!("(not rehearsed) {text}") } else { text };
        for name in &stand_in.assigns {
            self.shell.set_array(name, [unknown::TEXT.to_owned()]);
        }
        self.begin_calls(&text, Request::StandIn(stand_in.time).into(), context);
    }
}

impl Sources for Interpreter {
    fn text(&mut self, path: &str) -> Result<String, Problem> {
        let text = self.read_all(path)?.replace(unknown::DATE, "");
        unknown::exact(&text)?;
        Ok(text)
    }

    fn folder(&mut self, path: &str) -> Option<Vec<String>> {
        self.list_folder(path)
    }

    fn documents(&mut self, text: &str, origin: &str) -> Result<Vec<Value>, Problem> {
        Ok(self.plan.files()?.documents(text, origin)?)
    }
}
