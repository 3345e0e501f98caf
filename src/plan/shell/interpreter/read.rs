//! `read` and `mapfile`.

use super::Interpreter;
use super::builtins::{Builtin, Done};
use super::expand::{Segment, split};
use super::state::FIRST;
use crate::plan::shell::text::options::GetoptArguments;
use crate::plan::{limits, unknown};

fn known(text: String) -> Result<String, String> {
    if text.contains(unknown::TEXT) { Err(unknown::refusal(&text)) } else { Ok(text) }
}

fn store_array(interpreter: &mut Interpreter, name: &str, values: Vec<String>) -> Done {
    interpreter.spend_entries(values.len())?;
    interpreter.shell.set_array(name, values);
    interpreter.shell.variable_mut(name).needs.clone_from(&interpreter.needs);
    Ok(())
}

fn delimiter(options: &GetoptArguments) -> char {
    options.value('d').map_or('\n', |text| text.chars().next().unwrap_or('\0'))
}

pub(super) fn read(interpreter: &mut Interpreter, builtin: &Builtin) -> Done {
    let options = GetoptArguments::parse("read", builtin.arguments, "rsea:d:p:t:u:n:N:i:", &[])?;
    let delimiter = delimiter(&options);
    let descriptor = options.number('u')?.unwrap_or(0);
    let most = options.number('n')?.or(options.number('N')?);
    // What the prompt shows is no part of what is read.
    interpreter.needs.clear();
    let text = if interpreter.streams.is_keyboard(descriptor) {
        let name = options.value('a').or(options.operands.first().map(String::as_str)).unwrap_or("REPLY");
        let typed = interpreter.typed(name, options.value('p'), builtin.context.handled)?;
        typed
            .map_or_else(String::new, |line| line.chars().take(most.unwrap_or(usize::MAX)).chain([delimiter]).collect())
    } else {
        known(interpreter.read_input(descriptor, Some(delimiter).filter(|_| !options.has('N')), most))?
    };
    interpreter.status = i32::from(!text.ends_with(delimiter) && most != Some(text.chars().count()));
    let line = text.strip_suffix(delimiter).unwrap_or(&text);
    let line = if options.has('r') {
        line.to_owned()
    } else {
        line.split("\\\\").map(|it| it.replace('\\', "")).collect::<Vec<_>>().join("\\")
    };
    let separators = interpreter.shell.separators().to_owned();
    if let Some(array) = options.value('a') {
        return store_array(interpreter, array, split(&[Segment::Loose(line)], &separators)?);
    }
    let Some((last, others)) = options.operands.split_last() else {
        return interpreter.store("REPLY", FIRST, line);
    };
    let is_blank = |character: char| character.is_ascii_whitespace() && separators.contains(character);
    let is_separator = |character: char| separators.contains(character);
    let mut rest = line.trim_matches(is_blank);
    for name in others {
        let (field, after) = rest.split_at(rest.find(is_separator).unwrap_or(rest.len()));
        interpreter.store(name, FIRST, field.to_owned())?;
        let after = after.trim_start_matches(is_blank);
        rest = after.strip_prefix(is_separator).unwrap_or(after).trim_start_matches(is_blank);
    }
    // A separator that only ends the last field is dropped.
    let alone = rest.strip_suffix(is_separator).filter(|field| !field.contains(is_separator));
    interpreter.store(last, FIRST, alone.unwrap_or(rest).to_owned())
}

pub(super) fn mapfile(interpreter: &mut Interpreter, builtin: &Builtin) -> Done {
    let options = GetoptArguments::parse("mapfile", builtin.arguments, "td:u:n:s:", &[])?;
    let delimiter = delimiter(&options);
    let text = known(match options.number('u')? {
        Some(descriptor) => interpreter.read_input(descriptor, None, None),
        None => interpreter.read_all("-")?,
    })?;
    limits::check_count(text.matches(delimiter).count())?;
    let entry = |line: &str| line.strip_suffix(delimiter).filter(|_| options.has('t')).unwrap_or(line).to_owned();
    let name = options.operands.first().map_or("MAPFILE", String::as_str);
    let most = options.number('n')?.filter(|most| *most > 0).unwrap_or(usize::MAX);
    let lines = text.split_inclusive(delimiter).skip(options.number('s')?.unwrap_or(0)).take(most);
    store_array(interpreter, name, lines.map(entry).collect())
}
