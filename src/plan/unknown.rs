//! Marks for text that a real run would have and a rehearsal cannot know.
//!
//! A mark flows through variables, pipes and files like any character. Printing it is harmless; deciding anything by
//! it is an error.

use serde_json::Value;

/// Any number of lines, such as the output of `kubectl describe` or of a skipped command.
pub(super) const TEXT: &str = "\u{e000}";
/// One value, such as a pod's IP address or `$USER`.
pub(super) const WORD: &str = "\u{e001}";
/// What `date` prints. It may be stamped on an object.
pub(super) const DATE: &str = "\u{e002}";

pub(super) fn is_mark(character: char) -> bool {
    ('\u{e000}'..='\u{e002}').contains(&character)
}

pub(super) fn shown(text: &str) -> String {
    text.replace(is_mark, "…")
}

/// For text of which every character matters.
pub(super) fn exact(text: &str) -> Result<&str, String> {
    if text.contains(is_mark) { Err(refusal(text)) } else { Ok(text) }
}

/// JSON or YAML with the mark that stands for fields which the model does not hold.
pub(super) fn is_partial_object(text: &str) -> bool {
    text.contains("\"\u{e001}\"")
}

/// For text that is searched: a table row may have an unknown cell, such as its age.
pub(super) fn searchable(text: &str) -> Result<&str, String> {
    let has_known_part = text.chars().any(|character| !is_mark(character) && !character.is_whitespace());
    if has_known_part && !is_partial_object(text) && !text.contains(TEXT) { Ok(text) } else { exact(text) }
}

/// For text that is only tested for being empty, which any known character settles.
pub(super) fn measurable(text: &str) -> Result<&str, String> {
    if text.chars().any(|character| !is_mark(character) && !character.is_whitespace()) { Ok(text) } else { exact(text) }
}

pub(super) fn refusal(text: &str) -> String {
    let source = if text.contains(TEXT) {
        "what a command prints that is not run, is skipped, or is not modelled"
    } else if text.contains(WORD) {
        "a value that the rehearsal does not have (an age, an address, a field that is not modelled, $USER)"
    } else {
        "the date"
    };
    format!("this depends on {source}")
}

/// A map's field. A map that is known only in part holds, under the key [`WORD`], that mark and then the fields that
/// are truly absent; any other field of it comes out as the mark.
pub(super) fn field<'a>(map: &'a Value, name: &str) -> Option<&'a Value> {
    map.get(name).or_else(|| {
        let (mark, absent) = map.get(WORD)?.as_array()?.split_first()?;
        absent.iter().all(|known| known != name).then_some(mark)
    })
}
