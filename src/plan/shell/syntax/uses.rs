//! What the parser notes on its way, so that a plan can be checked without running it.

use std::collections::BTreeSet;
use std::ops::Range;

use super::{Command, Word};
use crate::plan::error::Fault;

/// One thing that a script does with a command or a variable, as seen without running it.
#[derive(Debug)]
pub(in crate::plan) enum StaticUse {
    Runs(Vec<Word>),
    Directs(Vec<Word>),
    Defines(String),
    Assigns(String),
    /// It is assigned by `NAME=...`, so a value that is given for it has a place to go.
    Settable(String),
    /// A variable that is expanded with no default.
    Reads(String),
    /// A variable that is expanded with a default, so the script allows for its absence.
    Guards(String),
    /// Valid shell that cannot be interpreted, with the reason. Skipping the command excuses it.
    Unsupported(String),
    /// A character that a word processor put in.
    Pasted(String),
    Excused,
}

/// Every [`StaticUse`] of a script, in the order of its text.
#[derive(Debug, Default)]
pub(in crate::plan) struct StaticUses {
    /// Each with its line.
    pub(super) noted: Vec<(usize, StaticUse)>,
    pub(super) substitutions: usize,
    pub(super) brace_words: usize,
    /// The number of the text among those of a run.
    pub(super) script: usize,
    /// The entries of each substitution, whose output the script takes.
    pub(super) captured: Vec<Range<usize>>,
    pub placeholders: BTreeSet<String>,
}

impl StaticUses {
    pub fn iter(&self) -> impl Iterator<Item = (usize, &StaticUse)> {
        self.noted.iter().map(|(line, usage)| (*line, usage))
    }

    pub fn of(&self, command: &Command) -> impl Iterator<Item = (usize, &StaticUse)> + use<'_> {
        self.noted.get(command.uses.clone()).into_iter().flatten().map(|(line, usage)| (*line, usage))
    }

    /// Those inside a substitution.
    pub fn captured(&self) -> impl Iterator<Item = &StaticUse> {
        self.captured.iter().filter_map(|range| self.noted.get(range.clone())).flatten().map(|(_, usage)| usage)
    }

    pub fn add(&mut self, line: usize, usage: StaticUse) {
        self.noted.push((line, usage));
    }

    /// The script's own variables. Any other would come from the user's environment.
    pub fn assigned(&self) -> BTreeSet<String> {
        self.iter()
            .filter_map(|(_, usage)| if let StaticUse::Assigns(name) = usage { Some(name.clone()) } else { None })
            .collect()
    }

    /// The variables that the user can give a value.
    pub fn variables(&self) -> BTreeSet<String> {
        let named = self.iter().filter_map(|(_, usage)| match usage {
            StaticUse::Settable(name) | StaticUse::Guards(name) => Some(name.clone()),
            _ => None,
        });
        named.filter(|name| super::is_name(name)).collect()
    }

    pub(super) fn within(&mut self, range: Range<usize>) -> impl Iterator<Item = &mut StaticUse> {
        self.noted.get_mut(range).into_iter().flatten().map(|(_, usage)| usage)
    }

    pub(super) fn pasted_up_to(&self, last_line: usize) -> Option<Fault> {
        self.iter().find_map(|(at, usage)| match usage {
            StaticUse::Pasted(message) if at <= last_line => Some(Fault { line: at, message: message.clone() }),
            _ => None,
        })
    }
}
