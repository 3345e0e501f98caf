//! Reads the tokens of an awk program.

use crate::plan::shell::syntax::name_length;

/// A place in the text of an awk program, past any blanks and comment.
#[derive(Clone, Copy)]
pub(super) struct Scanner<'a> {
    pub rest: &'a str,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut scanner = Self { rest: text };
        scanner.take(0);
        scanner
    }

    pub fn take(&mut self, bytes: usize) -> &'a str {
        let (taken, mut rest) = self.rest.split_at(bytes);
        while let Some(after) = rest.strip_prefix([' ', '\t', '\r']).or(rest.strip_prefix("\\\n")) {
            rest = after;
        }
        self.rest = if rest.starts_with('#') { &rest[rest.find('\n').unwrap_or(rest.len())..] } else { rest };
        taken
    }

    /// Whether this sign, or this whole word, is next.
    pub fn is_at(&self, token: &str) -> bool {
        self.rest.starts_with(token) && (name_length(token) == 0 || name_length(self.rest) == token.len())
    }

    pub fn eat(&mut self, token: &str) -> bool {
        self.is_at(token) && !self.take(token.len()).is_empty()
    }

    pub fn eat_any(&mut self, tokens: &[&'static str]) -> Option<&'static str> {
        tokens.iter().copied().find(|token| self.eat(token))
    }

    pub fn skip(&mut self, tokens: &[&'static str]) {
        while self.eat_any(tokens).is_some() {}
    }

    pub fn expect(&mut self, token: &str) -> Option<()> {
        self.eat(token).then_some(())
    }

    pub fn name(&mut self) -> Option<&'a str> {
        Some(name_length(self.rest)).filter(|length| *length > 0).map(|length| self.take(length))
    }

    /// Whether a name is next, with a bracket directly after it.
    pub fn is_at_call(&self) -> bool {
        self.rest[name_length(self.rest)..].starts_with('(')
    }

    pub fn number(&mut self) -> Option<f64> {
        let (number, length) = leading_number(self.rest).filter(|_| !self.rest.starts_with(['-', '+']))?;
        self.take(length);
        Some(number)
    }

    /// What stands between the `delimiter` that is next and its partner, with its escapes as written.
    pub fn delimited(&mut self, delimiter: char) -> Option<&'a str> {
        let inside = self.rest.strip_prefix(delimiter)?;
        let mut escaped = false;
        let mut in_set = false;
        let end = inside.find(|character| {
            let found = character == delimiter && !escaped && !in_set;
            in_set = delimiter == '/' && if escaped { in_set } else { character == '[' || in_set && character != ']' };
            escaped = character == '\\' && !escaped;
            found
        })?;
        self.take(end + 2);
        Some(&inside[..end])
    }
}

/// The number with which a text starts, and how many bytes spell it.
pub(super) fn leading_number(text: &str) -> Option<(f64, usize)> {
    const LONGEST: usize = 40;
    let most = text.bytes().take(LONGEST).take_while(|byte| byte.is_ascii_digit() || b"+-.eE".contains(byte)).count();
    (1..=most).rev().find_map(|length| Some((text[..length].parse().ok()?, length)))
}
