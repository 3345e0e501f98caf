//! `grep`.

use itertools::Itertools;
use regex_lite::Regex;

use super::{Filter, Halt, Parsed, counted_lines, is_searchable, join_lines, read_each};
use crate::plan::shell::text::options::GetoptArguments;
use crate::plan::shell::text::pattern;
use crate::plan::{limits, unknown};

#[rustfmt::skip]
const LONG: [(&str, char); 21] = [
    ("invert-match", 'v'), ("ignore-case", 'i'), ("extended-regexp", 'E'), ("fixed-strings", 'F'), ("word-regexp", 'w'),
    ("count", 'c'), ("quiet", 'q'), ("silent", 'q'), ("only-matching", 'o'), ("regexp", 'e'), ("perl-regexp", 'P'),
    ("line-regexp", 'x'), ("max-count", 'm'), ("after-context", 'A'), ("before-context", 'B'), ("context", 'C'),
    ("line-number", 'n'), ("no-filename", 'h'), ("file", 'f'), ("text", 'a'), ("no-messages", 's'),
];

/// The name of the group that `-o` prints.
const KEPT: &str = "kept";

/// A search, with its patterns compiled.
struct Search<'a> {
    options: &'a GetoptArguments,
    /// `None` for an empty file of patterns, which matches nothing.
    regex: Option<Regex>,
    /// Text that every match holds. To look for it is many times quicker than to match.
    literal: String,
    /// An address may be in a cell that is not known.
    seeks_address: bool,
}

pub(super) fn grep(variant: Option<&str>, words: &[String]) -> Parsed {
    let words = variant.map(str::to_owned).into_iter().chain(words.iter().cloned()).collect_vec();
    let mut options = GetoptArguments::parse("grep", &words, "viEFGPwxcqsohHnlaIe:f:m:A:B:C:", &LONG)?;
    let patterns = match options.has('e') || options.has('f') {
        true => options.values('e').map(str::to_owned).collect(),
        false if options.operands.is_empty() => return Err("`grep` needs a pattern".to_owned()),
        false => vec![options.operands.remove(0)],
    };
    Search::new(&options, &patterns)?;
    Filter::open(true, move |around| {
        let mut patterns = patterns.clone();
        for path in options.values('f') {
            patterns.extend(counted_lines(&around.read(path)?)?.into_iter().map(str::to_owned));
        }
        let search = Search::new(&options, &patterns)?;
        let texts = read_each(around, &options.operands)?;
        let mut output = String::new();
        let mut any_found = false;
        for (at, text) in texts.iter().enumerate() {
            let name = options.operands.get(at).map_or("(standard input)", String::as_str);
            any_found |= search.print(text, name, &mut output)?;
        }
        Ok((output, i32::from(!any_found)))
    })
}

/// A Perl pattern as what comes before the match, the match, and what follows it: `\K`, `(?<=...)` and `(?=...)`.
fn perl_parts(written: &str) -> (&str, &str, &str) {
    let behind = written.strip_prefix("(?<=").and_then(split_group);
    let (before, rest) = written.rsplit_once(r"\K").or(behind).unwrap_or(("", written));
    let ahead = rest.rsplit_once("(?=").and_then(|(body, group)| Some((body, split_group(group)?)));
    match ahead {
        Some((body, (after, ""))) => (before, body, after),
        _ => (before, rest, ""),
    }
}

/// What is inside a group that has been opened, and what follows it.
fn split_group(text: &str) -> Option<(&str, &str)> {
    let mut depth = 0;
    let mut is_escaped = false;
    text.split_once(|character| {
        depth += if is_escaped { 0 } else { i32::from(character == '(') - i32::from(character == ')') };
        is_escaped = character == '\\' && !is_escaped;
        depth < 0
    })
}

impl<'a> Search<'a> {
    fn new(options: &'a GetoptArguments, patterns: &[String]) -> Result<Self, String> {
        let written = patterns.join("\n");
        let alternative = |text: &str| match options.has('F') {
            true => regex_lite::escape(text),
            false => pattern::from_posix(text, options.has('E')),
        };
        let posix = unknown::exact(&written)?.split('\n').map(alternative).join("|");
        let (before, body, after) = if options.has('P') { perl_parts(&written) } else { ("", posix.as_str(), "") };
        let (open, close) = match (options.has('x'), options.has('w')) {
            (true, _) => ("^", "$"),
            (_, true) => (r"(?:^|\W)", r"(?:$|\W)"),
            _ => ("", ""),
        };
        let regex =
            pattern::native(&format!("{open}(?:{before})(?P<{KEPT}>{body})(?:{after}){close}"), options.has('i'));
        let regex = regex.map_err(|_| format!("the pattern `{written}` is not understood"))?;
        let numbers = written.split(|it: char| !it.is_ascii_digit()).filter(|run| !run.is_empty()).count();
        let is_version = numbers < 4 && (written.starts_with("1.") || written.starts_with(r"1\."));
        let seeks_address =
            numbers > 1 && written.contains('.') && !written.contains(char::is_alphabetic) && !is_version;
        let is_literal = !options.has('i') && !written.contains('\n') && body == regex_lite::escape(&written);
        let literal = if is_literal { written.clone() } else { String::new() };
        Ok(Self { options, regex: (!patterns.is_empty()).then_some(regex), literal, seeks_address })
    }

    fn selects(&self, line: &str) -> bool {
        let matches = |regex: &Regex| line.contains(&self.literal) && regex.is_match(line);
        self.regex.as_ref().is_some_and(matches) != self.options.has('v')
    }

    /// What `-o` prints of a line. The search goes on from the end of each, so a context can be shared.
    fn parts<'t>(&self, line: &'t str) -> Vec<&'t str> {
        let mut parts = Vec::new();
        let mut from = 0;
        while let Some(kept) = self.regex.as_ref().and_then(|regex| regex.captures_at(line, from)?.name(KEPT)) {
            parts.extend((!kept.is_empty()).then_some(kept.as_str()));
            let Some(next) = line[kept.end()..].chars().next().filter(|_| parts.len() < limits::WORDS) else { break };
            from = kept.end() + if kept.is_empty() { next.len_utf8() } else { 0 };
        }
        parts
    }

    /// Whether the input is `kubectl describe`'s, and the search is for headings that it has, such as `Taints:`.
    fn seeks_heading(&self, input: &str) -> bool {
        let is_heading = |line: &str| {
            let heading = line.split_inclusive(':').next().filter(|_| line.contains(": "));
            heading.is_some_and(|heading| self.selects(heading))
        };
        let mut selected = input.lines().filter(|line| self.selects(line)).peekable();
        input.starts_with("Name:") && !self.options.has('v') && selected.peek().is_some() && selected.all(is_heading)
    }

    /// Returns whether any line is selected.
    fn print(&self, input: &str, name: &str, output: &mut String) -> Result<bool, Halt> {
        let options = self.options;
        // Taking lines out of a saved object leaves the mark for its unknown fields in place.
        if options.has('v') && !"qcABCom".chars().any(|it| options.has(it)) && unknown::is_partial_object(input) {
            *output += &join_lines(input.lines().filter(|line| unknown::is_partial_object(line) || self.selects(line)));
            return Ok(true);
        }
        if !self.seeks_heading(input) && (!is_searchable(input) || self.seeks_address && input.contains(unknown::WORD))
        {
            return Err(Halt::Unknown);
        }
        let lines = counted_lines(input)?;
        let most = options.number('m')?.unwrap_or(usize::MAX);
        let selected = lines.iter().positions(|line| self.selects(line)).take(most).collect_vec();
        let is_named = options.has('H') || options.operands.len() > 1 && !options.has('h');
        let label = |sign: char| if is_named { format!("{name}{sign}") } else { String::new() };
        match "qlc".chars().find(|letter| options.has(*letter)) {
            Some('q') => return Ok(!selected.is_empty()),
            Some('l') => output.extend(selected.first().map(|_| format!("{name}\n"))),
            Some(_) => *output += &format!("{}{}\n", label(':'), selected.len()),
            None => {
                let around = options.number::<usize>('C')?;
                let before = options.number('B')?.or(around);
                let after = options.number('A')?.or(around);
                let mut next = 0;
                for found in &selected {
                    let first = found.saturating_sub(before.unwrap_or(0)).max(next);
                    if next > 0 && first > next && before.or(after).is_some() {
                        *output += "--\n";
                    }
                    next = found.saturating_add(after.unwrap_or(0)).min(lines.len() - 1) + 1;
                    for (at, line) in lines.iter().enumerate().take(next).skip(first) {
                        let sign = if selected.binary_search(&at).is_ok() { ':' } else { '-' };
                        let number = if options.has('n') { format!("{}{sign}", at + 1) } else { String::new() };
                        for part in if options.has('o') { self.parts(line) } else { vec![*line] } {
                            *output += &format!("{}{number}{part}\n", label(sign));
                            limits::check_size(output.len())?;
                        }
                    }
                }
            }
        }
        Ok(!selected.is_empty())
    }
}
