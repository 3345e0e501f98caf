//! `grep`.

use itertools::Itertools;

use super::{Filter, Halt, Parsed, is_searchable, join_lines, unknown_output};
use crate::plan::shell::text::options::GetoptArguments;
use crate::plan::shell::text::pattern;
use crate::plan::unknown;

#[rustfmt::skip]
const LONG: [(&str, char); 9] = [
    ("invert-match", 'v'), ("ignore-case", 'i'), ("extended-regexp", 'E'), ("fixed-strings", 'F'), ("word-regexp", 'w'),
    ("count", 'c'), ("quiet", 'q'), ("only-matching", 'o'), ("regexp", 'e'),
];

pub(super) fn grep(words: &[String], extended: bool) -> Parsed {
    let mut options = GetoptArguments::parse("grep", words, "viEFPwxcqsohe:m:A:B:C:", &LONG)?;
    let written = match options.has('e') {
        true => options.values('e').join("\n"),
        false if options.operands.is_empty() => return Err("`grep` needs a pattern".to_owned()),
        false => options.operands.remove(0),
    };
    let alternative = |text: &str| match (options.has('F'), options.has('P')) {
        (true, _) => regex_lite::escape(text),
        (_, true) => text.to_owned(),
        _ => pattern::from_posix(text, extended || options.has('E')),
    };
    let body = unknown::exact(&written)?.split('\n').map(alternative).join("|");
    let regex = pattern::native(&if options.has('x') { format!("^(?:{body})$") } else { body }, options.has('i'))?;
    let word_regex = pattern::native(&format!(r"(?:^|\W)(?:{})(?:\W|$)", regex.as_str()), options.has('i'))?;
    // An address may be in a cell that is not known.
    let seeks_address = written.split(|it: char| !it.is_ascii_digit()).filter(|run| !run.is_empty()).count() > 1
        && written.contains('.')
        && !written.contains(char::is_alphabetic);
    let most = options.number('m')?.unwrap_or(usize::MAX);
    Filter::halting(&options.operands.clone(), true, move |input| {
        let test = if options.has('w') { &word_regex } else { &regex };
        // Taking lines out of a saved object leaves the mark for its unknown fields in place.
        if options.has('v') && !"qcABCom".chars().any(|letter| options.has(letter)) && unknown::is_partial_object(input)
        {
            let kept = input.lines().filter(|line| unknown::is_partial_object(line) || !test.is_match(line));
            return Ok((join_lines(kept), 0));
        }
        if !is_searchable(input) || seeks_address && input.contains(unknown::WORD) {
            return Err(Halt::Unknown);
        }
        let lines = input.lines().filter(|line| test.is_match(line) != options.has('v')).take(most).collect_vec();
        let output = match "qcABCo".chars().find(|letter| options.has(*letter)) {
            Some('q') => String::new(),
            Some('c') => format!("{}\n", lines.len()),
            Some('o') => join_lines(
                lines.iter().flat_map(|line| regex.find_iter(line)).filter(|it| !it.is_empty()).map(|it| it.as_str()),
            ),
            Some(_) => unknown_output(),
            None => join_lines(&lines),
        };
        Ok((output, i32::from(lines.is_empty())))
    })
}
