//! awk's built-in functions, and calls of the program's own.

use std::cell::Cell;
use std::collections::BTreeMap;

use regex_lite::Regex;

use super::expressions::{ENTRY_BYTES, Place};
use super::program::{Expression, Statement};
use super::value::Value;
use super::{Flow, Jump, Machine};
use crate::plan::shell::filters::Halt;
use crate::plan::shell::text::{format, pattern};
use crate::plan::{limits, unknown};

/// A line's fields. A separator of several characters comes as a pattern.
pub(super) fn split(text: &str, separator: &str, regex: Option<&Regex>) -> Result<Vec<String>, String> {
    let parts: Box<dyn Iterator<Item = &str>> = match (regex, separator) {
        _ if text.is_empty() => return Ok(Vec::new()),
        (Some(regex), _) => Box::new(regex.split(text)),
        (None, " ") => Box::new(text.split_whitespace()),
        (None, "") => Box::new(text.split_inclusive(|_: char| true)),
        (None, _) => Box::new(text.split(separator)),
    };
    let fields: Vec<_> = parts.take(limits::WORDS + 1).map(str::to_owned).collect();
    limits::check_count(fields.len()).map(|()| fields)
}

/// Unlike the shell's `printf`, it uses its template once, and reads any text as a number.
pub(super) fn formatted(values: &[Value]) -> Result<String, String> {
    let Some((template, values)) = values.split_first() else { return Ok(String::new()) };
    let template = template.text();
    let mut values = values.iter();
    let mut texts = Vec::new();
    for conversion in pattern::native(r"%[-+ #0-9.*]*.", false)?.find_iter(&template).map(|it| it.as_str()) {
        texts.extend(values.by_ref().take(conversion.matches('*').count()).map(Value::text));
        if let Some(value) = (conversion != "%%").then(|| values.next()).flatten() {
            texts.push(match value {
                Value::Number(code) if conversion.ends_with('c') => char::from(*code as u8).to_string(),
                _ if conversion.ends_with(['s', 'c']) || !value.is_known() => value.text(),
                _ if conversion.ends_with(['f', 'e', 'g']) => value.number().to_string(),
                _ => (value.number() as i64).to_string(),
            });
        }
    }
    format::printf(&template, &texts)
}

fn replacement(with: &str, matched: &str) -> String {
    let mut output = String::new();
    let mut rest = with.chars().peekable();
    while let Some(character) = rest.next().filter(|_| output.len() <= limits::EXPANSION_BYTES) {
        match (character, rest.next_if(|next| character == '\\' && matches!(next, '&' | '\\'))) {
            (_, Some(escaped)) => output.push(escaped),
            ('&', _) => output += matched,
            _ => output.push(character),
        }
    }
    output
}

impl<'a> Machine<'a> {
    pub(super) fn call(&mut self, name: &str, arguments: &[Expression]) -> Flow<Value> {
        let program = self.program;
        if let Some((parameters, body)) = program.functions.get(name) {
            return self.call_own(parameters, body, arguments);
        }
        match (name, arguments) {
            ("length", [Expression::Variable(array)]) if self.arrays.contains_key(&self.scoped(array)) => {
                Ok(self.array(array).len().into())
            }
            ("system", [command]) => {
                let command = self.evaluate(command)?.text();
                self.commands.push(command);
                limits::check_count(self.commands.len())?;
                // It runs once awk has ended, so its status is not known here.
                Ok(Value::Text(unknown::WORD.to_owned()))
            }
            ("getline", _) => self.getline(arguments.first()),
            ("split", [text, Expression::Variable(array), separator @ ..]) => {
                self.split_into(text, array, separator.first())
            }
            ("sub" | "gsub", [pattern, with, target @ ..]) => {
                self.substitute(pattern, with, target.first(), name == "gsub")
            }
            ("match", [text, pattern]) => self.find(text, pattern),
            _ => {
                let mut values = self.values(arguments)?;
                if values.is_empty() {
                    values.push(Value::Input(self.fields[0].clone()));
                }
                of_values(name, &values)
            }
        }
    }

    fn call_own(&mut self, parameters: &'a [String], body: &Statement, arguments: &[Expression]) -> Flow<Value> {
        let mut scope = BTreeMap::new();
        let mut locals = Vec::new();
        for (at, parameter) in parameters.iter().enumerate() {
            let local = format!("{parameter} {}", self.scopes.len());
            // An array is passed by its name.
            let array = match arguments.get(at) {
                Some(Expression::Variable(name)) => Some(self.scoped(name)).filter(|it| self.arrays.contains_key(it)),
                _ => None,
            };
            let value = arguments.get(at).filter(|_| array.is_none()).map(|it| self.evaluate(it)).transpose()?;
            scope.insert(parameter.as_str(), array.unwrap_or_else(|| local.clone()));
            locals.push((local, value.unwrap_or_default()));
        }
        for (local, value) in locals {
            self.arrays.remove(&local);
            self.variables.insert(local, value);
        }
        self.scopes.push(scope);
        let ended = self.execute(body);
        self.scopes.pop();
        match ended {
            Ok(()) => Ok(Value::Unset),
            Err(Jump::Leave("return", value)) => Ok(value),
            Err(jump) => Err(jump),
        }
    }

    fn target(&mut self, given: Option<&Expression>) -> Flow<Place> {
        given.map_or(Ok(Place::Field(0)), |target| self.place(target))
    }

    fn getline(&mut self, target: Option<&Expression>) -> Flow<Value> {
        let Some(line) = self.next_line() else { return Ok(false.into()) };
        let place = self.target(target)?;
        self.set(&place, Value::Input(line.to_owned())).map(|()| true.into())
    }

    fn split_into(&mut self, text: &Expression, array: &str, separator: Option<&Expression>) -> Flow<Value> {
        let text = self.evaluate(text)?;
        // How many parts an unknown value has is not known.
        let text = text.known()?.text();
        let written = match separator {
            Some(Expression::Regex(_)) => String::new(),
            Some(separator) => self.evaluate(separator)?.known()?.text(),
            None => self.variable("FS").known()?.text(),
        };
        let regex = match separator {
            Some(Expression::Regex(regex)) => Some(regex.clone()),
            _ if written.chars().count() > 1 => Some(self.compile(&written)?),
            _ => None,
        };
        let parts = split(&text, &written, regex.as_ref())?;
        let count = parts.len();
        parts.iter().try_for_each(|_| self.steps.take(ENTRY_BYTES / 2))?;
        *self.array(array) = (1..).map(|at: usize| at.to_string()).zip(parts.into_iter().map(Value::Input)).collect();
        Ok(count.into())
    }

    fn substitute(
        &mut self,
        pattern: &Expression,
        with: &Expression,
        target: Option<&Expression>,
        all: bool,
    ) -> Flow<Value> {
        let regex = self.regex(pattern)?;
        let with = self.evaluate(with)?.text();
        let place = self.target(target)?;
        let text = self.get(&place)?.text();
        let count = Cell::new(0_usize);
        let changed =
            pattern::substitute(&regex, unknown::searchable(&text).map_err(|_| Halt::Unknown)?, all, |found| {
                count.set(count.get() + 1);
                replacement(&with, &found[0])
            })?;
        self.steps.take(changed.len().max(text.len()))?;
        self.steps.take_replacements(count.get())?;
        if count.get() > 0 {
            self.set(&place, Value::Text(changed))?;
        }
        Ok(count.get().into())
    }

    fn find(&mut self, text: &Expression, pattern: &Expression) -> Flow<Value> {
        let text = self.evaluate(text)?.known()?.text();
        let found = self.regex(pattern)?.find(&text);
        let start = Value::from(found.map_or(0, |found| text[..found.start()].chars().count() + 1));
        let length = found.map_or(-1.0, |found| found.as_str().chars().count() as f64);
        self.variables.extend([("RSTART".to_owned(), start.clone()), ("RLENGTH".to_owned(), Value::Number(length))]);
        Ok(start)
    }
}

/// The functions that change nothing.
fn of_values(name: &str, values: &[Value]) -> Flow<Value> {
    Ok(match (name, values) {
        ("sprintf", _) => Value::Text(formatted(values)?),
        ("tolower", [text]) => Value::Text(text.text().to_lowercase()),
        ("toupper", [text]) => Value::Text(text.text().to_uppercase()),
        ("fflush" | "close", _) => false.into(),
        _ if !values.iter().all(Value::is_known) => Value::Text(unknown::WORD.to_owned()),
        ("length", [text]) => text.text().chars().count().into(),
        ("index", [text, part]) => {
            let text = text.text();
            text.find(&part.text()).map_or(0, |at| text[..at].chars().count() + 1).into()
        }
        ("substr", [text, start, length @ ..]) => {
            let first = start.number().round();
            let end = length.first().map_or(f64::MAX, |length| first + length.number().round());
            Value::Text(text.text().chars().take((end - 1.0) as usize).skip((first - 1.0) as usize).collect())
        }
        ("int", [number]) => Value::Number(number.number().trunc()),
        ("sqrt", [number]) => Value::Number(number.number().sqrt()),
        ("exp", [number]) => Value::Number(number.number().exp()),
        ("log", [number]) => Value::Number(number.number().ln()),
        _ => return Err(format!("awk's `{name}` is not understood with these arguments").into()),
    })
}
