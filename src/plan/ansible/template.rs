//! Fills in Jinja templates, and keeps track of every value that a result rests on and that is not known.

use std::fmt;
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};

use minijinja::value::{Enumerator, Object, Serde, ValueKind};
use minijinja::{Environment, Error, ErrorKind, State, Value as Jinja};
use serde_json::Value;

use super::syntax::Keywords;
use super::variables::{Found, OMIT, Scope, Store};
use super::{arguments, filters};
use crate::journal::{Omission, Passed};
use crate::plan::format::pattern;
use crate::plan::{limits, unknown};

/// The name under which a filter finds the [`Evaluator`]. No template can write it.
const EVALUATOR: &str = " evaluator";

static ENVIRONMENT: LazyLock<Environment<'static>> = LazyLock::new(filters::environment);

pattern!(COLLECTION = r"(\|\s*|\bis (?:not )?)(?:ansible|community)\.\w+\.");

/// What an evaluation has come upon.
#[derive(Clone, Debug, Default)]
pub(super) struct Trace {
    pub missing: Vec<Missing>,
    /// What it read that is no sound reason to skip a change, such as a variable that an inventory may well define.
    pub doubts: Vec<Omission>,
    /// It read a value that the user gave.
    reads_given: bool,
    /// It read a result or a fact that a task has stored.
    reads_stored: bool,
    lookups: usize,
    depth: usize,
}

impl Trace {
    /// Whether the user's own values decide the result, with no answer from the cluster.
    pub fn is_users_choice(&self) -> bool {
        self.reads_given && !self.reads_stored
    }
}

/// A value that was used and is not known.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Missing {
    /// As `--var` takes it. It is empty for a value that has no name.
    pub path: String,
    /// Nothing defines it, as against a fact or a result that only a real run would have.
    pub is_undefined: bool,
}

/// The variables of one host at one place.
#[derive(Clone)]
pub(super) struct Evaluator {
    pub store: Arc<Store>,
    pub scope: Arc<Scope>,
    pub host: usize,
    trace: Arc<Mutex<Trace>>,
    /// The path of these variables, if they are another host's.
    prefix: String,
}

impl fmt::Debug for Evaluator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("variables")
    }
}

/// A value that is not known. Any field of it is another.
#[derive(Debug)]
struct Unknown {
    missing: Missing,
    evaluator: Evaluator,
}

/// A mapping whose fields are looked at only when a template asks for them.
#[derive(Debug)]
struct View {
    map: Value,
    path: String,
    holds_templates: bool,
    evaluator: Evaluator,
}

/// `hostvars`.
#[derive(Debug)]
struct HostVars(Evaluator);

pub(super) fn invalid(message: String) -> Error {
    Error::new(ErrorKind::InvalidOperation, message)
}

fn below(path: &str, key: &Jinja) -> String {
    if path.is_empty() { String::new() } else { format!("{path}.{key}") }
}

impl Evaluator {
    pub fn new(store: &Arc<Store>, scope: &Arc<Scope>, host: usize) -> Self {
        Self { store: store.clone(), scope: scope.clone(), host, trace: Arc::default(), prefix: String::new() }
    }

    pub fn of(state: &State) -> Result<Arc<Self>, Error> {
        state
            .lookup(EVALUATOR)
            .and_then(|it| it.downcast_object())
            .ok_or_else(|| invalid("there are no variables".into()))
    }

    pub fn trace(&self) -> MutexGuard<'_, Trace> {
        self.trace.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The value with every template in it filled in. What is not known stands as a mark.
    pub fn value(&self, written: &Value) -> Result<Value, String> {
        Ok(match written {
            Value::String(text) => self.template(text)?,
            Value::Array(items) => items.iter().map(|item| self.value(item)).collect::<Result<_, _>>()?,
            Value::Object(entries) => Value::Object(self.fields(entries)?),
            other => other.clone(),
        })
    }

    pub fn fields(&self, written: &Keywords) -> Result<Keywords, String> {
        let mut fields = Keywords::new();
        for (key, value) in written {
            let value = self.value(value)?;
            if value != OMIT {
                fields.insert(arguments::text(&self.template(key)?), value);
            }
        }
        Ok(fields)
    }

    /// Whether all of these hold. `None` if that is not known.
    pub fn holds(&self, conditions: &[Value]) -> Result<Option<bool>, String> {
        let mut outcome = Some(true);
        for condition in conditions {
            let earlier = self.trace().missing.len();
            let value = match self.value(condition)? {
                Value::String(text) if !text.contains(unknown::is_mark) && !text.trim().is_empty() => {
                    self.expression(&escaped(&text, false), true)?
                }
                Value::String(text) if text.trim().is_empty() => {
                    condition.as_str().is_some_and(|it| it.trim().is_empty()).into()
                }
                other => other,
            };
            match value {
                _ if self.trace().missing.len() > earlier => outcome = None,
                Value::Bool(false) | Value::Null => return Ok(Some(false)),
                Value::Array(items) if items.is_empty() => return Ok(Some(false)),
                Value::Number(number) if number.as_i64() == Some(0) => return Ok(Some(false)),
                _ => {}
            }
        }
        Ok(outcome)
    }

    /// A template that is one expression keeps that expression's type.
    fn template(&self, text: &str) -> Result<Value, String> {
        if text.contains("{%") || text.contains("{#") && !text.contains("${#") {
            let source = COLLECTION.replace_all(text, "$1");
            let rendered = self.guarded(&|root| Ok(ENVIRONMENT.render_str(&source, root)?.into()))?;
            return Ok(rendered.as_str().and_then(literal).unwrap_or(rendered));
        }
        let mut filled = String::new();
        let mut rest = text;
        while let Some((before, after)) = rest.split_once("{{") {
            let end = expression_end(after).ok_or("this template has `{{` with no `}}`")?;
            let source = &after[..end];
            let value = self.expression(&escaped(source.trim_start_matches('-').trim_end_matches('-'), true), false)?;
            rest = if source.ends_with('-') { after[end + 2..].trim_start() } else { &after[end + 2..] };
            if before.len() + end + 4 == text.trim_end_matches('\n').len() && before.is_empty() && filled.is_empty() {
                return Ok(value);
            }
            filled += if source.starts_with('-') { before.trim_end() } else { before };
            filled += &arguments::text(&value);
            limits::check_size(filled.len())?;
        }
        Ok((filled + rest).into())
    }

    fn expression(&self, source: &str, is_condition: bool) -> Result<Value, String> {
        let source = COLLECTION.replace_all(source, "$1");
        self.guarded(&|root| {
            let value = ENVIRONMENT.compile_expression_owned(source.to_string())?.eval(root)?;
            match is_condition {
                true => Ok(value.is_true().into()),
                // `'a' if false` is undefined too, and prints nothing.
                false if value.is_undefined() && source.contains(" if ") => Ok("".into()),
                false if value.is_undefined() => Err(invalid(format!("`{}` has no value", source.trim()))),
                false => json(&value),
            }
        })
    }

    /// A result that rests on something unknown is unknown itself, and so is an error that does.
    fn guarded(&self, evaluate: &dyn Fn(Jinja) -> Result<Value, Error>) -> Result<Value, String> {
        let earlier = self.trace().missing.len();
        let result = evaluate(Jinja::from_object(self.clone()));
        if result.as_ref().is_err_and(|error| matches!(error.kind(), ErrorKind::UnknownFilter | ErrorKind::UnknownTest))
        {
            self.unknown("", false);
        }
        let is_unknown = self.trace().missing.len() > earlier;
        match result {
            Err(error) if error.kind() == ErrorKind::OutOfFuel => {
                Err(format!("this template takes more than the limit of {} operations", limits::TEMPLATE_STEPS))
            }
            Err(error) if !is_unknown || error.kind() == ErrorKind::SyntaxError => {
                Err(error.detail().map_or_else(|| format!("this template fails: {}", error.kind()), str::to_owned))
            }
            Ok(value) if !is_unknown || value.as_str().is_some_and(|text| text.contains(unknown::is_mark)) => Ok(value),
            _ => Ok(unknown::WORD.into()),
        }
    }

    pub fn unknown(&self, path: &str, is_undefined: bool) -> Jinja {
        let missing = Missing { path: path.to_owned(), is_undefined };
        self.trace().missing.push(missing.clone());
        Jinja::from_object(Unknown { missing, evaluator: self.clone() })
    }

    /// A value as a template sees it. `path` names it to the user.
    pub fn shown(&self, value: &Value, path: &str, holds_templates: bool) -> Jinja {
        match value {
            Value::String(text) if holds_templates && (text.contains("{{") || text.contains("{%")) => {
                self.defined_as(text, path)
            }
            // A table with an unknown cell can still be searched, and an object with unknown fields be parsed.
            Value::String(text)
                if text.contains(unknown::TEXT)
                    || !text.is_empty() && text.trim().chars().all(unknown::is_mark) && !text.trim().is_empty() =>
            {
                self.unknown(path, false)
            }
            Value::Array(items) => {
                let each = items
                    .iter()
                    .enumerate()
                    .map(|(at, item)| self.shown(item, &below(path, &at.into()), holds_templates));
                each.collect::<Vec<_>>().into()
            }
            Value::Object(_) => Jinja::from_object(View {
                map: value.clone(),
                path: path.to_owned(),
                holds_templates,
                evaluator: self.clone(),
            }),
            scalar => Serde(scalar).into(),
        }
    }

    fn defined_as(&self, text: &str, path: &str) -> Jinja {
        let (earlier, depth, lookups) = {
            let mut trace = self.trace();
            trace.depth += 1;
            trace.lookups += 1;
            (trace.missing.len(), trace.depth, trace.lookups)
        };
        let value = match depth > limits::VARIABLE_DEPTH || lookups > limits::LOOP_ROUNDS {
            true => Err(format!("`{path}` is defined in terms of itself, or of too many others")),
            false => self.template(text),
        };
        let mut trace = self.trace();
        trace.depth -= 1;
        trace.missing.iter_mut().skip(earlier).filter(|it| it.path.is_empty()).for_each(|it| it.path = path.to_owned());
        let is_unknown = trace.missing.len() > earlier;
        drop(trace);
        match value {
            Ok(Value::String(text)) if is_unknown => text.into(),
            Ok(value) => self.shown(&value, path, false),
            Err(cause) => invalid(cause).into(),
        }
    }
}

/// Takes back the note that a value is missing, as the template does without it.
pub(super) fn forget(value: &Jinja) {
    if let Some(Unknown { missing, evaluator }) = value.downcast_object_ref() {
        let mut trace = evaluator.trace();
        if let Some(at) = trace.missing.iter().rposition(|other| other == missing) {
            trace.missing.remove(at);
        }
    }
}

/// Whether a value is undefined, for a template that allows for that.
pub(super) fn is_undefined(value: &Jinja) -> bool {
    let Some(found) = value.downcast_object_ref::<Unknown>().filter(|it| it.missing.is_undefined) else {
        return value.is_undefined();
    };
    forget(value);
    found.evaluator.trace().doubts.push(Omission::PassedOver(Passed::Undefined(found.missing.path.as_str().into())));
    true
}

pub(super) fn json(value: &Jinja) -> Result<Value, Error> {
    json_within(value, 0, &mut 0)
}

fn json_within(value: &Jinja, depth: usize, size: &mut usize) -> Result<Value, Error> {
    *size += 32 + value.as_str().map_or(0, str::len);
    limits::check_size(if depth > limits::NESTING { usize::MAX } else { *size }).map_err(invalid)?;
    if let Some(view) = value.downcast_object_ref::<View>() {
        *size += view.map.to_string().len();
        return if view.holds_templates {
            view.evaluator.deeper(&view.map).map_err(invalid)
        } else {
            Ok(view.map.clone())
        };
    }
    if value.downcast_object_ref::<Unknown>().is_some() {
        return Ok(unknown::WORD.into());
    }
    Ok(match value.kind() {
        ValueKind::Undefined | ValueKind::None => Value::Null,
        ValueKind::Bool => value.is_true().into(),
        ValueKind::Number => serde_json::from_str(&value.to_string()).unwrap_or_default(),
        ValueKind::Seq | ValueKind::Iterable => {
            value.try_iter()?.map(|item| json_within(&item, depth + 1, size)).collect::<Result<_, _>>()?
        }
        ValueKind::Map => {
            let mut fields = Keywords::new();
            for key in value.try_iter()? {
                fields.insert(key.to_string(), json_within(&value.get_item(&key)?, depth + 1, size)?);
            }
            Value::Object(fields)
        }
        ValueKind::Invalid => return Err(invalid(value.to_string())),
        _ => value.to_string().into(),
    })
}

impl Evaluator {
    /// As [`Evaluator::value`], for a mapping or a file that may hold itself.
    pub fn deeper(&self, written: &Value) -> Result<Value, String> {
        let mut trace = self.trace();
        trace.depth += 1;
        trace.lookups += 1;
        let is_endless = trace.depth > limits::VARIABLE_DEPTH || trace.lookups > limits::LOOP_ROUNDS;
        drop(trace);
        let value =
            if is_endless { Err("a variable is defined in terms of itself".to_owned()) } else { self.value(written) };
        self.trace().depth -= 1;
        value
    }
}

/// Ansible reads text that looks like a list or a boolean as one.
fn literal(text: &str) -> Option<Value> {
    match text.trim() {
        "True" => Some(true.into()),
        "False" => Some(false.into()),
        list if list.starts_with('[') => serde_json::from_str(&list.replace('\'', "\"")).ok(),
        _ => None,
    }
}

/// Where the `}}` is that ends an expression.
fn expression_end(text: &str) -> Option<usize> {
    let (mut depth, mut quote) = (0_usize, None);
    for (at, each) in text.char_indices() {
        match (each, quote) {
            (_, Some(open)) => quote = Some(open).filter(|open| *open != each),
            ('"' | '\'', _) => quote = Some(each),
            ('{', _) => depth += 1,
            ('}', _) if depth == 0 && text[at..].starts_with("}}") => return Some(at),
            ('}', _) => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    None
}

/// Between `{{` and `}}` Ansible takes every backslash as it is. Elsewhere Python keeps those that mean nothing.
fn escaped(source: &str, all: bool) -> String {
    let mut result = String::new();
    let mut characters = source.chars().peekable();
    while let Some(each) = characters.next() {
        result.push(each);
        if each == '\\' {
            result.push(characters.next_if(|next| !all && "\\nt'\"".contains(*next)).unwrap_or('\\'));
        }
    }
    result
}

impl Object for Evaluator {
    fn get_value(self: &Arc<Self>, key: &Jinja) -> Option<Jinja> {
        let name = key.as_str()?;
        match name {
            EVALUATOR => return Some(Jinja::from_dyn_object(self.clone())),
            "hostvars" => return Some(Jinja::from_object(HostVars(Self::clone(self)))),
            "vars" => return Some(Jinja::from_dyn_object(self.clone())),
            _ => {}
        }
        let path = format!("{}{name}", self.prefix);
        self.trace().reads_given |= self.store.hosts[self.host].choices.contains(name);
        let found = self.store.find(name, self.host, &self.scope);
        if !matches!(found, Some(Found::Given(_))) {
            let host = &self.store.hosts[self.host];
            let mut trace = self.trace();
            trace.doubts.extend(host.doubts.get(name).into_iter().flatten());
            trace.reads_stored |= host.facts.contains_key(name) && !host.choices.contains(name);
        }
        Some(match found {
            Some(Found::Written(value)) => self.shown(&value, &path, true),
            Some(Found::Fact(value)) => self.shown(&value, name, false),
            Some(Found::Given(value)) => {
                self.trace().reads_given = true;
                self.shown(
                    &value,
                    &path,
                    self.store.given.contains_key(name) || !self.store.hosts[self.host].facts.contains_key(name),
                )
            }
            None if ENVIRONMENT.globals().any(|(global, _)| global == name) => return None,
            None => self.unknown(&path, true),
        })
    }

    fn enumerate(self: &Arc<Self>) -> Enumerator {
        Enumerator::Values(self.store.hosts[self.host].facts.keys().map(Jinja::from).collect())
    }

    fn is_true(self: &Arc<Self>) -> bool {
        true
    }
}

impl Object for HostVars {
    fn get_value(self: &Arc<Self>, key: &Jinja) -> Option<Jinja> {
        let host = *self.0.store.by_name.get(key.as_str()?)?;
        let prefix = if host == self.0.host { String::new() } else { format!("hostvars.{key}.") };
        Some(Jinja::from_object(Evaluator { host, prefix, ..self.0.clone() }))
    }

    fn enumerate(self: &Arc<Self>) -> Enumerator {
        Enumerator::Values(self.0.store.hosts.iter().skip(1).map(|host| Jinja::from(&host.name)).collect())
    }
}

impl Object for View {
    fn get_value(self: &Arc<Self>, key: &Jinja) -> Option<Jinja> {
        let value = unknown::field(&self.map, &key.to_string())?;
        Some(self.evaluator.shown(value, &below(&self.path, key), self.holds_templates))
    }

    fn enumerate(self: &Arc<Self>) -> Enumerator {
        let keys = self.map.as_object().into_iter().flat_map(Keywords::keys);
        Enumerator::Values(keys.filter(|key| *key != unknown::WORD).map(Jinja::from).collect())
    }

    fn is_true(self: &Arc<Self>) -> bool {
        self.map.as_object().is_some_and(|map| !map.is_empty())
    }
}

impl Object for Unknown {
    fn get_value(self: &Arc<Self>, key: &Jinja) -> Option<Jinja> {
        // A search for text, and an index, ask for the whole value.
        let is_field =
            key.as_str().is_some_and(|key| key.chars().all(|it| it.is_alphanumeric() || "_.-/".contains(it)));
        let is_text = self
            .missing
            .path
            .rsplit('.')
            .next()
            .is_some_and(|last| last.starts_with("std") || last == "group_names" || last == "msg")
            || self.missing.path.starts_with("groups.");
        if !is_field || is_text {
            return Some(Jinja::from_dyn_object(self.clone()));
        }
        forget(&Jinja::from_dyn_object(self.clone()));
        Some(self.evaluator.unknown(&below(&self.missing.path, key), self.missing.is_undefined))
    }

    fn call_method(self: &Arc<Self>, _: &mut State<'_, '_>, _: &str, _: &[Jinja]) -> Result<Jinja, Error> {
        Ok(Jinja::from_dyn_object(self.clone()))
    }

    fn render(self: &Arc<Self>, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(unknown::WORD)
    }
}
