//! `kubectl get`, and its output formats.

use std::cmp::Ordering;

use itertools::Itertools;
use serde_json::{Value, json};

use super::go_template::GoTemplate;
use super::table::{self, ListingTable};
use super::{Invocation, Output, VerbInput, VerbResult, partial};
use crate::model::Kind;
use crate::plan::error::SKIP_ADVICE;
use crate::plan::jsonpath::{self, Path, Template};
use crate::plan::shell::text::natural;
use crate::plan::{Request, unknown};
use crate::util::Order;

/// How a `kubectl get` prints what it finds.
#[derive(Clone, Debug)]
pub(in crate::plan) struct Listing {
    format: Format,
    sort_by: Option<Path>,
    headers: bool,
    /// One object was named, so it is printed on its own and not as a List.
    single: bool,
    /// What kubectl says on standard error if nothing is found.
    pub notice: &'static str,
}

/// The value of `--output`.
#[derive(Clone, Debug)]
enum Format {
    ListingTable(ListingTable),
    Name,
    Json,
    JsonPath(Template),
    Columns(Vec<(String, Path)>),
    Yaml,
    GoTemplate(GoTemplate),
    /// A template in a file, or one that is not understood.
    Unknown,
}

fn can_list(kind: Kind) -> bool {
    use Kind::*;
    matches!(
        kind,
        Node | Namespace
            | Pod
            | Deployment
            | ReplicaSet
            | ReplicationController
            | StatefulSet
            | DaemonSet
            | Job
            | PodDisruptionBudget
    )
}

pub(super) fn get(command: &mut VerbInput) -> VerbResult {
    if command.arguments.is_on("watch") || command.arguments.is_on("watch-only") {
        return Err(format!("--watch runs until someone stops it; {SKIP_ADVICE}").into());
    }
    let unlisted = Invocation { output: Output::UnknownStatus, ..Invocation::default() };
    if command.arguments.text("raw").or(command.arguments.text("subresource")).is_some() {
        return Ok(unlisted);
    }
    let found = command.targets(true)?;
    let format = format(command, found.len() > 1)?;
    let Some(targets) = found.into_iter().map(|it| it.ok().filter(|it| can_list(it.kind))).collect::<Option<Vec<_>>>()
    else {
        return Ok(unlisted);
    };
    let arguments = &command.arguments;
    let is_for_people = matches!(format, Format::ListingTable(_)) && !arguments.is_on("ignore-not-found");
    let listing = Listing {
        notice: if is_for_people { "No resources found\n" } else { "" },
        format,
        sort_by: arguments.text("sort-by").map(Path::relaxed).transpose()?,
        headers: !arguments.is_on("no-headers"),
        single: matches!(&targets[..], [target] if target.names.len() == 1),
    };
    Ok(Invocation { output: Output::Listing(listing), ..targets.into_iter().map(Request::Get).collect_vec().into() })
}

fn format(command: &VerbInput, several_kinds: bool) -> VerbResult<Format> {
    let arguments = &command.arguments;
    let output = arguments.text("output").unwrap_or_default();
    let template = arguments.text("template");
    let (name, detail) = output.split_once('=').unwrap_or((output, template.unwrap_or_default()));
    Ok(match name {
        "" | "wide" if template.is_none() => Format::ListingTable(ListingTable {
            wide: name == "wide",
            namespaces: arguments.is_on("all-namespaces"),
            kinds: several_kinds || arguments.is_on("show-kind"),
            labels: arguments.all("label-columns").flat_map(|list| list.split(',')).map(str::to_owned).collect(),
            all_labels: arguments.is_on("show-labels"),
        }),
        "name" => Format::Name,
        "json" => Format::Json,
        "jsonpath" => Format::JsonPath(Template::parse(detail)?),
        "custom-columns" => Format::Columns(detail.split(',').map(column).try_collect()?),
        "yaml" => Format::Yaml,
        "" | "template" | "go-template" => GoTemplate::parse(detail).map_or(Format::Unknown, Format::GoTemplate),
        "kyaml" | "go-template-file" | "jsonpath-file" | "jsonpath-as-json" | "custom-columns-file" => Format::Unknown,
        _ => {
            return Err(
                format!("-o takes name, json, yaml, wide, jsonpath=... or custom-columns=..., not `{name}`").into()
            );
        }
    })
}

fn column(text: &str) -> Result<(String, Path), String> {
    let (header, path) =
        text.split_once(':').ok_or_else(|| format!("the custom column `{text}` is not HEADER:PATH"))?;
    Ok((header.to_owned(), Path::relaxed(path)?))
}

impl Listing {
    /// `None` where kubectl would fail, as on an index past the end of a list.
    pub fn render(&self, mut objects: Vec<Value>) -> Option<String> {
        if self.single && objects.is_empty() {
            return Some(String::new());
        }
        if self.sort_by.is_some() || !matches!(self.format, Format::ListingTable(_) | Format::Name) {
            objects.iter_mut().for_each(partial::mark);
        }
        if let Some(path) = &self.sort_by {
            // Objects that are written down with no age are as old as each other, and older than what the plan adds.
            let is_age = Path::relaxed("metadata.creationTimestamp").is_ok_and(|age| age == *path);
            let key = |object: &Value| {
                let found = path.select(object).ok()?.first().map(|value| (*value).clone());
                found.filter(|value| !is_age || value != unknown::WORD)
            };
            let mut keyed: Vec<_> =
                objects.into_iter().map(|object| (key(&object).unwrap_or_default(), object)).collect();
            if keyed.len() > 1 && keyed.iter().any(|(key, _)| key == unknown::WORD) {
                return Some(format!("{}\n", unknown::TEXT));
            }
            keyed.order_by(|(left, _), (right, _)| compare(left, right));
            objects = keyed.into_iter().map(|(_, object)| object).collect();
        }
        match &self.format {
            Format::ListingTable(table) => Some(table.render(&objects, self.headers)),
            Format::Name => Some(objects.iter().map(|object| table::qualified_name(object) + "\n").collect()),
            Format::Json => Some(format!("{:#}\n", self.document(objects))),
            Format::JsonPath(template) => {
                let mut output = String::new();
                template.render(&self.document(objects), &mut output).ok().map(|()| output)
            }
            Format::Columns(columns) => self.custom_columns(columns, &objects),
            Format::GoTemplate(template) => Some(template.render(&self.document(objects))),
            Format::Yaml if objects.iter().all(is_held_whole) => {
                let text = crate::snapshot::to_yaml(&self.document(objects)).ok()?;
                // In quotes, the mark tells a filter that the text is known only in part.
                Some(text.replace(unknown::WORD, &format!("\"{}\"", unknown::WORD)))
            }
            Format::Yaml | Format::Unknown => Some(format!("{}\n", unknown::TEXT)),
        }
    }

    fn document(&self, mut objects: Vec<Value>) -> Value {
        if self.single {
            return objects.pop().unwrap_or_default();
        }
        let mut list = json!({"apiVersion": "v1", "kind": "List"});
        list["items"] = objects.into();
        list
    }

    fn custom_columns(&self, columns: &[(String, Path)], objects: &[Value]) -> Option<String> {
        let mut rows = Vec::from_iter(self.headers.then(|| columns.iter().map(|(header, _)| header.clone()).collect()));
        for object in objects {
            let cell = |(_, path): &(String, Path)| {
                let values = path.select(object).ok()?;
                // kubectl prints a map or a list in Go's own notation.
                let text = |value: &Value| {
                    if value.is_object() || value.is_array() { unknown::TEXT.into() } else { jsonpath::text(value) }
                };
                Some(if values.is_empty() { "<none>".to_owned() } else { values.into_iter().map(text).join(",") })
            };
            rows.push(columns.iter().map(cell).collect::<Option<_>>()?);
        }
        Some(table::aligned(&rows))
    }
}

/// All but its status, as for a controller or a budget that the input holds.
fn is_held_whole(marked: &Value) -> bool {
    marked["metadata"].get(unknown::WORD).is_none()
}

/// A missing value sorts first. In text, runs of digits compare as numbers.
fn compare(left: &Value, right: &Value) -> Ordering {
    let scalars = |value: &Value| (!value.is_null(), value.as_bool(), value.as_i64());
    scalars(left).cmp(&scalars(right)).then_with(|| left.as_str().map(natural).cmp(&right.as_str().map(natural)))
}
