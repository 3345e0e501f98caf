//! What is wrong with one of this program's own files, and where.

use std::fmt;

use serde::de::{self, Expected, Unexpected};

use crate::config::settings::unknown;
use crate::model::decode::{FieldPath, Step};
use crate::snapshot::{InputError, line_in_yaml};

/// A fault at a key of a file.
#[derive(Debug, thiserror::Error)]
#[error("{field}: {cause}")]
pub(crate) struct Problem {
    pub field: FieldPath,
    pub cause: String,
}

impl Problem {
    /// `keys` are joined by dots.
    pub fn at(keys: &str, cause: impl ToString) -> Self {
        Self { field: FieldPath::default(), cause: cause.to_string() }.under(keys)
    }

    pub fn at_entry(keys: &str, key: &str, cause: impl ToString) -> Self {
        let mut problem = Self::at(keys, cause);
        problem.field.0.push(Step::Key(key.to_owned()));
        problem
    }

    /// Moves it into an element of a list.
    pub fn within(mut self, list: &str, index: usize) -> Self {
        self.field.0.insert(0, Step::Index(index));
        self.under(list)
    }

    /// Moves it into the value of a key, which may have dots in it.
    pub(super) fn under_key(mut self, key: &str) -> Self {
        self.field.0.insert(0, Step::Key(key.to_owned()));
        self
    }

    /// With its line in the file's text.
    pub fn located(self, origin: &str, text: &str) -> InputError {
        if self.field.0.is_empty() {
            return InputError::new(origin, self.cause);
        }
        InputError { origin: origin.to_owned(), line: line_in_yaml(text, &self.field.0), message: self.to_string() }
    }

    fn under(mut self, keys: &str) -> Self {
        self.field.0.splice(..0, keys.split_terminator('.').map(|key| Step::Key(key.to_owned())));
        self
    }
}

/// serde's own messages speak of Rust's types, and list every choice where one is nearly right.
impl de::Error for Problem {
    fn custom<T: fmt::Display>(cause: T) -> Self {
        Self::at("", cause)
    }

    fn invalid_type(found: Unexpected<'_>, wanted: &dyn Expected) -> Self {
        let found = match found {
            Unexpected::Unit => Unexpected::Other("null"),
            Unexpected::Seq => Unexpected::Other("list"),
            other => other,
        };
        let wanted = wanted.to_string().replace("path string", "a path");
        Self::at("", format!("expected {wanted}, but found {found}"))
    }

    fn unknown_variant(given: &str, choices: &'static [&'static str]) -> Self {
        Self::at("", unknown("value", given, choices.iter().copied()))
    }

    fn unknown_field(given: &str, choices: &'static [&'static str]) -> Self {
        Self::at("", unknown("key", given, choices.iter().copied()))
    }

    fn missing_field(key: &'static str) -> Self {
        Self::at("", format!("missing key `{key}`"))
    }
}
