//! The part of jq's grammar that picks names out of a list of objects.

use serde_json::Value;

use crate::plan::shell::filters::scanner::Scanner;
use crate::plan::shell::text::escapes;

/// A jq expression.
pub(super) enum Expression {
    Input,
    Literal(Value),
    Variable(String),
    /// A string with `\(...)` in it.
    Text(Vec<Expression>),
    Index(Box<Expression>, Box<Expression>),
    Each(Box<Expression>),
    Try(Box<Expression>),
    Collect(Box<Expression>),
    Binary(Box<Expression>, &'static str, Box<Expression>),
    Call(&'static str),
    CallWith(&'static str, Box<Expression>),
}

/// From the loosest to the tightest.
const LEVELS: [&[&str]; 7] =
    [&["|"], &[","], &["//"], &["or"], &["and"], &["==", "!=", "<=", ">=", "<", ">"], &["+", "-"]];
const WITH_ARGUMENT: [&str; 10] =
    ["select", "map", "any", "all", "has", "startswith", "endswith", "contains", "test", "join"];
const WITHOUT_ARGUMENT: [&str; 12] =
    ["length", "keys", "not", "empty", "first", "last", "sort", "unique", "any", "all", "tostring", "@tsv"];

/// The error is the text at which understanding ends.
pub(super) fn parse(text: &str) -> Result<Expression, String> {
    let mut scanner = Scanner::new(text, &[' ', '\t', '\n']);
    expression(&mut scanner, 0).filter(|_| scanner.rest.is_empty()).ok_or_else(|| scanner.rest.to_owned())
}

fn expression(scanner: &mut Scanner, level: usize) -> Option<Expression> {
    let Some(signs) = LEVELS.get(level) else { return term(scanner) };
    let mut left = expression(scanner, level + 1)?;
    while let Some(sign) = scanner.eat_any(signs) {
        left = Expression::Binary(left.into(), sign, expression(scanner, level + 1)?.into());
    }
    Some(left)
}

fn closed_by(scanner: &mut Scanner, closer: &str) -> Option<Box<Expression>> {
    let inner = expression(scanner, 0)?;
    scanner.expect(closer).map(|()| inner.into())
}

fn term(scanner: &mut Scanner) -> Option<Expression> {
    let mut term = if scanner.is_at(".") { Expression::Input } else { primary(scanner)? };
    loop {
        let names_field = scanner
            .rest
            .get(1..)
            .is_some_and(|rest| rest.starts_with(|it: char| it.is_alphabetic() || "_\"".contains(it)));
        term = match scanner.eat_any(&["..", "[]", "[", "?", "."]) {
            Some("..") => return None,
            Some("[]") => Expression::Each(term.into()),
            Some("[") => Expression::Index(term.into(), closed_by(scanner, "]")?),
            Some("?") => Expression::Try(term.into()),
            Some(_) if names_field => {
                let name = if scanner.is_at("\"") { scanner.delimited('"') } else { scanner.name() }?;
                Expression::Index(term.into(), Expression::Literal(name.into()).into())
            }
            Some(_) => term,
            None => return Some(term),
        };
    }
}

fn primary(scanner: &mut Scanner) -> Option<Expression> {
    if let Some(name) = scanner.eat_any(&WITH_ARGUMENT) {
        return match scanner.eat("(") {
            true => Some(Expression::CallWith(name, closed_by(scanner, ")")?)),
            false => WITHOUT_ARGUMENT.contains(&name).then_some(Expression::Call(name)),
        };
    }
    if let Some(name) = scanner.eat_any(&WITHOUT_ARGUMENT) {
        return Some(Expression::Call(name));
    }
    Some(match scanner.eat_any(&["(", "[]", "[", "$", "-", "true", "false", "null"]) {
        Some("(") => *closed_by(scanner, ")")?,
        Some("[") => Expression::Collect(closed_by(scanner, "]")?),
        Some("$") => Expression::Variable(scanner.name()?.to_owned()),
        Some("-") => Expression::Literal((-scanner.number()? as i64).into()),
        Some(literal) => Expression::Literal(serde_json::from_str(literal).ok()?),
        None if scanner.is_at("\"") => text(scanner)?,
        None => Expression::Literal(serde_json::from_str(&scanner.number()?.to_string()).ok()?),
    })
}

fn text(scanner: &mut Scanner) -> Option<Expression> {
    let mut parts = Vec::new();
    let mut rest = scanner.rest.strip_prefix('"')?;
    loop {
        let mut escaped = false;
        let end = rest.find(|character| {
            let found = character == if escaped { '(' } else { '"' };
            escaped = character == '\\' && !escaped;
            found
        })?;
        scanner.rest = &rest[end..];
        let is_last = scanner.eat("\"");
        parts.push(Expression::Literal(escapes::interpret(&rest[..end - usize::from(!is_last && end > 0)]).into()));
        if is_last {
            return Some(Expression::Text(parts));
        }
        scanner.expect("(")?;
        parts.push(expression(scanner, 0)?);
        // The blanks after the bracket belong to the text.
        rest = scanner.rest.strip_prefix(')')?;
        scanner.expect(")")?;
    }
}
