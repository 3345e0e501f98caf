//! Tells a plan that found its work done from one whose changes were never reached.
//!
//! A script can pass all its changes by because a guard found the work done, or because a `grep` is mistyped. It is
//! taken for a guard only if it asked the cluster something, and everything that it asked for was there.

use std::collections::BTreeSet;

use super::Interpreter;
use crate::journal::{Location, Origin, Untried};
use crate::model::Kind;
use crate::plan::shell::changes::Changes;
use crate::plan::shell::syntax::{Node, StaticUse};
use crate::plan::{Request, kubectl, unknown};

/// What the script's questions to the cluster have come to.
#[derive(Clone, Debug, Default)]
pub(super) struct Lookups {
    /// It has used an answer.
    consulted: bool,
    /// Something that it asked for was not there.
    missed: bool,
    /// An object that it named, other than a node, was not there, which is all that a deletion wants.
    absent: bool,
    /// The latest question, if it was for a list: the kind, and whether nothing is left of it.
    list: Option<(Kind, bool)>,
    /// A list that had nodes in it was narrowed to nothing.
    nodes_emptied: bool,
    /// A changing command was reached, so no guard stood in its way.
    pub changes_tried: bool,
    empty_loops: BTreeSet<usize>,
}

impl Lookups {
    /// `is_used`: the script tests the command's status or takes its output.
    pub fn note_call(&mut self, request: &Request, is_used: bool, failed: bool) {
        let (Request::Get(target) | Request::Wait { target, .. } | Request::RolloutStatus { target, .. }) = request
        else {
            return;
        };
        self.consulted |= is_used;
        let is_object = matches!(request, Request::Get(_)) && target.kind != Kind::Node;
        *if is_object { &mut self.absent } else { &mut self.missed } |= is_used && failed;
        let is_list = matches!(request, Request::Get(_)) && target.names.is_empty();
        self.list = (is_used && is_list).then_some((target.kind, false));
    }

    /// A template or a filter has left nothing of the latest list. `was_only_test` is for `grep -q`.
    pub fn note_nothing_left(&mut self, was_only_test: bool) {
        if let Some((kind, is_empty)) = &mut self.list {
            (self.missed, *is_empty) = (true, true);
            self.nodes_emptied |= *kind == Kind::Node && !was_only_test;
        }
    }

    /// An empty list of pods is an everyday answer.
    fn loop_lacks_nodes(&self) -> bool {
        self.nodes_emptied && !self.list.is_some_and(|(kind, is_empty)| is_empty && kind != Kind::Node)
    }
}

impl Interpreter {
    pub(super) fn changes(&self) -> Changes<'_> {
        Changes { uses: &self.script.uses, functions: &self.shell.functions }
    }

    pub(super) fn reads_input(&self, condition: &Node) -> bool {
        let is_read = |usage: &StaticUse| matches!(usage, StaticUse::Runs(words) if words.first().and_then(|it| it.literal()).is_some_and(|it| it == "read"));
        self.script.uses.of(condition).any(|(_, usage)| is_read(usage))
    }

    pub(super) fn note_empty_loop(&mut self, command: &Node) {
        if self.lookups.loop_lacks_nodes()
            && !self.lookups.empty_loops.contains(&command.line)
            && self.changes().first_in(command).is_some()
        {
            self.lookups.empty_loops.insert(command.line);
        }
    }

    pub(super) fn note_empty_xargs(&mut self, command: &[String]) {
        let arguments = command.iter().skip_while(|word| !kubectl::is_kubectl(word)).skip(1).cloned();
        let arguments: Vec<_> = arguments.chain([unknown::WORD.to_owned()]).collect();
        if self.lookups.loop_lacks_nodes() && kubectl::changes(&arguments) {
            self.lookups.empty_loops.insert(self.line);
        }
    }

    /// Once the plan has ended. `any_carried_out`: a changing command worked, or found its work done.
    pub(super) fn changes_not_reached(&self, any_carried_out: bool) -> Vec<Untried> {
        let Lookups { consulted, missed, absent, changes_tried, empty_loops, .. } = &self.lookups;
        let found_done = *consulted && !missed && !changes_tried && (!absent || self.changes().only_deletes());
        let origin = |line| Origin::Plan(Location { file: self.script.file, line });
        if any_carried_out || found_done || !empty_loops.is_empty() {
            return empty_loops.iter().map(|line| Untried::EmptyLoop(origin(*line))).collect();
        }
        self.changes().first_in(&self.script.tree).map(origin).map(Untried::Every).into_iter().collect()
    }
}
