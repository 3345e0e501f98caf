//! Small programs that are no text filters.

use itertools::Itertools;

use super::Interpreter;
use super::builtins::{Builtin, Done};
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
    let request = Request::Sleep(sleep_time(builtin.arguments)?);
    interpreter.call(format!("sleep {}", builtin.arguments.join(" ")), request, builtin.context);
    Ok(())
}

fn operands<'a>(builtin: &Builtin<'a>) -> Vec<&'a str> {
    builtin.arguments.iter().map(String::as_str).filter(|word| !matches!(*word, "--" | "-P")).collect()
}

pub(super) fn cd(interpreter: &mut Interpreter, builtin: &Builtin) -> Done {
    match operands(builtin)[..] {
        [folder] if folder != "-" => interpreter.shell.folder = interpreter.resolve(folder),
        _ => return Err("`cd` is understood only with a folder's name".to_owned()),
    }
    limits::check_size(interpreter.shell.folder.len())
}

pub(super) fn basename(interpreter: &mut Interpreter, builtin: &Builtin) -> Done {
    let (path, suffix) = match operands(builtin)[..] {
        [path] => (path, ""),
        [path, suffix] if !path.starts_with('-') => (path, suffix),
        _ => return Err("`basename` is understood with a path and perhaps a suffix".to_owned()),
    };
    let name = path.trim_end_matches('/').rsplit('/').next().unwrap_or(path);
    interpreter.write(1, &format!("{}\n", name.strip_suffix(suffix).filter(|it| !it.is_empty()).unwrap_or(name)))
}

pub(super) fn dirname(interpreter: &mut Interpreter, builtin: &Builtin) -> Done {
    operands(builtin).into_iter().try_for_each(|path| {
        let folder = path.trim_end_matches('/').rsplit_once('/').map_or(".", |(folder, _)| folder);
        interpreter.write(1, &format!("{}\n", if folder.is_empty() { "/" } else { folder }))
    })
}

/// The clock starts at a made-up date, so only a difference of `date +%s` means anything.
pub(super) fn date(interpreter: &mut Interpreter, builtin: &Builtin) -> Done {
    const YEAR_2030: i64 = 1_893_456_000;
    let seconds = YEAR_2030 + interpreter.now.0 / 1000;
    let format = match &builtin.arguments.iter().filter(|word| !matches!(word.as_str(), "-u" | "--utc")).collect_vec()[..]
    {
        [] => Some("%a %b %e %T UTC %Y"),
        [word] if word.starts_with("-I") || word.starts_with("--iso") || word.starts_with("--rfc") => {
            Some("%FT%T+00:00")
        }
        [word] => word.strip_prefix('+'),
        _ => None,
    };
    let now = jiff::Timestamp::from_second(seconds).ok();
    let text = match format.zip(now).and_then(|(format, now)| jiff::fmt::strtime::format(format, now).ok()) {
        Some(text) if format == Some("%s") => text,
        Some(text) => text + unknown::DATE,
        None => unknown::WORD.to_owned(),
    };
    interpreter.write(1, &(text + "\n"))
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
