//! Simple commands: finding what a name means, and the shell's own commands.

use std::sync::Arc;

use super::frame::{Context, Frame};
use super::state::ShellOptions;
use super::{Interpreter, Pausable, files, printf, read, utilities, xargs};
use crate::plan::error::SKIP_ADVICE;
use crate::plan::shell::syntax::{self, Assignment, Node, Word};
use crate::plan::shell::{check, filters, wrapper};
use crate::plan::{kubectl, limits, unknown};

/// A command being run. The status is 0 unless it sets another.
pub(super) struct Builtin<'a> {
    pub arguments: &'a [String],
    pub context: Context,
    pub previous_status: i32,
}

/// The result of a builtin. The error ends the rehearsal, and is no exit status.
pub(super) type Done = Result<(), String>;
/// The function that runs a builtin.
type Handler = fn(&mut Interpreter, &Builtin) -> Done;

const BUILTINS: &[(&str, Handler)] = &[
    (":", |_, _| Ok(())),
    ("true", |_, _| Ok(())),
    ("wait", |_, _| Ok(())),
    ("clear", |_, _| Ok(())),
    ("false", |shell, _| shell.set_status(Ok(1))),
    ("test", |shell, it| shell.test(it.arguments).and_then(|status| shell.set_status(Ok(status)))),
    ("[", |shell, it| shell.test(bracketed(it.arguments)?).and_then(|status| shell.set_status(Ok(status)))),
    ("break", |shell, it| shell.leave_loop(count(it.arguments)?, true)),
    ("continue", |shell, it| shell.leave_loop(count(it.arguments)?, false)),
    ("return", |shell, it| shell.set_status(status(it)).and_then(|()| shell.leave_function())),
    ("exit", |shell, it| status(it).map(|status| shell.exit(status, "at `exit`"))),
    ("exec", |_, it| no_command(it.arguments)),
    ("set", set),
    ("shopt", |shell, it| shopt(&mut shell.shell.options, it.arguments)),
    ("shift", shift),
    ("unset", unset),
    ("let", let_),
    ("trap", trap),
    ("alias", |_, it| alias(it.arguments)),
    ("command", command),
    ("which", locate),
    ("type", locate),
    ("hash", locate),
    ("echo", printf::echo),
    ("printf", printf::printf),
    ("read", read::read),
    ("mapfile", read::mapfile),
    ("readarray", read::mapfile),
    ("xargs", xargs::xargs),
    ("sleep", utilities::sleep),
    ("cd", utilities::cd),
    ("pwd", |shell, _| shell.write(1, &(shell.working_folder() + "\n"))),
    ("date", utilities::date),
    ("seq", utilities::seq),
    ("tee", utilities::tee),
    ("mkdir", files::mkdir),
    ("mktemp", files::mktemp),
    ("touch", files::touch),
    ("rm", files::rm),
    ("basename", utilities::basename),
    ("dirname", utilities::dirname),
];

pub(in crate::plan) fn builtin_names() -> impl Iterator<Item = &'static str> {
    BUILTINS.iter().map(|(name, _)| *name)
}

/// Finds what can be found before the plan runs. An expansion in `arguments` stands as [`unknown::WORD`].
pub(in crate::plan) fn check_builtin(name: &str, arguments: &[String]) -> Done {
    match name {
        "[" => bracketed(arguments).map(drop),
        "exec" => no_command(arguments),
        _ if arguments.iter().any(|word| word.contains(unknown::WORD)) => Ok(()),
        "sleep" => utilities::sleep_time(arguments).map(drop),
        "set" => set_options(&mut ShellOptions::default(), arguments).map(drop),
        "shopt" => shopt(&mut ShellOptions::default(), arguments),
        "alias" => alias(arguments),
        "rm" => files::check_rm(arguments),
        _ => Ok(()),
    }
}

impl Interpreter {
    fn set_status(&mut self, status: Result<i32, String>) -> Done {
        status.map(|status| self.status = status)
    }

    pub(super) fn define(&mut self, name: &str, body: Node) {
        Arc::make_mut(&mut self.shell.functions).insert(name.to_owned(), body);
        self.status = 0;
    }

    pub(super) fn run_simple(&mut self, assignments: &[Assignment], words: &[Word], context: Context) -> Pausable {
        // `main "$@"` hands on the user's arguments without needing to know them.
        let hands_on = self.shell.arguments.is_none()
            && matches!(words, [_, last] if last.lone_parameter().is_some_and(|parameter| parameter.name == "@"))
            && words[0].literal().is_some_and(|name| self.shell.functions.contains_key(&name));
        let fields = self.fields(if hands_on { &words[..1] } else { words })?;
        if !assignments.is_empty() {
            self.shell.open_scope();
            for assignment in assignments {
                self.shell.hide(&assignment.name);
                self.assign(assignment)?;
            }
            self.stack.push(Frame::Scope);
        }
        let Some(body) = fields.first().and_then(|name| self.shell.functions.get(name)).cloned() else {
            return Ok(self.run_program(&fields, context)?);
        };
        if self.shell.function_depth >= limits::CALL_DEPTH {
            return Err(format!("functions call each other deeper than the limit of {}", limits::CALL_DEPTH).into());
        }
        let arguments = (!hands_on).then(|| fields[1..].into());
        self.stack.push(Frame::Function(std::mem::replace(&mut self.shell.arguments, arguments)));
        self.shell.function_depth += 1;
        self.shell.open_scope();
        self.schedule(&body, context);
        Ok(())
    }

    /// Anything but a function.
    fn run_program(&mut self, words: &[String], context: Context) -> Done {
        if let Some(wrapped) = wrapper::unwrapped(words)? {
            let deadline = wrapped.limit?.map(|limit| self.now + limit).into_iter().chain(context.deadline).min();
            return match wrapped.command.first() {
                Some(name) if name == "command" => Err(check::not_understood(name)),
                _ => self.run_program(&wrapped.command, Context { deadline, ..context }),
            };
        }
        let previous_status = std::mem::take(&mut self.status);
        let Some((name, arguments)) = words.split_first() else { return Ok(()) };
        if kubectl::is_kubectl(name) {
            return self.run_kubectl(arguments, context);
        }
        if let Some((_, run)) = BUILTINS.iter().find(|(known, _)| known == name) {
            return run(self, &Builtin { arguments, context, previous_status });
        }
        let filter = filters::parse(unknown::exact(name)?, arguments).ok_or_else(|| check::not_understood(name))??;
        let mut input = String::new();
        for path in filter.inputs() {
            input += &self.read_all(path)?;
            limits::check_size(input.len())?;
        }
        let (output, status) = filter.apply(&input)?;
        self.status = status.unwrap_or(super::UNKNOWN_STATUS);
        let is_quiet =
            |word: &String| word == "--quiet" || word.starts_with('-') && !word.starts_with("--") && word.contains('q');
        let is_test = name == "grep" && arguments.iter().any(is_quiet);
        if self.status == 1 || !is_test && output.trim().is_empty() {
            self.lookups.note_nothing_left(is_test);
        }
        self.write(1, &output)
    }
}

fn bracketed(arguments: &[String]) -> Result<&[String], String> {
    let inside = arguments.split_last().filter(|(last, _)| *last == "]").map(|(_, inside)| inside);
    inside.ok_or("this `[` needs a closing `]`, with a space before it".to_owned())
}

fn no_command(arguments: &[String]) -> Done {
    if arguments.is_empty() { Ok(()) } else { Err("`exec` is understood only with redirections; leave it out".into()) }
}

fn count(arguments: &[String]) -> Result<usize, String> {
    arguments
        .first()
        .map_or(Ok(1), |word| unknown::exact(word)?.parse().map_err(|_| format!("`{word}` is not a count")))
}

fn status(builtin: &Builtin) -> Result<i32, String> {
    builtin.arguments.first().map_or(Ok(builtin.previous_status), |word| {
        unknown::exact(word)?
            .parse()
            .map(|status: i32| status & 255)
            .map_err(|_| format!("`{word}` is not an exit status"))
    })
}

fn set(interpreter: &mut Interpreter, builtin: &Builtin) -> Done {
    if let Some(arguments) = set_options(&mut interpreter.shell.options, builtin.arguments)? {
        interpreter.shell.arguments = Some(arguments.into());
    }
    Ok(())
}

/// Returns the new arguments, if any are given.
fn set_options<'a>(options: &mut ShellOptions, words: &'a [String]) -> Result<Option<&'a [String]>, String> {
    let mut rest = words.iter();
    while let Some(word) = rest.as_slice().first() {
        let Some(letters) = word.strip_prefix(['-', '+']) else { return Ok(Some(rest.as_slice())) };
        rest.next();
        if letters == "-" {
            return Ok(Some(rest.as_slice()));
        }
        for letter in letters.chars() {
            let name = if letter == 'o' { rest.next().cloned().unwrap_or_default() } else { letter.to_string() };
            *match name.as_str() {
                "e" | "errexit" => &mut options.errexit,
                "u" | "nounset" => &mut options.nounset,
                "E" | "errtrace" => &mut options.errtrace,
                "f" | "noglob" => &mut options.noglob,
                "pipefail" => &mut options.pipefail,
                "x" | "xtrace" | "v" | "verbose" | "a" | "allexport" => continue,
                _ => return Err(format!("the shell option `{name}` is not understood")),
            } = word.starts_with('-');
        }
    }
    Ok(None)
}

fn shopt(options: &mut ShellOptions, arguments: &[String]) -> Done {
    for name in arguments.iter().filter(|word| !matches!(word.as_str(), "-s" | "-u" | "expand_aliases")) {
        *match name.as_str() {
            "nullglob" => &mut options.nullglob,
            "inherit_errexit" => &mut options.inherit_errexit,
            _ => return Err(format!("the shell option `{name}` is not understood")),
        } = arguments.iter().any(|word| word == "-s");
    }
    Ok(())
}

fn shift(interpreter: &mut Interpreter, builtin: &Builtin) -> Done {
    let by = count(builtin.arguments)?;
    match interpreter.shell.arguments.as_ref().ok_or_else(|| check::not_set("1"))?.get(by..) {
        Some(rest) => interpreter.shell.arguments = Some(rest.into()),
        None => interpreter.status = 1,
    }
    Ok(())
}

fn unset(interpreter: &mut Interpreter, builtin: &Builtin) -> Done {
    for word in builtin.arguments {
        match word.strip_suffix(']').and_then(|entry| entry.split_once('[')) {
            Some((name, index)) => {
                let key = interpreter.key_from(name, index)?;
                interpreter.shell.variable_mut(name).entries.remove(&key);
            }
            None if builtin.arguments[0] == "-f" => drop(Arc::make_mut(&mut interpreter.shell.functions).remove(word)),
            None => interpreter.shell.unset(word),
        }
    }
    Ok(())
}

fn let_(interpreter: &mut Interpreter, builtin: &Builtin) -> Done {
    builtin
        .arguments
        .iter()
        .try_for_each(|it| interpreter.evaluate(it).map(|value| interpreter.status = i32::from(value == 0)))
}

/// No signal ever arrives in a rehearsal, so only EXIT and ERR can fire.
fn trap(interpreter: &mut Interpreter, builtin: &Builtin) -> Done {
    let Some((action, events)) = builtin.arguments.split_first() else { return Ok(()) };
    let parsed = (action != "-").then(|| syntax::parse(action, interpreter.line)).transpose();
    let action = parsed.map_err(|fault| fault.message)?.map(|(tree, uses)| check::supported(&uses).map(|()| tree));
    let action = action.transpose().map_err(|fault| fault.message)?;
    for event in events {
        match event.to_uppercase().as_str() {
            "EXIT" | "0" => interpreter.shell.exit_trap = action.clone(),
            "ERR" => interpreter.shell.error_trap = action.clone(),
            "DEBUG" | "RETURN" => return Err(format!("a trap on {event} is not understood; {SKIP_ADVICE}")),
            _ => {}
        }
    }
    Ok(())
}

fn alias(arguments: &[String]) -> Done {
    let is_known =
        |word: &String| word.split_once('=').is_some_and(|(a, b)| kubectl::is_kubectl(a) && kubectl::is_kubectl(b));
    if arguments.iter().all(is_known) { Ok(()) } else { Err("aliases are not understood; use a function".to_owned()) }
}

fn command(interpreter: &mut Interpreter, builtin: &Builtin) -> Done {
    match builtin.arguments.first().map(String::as_str) {
        Some("-v" | "-V") => locate(interpreter, builtin),
        Some("command") => Err(check::not_understood("command command")),
        _ => interpreter.run_program(builtin.arguments, builtin.context),
    }
}

/// The tools that a runbook checks for are taken to be installed.
fn locate(interpreter: &mut Interpreter, builtin: &Builtin) -> Done {
    builtin
        .arguments
        .iter()
        .filter(|word| !word.starts_with('-'))
        .try_for_each(|name| interpreter.write(1, &format!("{name}\n")))
}
