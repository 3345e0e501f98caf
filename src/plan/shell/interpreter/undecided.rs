//! Passing over what depends on unknown output, where nothing that a rehearsal measures can come of it.
//!
//! A library that picks a colour by a tool's version needs no `--reply`. What it would have set becomes unknown in turn.

use super::frame::Context;
use super::needs::Need;
use super::streams::Stream;
use super::{Interpreter, UNKNOWN_STATUS};
use crate::journal::Assumed;
use crate::plan::shell::changes::Reach;
use crate::plan::shell::filters;
use crate::plan::shell::syntax::{Form, Node};
use crate::plan::{external, unknown};

/// Builtins that take no time, and change nothing but variables and output.
#[rustfmt::skip]
const INERT: [&str; 17] = [
    "echo", "printf", "true", "false", ":", "test", "[", "tput", "date", "tee", "read", "let", "expr", "basename",
    "dirname", "hostname", "whoami",
];

impl Interpreter {
    /// For a command that has failed for want of some output. Returns whether the script can go on without it.
    pub(super) fn leave_undecided(&mut self, command: &Node, context: Context) -> bool {
        if !self.needs.iter().any(|need| matches!(need, Need::Reply(_) | Need::Ambient(_))) {
            return false;
        }
        let is_test = matches!(command.form, Form::Test(_) | Form::Arithmetic(_))
            || matches!(command.program().as_deref(), Some("test" | "[" | "read"));
        if is_test && (context.handled || context.exempt) && self.require_values().is_ok() {
            // Whatever goes by this status then decides whether it matters.
            self.blur(command.sets());
            self.status = UNKNOWN_STATUS;
            return true;
        }
        matches!(command.form, Form::Case(..) | Form::For(..) | Form::Assign(_) | Form::Declare(_))
            && self.pass_if_inert(&[command], context)
    }

    /// Stands in for the commands if no way through them matters, and returns whether it has.
    pub(super) fn pass_if_inert(&mut self, commands: &[&Node], context: Context) -> bool {
        let survey = self.survey(commands, Reach::Calls);
        let is_inert = |(host, words): &(Option<String>, Vec<String>)| {
            let name = words.first().map_or("", String::as_str);
            let is_own = INERT.contains(&name) || filters::names().any(|filter| filter == name);
            host.is_none() && (is_own || !super::builtin_names().any(|it| it == name) && external::is_harmless(words))
        };
        let acts = survey.has_kubectl || survey.has_opaque || !survey.changes.is_empty() || !survey.jumps.is_empty();
        if acts || !survey.programs.iter().all(is_inert) {
            return false;
        }
        self.blur(survey.variables_set.into_keys().collect());
        let files = survey.files_written.iter().map(|path| self.open_for_writing(path, true));
        let mut streams: Vec<Stream> = files.collect();
        streams.extend((!survey.programs.is_empty() && self.streams.keeps_output()).then(|| self.streams.stream(1)));
        self.status = if context.handled { UNKNOWN_STATUS } else { 0 };
        self.assume(Assumed::Undecided(self.origin()));
        streams.into_iter().all(|stream| self.write_to(stream, unknown::TEXT).is_ok())
    }

    fn blur(&mut self, names: Vec<String>) {
        for name in names {
            self.shell.set_array(&name, [unknown::TEXT.to_owned()]);
            self.shell.variable_mut(&name).needs.clone_from(&self.needs);
        }
    }
}
