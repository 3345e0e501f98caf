//! `-f`, `apply`, `create -f` and `patch`.

use serde_json::Value;

use super::targets::targets_in;
use super::{Problem, VerbInput, VerbResult};
use crate::model::{Kind, Labels, Millis, Name};
use crate::plan::{Cascade, Patch, Request, limits, patch, unknown};

/// `None` too for a custom resource that shares a built-in kind's name.
pub(super) fn kind_of(manifest: &Value) -> Option<Kind> {
    let group = |api_version: &str| api_version.split_once('/').map(|(group, _)| group.to_owned());
    let written = group(manifest["apiVersion"].as_str()?);
    Kind::parse(manifest["kind"].as_str()?)
        .filter(|kind| written == group(kind.names().api_version) || !written.is_some_and(|group| group.contains('.')))
}

impl VerbInput<'_> {
    pub(super) fn has_files(&self) -> bool {
        self.arguments.text("filename").is_some()
    }

    /// The manifests of `-f` that pass `-l`, each with its namespace.
    pub(super) fn manifests(&mut self) -> VerbResult<Vec<Value>> {
        let mut paths = Vec::new();
        for path in
            self.arguments.all("filename").flat_map(|list| list.split(',')).map(str::to_owned).collect::<Vec<_>>()
        {
            self.find_files(path, 0, &mut paths)?;
        }
        let mut manifests = Vec::new();
        for path in paths {
            let text = self.sources.text(&path)?;
            let origin = if path == "-" { "standard input" } else { &path };
            for manifest in self.sources.documents(&text, origin)? {
                manifests.push(self.completed(manifest, origin)?);
            }
        }
        let selector = self.arguments.selector("selector")?;
        manifests.retain(|manifest| selector.matches(&labels(manifest)));
        if manifests.is_empty() {
            Err(Problem::Refused("no objects were passed with -f".to_owned()))
        } else {
            Ok(manifests)
        }
    }

    fn find_files(&mut self, path: String, depth: usize, found: &mut Vec<String>) -> VerbResult<()> {
        if path.contains("://") {
            return Err(format!("nothing is downloaded; save {path} beside the plan and name that file").into());
        }
        match self.sources.folder(&path).filter(|_| path != "-") {
            Some(_) if depth > 0 && !self.arguments.is_on("recursive") => {}
            Some(_) if depth > limits::NESTING => return Err(format!("the folder {path} nests too deeply").into()),
            Some(names) => {
                for name in names {
                    self.find_files(format!("{}/{name}", path.trim_end_matches('/')), depth + 1, found)?;
                }
            }
            None if depth == 0 || [".json", ".yaml", ".yml"].iter().any(|end| path.ends_with(end)) => found.push(path),
            None => {}
        }
        Ok(())
    }

    fn completed(&self, mut manifest: Value, origin: &str) -> VerbResult<Value> {
        let is_node = kind_of(&manifest) == Some(Kind::Node);
        // A saved object's status is known only in part, and the API server would pass over it anyway.
        if let Some(fields) = manifest.as_object_mut() {
            fields.retain(|name, value| name != "status" || !value.to_string().contains(unknown::WORD));
        }
        // What is not known of a node is nothing that its edit could change in the model.
        for section in ["metadata", "spec"].into_iter().filter(|_| is_node) {
            manifest.get_mut(section).and_then(Value::as_object_mut).and_then(|fields| fields.remove(unknown::WORD));
        }
        unknown::exact(&manifest.to_string())?;
        let has = |field: &str| manifest.pointer(field).is_some_and(Value::is_string);
        let named = if has("/metadata/generateName") { "/metadata/generateName" } else { "/metadata/name" };
        if let Some(lacking) = ["/apiVersion", "/kind", named].into_iter().find(|field| !has(field)) {
            return Err(format!("an object in {origin} has no {}", lacking[1..].replace('/', ".")).into());
        }
        if kind_of(&manifest).is_some_and(|kind| kind.names().namespaced) {
            match (
                manifest["metadata"]["namespace"].as_str().filter(|it| !it.is_empty()),
                self.arguments.text("namespace"),
            ) {
                (Some(own), Some(given)) if own != given => {
                    let message = format!(
                        "the namespace from the provided object \"{own}\" does not match the namespace \"{given}\""
                    );
                    return Err(Problem::Refused(message));
                }
                (Some(_), _) => {}
                (None, _) => manifest["metadata"]["namespace"] = self.namespace().as_str().into(),
            }
        }
        Ok(manifest)
    }
}

fn labels(manifest: &Value) -> Labels {
    let pairs = manifest["metadata"]["labels"].as_object().into_iter().flatten();
    pairs.filter_map(|(key, value)| Some((Name::from(key), Name::from(value.as_str()?)))).collect()
}

fn given_manifests(command: &mut VerbInput) -> VerbResult<Vec<Value>> {
    if let Some(stray) = command.arguments.positional.first() {
        return Err(format!("`{stray}` is not understood here; give each file its own -f").into());
    }
    if !command.has_files() {
        return Err(Problem::Incomplete("this needs -f FILE".to_owned()));
    }
    command.manifests()
}

pub(super) fn apply(command: &mut VerbInput, create_only: bool) -> VerbResult {
    Ok(Request::Apply { manifests: given_manifests(command)?.into(), create_only }.into())
}

/// With `--force` it deletes the objects, waits until they are gone, and creates them.
pub(super) fn replace(command: &mut VerbInput) -> VerbResult {
    let manifests = given_manifests(command)?;
    let arguments = &command.arguments;
    if !arguments.is_on("force") {
        return Ok(Request::Replace(manifests.into()).into());
    }
    if arguments.dry_run()?.is_some() {
        return Err(Problem::Refused("--dry-run can not be used when --force is set".to_owned()));
    }
    let deletion = Request::Delete {
        targets: targets_in(&manifests, true).into_iter().flatten().collect(),
        grace: arguments.seconds("grace-period"),
        wait: true,
        timeout: arguments.timeout().or(Some(Millis::minutes(5))),
        cascade: Cascade::Background,
    };
    Ok(vec![deletion, Request::Apply { manifests: manifests.into(), create_only: true }].into())
}

pub(super) fn patch(command: &mut VerbInput) -> VerbResult {
    let arguments = &command.arguments;
    if let Some(subresource) = arguments.text("subresource").filter(|it| *it != "scale") {
        return Err(format!("--subresource={subresource} is not understood; only `scale` is").into());
    }
    let kind = arguments.text("type").unwrap_or("strategic").to_lowercase();
    if !["strategic", "merge", "json"].contains(&kind.as_str()) {
        return Err(format!("--type takes strategic, merge or json, not `{kind}`").into());
    }
    let text = match (arguments.text("patch"), arguments.text("patch-file")) {
        (Some(text), None) => text.to_owned(),
        (None, Some(path)) => command.sources.text(path)?,
        _ => return Err(Problem::Incomplete("`kubectl patch` needs one of -p and --patch-file".to_owned())),
    };
    let body = patch_body(command, unknown::exact(&text)?)?;
    let patch = match kind.as_str() {
        "json" => patch::operations(&body).map(|_| Patch::Json(body))?,
        _ if !body.is_object() => return Err("a list of operations needs --type=json".to_owned().into()),
        "merge" => Patch::Merge(body),
        _ => Patch::Strategic(body),
    };
    command.for_each_target(false, |target| Request::Patch { target, patch: patch.clone() })
}

fn patch_body(command: &mut VerbInput, text: &str) -> VerbResult<Value> {
    let fault = match serde_json::from_str(text) {
        Ok(body) => return Ok(body),
        Err(_) if text.contains(['“', '”']) => "it has curly quotes; retype them as \"".to_owned(),
        // As in kubectl, what starts like a JSON object is read as JSON alone.
        Err(error) if text.trim_start().starts_with('{') => error.to_string(),
        Err(_) => {
            // Under a key, so that a list of operations is not taken for a list of objects.
            let lines = text.lines().filter(|line| line.trim_end() != "---");
            let wrapped: String = lines.fold("patch:\n".to_owned(), |wrapped, line| wrapped + "  " + line + "\n");
            match command
                .sources
                .documents(&wrapped, "the patch")?
                .pop()
                .and_then(|mut it| it.get_mut("patch").map(Value::take))
            {
                Some(body) if body.is_object() || body.is_array() => return Ok(body),
                _ => "it is neither a map nor a list".to_owned(),
            }
        }
    };
    Err(format!("the patch cannot be read: {fault}").into())
}
