//! The runbook that puts nodes' taints, labels and cordons back as they were.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use super::{Plan, PlanError, quoted};
use crate::journal::{Event, Journal, NodeView};
use crate::model::{Cluster, Effect, Millis, Name, Node, Taint, keys};

/// So that no command outgrows a terminal's paste buffer.
const NODES_TO_A_COMMAND: usize = 40;

/// In the order of running. Nodes are closed before any is opened, so that no waiting pod lands where it may not stay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Undo {
    Cordon,
    Taint(Taint),
    Label(Name, Option<Name>),
    Untaint(Name, Effect),
    Uncordon,
}

/// The node lifecycle controller sets and clears these to match the node's conditions and its cordon.
fn is_managed(taint: &Taint) -> bool {
    let others = [&keys::UNSCHEDULABLE, &keys::MEMORY_PRESSURE, &keys::DISK_PRESSURE, &keys::PID_PRESSURE];
    let is_health = [*keys::NOT_READY, *keys::UNREACHABLE].contains(&taint.key);
    let is_condition = others.iter().any(|key| ***key == taint.key) || taint.key == *keys::NETWORK_UNAVAILABLE;
    match taint.effect {
        Effect::NoSchedule => is_health || is_condition,
        Effect::NoExecute => is_health,
        Effect::PreferNoSchedule => false,
    }
}

/// What takes a node from `view` back to `first`.
fn undoing(first: &Node, view: &NodeView) -> Vec<Undo> {
    let missing = first.taints.iter().filter(|taint| !is_managed(taint) && !view.taints.contains(taint));
    let mut undos = missing.map(|taint| Undo::Taint(*taint)).collect_vec();
    let added = view.taints.iter().filter(|taint| !is_managed(taint) && !first.has_taint(taint.key, taint.effect));
    undos.extend(added.map(|taint| Undo::Untaint(taint.key, taint.effect)));
    let keys = first.labels.iter().chain(view.labels.iter()).map(|(key, _)| key);
    let changed = keys.filter(|key| first.labels.get(*key) != view.labels.get(*key));
    undos.extend(changed.map(|key| Undo::Label(key, first.labels.get(key))));
    if first.unschedulable != view.unschedulable {
        undos.push(if first.unschedulable { Undo::Cordon } else { Undo::Uncordon });
    }
    undos
}

impl Undo {
    fn command(self, nodes: &str) -> String {
        match self {
            Self::Cordon => format!("cordon {nodes}"),
            Self::Taint(taint) => format!("taint nodes {nodes} {} --overwrite", quoted(&taint.to_string())),
            Self::Label(key, Some(value)) => {
                format!("label nodes {nodes} {} --overwrite", quoted(&format!("{key}={value}")))
            }
            Self::Label(key, None) => format!("label nodes {nodes} {}", quoted(&format!("{key}-"))),
            Self::Untaint(key, effect) => format!("taint nodes {nodes} {}", quoted(&format!("{key}:{effect}-"))),
            Self::Uncordon => format!("uncordon {nodes}"),
        }
    }
}

/// `kubectl`, with the plan's own connection, so that added commands reach the same cluster.
pub(crate) fn kubectl_of(journal: &Journal) -> String {
    journal.kubectl.as_deref().unwrap_or("kubectl").to_owned()
}

/// A comment that stays one line, whatever the names in it hold.
pub(crate) fn comment(text: &str) -> String {
    format!("# {}", text.replace(char::is_control, "?"))
}

/// Which states of the nodes a runbook restores them from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum RestoreFrom {
    Now,
    /// Every state that the journal has seen, since a plan can be given up at any line.
    AnyPoint,
}

/// Why a command would fail if the plan had run to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Doubt {
    TaintRemoved,
    /// It gets a command of its own, since kubectl cordons no node if one of those named is missing.
    NodeDeleted(Name),
}

/// Nodes that the plan adds are left out. It is empty if there is nothing to restore.
pub(crate) fn restoring(first: &Cluster, now: &Cluster, journal: &Journal, from: RestoreFrom) -> String {
    let mut undos = BTreeMap::<(Undo, Option<Doubt>), BTreeSet<Name>>::new();
    let mut misread = BTreeSet::new();
    for (_, entry) in journal.iter() {
        let (Event::NodeChanged { node, after: view, .. } | Event::NodeAdded(node, view)) = &entry.event else {
            continue;
        };
        let Some(first) = first.nodes().get(*node).filter(|first| first.is_present()) else { continue };
        let last = now.node(*node);
        let needed = match from {
            RestoreFrom::AnyPoint => undoing(first, view),
            RestoreFrom::Now if last.is_present() => undoing(first, &NodeView::of(last)),
            RestoreFrom::Now => continue,
        };
        for undo in needed {
            let doubt = match undo {
                _ if !last.is_present() => Some(Doubt::NodeDeleted(first.name)),
                Undo::Untaint(key, effect) if !last.has_taint(key, effect) => Some(Doubt::TaintRemoved),
                _ => None,
            };
            let is_flag = first.name.starts_with('-');
            if is_flag { &mut misread } else { undos.entry((undo, doubt)).or_default() }.insert(first.name);
        }
    }
    let kubectl = kubectl_of(journal);
    let mut lines = Vec::new();
    for ((undo, doubt), nodes) in undos {
        let excuse = if doubt.is_some() { " || true" } else { "" };
        for some in &nodes.iter().chunks(NODES_TO_A_COMMAND) {
            lines.push(format!("{kubectl} {}{excuse}", undo.command(&some.map(|name| quoted(name)).join(" "))));
        }
    }
    lines.extend(misread.iter().map(|name| comment(&format!("Not restored, as kubectl would see a flag: {name}"))));
    lines.into_iter().map(|line| line + "\n").collect()
}

impl Plan {
    /// The same plan, given up at this moment, if any, for the runbook that restores the nodes.
    pub fn rolled_back_at(&self, at: Option<Millis>) -> Self {
        Self { rollback_at: at, ..self.clone() }
    }

    pub fn rollback_at(&self) -> Option<Millis> {
        self.rollback_at
    }

    /// These lines as a plan of their own, numbered as if they stood below this one.
    pub fn sequel(&self, lines: &str) -> Result<Self, PlanError> {
        Self::default().followed_by(&("\n".repeat(self.text().lines().count()) + lines))
    }
}
