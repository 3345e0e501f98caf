//! A shell script, parsed and checked once for any number of runs.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::{check, syntax};
use crate::model::Name;
use crate::plan::error::Fault;
use crate::plan::files::Remembered;
use crate::plan::{Files, PlanError, unknown};

/// The user's runbook, as text and as a tree.
#[derive(Debug)]
pub(in crate::plan) struct Script {
    pub file: Name,
    pub text: String,
    pub(super) tree: syntax::Node,
    pub(super) uses: syntax::StaticUses,
    /// The names of its own variables.
    pub assigned: BTreeSet<String>,
    /// The variables that the user may give a value.
    pub variables: BTreeSet<String>,
    pub files: Arc<dyn Files>,
}

impl Script {
    pub fn parse(text: &str, file: Name, files: Arc<dyn Files>) -> Result<Self, PlanError> {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        let located = |fault: Fault| fault.located(file, &text);
        require_text(&text).map_err(located)?;
        let (tree, uses) = syntax::parse(&with_shebang_options(&text), 1).map_err(located)?;
        let assigned = uses.assigned();
        check::plan(&uses, &assigned).map_err(located)?;
        let variables = uses.variables();
        Ok(Self { file, text, tree, uses, assigned, variables, files: Arc::new(Remembered::new(files)) })
    }

    pub fn error(&self, line: usize, message: String) -> PlanError {
        Fault { line, message }.located(self.file, &self.text)
    }
}

/// `#!/bin/bash -e` does what `set -e` does.
pub(in crate::plan) fn with_shebang_options(text: &str) -> String {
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
