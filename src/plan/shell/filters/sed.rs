//! `sed`: `s`, `d` and `p`, with addresses.

use itertools::Itertools;
use regex_lite::{Captures, Regex};

use super::{Filter, Parsed};
use crate::plan::shell::text::options::GetoptArguments;
use crate::plan::shell::text::pattern;
use crate::plan::{limits, unknown};

/// What picks the lines for a sed instruction.
enum Address {
    Line(usize),
    Last,
    Matching(Regex),
}

/// What a sed instruction does to a line.
enum Action {
    Delete,
    Print,
    Substitute { regex: Regex, with: String, flags: String },
}

/// One command of a sed script, with its addresses.
struct Instruction {
    from: Option<Address>,
    /// Only between line numbers.
    to: Option<Address>,
    negated: bool,
    action: Action,
}

/// A place in the text of a sed script.
struct ScriptReader<'a> {
    rest: &'a str,
    extended: bool,
}

impl ScriptReader<'_> {
    fn eat(&mut self, sign: char) -> bool {
        self.rest.trim_start_matches(' ').strip_prefix(sign).map(|rest| self.rest = rest).is_some()
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> String {
        let (taken, rest) = self.rest.split_at(self.rest.find(|it| !wanted(it)).unwrap_or(self.rest.len()));
        self.rest = rest;
        taken.to_owned()
    }

    fn delimited(&mut self, delimiter: char) -> Option<String> {
        let mut escaped = false;
        let (text, rest) = self.rest.split_once(|character| {
            let found = character == delimiter && !escaped;
            escaped = character == '\\' && !escaped;
            found
        })?;
        self.rest = rest;
        Some(text.to_owned())
    }

    fn address(&mut self) -> Option<Option<Address>> {
        Some(if self.eat('$') {
            Some(Address::Last)
        } else if self.eat('/') {
            Some(Address::Matching(pattern::regex(&self.delimited('/')?, self.extended, false).ok()?))
        } else {
            self.take_while(|it| it.is_ascii_digit()).parse().ok().map(Address::Line)
        })
    }

    fn command(&mut self) -> Option<Instruction> {
        let from = self.address()?;
        let to = if self.eat(',') { Some(self.address()??) } else { None };
        if to.is_some() && [&from, &to].iter().any(|address| matches!(address, Some(Address::Matching(_)))) {
            return None;
        }
        let negated = self.eat('!');
        let action = match ['d', 'p', 's'].into_iter().find(|letter| self.eat(*letter))? {
            'd' => Action::Delete,
            'p' => Action::Print,
            _ => {
                let delimiter = self.rest.chars().next().filter(|it| self.eat(*it))?;
                let written = self.delimited(delimiter)?;
                let with = self.delimited(delimiter)?;
                let flags = self.take_while(|it| "gpiI".contains(it));
                Action::Substitute {
                    regex: pattern::regex(&written, self.extended, flags.contains(['i', 'I'])).ok()?,
                    with,
                    flags,
                }
            }
        };
        (self.rest.is_empty() || self.rest.starts_with([';', '\n', ' '])).then_some(Instruction {
            from,
            to,
            negated,
            action,
        })
    }
}

impl Instruction {
    fn applies(&self, line: &str, number: usize, total: usize) -> bool {
        let place = |address: &Address| if let Address::Line(number) = address { *number } else { total };
        self.negated
            != match &self.from {
                None => true,
                Some(Address::Matching(regex)) => regex.is_match(line),
                Some(from) => (place(from)..=place(self.to.as_ref().unwrap_or(from))).contains(&number),
            }
    }
}

fn replacement(with: &str, groups: &Captures) -> String {
    let group = |index: u32| groups.get(index as usize).map_or("", |group| group.as_str());
    let mut output = String::new();
    let mut rest = with.chars();
    while let Some(character) = rest.next().filter(|_| output.len() <= limits::EXPANSION_BYTES) {
        match (character, (character == '\\').then(|| rest.next()).flatten()) {
            (_, Some('n')) => output.push('\n'),
            (_, Some('t')) => output.push('\t'),
            (_, Some(digit @ '0'..='9')) => output += digit.to_digit(10).map_or("", group),
            (_, Some(escaped)) => output.push(escaped),
            ('&', _) => output += group(0),
            _ => output.push(character),
        }
    }
    output
}

/// What is printed for one line.
fn edit(commands: &[Instruction], mut line: String, place: (usize, usize), quiet: bool) -> Result<String, String> {
    let mut printed = String::new();
    for command in commands {
        match &command.action {
            _ if !command.applies(&line, place.0, place.1) => {}
            Action::Delete => return Ok(printed),
            Action::Print => printed.extend([&line, "\n"]),
            Action::Substitute { regex, with, flags } if regex.is_match(&line) => {
                line = pattern::substitute(regex, &line, flags.contains('g'), |groups| replacement(with, groups))?;
                printed.extend(flags.contains('p').then(|| line.clone() + "\n"));
            }
            Action::Substitute { .. } => {}
        }
        limits::check_size(printed.len())?;
    }
    Ok(if quiet { printed } else { printed + &line + "\n" })
}

pub(super) fn sed(words: &[String]) -> Parsed {
    let mut options = GetoptArguments::parse(
        "sed",
        words,
        "nEre:",
        &[("quiet", 'n'), ("regexp-extended", 'E'), ("expression", 'e')],
    )?;
    let text = if options.has('e') || options.operands.is_empty() {
        options.values('e').join("\n")
    } else {
        options.operands.remove(0)
    };
    let mut script = ScriptReader { rest: &text, extended: options.has('E') || options.has('r') };
    let mut commands = Vec::new();
    let quiet = options.has('n');
    loop {
        script.take_while(|it| it == ';' || it.is_whitespace());
        if script.rest.is_empty() {
            break;
        }
        commands.push(
            script.command().ok_or_else(|| format!("the sed script `{text}` is not understood; s, d and p are"))?,
        );
    }
    Filter::new(&options.operands, move |input| {
        let mut output = String::new();
        let total = input.lines().count();
        for (number, line) in (1..).zip(input.lines()) {
            let is_known = unknown::searchable(line).is_ok();
            output += &if is_known {
                edit(&commands, line.to_owned(), (number, total), quiet)?
            } else if !quiet && unknown::is_partial_object(line) {
                // Edited or not, the fields that it stands for are as unknown as before.
                format!("{line}\n")
            } else {
                super::unknown_output()
            };
            limits::check_size(output.len())?;
        }
        output.truncate(output.len() - usize::from(!input.ends_with('\n') && output.ends_with('\n')));
        Ok(output)
    })
}
