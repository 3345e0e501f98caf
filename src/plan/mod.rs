//! The runbook: shell and kubectl syntax in, typed requests out. It does not know who answers them.

mod changes;
mod check;
mod compose;
mod directive;
mod edit;
mod error;
mod files;
mod filters;
pub(crate) mod jsonpath;
mod kubectl;
mod limits;
pub(crate) mod patch;
mod replacement;
mod request;
mod restore;
mod shell;
mod syntax;
#[cfg(test)]
mod tests;
mod text;
mod unknown;
mod wrapper;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use itertools::Itertools;

pub(crate) use compose::quoted;
pub(crate) use edit::{Draft, Edited};
pub(crate) use error::PlanError;
pub(crate) use files::Files;
pub(crate) use replacement::{Marking, NodeOrder, OnTimeout, PoolReplacement, Renewal, parse_allocatable};
pub(crate) use request::*;
pub(crate) use restore::{RestoreFrom, comment, kubectl_of, restoring};
pub(crate) use shell::Interpreter;
pub(crate) use syntax::Written;

use crate::model::Millis;
use error::Fault;
use files::Remembered;
use text::{escapes, format, options, pattern};

/// A runbook, parsed and checked. The default changes nothing.
#[derive(Clone, Debug, Default)]
pub(crate) struct Plan {
    script: Option<Arc<Script>>,
    overrides: BTreeMap<String, String>,
    rollback_at: Option<Millis>,
}

#[derive(Clone, Debug)]
struct Script {
    origin: String,
    /// What a study has put before the text, on a line 0.
    lead: String,
    text: String,
    tree: syntax::Node,
    facts: Arc<syntax::Facts>,
    /// The names of its own variables.
    assigned: BTreeSet<String>,
    /// Those, and the ones that it reads with a default.
    variables: BTreeSet<String>,
    files: Arc<Remembered>,
}

impl Plan {
    pub fn parse(text: &str, origin: &str, files: Arc<dyn Files>) -> Result<Self, PlanError> {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        let parsed = require_text(&text).and_then(|()| syntax::parse(&with_shebang_options(&text), 1));
        let checked = parsed.and_then(|(tree, facts)| {
            let assigned = facts.assigned();
            check::plan(&facts, &assigned).map(|()| (tree, assigned, facts))
        });
        let (tree, assigned, facts) = checked.map_err(|fault| fault.located(origin, &text))?;
        let (variables, facts) = (facts.variables(), Arc::new(facts));
        let (origin, files) = (origin.to_owned(), Arc::new(Remembered::new(files)));
        let script = Script { origin, lead: String::new(), text, tree, facts, assigned, variables, files };
        Ok(Self { script: Some(Arc::new(script)), ..Self::default() })
    }

    /// One command that a shell has already split, as after `--` on the command line. A lone word is read as a script,
    /// so the command may also be given in quotes.
    pub fn from_words(words: &[String], files: Arc<dyn Files>) -> Result<Self, PlanError> {
        let written = |word: &String| {
            // What is not ASCII stays bare, so that a pasted dash or quote is named as such.
            let plainer = word.replace(|character: char| !character.is_ascii(), "x");
            if words.len() == 1 || quoted(&plainer) == plainer { word.clone() } else { quoted(word) }
        };
        Self::parse(&words.iter().map(written).join(" "), "command line", files)
    }

    /// The same plan with these values in place of the first that the script gives those names.
    pub fn with_variables(&self, variables: &[(String, String)]) -> Self {
        let mut plan = self.clone();
        plan.overrides.extend(variables.iter().cloned());
        plan
    }

    fn assigns(&self, name: &str) -> bool {
        self.script.as_ref().is_some_and(|script| script.assigned.contains(name))
    }

    fn files(&self) -> Result<&dyn Files, String> {
        self.script
            .as_ref()
            .map(|script| script.files.as_ref() as &dyn Files)
            .ok_or_else(|| "the plan is empty".to_owned())
    }

    fn error(&self, fault: Fault) -> PlanError {
        let (origin, text) = self.script.as_ref().map_or(("", ""), |script| (&script.origin, &script.text));
        fault.located(origin, text)
    }
}

/// `#!/bin/bash -e` does what `set -e` does.
fn with_shebang_options(text: &str) -> String {
    let (first, rest) = text.split_once('\n').unwrap_or((text, ""));
    match first.strip_prefix("#!").and_then(|line| line.split_once("sh -")) {
        Some((_, options)) if !matches!(options.trim(), "" | "l") => format!("set -{options}\n{rest}"),
        _ => text.to_owned(),
    }
}

fn require_text(text: &str) -> Result<(), Fault> {
    match text.lines().position(|line| line.contains(|character| character == '\0' || unknown::is_mark(character))) {
        Some(index) => {
            Err(Fault { line: index + 1, message: "this is not text; save the plan as a plain script".to_owned() })
        }
        None => Ok(()),
    }
}
