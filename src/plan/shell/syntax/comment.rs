//! Comments, and the `# rehearse:` directives among them.

use std::ops::Range;
use std::sync::Arc;

use super::cursor::{Parsed, Parser};
use super::{Command, Form, Node, SkippedCommand, StaticUse, Word};
use crate::model::{Millis, parse_duration};
use crate::plan::directive;
use crate::plan::shell::check;
use crate::util::suggest::slips;

/// What a comment means to a rehearsal.
pub(super) enum Comment {
    Prose,
    /// `skip` or `takes D`.
    Skip(Millis),
    Directive(Node),
}

const PREFIX: &str = "rehearse";

impl Parser<'_> {
    pub fn comment(&mut self) -> Parsed<Option<Comment>> {
        if self.peek() != Some('#') {
            return Ok(None);
        }
        let start = self.start();
        let comment = self.take(self.rest_of_line().len()).replace('\u{a0}', " ");
        let text = comment.trim_start_matches(['#', ' ', '\t']);
        let (head, rest) = text.split_at(text.find([':', ' ', '\t']).unwrap_or(text.len()));
        if head.len() > 2 * PREFIX.len() || slips(head, PREFIX) > 2 {
            return Ok(Some(Comment::Prose));
        }
        let Some(body) = rest.trim_start().strip_prefix(':').filter(|_| head.eq_ignore_ascii_case(PREFIX)) else {
            let name = rest.split([':', ' ', '\t']).find(|word| !word.is_empty()).unwrap_or_default();
            return match directive::names().any(|known| known == name) {
                true => self.fail(format!("this looks like a directive; write it `# rehearse: {name} ...`")),
                false => Ok(Some(Comment::Prose)),
            };
        };
        let words = self.within(body, start.line, |parser| parser.directive_words())?;
        let outlines: Vec<String> = words.iter().map(|word| word.outline("$")).collect();
        Ok(Some(match &outlines.iter().map(String::as_str).collect::<Vec<_>>()[..] {
            ["skip"] => Comment::Skip(Millis::ZERO),
            ["takes", time] => Comment::Skip(parse_duration(time).or_else(|error| self.fail(error.to_string()))?),
            ["skip", ..] => return self.fail("`skip` takes nothing after it; put a remark after a second `#`"),
            ["takes", ..] => return self.fail("`takes` needs one duration, as in `# rehearse: takes 4m`"),
            _ => {
                self.note(StaticUse::Directs(words.clone()));
                Comment::Directive(self.node(start, Form::Directive(words)))
            }
        }))
    }

    fn directive_words(&mut self) -> Parsed<Vec<Word>> {
        let words = self.words()?;
        match self.peek() {
            None | Some('#') => Ok(words),
            Some(_) => self.fail(format!("{} is out of place in a directive; quote it", self.found())),
        }
    }

    /// Puts the command under a `skip` or a `takes`, or if it defines a function, each call of that.
    pub fn with_skip(&mut self, command: &Node, time: Millis) -> Node {
        self.excuse(command.uses.clone());
        let form = match &command.form {
            Form::Function(name, body) => Form::Function(name.clone(), self.with_skip(body, time)),
            _ => Form::Skipped(SkippedCommand { time, command: command.clone() }),
        };
        let (source, uses) = (command.source.clone(), command.uses.clone());
        Arc::new(Command { form, source, uses, substitutes: false, ..**command })
    }

    /// Whether the command holds something that the interpreter would not run itself.
    pub fn is_foreign(&self, command: &Node) -> bool {
        let is_function =
            |name: &str| self.uses.iter().any(|(_, usage)| matches!(usage, StaticUse::Defines(own) if own == name));
        self.uses.of(command).any(|(_, usage)| match usage {
            StaticUse::Runs(words) => check::command(words, is_function).is_err(),
            usage => matches!(usage, StaticUse::Unsupported(_)),
        })
    }

    /// Takes these uses out of the plan's checks.
    pub fn excuse(&mut self, uses: Range<usize>) {
        for usage in self.uses.within(uses) {
            if matches!(
                usage,
                StaticUse::Runs(_) | StaticUse::Reads(_) | StaticUse::Unsupported(_) | StaticUse::Pasted(_)
            ) {
                *usage = StaticUse::Excused;
            }
        }
    }
}
