//! Which parts of a plan would change the cluster, told without running them.

use std::collections::{BTreeMap, BTreeSet};

use super::syntax::{Fact, Facts, Form, Node};
use super::{SkippedChange, check, kubectl, unknown};

pub(super) struct Changes<'a> {
    pub facts: &'a Facts,
    pub functions: &'a BTreeMap<String, Node>,
}

impl<'a> Changes<'a> {
    /// The line of the first change in the command, or in a function that it calls. A stand-in's does not count.
    pub fn first_in(&self, command: &Node) -> Option<usize> {
        self.search(self.facts.of(command).collect())
    }

    /// For the command under a stand-in.
    pub fn skipped_in(&self, command: &Node) -> Option<SkippedChange> {
        let covered = self.facts.of(command).filter_map(|(line, fact)| match fact {
            Fact::StoodIn(fact) => Some((line, &**fact)),
            _ => None,
        });
        let covered: Vec<_> = covered.collect();
        let directly = is_one_command(command) && covered.iter().any(|(_, fact)| self.is_change(fact));
        Some(SkippedChange { line: self.search(covered)?, directly })
    }

    pub fn only_deletes(&self) -> bool {
        let deletes =
            |fact: &Fact| matches!(fact, Fact::Runs(words) if check::outlines(words).iter().any(|it| it == "delete"));
        self.facts.iter().all(|(_, fact)| deletes(fact) || !self.is_change(fact))
    }

    fn search(&self, mut facts: Vec<(usize, &'a Fact)>) -> Option<usize> {
        let (mut followed, mut next) = (BTreeSet::new(), 0);
        while let Some(&(line, fact)) = facts.get(next) {
            if self.is_change(fact) {
                return Some(line);
            }
            let name = if let Fact::Runs(words) = fact { words.first().and_then(|it| it.literal()) } else { None };
            if let Some((name, body)) = name.and_then(|name| self.functions.get_key_value(&name))
                && followed.insert(name)
            {
                facts.extend(self.facts.of(body));
            }
            next += 1;
        }
        None
    }

    fn is_change(&self, fact: &Fact) -> bool {
        let Fact::Runs(words) = fact else { return matches!(fact, Fact::Directs(_)) };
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
