//! A module's arguments: the forms in which a task writes them, and the types that a module reads them as.

use serde_json::Value;

use super::syntax::{Keywords, short_name};
use crate::model::Millis;
use crate::plan::unknown;

/// The key of the text that stands in place of named arguments.
pub(super) const FREE_FORM: &str = "_raw_params";
const COMMAND_OPTIONS: [&str; 6] = ["chdir", "creates", "removes", "executable", "warn", "stdin"];
/// A century.
const MOST_SECONDS: f64 = 3.2e9;

pub(super) fn runs_text(module: &str) -> bool {
    matches!(module, "command" | "shell" | "raw" | "script")
}

/// The module that a task's key names, and its arguments.
pub(super) fn of_module(key: &str, value: Value) -> (String, Keywords) {
    let module = short_name(key);
    let is_action = matches!(module, "action" | "local_action");
    match value {
        Value::String(text) if is_action => {
            let (name, rest) = text.trim().split_once(char::is_whitespace).unwrap_or((&text, ""));
            (short_name(name).to_owned(), pairs(short_name(name), rest))
        }
        Value::Object(mut arguments) if is_action => {
            let (module, mut all) =
                of_module("action", arguments.remove("module").filter(Value::is_string).unwrap_or_default());
            all.append(&mut arguments);
            (module, all)
        }
        Value::String(text) => (module.to_owned(), pairs(module, &text)),
        Value::Object(arguments) => (module.to_owned(), arguments),
        Value::Null => (module.to_owned(), Keywords::new()),
        other => (module.to_owned(), pairs(module, &other.to_string())),
    }
}

/// `name=x state=started`, and the free form that is left.
fn pairs(module: &str, text: &str) -> Keywords {
    let mut arguments = Keywords::new();
    let mut rest = String::new();
    for piece in pieces(text) {
        let is_option = |key: &str| match runs_text(module) {
            true => COMMAND_OPTIONS.contains(&key),
            false => key.chars().all(|each| each.is_ascii_alphanumeric() || each == '_'),
        };
        match piece.trim_end().split_once('=').filter(|(key, _)| is_option(key)) {
            Some((key, value)) => {
                let unquoted = ['"', '\''].iter().find_map(|quote| value.strip_prefix(*quote)?.strip_suffix(*quote));
                arguments.insert(key.to_owned(), unquoted.unwrap_or(value).into());
            }
            None => rest += piece,
        }
    }
    if !rest.trim().is_empty() {
        arguments.insert(FREE_FORM.to_owned(), rest.trim().into());
    }
    arguments
}

/// The text, split after each blank that is outside quotes and templates.
fn pieces(text: &str) -> Vec<&str> {
    let mut pieces = Vec::new();
    let (mut start, mut depth, mut quote) = (0, 0_usize, None);
    for (at, each) in text.char_indices() {
        match each {
            '{' if text[at + 1..].starts_with(['{', '%']) => depth += 1,
            '}' if text[..at].ends_with(['}', '%']) => depth = depth.saturating_sub(1),
            '"' | '\'' if depth == 0 && quote.is_none() => quote = Some(each),
            _ if depth == 0 && quote == Some(each) && !text[..at].ends_with('\\') => quote = None,
            ' ' | '\n' | '\t' if depth == 0 && quote.is_none() => {
                pieces.push(&text[start..=at]);
                start = at + 1;
            }
            _ => {}
        }
    }
    pieces.push(&text[start..]);
    pieces
}

/// The words of the `command` module, which knows quotes and nothing else of the shell.
pub(super) fn words(text: &str) -> Result<Vec<String>, String> {
    let mut words = Vec::new();
    let mut word: Option<String> = None;
    let mut quote = None;
    let mut characters = text.chars().peekable();
    while let Some(each) = characters.next() {
        match (each, quote) {
            ('\\', None) if characters.next_if_eq(&'\n').is_some() => {}
            ('\\', None) => word.get_or_insert_default().extend(characters.next()),
            ('\\', Some('"')) => {
                word.get_or_insert_default().push(characters.next_if(|it| matches!(it, '"' | '\\')).unwrap_or('\\'))
            }
            ('"' | '\'', None) => {
                quote = Some(each);
                word.get_or_insert_default();
            }
            _ if quote == Some(each) => quote = None,
            (_, None) if each.is_whitespace() => words.extend(word.take()),
            _ => word.get_or_insert_default().push(each),
        }
    }
    words.extend(word);
    if quote.is_some() { Err("this command has a quote that is never closed".to_owned()) } else { Ok(words) }
}

/// A value as Python prints it in a template.
pub(super) fn text(value: &Value) -> String {
    let inner = |value: &Value| match value {
        Value::String(text) => format!("'{text}'"),
        Value::Null => "None".to_owned(),
        other => text(other),
    };
    match value {
        Value::Null => String::new(),
        Value::Bool(true) => "True".to_owned(),
        Value::Bool(false) => "False".to_owned(),
        Value::Number(number) => number.to_string(),
        Value::String(text) => text.clone(),
        Value::Array(items) => format!("[{}]", items.iter().map(inner).collect::<Vec<_>>().join(", ")),
        Value::Object(entries) => {
            let entries = entries.iter().map(|(key, value)| format!("'{key}': {}", inner(value)));
            format!("{{{}}}", entries.collect::<Vec<_>>().join(", "))
        }
    }
}

pub(super) fn is_on(value: &Value) -> bool {
    matches!(text(value).trim().to_lowercase().as_str(), "true" | "yes" | "on" | "1" | "y" | "t")
}

/// A list, or one value that stands for a list of one.
pub(super) fn list(value: Option<&Value>) -> &[Value] {
    match value {
        None | Some(Value::Null) => &[],
        Some(Value::Array(items)) => items,
        Some(one) => std::slice::from_ref(one),
    }
}

/// Named values whose templates are filled in. Reading one that is not known is an error.
#[derive(Clone, Copy)]
pub(super) struct Arguments<'a>(pub &'a Keywords);

impl Arguments<'_> {
    pub fn text(self, key: &str) -> Result<Option<String>, String> {
        let Some(value) = self.0.get(key).map(text).filter(|text| !text.is_empty()) else { return Ok(None) };
        match value.contains(unknown::is_mark) {
            true => Err(format!("the value of `{key}` is not known")),
            false => Ok(Some(value)),
        }
    }

    pub fn required(self, key: &str) -> Result<String, String> {
        self.text(key)?.ok_or_else(|| format!("this module needs `{key}`"))
    }

    pub fn is_on(self, key: &str) -> Result<bool, String> {
        Ok(self.text(key)?.is_some_and(|text| is_on(&text.into())))
    }

    /// Less than zero counts as zero.
    pub fn number(self, key: &str) -> Result<Option<f64>, String> {
        let parse = |text: String| match text.trim().parse::<f64>() {
            Ok(number) if number < MOST_SECONDS => Ok(number.max(0.0)),
            _ => Err(format!("`{key}` must be a number below {MOST_SECONDS}, and is `{text}`")),
        };
        self.text(key)?.map(parse).transpose()
    }

    pub fn seconds(self, key: &str) -> Result<Option<Millis>, String> {
        Ok(self.number(key)?.map(|seconds| Millis((seconds * 1000.0) as i64)))
    }
}
