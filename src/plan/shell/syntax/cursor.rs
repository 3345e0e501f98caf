//! The parser's place in the text.

use std::sync::{Arc, OnceLock};

use super::{Command, Form, Node, StaticUse, StaticUses, Word};
use crate::plan::error::Fault;
use crate::plan::limits;

/// What was parsed, or the fault that stopped it.
pub(super) type Parsed<T> = Result<T, Fault>;

/// A place in a script's text, with what has been noted up to there.
pub(super) struct Parser<'a> {
    pub text: &'a str,
    at: usize,
    pub line: usize,
    depth: usize,
    pub uses: &'a mut StaticUses,
    /// Here-documents whose bodies start after the next line break.
    pub awaited: Vec<HereDocument>,
}

/// A here-document whose body has yet to be read.
pub(super) struct HereDocument {
    pub delimiter: String,
    pub expands: bool,
    pub strips_tabs: bool,
    pub body: Arc<OnceLock<Word>>,
}

/// Where a command began.
#[derive(Clone, Copy)]
pub(super) struct Start {
    at: usize,
    pub line: usize,
    pub uses: usize,
    substitutions: usize,
}

pub(super) fn ends_word(character: char) -> bool {
    " \t\n;&|()<>".contains(character)
}

impl<'a> Parser<'a> {
    pub fn new(text: &'a str, line: usize, uses: &'a mut StaticUses) -> Self {
        Self { text, at: 0, line, depth: 0, uses, awaited: Vec::new() }
    }

    /// Parses text that was cut out of this one, such as a here-document's body.
    pub fn within<T>(&mut self, text: &str, line: usize, parse: impl FnOnce(&mut Parser) -> Parsed<T>) -> Parsed<T> {
        let mut inner = Parser::new(text, line, self.uses);
        inner.depth = self.depth;
        inner.nested(parse)
    }

    pub fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        if self.depth >= limits::NESTING {
            return self.fail(format!("this nests deeper than the limit of {} levels", limits::NESTING));
        }
        self.depth += 1;
        let parsed = parse(self);
        self.depth -= 1;
        parsed
    }

    pub fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    pub fn rest_of_line(&self) -> &'a str {
        self.rest().split('\n').next().unwrap_or_default()
    }

    pub fn peek(&self) -> Option<char> {
        self.rest().chars().next()
    }

    pub fn take(&mut self, bytes: usize) -> &'a str {
        let taken = &self.rest()[..bytes];
        self.line += taken.matches('\n').count();
        self.at += bytes;
        taken
    }

    pub fn take_character(&mut self) -> Option<char> {
        self.peek().inspect(|character| _ = self.take(character.len_utf8()))
    }

    pub fn eat(&mut self, token: &str) -> bool {
        self.rest().starts_with(token) && !self.take(token.len()).is_empty()
    }

    pub fn skip_blanks(&mut self) {
        while self.eat(" ") || self.eat("\t") || self.eat("\\\n") {}
    }

    /// The next word as written, which may be a keyword.
    pub fn peek_word(&self) -> &'a str {
        self.rest().split(ends_word).next().unwrap_or_default()
    }

    pub fn eat_keyword(&mut self, keyword: &str) -> bool {
        self.skip_blanks();
        self.peek_word() == keyword && self.eat(keyword)
    }

    /// `opener` is what began on `line` and needs this keyword.
    pub fn expect(&mut self, keyword: &str, opener: &str, line: usize) -> Parsed<()> {
        if self.eat_keyword(keyword) || keyword.starts_with(ends_word) && self.eat(keyword) {
            return Ok(());
        }
        match self.peek() {
            None => Err(Fault { line, message: format!("this `{opener}` has no `{keyword}`") }),
            Some(_) => {
                self.fail(format!("expected `{keyword}` for the `{opener}` on line {line}, found {}", self.found()))
            }
        }
    }

    pub fn found(&self) -> String {
        match (self.peek(), self.peek_word()) {
            (None | Some('\n'), _) => "the end of the line".to_owned(),
            (Some(character), "") => format!("`{character}`"),
            (_, word) => format!("`{word}`"),
        }
    }

    pub fn fail<T>(&self, message: impl Into<String>) -> Parsed<T> {
        Err(Fault { line: self.line, message: message.into() })
    }

    pub fn note(&mut self, usage: StaticUse) {
        self.uses.add(self.line, usage);
    }

    pub fn start(&self) -> Start {
        Start { at: self.at, line: self.line, uses: self.uses.noted.len(), substitutions: self.uses.substitutions }
    }

    pub fn since(&self, start: Start) -> &'a str {
        &self.text[start.at..self.at]
    }

    pub fn node(&self, start: Start, form: Form) -> Node {
        let first_line = self.since(start).split('\n').next().unwrap_or_default();
        let only_prints = first_line.starts_with("echo ") || first_line.starts_with("printf ");
        Arc::new(Command {
            line: start.line,
            script: Some(self.uses.script),
            form,
            substitutes: self.uses.substitutions > start.substitutions,
            reads_status: !only_prints && (first_line.contains("$?") || first_line.contains("PIPESTATUS")),
            source: start.at..self.at,
            uses: start.uses..self.uses.noted.len(),
        })
    }

    /// Takes a line break, and the here-documents that follow it.
    pub fn eat_line_break(&mut self) -> Parsed<bool> {
        let opened_on = self.line;
        if !self.eat("\n") && self.peek().is_some() {
            return Ok(false);
        }
        for document in std::mem::take(&mut self.awaited) {
            let first_line = self.line;
            let text = self.here_document_text(&document).ok_or_else(|| Fault {
                line: opened_on,
                message: format!(
                    "this here-document has no closing `{}` alone on a line, unindented",
                    document.delimiter
                ),
            })?;
            let body = match document.expands {
                true => self.within(&text, first_line, |parser| parser.quoted_text(None))?,
                false => Word::quoted(&text),
            };
            document.body.get_or_init(|| body);
        }
        Ok(self.line > opened_on)
    }

    fn here_document_text(&mut self, document: &HereDocument) -> Option<String> {
        let mut text = String::new();
        loop {
            self.peek()?;
            let line = self.take(self.rest_of_line().len());
            let line = if document.strips_tabs { line.trim_start_matches('\t') } else { line };
            self.eat("\n");
            if line == document.delimiter {
                return Some(text);
            }
            text.extend([line, "\n"]);
        }
    }
}
