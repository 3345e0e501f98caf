//! The simple forms of `-o go-template`: fields, text, `index`, `range`, and `if` with `not`, `eq` and `ne`.

use serde_json::Value;

use crate::plan::{jsonpath, limits, unknown};

/// A parsed `-o go-template`.
#[derive(Clone, Debug)]
pub(super) struct GoTemplate(Vec<Piece>);

/// One part of a Go template.
#[derive(Clone, Debug)]
enum Piece {
    Print(Term),
    Range(Term, GoTemplate),
    If(Term, GoTemplate, Option<GoTemplate>),
}

/// An expression in a Go template.
#[derive(Clone, Debug)]
enum Term {
    Literal(Value),
    Fields(Vec<String>),
    Not(Box<Term>),
    Equal(Box<(Term, Term)>),
}

impl GoTemplate {
    /// `None` for anything else.
    pub fn parse(mut text: &str) -> Option<Self> {
        Self::block(&mut text, 0).filter(|(_, closer)| closer.is_empty()).map(|(template, _)| template)
    }

    /// With the word that closes it: `end`, `else`, or nothing at the end of the text.
    fn block<'a>(rest: &mut &'a str, depth: usize) -> Option<(Self, &'a str)> {
        let literal = |text: &str| Piece::Print(Term::Literal(text.into()));
        let mut pieces = Vec::new();
        while let Some((before, after)) = rest.split_once("{{") {
            let (action, after) = after.split_once("}}").filter(|_| depth < limits::NESTING)?;
            pieces.push(literal(if action.starts_with("- ") { before.trim_end() } else { before }));
            *rest = if action.ends_with(" -") { after.trim_start() } else { after };
            let action = action.trim_start_matches("- ").trim_end_matches(" -").trim();
            pieces.push(match action.split_once(' ') {
                None if matches!(action, "end" | "else") => return Some((Self(pieces), action)),
                Some(("range", list)) => Piece::Range(Term::parse(list)?, Self::until_end(rest, depth + 1)?),
                Some(("if", test)) => match Self::block(rest, depth + 1)? {
                    (then, "end") => Piece::If(Term::parse(test)?, then, None),
                    (then, "else") => Piece::If(Term::parse(test)?, then, Some(Self::until_end(rest, depth + 1)?)),
                    _ => return None,
                },
                _ => Piece::Print(Term::parse(action)?),
            });
        }
        pieces.push(literal(std::mem::take(rest)));
        Some((Self(pieces), ""))
    }

    fn until_end(rest: &mut &str, depth: usize) -> Option<Self> {
        Self::block(rest, depth).filter(|(_, closer)| *closer == "end").map(|(template, _)| template)
    }

    pub fn render(&self, object: &Value) -> String {
        let mut output = String::new();
        self.write(object, &mut output).map_or_else(|| format!("{}\n", unknown::TEXT), |()| output)
    }

    /// `None` where the output cannot be known.
    fn write(&self, dot: &Value, output: &mut String) -> Option<()> {
        self.0.iter().try_for_each(|piece| match piece {
            Piece::Print(term) => {
                match term.value(dot)? {
                    Value::Null => output.push_str("<no value>"),
                    Value::Array(_) | Value::Object(_) => return None,
                    scalar => output.push_str(&jsonpath::text(&scalar)),
                }
                limits::check_size(output.len()).ok()
            }
            Piece::Range(list, body) => match list.value(dot)? {
                Value::Null => Some(()),
                list => list.as_array()?.iter().try_for_each(|item| body.write(item, output)),
            },
            Piece::If(test, then, otherwise) => match test.holds(dot)? {
                true => then.write(dot, output),
                false => otherwise.iter().try_for_each(|otherwise| otherwise.write(dot, output)),
            },
        })
    }
}

impl Term {
    fn parse(text: &str) -> Option<Self> {
        let text = text.trim();
        if text.matches(['(', ' ']).count() > limits::NESTING {
            return None;
        }
        if let Ok(literal) = serde_json::from_str(text) {
            return Some(Self::Literal(literal));
        }
        if let Some(inner) = text.strip_prefix('(').and_then(|inner| inner.strip_suffix(')')) {
            return Self::parse(inner);
        }
        let Some((function, arguments)) = text.split_once(' ') else {
            let fields =
                text.strip_prefix('.').filter(|it| it.chars().all(|it| it.is_alphanumeric() || "._".contains(it)))?;
            return Some(Self::Fields(fields.split_terminator('.').map(str::to_owned).collect()));
        };
        if function == "not" {
            return Some(Self::Not(Box::new(Self::parse(arguments)?)));
        }
        let (first, second) = arguments.rsplit_once(' ')?;
        match (function, Self::parse(first)?, Self::parse(second)?) {
            ("index", Self::Fields(fields), Self::Literal(Value::String(key))) => {
                Some(Self::Fields([fields, vec![key]].concat()))
            }
            ("eq", first, second) => Some(Self::Equal(Box::new((first, second)))),
            ("ne", first, second) => Some(Self::Not(Box::new(Self::Equal(Box::new((first, second)))))),
            _ => None,
        }
    }

    fn value(&self, dot: &Value) -> Option<Value> {
        Some(match self {
            Self::Literal(literal) => literal.clone(),
            Self::Fields(fields) => {
                let found = fields.iter().try_fold(dot, |held, name| match held == unknown::WORD {
                    true => Some(held),
                    false => unknown::field(held, name),
                });
                found.cloned().unwrap_or_default()
            }
            Self::Not(inner) => (!inner.holds(dot)?).into(),
            Self::Equal(pair) => (pair.0.known(dot)? == pair.1.known(dot)?).into(),
        })
    }

    fn known(&self, dot: &Value) -> Option<Value> {
        self.value(dot).filter(|value| value != unknown::WORD)
    }

    fn holds(&self, dot: &Value) -> Option<bool> {
        Some(match self.known(dot)? {
            Value::Null => false,
            Value::Bool(holds) => holds,
            Value::Number(number) => number.as_i64() != Some(0),
            Value::String(text) => !text.is_empty(),
            Value::Array(items) => !items.is_empty(),
            Value::Object(fields) => !fields.is_empty(),
        })
    }
}
