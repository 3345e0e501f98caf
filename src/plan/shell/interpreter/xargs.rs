//! `xargs`.

use std::sync::Arc;

use super::Interpreter;
use super::builtins::{Builtin, Done};
use super::frame::{Context, Frame};
use crate::plan::shell::syntax::{Command, Node};
use crate::plan::shell::text::options::GetoptArguments;
use crate::plan::{limits, unknown};

/// An `xargs` command with its options read.
pub(in crate::plan) struct Xargs {
    options: GetoptArguments,
    pub command: Vec<String>,
}

impl Xargs {
    pub fn parse(arguments: &[String]) -> Result<Self, String> {
        let long = [("no-run-if-empty", 'r'), ("max-args", 'n'), ("max-procs", 'P'), ("verbose", 't')];
        let mut options = GetoptArguments::parse("xargs", arguments, "+rtn:L:I:P:", &long)?;
        if options.value('P').is_some_and(|count| count != "1" && !count.contains(unknown::is_mark)) {
            return Err("`xargs -P` runs commands at once, and their order is a race; leave it out".to_owned());
        }
        let command = std::mem::take(&mut options.operands);
        Ok(Self { options, command: if command.is_empty() { vec!["echo".to_owned()] } else { command } })
    }

    pub fn placeholder(&self) -> Option<&str> {
        self.options.value('I').filter(|text| !text.is_empty())
    }

    fn commands(&self, input: &str) -> Result<Vec<Vec<String>>, String> {
        let lines: Vec<_> = input.lines().map(str::trim_start).filter(|line| !line.is_empty()).collect();
        limits::check_count(input.split_whitespace().count().saturating_mul(self.command.len()))?;
        let unquoted = |text: &str| text.replace(['"', '\''], "");
        if let Some(placeholder) = self.placeholder() {
            limits::check_size(self.command.concat().len().saturating_mul(input.len()))?;
            return Ok(lines
                .iter()
                .map(|line| self.command.iter().map(|word| word.replace(placeholder, &unquoted(line))).collect())
                .collect());
        }
        let words =
            |lines: &[&str]| lines.iter().flat_map(|line| line.split_whitespace()).map(unquoted).collect::<Vec<_>>();
        let mut batches: Vec<_> = match (self.options.number::<usize>('L')?, self.options.number::<usize>('n')?) {
            (Some(count), _) => lines.chunks(count.max(1)).map(words).collect(),
            (None, count) => words(&lines).chunks(count.unwrap_or(usize::MAX).max(1)).map(<[_]>::to_vec).collect(),
        };
        // As GNU xargs does, it runs the command once even with no input.
        if batches.is_empty() && !self.options.has('r') {
            batches.push(Vec::new());
        }
        Ok(batches.into_iter().map(|batch| [self.command.clone(), batch].concat()).collect())
    }
}

pub(super) fn xargs(interpreter: &mut Interpreter, builtin: &Builtin) -> Done {
    let xargs = Xargs::parse(builtin.arguments)?;
    let input = interpreter.read_all("-")?;
    if input.contains(unknown::TEXT) {
        return Err(unknown::refusal(&input));
    }
    // Through `command`, as xargs cannot see the script's functions.
    let command =
        |words: &Vec<String>| Command::of_words(interpreter.line, &[&["command".to_owned()], &words[..]].concat());
    let commands: Arc<[Node]> = xargs.commands(&input)?.iter().map(command).collect();
    if commands.is_empty() {
        interpreter.note_empty_xargs(&xargs.command);
    }
    interpreter.continue_xargs(commands, 0, false, builtin.context);
    Ok(())
}

impl Interpreter {
    pub(super) fn continue_xargs(&mut self, commands: Arc<[Node]>, next: usize, failed: bool, context: Context) {
        const SOME_FAILED: i32 = 123;
        let failed = failed || self.status > 0;
        match commands.get(next).cloned() {
            Some(command) => {
                self.stack.push(Frame::Xargs { commands, next: next + 1, failed, context });
                self.schedule(&command, Context { exempt: true, ..context });
            }
            None if failed => self.status = SOME_FAILED,
            None => {}
        }
    }
}
