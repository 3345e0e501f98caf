//! What can be found wrong with a plan before it runs, in branches that it may never take too.

use std::collections::BTreeSet;

use super::interpreter::{self, Xargs};
use super::syntax::{self, StaticUse, StaticUses, Word, is_name};
use super::{filters, wrapper};
use crate::plan::error::{Fault, SKIP_ADVICE, suggestion};
use crate::plan::{directive, kubectl, unknown};
use crate::util::suggest::slips;

pub(super) fn plan(uses: &StaticUses, assigned: &BTreeSet<String>) -> Result<(), Fault> {
    let named = |pick: fn(&StaticUse) -> Option<&String>| {
        uses.iter().filter_map(|(_, usage)| pick(usage)).collect::<BTreeSet<_>>()
    };
    let functions = named(|usage| if let StaticUse::Defines(name) = usage { Some(name) } else { None });
    let guarded = named(|usage| if let StaticUse::Guards(name) = usage { Some(name) } else { None });
    let is_function = |name: &str| functions.contains(&name.to_owned());
    uses.iter().try_for_each(|(line, usage)| {
        let checked = match usage {
            StaticUse::Runs(words) => command(words, is_function),
            StaticUse::Directs(words) => directive::check(&outlines(words)),
            StaticUse::Reads(name)
                if is_name(name)
                    && !(assigned.contains(name) || guarded.contains(name) || interpreter::is_provided(name)) =>
            {
                let similar = suggestion(name, assigned.iter().map(String::as_str));
                Err(if similar.is_empty() { not_set(name) } else { format!("`${name}` is never set{similar}") })
            }
            other => support(other),
        };
        checked.map_err(|message| Fault { line, message })
    })
}

/// For text that is parsed while the plan runs.
pub(super) fn supported(uses: &StaticUses) -> Result<(), Fault> {
    uses.iter().try_for_each(|(line, usage)| support(usage).map_err(|message| Fault { line, message }))
}

fn support(usage: &StaticUse) -> Result<(), String> {
    if let StaticUse::Unsupported(reason) | StaticUse::Pasted(reason) = usage { Err(reason.clone()) } else { Ok(()) }
}

pub(super) fn outlines(words: &[Word]) -> Vec<String> {
    words.iter().map(|word| word.outline(unknown::WORD)).collect()
}

pub(super) fn command(words: &[Word], is_function: impl Fn(&str) -> bool) -> Result<(), String> {
    let words = outlines(words);
    match &words[..] {
        [name, ..] if is_function(name) => Ok(()),
        [name, action, _, ..] if name == "trap" && action != "-" && !action.contains(unknown::WORD) => {
            let (_, uses) = syntax::parse(action, 1).map_err(|fault| fault.message)?;
            uses.iter().try_for_each(|(_, usage)| match usage {
                StaticUse::Runs(words)
                    if !words.first().and_then(Word::literal).is_some_and(|name| is_function(&name)) =>
                {
                    program(&outlines(words))
                }
                other => support(other),
            })
        }
        _ => program(&words),
    }
}

fn program(words: &[String]) -> Result<(), String> {
    let words = &words[words.iter().take_while(|word| *word == "command").count()..];
    let Some((name, arguments)) = words.split_first() else { return Ok(()) };
    let is_open = |word: &String| word.contains(unknown::WORD);
    if let Some(wrapped) = wrapper::unwrapped(words)? {
        return match wrapped.command.first() {
            Some(name) if name == "command" => Err(not_understood(name)),
            _ if words.iter().any(is_open) => program(&wrapped.command),
            _ => wrapped.limit.and(program(&wrapped.command)),
        };
    }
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
    let advice = match name {
        "source" | "." => "paste that file's lines into the plan, or ",
        "eval" | "sh" | "bash" | "env" => "write the command itself, or ",
        _ if name.starts_with('-') => {
            return format!("`{name}` is no command; does the line above lack a `\\` at its end?");
        }
        _ if slips(&name.chars().take(20).collect::<String>(), "kubectl") <= 1 => {
            return format!("`{name}` is no command; did you mean `kubectl`?");
        }
        _ => "",
    };
    format!("`{name}` is not understood, and nothing is ever executed; {advice}{SKIP_ADVICE}")
}

pub(super) fn not_set(name: &str) -> String {
    if is_name(name) {
        format!(
            "`${name}` has no value, and the environment is not read; set `{name}=...` at the top or write `${{{name}:-default}}`"
        )
    } else {
        format!("`${name}` would come from the script's arguments; give them at the top with `set -- ARGUMENT...`")
    }
}
