//! Takes the objects of kinds that the model does not hold out of a document that does not parse.
//!
//! A bundle is redacted as text, which can break any object in it. Their kinds are therefore told without a parser.

use std::ops::Range;

use super::item::DecodedItem;
use super::raw_document::{RawDocument, Syntax};
use super::yaml;
use crate::model::decode::{Header, ObjectType};
use crate::snapshot::split;

/// The rest of the document with its lines where they were, and an item for each object that was taken out.
pub(super) fn without_other_kinds(raw: &RawDocument) -> Option<(RawDocument, Vec<DecodedItem>)> {
    let mut rest = RawDocument { text: String::new(), ..raw.clone() };
    if raw.syntax == Syntax::Json {
        // An object that is never closed has swallowed whatever came after it.
        let stated = Header::read(&raw.text).ok().filter(|_| split::is_closed(&raw.text))?.object_type();
        return Some((rest, vec![DecodedItem::Damaged(stated.filter(is_other_kind)?, false)]));
    }
    let lines: Vec<&str> = raw.text.split_inclusive('\n').collect();
    let mut kept = lines.clone();
    let mut taken = Vec::new();
    for object in objects(&lines) {
        let Some(object_type) = type_of(&lines[object.clone()]).filter(is_other_kind) else { continue };
        let may_be_cut = object.end == lines.len() && !yaml::is_well_formed(&lines[object.clone()].concat());
        taken.push(DecodedItem::Damaged(object_type, may_be_cut));
        kept[object].fill("\n");
    }
    rest.text = kept.concat();
    (!taken.is_empty()).then_some((rest, taken))
}

/// A `Status` is the API server's refusal to list something.
fn is_other_kind(object_type: &ObjectType) -> bool {
    matches!(object_type.modelled(), Ok(None)) && !object_type.kind.ends_with("List") && object_type.kind != "Status"
}

/// The lines of each item if the document is a list, and otherwise all of them.
fn objects(lines: &[&str]) -> Vec<Range<usize>> {
    let mut content = lines.iter().enumerate().filter(|(_, line)| is_content(line)).peekable();
    let begins_item = |line: &str| line.trim_start().starts_with("- ");
    if !content.peek().is_some_and(|(_, line)| begins_item(line))
        && !content.any(|(_, line)| line.trim_end() == "items:")
    {
        return Vec::from_iter(Some(0..lines.len()));
    }
    let column = content.peek().map_or(0, |(_, line)| indentation(line));
    let mut items = Vec::<Range<usize>>::new();
    for (at, line) in content.filter(|(_, line)| indentation(line) <= column) {
        if let Some(last) = items.last_mut() {
            last.end = at;
        }
        if !begins_item(line) {
            break;
        }
        items.push(at..lines.len());
    }
    items
}

/// `None` unless the object states each of the two keys once: one that has lost its dash has run into the next.
fn type_of(lines: &[&str]) -> Option<ObjectType> {
    let first = lines.iter().find(|line| is_content(line))?;
    let column = first.len() - first.trim_start_matches([' ', '-']).len();
    let value_of = |key: &str| {
        let own = lines.iter().filter(|line| *line == first || indentation(line) == column);
        let values: Vec<_> = own.filter_map(|line| line.get(column..)?.strip_prefix(key)).collect();
        let [value] = values[..] else { return None };
        let word = value.trim().trim_matches(['"', '\'']);
        word.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"./-".contains(&byte)).then_some(word)
    };
    let kind = value_of("kind:").filter(|kind| !kind.is_empty())?;
    Some(ObjectType { api_version: value_of("apiVersion:")?.into(), kind: kind.into() })
}

fn is_content(line: &str) -> bool {
    !matches!(line.trim_start().as_bytes(), [] | [b'#', ..])
}

fn indentation(line: &str) -> usize {
    line.len() - line.trim_start_matches(' ').len()
}
