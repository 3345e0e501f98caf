//! awk's grammar, but for what would open a file or read a command's output.

use std::collections::BTreeMap;

use regex_lite::Regex;

use super::scanner::Scanner;
use crate::plan::limits;
use crate::plan::shell::text::{escapes, pattern};

/// An awk expression.
pub(super) enum Expression {
    Number(f64),
    Text(String),
    /// Alone, it is matched against the line.
    Regex(Regex),
    Variable(String),
    Field(Box<Expression>),
    Entry(String, Vec<Expression>),
    Has(String, Vec<Expression>),
    /// A list in brackets, as `print` and `in` take.
    Group(Vec<Expression>),
    Not(Box<Expression>),
    /// The empty operator joins two texts.
    Binary(Box<Expression>, &'static str, Box<Expression>),
    /// With the operator of `+=` and its kin, or none.
    Assign(Box<Expression>, &'static str, Box<Expression>),
    /// `x++` or `x--`, with what it adds.
    After(Box<Expression>, f64),
    Choice(Box<[Expression; 3]>),
    Call(String, Vec<Expression>),
}

/// An awk statement.
pub(super) enum Statement {
    Print {
        is_formatted: bool,
        values: Vec<Expression>,
        to: Destination,
    },
    Evaluate(Expression),
    Block(Vec<Statement>),
    If(Expression, Box<Statement>, Option<Box<Statement>>),
    /// `while`, `for` or `do`.
    Loop {
        test: Option<Expression>,
        step: Option<Expression>,
        body: Box<Statement>,
        tests_first: bool,
    },
    Each(String, String, Box<Statement>),
    Delete(String, Vec<Expression>),
    /// `next`, `break`, `continue`, `exit` or `return`.
    Leave(&'static str, Option<Expression>),
}

/// Where `print` writes.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Destination {
    Output,
    Nowhere,
    /// `| "sh"`.
    Shell,
}

/// The pattern of an awk rule, which says when it runs.
pub(super) enum When {
    Begin,
    End,
    Line(Option<Expression>),
    Between(Expression, Expression),
}

/// An awk program: each pattern with its action, and each function with its parameters.
#[derive(Default)]
pub(super) struct Program {
    pub rules: Vec<(When, Statement)>,
    pub functions: BTreeMap<String, (Vec<String>, Statement)>,
    /// It has `system()` or a pipe to a shell.
    pub runs_commands: bool,
}

#[rustfmt::skip]
const BUILT_IN: [&str; 17] = [
    "length", "substr", "index", "split", "sub", "gsub", "match", "sprintf", "tolower", "toupper", "int", "sqrt", "exp",
    "log", "fflush", "system", "close",
];

/// From the loosest to the tightest, below `?:`. The empty operator joins two texts.
const LEVELS: [&[&str]; 8] = [
    &["||"],
    &["&&"],
    &["in"],
    &["!~", "~"],
    &["==", "!=", "<=", ">=", "<", ">"],
    &[""],
    &["+", "-"],
    &["*", "/", "%"],
];

/// The most operands in one statement, which bounds how deeply its tree can nest.
const MOST_OPERANDS: usize = 150;

/// The error is the text at which understanding ends.
pub(super) fn parse(text: &str) -> Result<Program, String> {
    let mut parser =
        Parser { scanner: Scanner::new(text), text, in_print: false, depth: 0, operands: 0, runs_commands: false };
    parser.program().ok_or_else(|| parser.scanner.rest.to_owned())
}

/// The reader of an awk program.
struct Parser<'a> {
    scanner: Scanner<'a>,
    text: &'a str,
    /// There `>` would redirect.
    in_print: bool,
    depth: usize,
    operands: usize,
    runs_commands: bool,
}

impl Parser<'_> {
    fn nested<T>(&mut self, read: fn(&mut Self) -> Option<T>) -> Option<T> {
        self.depth += 1;
        let read = (self.depth <= limits::NESTING).then(|| read(self))?;
        self.depth -= 1;
        read
    }

    fn program(&mut self) -> Option<Program> {
        let mut program = Program::default();
        loop {
            self.scanner.skip(&[";", "\n"]);
            self.operands = 0;
            let when = match self.scanner.eat_any(&["BEGIN", "END", "function"]) {
                None if self.scanner.rest.is_empty() => {
                    return Some(Program { runs_commands: self.runs_commands, ..program });
                }
                Some("BEGIN") => When::Begin,
                Some("END") => When::End,
                Some(_) => {
                    let name = self.scanner.name()?.to_owned();
                    self.scanner.expect("(")?;
                    let as_name = |it| if let Expression::Variable(name) = it { Some(name) } else { None };
                    let parameters = self.list(")")?.into_iter().map(as_name).collect::<Option<_>>()?;
                    program.functions.insert(name, (parameters, self.statement()?));
                    continue;
                }
                None if self.scanner.is_at("{") => When::Line(None),
                None => match (self.expression()?, self.scanner.eat(",")) {
                    (first, true) => When::Between(first, self.expression()?),
                    (test, false) => When::Line(Some(test)),
                },
            };
            let print = Statement::Print { is_formatted: false, values: Vec::new(), to: Destination::Output };
            let action = if self.scanner.is_at("{") { self.statement()? } else { self.at_end().then_some(print)? };
            program.rules.push((when, action));
        }
    }

    fn at_end(&self) -> bool {
        self.scanner.rest.is_empty() || self.scanner.rest.starts_with([';', '\n', '}'])
    }

    fn statement(&mut self) -> Option<Statement> {
        self.scanner.skip(&["\n"]);
        self.operands = 0;
        self.nested(Self::compound)
    }

    fn condition(&mut self) -> Option<Expression> {
        self.scanner.expect("(")?;
        self.optional(")")?
    }

    /// An expression or none, and the sign that follows it.
    fn optional(&mut self, closer: &str) -> Option<Option<Expression>> {
        let inner = if self.scanner.is_at(closer) { None } else { Some(self.expression()?) };
        self.scanner.expect(closer).map(|()| inner)
    }

    fn compound(&mut self) -> Option<Statement> {
        Some(match self.scanner.eat_any(&["{", ";", "if", "while", "do", "for"]) {
            Some("{") => {
                let mut statements = Vec::new();
                loop {
                    self.scanner.skip(&[";", "\n"]);
                    if self.scanner.eat("}") {
                        break Statement::Block(statements);
                    }
                    statements.push(self.statement()?);
                }
            }
            Some(";") => Statement::Block(Vec::new()),
            Some("if") => {
                let test = self.condition()?;
                let then = self.statement()?.into();
                self.scanner.skip(&[";", "\n"]);
                Statement::If(test, then, if self.scanner.eat("else") { Some(self.statement()?.into()) } else { None })
            }
            Some("while") => {
                let test = Some(self.condition()?);
                Statement::Loop { test, step: None, body: self.statement()?.into(), tests_first: true }
            }
            Some("do") => {
                let body = self.statement()?.into();
                self.scanner.skip(&[";", "\n"]);
                self.scanner.expect("while")?;
                Statement::Loop { test: Some(self.condition()?), step: None, body, tests_first: false }
            }
            Some(_) => self.for_loop()?,
            None => self.simple().filter(|_| self.at_end())?,
        })
    }

    fn for_loop(&mut self) -> Option<Statement> {
        self.scanner.expect("(")?;
        let mut ahead = self.scanner;
        if let (Some(key), true, Some(array), true) = (ahead.name(), ahead.eat("in"), ahead.name(), ahead.eat(")")) {
            self.scanner = ahead;
            return Some(Statement::Each(key.to_owned(), array.to_owned(), self.statement()?.into()));
        }
        let first = self.optional(";")?.map(Statement::Evaluate);
        let test = self.optional(";")?;
        let step = self.optional(")")?;
        let rounds = Statement::Loop { test, step, body: self.statement()?.into(), tests_first: true };
        Some(Statement::Block(first.into_iter().chain([rounds]).collect()))
    }

    fn simple(&mut self) -> Option<Statement> {
        let words = ["print", "printf", "delete", "next", "break", "continue", "exit", "return"];
        Some(match self.scanner.eat_any(&words) {
            Some(word @ ("print" | "printf")) => self.print(word == "printf")?,
            Some("delete") => {
                let name = self.scanner.name()?.to_owned();
                Statement::Delete(name, if self.scanner.eat("[") { self.list("]")? } else { Vec::new() })
            }
            Some(word) => Statement::Leave(word, if self.at_end() { None } else { Some(self.expression()?) }),
            None => Statement::Evaluate(self.expression()?),
        })
    }

    fn print(&mut self, is_formatted: bool) -> Option<Statement> {
        let mut values = Vec::new();
        self.in_print = true;
        while !self.at_end()
            && !self.scanner.rest.starts_with(['>', '|'])
            && (values.is_empty() || self.scanner.eat(","))
        {
            self.scanner.skip(&["\n"]);
            values.push(self.expression()?);
        }
        self.in_print = false;
        if let [Expression::Group(inner)] = &mut values[..] {
            values = std::mem::take(inner);
        }
        let mut ahead = self.scanner;
        let to = match (ahead.eat_any(&[">>", ">", "|"]), ahead.delimited('"')) {
            (None, _) => Destination::Output,
            (Some("|"), Some("sh" | "bash" | "/bin/sh" | "/bin/bash")) => Destination::Shell,
            (Some(_), Some("/dev/stderr" | "/dev/null" | "cat 1>&2" | "cat >&2")) => Destination::Nowhere,
            _ => return None,
        };
        self.scanner = if to == Destination::Output { self.scanner } else { ahead };
        self.runs_commands |= to == Destination::Shell;
        Some(Statement::Print { is_formatted, values, to })
    }

    /// Expressions between commas, up to and with the closing bracket.
    fn list(&mut self, closer: &str) -> Option<Vec<Expression>> {
        let in_print = std::mem::take(&mut self.in_print);
        let mut items = Vec::new();
        while !self.scanner.eat(closer) {
            if !items.is_empty() {
                self.scanner.expect(",")?;
                self.scanner.skip(&["\n"]);
            }
            items.push(self.expression()?);
        }
        self.in_print = in_print;
        Some(items)
    }

    fn expression(&mut self) -> Option<Expression> {
        self.nested(|parser| {
            let left = parser.binary(0)?;
            if parser.scanner.eat("?") {
                let then = parser.expression()?;
                parser.scanner.expect(":")?;
                return Some(Expression::Choice([left, then, parser.expression()?].into()));
            }
            match parser.scanner.eat_any(&["=", "+=", "-=", "*=", "/=", "%=", "^="]) {
                Some(sign) if is_place(&left) => {
                    Some(Expression::Assign(left.into(), sign.trim_end_matches('='), parser.expression()?.into()))
                }
                sign => sign.is_none().then_some(left),
            }
        })
    }

    /// The operator that is next, with its level.
    fn operator(&self) -> Option<(usize, &'static str)> {
        let rest = self.scanner.rest;
        let is_assignment = rest.starts_with(['+', '-', '*', '/', '%']) && rest[1..].starts_with('=');
        let is_next = |sign: &&'static str| match *sign {
            "" => rest.starts_with(|it: char| it.is_alphanumeric() || "$\"(_".contains(it)),
            ">" if self.in_print => false,
            sign => self.scanner.is_at(sign) && !is_assignment,
        };
        LEVELS.iter().enumerate().find_map(|(level, signs)| Some((level, signs.iter().copied().find(is_next)?)))
    }

    fn binary(&mut self, loosest: usize) -> Option<Expression> {
        let mut left = self.unary()?;
        while let Some((level, sign)) = self.operator().filter(|(level, _)| *level >= loosest) {
            self.scanner.take(sign.len());
            self.scanner.skip(if level < 2 { &["\n"] } else { &[] });
            left = match (sign, left) {
                ("in", Expression::Group(keys)) => Expression::Has(self.scanner.name()?.to_owned(), keys),
                ("in", key) => Expression::Has(self.counted()?.scanner.name()?.to_owned(), vec![key]),
                (_, left) => Expression::Binary(left.into(), sign, self.binary(level + 1)?.into()),
            };
        }
        Some(left)
    }

    fn counted(&mut self) -> Option<&mut Self> {
        self.operands += 1;
        (self.operands <= MOST_OPERANDS).then_some(self)
    }

    fn unary(&mut self) -> Option<Expression> {
        let one = || Expression::Number(1.0).into();
        Some(match self.counted()?.scanner.eat_any(&["++", "--", "!", "-", "+"]) {
            Some("!") => Expression::Not(self.unary()?.into()),
            Some(sign @ ("-" | "+")) => Expression::Binary(Expression::Number(0.0).into(), sign, self.unary()?.into()),
            Some(sign) => Expression::Assign(self.primary().filter(is_place)?.into(), &sign[1..], one()),
            None => {
                let operand = self.primary()?;
                match is_place(&operand).then(|| self.scanner.eat_any(&["++", "--"])).flatten() {
                    Some(sign) => Expression::After(operand.into(), if sign == "++" { 1.0 } else { -1.0 }),
                    None if !self.scanner.is_at("^=") && self.scanner.eat_any(&["^", "**"]).is_some() => {
                        Expression::Binary(operand.into(), "^", self.unary()?.into())
                    }
                    None => operand,
                }
            }
        })
    }

    fn primary(&mut self) -> Option<Expression> {
        if self.scanner.eat("$") {
            let is_changed = self.scanner.rest.starts_with(['+', '-']);
            return Some(Expression::Field(self.nested(if is_changed { Self::unary } else { Self::primary })?.into()));
        }
        if self.scanner.eat("(") {
            let mut items = self.list(")")?;
            return if items.len() == 1 { items.pop() } else { Some(Expression::Group(items)) };
        }
        if self.scanner.is_at("\"") {
            return Some(Expression::Text(escapes::interpret(&self.scanner.delimited('"')?.replace("\\/", "/"))));
        }
        if self.scanner.is_at("/") {
            return pattern::regex(self.scanner.delimited('/')?, true, false).ok().map(Expression::Regex);
        }
        if let Some(number) = self.scanner.number() {
            return Some(Expression::Number(number));
        }
        self.named()
    }

    fn named(&mut self) -> Option<Expression> {
        let is_call = self.scanner.is_at_call();
        let mut ahead = self.scanner;
        let name = ahead.name()?.to_owned();
        let is_built_in = BUILT_IN.contains(&name.as_str());
        let is_defined = is_call && self.text.contains(&format!("function {name}"));
        // The place of the error is left at the name.
        if is_call && !is_built_in && !is_defined || name == "getline" && ahead.rest.contains('<') {
            return None;
        }
        self.scanner = ahead;
        self.runs_commands |= name == "system";
        Some(match name.as_str() {
            "getline" => {
                let variable = self.scanner.name().map(|it| Expression::Variable(it.to_owned()));
                Expression::Call(name, variable.into_iter().collect())
            }
            _ if (is_built_in || is_call) && self.scanner.eat("(") => Expression::Call(name, self.list(")")?),
            "length" => Expression::Call(name, Vec::new()),
            _ if self.scanner.eat("[") => Expression::Entry(name, self.list("]")?),
            _ => Expression::Variable(name),
        })
    }
}

fn is_place(expression: &Expression) -> bool {
    matches!(expression, Expression::Variable(_) | Expression::Field(_) | Expression::Entry(..))
}
