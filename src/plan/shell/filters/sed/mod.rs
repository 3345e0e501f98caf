//! `sed`.

mod script;

use std::cell::Cell;
use std::iter::Peekable;
use std::str::Lines;

use itertools::Itertools;
use regex_lite::Captures;

use super::{Filter, Halt, Parsed, Ran, Steps, in_place, read_joined};
use crate::plan::shell::text::options::GetoptArguments;
use crate::plan::shell::text::pattern;
use crate::plan::{limits, unknown};
use script::{Action, Address, Instruction};

pub(super) fn sed(words: &[String]) -> Parsed {
    // The suffix of a backup is joined to `-i`, or on macOS follows it as a word that is usually empty.
    let is_in_place = |word: &String| word.starts_with("-i.") || word.starts_with("--in-place");
    let is_suffix = |at: usize| at > 0 && words[at - 1] == "-i" && words[at].is_empty();
    let words = words.iter().enumerate().filter(|(at, _)| !is_suffix(*at));
    let words = words.map(|(_, word)| if is_in_place(word) { "-i".to_owned() } else { word.clone() }).collect_vec();
    let long = [("quiet", 'n'), ("silent", 'n'), ("regexp-extended", 'E'), ("expression", 'e'), ("unbuffered", 'u')];
    let mut options = GetoptArguments::parse("sed", &words, "nEriue:", &long)?;
    let is_flagged = options.has('e') || options.operands.is_empty();
    let text = if is_flagged { options.values('e').join("\n") } else { options.operands.remove(0) };
    let script = script::parse(&text, options.has('E') || options.has('r'))
        .ok_or_else(|| format!("the sed script `{text}` is not understood"))?;
    let searches_unknown = script.iter().any(|it| {
        let searched = |address: &Option<Address>| matches!(address, Some(Address::Matching(regex)) if regex.as_str().contains(unknown::is_mark));
        searched(&it.from) || searched(&it.to) || matches!(&it.action, Action::Substitute { regex, .. } if regex.as_str().contains(unknown::is_mark))
    });
    Filter::open(false, move |around| {
        let edited = |input: Result<String, Halt>| match searches_unknown {
            true => Err(Halt::Unknown),
            false => Editor::new(&input?, &script, options.has('n')).run(),
        };
        if !options.has('i') {
            return edited(read_joined(around, &options.operands));
        }
        for path in &options.operands {
            let ran = edited(read_joined(around, std::slice::from_ref(path)));
            in_place(around, path, ran)?;
        }
        Ok((String::new(), 0))
    })
}

/// How the script's pass over one line ends.
enum End {
    Print,
    Delete,
    /// `D`: the script starts again, with what is left.
    Restart,
}

/// The state of one run of sed.
struct Editor<'a> {
    script: &'a [Instruction],
    is_quiet: bool,
    lines: Peekable<Lines<'a>>,
    ends_bare: bool,
    number: usize,
    pattern: String,
    hold: String,
    appended: String,
    /// For each instruction, the line on which its range began, while it is within that.
    ranges: Vec<Option<usize>>,
    has_substituted: bool,
    output: String,
    /// Set by `q`.
    status: Option<i32>,
    steps: Steps,
}

impl<'a> Editor<'a> {
    fn new(input: &'a str, script: &'a [Instruction], is_quiet: bool) -> Self {
        Self {
            script,
            is_quiet,
            lines: input.lines().peekable(),
            ends_bare: !input.ends_with('\n'),
            number: 0,
            pattern: String::new(),
            hold: String::new(),
            appended: String::new(),
            ranges: script.iter().map(|it| matches!(it.from, Some(Address::Line(0))).then_some(0)).collect(),
            has_substituted: false,
            output: String::new(),
            status: None,
            steps: Steps::default(),
        }
    }

    fn next_line(&mut self) -> Option<&'a str> {
        self.output += &std::mem::take(&mut self.appended);
        self.lines.next().inspect(|_| self.number += 1)
    }

    fn run(mut self) -> Ran {
        while let Some(line) = self.status.is_none().then(|| self.next_line()).flatten() {
            line.clone_into(&mut self.pattern);
            self.has_substituted = false;
            if !self.is_quiet && unknown::is_partial_object(line) {
                // Edited or not, the fields that it stands for are as unknown as before.
                self.print();
                continue;
            }
            loop {
                match self.pass()? {
                    End::Restart => continue,
                    End::Print if !self.is_quiet => self.print(),
                    End::Print | End::Delete => {}
                }
                break;
            }
        }
        self.output += &self.appended;
        self.output.truncate(self.output.len() - usize::from(self.ends_bare && self.output.ends_with('\n')));
        Ok((self.output, self.status.unwrap_or(0)))
    }

    fn print(&mut self) {
        self.output.extend([self.pattern.as_str(), "\n"]);
    }

    fn searchable(&self) -> Result<&str, Halt> {
        unknown::searchable(&self.pattern).map_err(|_| Halt::Unknown)
    }

    fn is_at(&mut self, address: &Address) -> Result<bool, Halt> {
        Ok(match address {
            Address::Line(number) => self.number == *number,
            Address::Last => self.lines.peek().is_none(),
            Address::Matching(regex) => regex.is_match(self.searchable()?),
            Address::Further(_) => false,
        })
    }

    fn selects(&mut self, at: usize) -> Result<bool, Halt> {
        let script = self.script;
        let Instruction { from: Some(from), to, .. } = &script[at] else { return Ok(true) };
        let Some(to) = to else { return self.is_at(from) };
        let begun = self.ranges[at];
        let start = match begun {
            Some(start) => start,
            None if self.is_at(from)? => self.number,
            None => return Ok(false),
        };
        let has_ended = match to {
            Address::Line(number) => self.number >= *number,
            Address::Further(count) => self.number - start >= *count,
            _ => self.number > start && self.is_at(to)?,
        };
        self.ranges[at] = (!has_ended).then_some(start);
        Ok(true)
    }

    fn pass(&mut self) -> Result<End, Halt> {
        let script = self.script;
        let mut next = 0;
        while let Some(instruction) = script.get(next) {
            self.steps.take(self.pattern.len())?;
            limits::check_size(self.output.len() + self.hold.len() + self.appended.len())?;
            let applies = self.selects(next)? != instruction.negated;
            next += 1;
            match &instruction.action {
                Action::Block(end) if !applies => next = *end,
                _ if !applies => {}
                Action::Block(_) | Action::Label(_) => {}
                Action::Plain(letter) => {
                    if let Some(end) = self.plain(*letter) {
                        return Ok(end);
                    }
                }
                Action::Quit(letter, status) => {
                    self.status = Some(*status);
                    return Ok(if *letter == 'q' { End::Print } else { End::Delete });
                }
                Action::Text('a', text) => self.appended.extend([text.as_str(), "\n"]),
                Action::Text(letter, text) => {
                    if *letter == 'i' || self.ranges[next - 1].is_none() {
                        self.output.extend([text.as_str(), "\n"]);
                    }
                    if *letter == 'c' {
                        return Ok(End::Delete);
                    }
                }
                Action::Branch(letter, label) => {
                    if *letter == 'b' || std::mem::take(&mut self.has_substituted) == (*letter == 't') {
                        let is_target = |it: &Instruction| matches!(&it.action, Action::Label(name) if name == label);
                        next = script.iter().position(is_target).unwrap_or(script.len());
                    }
                }
                Action::Transliterate(pairs) => {
                    let changed = |it: char| pairs.iter().find(|(from, _)| *from == it).map_or(it, |(_, to)| *to);
                    self.pattern = self.pattern.chars().map(changed).collect();
                }
                Action::Substitute { regex, with, flags } => {
                    let first = flags.trim_matches(char::is_alphabetic).parse().unwrap_or(1);
                    let is_global = flags.contains('g');
                    let seen = Cell::new(0_usize);
                    self.pattern = pattern::substitute(regex, self.searchable()?, is_global || first > 1, |groups| {
                        seen.set(seen.get() + 1);
                        let is_wanted = seen.get() == first || is_global && seen.get() > first;
                        if is_wanted { replacement(with, groups) } else { groups[0].to_owned() }
                    })?;
                    self.steps.take_replacements(seen.get())?;
                    self.has_substituted |= seen.get() >= first;
                    if seen.get() >= first && flags.contains('p') {
                        self.print();
                    }
                }
            }
        }
        Ok(End::Print)
    }

    /// A command of one letter. Some of them end the pass.
    fn plain(&mut self, letter: char) -> Option<End> {
        match letter {
            'd' => return Some(End::Delete),
            'D' => {
                let Some(end) = self.pattern.find('\n') else { return Some(End::Delete) };
                self.pattern.drain(..=end);
                return Some(End::Restart);
            }
            'p' => self.print(),
            'P' => self.output.extend([self.pattern.split('\n').next().unwrap_or_default(), "\n"]),
            'n' | 'N' if self.lines.peek().is_none() => return Some(End::Print),
            'n' => {
                if !self.is_quiet {
                    self.print();
                }
                self.pattern = self.next_line()?.to_owned();
            }
            'N' => {
                let line = self.next_line()?;
                self.pattern.extend(["\n", line]);
            }
            'h' => self.hold.clone_from(&self.pattern),
            'H' => self.hold.extend(["\n", self.pattern.as_str()]),
            'g' => self.pattern.clone_from(&self.hold),
            'G' => self.pattern.extend(["\n", self.hold.as_str()]),
            'x' => std::mem::swap(&mut self.pattern, &mut self.hold),
            _ => self.output += &format!("{}\n", self.number),
        }
        None
    }
}

fn replacement(with: &str, groups: &Captures) -> String {
    let group = |index: u32| groups.get(index as usize).map_or("", |group| group.as_str());
    let mut output = String::new();
    let mut rest = with.chars();
    // Set by `\U` and `\L`, until `\E`.
    let mut case = 'E';
    while let Some(character) = rest.next().filter(|_| output.len() <= limits::EXPANSION_BYTES) {
        let part = match (character, (character == '\\').then(|| rest.next()).flatten()) {
            (_, Some(letter @ ('U' | 'L' | 'E'))) => {
                case = letter;
                continue;
            }
            (_, Some('n')) => "\n".to_owned(),
            (_, Some('t')) => "\t".to_owned(),
            (_, Some(digit @ '0'..='9')) => digit.to_digit(10).map_or("", group).to_owned(),
            (_, Some(escaped)) => escaped.to_string(),
            ('&', _) => group(0).to_owned(),
            _ => character.to_string(),
        };
        output += &match case {
            'U' => part.to_uppercase(),
            'L' => part.to_lowercase(),
            _ => part,
        };
    }
    output
}
