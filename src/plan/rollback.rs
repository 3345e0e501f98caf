//! Giving a plan up: the commands that put the nodes' taints, labels and cordons back as they were.

use std::collections::BTreeSet;

use super::{Call, CallList, Plan, Program, Request, Spelling, Target, comment};
use crate::journal::{Connection, NodeChange, Origin, Restoration};
use crate::model::{Millis, Name, syntax};

/// So that no command outgrows a terminal's paste buffer.
const NODES_TO_A_COMMAND: usize = 40;

/// A restoration as commands.
struct RestoringRunbook {
    commands: Vec<Restoring>,
    /// The nodes that no command can name, as kubectl would take the name for a flag.
    left_out: BTreeSet<Name>,
}

/// One command of a restoration.
struct Restoring {
    request: Request,
    may_fail: bool,
    /// Why the printed command would not do what the request does.
    misread: Option<String>,
}

/// A hand-written snapshot can hold names and values that no API server would, and that kubectl reads as other things.
fn misreading(nodes: &[Name], change: &NodeChange) -> Option<String> {
    let takes_pairs = !matches!(change, NodeChange::Cordon | NodeChange::Uncordon);
    let is_misread = |name: &&Name| name.contains('/') || takes_pairs && (name.ends_with('-') || name.contains('='));
    if let Some(name) = nodes.iter().find(is_misread) {
        return Some(format!("kubectl would not read `{name}` as the name of a node"));
    }
    let parsed = match change {
        NodeChange::Taint(taint) => syntax::taint(&taint.to_string()).map(drop),
        NodeChange::Label(key, Some(value)) => syntax::label_key(key).and(syntax::label_value(value)).map(drop),
        _ => Ok(()),
    };
    parsed.err().map(|error| error.to_string())
}

impl RestoringRunbook {
    fn of(restoration: &Restoration) -> Self {
        let mut runbook = Self { commands: Vec::new(), left_out: BTreeSet::new() };
        for ((change, obstacle), nodes) in restoration {
            let (flags, names): (Vec<Name>, Vec<Name>) = nodes.iter().partition(|name| name.starts_with('-'));
            runbook.left_out.extend(flags);
            let sets = |change: &NodeChange| matches!(change, NodeChange::Taint(_) | NodeChange::Label(_, Some(_)));
            for some in names.chunks(NODES_TO_A_COMMAND) {
                for request in Request::changing_nodes(&Target::nodes(some.to_vec()), &[*change], &sets) {
                    let misread = misreading(some, change);
                    runbook.commands.push(Restoring { request, may_fail: obstacle.is_some(), misread });
                }
            }
        }
        runbook
    }

    fn text(&self, connection: &Connection) -> String {
        let mut text = String::new();
        for Restoring { request, may_fail, .. } in &self.commands {
            text += &request.command(Spelling::KindThenName).script(connection);
            text += if *may_fail { " || true\n" } else { "\n" };
        }
        for name in &self.left_out {
            text += &comment(&format!("Not restored, as kubectl would see a flag: {name}"));
            text += "\n";
        }
        text
    }
}

/// The runbook that carries a restoration out. It is empty if there is nothing to restore.
pub(crate) fn restoring_runbook(restoration: &Restoration, connection: &Connection) -> String {
    RestoringRunbook::of(restoration).text(connection)
}

impl Plan {
    /// The same plan, to be given up at this moment, if any.
    pub fn rolled_back_at(&self, at: Option<Millis>) -> Self {
        Self { rollback_at: at, ..self.clone() }
    }

    pub fn rollback_at(&self) -> Option<Millis> {
        self.rollback_at
    }

    /// The program that takes over when the plan is given up, and its runbook. Its steps are numbered as if that
    /// runbook stood below the plan.
    pub fn rollback(&self, restoration: &Restoration, connection: &Connection) -> (Box<dyn Program>, String) {
        let runbook = RestoringRunbook::of(restoration);
        let text = runbook.text(connection);
        let mut calls = Vec::new();
        for (line, command) in (self.length() + 1..).zip(runbook.commands) {
            let call = Call::of(command.request, Origin::Rollback { line }, connection);
            calls.push(match command.misread {
                Some(cause) => Call { request: Request::Refused(cause), ..call },
                None => Call { handled: command.may_fail, ..call },
            });
        }
        (Box::new(CallList::new(calls)), text)
    }
}
