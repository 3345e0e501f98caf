//! `-o go-template`: fields, variables, pipelines, `range`, `if`, `with`, and the functions that runbooks use.

use itertools::Itertools;
use serde_json::Value;

use crate::plan::shell::text::format;
use crate::plan::{jsonpath, limits, unknown};

/// A parsed `-o go-template`.
#[derive(Clone, Debug, Default)]
pub(super) struct GoTemplate(Vec<Piece>);

/// One part of a Go template. A block has the variables that it declares, its body, and its `else`.
#[derive(Clone, Debug)]
enum Piece {
    Print(Term),
    Assign(String, Term),
    Block(Block, Vec<String>, Term, GoTemplate, GoTemplate),
}

/// The word that opens a block.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Block {
    If,
    With,
    Range,
}

/// An expression in a Go template.
#[derive(Clone, Debug)]
enum Term {
    Literal(Value),
    /// A variable, or with no name the dot, and the fields below it.
    Fields(String, Vec<String>),
    Call(String, Vec<Term>),
}

/// A value as Go prints it.
pub(super) fn go_text(value: &Value) -> String {
    match value {
        Value::Null => "<nil>".to_owned(),
        Value::Array(items) => format!("[{}]", items.iter().map(go_text).join(" ")),
        Value::Object(fields) if fields.contains_key(unknown::WORD) => unknown::TEXT.to_owned(),
        Value::Object(fields) => {
            format!("map[{}]", fields.iter().map(|(key, it)| format!("{key}:{}", go_text(it))).join(" "))
        }
        scalar => jsonpath::text(scalar),
    }
}

/// Splits at the separators that are outside quotes and brackets.
fn split(mut text: &str, is_separator: fn(char) -> bool) -> Vec<&str> {
    let mut parts = Vec::new();
    while let Some(at) = jsonpath::find_outside(text, is_separator) {
        parts.push(text[..at].trim());
        text = &text[at + 1..];
    }
    parts.push(text.trim());
    parts.retain(|part| !part.is_empty());
    parts
}

/// The variables that an action sets, and the rest of it.
fn declared(action: &str) -> (Vec<String>, &str) {
    let is_names = |names: &str| names.starts_with('$') && !names.contains(['"', '.', '|']);
    match action.split_once('=').filter(|(names, _)| is_names(names)) {
        Some((names, rest)) => (names.trim_end_matches(':').split(',').map(|it| it.trim().to_owned()).collect(), rest),
        None => (Vec::new(), action),
    }
}

impl GoTemplate {
    /// `None` for anything else.
    pub fn parse(mut text: &str) -> Option<Self> {
        Self::body(&mut text, 0).filter(|(_, closer)| closer.is_empty()).map(|(template, _)| template)
    }

    /// With the action that closes it: `end`, an `else`, or nothing at the end of the text.
    fn body<'a>(rest: &mut &'a str, depth: usize) -> Option<(Self, &'a str)> {
        let literal = |text: &str| Piece::Print(Term::Literal(text.into()));
        let mut pieces = Vec::new();
        while let Some((before, after)) = rest.split_once("{{") {
            let (action, after) = after.split_once("}}").filter(|_| depth < limits::NESTING)?;
            pieces.push(literal(if action.starts_with("- ") { before.trim_end() } else { before }));
            *rest = if action.ends_with(" -") { after.trim_start() } else { after };
            let action = action.trim_start_matches("- ").trim_end_matches(" -").trim();
            match (action.split(' ').next()?, declared(action)) {
                ("end" | "else", _) => return Some((Self(pieces), action)),
                ("if" | "with" | "range", _) => pieces.push(Self::block(action, rest, depth + 1)?),
                _ if action.starts_with("/*") => {}
                (_, (mut names, value)) => pieces.push(match names.pop() {
                    Some(name) => Piece::Assign(name, Term::pipeline(value, 0)?),
                    None => Piece::Print(Term::pipeline(value, 0)?),
                }),
            }
        }
        pieces.push(literal(std::mem::take(rest)));
        Some((Self(pieces), ""))
    }

    fn block(action: &str, rest: &mut &str, depth: usize) -> Option<Piece> {
        let (word, subject) = action.split_once(' ')?;
        let kinds = [("if", Block::If), ("with", Block::With), ("range", Block::Range)];
        let (_, block) = kinds.into_iter().find(|(known, _)| *known == word)?;
        let (names, subject) = declared(subject.trim());
        let (body, closer) = Self::body(rest, depth)?;
        let otherwise = match closer.strip_prefix("else").map(str::trim) {
            None if closer == "end" => Self::default(),
            None => return None,
            Some("") => Self::body(rest, depth).filter(|(_, closer)| *closer == "end")?.0,
            Some(chained) => Self(vec![Self::block(chained, rest, depth + 1)?]),
        };
        Some(Piece::Block(block, names, Term::pipeline(subject, 0)?, body, otherwise))
    }

    pub fn render(&self, object: &Value) -> String {
        let mut writer = Writer { root: object, variables: Vec::new(), output: String::new(), steps: 0 };
        writer.write(self, object).map_or_else(|| format!("{}\n", unknown::TEXT), |()| writer.output)
    }
}

impl Term {
    fn pipeline(text: &str, depth: usize) -> Option<Self> {
        let stages = Some(split(text, |it| it == '|')).filter(|stages| depth + stages.len() < limits::NESTING)?;
        let mut piped = None;
        for stage in &stages {
            let words = split(stage, |it| it.is_ascii_whitespace());
            let (first, rest) = words.split_first()?;
            let operand = |word: &&str| Self::operand(word, depth + stages.len());
            piped = Some(match operand(first) {
                Some(value) if rest.is_empty() && piped.is_none() => value,
                _ => Self::Call(
                    (*first).to_owned(),
                    rest.iter().map(operand).chain(piped.map(Some)).collect::<Option<_>>()?,
                ),
            });
        }
        piped
    }

    fn operand(word: &str, depth: usize) -> Option<Self> {
        if let Ok(literal) = serde_json::from_str(word) {
            return Some(Self::Literal(literal));
        }
        let names = |path: &str| path.split('.').filter(|name| !name.is_empty()).map(str::to_owned).collect_vec();
        if let Some((inner, path)) = word.strip_prefix('(').and_then(|inner| inner.rsplit_once(')')) {
            let keys = names(path).into_iter().map(|name| Self::Literal(name.into()));
            return Some(Self::Call("index".into(), [Self::pipeline(inner, depth)?].into_iter().chain(keys).collect()));
        }
        let (variable, path) = word.split_once('.').unwrap_or((word, ""));
        let is_path = word.starts_with(['.', '$']) && word.chars().all(|it| it.is_alphanumeric() || "$._".contains(it));
        is_path.then(|| Self::Fields(variable.to_owned(), names(path)))
    }
}

/// A template being filled in. Each of its functions gives `None` where the output cannot be known.
struct Writer<'a> {
    root: &'a Value,
    variables: Vec<(String, Value)>,
    output: String,
    steps: usize,
}

fn known(value: &Value) -> Option<&Value> {
    Some(value).filter(|value| value.as_str().is_none_or(|text| !text.contains(unknown::is_mark)))
}

fn holds(value: &Value) -> Option<bool> {
    Some(match known(value)? {
        Value::Null => false,
        Value::Bool(holds) => *holds,
        Value::Number(number) => number.as_i64() != Some(0),
        Value::String(text) => !text.is_empty(),
        Value::Array(items) => !items.is_empty(),
        Value::Object(fields) => !fields.is_empty(),
    })
}

fn below<'a>(value: &'a Value, key: &Value) -> Option<&'a Value> {
    match (value, known(key)?) {
        _ if value == unknown::WORD => Some(value),
        (Value::Array(items), _) => items.get(usize::try_from(key.as_u64()?).ok()?),
        _ => Some(unknown::field(value, key.as_str()?).unwrap_or(&Value::Null)),
    }
}

fn entries(value: &Value) -> Option<Vec<(Value, &Value)>> {
    match value {
        Value::Null => Some(Vec::new()),
        Value::Array(items) => Some(items.iter().enumerate().map(|(at, item)| (at.into(), item)).collect()),
        Value::Object(fields) if !fields.contains_key(unknown::WORD) => {
            Some(fields.iter().map(|(key, item)| (key.as_str().into(), item)).collect())
        }
        _ => None,
    }
}

impl Writer<'_> {
    fn write(&mut self, template: &GoTemplate, dot: &Value) -> Option<()> {
        for piece in &template.0 {
            self.steps += 1;
            if self.steps > limits::FILTER_STEPS || limits::check_size(self.output.len()).is_err() {
                return None;
            }
            match piece {
                Piece::Print(term) => match self.value(term, dot)? {
                    Value::Null => self.output += "<no value>",
                    value => self.output += &go_text(&value),
                },
                Piece::Assign(name, term) => {
                    let value = self.value(term, dot)?;
                    self.set(name, value);
                }
                Piece::Block(Block::Range, names, term, body, otherwise) => {
                    let subject = self.value(term, dot)?;
                    let entries = entries(&subject)?;
                    if entries.is_empty() {
                        self.write(otherwise, dot)?;
                    }
                    for (key, item) in entries {
                        for (name, value) in names.iter().rev().zip([item, &key]) {
                            self.set(name, value.clone());
                        }
                        self.write(body, item)?;
                    }
                }
                Piece::Block(block, names, term, body, otherwise) => {
                    let subject = self.value(term, dot)?;
                    names.iter().for_each(|name| self.set(name, subject.clone()));
                    match holds(&subject)? {
                        true => self.write(body, if *block == Block::With { &subject } else { dot })?,
                        false => self.write(otherwise, dot)?,
                    }
                }
            }
        }
        Some(())
    }

    fn set(&mut self, name: &str, value: Value) {
        self.variables.retain(|(held, _)| held != name);
        self.variables.push((name.to_owned(), value));
    }

    fn value(&self, term: &Term, dot: &Value) -> Option<Value> {
        match term {
            Term::Literal(literal) => Some(literal.clone()),
            Term::Fields(variable, path) => {
                let start = match variable.as_str() {
                    "" => dot,
                    "$" => self.root,
                    _ => &self.variables.iter().find(|(name, _)| name == variable)?.1,
                };
                path.iter().try_fold(start, |held, name| below(held, &name.as_str().into())).cloned()
            }
            Term::Call(name, terms) => {
                call(name, &terms.iter().map(|term| self.value(term, dot)).collect::<Option<Vec<_>>>()?)
            }
        }
    }
}

fn call(name: &str, arguments: &[Value]) -> Option<Value> {
    let (first, rest) = arguments.split_first()?;
    let order = || match (known(first)?, known(rest.first()?)?) {
        (Value::String(left), Value::String(right)) => Some(left.cmp(right)),
        (left, right) => left.as_f64()?.partial_cmp(&right.as_f64()?),
    };
    let equals = || Some(rest.iter().map(known).collect::<Option<Vec<_>>>()?.contains(&known(first)?));
    Some(match name {
        "index" => rest.iter().try_fold(first, below)?.clone(),
        "not" => (!holds(first)?).into(),
        "eq" => equals()?.into(),
        "ne" => (!equals()?).into(),
        "lt" => order()?.is_lt().into(),
        "le" => order()?.is_le().into(),
        "gt" => order()?.is_gt().into(),
        "ge" => order()?.is_ge().into(),
        "and" | "or" => {
            let truths: Vec<_> = arguments.iter().map(holds).collect::<Option<_>>()?;
            arguments[truths.iter().position(|it| *it == (name == "or")).unwrap_or(rest.len())].clone()
        }
        "len" => known(first)?.as_str().map(str::len).or_else(|| Some(entries(first)?.len()))?.into(),
        "print" => arguments.iter().map(go_text).join("").into(),
        "println" => (arguments.iter().map(go_text).join(" ") + "\n").into(),
        "printf" => {
            let template = first.as_str()?.replace("%v", "%s");
            format::printf(&template, &rest.iter().map(go_text).collect_vec()).ok()?.into()
        }
        "base64decode" if first == unknown::WORD => first.clone(),
        _ => return None,
    })
}
