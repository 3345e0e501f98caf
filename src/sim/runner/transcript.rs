//! What kubectl prints for a change, told from each object as it was before the request and after it.

use std::sync::Arc;

use serde_json::{Value, json};

use super::command::Progress;
use super::targets::{Handle, find, keys_named, select};
use crate::journal::StepError;
use crate::model::{Cluster, Kind, Name, Node, ObjectKey, Version, decode};
use crate::plan::{Call, DryRun, MetadataField, Patch, Printed, Request, Target};
use crate::sim::engine::Context;

/// From this version on, `delete` names the namespace.
const DELETE_NAMES_NAMESPACE: Version = Version::v1(34, 0);

/// As much of an object as tells whether a request changed it.
#[derive(PartialEq)]
enum State {
    Absent,
    /// What is printed does not depend on it.
    Present,
    Node(Box<Node>),
    Encoded(Value),
}

/// The objects of a call, as they were before it.
pub(super) struct Transcript {
    objects: Vec<(ObjectKey, State)>,
    /// How many lines the command had printed by then.
    earlier_lines: usize,
}

/// An object's name as kubectl prints it: `node/a`, `deployment.apps/b`.
pub(super) fn qualified(key: ObjectKey) -> String {
    format!("{}/{}", kind_and_group(key.kind), key.name)
}

fn kind_and_group(kind: Kind) -> String {
    let names = kind.names();
    let group = names.api_version.split_once('/').map(|(group, _)| format!(".{group}"));
    names.name.to_lowercase() + &group.unwrap_or_default()
}

/// The line on standard error. A command that is killed prints none.
pub(super) fn error_line(error: &StepError) -> Option<Printed> {
    Some(Printed::Error(match error {
        StepError::Killed(_) | StepError::Interrupted => return None,
        StepError::NotFound(..) => format!("Error from server (NotFound): {error}"),
        StepError::Answered(reason, _) => format!("Error from server ({reason}): {error}"),
        StepError::DrainRefused { .. } | StepError::NotEvicted { .. } => error.to_string(),
        _ => format!("error: {error}"),
    }))
}

fn keys_of(cluster: &Cluster, target: &Target) -> Vec<ObjectKey> {
    match target.names.is_empty() {
        true => select(cluster, target).into_iter().map(|handle| handle.key(cluster)).collect(),
        false => keys_named(target).collect(),
    }
}

fn manifest_key(manifest: &Value) -> Option<ObjectKey> {
    Some(decode::object(manifest).ok()??.key())
}

fn state(cluster: &Cluster, key: ObjectKey, request: &Request) -> State {
    match (find(cluster, key), request) {
        (None, _) => State::Absent,
        (_, Request::Delete { .. } | Request::Scale { .. } | Request::RolloutRestart(_)) => State::Present,
        (Some(Handle::Node(id)), _) => State::Node(Box::new(cluster.node(id).clone())),
        (Some(Handle::Other(_)), _) if key.kind != Kind::Namespace => State::Present,
        (Some(handle), _) => State::Encoded(handle.encode(cluster)),
    }
}

impl Transcript {
    pub fn begin(cluster: &Cluster, request: &Request, progress: &Progress) -> Self {
        let keys = match request {
            Request::Taint { nodes: target, .. }
            | Request::Cordon { nodes: target, .. }
            | Request::Drain { nodes: target, .. }
            | Request::Metadata { target, .. }
            | Request::Scale { target, .. }
            | Request::Patch { target, .. }
            | Request::SetImage { target, .. }
            | Request::RolloutRestart(target)
            | Request::RolloutUndo { target, .. }
            | Request::RolloutPause { target, .. } => keys_of(cluster, target),
            Request::Delete { targets, .. } => targets.iter().flat_map(|target| keys_of(cluster, target)).collect(),
            Request::Apply { manifests, .. } | Request::Replace(manifests) => {
                manifests.iter().filter_map(manifest_key).collect()
            }
            _ => Vec::new(),
        };
        let objects = keys.into_iter().map(|key| (key, state(cluster, key, request))).collect();
        Self { objects, earlier_lines: progress.printed.len() }
    }

    /// Once the request has been made.
    pub fn end(self, cx: &mut Context, call: &Call, progress: &mut Progress) {
        let request = &call.request;
        let suffix = match call.dry_run {
            None => "",
            Some(DryRun::Client) => " (dry run)",
            Some(DryRun::Server) => " (server dry run)",
        };
        // A dry run of a drain has told already what it would evict.
        let later = progress.printed.split_off(self.earlier_lines);
        for (key, before) in self.objects {
            let is_same = before != State::Present && before == state(&cx.cluster, key, request);
            let is_creation = matches!(request, Request::Apply { .. });
            let has_failed = !progress.errors.is_empty() && (is_same || before == State::Present);
            if before == State::Absent && !is_creation || has_failed && !matches!(request, Request::Delete { .. }) {
                continue;
            }
            let is_same = is_same && call.dry_run.is_none();
            let line = match request {
                Request::Delete { grace, .. } => deletion(&cx.cluster, key, grace.is_some_and(|grace| grace.0 == 0)),
                _ => match outcome(request, &before, is_same) {
                    "" => continue,
                    outcome => format!("{} {outcome}", qualified(key)),
                },
            };
            progress.printed.push(Printed::Line(line + suffix));
            if call.dry_run.is_none() {
                keep_unheld_edit(cx, key, request);
            }
        }
        progress.printed.extend(later.into_iter().map(|printed| match printed {
            Printed::Line(line) => Printed::Line(line + suffix),
            other => other,
        }));
    }
}

fn deletion(cluster: &Cluster, key: ObjectKey, is_forced: bool) -> String {
    let mut line =
        format!("{} \"{}\" {}deleted", kind_and_group(key.kind), key.name, if is_forced { "force " } else { "" });
    if !key.namespace.is_empty() && cluster.version() >= DELETE_NAMES_NAMESPACE {
        line += &format!(" from {} namespace", key.namespace);
    }
    line
}

/// What follows the object's name. Empty where kubectl prints no line.
fn outcome(request: &Request, before: &State, is_same: bool) -> &'static str {
    let either = |same, changed| if is_same { same } else { changed };
    match request {
        Request::Cordon { unschedulable: false, .. } => either("already uncordoned", "uncordoned"),
        Request::Cordon { .. } | Request::Drain { .. } => either("already cordoned", "cordoned"),
        Request::Taint { add, remove, overwrite, .. } => match (add.is_empty(), remove.is_empty()) {
            (true, _) => "untainted",
            (false, true) if !overwrite => "tainted",
            _ => "modified",
        },
        Request::Metadata { field: MetadataField::Annotations, .. } => "annotated",
        Request::Metadata { changes, .. } if changes.iter().all(|(_, value)| value.is_none()) => {
            either("labeled", "unlabeled")
        }
        Request::Metadata { .. } => either("not labeled", "labeled"),
        Request::Scale { .. } => "scaled",
        Request::Patch { patch: Patch::Containers { change, .. }, .. } if change.get("env").is_some() => {
            either("", "env updated")
        }
        Request::Patch { patch: Patch::Containers { .. }, .. } => either("", "resource requirements updated"),
        Request::Patch { .. } => either("patched (no change)", "patched"),
        Request::SetImage { .. } => either("", "image updated"),
        Request::RolloutRestart(_) => "restarted",
        Request::RolloutUndo { .. } => "rolled back",
        Request::RolloutPause { paused: true, .. } => "paused",
        Request::RolloutPause { .. } => "resumed",
        Request::Replace(_) => "replaced",
        _ if *before == State::Absent => "created",
        _ => either("unchanged", "configured"),
    }
}

/// So that a later `get` shows what the model passes over.
fn keep_unheld_edit(cx: &mut Context, key: ObjectKey, request: &Request) {
    let handle = find(&cx.cluster, key);
    let is_stored = key.kind.is_only_stored();
    let edit = match request {
        Request::Metadata { field, changes, .. } => {
            let is_label = *field == MetadataField::Labels;
            let lacks_annotations = matches!(key.kind, Kind::Pod | Kind::Namespace | Kind::ReplicaSet);
            let pair = |(key, value): &(Name, Option<Name>)| (key.as_str(), json!(value));
            let entries: Value = changes.iter().map(pair).collect();
            let section = if is_label { "labels" } else { "annotations" };
            (is_stored || !is_label && lacks_annotations).then(|| json!({"metadata": {section: entries}}))
        }
        Request::Apply { manifests, .. } | Request::Replace(manifests) if is_stored => {
            let is_named = |it: &&Value| it["metadata"]["name"] == key.name.as_str() && manifest_key(it) == Some(key);
            manifests.iter().find(is_named).cloned()
        }
        _ => None,
    };
    if let (Some(handle), Some(edit)) = (handle, edit) {
        Arc::make_mut(&mut cx.unheld_edits).entry((key, handle.pod())).or_default().push(edit);
    }
}
