//! Assignments and declarations.

use super::needs::Needs;
use super::state::{FIRST, Key};
use super::{Interpreter, Pausable};
use crate::plan::shell::syntax::{Assigned, Assignment, Declaration, Word, is_name};
use crate::plan::{limits, unknown};

/// Each value of an assignment, with its index if one was written.
type Entries = Vec<(Option<String>, String)>;

impl Interpreter {
    pub(super) fn store(&mut self, name: &str, key: Key, value: String) -> Result<(), String> {
        limits::check_size(value.len())?;
        if name == "SECONDS" {
            self.shell.seconds_offset = value.parse().unwrap_or(0_i64).saturating_sub(self.now.0 / 1000);
        }
        if self.shell.variable(name).is_some_and(|variable| variable.read_only) {
            return Ok(());
        }
        // An array holds on to its entries, so they count for more than text that passes.
        self.spent.bytes += if key == FIRST { 0 } else { 3 * value.len() };
        let allexport = self.shell.options.allexport;
        let variable = self.shell.variable_mut(name);
        let value = match variable.upper_case {
            Some(true) => value.to_uppercase(),
            Some(false) => value.to_lowercase(),
            None => value,
        };
        variable.entries.insert(key, value);
        variable.exported |= allexport;
        if variable.entries.len() == 1 {
            variable.needs.clear();
        }
        variable.needs.extend(self.needs.iter().cloned());
        limits::check_count(variable.entries.len())
    }

    pub(super) fn assign(&mut self, assignment: &Assignment) -> Pausable {
        let expanded = self.expand_traced(assignment)?;
        Ok(self.store_traced(assignment, expanded)?)
    }

    /// Each assignment takes on only the missing values of its own word.
    fn expand_traced(&mut self, assignment: &Assignment) -> Pausable<(Entries, Needs)> {
        let earlier = std::mem::take(&mut self.needs);
        let entries = self.expand_assigned(assignment)?;
        Ok((entries, std::mem::replace(&mut self.needs, earlier)))
    }

    fn store_traced(&mut self, assignment: &Assignment, (entries, needs): (Entries, Needs)) -> Result<(), String> {
        let earlier = std::mem::replace(&mut self.needs, needs);
        if assignment.append {
            self.trace(&assignment.name);
        }
        self.store_assigned(assignment, entries)?;
        // An array that came out empty was still made from them.
        if matches!(assignment.value, Assigned::Array(_)) {
            self.shell.variable_mut(&assignment.name).needs.extend(self.needs.iter().cloned());
        }
        self.needs = earlier;
        Ok(())
    }

    pub(super) fn declare(&mut self, declaration: &Declaration) -> Pausable {
        // As in bash, every value is expanded before any name is declared.
        let mut values = Vec::new();
        for assignment in &declaration.assignments {
            values.push(self.expand_traced(assignment)?);
        }
        let words = self.fields(&declaration.words)?;
        self.status = 0;
        if declaration.options.contains(['f', 'F', 'p']) {
            let names = declaration.assignments.iter().map(|it| it.name.clone()).chain(words);
            return Ok(self.describe(&declaration.options, &names.collect::<Vec<_>>())?);
        }
        for (assignment, expanded) in declaration.assignments.iter().zip(values) {
            self.declare_name(&assignment.name, declaration);
            self.store_traced(assignment, expanded)?;
            self.seal(&assignment.name, declaration);
        }
        for word in &words {
            let (name, value) = word.split_once('=').map_or((word.as_str(), None), |(name, it)| (name, Some(it)));
            if !is_name(unknown::exact(name)?) {
                self.status = 1;
                continue;
            }
            self.declare_name(name, declaration);
            let given = self.inputs.variables.get(name).filter(|_| !declaration.local).cloned();
            value.map(|value| self.store(name, FIRST, given.unwrap_or_else(|| value.to_owned()))).transpose()?;
            self.seal(name, declaration);
        }
        Ok(())
    }

    fn declare_name(&mut self, name: &str, declaration: &Declaration) {
        let has = |letter: char| declaration.options.contains(letter);
        if declaration.local && self.shell.function_depth > 0 && self.shell.hide(name) || has('n') {
            self.shell.unset(name);
        }
        // `export HOME` must not hide the value that the shell provides.
        if self.shell.variable(name).is_none() && !declaration.local && super::is_provided(name) {
            self.lookup(name, &FIRST).into_iter().for_each(|value| self.shell.set(name, value));
        }
        let variable = self.shell.variable_mut(name);
        variable.associative |= has('A');
        variable.integer |= has('i');
        variable.exported = (variable.exported || has('x')) && !has('X');
        variable.upper_case = (has('u') || has('l')).then_some(has('u')).or(variable.upper_case);
    }

    /// The options that apply only once it has its value.
    fn seal(&mut self, name: &str, declaration: &Declaration) {
        self.shell.variable_mut(name).read_only |=
            declaration.options.contains('r') && !declaration.options.contains('n');
        if declaration.options.contains('n') {
            self.shell.variable_mut(name).reference = true;
        }
    }

    /// A given value stands in for the first assignment that runs, each time that it does. Later ones work from it.
    fn given_for(&mut self, assignment: &Assignment) -> Option<String> {
        let is_whole =
            !assignment.append && assignment.index.is_none() && !matches!(assignment.value, Assigned::Nothing);
        let given = self.inputs.variables.get(&assignment.name).filter(|_| is_whole)?;
        let this = Some(std::ptr::from_ref(assignment).addr());
        let is_first = *self.first_assignments.entry(assignment.name.clone()).or_insert(this) == this;
        let reads_given = assignment.reads_itself && self.shell.get(&assignment.name).is_some();
        (is_first && !reads_given).then(|| given.clone())
    }

    fn expand_assigned(&mut self, assignment: &Assignment) -> Pausable<Entries> {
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

    fn store_assigned(&mut self, assignment: &Assignment, entries: Entries) -> Result<(), String> {
        let name = &assignment.name;
        if self.shell.variable(name).is_some_and(|variable| variable.read_only) {
            return Ok(());
        }
        let is_array = matches!(assignment.value, Assigned::Array(_));
        self.spend_entries(if is_array { entries.len() } else { 0 })?;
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
