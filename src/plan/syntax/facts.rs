//! What the parser notes on its way, so that a plan can be checked without running it.

use std::collections::BTreeSet;
use std::ops::Range;

use super::{Command, Word};
use crate::plan::error::Fault;

#[derive(Debug)]
pub(in crate::plan) enum Fact {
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
    /// Valid shell that cannot be interpreted, with the reason. A stand-in excuses it.
    Unsupported(String),
    /// A character that a word processor put in.
    Pasted(String),
    /// A command or a directive under `# rehearse: skip` or `takes`.
    StoodIn(Box<Fact>),
    Excused,
}

#[derive(Debug, Default)]
pub(in crate::plan) struct Facts {
    /// Each with its line.
    pub(super) noted: Vec<(usize, Fact)>,
    pub(super) substitutions: usize,
    pub(super) brace_words: usize,
}

impl Facts {
    pub fn iter(&self) -> impl Iterator<Item = (usize, &Fact)> {
        self.noted.iter().map(|(line, fact)| (*line, fact))
    }

    pub fn of(&self, command: &Command) -> impl Iterator<Item = (usize, &Fact)> + use<'_> {
        self.noted.get(command.facts.clone()).into_iter().flatten().map(|(line, fact)| (*line, fact))
    }

    pub fn add(&mut self, line: usize, fact: Fact) {
        self.noted.push((line, fact));
    }

    /// The script's own variables. Any other would come from the operator's environment.
    pub fn assigned(&self) -> BTreeSet<String> {
        self.iter()
            .filter_map(|(_, fact)| if let Fact::Assigns(name) = fact { Some(name.clone()) } else { None })
            .collect()
    }

    /// Those that a value can be given for.
    pub fn variables(&self) -> BTreeSet<String> {
        let named = self.iter().filter_map(|(_, fact)| match fact {
            Fact::Settable(name) | Fact::Guards(name) => Some(name.clone()),
            _ => None,
        });
        named.filter(|name| super::is_name(name)).collect()
    }

    pub(super) fn within(&mut self, range: Range<usize>) -> impl Iterator<Item = &mut Fact> {
        self.noted.get_mut(range).into_iter().flatten().map(|(_, fact)| fact)
    }

    pub(super) fn pasted_up_to(&self, last_line: usize) -> Option<Fault> {
        self.iter().find_map(|(at, fact)| match fact {
            Fact::Pasted(message) if at <= last_line => Some(Fault { line: at, message: message.clone() }),
            _ => None,
        })
    }
}
