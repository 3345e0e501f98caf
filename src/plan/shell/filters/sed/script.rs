//! The grammar of a sed script. The commands that run a program or open a file are not part of it.

use regex_lite::Regex;

use crate::plan::shell::text::{escapes, pattern};

/// What picks the lines for a sed instruction.
pub(super) enum Address {
    Line(usize),
    Last,
    Matching(Regex),
    /// As the end of a range: this many lines after its start.
    Further(usize),
}

/// What a sed instruction does.
pub(super) enum Action {
    /// A command of one letter, such as `d` or `G`.
    Plain(char),
    /// `q`, or with no last print `Q`, and the exit status.
    Quit(char, i32),
    /// `a`, `i` or `c`.
    Text(char, String),
    /// `b`, `t` or `T`, with its label.
    Branch(char, String),
    Label(String),
    /// With the place of the instruction that follows its `}`.
    Block(usize),
    Transliterate(Vec<(char, char)>),
    Substitute {
        regex: Regex,
        with: String,
        flags: String,
    },
}

/// One command of a sed script, with its addresses.
pub(super) struct Instruction {
    pub from: Option<Address>,
    pub to: Option<Address>,
    pub negated: bool,
    pub action: Action,
}

/// `None` for a script that is not understood.
pub(super) fn parse(text: &str, extended: bool) -> Option<Vec<Instruction>> {
    let mut reader = ScriptReader { rest: text, extended, last_pattern: String::new() };
    let mut script: Vec<Instruction> = Vec::new();
    let mut open_blocks = Vec::new();
    loop {
        reader.take_while(|it| it == ';' || it.is_whitespace());
        if reader.rest.is_empty() {
            return open_blocks.is_empty().then_some(script);
        } else if reader.eat('#') {
            reader.take_while(|it| it != '\n');
        } else if reader.eat('}') {
            let opening: usize = open_blocks.pop()?;
            script[opening].action = Action::Block(script.len());
        } else {
            let instruction = reader.instruction()?;
            open_blocks.extend(matches!(instruction.action, Action::Block(_)).then_some(script.len()));
            script.push(instruction);
        }
    }
}

/// A place in the text of a sed script.
struct ScriptReader<'a> {
    rest: &'a str,
    extended: bool,
    /// What an empty pattern stands for.
    last_pattern: String,
}

impl<'a> ScriptReader<'a> {
    fn eat(&mut self, sign: char) -> bool {
        self.rest.trim_start_matches(' ').strip_prefix(sign).map(|rest| self.rest = rest).is_some()
    }

    fn letter(&mut self) -> Option<char> {
        let letter = self.rest.chars().next()?;
        self.rest = &self.rest[letter.len_utf8()..];
        Some(letter)
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let (taken, rest) = self.rest.split_at(self.rest.find(|it| !wanted(it)).unwrap_or(self.rest.len()));
        self.rest = rest;
        taken
    }

    fn number(&mut self) -> Option<usize> {
        self.take_while(|it| it == ' ');
        self.take_while(|it| it.is_ascii_digit()).parse().ok()
    }

    /// Up to a delimiter that has no backslash before it, or with `may_end` to the end of the script.
    fn delimited(&mut self, delimiter: char, may_end: bool) -> Option<&'a str> {
        let mut escaped = false;
        let split = self.rest.split_once(|character| {
            let found = character == delimiter && !escaped;
            escaped = character == '\\' && !escaped;
            found
        });
        let (text, rest) = split.or(may_end.then_some((self.rest, "")))?;
        self.rest = rest;
        Some(text)
    }

    fn regex(&mut self, written: &str, ignore_case: bool) -> Option<Regex> {
        if !written.is_empty() {
            self.last_pattern = written.to_owned();
        }
        pattern::regex(&self.last_pattern, self.extended, ignore_case).ok()
    }

    fn address(&mut self) -> Option<Option<Address>> {
        let delimiter = if self.eat('\\') { self.letter() } else { self.eat('/').then_some('/') };
        Some(match delimiter {
            Some(delimiter) => {
                let written = self.delimited(delimiter, false)?;
                let ignore_case = self.eat('I');
                Some(Address::Matching(self.regex(written, ignore_case)?))
            }
            None if self.eat('$') => Some(Address::Last),
            None if self.eat('+') => Some(Address::Further(self.number()?)),
            None => self.number().map(Address::Line),
        })
    }

    fn instruction(&mut self) -> Option<Instruction> {
        let from = self.address()?;
        let to = if self.eat(',') { Some(self.address()??) } else { None };
        let negated = self.eat('!');
        self.take_while(|it| it == ' ');
        let action = self.action()?;
        let has_ended = matches!(action, Action::Block(_) | Action::Text(..)) || self.rest.is_empty();
        (has_ended || self.rest.starts_with([';', '\n', ' ', '}'])).then_some(Instruction { from, to, negated, action })
    }

    fn action(&mut self) -> Option<Action> {
        let letter = self.letter()?;
        Some(match letter {
            '{' => Action::Block(0),
            'd' | 'D' | 'p' | 'P' | 'n' | 'N' | 'h' | 'H' | 'g' | 'G' | 'x' | '=' => Action::Plain(letter),
            'q' | 'Q' => Action::Quit(letter, self.number().map_or(0, |status| (status % 256) as i32)),
            'b' | 't' | 'T' | ':' => {
                let label = self.take_while(|it| !";\n}".contains(it)).trim().to_owned();
                if letter == ':' { Action::Label(label) } else { Action::Branch(letter, label) }
            }
            'a' | 'i' | 'c' => {
                let written = self.delimited('\n', true)?.trim_start_matches(' ');
                let text = written.strip_prefix("\\\n").or(written.strip_prefix('\\')).unwrap_or(written);
                Action::Text(letter, escapes::interpret(&text.replace("\\\n", "\n").replace("\\ ", " ")))
            }
            'y' | 's' => {
                let delimiter = self.letter()?;
                let written = self.delimited(delimiter, false)?;
                let with = self.delimited(delimiter, false)?;
                if letter == 'y' {
                    let pairs = escapes::interpret(written).chars().zip(escapes::interpret(with).chars()).collect();
                    return Some(Action::Transliterate(pairs));
                }
                let flags = self.take_while(|it| "gpiI".contains(it) || it.is_ascii_digit()).to_owned();
                Action::Substitute {
                    regex: self.regex(written, flags.contains(['i', 'I']))?,
                    with: with.to_owned(),
                    flags,
                }
            }
            _ => return None,
        })
    }
}
