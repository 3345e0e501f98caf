//! Reads the tokens that awk's and jq's programs share.

use crate::plan::shell::syntax::name_length;

/// The most tokens in a program, which also bounds how deeply its tree can nest.
const MOST_TOKENS: usize = 300;
const MOST_OPEN_BRACKETS: isize = 12;

/// A place in the text of an awk or jq program.
pub(super) struct Scanner<'a> {
    pub rest: &'a str,
    blanks: &'static [char],
    tokens: usize,
    open_brackets: isize,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str, blanks: &'static [char]) -> Self {
        Self { rest: text.trim_start(), blanks, tokens: 0, open_brackets: 0 }
    }

    pub fn take(&mut self, bytes: usize) -> Option<&'a str> {
        self.tokens += 1;
        let (taken, rest) = self.rest.split_at_checked(bytes).filter(|_| self.tokens <= MOST_TOKENS)?;
        self.open_brackets +=
            isize::from(matches!(taken, "(" | "[" | "{")) - isize::from(matches!(taken, ")" | "]" | "}"));
        if self.open_brackets > MOST_OPEN_BRACKETS {
            return None;
        }
        self.rest = rest.trim_start_matches(self.blanks);
        Some(taken)
    }

    /// Whether this sign, or this whole word, is next.
    pub fn is_at(&self, token: &str) -> bool {
        self.rest.starts_with(token) && (name_length(token) == 0 || name_length(self.rest) == token.len())
    }

    pub fn eat(&mut self, token: &str) -> bool {
        self.is_at(token) && self.take(token.len()).is_some()
    }

    pub fn eat_any(&mut self, tokens: &[&'static str]) -> Option<&'static str> {
        tokens.iter().copied().find(|token| self.eat(token))
    }

    pub fn expect(&mut self, token: &str) -> Option<()> {
        self.eat(token).then_some(())
    }

    pub fn name(&mut self) -> Option<&'a str> {
        self.take(Some(name_length(self.rest)).filter(|length| *length > 0)?)
    }

    pub fn number(&mut self) -> Option<f64> {
        let length = self.rest.find(|it: char| !it.is_ascii_digit() && it != '.').unwrap_or(self.rest.len());
        let number = self.rest[..length].parse().ok()?;
        self.take(length).map(|_| number)
    }

    /// What stands between the `delimiter` that is next and its partner, with its escapes as written.
    pub fn delimited(&mut self, delimiter: char) -> Option<&'a str> {
        let inside = self.rest.strip_prefix(delimiter)?;
        let mut escaped = false;
        let end = inside.find(|character| {
            let found = character == delimiter && !escaped;
            escaped = character == '\\' && !escaped;
            found
        })?;
        self.take(end + 2).map(|_| &inside[..end])
    }
}
