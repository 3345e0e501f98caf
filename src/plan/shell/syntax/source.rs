//! Where commands stand in a plan's text, and their words as they are written.

use std::ops::Range;

use super::cursor::Parser;
use super::{Command, Form, Node, StaticUses};

/// A simple command, up to its first redirection.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Written {
    /// Its bytes in the plan's text.
    pub range: Range<usize>,
    /// With their quotes, and unexpanded.
    pub words: Vec<String>,
}

impl Command {
    /// A skipped command has none, as it is not run.
    pub(super) fn parts(&self) -> Vec<&Node> {
        match &self.form {
            Form::Sequence(parts) | Form::Pipeline(parts) => parts.iter().collect(),
            Form::Chain(links) => links.iter().map(|(_, part)| part).collect(),
            Form::Not(part)
            | Form::Subshell(part)
            | Form::Redirected(part, _)
            | Form::Background(part)
            | Form::For(_, _, part)
            | Form::Select(_, _, part)
            | Form::Function(_, part) => vec![part],
            Form::If(branches, otherwise) => {
                branches.iter().flat_map(|(test, branch)| [test, branch]).chain(otherwise).collect()
            }
            Form::While(round) => vec![&round.condition, &round.body],
            Form::Case(_, branches, _) => branches.iter().map(|(_, branch)| branch).collect(),
            _ => Vec::new(),
        }
    }

    pub(in crate::plan) fn written_in<'a>(&self, text: &'a str) -> &'a str {
        text.get(self.source.clone()).unwrap_or_default()
    }

    /// The statements of a script that define no function.
    pub(in crate::plan) fn statements(&self) -> impl Iterator<Item = &Node> {
        self.parts().into_iter().filter(|part| !matches!(part.form, Form::Function(..)))
    }

    /// The simple commands that start on a line of the text from which this was parsed.
    pub(in crate::plan) fn written_on(&self, line: usize, text: &str) -> Vec<Written> {
        match self.form {
            Form::Simple(..) if self.line == line => self.written(text).into_iter().collect(),
            _ => self.parts().into_iter().flat_map(|part| part.written_on(line, text)).collect(),
        }
    }

    fn written(&self, text: &str) -> Option<Written> {
        let mut uses = StaticUses::default();
        let mut parser = Parser::new(text.get(self.source.clone())?, self.line, &mut uses);
        parser.skip_blanks();
        let start = self.source.end - parser.rest().len();
        let mut written = Written { range: start..start, words: Vec::new() };
        while !parser.redirect(&mut Vec::new()).ok()? && parser.at_word() {
            let word = parser.start();
            parser.word().ok()?;
            written.words.push(parser.since(word).to_owned());
            written.range.end = self.source.end - parser.rest().len();
        }
        Some(written)
    }

    /// The line of the first statement that does more than prepare the shell or choose a context.
    pub(in crate::plan) fn first_work(&self) -> Option<usize> {
        let prepares = |statement: &&Node| match &statement.form {
            Form::Assign(_) | Form::Declare(_) | Form::Function(..) => true,
            Form::Simple(_, words) => {
                let word = |index: usize| words.get(index).and_then(|word| word.literal()).unwrap_or_default();
                matches!(word(0).as_str(), "set" | "echo") || word(1) == "config"
            }
            _ => false,
        };
        self.parts().into_iter().find(|statement| !prepares(statement)).map(|statement| statement.line)
    }
}
