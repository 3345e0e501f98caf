//! Matches a command's arguments against the patterns of the table's rows.

use super::arguments::Arguments;
use crate::model::glob;
use crate::plan::unknown;

/// Whether a pattern matches.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Match {
    No,
    /// It depends on a value that the rehearsal does not have.
    Perhaps,
    Yes,
}

fn word(pattern: &str, word: &str) -> Match {
    if glob(pattern, word) {
        Match::Yes
    } else if word.contains(unknown::is_mark) {
        Match::Perhaps
    } else {
        Match::No
    }
}

fn best(matches: impl Iterator<Item = Match>) -> Match {
    matches.max().unwrap_or(Match::No)
}

fn flag(pattern: &str, arguments: &Arguments<'_>) -> Match {
    let Some((name, wanted)) = pattern.split_once('=') else {
        return if arguments.has_any(pattern) { Match::Yes } else { Match::No };
    };
    let values = arguments.named(name).into_iter().flat_map(|flag| &flag.values);
    best(values.map(|value| word(wanted, &value.to_lowercase())))
}

fn operands(patterns: &[&str], words: &[&str]) -> Match {
    match (patterns, words) {
        ([], _) | (["$"], []) => Match::Yes,
        (["**", rest @ ..], _) => best((0..=words.len()).map(|skipped| operands(rest, &words[skipped..]))),
        ([first, rest @ ..], [given, others @ ..]) if *first != "$" => {
            match best(first.split('|').map(|pattern| word(pattern, given))) {
                Match::No => Match::No,
                matched => matched.min(operands(rest, others)),
            }
        }
        _ => Match::No,
    }
}

/// Also returns how many operands the pattern names.
pub(super) fn matches(pattern: &str, arguments: &Arguments<'_>) -> (Match, usize) {
    let (flags, words): (Vec<&str>, Vec<&str>) = pattern.split(' ').partition(|part| part.starts_with('-'));
    let flags = flags.iter().map(|choices| best(choices.split('|').map(|choice| flag(choice, arguments))));
    let matched = flags.fold(operands(&words, &arguments.operands), Match::min);
    // A pattern that looks at every operand would otherwise put any unknown file name or address in doubt.
    let is_search = words.first() == Some(&"**");
    (if is_search && matched == Match::Perhaps { Match::No } else { matched }, words.len())
}
