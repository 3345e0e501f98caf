//! `taint`, `cordon`, `uncordon` and `drain`.

use itertools::Itertools;

use super::targets::kind_named;
use super::{Problem, VerbInput, VerbResult, verbs};
use crate::journal::Operands;
use crate::model::{Effect, Kind, Millis, Name, Taint, syntax};
use crate::plan::{DrainOptions, Request, Target, unknown};

fn is_taint(word: &str) -> bool {
    word.contains(['=', ':']) || word.ends_with('-')
}

/// The taints that are spelt out, and the effects of those that are not.
pub(super) fn check_taints(words: &[String]) -> VerbResult<()> {
    for word in words.iter().filter(|word| is_taint(word)) {
        let effect = word.rsplit_once(':').map(|(_, effect)| effect.trim_end_matches('-'));
        if !word.contains(unknown::is_mark) {
            changes(std::slice::from_ref(word))?;
        } else if let Some(effect) = effect.filter(|effect| !effect.is_empty() && !effect.contains(unknown::is_mark)) {
            syntax::effect(effect)?;
        }
    }
    Ok(())
}

/// The key of the taints to remove, with their effect if one is given.
type TaintRemoval = (Name, Option<Effect>);

fn changes(words: &[String]) -> VerbResult<(Vec<Taint>, Vec<TaintRemoval>)> {
    let mut add = Vec::new();
    let mut remove = Vec::new();
    for word in words {
        match word.strip_suffix('-') {
            _ if !is_taint(word) => {
                return Err(
                    format!("`{word}` follows a taint: nodes come first, and a taint is key=value:Effect").into()
                );
            }
            Some(key) if !key.contains([':', '=']) => remove.push((syntax::label_key(key)?, None)),
            Some(taint) => remove.push(syntax::taint(taint).map(|taint| (taint.key, Some(taint.effect)))?),
            None => add.push(syntax::taint(word)?),
        }
    }
    Ok((add, remove))
}

pub(super) fn taint(command: &mut VerbInput) -> VerbResult {
    let arguments = &command.arguments;
    let words = &arguments.positional;
    let (resources, taints) = words.split_at(words.iter().position(|word| is_taint(word)).unwrap_or(words.len()));
    let (add, remove) = changes(taints)?;
    let incomplete =
        |lack: &str| Problem::Incomplete(format!("{lack}, as in `kubectl taint nodes NAME key=value:NoSchedule`"));
    let (kind, names) = resources.split_first().ok_or_else(|| incomplete("the word `nodes` must come first"))?;
    if taints.is_empty() {
        return Err(incomplete("at least one taint update is required"));
    }
    if kind_named(kind) != Some(Kind::Node) {
        return Err(Problem::Refused(match kind_named(kind) {
            Some(_) => format!("invalid resource type {kind}, only node types are supported"),
            None => format!("the server doesn't have a resource type \"{kind}\""),
        }));
    }
    check_conflicts(&add, &remove).map_err(Problem::Refused)?;
    let nodes = match (arguments.is_on("all"), arguments.text("selector")) {
        (true, Some(_)) => {
            return Err(Problem::Refused("setting 'all' parameter with a non empty selector is prohibited".into()));
        }
        // kubectl passes over any names given beside --all or a selector.
        (true, None) => Target::all(Kind::Node),
        (false, Some(_)) => nodes(command, &[])?,
        (false, None) => nodes(command, names)?,
    };
    Ok(Request::Taint { nodes, add, remove, overwrite: arguments.is_on("overwrite") }.into())
}

fn check_conflicts(add: &[Taint], remove: &[TaintRemoval]) -> Result<(), String> {
    if let Some(twice) = add.iter().duplicates_by(|taint| (taint.key, taint.effect)).next() {
        return Err(format!("duplicated taints with the same key and effect: {twice}"));
    }
    let is_removed = |taint: &&Taint| {
        remove.iter().any(|(key, effect)| *key == taint.key && effect.is_none_or(|it| it == taint.effect))
    };
    match add.iter().find(is_removed) {
        Some(both) => Err(format!("can not both modify and remove the following taint(s) in the same command: {both}")),
        None => Ok(()),
    }
}

/// What the words of a command that is refused or skipped ask for, as no request tells it.
pub(in crate::plan) fn unread_operands(words: &[String]) -> Operands {
    let nodes = match verbs::recognise(words) {
        Ok((verb, arguments)) if verb.name == "drain" => {
            arguments.positional.iter().filter_map(|word| word.rsplit('/').next()).map(Name::from).collect()
        }
        _ => Box::default(),
    };
    let removes_no_execute = words.iter().any(|word| word.ends_with(":NoExecute-"));
    Operands { nodes, removes_no_execute, ..Operands::default() }
}

/// Each name may be written `node/NAME`.
fn nodes(command: &VerbInput, words: &[String]) -> VerbResult<Target> {
    let selector = command.arguments.selector("selector")?;
    match (words.is_empty(), selector.is_empty()) {
        (true, true) => return Err(Problem::Incomplete("this needs a node's name or a selector (-l)".to_owned())),
        (false, false) => {
            return Err(Problem::Refused("cannot specify both a node name and a --selector option".into()));
        }
        _ => {}
    }
    let names = words.iter().map(|word| match word.split_once('/') {
        Some((kind, name)) if kind_named(kind) == Some(Kind::Node) => Ok(Name::from(name)),
        Some(_) => Err(Problem::Refused(format!("`{word}` is not a node"))),
        None if word.is_empty() => Err(Problem::Incomplete("resource name may not be empty".to_owned())),
        None => Ok(Name::from(word)),
    });
    Ok(Target { names: names.try_collect()?, selector, ..Target::all(Kind::Node) })
}

pub(super) fn cordon(command: &mut VerbInput, unschedulable: bool) -> VerbResult {
    Ok(Request::Cordon { nodes: nodes(command, &command.arguments.positional)?, unschedulable }.into())
}

pub(super) fn drain(command: &mut VerbInput) -> VerbResult {
    let arguments = &command.arguments;
    let options = DrainOptions {
        force: arguments.is_on("force"),
        ignore_daemon_sets: arguments.is_on("ignore-daemonsets"),
        delete_empty_dir_data: arguments.is_on("delete-emptydir-data") || arguments.is_on("delete-local-data"),
        delete_local_data: arguments.text("delete-local-data").is_some(),
        disable_eviction: arguments.is_on("disable-eviction"),
        grace: arguments.seconds("grace-period"),
        timeout: arguments.timeout(),
        skip_wait_for_delete: arguments.seconds("skip-wait-for-delete-timeout").filter(|age| *age > Millis::ZERO),
        pod_selector: arguments.selector("pod-selector")?,
        ..DrainOptions::default()
    };
    Ok(Request::Drain { nodes: nodes(command, &arguments.positional)?, options }.into())
}
