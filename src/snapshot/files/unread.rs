//! Whether a file of a folder or an archive that is passed over leaves a gap, so that nothing is lost unsaid.

use serde_json::Value;

use super::source::SourceFile;
use super::triage::{FOR_PEOPLE, FileName, is_hollow};
use crate::model::Kind;
use crate::snapshot::decode::bundle::kind_named;
use crate::snapshot::decode::item::DecodedItem;
use crate::snapshot::split;

/// How the API server's binary encoding begins.
const PROTOBUF: &str = "k8s\0";

/// What can be told of a file that is not read, for this cause.
pub(crate) fn record(source: &SourceFile, cause: &str) -> Option<DecodedItem> {
    let name = FileName::of(source.origin);
    // macOS adds a `._NAME` beside each file, and a bundle has a `KIND-errors.json` even if there were none.
    if name.is_prose || name.stem.is_empty() || name.stem.ends_with("-errors") {
        return None;
    }
    let gap = |what: &str| Some(DecodedItem::gap(source.origin, what.into()));
    // An encoding that is not known still leaves its letters, between zeros.
    let text = source.head.replace('\0', "");
    let text = text.trim();
    if quotes_live_object(text) {
        return gap("was not read, but holds objects: save them alone, as UTF-8");
    } else if name.is_archive {
        return gap("is an archive that was not read: unpack it, or take it out of the folder");
    } else if source.head.starts_with(PROTOBUF) || (name.is_wrapped_data && is_opaque(source.head)) {
        return gap("holds data in a form that is not read: save it as JSON or YAML");
    }
    let is_log = [name.stem, name.folder].iter().any(|it| it.split(['-', '_']).any(|it| it == "log" || it == "logs"));
    if is_kubectls_error(text) && (name.is_data || !is_log) {
        return gap("holds an error from kubectl");
    }
    // A bundle has `pods.json`, or `pods/NAMESPACE.json`.
    let kind = kind_named(name.stem).or_else(|| kind_named(name.folder).filter(|_| name.is_data));
    let failure = failure(text, cause);
    match (kind, failure) {
        (Some(kind), _) if name.is_data && text == "[]" => Some(DecodedItem::Collected(kind)),
        (_, Some(what)) if name.is_data => gap(what),
        (Some(kind), _) if name.is_data || failure.is_some() => {
            Some(DecodedItem::Unread(kind, format!("{}: {cause}", source.origin)))
        }
        (_, what) => what.map(|what| DecodedItem::Suspect(format!("{}: {what}", source.origin))),
    }
}

/// What shows that the command which was to write objects here did not.
fn failure<'a>(text: &str, cause: &'a str) -> Option<&'a str> {
    let is_stub = |start: &str| start.starts_with(&text.split_whitespace().collect::<String>());
    if text.is_empty() {
        Some("is empty, as a failed export is")
    } else {
        let is_web_page = text.starts_with('<');
        (cause == FOR_PEOPLE || is_web_page || is_hollow(text) || is_stub("{\"apiVersion\"") || is_stub("apiVersion:"))
            .then_some(cause)
    }
}

/// The error comes first, or after nothing but warnings.
fn is_kubectls_error(text: &str) -> bool {
    let lines = if split::first_document(text).is_empty() { usize::MAX } else { 1 };
    text.lines().take(lines).any(|line| split::is_complaint(line.as_bytes()))
}

/// Binary, or encrypted and armoured.
fn is_opaque(head: &str) -> bool {
    head.contains(['\0', char::REPLACEMENT_CHARACTER]) || head.starts_with("-----BEGIN ")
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
