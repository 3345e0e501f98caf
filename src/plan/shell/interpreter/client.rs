//! How the plan's kubectl reaches its cluster, so that commands written for a fix or a rollback reach the same one.

use super::Interpreter;
use super::state::FIRST;
use super::streams::PLAN_FOLDER;
use crate::journal::Connection;
use crate::plan::kubectl::Invocation;
use crate::plan::print::shown_words;
use crate::plan::{quoted, unknown};

/// What the script's kubectl commands have said about the way to their cluster.
#[derive(Clone, Debug, Default)]
pub(super) struct Client {
    context: Option<String>,
    /// The first kubeconfig that a command on the script's own machine has named.
    kubeconfig: Option<String>,
    /// `KUBECONFIG=...`, as a shell word.
    environment: Option<String>,
    /// The connection's other flags, with their values.
    flags: Vec<(&'static str, String)>,
    /// They are those of the first command that changes the cluster.
    is_settled: bool,
}

impl Client {
    pub fn connection(&self, plan: &str) -> Connection {
        let mut connection = Connection::default();
        if let Some(environment) = &self.environment {
            connection.script = format!("{environment} {}", connection.script);
        }
        let context = self.context.iter().map(|context| ("context", context));
        for (flag, value) in context.chain(self.flags.iter().map(|(flag, value)| (*flag, value))) {
            let shown = match below_home(value, plan) {
                Some(path) => visible(&format!("{}{path}", unknown::WORD)),
                None => visible(value),
            };
            connection.script += &format!(" --{flag} {}", word(value, plan));
            connection.shown += &format!(" --{flag} {}", shown_words(&[shown]));
        }
        connection
    }
}

fn below_home<'a>(value: &'a str, plan: &str) -> Option<&'a str> {
    let reads_home = || plan.contains("$HOME") || plan.contains("${HOME}");
    let path = value.strip_prefix('~').or_else(|| value.strip_prefix(unknown::WORD).filter(|_| reads_home()));
    path.filter(|path| path.starts_with('/'))
}

fn visible(value: &str) -> String {
    unknown::shown(&value.replace(&format!("{PLAN_FOLDER}/"), ""))
}

/// The home folder is left to the shell. Any other unknown part is shown as such, so that the command fails
/// and does not fall back on the default cluster.
fn word(value: &str, plan: &str) -> String {
    match below_home(value, plan) {
        Some(path) => format!("\"$HOME\"{}", quoted(&visible(path))),
        None => quoted(&visible(value)),
    }
}

impl Interpreter {
    pub(super) fn note_client(&mut self, invocation: &Invocation) -> Result<(), String> {
        if let Some(named) = &invocation.context {
            let first = self.client.context.get_or_insert_with(|| named.clone());
            if first != named {
                return Err(format!(
                    "this names the context `{named}` after `{first}`; a plan can change only one cluster"
                ));
            }
        }
        // A path on another machine says nothing of this one's.
        if self.shell.place.host.is_some() {
            return Ok(());
        }
        let flag = invocation.connection.iter().rfind(|(flag, _)| *flag == "kubeconfig").map(|(_, path)| path.clone());
        if let Some(path) = flag.or_else(|| self.lookup("KUBECONFIG", &FIRST)).filter(|path| !path.is_empty()) {
            let named = visible(&self.resolve(&path.replacen('~', unknown::WORD, 1)));
            let first = self.client.kubeconfig.get_or_insert_with(|| named.clone());
            if *first != named {
                return Err(format!(
                    "this names the kubeconfig `{named}` after `{first}`; a plan can change only one cluster"
                ));
            }
        }
        if self.client.is_settled {
            return Ok(());
        }
        let plan = &self.script.text;
        let is_default = || ["${KUBECONFIG:-", "${KUBECONFIG:=", "${KUBECONFIG-"].iter().any(|it| plan.contains(it));
        let files = self.lookup("KUBECONFIG", &FIRST).filter(|files| !files.is_empty()).map(|it| word(&it, plan));
        self.client.environment = files.map(|files| match is_default() {
            true => format!("KUBECONFIG=${{KUBECONFIG:-{files}}}"),
            false => format!("KUBECONFIG={files}"),
        });
        self.client.flags.clone_from(&invocation.connection);
        self.client.is_settled = invocation.changes;
        Ok(())
    }
}
