//! The values of variables, and the operations of `${...}`.

use super::expand::Segment;
use super::state::{FIRST, Key};
use super::streams::PLAN_FOLDER;
use super::{Interpreter, Pausable, UNKNOWN_STATUS};
use crate::plan::shell::check;
use crate::plan::shell::syntax::{Operation, Parameter, Subscript, Word, is_name};
use crate::plan::shell::text::pattern;
use crate::plan::unknown;

/// Set in every shell, to values that differ from one user to the next.
const AMBIENT: [&str; 15] = [
    "HOME",
    "USER",
    "LOGNAME",
    "HOSTNAME",
    "PATH",
    "SHELL",
    "RANDOM",
    "UID",
    "EUID",
    "BASH_VERSION",
    "BASH_COMMAND",
    "FUNCNAME",
    "$",
    "!",
    "-",
];
const COMPUTED: [&str; 10] =
    ["?", "#", "0", "BASH_SOURCE", "PWD", "LINENO", "SECONDS", "IFS", "PIPESTATUS", "BASH_REMATCH"];

/// Whether the shell itself gives this name a value.
pub(in crate::plan) fn is_provided(name: &str) -> bool {
    AMBIENT.contains(&name) || COMPUTED.contains(&name)
}

impl Interpreter {
    pub(super) fn lookup(&self, name: &str, key: &Key) -> Option<String> {
        if let Some(variable) = self.shell.variable(name).filter(|_| name != "SECONDS") {
            return variable.entries.get(key).cloned();
        }
        Some(match name {
            "?" if self.status == UNKNOWN_STATUS => unknown::TEXT.to_owned(),
            "?" => self.status.to_string(),
            "#" => self.shell.arguments.as_ref().map_or(0, |arguments| arguments.len()).to_string(),
            "0" | "BASH_SOURCE" => format!("{PLAN_FOLDER}/plan.sh"),
            "PWD" => self.working_folder(),
            "LINENO" => self.line.to_string(),
            "SECONDS" => (self.now.0 / 1000).saturating_add(self.shell.seconds_offset).to_string(),
            _ if AMBIENT.contains(&name) => unknown::WORD.to_owned(),
            _ => self.shell.arguments.as_ref()?.get(name.parse::<usize>().ok()?.checked_sub(1)?)?.clone(),
        })
    }

    pub(super) fn working_folder(&self) -> String {
        match self.resolve(".") {
            absolute if absolute.starts_with('/') => absolute,
            relative if relative == "." => PLAN_FOLDER.to_owned(),
            relative => format!("{PLAN_FOLDER}/{relative}"),
        }
    }

    /// An unset variable of the script's own is empty, as in bash. Any other would be the user's to set.
    pub(super) fn require_own(&self, name: &str) -> Result<(), String> {
        let is_own = if is_name(name) {
            self.script.assigned.contains(name) || is_provided(name)
        } else {
            self.shell.arguments.is_some()
        };
        if is_own { Ok(()) } else { Err(check::not_set(name)) }
    }

    pub(super) fn key(&mut self, name: &str, index: &Word) -> Pausable<Key> {
        let text = self.text(index)?;
        Ok(self.key_from(name, &text)?)
    }

    pub(super) fn key_from(&mut self, name: &str, text: &str) -> Result<Key, String> {
        if self.shell.variable(name).is_some_and(|variable| variable.associative) {
            return Ok(Key::Name(unknown::exact(text)?.to_owned()));
        }
        let index = self.evaluate(text)?;
        let length = self.shell.variable(name).map_or(0, |variable| variable.next_index());
        Ok(Key::Index(if index < 0 { index + length } else { index }))
    }

    fn entries(&self, name: &str, keys: bool) -> Option<Vec<String>> {
        if !is_name(name) {
            return self.shell.arguments.as_ref().map(|arguments| arguments.to_vec());
        }
        let text = |(key, value): (&Key, &String)| match key {
            _ if !keys => value.clone(),
            Key::Index(index) => index.to_string(),
            Key::Name(name) => name.clone(),
        };
        Some(self.shell.variable(name)?.entries.iter().map(text).collect())
    }

    pub(super) fn expand_parameter(
        &mut self,
        parameter: &Parameter,
        quoted: bool,
        segments: &mut Vec<Segment>,
    ) -> Pausable {
        let Parameter { name, subscript, operation } = parameter;
        let is_list = matches!(subscript, Subscript::Each | Subscript::Joined);
        let key = if let Subscript::At(index) = subscript { self.key(name, index)? } else { FIRST };
        if let (true, Operation::Length, Some(variable)) = (is_list, operation, self.shell.variable(name)) {
            variable
                .entries
                .get(&FIRST)
                .filter(|first| first.contains(unknown::TEXT))
                .map(|it| unknown::exact(it))
                .transpose()?;
            segments.push(Segment::Quoted(variable.entries.len().to_string()));
            return Ok(());
        }
        let found = match is_list {
            true => self.entries(name, matches!(operation, Operation::Keys)),
            false => self.lookup(name, &key).map(|value| vec![value]),
        };
        let values = match (operation, found) {
            (Operation::Default { sign, or_empty, word }, found) => {
                if *sign == '=' && self.overrides.contains_key(name) {
                    self.first_assignments.entry(name.to_owned()).or_default();
                }
                let is_set = |values: &Vec<String>| !values.is_empty() && (!or_empty || values[..] != [""]);
                match (sign, found.filter(is_set)) {
                    ('+', None) => Vec::new(),
                    ('+', Some(_)) | ('-', None) => return self.default_word(word, quoted, segments),
                    (_, Some(values)) => values,
                    ('=', None) => {
                        let value = self.text(word)?;
                        self.store(name, key, value.clone())?;
                        vec![value]
                    }
                    (_, None) => return Err(check::not_set(name).into()),
                }
            }
            (_, Some(values)) => self.operate(parameter, values, is_list)?,
            (_, None) => {
                self.require_own(name)?;
                if self.shell.options.nounset && !is_list {
                    return Err(format!("`${name}` is not set here, so `set -u` would stop the script").into());
                }
                self.operate(parameter, if is_list { Vec::new() } else { vec![String::new()] }, is_list)?
            }
        };
        if quoted && matches!(subscript, Subscript::Joined) {
            let separator: String = self.shell.separators().chars().take(1).collect();
            segments.push(Segment::Quoted(values.join(&separator)));
        } else {
            segments.extend(
                values.into_iter().flat_map(|value| [Segment::Break, Segment::expanded(value, quoted)]).skip(1),
            );
        }
        Ok(())
    }

    fn default_word(&mut self, word: &Word, quoted: bool, segments: &mut Vec<Segment>) -> Pausable {
        let mut inner = Vec::from_iter(quoted.then(|| Segment::Quoted(String::new())));
        self.segments(word, quoted, &mut inner)?;
        segments.extend(
            inner
                .into_iter()
                .map(|segment| if let Segment::Bare(text) = segment { Segment::Loose(text) } else { segment }),
        );
        Ok(())
    }

    fn operate(&mut self, parameter: &Parameter, values: Vec<String>, is_list: bool) -> Pausable<Vec<String>> {
        let each = |change: &dyn Fn(&str) -> Result<String, String>| {
            values.iter().map(|value| change(value)).collect::<Result<_, _>>()
        };
        Ok(match &parameter.operation {
            Operation::Value | Operation::Keys | Operation::Default { .. } => values,
            Operation::Length if is_list => vec![values.len().to_string()],
            Operation::Length => each(&|value| Ok(unknown::exact(value)?.chars().count().to_string()))?,
            Operation::Trim { suffix, longest, pattern } => {
                let glob = self.glob(pattern)?;
                each(&|value| pattern::trim(value, &glob, *suffix, *longest))?
            }
            Operation::Replace { place, pattern, with } => {
                let glob = self.glob(pattern)?;
                let with = self.text(with)?;
                each(&|value| pattern::replace(value, &glob, &with, *place))?
            }
            Operation::Case { upper, all } => each(&|value| {
                let (head, tail) = value.split_at(if *all { value.len() } else { value.ceil_char_boundary(1) });
                Ok(if *upper { head.to_uppercase() } else { head.to_lowercase() } + tail)
            })?,
            Operation::Slice(offset, length) => {
                let offset = self.number(offset)?;
                let length = length.as_ref().map(|length| self.number(length)).transpose()?;
                match is_list {
                    // The arguments count from 1.
                    true if !is_name(&parameter.name) => {
                        slice(&values, offset - i64::from(offset > 0), length).to_vec()
                    }
                    true => slice(&values, offset, length).to_vec(),
                    false => each(&|value| {
                        Ok(slice(&Vec::from_iter(unknown::exact(value)?.chars()), offset, length).iter().collect())
                    })?,
                }
            }
        })
    }
}

fn slice<T>(items: &[T], offset: i64, length: Option<i64>) -> &[T] {
    let count = items.len() as i64;
    let from = if offset < 0 { count + offset } else { offset };
    let to =
        length.map_or(count, |length| if length < 0 { count + length } else { from.saturating_add(length).min(count) });
    let range = usize::try_from(from).ok().zip(usize::try_from(to).ok());
    range.and_then(|(from, to)| items.get(from..to)).unwrap_or_default()
}
