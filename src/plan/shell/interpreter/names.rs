//! What a name stands for: `command`, `type`, `which`, aliases, and `declare -p` or `-f`.

use std::sync::Arc;

use itertools::Itertools;

use super::Interpreter;
use super::builtins::{Builtin, Done};
use super::state::{FIRST, Key};
use crate::plan::shell::check;
use crate::plan::shell::syntax::{Part, StaticUse, Word};
use crate::plan::{quoted, quoted_words};

impl Interpreter {
    /// The text that a command stands for, if its first word is an alias.
    ///
    /// A script needs `expand_aliases` for that. But lines may also be pasted into a terminal, so an alias always
    /// applies to a name that would otherwise mean nothing.
    pub(super) fn aliased(&self, words: &[Word], fields: &[String]) -> Option<String> {
        let [Part::Bare(name)] = &words.first()?.0[..] else { return None };
        let text = self.shell.aliases.get(name)?;
        let means_nothing = name == "k" || !check::is_known(name) && !self.shell.functions.contains_key(name);
        // As in bash, a backslash keeps `alias grep='grep -i'` from being expanded again.
        let escape = if text.split(' ').next() == Some(name) { "\\" } else { "" };
        let arguments = quoted_words(fields.get(1..)?);
        (self.shell.options.expand_aliases || means_nothing).then(|| format!("{escape}{text} {arguments}"))
    }

    /// `declare -p`, `declare -f` and `export -f`.
    pub(super) fn describe(&mut self, options: &str, names: &[String]) -> Done {
        let all = self.shell.functions.keys().filter(|_| names.is_empty() && !options.contains('p')).cloned();
        for name in names.iter().cloned().chain(all).collect_vec() {
            let text = match self.shell.functions.get(&name).filter(|_| options.contains(['f', 'F'])) {
                Some(_) if options.contains('x') => {
                    self.shell.exported_functions.insert(name);
                    continue;
                }
                Some(_) if options.contains('F') && names.is_empty() => Some(format!("declare -f {name}")),
                Some(_) if options.contains('F') => Some(name),
                Some(body) => Some(format!("{name} ()\n{}", self.script_of(body).source_of(body))),
                None if options.contains(['f', 'F']) => None,
                None => self.declaration_of(&name),
            };
            match text {
                Some(text) => self.write(1, &(text + "\n"))?,
                None => self.status = 1,
            }
        }
        Ok(())
    }

    fn declaration_of(&self, name: &str) -> Option<String> {
        let variable = self.shell.variable(name)?;
        let in_quotes = |text: &str| {
            let escaped = text.chars().flat_map(|it| "\"$`\\".contains(it).then_some('\\').into_iter().chain([it]));
            format!("\"{}\"", escaped.collect::<String>())
        };
        let mut entries = variable.entries.iter().map(|(key, value)| match key {
            Key::Index(index) => format!("[{index}]={}", in_quotes(value)),
            Key::Name(key) => format!("[{}]={}", quoted(key), in_quotes(value)),
        });
        Some(match variable.entries.get(&FIRST).filter(|_| variable.entries.len() == 1) {
            Some(value) => {
                format!("declare -{} {name}={}", if variable.exported { 'x' } else { '-' }, in_quotes(value))
            }
            None => format!("declare -{} {name}=({})", if variable.associative { 'A' } else { 'a' }, entries.join(" ")),
        })
    }

    /// Every tool is taken to be installed, but not a name that a script goes on to define itself.
    fn is_installed(&mut self, name: &str) -> bool {
        let defines = |usage: &StaticUse| matches!(usage, StaticUse::Defines(own) if own == name);
        let is_own = self.scripts.iter().any(|script| script.uses.iter().any(|(_, usage)| defines(usage)));
        match self.reply_for(&format!("command -v {name}")) {
            Some(path) => {
                self.grounds.status = super::basis::Ground::Answer.into();
                !path.is_empty()
            }
            None if name.is_empty() || is_own && !check::is_known(name) => false,
            None => {
                self.guess();
                true
            }
        }
    }
}

pub(super) fn command(interpreter: &mut Interpreter, builtin: &Builtin) -> Done {
    match builtin.arguments.first().map(String::as_str) {
        Some("-v" | "-V") => locate(interpreter, builtin),
        Some("-p" | "--") => interpreter.run_words(&builtin.arguments[1..], builtin.context),
        _ => interpreter.run_words(builtin.arguments, builtin.context),
    }
}

pub(super) fn locate(interpreter: &mut Interpreter, builtin: &Builtin) -> Done {
    let (flags, names): (Vec<_>, Vec<_>) = builtin.arguments.iter().partition(|word| word.starts_with('-'));
    let has = |letter: char| flags.iter().any(|flag| flag.contains(letter));
    let program = builtin.words[0].as_str();
    for name in names {
        let is_function = program != "which" && !has('P') && interpreter.shell.functions.contains_key(name);
        if !is_function && !interpreter.is_installed(name) {
            interpreter.status = 1;
            continue;
        }
        let text = match (program, is_function) {
            ("hash", _) => continue,
            ("type", true) if has('t') => "function".to_owned(),
            ("type", false) if has('t') => "file".to_owned(),
            ("type", true) if flags.is_empty() => format!("{name} is a function"),
            _ => name.clone(),
        };
        interpreter.write(1, &(text + "\n"))?;
    }
    Ok(())
}

pub(super) fn alias(interpreter: &mut Interpreter, builtin: &Builtin) -> Done {
    for word in builtin.arguments.iter().filter(|word| !word.starts_with('-')) {
        match word.split_once('=') {
            Some((name, text)) => drop(Arc::make_mut(&mut interpreter.shell.aliases).insert(name.into(), text.into())),
            None => interpreter.status |= i32::from(!interpreter.shell.aliases.contains_key(word)),
        }
    }
    Ok(())
}

pub(super) fn unalias(interpreter: &mut Interpreter, builtin: &Builtin) -> Done {
    let is_named = |name: &String| builtin.arguments.iter().any(|word| word == name || word == "-a");
    Arc::make_mut(&mut interpreter.shell.aliases).retain(|name, _| !is_named(name));
    Ok(())
}
