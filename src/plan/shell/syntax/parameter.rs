//! `$NAME` and `${...}`.

use super::cursor::{Parsed, Parser};
use super::{Operation, Parameter, Place, StaticUse, Subscript, Word, name_length};

impl Parser<'_> {
    /// What follows a `$`. `None` if the sign stands for itself.
    pub fn parameter(&mut self, quoted: bool) -> Parsed<Option<Parameter>> {
        let parameter = if self.eat("{") {
            self.braced_parameter(quoted)?
        } else {
            let Some(name) = self.parameter_name(false) else { return Ok(None) };
            Parameter { subscript: implied_subscript(&name), name, indirect: false, operation: Operation::Value }
        };
        if matches!(parameter.operation, Operation::Default { sign: '=', .. }) {
            self.note(StaticUse::Guards(parameter.name.clone()));
        }
        self.note(match parameter.operation {
            Operation::Default { sign: '=', .. } => StaticUse::Assigns(parameter.name.clone()),
            Operation::Default { sign: '-' | '+', .. } => StaticUse::Guards(parameter.name.clone()),
            Operation::Names => StaticUse::Excused,
            _ => StaticUse::Reads(parameter.name.clone()),
        });
        Ok(Some(parameter))
    }

    fn parameter_name(&mut self, braced: bool) -> Option<String> {
        let length = match self.peek()? {
            '0'..='9' if braced => self.rest().find(|character: char| !character.is_ascii_digit())?,
            '0'..='9' | '?' | '#' | '@' | '*' | '$' | '!' | '-' => 1,
            _ => name_length(self.rest()),
        };
        (length > 0).then(|| self.take(length).to_owned())
    }

    fn braced_parameter(&mut self, quoted: bool) -> Parsed<Parameter> {
        let line = self.line;
        let is_length = !self.rest().starts_with("#}") && self.eat("#");
        let is_indirect = !self.rest().starts_with("!}") && self.eat("!");
        let Some(name) = self.parameter_name(true) else { return self.fail("`${` needs a variable's name") };
        if is_indirect && (self.eat("@}") || self.eat("*}")) {
            return Ok(Parameter { name, indirect: false, subscript: Subscript::Each, operation: Operation::Names });
        }
        let subscript = match ["[@]", "[*]", "["].into_iter().find(|opener| self.eat(opener)) {
            Some("[@]") => Subscript::Each,
            Some("[*]") => Subscript::Joined,
            Some(_) => Subscript::At(self.subscript()?),
            None => implied_subscript(&name),
        };
        let is_keys = is_indirect && matches!(subscript, Subscript::Each | Subscript::Joined);
        let operation = match (is_length, is_keys) {
            (true, _) => Operation::Length,
            (_, true) => Operation::Keys,
            _ => self.operation(quoted)?,
        };
        if !self.eat("}") {
            self.expect("}", "${", line)?;
        }
        Ok(Parameter { name, indirect: is_indirect && !is_keys, subscript, operation })
    }

    /// Up to the `]` that closes an index.
    pub fn subscript(&mut self) -> Parsed<Word> {
        let line = self.line;
        let mut depth = 0_isize;
        let index = self.word_until(false, |character| {
            depth += isize::from(character == '[') - isize::from(character == ']');
            depth < 0
        })?;
        if self.eat("]") { Ok(index) } else { self.expect("]", "[", line).map(|()| index) }
    }

    fn operation(&mut self, quoted: bool) -> Parsed<Operation> {
        let signs = [
            ":-", ":=", ":+", ":?", "-", "=", "+", "?", "##", "#", "%%", "%", "//", "/#", "/%", "/", "^^", "^", ",,",
            ",", ":", "@Q", "@U", "@L", "@u",
        ];
        let Some(sign) = signs.into_iter().find(|sign| self.eat(sign)) else { return Ok(Operation::Value) };
        let is_closer = |character| character == '}';
        let doubled = sign.len() == 2;
        Ok(match sign {
            "#" | "##" | "%" | "%%" => Operation::Trim {
                suffix: sign.starts_with('%'),
                longest: doubled,
                pattern: self.word_until(false, is_closer)?,
            },
            "/" | "//" | "/#" | "/%" => {
                let places = [("//", Place::All), ("/#", Place::Start), ("/%", Place::End)];
                let place = places.into_iter().find(|(it, _)| *it == sign).map_or(Place::First, |(_, place)| place);
                let pattern = self.word_until(false, |character| "/}".contains(character))?;
                self.eat("/");
                Operation::Replace { place, pattern, with: self.word_until(false, is_closer)? }
            }
            "^" | "^^" | "," | ",," => Operation::Case { upper: sign.starts_with('^'), all: doubled },
            "@Q" => Operation::Quote,
            "@U" | "@L" | "@u" => Operation::Case { upper: sign != "@L", all: sign != "@u" },
            ":" => {
                let offset = self.word_until(false, |character| ":}".contains(character))?;
                Operation::Slice(offset, self.eat(":").then(|| self.word_until(false, is_closer)).transpose()?)
            }
            _ => Operation::Default {
                sign: sign.chars().next_back().unwrap_or('-'),
                or_empty: doubled,
                word: self.word_until(quoted, is_closer)?,
            },
        })
    }
}

fn implied_subscript(name: &str) -> Subscript {
    match name {
        "@" => Subscript::Each,
        "*" => Subscript::Joined,
        _ => Subscript::None,
    }
}
