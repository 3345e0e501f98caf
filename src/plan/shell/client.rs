//! How the plan's kubectl reaches its cluster, so that commands written for a fix or a rollback reach the same one.

use itertools::Itertools;

use super::Interpreter;
use super::state::FIRST;
use super::streams::PLAN_FOLDER;
use crate::plan::kubectl::Invocation;
use crate::plan::{quoted, unknown};

#[derive(Clone, Debug, Default)]
pub(super) struct Client {
    context: Option<String>,
    /// `KUBECONFIG=...` and the connection's other flags, as shell words.
    environment: Option<String>,
    flags: Vec<String>,
    /// They are those of the first command that changes the cluster.
    is_settled: bool,
}

impl Client {
    /// The words that go before a verb.
    pub fn command(&self, plan: &str) -> String {
        let context = self.context.as_ref().map(|context| format!("--context {}", word(context, plan)));
        let program = self.environment.iter().map(String::as_str).chain(["kubectl"]);
        program.chain(context.as_deref()).chain(self.flags.iter().map(String::as_str)).join(" ")
    }
}

/// The home folder is left to the shell. Any other unknown part is shown as such, so that the command fails
/// and does not fall back on the default cluster.
fn word(value: &str, plan: &str) -> String {
    let reads_home = || plan.contains("$HOME") || plan.contains("${HOME}");
    let below_home = value.strip_prefix('~').or(value.strip_prefix(unknown::WORD).filter(|_| reads_home()));
    let shown = |text: &str| quoted(&unknown::shown(&text.replace(&format!("{PLAN_FOLDER}/"), "")));
    match below_home.filter(|path| path.starts_with('/')) {
        Some(path) => format!("\"$HOME\"{}", shown(path)),
        None => shown(value),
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
        if self.client.is_settled {
            return Ok(());
        }
        let plan = self.plan.text();
        let is_default = || ["${KUBECONFIG:-", "${KUBECONFIG:=", "${KUBECONFIG-"].iter().any(|it| plan.contains(it));
        let files = self.lookup("KUBECONFIG", &FIRST).filter(|files| !files.is_empty()).map(|it| word(&it, plan));
        self.client.environment = files.map(|files| match is_default() {
            true => format!("KUBECONFIG=${{KUBECONFIG:-{files}}}"),
            false => format!("KUBECONFIG={files}"),
        });
        self.client.flags =
            invocation.connection.iter().map(|(flag, value)| format!("--{flag} {}", word(value, plan))).collect();
        self.client.is_settled = invocation.changes;
        Ok(())
    }
}
