//! Plans made of a user's runbook and a study's own lines.

use std::collections::BTreeMap;
use std::sync::Arc;

use itertools::Itertools;
use serde_json::Value;

use super::error::suggestion;
use super::{Files, Plan, PlanError, Script, syntax, with_shebang_options};

/// A subshell keeps the runbook's `exit`, `set -e` and traps from reaching the lines around it.
const OPEN: &str = "( :";

/// A word as the shell must be given it.
pub(crate) fn quoted(word: &str) -> String {
    let is_plain = |character: char| character.is_ascii_alphanumeric() || "-_./:=,@%+".contains(character);
    if !word.is_empty() && word.chars().all(is_plain) {
        word.to_owned()
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}

#[derive(Debug)]
struct NoFiles;

impl Files for NoFiles {
    fn text(&self, path: &str) -> Result<String, String> {
        Err(format!("a study's own lines cannot read {path}"))
    }

    fn folder(&self, _: &str) -> Option<Vec<String>> {
        None
    }

    fn documents(&self, _: &str, origin: &str) -> Result<Vec<Value>, String> {
        self.text(origin).map(|_| Vec::new())
    }
}

impl Plan {
    pub fn is_empty(&self) -> bool {
        self.text().trim().is_empty()
    }

    pub fn text(&self) -> &str {
        self.script.as_ref().map_or("", |script| &script.text)
    }

    pub fn given_variables(&self) -> &BTreeMap<String, String> {
        &self.overrides
    }

    /// A value for any other name would change nothing, and look as if the plan did not depend on it.
    pub fn require_variable(&self, name: &str) -> Result<(), String> {
        let known = self.script.iter().flat_map(|script| &script.variables).map(String::as_str).collect_vec();
        let advice = match suggestion(name, known.iter().copied()) {
            _ if known.contains(&name) => return Ok(()),
            _ if self.assigns(name) => {
                return Err(format!(
                    "the plan never sets `{name}=...`, so a value for it would be overwritten; set another variable at its top, and use that"
                ));
            }
            _ if known.is_empty() => format!("; set `{name}=...` at its top, and use `${name}` below"),
            similar if similar.is_empty() => format!("; its variables are {}", known.join(", ")),
            similar => similar,
        };
        Err(format!("the plan has no variable `{name}`{advice}"))
    }

    /// The runbook of [`Plan::followed_by`], for `run` to repeat.
    pub fn text_followed_by(&self, lines: &str) -> String {
        let own = self.text().trim_matches('\n');
        match (self.is_empty(), lines.is_empty()) {
            (true, _) => lines.to_owned(),
            (false, true) => format!("{own}\n"),
            (false, false) => format!("{OPEN}\n{}\n)\n{lines}", with_shebang_options(own)),
        }
    }

    /// This plan and then these lines, however it ends. Its own lines keep their numbers.
    pub fn followed_by(&self, lines: &str) -> Result<Self, PlanError> {
        let Some(script) = self.script.as_ref().filter(|script| !(self.is_empty() && script.lead.is_empty())) else {
            return Self::parse(lines, "the study's plan", Arc::new(NoFiles));
        };
        self.recomposed(script, format!("{}{OPEN}; ", script.lead), format!("{}\n)\n{lines}", script.text))
    }

    /// These commands, on a line 0, and then this plan.
    pub fn preceded_by(&self, commands: &[String]) -> Result<Self, PlanError> {
        let Some(script) = &self.script else { return self.followed_by("")?.preceded_by(commands) };
        let lead = commands.iter().map(|command| format!("{command}; ")).join("") + &script.lead;
        self.recomposed(script, lead, script.text.clone())
    }

    fn recomposed(&self, script: &Script, lead: String, text: String) -> Result<Self, PlanError> {
        let parsed = syntax::parse(&format!("{lead}\n{}", with_shebang_options(&text)), 0);
        let (tree, facts) = parsed.map_err(|fault| fault.located(&script.origin, &text))?;
        let script = Script { lead, text, tree, facts: Arc::new(facts), ..script.clone() };
        Ok(Self { script: Some(Arc::new(script)), ..self.clone() })
    }
}
