//! Which parts of a plan would change the cluster, told without running them.

use std::collections::{BTreeMap, BTreeSet};

use super::check;
use super::syntax::{Form, Node, StaticUse, StaticUses};
use crate::plan::{SkippedChange, kubectl, unknown};

/// A view of a script that finds the commands which would change the cluster.
pub(super) struct Changes<'a> {
    pub uses: &'a StaticUses,
    pub functions: &'a BTreeMap<String, Node>,
}

impl<'a> Changes<'a> {
    /// The line of the first change in the command, or in a function that it calls. A skipped one does not count.
    pub fn first_in(&self, command: &Node) -> Option<usize> {
        self.search(self.uses.of(command).collect())
    }

    /// The change that a skipped command holds, if any.
    pub fn skipped_in(&self, command: &Node) -> Option<SkippedChange> {
        let covered = self.uses.of(command).filter_map(|(line, usage)| match usage {
            StaticUse::Skipped(usage) => Some((line, &**usage)),
            _ => None,
        });
        let covered: Vec<_> = covered.collect();
        let directly = is_one_command(command) && covered.iter().any(|(_, usage)| self.is_change(usage));
        Some(SkippedChange { line: self.search(covered)?, directly })
    }

    pub fn only_deletes(&self) -> bool {
        let deletes = |usage: &StaticUse| matches!(usage, StaticUse::Runs(words) if check::outlines(words).iter().any(|it| it == "delete"));
        self.uses.iter().all(|(_, usage)| deletes(usage) || !self.is_change(usage))
    }

    fn search(&self, mut uses: Vec<(usize, &'a StaticUse)>) -> Option<usize> {
        let mut followed = BTreeSet::new();
        let mut next = 0;
        while let Some(&(line, usage)) = uses.get(next) {
            if self.is_change(usage) {
                return Some(line);
            }
            let name =
                if let StaticUse::Runs(words) = usage { words.first().and_then(|it| it.literal()) } else { None };
            if let Some((name, body)) = name.and_then(|name| self.functions.get_key_value(&name))
                && followed.insert(name)
            {
                uses.extend(self.uses.of(body));
            }
            next += 1;
        }
        None
    }

    fn is_change(&self, usage: &StaticUse) -> bool {
        let StaticUse::Runs(words) = usage else { return matches!(usage, StaticUse::Directs(_)) };
        let mut words = check::outlines(words);
        let Some(name) = words.first() else { return false };
        let may_be_kubectl = name.contains(unknown::WORD) || self.functions.contains_key(name);
        let passes_on = may_be_kubectl || matches!(name.as_str(), "command" | "sudo" | "timeout" | "xargs");
        let program = words.iter().take(if passes_on { usize::MAX } else { 1 }).position(|it| kubectl::is_kubectl(it));
        if words.iter().any(|word| word == "xargs") {
            words.push(unknown::WORD.to_owned());
        }
        let arguments = program.or(may_be_kubectl.then_some(0)).and_then(|at| words.get(at + 1..));
        arguments.is_some_and(kubectl::changes)
    }
}

fn is_one_command(command: &Node) -> bool {
    match &command.form {
        Form::Simple(..) | Form::Assign(_) => true,
        Form::Redirected(inner, _) => is_one_command(inner),
        Form::Pipeline(stages) => stages.iter().all(is_one_command),
        Form::Chain(links) => links.iter().all(|(_, part)| is_one_command(part)),
        _ => false,
    }
}
