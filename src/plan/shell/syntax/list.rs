//! Lists of commands, chains and pipelines.

use super::comment::Comment;
use super::cursor::{Parsed, Parser};
use super::{Form, Link, Node, Redirect};
use crate::model::Millis;
use crate::plan::error::Fault;

const CLOSERS: [&str; 8] = ["then", "else", "elif", "fi", "do", "done", "esac", "}"];

/// A `skip` or `takes` that has yet to meet its command.
#[derive(Clone, Copy)]
struct Waiting {
    line: usize,
    time: Millis,
    /// The lines of comment since.
    comments: usize,
}

impl Parser<'_> {
    pub fn script(&mut self) -> Parsed<Node> {
        let script = self.list()?;
        if self.peek().is_some() {
            return self.fail(format!("{} is out of place here", self.found()));
        }
        self.eat_line_break()?;
        Ok(script)
    }

    /// Commands up to a closing keyword or bracket, or the end of the text.
    pub fn list(&mut self) -> Parsed<Node> {
        let start = self.start();
        let mut commands = Vec::new();
        let mut waiting: Option<Waiting> = None;
        loop {
            self.skip_blanks();
            let line = self.line;
            match self.comment()? {
                Some(Comment::Prose) => waiting.iter_mut().for_each(|waiting| waiting.comments += 1),
                Some(_) if waiting.is_some() => break,
                Some(Comment::Skip(time)) => waiting = Some(Waiting { line, time, comments: 0 }),
                Some(Comment::Directive(directive)) => commands.push(directive),
                None if self.eat_line_break()? || self.eat("$ ") => {}
                None if self.at_end_of_list() => break,
                None => self.statement(waiting.take(), &mut commands)?,
            }
        }
        match waiting {
            Some(Waiting { line, .. }) => {
                Err(Fault { line, message: "this directive needs a command below it".to_owned() })
            }
            None => Ok(self.node(start, Form::Sequence(commands))),
        }
    }

    fn at_end_of_list(&self) -> bool {
        let rest = self.rest();
        rest.is_empty()
            || [")", ";;", ";&"].iter().any(|end| rest.starts_with(end))
            || CLOSERS.contains(&self.peek_word())
    }

    fn statement(&mut self, above: Option<Waiting>, commands: &mut Vec<Node>) -> Parsed<()> {
        let start = self.start();
        let mut skip_time = above.map(|above| above.time);
        let mut command = self.chain()?;
        let is_background = self.eat("&");
        if !is_background && !self.at_end_of_list() && !self.eat(";") && !matches!(self.peek(), Some('\n' | '#')) {
            return self.fail(format!("{} is out of place here; quote it if it is part of an argument", self.found()));
        }
        // A directive whose own command was commented out or removed must not pass to the next one.
        if let Some(Waiting { line, comments, .. }) = above
            && (start.line > line + comments + 1 || comments > 0 && !self.is_foreign(&command))
        {
            let message = format!(
                "this directive is not directly above a command; move it down if it is meant for line {}, or remove it",
                start.line
            );
            return Err(Fault { line, message });
        }
        self.skip_blanks();
        let mut directive = None;
        match self.comment()? {
            Some(Comment::Skip(_)) if skip_time.is_some() => {
                return self.fail("this command already has a directive");
            }
            Some(Comment::Skip(time)) => skip_time = Some(time),
            Some(Comment::Directive(trailing)) => directive = Some(trailing),
            Some(Comment::Prose) | None => {}
        }
        // A here-document belongs to the command, and so does whatever is not understood in it.
        let documents = self.start().uses;
        self.eat_line_break()?;
        if let Some(time) = skip_time {
            self.excuse(documents..self.start().uses);
            command = self.with_skip(&command, time);
        }
        if is_background {
            command = self.node(start, Form::Background(command));
        }
        commands.extend([command].into_iter().chain(directive));
        Ok(())
    }

    fn chain(&mut self) -> Parsed<Node> {
        let start = self.start();
        let mut links = vec![(Link::And, self.pipeline()?)];
        while let Some((_, link)) = [("&&", Link::And), ("||", Link::Or)].into_iter().find(|(sign, _)| self.eat(sign)) {
            self.skip_gap()?;
            links.push((link, self.pipeline()?));
        }
        Ok(if links.len() == 1 { links.remove(0).1 } else { self.node(start, Form::Chain(links)) })
    }

    fn pipeline(&mut self) -> Parsed<Node> {
        let start = self.start();
        if self.eat_keyword("time") {
            self.eat_keyword("-p");
        }
        if self.eat_keyword("!") {
            let negated = self.nested(Self::pipeline)?;
            return Ok(self.node(start, Form::Not(negated)));
        }
        let mut stages = Vec::new();
        loop {
            let stage_start = self.start();
            let mut stage = self.nested(Self::command)?;
            self.skip_blanks();
            let piped = !self.rest().starts_with("||") && self.eat("|");
            if piped && self.eat("&") {
                stage = self.node(stage_start, Form::Redirected(stage, vec![Redirect::ERRORS_TOO]));
            }
            stages.push(stage);
            if !piped {
                return Ok(if stages.len() == 1 { stages.remove(0) } else { self.node(start, Form::Pipeline(stages)) });
            }
            self.skip_gap()?;
        }
    }

    /// Blanks, line breaks and comments within a command, where a directive would be lost.
    pub fn skip_gap(&mut self) -> Parsed<()> {
        loop {
            self.skip_blanks();
            match self.comment()? {
                Some(Comment::Prose) => {}
                Some(_) => return self.fail("a directive cannot stand within a command; put it above the command"),
                None if self.eat_line_break()? => {}
                None => return Ok(()),
            }
        }
    }
}
