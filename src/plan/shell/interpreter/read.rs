//! `read` and `mapfile`.

use super::Interpreter;
use super::builtins::{Builtin, Done};
use super::expand::{Segment, split};
use crate::plan::shell::text::options::GetoptArguments;
use crate::plan::{limits, unknown};

fn take(interpreter: &mut Interpreter, options: &GetoptArguments, delimiter: Option<char>) -> Result<String, String> {
    let descriptor = options.number('u')?.unwrap_or(0);
    let text = interpreter.streams.read(descriptor, delimiter)?;
    if text.contains(unknown::TEXT) { Err(unknown::refusal(&text)) } else { Ok(text) }
}

fn delimiter(options: &GetoptArguments) -> char {
    options.value('d').map_or('\n', |text| text.chars().next().unwrap_or('\0'))
}

pub(super) fn read(interpreter: &mut Interpreter, builtin: &Builtin) -> Done {
    let options = GetoptArguments::parse("read", builtin.arguments, "rsea:d:p:t:u:", &[])?;
    let delimiter = delimiter(&options);
    let text = take(interpreter, &options, Some(delimiter))?;
    interpreter.status = i32::from(!text.ends_with(delimiter));
    let line = text.strip_suffix(delimiter).unwrap_or(&text);
    let line = if options.has('r') {
        line.to_owned()
    } else {
        line.split("\\\\").map(|it| it.replace('\\', "")).collect::<Vec<_>>().join("\\")
    };
    let separators = interpreter.shell.separators().to_owned();
    if let Some(array) = options.value('a') {
        interpreter.shell.set_array(array, split(&[Segment::Loose(line)], &separators)?);
        return Ok(());
    }
    let Some((last, others)) = options.operands.split_last() else {
        interpreter.shell.set("REPLY", line);
        return Ok(());
    };
    let is_blank = |character: char| character.is_ascii_whitespace() && separators.contains(character);
    let is_separator = |character: char| separators.contains(character);
    let mut rest = line.trim_matches(is_blank);
    for name in others {
        let (field, after) = rest.split_at(rest.find(is_separator).unwrap_or(rest.len()));
        interpreter.shell.set(name, field.to_owned());
        let after = after.trim_start_matches(is_blank);
        rest = after.strip_prefix(is_separator).unwrap_or(after).trim_start_matches(is_blank);
    }
    // A separator that only ends the last field is dropped.
    let alone = rest.strip_suffix(is_separator).filter(|field| !field.contains(is_separator));
    interpreter.shell.set(last, alone.unwrap_or(rest).to_owned());
    Ok(())
}

pub(super) fn mapfile(interpreter: &mut Interpreter, builtin: &Builtin) -> Done {
    let options = GetoptArguments::parse("mapfile", builtin.arguments, "td:u:", &[])?;
    let delimiter = delimiter(&options);
    let text = take(interpreter, &options, None)?;
    limits::check_count(text.matches(delimiter).count())?;
    let entry = |line: &str| line.strip_suffix(delimiter).filter(|_| options.has('t')).unwrap_or(line).to_owned();
    let name = options.operands.first().map_or("MAPFILE", String::as_str);
    interpreter.shell.set_array(name, text.split_inclusive(delimiter).map(entry));
    Ok(())
}
