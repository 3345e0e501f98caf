//! Words: quoting, and the substitutions within them.

use super::cursor::{Parsed, Parser, ends_word};
use super::{Part, StaticUse, Word, braces, name_length, placeholder};
use crate::plan::error::Fault;
use crate::plan::shell::text::escapes;

fn pasted(character: char) -> Option<&'static str> {
    Some(match character {
        '‘' | '’' | '“' | '”' | '„' | '«' | '»' => "a curly quote; retype it as \" or '",
        '‐' | '‑' | '–' | '—' | '−' => "a typographic dash; retype it as - or --",
        '\u{a0}' | '\u{2007}' | '\u{2009}' | '\u{202f}' | '\u{3000}' => "a no-break space; retype it as a space",
        '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{ad}' => "an invisible character; delete it",
        '\u{1b}' => "the start of a terminal's colour code; save the plan without colour",
        _ => return None,
    })
}

impl Word {
    fn push(&mut self, character: char, quoted: bool) {
        match (self.0.last_mut(), quoted) {
            (Some(Part::Quoted(text)), true) | (Some(Part::Bare(text)), false) => text.push(character),
            (_, true) => self.0.push(Part::Quoted(character.into())),
            (_, false) => self.0.push(Part::Bare(character.into())),
        }
    }
}

impl<'a> Parser<'a> {
    pub fn at_word(&mut self) -> bool {
        self.skip_blanks();
        self.at_process()
            || placeholder::at(self.rest()).is_some()
            || self.peek().is_some_and(|next| !ends_word(next) && next != '#')
    }

    fn at_process(&self) -> bool {
        self.rest().starts_with("<(") || self.rest().starts_with(">(")
    }

    pub fn words(&mut self) -> Parsed<Vec<Word>> {
        let mut words = Vec::new();
        while self.at_word() {
            words.extend(self.braced_word()?);
        }
        Ok(words)
    }

    pub fn braced_word(&mut self) -> Parsed<Vec<Word>> {
        let word = self.word()?;
        braces::expand(word, &mut self.uses.brace_words).or_else(|message| self.fail(message))
    }

    pub fn required_word(&mut self, wanted_by: &str) -> Parsed<Word> {
        if self.at_word() {
            self.word()
        } else {
            self.fail(format!("{wanted_by} needs a word, found {}", self.found()))
        }
    }

    pub fn word(&mut self) -> Parsed<Word> {
        if self.at_process() {
            return self.process();
        }
        let mut word = Word::default();
        loop {
            if let Some((name, length)) = placeholder::at(self.rest()) {
                self.take(length);
                self.uses.placeholders.insert(name.to_owned());
                word.0.push(Part::Placeholder(name.to_owned()));
                continue;
            }
            // A group such as `@(a|b)` is part of a pattern.
            let mut depth = 0_usize;
            let mut previous = ' ';
            let mut is_first = true;
            let more = self.word_until(false, |next| {
                let opens = next == '(' && (depth > 0 || "@?*+!".contains(previous));
                let is_end = depth == 0 && !opens && (ends_word(next) || next == '{' && previous != '{' && !is_first);
                depth = (depth + usize::from(opens)).saturating_sub(usize::from(next == ')'));
                (previous, is_first) = (next, false);
                is_end
            })?;
            if more.0.is_empty() && self.peek().is_none_or(ends_word) && placeholder::at(self.rest()).is_none() {
                return Ok(word);
            }
            for part in more.0 {
                match (word.0.last_mut(), part) {
                    (Some(Part::Bare(text)), Part::Bare(rest)) => *text += &rest,
                    (_, part) => word.0.push(part),
                }
            }
        }
    }

    /// Within double quotes, as in `"${V:-it's}"`, a single quote is an ordinary character.
    pub fn word_until(&mut self, in_double_quotes: bool, mut is_end: impl FnMut(char) -> bool) -> Parsed<Word> {
        let mut word = Word::default();
        while let Some(character) = self.peek().filter(|next| !is_end(*next)) {
            self.take_character();
            match character {
                '\\' if self.rest().starts_with([' ', '\t']) && self.rest_of_line().trim().is_empty() => {
                    return self.fail("a space follows the `\\` at the end of this line, so it does not continue");
                }
                '\\' => self.take_character().filter(|it| *it != '\n').into_iter().for_each(|it| word.push(it, true)),
                '\'' if !in_double_quotes => word.0.push(Part::Quoted(self.up_to('\'', false)?.to_owned())),
                '"' => word.0.push(Part::DoubleQuoted(self.nested(|parser| parser.quoted_text(Some('"')))?)),
                '$' if self.eat("'") => word.0.push(Part::Quoted(escapes::interpret(self.up_to('\'', true)?))),
                '$' if !in_double_quotes && self.peek() == Some('"') => {}
                '$' | '`' => self.expansion(character, in_double_quotes, &mut word)?,
                _ => {
                    if let Some(what) = pasted(character).filter(|_| !in_double_quotes) {
                        let code = u32::from(character);
                        self.note(StaticUse::Pasted(format!(
                            "U+{code:04X}, which the shell would not accept here, is {what}"
                        )));
                    }
                    word.push(character, false);
                }
            }
        }
        Ok(word)
    }

    /// The inside of double quotes, or with no `closer` the whole text, as for a here-document.
    pub fn quoted_text(&mut self, closer: Option<char>) -> Parsed<Word> {
        let line = self.line;
        let mut word = Word::default();
        loop {
            match self.take_character() {
                next if next == closer => return Ok(word),
                None => return Err(Fault { line, message: "a `\"` opened here is never closed".to_owned() }),
                Some('\\') if self.eat("\n") => {}
                Some('\\') => {
                    let escaped = self.peek().filter(|next| "$`\\".contains(*next) || Some(*next) == closer);
                    word.push(escaped.and_then(|_| self.take_character()).unwrap_or('\\'), true);
                }
                Some(sign @ ('$' | '`')) => self.expansion(sign, true, &mut word)?,
                Some(character) => word.push(character, true),
            }
        }
    }

    fn up_to(&mut self, closer: char, has_escapes: bool) -> Parsed<&'a str> {
        let mut escaped = false;
        let end = self.rest().find(|character| {
            let found = character == closer && !escaped;
            escaped = has_escapes && character == '\\' && !escaped;
            found
        });
        let Some(end) = end else { return self.fail(format!("a {closer} opened here is never closed")) };
        Ok(&self.take(end + 1)[..end])
    }

    /// What follows a `$` or a backtick.
    fn expansion(&mut self, sign: char, quoted: bool, word: &mut Word) -> Parsed<()> {
        let line = self.line;
        let part = if sign == '`' {
            let text = self.up_to('`', true)?.replace("\\`", "`").replace("\\$", "$").replace("\\\\", "\\");
            self.uses.substitutions += 1;
            let body = self.within(&text, line, |parser| parser.script())?;
            self.uses.captured.push(body.uses.clone());
            Part::Substitution(body)
        } else if let Some((name, length)) = placeholder::at(self.rest()).filter(|_| self.peek() == Some('{')) {
            self.take(length);
            self.uses.placeholders.insert(name.to_owned());
            Part::Placeholder(name.to_owned())
        } else if self.eat("[") {
            let text = self.up_to(']', false)?;
            Part::Arithmetic(self.expression(text, line)?)
        } else if self.at_arithmetic() {
            Part::Arithmetic(self.arithmetic()?)
        } else if self.eat("(") {
            Part::Substitution(self.substituted("$(")?)
        } else if let Some(parameter) = self.nested(|parser| parser.parameter(quoted))? {
            Part::Parameter(parameter.into())
        } else {
            word.push('$', quoted);
            return Ok(());
        };
        word.0.push(part);
        Ok(())
    }

    fn substituted(&mut self, opener: &str) -> Parsed<super::Node> {
        let line = self.line;
        self.uses.substitutions += 1;
        let body = self.nested(Self::list)?;
        self.uses.captured.push(body.uses.clone());
        self.expect(")", opener, line).map(|()| body)
    }

    fn process(&mut self) -> Parsed<Word> {
        let opener = self.take(2);
        let body = self.substituted(opener)?;
        if opener == "<(" {
            return Ok(Word(vec![Part::Process(body)]));
        }
        // What a log is piped to cannot matter, unless it is kubectl.
        let text = self.text.get(body.source.clone()).unwrap_or_default().trim_start();
        if text.contains("kubectl") {
            let reason = "kubectl inside `>(...)` is not understood; pipe to it with `|`";
            self.note(StaticUse::Unsupported(reason.to_owned()));
            return Ok(Word(vec![Part::Unsupported(reason.to_owned())]));
        }
        Ok(Word::quoted(if text.starts_with("tee ") && !text.contains(">&2") { "/dev/stdout" } else { "/dev/null" }))
    }

    pub fn arithmetic(&mut self) -> Parsed<Word> {
        let line = self.line;
        let text = self.arithmetic_text()?;
        self.expression(text, line)
    }

    /// Whether `((` opens a sum, as against two subshells.
    pub fn at_arithmetic(&self) -> bool {
        self.rest().starts_with("((") && self.inside_sum().is_some()
    }

    fn inside_sum(&self) -> Option<&'a str> {
        let inside = self.rest().strip_prefix("((")?;
        let mut depth = 0_isize;
        let end = inside.find(|character| {
            depth += isize::from(character == '(') - isize::from(character == ')');
            depth < 0
        })?;
        inside[end..].starts_with("))").then_some(&inside[..end])
    }

    /// The text within the `((` and `))` that are next.
    pub fn arithmetic_text(&mut self) -> Parsed<&'a str> {
        let Some(inside) = self.inside_sum() else { return self.fail("this `((` has no `))`") };
        self.take(inside.len() + 4);
        Ok(inside)
    }

    pub fn expression(&mut self, text: &str, line: usize) -> Parsed<Word> {
        let mut rest = text;
        while let Some(at) = rest.find(|character: char| character.is_ascii_alphabetic() || character == '_') {
            let (name, after) = rest[at..].split_at(name_length(&rest[at..]));
            let next = after.trim_start();
            let operator = next.trim_start_matches(['+', '-', '*', '/', '%']);
            let is_stepped = ["++", "--"].iter().any(|sign| next.starts_with(sign) || rest[..at].ends_with(sign));
            if is_stepped || operator.starts_with('=') && !operator.starts_with("==") {
                self.note(StaticUse::Assigns(name.to_owned()));
            }
            rest = after;
        }
        self.within(text, line, |parser| parser.quoted_text(None))
    }
}
