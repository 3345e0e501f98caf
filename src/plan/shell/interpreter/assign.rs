//! Assignments and declarations.

use super::state::{FIRST, Key};
use super::{Interpreter, Pausable};
use crate::plan::limits;
use crate::plan::shell::syntax::{Assigned, Assignment, Declaration, Word};

impl Interpreter {
    pub(super) fn store(&mut self, name: &str, key: Key, value: String) -> Result<(), String> {
        limits::check_size(value.len())?;
        if name == "SECONDS" {
            self.shell.seconds_offset = value.parse().unwrap_or(0_i64).saturating_sub(self.now.0 / 1000);
        }
        let entries = &mut self.shell.variable_mut(name).entries;
        entries.insert(key, value);
        limits::check_count(entries.len())
    }

    pub(super) fn assign(&mut self, assignment: &Assignment) -> Pausable {
        let entries = self.expand_assigned(assignment)?;
        Ok(self.store_assigned(assignment, entries)?)
    }

    pub(super) fn declare(&mut self, declaration: &Declaration) -> Pausable {
        // As in bash, every value is expanded before any name is declared.
        let mut values = Vec::new();
        for assignment in &declaration.assignments {
            values.push(self.expand_assigned(assignment)?);
        }
        for (assignment, entries) in declaration.assignments.iter().zip(values) {
            if declaration.local && self.shell.function_depth > 0 && self.shell.hide(&assignment.name) {
                self.shell.unset(&assignment.name);
            }
            let variable = self.shell.variable_mut(&assignment.name);
            variable.associative |= declaration.associative;
            variable.integer |= declaration.integer;
            self.store_assigned(assignment, entries)?;
        }
        self.status = 0;
        Ok(())
    }

    /// A given value stands in for the first assignment that runs, each time that it does. Later ones work from it.
    fn given_for(&mut self, assignment: &Assignment) -> Option<String> {
        let is_whole =
            !assignment.append && assignment.index.is_none() && !matches!(assignment.value, Assigned::Nothing);
        let given = self.overrides.get(&assignment.name).filter(|_| is_whole)?;
        let this = Some(std::ptr::from_ref(assignment).addr());
        let is_first = *self.first_assignments.entry(assignment.name.clone()).or_insert(this) == this;
        let reads_given = assignment.reads_itself && self.shell.get(&assignment.name).is_some();
        (is_first && !reads_given).then(|| given.clone())
    }

    /// Each value, with its index if one was written.
    fn expand_assigned(&mut self, assignment: &Assignment) -> Pausable<Vec<(Option<String>, String)>> {
        let given = self.given_for(assignment);
        let mut indexed = |index: &Option<Word>, value: &Word| -> Pausable<_> {
            Ok((index.as_ref().map(|index| self.text(index)).transpose()?, self.text(value)?))
        };
        Ok(match (&assignment.value, given) {
            (Assigned::Nothing, _) => Vec::new(),
            (Assigned::Scalar(_), Some(given)) => vec![(None, given)],
            (Assigned::Array(_), Some(given)) => given.split_whitespace().map(|word| (None, word.to_owned())).collect(),
            (Assigned::Scalar(word), None) => vec![indexed(&assignment.index, word)?],
            (Assigned::Array(words), None) => {
                let mut entries = Vec::new();
                for (index, word) in words {
                    match index {
                        Some(index) => entries.push((Some(self.text(index)?), self.text(word)?)),
                        None => entries.extend(self.list(std::slice::from_ref(word))?.into_iter().map(|it| (None, it))),
                    }
                    limits::check_count(entries.len())?;
                }
                entries
            }
        })
    }

    fn store_assigned(
        &mut self,
        assignment: &Assignment,
        entries: Vec<(Option<String>, String)>,
    ) -> Result<(), String> {
        let name = &assignment.name;
        let is_array = matches!(assignment.value, Assigned::Array(_));
        if is_array && !assignment.append {
            self.shell.set_array(name, []);
        }
        for (index, mut value) in entries {
            let key = match index {
                Some(index) => self.key_from(name, &index)?,
                None if is_array => Key::Index(self.shell.variable_mut(name).next_index()),
                None => FIRST,
            };
            let held = (assignment.append && !is_array).then(|| self.lookup(name, &key)).flatten().unwrap_or_default();
            self.spend_bytes(held.len())?;
            if self.shell.variable(name).is_some_and(|variable| variable.integer) {
                value = self.evaluate(&held)?.wrapping_add(self.evaluate(&value)?).to_string();
            } else {
                value.insert_str(0, &held);
            }
            self.store(name, key, value)?;
        }
        Ok(())
    }
}
