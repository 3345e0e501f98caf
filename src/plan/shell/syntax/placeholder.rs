//! `<NAME>` and `{{NAME}}`: the blanks that a runbook leaves for the user to fill in.

use std::collections::BTreeMap;

use super::cursor::ends_word;

const LONGEST: usize = 80;

/// The name and the length of the placeholder with which the text starts.
pub(in crate::plan) fn at(text: &str) -> Option<(&str, usize)> {
    let is_plain = |name: &str, others: &str| {
        name.starts_with(|first: char| first.is_ascii_alphabetic() || first == '_')
            && name.chars().all(|it| it.is_ascii_alphanumeric() || others.contains(it))
    };
    let text = &text[..text.floor_char_boundary(LONGEST)];
    if let Some(rest) = text.strip_prefix("{{") {
        let (inside, _) = rest.split_once("}}")?;
        // With no spaces, a dot or a keyword makes it a Go template for kubectl.
        let name = inside.strip_prefix(" .").unwrap_or(inside).trim();
        return (is_plain(name, "_-.") && !matches!(name, "end" | "else")).then_some((name, inside.len() + 4));
    }
    let (name, after) = text.strip_prefix('<')?.split_once('>')?;
    // `sort <in >out`, `sort <in 2> errors` and `sort <in>out` are redirections.
    let is_one = match name.rsplit_once(' ') {
        Some((_, last)) => last.starts_with(char::is_alphabetic) && after.chars().next().is_none_or(ends_word),
        None => !after.starts_with(|next: char| next.is_ascii_alphanumeric() || next == '>'),
    };
    (is_one && is_plain(name, "_-. ")).then_some((name, name.len() + 2))
}

/// Each placeholder in a text, with where it starts and ends.
pub(in crate::plan) fn all(text: &str) -> impl Iterator<Item = (&str, usize, usize)> {
    let starts = text.match_indices(['<', '{']).map(|(start, _)| start);
    starts.filter_map(|start| at(&text[start..]).map(|(name, length)| (name, start, start + length)))
}

/// Quoted text may hold such a thing for other reasons, so only a name that is given a value is replaced there.
pub(in crate::plan) fn filled(text: &str, values: &BTreeMap<String, String>) -> String {
    let mut output = String::new();
    let mut copied = 0;
    for (name, start, end) in all(if values.is_empty() { "" } else { text }) {
        if let Some(value) = values.get(name).filter(|_| start >= copied) {
            output.extend([&text[copied..start], value]);
            copied = end;
        }
    }
    output + &text[copied..]
}
