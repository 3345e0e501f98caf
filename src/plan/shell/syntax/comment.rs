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

    /// Stands in for the command. In `kubectl drain ... && ssh ...` or `if ssh ...`, it stands in only for what is
    /// not understood, so that the kubectl commands beside it are still rehearsed.
    pub fn with_skip(&mut self, command: &Node, mut time: Millis) -> Node {
        let form = match &command.form {
            Form::Function(name, body) => Form::Function(name.clone(), self.skip(body, time)),
            Form::Chain(links) if links.iter().any(|(_, part)| self.is_foreign(part)) => {
                Form::Chain(links.iter().map(|(link, part)| (*link, self.if_foreign(part, &mut time))).collect())
            }
            Form::If(branches, otherwise) if branches.iter().any(|(test, _)| self.is_foreign(test)) => {
                let branches = branches.iter().map(|(test, branch)| (self.if_foreign(test, &mut time), branch.clone()));
                Form::If(branches.collect(), otherwise.clone())
            }
            _ => return self.skip(command, time),
        };
        Arc::new(Command { form, source: command.source.clone(), uses: command.uses.clone(), ..**command })
    }

    /// The first skipped command takes all the time.
    fn if_foreign(&mut self, command: &Node, time: &mut Millis) -> Node {
        match &command.form {
            _ if !self.is_foreign(command) => command.clone(),
            Form::Not(negated) => Command::made(command.line, Form::Not(self.if_foreign(negated, time))),
            Form::Sequence(parts) if parts.len() == 1 => self.if_foreign(&parts[0], time),
            Form::Chain(_) => self.with_skip(command, std::mem::take(time)),
            _ => self.skip(command, std::mem::take(time)),
        }
    }

    pub fn is_foreign(&mut self, command: &Node) -> bool {
        let text = self.text;
        let is_function = |name: &str| {
            [format!("{name}()"), format!("{name} ()"), format!("function {name}")].iter().any(|it| text.contains(it))
        };
        self.uses.within(command.uses.clone()).any(|usage| match usage {
            StaticUse::Runs(words) => check::command(words, is_function).is_err(),
            StaticUse::Unsupported(_) => true,
            _ => false,
        })
    }

    fn skip(&mut self, command: &Node, time: Millis) -> Node {
        let assigns = self.excuse(command.uses.clone());
        let source = self.text.get(command.source.clone()).unwrap_or_default().trim();
        let text = source.lines().next().unwrap_or_default().to_owned();
        Command::made(command.line, Form::Skipped(SkippedCommand { time, command: command.clone(), text, assigns }))
    }

    /// Takes these uses out of the plan's checks, and returns the variables that they assign.
    pub fn excuse(&mut self, uses: Range<usize>) -> Vec<String> {
        let mut assigns = Vec::new();
        for usage in self.uses.within(uses) {
            match usage {
                StaticUse::Assigns(name) => assigns.push(name.clone()),
                StaticUse::Settable(_) => {}
                StaticUse::Runs(_) | StaticUse::Directs(_) => {
                    *usage = StaticUse::Skipped(Box::new(std::mem::replace(usage, StaticUse::Excused)));
                }
                _ => *usage = StaticUse::Excused,
            }
        }
        assigns
    }
}
