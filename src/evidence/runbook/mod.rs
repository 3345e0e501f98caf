//! The operators' requests, gathered into the commands that made them.

mod commands;
mod drain;
mod script;

use crate::journal::StepKind;
use crate::model::{EntryId, Millis, Name};
pub(super) use drain::Attempt;
use drain::Removals;
pub(super) use script::{Runbook, write};

/// One command sends its requests within this time of each other.
const ONE_COMMAND: Millis = Millis::seconds(2);
const CORDON: &str = "kubectl cordon";
const TAINT: &str = "kubectl taint nodes";

/// What one request amounts to.
pub(super) enum Act {
    /// `verb NODES arguments`, which other nodes can join.
    OnNodes {
        verb: &'static str,
        nodes: Vec<Name>,
        arguments: String,
    },
    /// `shown` is `script` without the body, which can hold secrets and so stays out of reports.
    Command {
        kind: StepKind,
        shown: String,
        script: String,
    },
    Attempt(Attempt),
    /// A change whose content is unknown, in words.
    Unseen(String),
}

enum Work {
    Simple(Act),
    Removals(Removals),
}

struct Deed {
    started: Millis,
    /// Of its last request.
    latest: Millis,
    actor: Option<Name>,
    entry: EntryId,
    work: Work,
}

/// By step.
#[derive(Default)]
pub(super) struct Deeds(Vec<Deed>);

impl Deeds {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// Adds the request to the command that it is part of, if there is one, and gives that step's entry.
    pub fn join(&mut self, now: Millis, actor: Option<Name>, act: &Act) -> Option<EntryId> {
        let deed = match act {
            Act::Attempt(attempt) => self.join_removals(now, actor, attempt)?,
            Act::OnNodes { verb, nodes, arguments } => {
                let last = self.0.last_mut().filter(|last| last.actor == actor && now - last.latest <= ONE_COMMAND)?;
                match &mut last.work {
                    Work::Simple(Act::OnNodes { verb: held, nodes: all, arguments: same })
                        if (*held, &*same) == (*verb, arguments) =>
                    {
                        all.extend(nodes);
                    }
                    _ => return None,
                }
                last
            }
            _ => return None,
        };
        deed.latest = now;
        Some(deed.entry)
    }

    fn join_removals(&mut self, now: Millis, actor: Option<Name>, attempt: &Attempt) -> Option<&mut Deed> {
        let last = self.0.len().checked_sub(1)?;
        let is_its_cordon = |deed: &Deed| {
            let cordons =
                matches!(&deed.work, Work::Simple(Act::OnNodes { verb: CORDON, nodes, .. }) if attempt.drains(nodes));
            cordons && (actor.is_none() || now - deed.latest <= ONE_COMMAND)
        };
        // A drain holds its user's terminal, so another command of theirs ends one that is being refused.
        let interrupts = |deed: &Deed| match &deed.work {
            Work::Simple(Act::OnNodes { verb: CORDON, .. }) | Work::Removals(_) => false,
            Work::Simple(_) => deed.actor == actor,
        };
        let interruption = self.0.iter().rposition(interrupts);
        let mut own = self.0.iter_mut().enumerate().rev().filter(|(_, deed)| deed.actor == actor);
        let (position, deed) = own.find(|(position, deed)| match &deed.work {
            Work::Removals(removals) => removals.is_on_node_of(attempt),
            Work::Simple(_) => *position == last && is_its_cordon(deed),
        })?;
        // Inferred evictions are dated only roughly, so gaps between them mean nothing.
        let gap = if actor.is_none() && position == last { Millis::ZERO } else { now - deed.latest };
        match &mut deed.work {
            Work::Removals(removals) if interruption > Some(position) && removals.is_held_drain() => return None,
            Work::Removals(removals) if removals.takes(attempt, gap) => removals.add(now, attempt),
            Work::Removals(_) => return None,
            work => *work = Work::Removals(Removals::new(now, attempt, true)),
        }
        Some(deed)
    }

    pub fn begin(&mut self, now: Millis, actor: Option<Name>, entry: EntryId, act: Act) {
        let work = match act {
            Act::Attempt(attempt) => Work::Removals(Removals::new(now, &attempt, false)),
            simple => Work::Simple(simple),
        };
        self.0.push(Deed { started: now, latest: now, actor, entry, work });
    }
}
