//! What the words of a command that is not run would come to, as far as the values at hand tell.

use std::collections::BTreeMap;

use super::syntax::{Assigned, Assignment, Node, Operation, Parameter, Part, Subscript, Word, is_name};
use crate::plan::unknown;

/// A longer value is taken as unknown, so that sketching stays cheap.
const LONGEST_VALUE: usize = 1 << 16;

/// What can be learned about the shell in which a command would run. The default knows nothing.
pub(super) trait ShellView {
    /// A variable's entries, or for `@` the arguments. `None` if they are not known.
    fn entries(&self, _name: &str) -> Option<Vec<String>> {
        None
    }

    fn function(&self, _name: &str) -> Option<Node> {
        None
    }

    fn alias(&self, _name: &str) -> Option<String> {
        None
    }

    fn file(&self, _path: &str) -> Option<String> {
        None
    }
}

/// The view from text that stands alone.
pub(super) struct Nowhere;

impl ShellView for Nowhere {}

/// Expands words without running anything. What it cannot know comes out as [`unknown::WORD`].
pub(super) struct Sketcher<'a> {
    pub around: &'a dyn ShellView,
    /// What the commands that are sketched have set themselves.
    own: BTreeMap<String, Option<Vec<String>>>,
}

impl<'a> Sketcher<'a> {
    pub fn new(around: &'a dyn ShellView) -> Self {
        Self { around, own: BTreeMap::new() }
    }

    fn entries(&self, name: &str) -> Option<Vec<String>> {
        if let Some(position) = name.parse::<usize>().ok().and_then(|it| it.checked_sub(1)) {
            return Some(self.entries("@")?.into_iter().skip(position).take(1).collect());
        }
        let name = if name == "*" { "@" } else { name };
        let entries = self.own.get(name).cloned().unwrap_or_else(|| self.around.entries(name));
        entries.filter(|entries| entries.iter().map(|it| it.len() + 1).sum::<usize>() <= LONGEST_VALUE)
    }

    /// Returns what it was before. `None` makes it unknown.
    pub fn set(&mut self, name: &str, entries: Option<Vec<String>>) -> Option<Vec<String>> {
        let before = self.entries(name);
        self.own.insert(name.to_owned(), entries);
        before
    }

    pub fn assign(&mut self, assignment: &Assignment) {
        let mut entries = match &assignment.value {
            Assigned::Nothing => Vec::new(),
            Assigned::Scalar(word) => vec![self.text(word)],
            Assigned::Array(words) => {
                words.iter().flat_map(|(_, word)| self.fields(std::slice::from_ref(word))).collect()
            }
        };
        if assignment.append {
            entries.splice(0..0, self.entries(&assignment.name).unwrap_or_else(|| vec![unknown::WORD.to_owned()]));
            if matches!(assignment.value, Assigned::Scalar(_)) {
                entries = vec![entries.concat()];
            }
        }
        self.set(&assignment.name, Some(entries).filter(|_| assignment.index.is_none()));
    }

    pub fn shift(&mut self, by: Option<usize>) {
        let rest = self.entries("@").zip(by).map(|(arguments, by)| arguments.into_iter().skip(by).collect());
        self.set("@", rest);
    }

    pub fn text(&self, word: &Word) -> String {
        let mut fields = vec![None];
        self.expand(word, true, &mut fields);
        fields.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    pub fn fields(&self, words: &[Word]) -> Vec<String> {
        let mut fields = Vec::new();
        for word in words {
            fields.push(None);
            self.expand(word, false, &mut fields);
        }
        fields.into_iter().flatten().collect()
    }

    /// The last of `fields` is the one being written, and is `None` until it has begun.
    fn expand(&self, word: &Word, quoted: bool, fields: &mut Vec<Option<String>>) {
        for part in &word.0 {
            let pieces = match part {
                Part::Bare(text) | Part::Quoted(text) => vec![text.clone()],
                Part::DoubleQuoted(inner) if inner.0.is_empty() => vec![String::new()],
                Part::DoubleQuoted(inner) => {
                    self.expand(inner, true, fields);
                    continue;
                }
                Part::Parameter(parameter) => match self.values(parameter) {
                    Some(values) if quoted => values,
                    Some(values) => values.iter().flat_map(|it| it.split_whitespace()).map(str::to_owned).collect(),
                    None => vec![unknown::WORD.to_owned()],
                },
                _ => vec![unknown::WORD.to_owned()],
            };
            for (index, piece) in pieces.into_iter().enumerate() {
                match fields.last_mut().filter(|_| index == 0) {
                    Some(field) => field.get_or_insert_default().push_str(&piece),
                    None => fields.push(Some(piece)),
                }
            }
        }
    }

    fn values(&self, parameter: &Parameter) -> Option<Vec<String>> {
        let mut entries = self.entries(&parameter.name).filter(|_| !parameter.indirect)?;
        let has_default = matches!(parameter.operation, Operation::Default { .. });
        match parameter.subscript {
            // It may come from the environment.
            Subscript::None if entries.is_empty() && !has_default && is_name(&parameter.name) => return None,
            Subscript::None => entries = vec![entries.into_iter().next().unwrap_or_default()],
            Subscript::Joined => entries = vec![entries.join(" ")],
            Subscript::Each => {}
            Subscript::At(_) => return None,
        }
        let is_empty = entries.iter().all(String::is_empty);
        match &parameter.operation {
            Operation::Default { sign: '+', word, .. } if !is_empty => Some(vec![self.text(word)]),
            Operation::Default { sign: '-' | '=', word, .. } if is_empty => Some(vec![self.text(word)]),
            Operation::Value | Operation::Default { .. } => Some(entries),
            _ => None,
        }
    }
}
