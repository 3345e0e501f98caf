//! How much a kubectl command would disturb the cluster, told from its words alone.

use super::verbs;
use crate::model::Name;
use crate::plan::unknown;

/// How much a change disturbs, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::plan) enum Weight {
    /// It takes a change back, as `uncordon` does.
    Restores,
    /// It moves no pod by itself, as with `cordon` and `annotate`.
    Marks,
    /// It edits an object.
    Edits,
    /// It takes pods or machines away.
    Removes,
}

/// A kubectl command that would change the cluster.
#[derive(Clone, Copy, Debug)]
pub(in crate::plan) struct Outline {
    pub weight: Weight,
    /// It taints, cordons or drains.
    pub closes_nodes: bool,
    pub deletes: bool,
}

/// Whether the words after the program's name hold a verb that is understood.
pub(in crate::plan) fn has_verb(words: &[String]) -> bool {
    verbs::named(words).is_some()
}

/// The same, for a verb other than those that run a command of the user's.
pub(in crate::plan) fn has_own_verb(words: &[String]) -> bool {
    verbs::named(words).is_some_and(|verb| verb.name != "debug")
}

/// The nodes that the command names, as far as its words are known.
pub(in crate::plan) fn nodes_named(words: &[String]) -> Vec<Name> {
    let Ok((verb, arguments)) = verbs::recognise(words) else { return Vec::new() };
    let is_kind = |word: &str| matches!(word, "node" | "nodes" | "no");
    let has_kind = arguments.positional.first().is_some_and(|word| is_kind(word));
    let takes_names = has_kind || matches!(verb.name, "drain" | "cordon" | "uncordon");
    let names = arguments.positional.iter().skip(usize::from(has_kind)).filter_map(|word| match word.split_once('/') {
        Some((kind, name)) => is_kind(kind).then_some(name),
        None => takes_names.then_some(word.as_str()),
    });
    let is_name = |word: &&str| !word.contains([':', '=', '{']) && !word.ends_with('-') && unknown::exact(word).is_ok();
    names.filter(is_name).map(Name::from).collect()
}

/// `None` if the command changes nothing. An expansion in `words` stands as [`unknown::WORD`].
pub(in crate::plan) fn outline(words: &[String]) -> Option<Outline> {
    let verb = verbs::named(words).filter(|verb| verb.changes())?;
    let is_dry_run = |word: &String| {
        matches!(word.as_str(), "--dry-run" | "--dry-run=client" | "--dry-run=server" | "--local" | "--help")
    };
    if words.iter().any(is_dry_run) {
        return None;
    }
    let operands = || words.iter().filter(|word| !word.starts_with('-'));
    let mut added_taints = operands().filter(|word| word.contains(':') && !word.ends_with('-')).peekable();
    let weight = match verb.name {
        "uncordon" | "rollout undo" | "rollout resume" => Weight::Restores,
        "taint" if added_taints.peek().is_none() && operands().any(|word| word.ends_with('-')) => Weight::Restores,
        "taint" if added_taints.peek().is_none() => Weight::Removes,
        "taint" if added_taints.any(|it| it.contains("NoExecute") || it.ends_with(unknown::is_mark)) => Weight::Removes,
        "taint" | "cordon" | "label" | "annotate" | "rollout pause" => Weight::Marks,
        "drain" | "delete" => Weight::Removes,
        _ => Weight::Edits,
    };
    let closes_nodes = matches!(verb.name, "taint" | "cordon" | "drain");
    Some(Outline { weight, closes_nodes, deletes: verb.name == "delete" })
}
