//! Whether a file of a folder or an archive that is passed over leaves a gap, so that nothing is lost unsaid.

use serde_json::Value;

use super::source::SourceFile;
use super::triage::{FOR_PEOPLE, FileName};
use crate::model::Kind;
use crate::snapshot::decode::bundle::kind_named;
use crate::snapshot::decode::item::DecodedItem;
use crate::snapshot::split;

/// What can be told of a file that is not read, for this cause.
pub(crate) fn record(source: &SourceFile, cause: &str) -> Option<DecodedItem> {
    let name = FileName::of(source.origin);
    if name.is_prose {
        return None;
    }
    // An encoding that is not known still leaves its letters, between zeros.
    let text = source.head.replace('\0', "");
    if quotes_live_object(&text) {
        let what = "was not read, but holds objects: save them alone, as UTF-8";
        return Some(DecodedItem::gap(source.origin, what.into()));
    }
    // A bundle has `pods.json`, or `pods/NAMESPACE.json`. macOS adds a `._NAME` beside each.
    let folder = source.origin.rsplit(['/', '\\']).nth(1).filter(|_| name.is_data && !name.stem.is_empty());
    let kind = kind_named(name.stem).or_else(|| kind_named(folder?))?;
    match text.trim() {
        "" if name.is_data => Some(DecodedItem::gap(source.origin, "is empty, as a failed export is".into())),
        "[]" if name.is_data => Some(DecodedItem::Collected(kind)),
        start if name.is_data || cause == FOR_PEOPLE || split::is_complaint(start.as_bytes()) => {
            Some(DecodedItem::Unread(kind, format!("{}: {cause}", source.origin)))
        }
        _ => None,
    }
}

/// Scripts and manuals quote manifests, but only a dump has a `resourceVersion`.
fn quotes_live_object(text: &str) -> bool {
    let values_of = |key: &'static str| {
        let pairs = text.lines().filter_map(|line| line.split_once(':'));
        pairs.filter(move |(name, _)| bare(name) == key).map(|(_, value)| bare(value))
    };
    values_of("resourceVersion").next().is_some() && values_of("kind").any(is_modelled)
}

fn bare(word: &str) -> &str {
    word.trim_matches([' ', '\t', '-', '"', ','])
}

fn is_modelled(kind: &str) -> bool {
    Kind::parse(kind.strip_suffix("List").unwrap_or(kind)).is_some()
}

/// A document that is no object, but has objects under a key, as a watch event or an inventory script's output does.
pub(crate) fn wrapper(document: &Value, origin: &str) -> Option<DecodedItem> {
    let is_object = |value: &Value| {
        let kind = value["kind"].as_str().unwrap_or_default();
        (kind == "List" || is_modelled(kind)) && (value["spec"].is_object() || value["items"].is_array())
    };
    let holds_objects = |value: &Value| is_object(value) || value.as_array().is_some_and(|it| it.iter().any(is_object));
    let (key, _) = document.as_object()?.iter().find(|(_, value)| holds_objects(value))?;
    Some(DecodedItem::gap(
        origin,
        format!("has objects under the key {key:?}, where they are not read: take them out with jq"),
    ))
}
