//! Small programs that are no text filters.

use itertools::Itertools;

use super::Interpreter;
use super::builtins::{Builtin, Done};
use super::frame::Context;
use super::needs::Need;
use super::state::FIRST;
use super::streams::PLAN_FOLDER;
use crate::model::{DurationError, LONGEST_DURATION, Millis, parse_duration};
use crate::plan::shell::text::options::GetoptArguments;
use crate::plan::{Request, limits, unknown};

pub(in crate::plan) fn sleep_time(arguments: &[String]) -> Result<Millis, String> {
    let span = |word: &String| {
        let (text, factor) =
            unknown::exact(word)?.strip_suffix('d').map_or((word.as_str(), 1), |days| (days, 24 * 60 * 60));
        let is_plain = !text.strip_suffix(['s', 'm', 'h']).unwrap_or(text).contains(char::is_alphabetic);
        match parse_duration(text).map(|span| span.times(factor)) {
            Ok(span) if is_plain && span <= LONGEST_DURATION => Ok(span),
            Ok(_) | Err(DurationError::TooLong(_)) if is_plain => Err(DurationError::TooLong(word.clone()).to_string()),
            _ => Err(format!("`sleep` takes a number with s, m, h or d, such as `90` or `1m 30s`, not `{word}`")),
        }
    };
    arguments.iter().map(span).reduce(|sum, next| Ok(sum? + next?)).unwrap_or(Err("`sleep` needs a time".to_owned()))
}

pub(super) fn sleep(interpreter: &mut Interpreter, builtin: &Builtin) -> Done {
    interpreter.needs.remove(&Need::Random);
    interpreter.require_values()?;
    let time = if builtin.arguments == ["infinity"] { LONGEST_DURATION } else { sleep_time(builtin.arguments)? };
    // A sleep that `timeout` cuts short is no failed step. The shell that it is in ends with it.
    let left = interpreter.shell.deadline.map(|deadline| (deadline - interpreter.now).max(Millis::ZERO));
    let deadline = builtin.context.deadline.filter(|it| Some(*it) != interpreter.shell.deadline);
    let request = Request::Sleep(left.map_or(time, |left| left.min(time)));
    let context = Context { deadline, ..builtin.context };
    interpreter.call(format!("sleep {}", builtin.arguments.join(" ")), request, context);
    Ok(())
}

fn operands<'a>(builtin: &Builtin<'a>) -> Vec<&'a str> {
    builtin.arguments.iter().map(String::as_str).filter(|word| !matches!(*word, "--" | "-P" | "-L")).collect()
}

pub(super) fn cd(interpreter: &mut Interpreter, builtin: &Builtin) -> Done {
    let folder = match operands(builtin).first() {
        Some(&"-") => interpreter.lookup("OLDPWD", &FIRST),
        Some(folder) => Some((*folder).to_owned()),
        None => interpreter.lookup("HOME", &FIRST),
    };
    interpreter.shell.set("OLDPWD", interpreter.working_folder());
    interpreter.shell.folder = interpreter.resolve(&folder.unwrap_or_default());
    limits::check_size(interpreter.shell.folder.len())
}

pub(super) fn pushd(interpreter: &mut Interpreter, builtin: &Builtin) -> Done {
    interpreter.shell.saved_folders.push(interpreter.shell.folder.clone());
    interpreter.spend_bytes(interpreter.shell.folder.len())?;
    cd(interpreter, builtin)
}

pub(super) fn popd(interpreter: &mut Interpreter, _: &Builtin) -> Done {
    match interpreter.shell.saved_folders.pop() {
        Some(folder) => interpreter.shell.folder = folder,
        None => interpreter.status = 1,
    }
    Ok(())
}

/// Also `readlink -f`. No file is taken for a link.
pub(super) fn realpath(interpreter: &mut Interpreter, builtin: &Builtin) -> Done {
    let (flags, paths): (Vec<_>, Vec<_>) = builtin.arguments.iter().partition(|word| word.starts_with('-'));
    if builtin.words[0].ends_with("readlink") && flags.is_empty() {
        interpreter.status = 1;
        return Ok(());
    }
    paths.into_iter().try_for_each(|path| interpreter.write(1, &(interpreter.absolute(path) + "\n")))
}

/// It prints enough lines to answer any script's prompts.
pub(super) fn yes(interpreter: &mut Interpreter, builtin: &Builtin) -> Done {
    let line = if builtin.arguments.is_empty() { "y".to_owned() } else { builtin.arguments.join(" ") };
    limits::check_size(line.len().saturating_mul(limits::LOOP_ROUNDS))?;
    interpreter.write(1, &(line + "\n").repeat(limits::LOOP_ROUNDS))
}

pub(super) fn basename(interpreter: &mut Interpreter, builtin: &Builtin) -> Done {
    let (path, suffix) = match operands(builtin)[..] {
        [path] => (path, ""),
        ["-s", suffix, path] => (path, suffix),
        [path, suffix] if !path.starts_with('-') => (path, suffix),
        _ => return Err("`basename` is understood with a path and perhaps a suffix".to_owned()),
    };
    let name = path.trim_end_matches('/').rsplit('/').next().unwrap_or(path);
    interpreter.write(1, &format!("{}\n", name.strip_suffix(suffix).filter(|it| !it.is_empty()).unwrap_or(name)))
}

pub(super) fn dirname(interpreter: &mut Interpreter, builtin: &Builtin) -> Done {
    operands(builtin).into_iter().try_for_each(|path| {
        // What is above the plan's folder has no name here.
        if path == PLAN_FOLDER || path.starts_with(PLAN_FOLDER) && path.ends_with("/..") {
            return interpreter.write(1, &format!("{path}/..\n"));
        }
        let folder = path.trim_end_matches('/').rsplit_once('/').map_or(".", |(folder, _)| folder);
        interpreter.write(1, &format!("{}\n", if folder.is_empty() { "/" } else { folder }))
    })
}

pub(super) fn seq(interpreter: &mut Interpreter, builtin: &Builtin) -> Done {
    let options = GetoptArguments::parse("seq", builtin.arguments, "ws:", &[])?;
    let number = |word: &String| {
        unknown::exact(word)?
            .parse::<i32>()
            .map(i64::from)
            .map_err(|_| format!("`seq` is understood with whole numbers, not `{word}`"))
    };
    let (first, step, last) = match options.operands.iter().map(number).collect::<Result<Vec<_>, _>>()?[..] {
        [last] => (1, 1, last),
        [first, last] => (first, 1, last),
        [first, step, last] if step != 0 => (first, step, last),
        _ => return Err("`seq` takes LAST, FIRST LAST or FIRST STEP LAST".to_owned()),
    };
    let count = if (last - first) * step.signum() < 0 { 0 } else { (last - first) / step + 1 };
    let separator = options.value('s').unwrap_or("\n");
    limits::check_count(count as usize).and(limits::check_size(separator.len().saturating_mul(count as usize)))?;
    let width = if options.has('w') { first.to_string().len().max(last.to_string().len()) } else { 0 };
    let text = (0..count).map(|index| format!("{:0width$}", first + index * step)).join(separator);
    interpreter.write(1, &(text + if count > 0 { "\n" } else { "" }))
}

pub(super) fn tee(interpreter: &mut Interpreter, builtin: &Builtin) -> Done {
    let options = GetoptArguments::parse("tee", builtin.arguments, "ai", &[("append", 'a')])?;
    let text = interpreter.read_all("-")?;
    for path in &options.operands {
        let file = interpreter.open_for_writing(path, options.has('a'));
        interpreter.write_to(file, &text)?;
    }
    interpreter.write(1, &text)
}
