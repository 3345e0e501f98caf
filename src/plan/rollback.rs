//! Giving a plan up: the commands that put the nodes' taints, labels and cordons back as they were.

use std::collections::BTreeSet;

use super::{Call, CallList, Plan, Program, Request, Spelling, Target, comment};
use crate::journal::{Connection, NodeChange, Origin, Restoration};
use crate::model::{Millis, Name};

/// So that no command outgrows a terminal's paste buffer.
const NODES_TO_A_COMMAND: usize = 40;

/// A restoration as commands.
struct Commands {
    /// Each request, and whether it may fail.
    requests: Vec<(Request, bool)>,
    /// The nodes that no command can name, as kubectl would take the name for a flag.
    left_out: BTreeSet<Name>,
}

impl Commands {
    fn of(restoration: &Restoration) -> Self {
        let mut commands = Self { requests: Vec::new(), left_out: BTreeSet::new() };
        for ((change, obstacle), nodes) in restoration {
            let (flags, names): (Vec<Name>, Vec<Name>) = nodes.iter().partition(|name| name.starts_with('-'));
            commands.left_out.extend(flags);
            let sets = |change: &NodeChange| matches!(change, NodeChange::Taint(_) | NodeChange::Label(_, Some(_)));
            for some in names.chunks(NODES_TO_A_COMMAND) {
                for request in Request::changing_nodes(&Target::nodes(some.to_vec()), &[*change], &sets) {
                    commands.requests.push((request, obstacle.is_some()));
                }
            }
        }
        commands
    }

    fn runbook(&self, connection: &Connection) -> String {
        let mut text = String::new();
        for (request, may_fail) in &self.requests {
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
    Commands::of(restoration).runbook(connection)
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
        let commands = Commands::of(restoration);
        let runbook = commands.runbook(connection);
        let mut calls = Vec::new();
        for (line, (request, may_fail)) in (self.text().lines().count() + 1..).zip(commands.requests) {
            calls.push(Call { handled: may_fail, ..Call::of(request, Origin::Rollback { line }, connection) });
        }
        (Box::new(CallList::new(calls)), runbook)
    }
}
