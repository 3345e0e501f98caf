//! The users' requests, gathered into the commands that made them.

mod commands;
mod drain;
mod script;

use crate::model::{EntryId, Kind, Millis, Name};
use crate::plan::Request;
pub(super) use drain::Attempt;
use drain::Removals;
pub(super) use script::{Runbook, write};

/// One command sends its requests within this time of each other.
const ONE_COMMAND: Millis = Millis::seconds(2);

/// What one request to the API server amounts to.
pub(super) enum RecoveredCommand {
    Request(Request),
    Attempt(Attempt),
    /// A change whose content is unknown, in words.
    Unseen(String),
}

/// What a recovered step does.
enum Work {
    Request(Request),
    Removals(Removals),
    Unseen(String),
}

/// The requests that one command of a user's is taken to have made.
struct RecoveredStep {
    started: Millis,
    /// When its last request came.
    latest: Millis,
    actor: Option<Name>,
    entry: EntryId,
    work: Work,
}

/// The steps recovered so far, in the order of the journal's.
#[derive(Default)]
pub(super) struct RecoveredSteps(Vec<RecoveredStep>);

/// The nodes that a request names, if one command can make it for several.
fn named_nodes(request: &mut Request) -> Option<&mut Vec<Name>> {
    let target = match request {
        Request::Cordon { nodes, .. }
        | Request::Taint { nodes, .. }
        | Request::NodeDown(nodes)
        | Request::NodeUp(nodes) => nodes,
        Request::Metadata { target, .. } => target,
        Request::Delete { targets, .. } => targets.first_mut()?,
        _ => return None,
    };
    (target.kind == Kind::Node).then_some(&mut target.names)
}

/// Adds the nodes of `next` to `held`, if the two differ in nothing else.
fn merge(held: &mut Request, next: &Request) -> Option<()> {
    let mut next = next.clone();
    let further = std::mem::replace(named_nodes(&mut next)?, named_nodes(held)?.clone());
    (next == *held).then_some(())?;
    named_nodes(held)?.extend(further);
    Some(())
}

impl Work {
    /// The nodes, if it is a `kubectl cordon`.
    fn cordoned(&self) -> Option<&[Name]> {
        if let Self::Request(Request::Cordon { nodes, unschedulable: true }) = self { Some(&nodes.names) } else { None }
    }
}

impl RecoveredSteps {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Adds the request to the command that it is part of, if there is one, and gives that step's entry.
    pub fn join(&mut self, now: Millis, actor: Option<Name>, command: &RecoveredCommand) -> Option<EntryId> {
        let step = match command {
            RecoveredCommand::Attempt(attempt) => self.join_removals(now, actor, attempt)?,
            RecoveredCommand::Request(request) => {
                let last = self.0.last_mut().filter(|last| last.actor == actor && now - last.latest <= ONE_COMMAND)?;
                let Work::Request(held) = &mut last.work else { return None };
                merge(held, request)?;
                last
            }
            RecoveredCommand::Unseen(_) => return None,
        };
        step.latest = now;
        Some(step.entry)
    }

    fn join_removals(&mut self, now: Millis, actor: Option<Name>, attempt: &Attempt) -> Option<&mut RecoveredStep> {
        let last = self.0.len().checked_sub(1)?;
        let is_its_cordon = |step: &RecoveredStep| {
            let cordons = step.work.cordoned().is_some_and(|nodes| attempt.drains(nodes));
            cordons && (actor.is_none() || now - step.latest <= ONE_COMMAND)
        };
        // A drain holds its user's terminal, so another command of theirs ends one that is being refused.
        let interrupts = |step: &RecoveredStep| {
            step.actor == actor && step.work.cordoned().is_none() && !matches!(step.work, Work::Removals(_))
        };
        let interruption = self.0.iter().rposition(interrupts);
        let mut own = self.0.iter_mut().enumerate().rev().filter(|(_, step)| step.actor == actor);
        let (position, step) = own.find(|(position, step)| match &step.work {
            Work::Removals(removals) => removals.is_on_node_of(attempt),
            _ => *position == last && is_its_cordon(step),
        })?;
        // Inferred evictions are dated only roughly, so gaps between them mean nothing.
        let gap = if actor.is_none() && position == last { Millis::ZERO } else { now - step.latest };
        match &mut step.work {
            Work::Removals(removals) if interruption > Some(position) && removals.is_held_drain() => return None,
            Work::Removals(removals) if removals.takes(attempt, gap) => removals.add(now, attempt),
            Work::Removals(_) => return None,
            work => *work = Work::Removals(Removals::new(now, attempt, true)),
        }
        Some(step)
    }

    pub fn begin(&mut self, now: Millis, actor: Option<Name>, entry: EntryId, command: RecoveredCommand) {
        let work = match command {
            RecoveredCommand::Attempt(attempt) => Work::Removals(Removals::new(now, &attempt, false)),
            RecoveredCommand::Request(request) => Work::Request(request),
            RecoveredCommand::Unseen(what) => Work::Unseen(what),
        };
        self.0.push(RecoveredStep { started: now, latest: now, actor, entry, work });
    }
}
