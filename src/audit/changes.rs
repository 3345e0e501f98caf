//! How taints and tolerations differ between two snapshots.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;

use super::Scope;
use super::defaults::is_lasting;
use crate::model::{Name, Node, Toleration, WorkloadName};
use crate::util::text::{count, few};

/// One way in which a taint or a toleration differs from the earlier snapshot.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Change {
    /// `Pool/name`, `Node/name` for a node in no pool, or a workload.
    pub subject: String,
    /// `added`, `removed` or `reordered`.
    pub change: &'static str,
    /// The taint that changed. Null if it is a toleration.
    pub taint: Option<String>,
    /// The toleration that changed. Null if it is a taint.
    pub toleration: Option<String>,
    /// For a taint: the nodes that now have it, or now lack it.
    pub nodes: Vec<String>,
    /// What changed, in plain words.
    pub message: String,
}

/// The kinds that only one side has.
pub(crate) fn one_sided(old: &Scope<'_>, new: &Scope<'_>) -> Vec<&'static str> {
    let kinds =
        [("nodes", old.has_nodes() != new.has_nodes()), ("workloads", old.has_workloads() != new.has_workloads())];
    kinds.into_iter().filter(|(_, differs)| *differs).map(|(kind, _)| kind).collect()
}

/// A kind that either side lacks altogether is not compared.
pub(crate) fn changes(old: &Scope<'_>, new: &Scope<'_>) -> Vec<Change> {
    let mut changes = Vec::new();
    if old.has_nodes() && new.has_nodes() {
        let old = groups(old);
        let new = groups(new);
        for subject in old.keys().merge(new.keys()).dedup() {
            let [old, new] = [&old, &new].map(|side| side.get(subject).cloned().unwrap_or_default());
            changes.extend(of_taints(subject, &old, &new));
        }
    }
    if old.has_workloads() && new.has_workloads() {
        let old = tolerations(old);
        let new = tolerations(new);
        for name in old.keys().merge(new.keys()).dedup() {
            changes.extend(of_tolerations(*name, old.get(name).copied(), new.get(name).copied()));
        }
    }
    changes
}

/// The nodes of one pool, or a node that is in none, by name.
type Group<'a> = BTreeMap<Name, &'a Node>;

fn groups<'a>(scope: &Scope<'a>) -> BTreeMap<String, Group<'a>> {
    let mut groups = BTreeMap::<_, Group<'a>>::new();
    for (_, node) in scope.cluster.present_nodes() {
        let pool = scope.pools.of(&node.labels).map(|pool| format!("Pool/{pool}"));
        groups.entry(pool.unwrap_or_else(|| format!("Node/{}", node.name))).or_default().insert(node.name, node);
    }
    groups
}

fn tolerations<'a>(scope: &'a Scope<'_>) -> BTreeMap<WorkloadName, &'a [Toleration]> {
    scope.workloads.iter().map(|workload| (workload.name, workload.tolerations.as_slice())).collect()
}

/// Nodes come and go under new names, so a new node is held against what most of its pool had.
fn of_taints(subject: &str, old: &Group<'_>, new: &Group<'_>) -> Vec<Change> {
    let taints: BTreeSet<_> =
        old.values().chain(new.values()).flat_map(|node| &node.taints).filter(|it| is_lasting(it)).collect();
    let mut changes = Vec::new();
    for taint in taints {
        let holders = |group: &Group<'_>| group.values().filter(|node| node.taints.contains(taint)).count();
        let had = holders(old);
        let has = holders(new);
        let was_on = |name| old.get(name).map_or(had > 0 && had * 2 >= old.len(), |node| node.taints.contains(taint));
        for (change, is_on) in [("added", true), ("removed", false)] {
            let changed =
                new.iter().filter(|(name, node)| node.taints.contains(taint) == is_on && was_on(name) != is_on);
            let nodes = changed.map(|(name, _)| name.to_string()).collect_vec();
            let how = match (nodes.is_empty(), is_on) {
                (true, false) if has == 0 => "went with the nodes that had it".to_owned(),
                (true, _) => continue,
                (false, true) => format!("is new on {}", few(&nodes)),
                (false, false) => format!("is gone from {}", few(&nodes)),
            };
            let before = count(old.len(), "node");
            let now = new.len();
            let message = format!("The taint {taint} {how}: it was on {had} of {before}, and is on {has} of {now}.");
            let subject = subject.to_owned();
            let taint = Some(taint.to_string());
            changes.push(Change { subject, change, taint, toleration: None, nodes, message });
        }
    }
    changes
}

fn of_tolerations(name: WorkloadName, old: Option<&[Toleration]>, new: Option<&[Toleration]>) -> Vec<Change> {
    let row = |change, toleration: Option<&Toleration>, message| Change {
        subject: name.to_string(),
        change,
        taint: None,
        toleration: toleration.map(ToString::to_string),
        nodes: Vec::new(),
        message,
    };
    let gains = if old.is_some() { "It now tolerates" } else { "It is new, and tolerates" };
    let loses = if new.is_some() { "It no longer tolerates" } else { "It is gone, and tolerated" };
    let old = old.unwrap_or_default();
    let new = new.unwrap_or_default();
    let mut changes = Vec::new();
    for (change, opening, has, lacks) in [("removed", loses, old, new), ("added", gains, new, old)] {
        let only = has.iter().unique().filter(|it| !lacks.contains(it));
        changes.extend(only.map(|it| row(change, Some(it), format!("{opening} `{it}`."))));
    }
    if changes.is_empty() && !old.iter().unique().eq(new.iter().unique()) {
        changes.push(row(
            "reordered",
            None,
            "Its tolerations are in another order, and the first match counts.".into(),
        ));
    }
    changes
}
