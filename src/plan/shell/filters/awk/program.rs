//! The part of awk's grammar that one-liners use.

use regex_lite::Regex;

use crate::plan::shell::filters::scanner::Scanner;
use crate::plan::shell::text::{escapes, pattern};

/// An awk expression.
pub(super) enum Expression {
    Number(f64),
    Text(String),
    /// Alone, it is matched against the line.
    Regex(Regex),
    Variable(String),
    Field(Box<Expression>),
    Not(Box<Expression>),
    /// The empty operator joins two texts.
    Binary(Box<Expression>, &'static str, Box<Expression>),
}

/// An awk statement.
pub(super) enum Statement {
    Print(Vec<Expression>),
    Printf(Vec<Expression>),
    Assign(String, Expression),
    If(Expression, Vec<Statement>, Vec<Statement>),
    Next,
    Exit(Option<Expression>),
}

/// The pattern of an awk rule, which says when it runs.
pub(super) enum When {
    Begin,
    End,
    Line(Option<Expression>),
}

/// An awk program: each pattern with its action.
pub(super) type Rules = Vec<(When, Vec<Statement>)>;

/// From the loosest to the tightest.
const LEVELS: [&[&str]; 7] =
    [&["||"], &["&&"], &["==", "!=", "<=", ">=", "<", "!~", "~", ">"], &[""], &["+", "-"], &["*", "/", "%"], &[]];

/// The error is the text at which understanding ends.
pub(super) fn parse(text: &str) -> Result<Rules, String> {
    let mut parser = Parser { scanner: Scanner::new(text, &[' ', '\t']), in_print: false };
    parser.program().ok_or_else(|| parser.scanner.rest.to_owned())
}

/// The reader of an awk program.
struct Parser<'a> {
    scanner: Scanner<'a>,
    /// There `>` would redirect.
    in_print: bool,
}

impl Parser<'_> {
    fn skip_separators(&mut self) {
        while self.scanner.eat_any(&[";", "\n"]).is_some() {}
    }

    fn program(&mut self) -> Option<Rules> {
        let mut rules = Vec::new();
        while !self.scanner.rest.is_empty() {
            let when = match self.scanner.eat_any(&["BEGIN", "END"]) {
                Some("BEGIN") => When::Begin,
                Some(_) => When::End,
                None if self.scanner.is_at("{") => When::Line(None),
                None => When::Line(Some(self.expression(0)?)),
            };
            rules
                .push((when, if self.scanner.is_at("{") { self.block()? } else { vec![Statement::Print(Vec::new())] }));
            self.skip_separators();
        }
        Some(rules)
    }

    /// Statements in braces, or one without.
    fn block(&mut self) -> Option<Vec<Statement>> {
        self.skip_separators();
        if !self.scanner.eat("{") {
            return Some(vec![self.statement()?]);
        }
        let mut statements = Vec::new();
        loop {
            self.skip_separators();
            if self.scanner.eat("}") {
                return Some(statements);
            }
            statements.push(self.statement()?);
        }
    }

    fn at_end_of_statement(&self) -> bool {
        self.scanner.rest.starts_with([';', '\n', '}'])
    }

    fn statement(&mut self) -> Option<Statement> {
        let statement = match self.scanner.name()? {
            "print" => Statement::Print(self.printed()?),
            "printf" => Statement::Printf(self.printed()?),
            "next" => Statement::Next,
            "exit" if self.at_end_of_statement() => Statement::Exit(None),
            "exit" => Statement::Exit(Some(self.expression(0)?)),
            "if" => {
                let test = self.operand()?;
                let then = self.block()?;
                self.skip_separators();
                let otherwise = if self.scanner.eat("else") { self.block()? } else { Vec::new() };
                return Some(Statement::If(test, then, otherwise));
            }
            name => {
                let sign = self.scanner.eat_any(&["++", "--", "+=", "-=", "="])?;
                let value = if sign.ends_with('=') { self.expression(0)? } else { Expression::Number(1.0) };
                let held = Box::new(Expression::Variable(name.to_owned()));
                let value = if sign == "=" { value } else { Expression::Binary(held, &sign[..1], value.into()) };
                Statement::Assign(name.to_owned(), value)
            }
        };
        self.at_end_of_statement().then_some(statement)
    }

    fn printed(&mut self) -> Option<Vec<Expression>> {
        let mut values = Vec::new();
        let is_bracketed = self.scanner.rest.starts_with("(\"") && self.scanner.eat("(");
        self.in_print = true;
        while !self.at_end_of_statement() && (values.is_empty() || self.scanner.eat(",")) {
            values.push(self.expression(0)?);
        }
        self.in_print = false;
        (!is_bracketed || self.scanner.eat(")")).then_some(values)
    }

    fn expression(&mut self, level: usize) -> Option<Expression> {
        let signs = LEVELS[level];
        if signs.is_empty() {
            return self.operand();
        }
        let mut left = self.expression(level + 1)?;
        loop {
            let at_operand = self.scanner.rest.starts_with(|it: char| it.is_alphanumeric() || "$\"(_".contains(it));
            if signs == [""] && !at_operand || self.in_print && self.scanner.is_at(">") {
                return Some(left);
            }
            let Some(sign) = self.scanner.eat_any(signs) else { return Some(left) };
            left = Expression::Binary(left.into(), sign, self.expression(level + 1)?.into());
        }
    }

    fn operand(&mut self) -> Option<Expression> {
        Some(match self.scanner.eat_any(&["$", "!", "-", "("]) {
            Some("$") => Expression::Field(self.operand()?.into()),
            Some("!") => Expression::Not(self.operand()?.into()),
            Some("-") if self.scanner.is_at("-") => return None,
            Some("-") => Expression::Binary(Expression::Number(0.0).into(), "-", self.operand()?.into()),
            Some(_) => {
                let in_print = std::mem::take(&mut self.in_print);
                let inner = self.expression(0)?;
                self.in_print = in_print;
                self.scanner.expect(")").map(|()| inner)?
            }
            None if self.scanner.is_at("\"") => Expression::Text(escapes::interpret(self.scanner.delimited('"')?)),
            None if self.scanner.is_at("/") => {
                Expression::Regex(pattern::regex(self.scanner.delimited('/')?, true, false).ok()?)
            }
            None => match self.scanner.number() {
                Some(number) => Expression::Number(number),
                None => {
                    let name = self
                        .scanner
                        .name()
                        .filter(|name| !matches!(*name, "length" | "getline" | "in" | "FILENAME"))?;
                    (!self.scanner.is_at("(")).then(|| Expression::Variable(name.to_owned()))?
                }
            },
        })
    }
}
