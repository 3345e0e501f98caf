//! `if`, loops, `case`, groups and functions.

use super::cursor::{Parsed, Parser, Start};
use super::{ArmEnd, Form, Loop, Node, StaticUse, Word, is_name};

impl Parser<'_> {
    pub fn command(&mut self) -> Parsed<Node> {
        self.skip_blanks();
        let start = self.start();
        let form = match self.peek_word() {
            "if" => self.conditional()?,
            keyword @ ("for" | "select") => self.for_loop(keyword)?,
            keyword @ ("while" | "until") => self.while_loop(keyword)?,
            "case" => self.case()?,
            "[[" => self.test()?,
            "{" => Form::Sequence(vec![self.enclosed("{", "}")?]),
            "" if self.at_arithmetic() => Form::Arithmetic(self.arithmetic()?),
            "" if self.peek() == Some('(') => Form::Subshell(self.enclosed("(", ")")?),
            word if word.starts_with("```") => return self.fail("this is a Markdown fence; a plan is a plain script"),
            word if word == "function" || self.at_function(word) => return self.function(start),
            _ => return self.simple(),
        };
        let command = self.node(start, form);
        let mut redirects = Vec::new();
        while self.redirect(&mut redirects)? {}
        Ok(if redirects.is_empty() { command } else { self.node(start, Form::Redirected(command, redirects)) })
    }

    /// A list that may not be empty, between two keywords.
    fn enclosed(&mut self, opener: &str, closer: &str) -> Parsed<Node> {
        let line = self.line;
        self.eat(opener);
        let body = self.body()?;
        self.expect(closer, opener, line).map(|()| body)
    }

    fn body(&mut self) -> Parsed<Node> {
        let body = self.list()?;
        if matches!(&body.form, Form::Sequence(commands) if commands.is_empty()) && self.peek().is_some() {
            return self.fail(format!("expected a command before {}", self.found()));
        }
        Ok(body)
    }

    fn conditional(&mut self) -> Parsed<Form> {
        let line = self.line;
        let mut branches = vec![(self.enclosed("if", "then")?, self.body()?)];
        while self.peek_word() == "elif" {
            branches.push((self.enclosed("elif", "then")?, self.body()?));
        }
        let otherwise = self.eat_keyword("else").then(|| self.body()).transpose()?;
        self.expect("fi", "if", line).map(|()| Form::If(branches, otherwise))
    }

    fn while_loop(&mut self, keyword: &str) -> Parsed<Form> {
        let line = self.line;
        let condition = self.enclosed(keyword, "do")?;
        let body = self.body()?;
        self.expect("done", keyword, line)?;
        Ok(Form::While(Loop { condition, until: keyword == "until", body, step: None }))
    }

    fn for_loop(&mut self, keyword: &str) -> Parsed<Form> {
        let line = self.line;
        self.eat(keyword);
        self.skip_blanks();
        if self.rest().starts_with("((") {
            return self.counting_loop(line);
        }
        let name = self.take(self.peek_word().len());
        if !is_name(name) {
            return self.fail(format!("`for` needs a variable's name, with no `$`; found `{name}`"));
        }
        self.note(StaticUse::Assigns(name.to_owned()));
        self.skip_gap()?;
        let words = match self.eat_keyword("in") {
            true => self.words()?,
            false => self.within("\"$@\"", line, |parser| parser.words())?,
        };
        let form = if keyword == "for" { Form::For } else { Form::Select };
        Ok(form(name.to_owned(), words, self.loop_body(line)?))
    }

    fn loop_body(&mut self, line: usize) -> Parsed<Node> {
        self.skip_blanks();
        self.eat(";");
        self.skip_gap()?;
        if self.peek_word() == "{" {
            return self.enclosed("{", "}");
        }
        self.expect("do", "for", line)?;
        let body = self.body()?;
        self.expect("done", "for", line).map(|()| body)
    }

    fn counting_loop(&mut self, line: usize) -> Parsed<Form> {
        let start = self.start();
        let [first, test, step] = self.arithmetic_text()?.split(';').collect::<Vec<_>>()[..] else {
            return self.fail("`for ((...))` needs three parts, as in `for ((i = 0; i < 3; i++))`");
        };
        let mut part = |text: &str| {
            let expression = self.expression(if text.trim().is_empty() { "1" } else { text }, line)?;
            Ok(self.node(start, Form::Arithmetic(expression)))
        };
        let first = part(first)?;
        let condition = part(test)?;
        let step = part(step)?;
        let body = self.loop_body(line)?;
        let rounds = self.node(start, Form::While(Loop { condition, until: false, body, step: Some(step) }));
        // Negated, as a first part such as `i = 0` must not trip `set -e`.
        Ok(Form::Sequence(vec![self.node(start, Form::Not(first)), rounds]))
    }

    fn case(&mut self) -> Parsed<Form> {
        let line = self.line;
        let mut arms = Vec::new();
        let mut ends = Vec::new();
        self.eat("case");
        let subject = self.required_word("`case`")?;
        self.skip_gap()?;
        self.expect("in", "case", line)?;
        self.skip_gap()?;
        while self.peek().is_some() && self.peek_word() != "esac" {
            arms.push((self.patterns()?, self.list()?));
            let signs = [(";;&", ArmEnd::TestNext), (";&", ArmEnd::RunNext), (";;", ArmEnd::Leave)];
            let end = signs.into_iter().find(|(sign, _)| self.eat(sign));
            ends.push(end.map_or(ArmEnd::Leave, |(_, end)| end));
            if end.is_none() {
                break;
            }
            self.skip_gap()?;
        }
        self.expect("esac", "case", line).map(|()| Form::Case(subject, arms, ends))
    }

    fn patterns(&mut self) -> Parsed<Vec<Word>> {
        self.eat("(");
        let mut patterns = Vec::new();
        while patterns.is_empty() || self.eat("|") {
            patterns.push(self.required_word("a `case` arm")?);
            self.skip_blanks();
        }
        self.expect(")", "case", self.line).map(|()| patterns)
    }

    fn at_function(&self, word: &str) -> bool {
        let after = self.rest()[word.len()..].trim_start_matches([' ', '\t']).strip_prefix('(');
        is_name(&format!("_{word}").replace(['-', ':', '.', '/', '+', '@', '?'], "_"))
            && !word.is_empty()
            && after.is_some_and(|rest| rest.trim_start().starts_with(')'))
    }

    fn function(&mut self, start: Start) -> Parsed<Node> {
        self.eat_keyword("function");
        self.skip_blanks();
        let name = self.take(self.peek_word().len()).to_owned();
        self.skip_blanks();
        if self.rest().strip_prefix('(').is_some_and(|rest| rest.trim_start().starts_with(')')) && self.eat("(") {
            self.expect(")", "(", self.line)?;
        }
        self.skip_gap()?;
        if name.is_empty()
            || !matches!(self.peek(), Some('{' | '('))
                && !matches!(self.peek_word(), "if" | "for" | "while" | "case" | "[[")
        {
            return self.fail(format!("a function needs a name and a body in braces; found {}", self.found()));
        }
        self.note(StaticUse::Defines(name.clone()));
        let body = self.nested(Self::command)?;
        Ok(self.node(start, Form::Function(name, body)))
    }
}
