//! What can be found wrong with a plan before it runs, in branches that it may never take too.

use std::collections::BTreeSet;

use super::error::{Fault, STAND_IN_ADVICE, suggestion};
use super::shell::{self, Xargs};
use super::syntax::{self, Fact, Facts, Word, is_name};
use super::{directive, filters, kubectl, unknown, wrapper};
use crate::util::suggest::slips;

pub(super) fn plan(facts: &Facts, assigned: &BTreeSet<String>) -> Result<(), Fault> {
    let named =
        |pick: fn(&Fact) -> Option<&String>| facts.iter().filter_map(|(_, fact)| pick(fact)).collect::<BTreeSet<_>>();
    let functions = named(|fact| if let Fact::Defines(name) = fact { Some(name) } else { None });
    let guarded = named(|fact| if let Fact::Guards(name) = fact { Some(name) } else { None });
    let is_function = |name: &str| functions.contains(&name.to_owned());
    facts.iter().try_for_each(|(line, fact)| {
        let checked = match fact {
            Fact::Runs(words) => command(words, is_function),
            Fact::Directs(words) => directive::check(&outlines(words)),
            Fact::Reads(name)
                if is_name(name)
                    && !(assigned.contains(name) || guarded.contains(name) || shell::is_provided(name)) =>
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
pub(super) fn supported(facts: &Facts) -> Result<(), Fault> {
    facts.iter().try_for_each(|(line, fact)| support(fact).map_err(|message| Fault { line, message }))
}

fn support(fact: &Fact) -> Result<(), String> {
    if let Fact::Unsupported(reason) | Fact::Pasted(reason) = fact { Err(reason.clone()) } else { Ok(()) }
}

pub(super) fn outlines(words: &[Word]) -> Vec<String> {
    words.iter().map(|word| word.outline(unknown::WORD)).collect()
}

pub(super) fn command(words: &[Word], is_function: impl Fn(&str) -> bool) -> Result<(), String> {
    let words = outlines(words);
    match &words[..] {
        [name, ..] if is_function(name) => Ok(()),
        [name, action, _, ..] if name == "trap" && action != "-" && !action.contains(unknown::WORD) => {
            let (_, facts) = syntax::parse(action, 1).map_err(|fault| fault.message)?;
            facts.iter().try_for_each(|(_, fact)| match fact {
                Fact::Runs(words) if !words.first().and_then(Word::literal).is_some_and(|name| is_function(&name)) => {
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
        _ if shell::builtin_names().any(|known| known == name) => shell::check_builtin(name, arguments),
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
    format!("`{name}` is not understood, and nothing is ever executed; {advice}{STAND_IN_ADVICE}")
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
