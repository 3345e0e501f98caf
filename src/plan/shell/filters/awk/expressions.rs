//! awk's expressions, and the variables, fields and arrays that they read and write.

use regex_lite::Regex;
use rustc_hash::FxHashMap;

use super::program::Expression;
use super::value::Value;
use super::{Flow, Machine};
use crate::plan::shell::filters::Halt;
use crate::plan::shell::text::pattern;
use crate::plan::{limits, unknown};

/// What an entry of an array is taken to cost, in bytes.
pub(super) const ENTRY_BYTES: usize = 128;

/// Somewhere that a value can be put.
pub(super) enum Place {
    Variable(String),
    Field(usize),
    Entry(String, String),
}

/// Returns whether the key is new.
fn put(map: &mut FxHashMap<String, Value>, key: &str, value: Value) -> bool {
    match map.get_mut(key) {
        Some(held) => *held = value,
        None => return map.insert(key.to_owned(), value).is_none(),
    }
    false
}

impl Machine<'_> {
    /// The name under which a variable or an array is held.
    pub(super) fn scoped(&self, name: &str) -> String {
        self.held_as(name).to_owned()
    }

    fn held_as<'a>(&'a self, name: &'a str) -> &'a str {
        self.scopes.last().and_then(|scope| scope.get(name)).map_or(name, String::as_str)
    }

    pub(super) fn set_variable(&mut self, name: &str, value: Value) {
        put(&mut self.variables, name, value);
    }

    pub(super) fn variable(&self, name: &str) -> Value {
        if name == "NF" {
            (self.fields.len() - 1).into()
        } else {
            self.variables.get(name).cloned().unwrap_or_default()
        }
    }

    pub(super) fn array(&mut self, name: &str) -> &mut FxHashMap<String, Value> {
        let name = self.scoped(name);
        self.arrays.entry(name).or_default()
    }

    pub(super) fn key(&mut self, parts: &[Expression]) -> Flow<String> {
        if let [only] = parts {
            return Ok(self.evaluate(only)?.known()?.into_text());
        }
        let texts: Vec<_> = self.values(parts)?.iter().map(Value::text).collect();
        let separator: String = self.variable("SUBSEP").held().chars().take(8).collect();
        Ok(Value::Text(texts.join(&separator)).known()?.text())
    }

    pub(super) fn place(&mut self, expression: &Expression) -> Flow<Place> {
        Ok(match expression {
            Expression::Variable(name) => Place::Variable(self.scoped(name)),
            Expression::Field(index) => Place::Field(self.evaluate(index)?.known()?.number() as usize),
            Expression::Entry(name, keys) => Place::Entry(self.scoped(name), self.key(keys)?),
            _ => return Err("awk can change only a variable, a field or an array's entry".to_owned().into()),
        })
    }

    /// As in awk, to read an entry makes it.
    pub(super) fn get(&mut self, place: &Place) -> Flow<Value> {
        Ok(match place {
            Place::Variable(name) => self.variable(name),
            Place::Field(index) => Value::Input(self.fields.get(*index).cloned().unwrap_or_default()),
            Place::Entry(array, key) => match self.arrays.get(array).and_then(|entries| entries.get(key)) {
                Some(value) => value.clone(),
                None if array == "ENVIRON" => return Err(Halt::Unknown.into()),
                None => self.set(place, Value::Unset).map(|()| Value::Unset)?,
            },
        })
    }

    pub(super) fn set(&mut self, place: &Place, value: Value) -> Flow {
        let length = match place {
            Place::Field(0) => {
                self.steps.take(value.held().len() * 4)?;
                return self.set_line(value.text());
            }
            Place::Field(index) => self.fields.len().max(index.saturating_add(1)),
            Place::Variable(name) if name == "NF" => (value.clone().known()?.number() as usize).saturating_add(1),
            Place::Variable(name) => {
                self.set_variable(name, value);
                return Ok(());
            }
            Place::Entry(array, key) => {
                let is_new = put(self.arrays.entry(array.clone()).or_default(), key, value);
                return Ok(self.steps.take(if is_new { ENTRY_BYTES } else { 0 })?);
            }
        };
        limits::check_count(length)?;
        self.fields.resize(length, String::new());
        if let Place::Field(index) = place {
            self.fields[*index] = value.text();
        }
        self.fields[0] = self.joined(&self.fields[1..])?;
        Ok(self.steps.take(self.fields[0].len() + length * 8)?)
    }

    pub(super) fn values(&mut self, expressions: &[Expression]) -> Flow<Vec<Value>> {
        expressions.iter().map(|expression| self.evaluate(expression)).collect()
    }

    pub(super) fn holds(&mut self, test: &Expression) -> Flow<bool> {
        Ok(self.evaluate(test)?.known()?.is_true())
    }

    pub(super) fn compile(&mut self, written: &str) -> Flow<Regex> {
        let regex = match self.compiled.take().filter(|(held, _)| held == written) {
            Some((_, regex)) => regex,
            None => self.steps.take(256).and_then(|()| pattern::regex(written, true, false))?,
        };
        Ok(self.compiled.insert((written.to_owned(), regex)).1.clone())
    }

    pub(super) fn regex(&mut self, expression: &Expression) -> Flow<Regex> {
        if let Expression::Regex(regex) = expression {
            return Ok(regex.clone());
        }
        let written = self.evaluate(expression)?.known()?.text();
        self.compile(&written)
    }

    fn is_match(&mut self, text: &str, expression: &Expression) -> Flow<bool> {
        let text = unknown::searchable(text).map_err(|_| Halt::Unknown)?;
        self.steps.take(text.len())?;
        match expression {
            Expression::Regex(regex) => Ok(regex.is_match(text)),
            _ => Ok(self.regex(expression)?.is_match(text)),
        }
    }

    pub(super) fn evaluate(&mut self, expression: &Expression) -> Flow<Value> {
        let value = self.deeper(|machine| machine.work_out(expression))?;
        self.steps.take(value.held().len())?;
        Ok(value)
    }

    fn work_out(&mut self, expression: &Expression) -> Flow<Value> {
        Ok(match expression {
            Expression::Number(number) => Value::Number(*number),
            Expression::Text(text) => Value::Text(text.clone()),
            Expression::Regex(_) => self.is_match(&self.fields[0].clone(), expression)?.into(),
            Expression::Variable(name) => self.variable(self.held_as(name)),
            Expression::Field(_) | Expression::Entry(..) => {
                let place = self.place(expression)?;
                self.get(&place)?
            }
            Expression::Has(array, keys) => {
                let key = self.key(keys)?;
                self.array(array).contains_key(&key).into()
            }
            Expression::Group(items) => self.values(items)?.pop().unwrap_or_default(),
            Expression::Not(inner) => (!self.holds(inner)?).into(),
            Expression::Binary(left, sign, right) => self.binary(left, sign, right)?,
            Expression::Assign(target, sign, value) => self.assign(target, sign, value)?,
            Expression::After(target, added) => {
                let now = self.assign(target, "+", &Expression::Number(*added))?;
                Value::Number(now.number() - added)
            }
            Expression::Choice(parts) => {
                let chosen = if self.holds(&parts[0])? { &parts[1] } else { &parts[2] };
                self.evaluate(chosen)?
            }
            Expression::Call(name, arguments) => self.call(name, arguments)?,
        })
    }

    fn assign(&mut self, target: &Expression, sign: &str, value: &Expression) -> Flow<Value> {
        let mut value = self.evaluate(value)?;
        let place = self.place(target)?;
        if !sign.is_empty() {
            value = self.get(&place)?.combined(sign, value)?;
        }
        self.set(&place, value.clone()).map(|()| value)
    }

    fn binary(&mut self, left: &Expression, sign: &str, right: &Expression) -> Flow<Value> {
        let first = self.evaluate(left)?;
        Ok(match sign {
            "&&" => (first.known()?.is_true() && self.holds(right)?).into(),
            "||" => (first.known()?.is_true() || self.holds(right)?).into(),
            "~" | "!~" => (self.is_match(&first.into_text(), right)? == (sign == "~")).into(),
            "" => Value::Text(first.into_text() + &self.evaluate(right)?.into_text()),
            _ => first.combined(sign, self.evaluate(right)?)?,
        })
    }
}
