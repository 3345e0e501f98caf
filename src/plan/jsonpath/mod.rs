//! kubectl's JSONPath: paths, and the templates of `-o jsonpath`.

mod path;
mod template;
#[cfg(test)]
mod tests;

use serde_json::Value;

pub(super) use path::Path;
pub(super) use template::Template;

/// What a path selects. It may be written `{.a.b}`, `.a.b` or `a.b`.
pub(crate) fn evaluate<'a>(path: &str, object: &'a Value) -> Result<Vec<&'a Value>, String> {
    Path::relaxed(path)?.select(object)
}

/// A result as kubectl prints it: a string bare, and anything else as JSON.
pub(crate) fn text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

/// The place of the first `wanted` outside quotes and brackets.
pub(super) fn find_outside(text: &str, wanted: impl Fn(char) -> bool) -> Option<usize> {
    let mut quote = None;
    let mut depth = 0_usize;
    let mut escaped = false;
    text.find(|character| {
        match (quote, character) {
            _ if escaped => escaped = false,
            (_, '\\') => escaped = true,
            (Some(open), _) => quote = Some(open).filter(|open| *open != character),
            (None, _) if depth == 0 && wanted(character) => return true,
            (None, '"' | '\'') => quote = Some(character),
            (None, '[' | '(') => depth += 1,
            (None, ']' | ')') => depth = depth.saturating_sub(1),
            _ => {}
        }
        false
    })
}

fn unquoted(text: &str) -> Option<&str> {
    ['"', '\''].into_iter().find_map(|quote| text.strip_prefix(quote)?.strip_suffix(quote))
}

/// Splits at the commas that are outside quotes and brackets.
pub(super) fn split_commas(mut text: &str) -> Vec<&str> {
    let mut parts = Vec::new();
    while let Some(at) = find_outside(text, |character| character == ',') {
        parts.push(&text[..at]);
        text = &text[at + 1..];
    }
    parts.push(text);
    parts
}
