//! What a subshell copies: variables, functions, options and traps.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::plan::shell::syntax::Node;

/// The state that a subshell copies.
#[derive(Clone, Debug, Default)]
pub(super) struct Shell {
    variables: BTreeMap<String, Arc<Variable>>,
    /// For each function being run, what its local variables hide.
    scopes: Vec<Vec<(String, Option<Arc<Variable>>)>>,
    pub functions: Arc<BTreeMap<String, Node>>,
    pub arguments: Arguments,
    pub options: ShellOptions,
    pub exit_trap: Option<Node>,
    pub error_trap: Option<Node>,
    pub function_depth: usize,
    /// Relative to the plan's folder.
    pub folder: String,
    /// `$SECONDS` less the rehearsal's clock.
    pub seconds_offset: i64,
}

/// The positional parameters. `None` where they would come from the user's command line.
pub(super) type Arguments = Option<Arc<[String]>>;

/// The switches of `set` and `shopt`.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct ShellOptions {
    pub errexit: bool,
    pub nounset: bool,
    pub pipefail: bool,
    pub errtrace: bool,
    pub noglob: bool,
    pub nullglob: bool,
    pub inherit_errexit: bool,
}

/// A shell variable. As in bash, a plain one is an array's entry 0.
#[derive(Clone, Debug, Default)]
pub(super) struct Variable {
    pub entries: BTreeMap<Key, String>,
    pub associative: bool,
    pub integer: bool,
}

/// The subscript of an array's entry.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Key {
    Index(i64),
    Name(String),
}

pub(super) const FIRST: Key = Key::Index(0);

impl Variable {
    pub fn next_index(&self) -> i64 {
        match self.entries.last_key_value() {
            Some((Key::Index(last), _)) => last.saturating_add(1),
            _ => 0,
        }
    }
}

impl Shell {
    pub fn with_variables(variables: &BTreeMap<String, String>) -> Self {
        let mut shell = Self::default();
        shell.set("IFS", " \t\n".to_owned());
        variables.iter().for_each(|(name, value)| shell.set(name, value.clone()));
        shell
    }

    pub fn variable(&self, name: &str) -> Option<&Variable> {
        self.variables.get(name).map(Arc::as_ref)
    }

    pub fn variable_mut(&mut self, name: &str) -> &mut Variable {
        Arc::make_mut(self.variables.entry(name.to_owned()).or_default())
    }

    pub fn get(&self, name: &str) -> Option<&str> {
        self.variable(name)?.entries.get(&FIRST).map(String::as_str)
    }

    pub fn set(&mut self, name: &str, value: String) {
        self.variable_mut(name).entries.insert(FIRST, value);
    }

    pub fn set_array(&mut self, name: &str, values: impl IntoIterator<Item = String>) {
        self.variable_mut(name).entries = (0..).map(Key::Index).zip(values).collect();
    }

    pub fn unset(&mut self, name: &str) {
        self.variables.remove(name);
    }

    pub fn separators(&self) -> &str {
        self.get("IFS").unwrap_or(" \t\n")
    }

    pub fn open_scope(&mut self) {
        self.scopes.push(Vec::new());
    }

    /// Has the variable put back when the scope closes. False if that is arranged already, or no scope is open.
    pub fn hide(&mut self, name: &str) -> bool {
        let scope = self.scopes.last_mut().filter(|scope| scope.iter().all(|(held, _)| held != name));
        scope.map(|scope| scope.push((name.to_owned(), self.variables.get(name).cloned()))).is_some()
    }

    pub fn close_scope(&mut self) {
        for (name, hidden) in self.scopes.pop().into_iter().flatten() {
            match hidden {
                Some(variable) => self.variables.insert(name, variable),
                None => self.variables.remove(&name),
            };
        }
    }
}
