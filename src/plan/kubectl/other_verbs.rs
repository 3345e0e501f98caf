//! The kubectl commands that are not rehearsed. Each is a command that is not run, and has an effect like any other.

use super::verbs::{self, without_adm};
use crate::plan::external::{self, Effect};
use crate::plan::unknown;

/// Verbs of kubectl, of `oc` and of common plugins that change no cluster.
#[rustfmt::skip]
const HARMLESS: &[&str] = &[
    "port-forward", "proxy", "cp", "attach", "kustomize", "completion", "plugin", "options", "help", "convert",
    "certificate", "whoami", "login", "logout", "projects", "status", "must-gather", "inspect", "node-logs", "extract",
    "process", "rsync", "krew", "neat", "tree", "stern", "get-all", "resource-capacity", "view-allocations", "view-secret",
];

/// The subcommands with which a plugin only looks.
const LOOKING: &[&str] = &["status", "get", "list", "describe", "show", "logs", "version", "view-last-applied"];

/// Verbs that run a command of the user's in a container.
const RUNNING: &[&str] = &["exec", "rsh", "run", "debug"];

/// `None` for a command that is rehearsed, and for one that is mistyped. `words` follow the program's name.
pub(in crate::plan) fn effect_of(words: &[String]) -> Option<Effect> {
    let words = without_adm(words);
    let (own, inner) = words.split_at(words.iter().position(|word| word == "--").unwrap_or(words.len()));
    let operands = verbs::operands(own);
    let verb = operands.first().copied().filter(|verb| !verb.contains(unknown::is_mark));
    let has = |flag: &str| own.iter().any(|word| word.split('=').next() == Some(flag));
    if has("--help") || has("-h") {
        return Some(Effect::Nothing);
    }
    if let Some(is_changing) = verbs::changes_if_known(own) {
        let is_download = |word: &String| word.contains("://") && !word.starts_with("--server");
        let reads_url =
            own.windows(2).any(|pair| matches!(pair[0].as_str(), "-f" | "--filename") && is_download(&pair[1]))
                || own.iter().any(|word| word.starts_with("--filename=") && is_download(word));
        let builds = has("--kustomize") || own.iter().any(|word| word.starts_with("-k"));
        let is_beyond = reads_url || builds || has("--prune") || has("--edit") || is_changing && has("--raw");
        return is_beyond.then_some(if is_changing { Effect::ChangesCluster } else { Effect::Nothing });
    }
    let verb = verb?;
    Some(match inner.get(1..).unwrap_or_default() {
        _ if HARMLESS.contains(&verb) || verb == "config" => Effect::Nothing,
        command if RUNNING.contains(&verb) => {
            // A pod that stays may be in the way of a drain, and one with privileges can reach its node.
            let is_confined =
                verb != "debug" && (verb != "run" || has("--rm")) && !has("--overrides") && !has("--privileged");
            match command {
                _ if external::may_change_cluster(command) => Effect::ChangesCluster,
                _ if is_confined && external::is_harmless(command) => Effect::Nothing,
                _ => Effect::Unknown,
            }
        }
        _ if verbs::is_mistyped(own) => return None,
        _ if operands.iter().skip(1).take(2).any(|word| LOOKING.contains(word)) && verb != "edit" => Effect::Nothing,
        _ => Effect::ChangesCluster,
    })
}
