//! The other files that a playbook names: tasks, roles, playbooks and variables.

use std::sync::Arc;

use serde_json::Value;

use super::arguments::{self, FREE_FORM, list};
use super::player::{Frame, Party, Player};
use super::plays::variables;
use super::syntax::{self, Keywords, Play, Task, Tasks};
use super::variables::{Folder, LOCALHOST, Scope, joined, parent};
use super::{Playbook, start_of};
use crate::journal::{Omission, Origin, Passed};
use crate::plan::{JobId, PlanError, limits, unknown};
use crate::snapshot::Lined;

/// One file or role that some hosts include, with the variables of the include's loop.
struct Inclusion {
    name: String,
    arguments: Keywords,
    locals: Keywords,
    /// Its `when` is left to each of its tasks, as it is not known.
    is_in_doubt: bool,
    hosts: Vec<usize>,
}

impl Playbook {
    /// A file of a role, such as `defaults/main`.
    fn of_role(&self, role: &str, part: &str, name: &str) -> Result<Option<(String, Arc<Lined>)>, PlanError> {
        let path = joined(role, &format!("{part}/{name}"));
        self.document(&[format!("{path}.yml"), format!("{path}.yaml"), path])
    }

    fn tasks(&self, path: &str, document: &Lined) -> Result<Tasks, PlanError> {
        syntax::tasks(document, start_of(path)).map_err(|(origin, cause)| self.error(origin, cause))
    }
}

impl Player {
    pub(super) fn lacks(&mut self, place: Origin, name: &str) {
        self.ledger.omit(place, Omission::PassedOver(Passed::MissingFile(name.into())));
    }

    pub(super) fn import_playbook(&mut self, job: JobId, play: &Play, mut scope: Scope) -> Result<(), PlanError> {
        if scope.depth > limits::NESTING {
            return Err(self.playbook.error(
                play.origin,
                format!("playbooks import one another past the limit of {} levels", limits::NESTING),
            ));
        }
        self.count(play.origin)?;
        let written = &play.keywords["import_playbook"];
        let name = self.setting(Some(written), &Arc::new(scope.clone()), LOCALHOST);
        let name = arguments::text(name.as_ref().unwrap_or(written));
        let Some((path, document)) = self.playbook.document(&[joined(&scope.folder.playbook, &name)])? else {
            self.lacks(play.origin, &name);
            return Ok(());
        };
        let plays =
            syntax::plays(&document, start_of(&path)).map_err(|(origin, cause)| self.playbook.error(origin, cause))?;
        scope.folder = Folder { file: parent(&path), playbook: parent(&path), role: None };
        let scope = Arc::new(scope);
        plays.into_iter().rev().for_each(|play| self.push(job, Frame::Play(play, scope.clone())));
        Ok(())
    }

    /// A file that is not there leaves its variables undefined, and they are asked for if they matter.
    pub(super) fn read_vars(
        &mut self,
        names: &[Value],
        scope: &Arc<Scope>,
        host: usize,
    ) -> Result<Keywords, PlanError> {
        let names = names.iter().filter_map(|name| self.setting(Some(name), scope, host));
        let paths: Vec<_> = names.flat_map(|name| scope.folder.candidates("vars", &arguments::text(&name))).collect();
        Ok(self.playbook.document(&paths)?.map(|(_, document)| variables(syntax::json(&document))).unwrap_or_default())
    }

    pub(super) fn read_play_vars(&mut self, play: &Play, scope: &Arc<Scope>) -> Result<(), PlanError> {
        for prompt in list(play.keywords.get("vars_prompt")) {
            if let (Some(name), Some(default)) = (prompt["name"].as_str(), prompt.get("default")) {
                Arc::make_mut(&mut self.store).play_vars.insert(name.to_owned(), default.clone());
            }
        }
        for names in list(play.keywords.get("vars_files")) {
            let vars = self.read_vars(list(Some(names)), scope, LOCALHOST)?;
            Arc::make_mut(&mut self.store).play_vars.extend(vars);
        }
        Ok(())
    }

    /// A list of tasks in a role's `tasks` folder has that role's variables and handlers.
    pub(super) fn enter_own_role(&mut self, scope: &mut Scope) -> Result<(), PlanError> {
        let own = self.playbook.file.rsplit('/').next().unwrap_or_default();
        if self
            .playbook
            .files
            .text(&format!("../tasks/{own}"))
            .is_ok_and(|text| text.trim() == self.playbook.text.trim())
        {
            scope.folder.role = Some("..".to_owned());
            self.enter_role("..", &Keywords::new(), &Arc::new(scope.clone()))?;
        }
        Ok(())
    }

    fn enter_role(&mut self, role: &str, arguments: &Keywords, scope: &Arc<Scope>) -> Result<(), PlanError> {
        let read = |part: &str| {
            let name = arguments.get(&format!("{part}_from")).map_or_else(|| "main".to_owned(), arguments::text);
            self.playbook.of_role(role, part, &name)
        };
        let (defaults, vars, handlers) = (read("defaults")?, read("vars")?, read("handlers")?);
        let values =
            |found: Option<(String, Arc<Lined>)>| found.into_iter().flat_map(|(_, it)| variables(syntax::json(&it)));
        let store = Arc::make_mut(&mut self.store);
        store.role_defaults.extend(values(defaults));
        store.play_vars.extend(values(vars));
        if let Some((path, document)) = handlers {
            // A handler does not inherit the conditions of the task that brought its role in.
            let outer = scope.chain().find(|scope| scope.keywords.contains_key("hosts")).cloned().unwrap_or_default();
            let scope = Arc::new(Scope { folder: scope.folder.clone(), ..outer });
            for handler in self.playbook.tasks(&path, &document)?.iter() {
                if self.handlers.iter().all(|(known, _)| known.origin != handler.origin) {
                    self.handlers.push((handler.clone(), scope.clone()));
                }
            }
        }
        Ok(())
    }

    /// Hosts that include the same thing go through it together.
    pub(super) fn include(
        &mut self,
        job: JobId,
        task: &Task,
        hosts: &[usize],
        scope: &Arc<Scope>,
    ) -> Result<(), PlanError> {
        let is_import = !task.module.starts_with("include_");
        let is_role = task.module.ends_with("_role");
        let runs_once = !is_import && self.is_set("run_once", scope, hosts[0]);
        let mut inclusions: Vec<Inclusion> = Vec::new();
        for &host in &hosts[..if runs_once { 1 } else { hosts.len() }] {
            // Two equal items of one host's loop are two inclusions.
            let mut first = 0;
            for locals in self.rounds(task, scope, host)?.unwrap_or_else(|| vec![Keywords::new()]) {
                self.count(task.origin)?;
                let scope = Arc::new(Scope { locals: locals.clone(), ..Scope::clone(scope) });
                let evaluator = self.evaluator(&scope, host);
                let runs = if is_import { Ok(None) } else { evaluator.holds(&scope.gathered("when")) };
                let runs = runs.map_err(|cause| self.playbook.error(task.origin, cause))?;
                let trace = std::mem::take(&mut *evaluator.trace());
                if runs == Some(false) && trace.doubts.is_empty() {
                    self.ledger.note_skip(task.origin, trace.is_users_choice());
                    continue;
                }
                let arguments =
                    evaluator.fields(&task.arguments).map_err(|cause| self.playbook.error(task.origin, cause))?;
                let missing = evaluator.trace().missing.clone();
                drop(evaluator);
                let keys = [FREE_FORM, "file", "name", "role"];
                let name = keys.iter().find_map(|key| arguments.get(*key)).map(arguments::text).unwrap_or_default();
                if name.contains(unknown::is_mark) {
                    self.ask(task.origin, &missing)?;
                    continue;
                }
                let is_in_doubt = runs != Some(true);
                let is_same = |it: &Inclusion| it.name == name && it.locals == locals && it.is_in_doubt == is_in_doubt;
                first += inclusions[first..].iter().position(is_same).unwrap_or_else(|| {
                    inclusions.push(Inclusion {
                        name: name.clone(),
                        arguments,
                        locals: locals.clone(),
                        is_in_doubt,
                        hosts: Vec::new(),
                    });
                    inclusions.len() - 1 - first
                });
                inclusions[first].hosts.push(host);
                first += 1;
            }
        }
        for inclusion in inclusions.into_iter().rev() {
            // An include's keywords are its own, but for these. An import's are its tasks'.
            let mut keywords = Keywords::clone(&task.keywords);
            keywords.retain(|key, _| is_import || key == "vars" || key == "when" && inclusion.is_in_doubt);
            keywords.extend(task.arguments.get("apply").cloned().map(variables).unwrap_or_default());
            let inner = Scope { keywords: Arc::new(keywords), locals: inclusion.locals.clone(), ..Scope::clone(scope) };
            let is_found = if is_role {
                self.include_role(job, &inclusion, inner)?
            } else {
                self.include_tasks(job, &inclusion, inner)?
            };
            if !is_found {
                self.lacks(task.origin, &inclusion.name);
            }
        }
        Ok(())
    }

    fn include_tasks(&mut self, job: JobId, inclusion: &Inclusion, mut scope: Scope) -> Result<bool, PlanError> {
        let Some((path, document)) = self.playbook.document(&scope.folder.candidates("tasks", &inclusion.name))? else {
            return Ok(false);
        };
        scope.folder.file = parent(&path);
        let party = Party { hosts: inclusion.hosts.as_slice().into(), scope: Arc::new(scope) };
        self.push(job, Frame::Tasks(self.playbook.tasks(&path, &document)?, 0, party));
        Ok(true)
    }

    fn include_role(&mut self, job: JobId, inclusion: &Inclusion, mut scope: Scope) -> Result<bool, PlanError> {
        let Folder { playbook, role, .. } = &scope.folder;
        let mut folders = vec![joined(playbook, "roles"), playbook.clone(), joined(playbook, "../roles")];
        folders.extend(role.as_deref().map(|role| joined(role, "..")));
        let mut roles = folders.iter().map(|folder| joined(folder, &inclusion.name));
        let is_role = |role: &String| {
            ["tasks", "defaults", "meta"].iter().any(|it| self.playbook.files.folder(&joined(role, it)).is_some())
        };
        let Some(role) = roles.find(is_role) else { return Ok(false) };
        scope.folder.file = joined(&role, "tasks");
        scope.folder.role = Some(role.clone());
        let party = Party { hosts: inclusion.hosts.as_slice().into(), scope: Arc::new(scope) };
        self.enter_role(&role, &inclusion.arguments, &party.scope)?;
        let entry = inclusion.arguments.get("tasks_from").map(arguments::text);
        match self.playbook.of_role(&role, "tasks", entry.as_deref().unwrap_or("main"))? {
            Some((path, document)) => {
                self.push(job, Frame::Tasks(self.playbook.tasks(&path, &document)?, 0, party.clone()))
            }
            None if entry.is_some() => return Ok(false),
            None => {}
        }
        if let Some((path, document)) = self.playbook.of_role(&role, "meta", "main")?
            && let Lined::Map(entries) = &*document
            && let Some(entry) = entries.iter().find(|entry| entry.key == "dependencies")
        {
            let needed = syntax::roles(&entry.value, start_of(&path))
                .map_err(|(origin, cause)| self.playbook.error(origin, cause))?;
            self.push(job, Frame::Tasks(needed.into(), 0, party));
        }
        Ok(true)
    }
}
