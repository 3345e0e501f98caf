//! `echo` and `printf`.

use super::Interpreter;
use super::builtins::{Builtin, Done};
use super::state::FIRST;
use crate::plan::shell::text::{escapes, format};

pub(super) fn echo(interpreter: &mut Interpreter, builtin: &Builtin) -> Done {
    let is_option = |word: &&String| {
        word.len() > 1 && word.strip_prefix('-').is_some_and(|it| it.chars().all(|it| "neE".contains(it)))
    };
    let (options, words) = builtin.arguments.split_at(builtin.arguments.iter().take_while(is_option).count());
    let options = options.concat();
    let text = words.join(" ");
    let text = if options.contains('e') { escapes::interpret(&text) } else { text };
    interpreter.write(1, &(text + if options.contains('n') { "" } else { "\n" }))
}

pub(super) fn printf(interpreter: &mut Interpreter, builtin: &Builtin) -> Done {
    let (variable, words) = match builtin.arguments {
        [flag, name, rest @ ..] if flag == "-v" => (Some(name), rest),
        [dashes, rest @ ..] if dashes == "--" => (None, rest),
        all => (None, all),
    };
    let (template, values) = words.split_first().ok_or("`printf` needs a format")?;
    let text = format::printf(&escapes::interpret(template), values)?;
    match variable {
        Some(name) => interpreter.spend_bytes(text.len()).and_then(|()| interpreter.store(name, FIRST, text)),
        None => interpreter.write(1, &text),
    }
}
