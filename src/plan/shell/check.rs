//! What can be found wrong with a script without running it.

use super::filters;
use super::interpreter::{self, Xargs};
use super::syntax::{StaticUse, StaticUses, Word};
use crate::plan::error::{Fault, SKIP_ADVICE};
use crate::plan::{directive, kubectl, unknown};
use crate::util::suggest::slips;

/// So that an error can still be read.
const MOST_FAULTS: usize = 10;

/// What is wrong wherever it stands: a bad directive, or a character that a word processor put in.
pub(super) fn malformed(uses: &StaticUses) -> Vec<Fault> {
    faults(uses, &|usage| match usage {
        StaticUse::Directs(words) => directive::check(&outlines(words)),
        StaticUse::Pasted(reason) => Err(reason.clone()),
        _ => Ok(()),
    })
}

/// What would be an error if the script reached it.
pub(super) fn foreseen(uses: &StaticUses) -> Vec<Fault> {
    let is_function = |name: &str| uses.iter().any(|(_, it)| matches!(it, StaticUse::Defines(own) if own == name));
    faults(uses, &|usage| match usage {
        StaticUse::Runs(words) => match outlines(words).first() {
            Some(name) if is_known(name) && !interpreter::runs_another(name) => command(words, is_function),
            _ => Ok(()),
        },
        StaticUse::Unsupported(reason) => Err(reason.clone()),
        _ => Ok(()),
    })
}

fn faults(uses: &StaticUses, judge: &dyn Fn(&StaticUse) -> Result<(), String>) -> Vec<Fault> {
    let mut found: Vec<Fault> = Vec::new();
    for (line, usage) in uses.iter() {
        if found.len() < MOST_FAULTS && found.last().is_none_or(|last| last.line != line) {
            found.extend(judge(usage).err().map(|message| Fault { line, message }));
        }
    }
    found
}

/// Whether the interpreter itself runs a command of this name.
pub(super) fn is_known(name: &str) -> bool {
    kubectl::is_kubectl(name) || interpreter::builtin_names().chain(filters::names()).any(|known| known == name)
}

pub(super) fn outlines(words: &[Word]) -> Vec<String> {
    words.iter().map(|word| word.outline(unknown::WORD)).collect()
}

pub(super) fn command(words: &[Word], is_function: impl Fn(&str) -> bool) -> Result<(), String> {
    let words = outlines(words);
    match &words[..] {
        [name, ..] if is_function(name) => Ok(()),
        _ => program(&words),
    }
}

fn program(words: &[String]) -> Result<(), String> {
    let words = &words[words.iter().take_while(|word| *word == "command").count()..];
    let Some((name, arguments)) = words.split_first() else { return Ok(()) };
    let is_open = |word: &String| word.contains(unknown::WORD);
    match name.as_str() {
        "-v" | "-V" => Ok(()),
        _ if kubectl::is_kubectl(name) => kubectl::check(arguments),
        _ if is_open(name) => Ok(()),
        "xargs" => {
            let xargs = Xargs::parse(arguments)?;
            if xargs.command.iter().any(|word| word == "xargs") {
                return Err(not_understood("xargs xargs"));
            }
            let opened =
                xargs.command.iter().map(|word| word.replace(xargs.placeholder().unwrap_or("\0"), unknown::WORD));
            program(&opened.chain([unknown::WORD.to_owned()]).collect::<Vec<_>>())
        }
        _ if interpreter::builtin_names().any(|known| known == name) => interpreter::check_builtin(name, arguments),
        _ if arguments.iter().any(is_open) && filters::names().any(|known| known == name) => Ok(()),
        _ => filters::parse(name, arguments).ok_or_else(|| not_understood(name))?.map(drop),
    }
}

pub(super) fn not_understood(name: &str) -> String {
    match name {
        _ if name.starts_with('-') => format!("`{name}` is no command; does the line above lack a `\\` at its end?"),
        _ if slips(&name.chars().take(20).collect::<String>(), "kubectl") <= 1 => {
            format!("`{name}` is no command; did you mean `kubectl`?")
        }
        _ => format!("`{name}` is not understood, and nothing is ever executed; {SKIP_ADVICE}"),
    }
}
