//! Plays and tasks, as a playbook's YAML gives them.

use std::sync::Arc;

use serde_json::{Map, Value};

use super::{arguments, modules};
use crate::journal::{Location, Origin};
use crate::plan::unknown;
use crate::snapshot::{Lined, LinedEntry};

/// The keys of a task that name no module.
#[rustfmt::skip]
const KEYWORDS: [&str; 47] = [
    "always_run", "any_errors_fatal", "args", "async", "become", "become_exe", "become_flags", "become_method",
    "become_user", "changed_when", "check_mode", "collections", "connection", "debugger", "delay", "delegate_facts",
    "delegate_to", "diff", "environment", "failed_when", "ignore_errors", "ignore_unreachable", "listen", "loop",
    "loop_control", "module_defaults", "name", "no_log", "notify", "poll", "port", "register", "remote_user", "retries",
    "run_once", "static", "sudo", "sudo_user", "tags", "throttle", "timeout", "until", "vars", "when", "block", "rescue",
    "always",
];
const SECTIONS: [&str; 5] = ["pre_tasks", "roles", "tasks", "post_tasks", "handlers"];

/// Keys and their values, as they are written.
pub(super) type Keywords = Map<String, Value>;
/// A list of tasks, which every run shares.
pub(super) type Tasks = Arc<[Arc<Task>]>;
/// The error is a place and a cause.
pub(super) type Parsed<T> = Result<T, (Origin, String)>;

/// A play, or the import of a playbook.
#[derive(Debug)]
pub(super) struct Play {
    pub origin: Origin,
    pub keywords: Arc<Keywords>,
    /// `pre_tasks`, then `roles` with `tasks`, then `post_tasks`. Handlers run after each.
    pub sections: [Tasks; 3],
    pub handlers: Tasks,
    /// It stands for a list of tasks, which names no hosts.
    pub is_task_list: bool,
}

/// A task or a block.
#[derive(Debug)]
pub(super) struct Task {
    /// The line that names its module.
    pub origin: Origin,
    pub keywords: Arc<Keywords>,
    /// Without its collection. It is empty for a block.
    pub module: String,
    pub arguments: Keywords,
    /// A block's tasks, its `rescue` and its `always`.
    pub block: Option<[Tasks; 3]>,
    /// As it is written, it may change the cluster.
    pub changes: bool,
}

pub(super) fn on_line(start: Origin, line: usize) -> Origin {
    match start {
        Origin::Plan(location) => Origin::Plan(Location { line, ..location }),
        Origin::Followed(location) => Origin::Followed(Location { line, ..location }),
        other => other,
    }
}

pub(super) fn json(value: &Lined) -> Value {
    match value {
        Lined::Scalar(scalar) => scalar.clone(),
        Lined::Secret => unknown::WORD.into(),
        Lined::List(items) => items.iter().map(json).collect(),
        Lined::Map(entries) => Value::Object(keywords(entries, &[])),
    }
}

fn keywords(entries: &[LinedEntry], left_out: &[&str]) -> Keywords {
    let kept = entries.iter().filter(|entry| !left_out.contains(&entry.key.as_str()));
    kept.map(|entry| (entry.key.clone(), json(&entry.value))).collect()
}

fn get<'a>(entries: &'a [LinedEntry], key: &str) -> Option<&'a LinedEntry> {
    entries.iter().rfind(|entry| entry.key == key)
}

fn items(list: &Lined, place: Origin) -> Parsed<&[Lined]> {
    match list {
        Lined::List(items) => Ok(items),
        Lined::Scalar(Value::Null) => Ok(&[]),
        _ => Err((place, "this must be a list, with `- ` before each entry".to_owned())),
    }
}

pub(super) fn short_name(module: &str) -> &str {
    module.rsplit('.').next().unwrap_or(module)
}

/// A list of tasks is one play.
pub(super) fn plays(document: &Lined, start: Origin) -> Parsed<Vec<Arc<Play>>> {
    let is_play = |item: &Lined| {
        let tells =
            |entry: &LinedEntry| matches!(short_name(&entry.key), "hosts" | "import_playbook" | "tasks" | "roles");
        matches!(item, Lined::Map(entries) if entries.iter().any(tells))
    };
    let listed = items(document, start)?;
    if !listed.iter().any(is_play) {
        let none = || Tasks::from([]);
        let sections = [none(), tasks(document, start)?, none()];
        let play = Play { origin: start, keywords: Arc::default(), sections, handlers: none(), is_task_list: true };
        return Ok(vec![Arc::new(play)]);
    }
    listed.iter().map(|item| play(item, start).map(Arc::new)).collect()
}

fn play(item: &Lined, start: Origin) -> Parsed<Play> {
    let Lined::Map(entries) = item else { return Err((start, "each play must be a mapping with `hosts:`".to_owned())) };
    let origin = on_line(start, get(entries, "hosts").or(entries.first()).map_or(1, |entry| entry.line));
    let mut own = keywords(entries, &SECTIONS);
    let import = entries.iter().find(|entry| matches!(short_name(&entry.key), "import_playbook" | "include"));
    own.extend(import.map(|entry| ("import_playbook".to_owned(), json(&entry.value))));
    if import.is_none() && !own.contains_key("hosts") {
        return Err((origin, "this play has no `hosts:`".to_owned()));
    }
    if let Some(entry) =
        entries.iter().find(|entry| matches!(entry.key.as_str(), "task" | "role" | "pre-tasks" | "post-tasks"))
    {
        return Err((
            on_line(start, entry.line),
            format!("a play has no key `{}`; its lists are {}", entry.key, SECTIONS.join(", ")),
        ));
    }
    let mut main = match get(entries, "roles") {
        Some(entry) => roles(&entry.value, on_line(start, entry.line))?,
        None => Vec::new(),
    };
    main.extend(part(entries, "tasks", start)?.iter().cloned());
    Ok(Play {
        origin,
        keywords: Arc::new(own),
        sections: [part(entries, "pre_tasks", start)?, main.into(), part(entries, "post_tasks", start)?],
        handlers: part(entries, "handlers", start)?,
        is_task_list: false,
    })
}

fn part(entries: &[LinedEntry], key: &str, start: Origin) -> Parsed<Tasks> {
    get(entries, key).map_or(Ok(Tasks::from([])), |entry| tasks(&entry.value, on_line(start, entry.line)))
}

/// A play's roles, or those that a role depends on, as the tasks that import them.
pub(super) fn roles(list: &Lined, place: Origin) -> Parsed<Vec<Arc<Task>>> {
    let import = |item: &Lined| {
        let (origin, written) = match item {
            Lined::Map(entries) => (on_line(place, entries.first().map_or(1, |it| it.line)), keywords(entries, &[])),
            name => (place, Keywords::from_iter([("role".to_owned(), json(name))])),
        };
        let name = written.get("role").or(written.get("name")).cloned().unwrap_or_default();
        let (mut keywords, parameters): (Keywords, Keywords) =
            written.into_iter().partition(|(key, _)| KEYWORDS.contains(&key.as_str()));
        if let Value::Object(vars) = keywords.entry("vars").or_insert_with(|| Keywords::new().into()) {
            vars.extend(parameters);
        }
        let arguments = Keywords::from_iter([("name".to_owned(), name)]);
        let module = "import_role".to_owned();
        Arc::new(Task { origin, keywords: Arc::new(keywords), module, arguments, block: None, changes: true })
    };
    Ok(items(list, place)?.iter().map(import).collect())
}

pub(super) fn tasks(list: &Lined, place: Origin) -> Parsed<Tasks> {
    items(list, place)?.iter().map(|item| task(item, place).map(Arc::new)).collect()
}

fn task(item: &Lined, place: Origin) -> Parsed<Task> {
    let Lined::Map(entries) = item else {
        return Err((place, "each task must be a mapping that names a module".to_owned()));
    };
    let first = on_line(place, entries.first().map_or(place.line(), |entry| entry.line));
    let is_module = |entry: &&LinedEntry| !KEYWORDS.contains(&entry.key.as_str()) && !entry.key.starts_with("with_");
    let named: Vec<_> = entries.iter().filter(is_module).collect();
    let entry = match (&named[..], get(entries, "block")) {
        ([], Some(_)) => {
            let block =
                [part(entries, "block", place)?, part(entries, "rescue", place)?, part(entries, "always", place)?];
            return Ok(Task {
                origin: first,
                keywords: Arc::new(keywords(entries, &["block", "rescue", "always"])),
                module: String::new(),
                arguments: Keywords::new(),
                changes: block.iter().any(|tasks| tasks.iter().any(|task| task.changes)),
                block: Some(block),
            });
        }
        ([], None) => return Err((first, "this task names no module".to_owned())),
        ([entry], None) => *entry,
        ([other], Some(_)) => return Err((on_line(place, other.line), format!("a block has no key `{}`", other.key))),
        ([one, other, ..], _) => {
            let cause = format!("this task has both `{}` and `{}`, and only one can be its module", one.key, other.key);
            return Err((on_line(place, other.line), format!("{cause}; check their spelling and their indentation")));
        }
    };
    let mut own = keywords(entries, &[entry.key.as_str()]);
    if entry.key == "local_action" {
        own.insert("delegate_to".to_owned(), "localhost".into());
    }
    let (module, mut arguments) = arguments::of_module(&entry.key, json(&entry.value));
    if let Some(Value::Object(more)) = own.remove("args") {
        for (key, value) in more {
            arguments.entry(key).or_insert(value);
        }
    }
    let changes = modules::changes(&module, &arguments);
    Ok(Task { origin: on_line(place, entry.line), keywords: Arc::new(own), module, arguments, block: None, changes })
}
