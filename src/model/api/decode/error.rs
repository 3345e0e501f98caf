//! Why an object could not be decoded, and where in it.

use std::fmt;

use serde_json::Value;
use serde_path_to_error::Segment;

use crate::model::Name;

/// One part of a [`FieldPath`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Key(String),
    Index(usize),
}

/// The way from an object to one of its fields. It prints as `spec.tolerations[0].effect`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct FieldPath(pub Vec<Step>);

impl From<&serde_path_to_error::Path> for FieldPath {
    fn from(path: &serde_path_to_error::Path) -> Self {
        let steps = path.iter().filter_map(|segment| match segment {
            Segment::Seq { index } => Some(Step::Index(*index)),
            Segment::Map { key } => Some(Step::Key(key.clone())),
            Segment::Enum { .. } | Segment::Unknown => None,
        });
        Self(steps.collect())
    }
}

impl fmt::Display for FieldPath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().enumerate().try_for_each(|(position, step)| match step {
            Step::Key(key) if position == 0 => write!(f, "{key}"),
            Step::Key(key) => write!(f, ".{key}"),
            Step::Index(index) => write!(f, "[{index}]"),
        })
    }
}

/// Why an object could not be decoded, and where in it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) struct DecodeError {
    /// Such as `Pod shop/web-0`. Empty if it is not known.
    pub object: String,
    pub field: FieldPath,
    pub cause: String,
    /// For text that is not JSON at all, the line in it.
    pub syntax_line: Option<usize>,
}

impl DecodeError {
    pub fn new(cause: impl Into<String>) -> Self {
        Self { object: String::new(), field: FieldPath::default(), cause: cause.into(), syntax_line: None }
    }

    pub fn missing(keys: &str) -> Self {
        Self::new("is missing").at(keys)
    }

    /// Puts the error under a field, given as keys joined by dots.
    pub fn at(mut self, keys: &str) -> Self {
        self.field.0.splice(..0, keys.split_terminator('.').map(|key| Step::Key(key.into())));
        self
    }

    pub(super) fn at_index(mut self, index: usize) -> Self {
        self.field.0.insert(0, Step::Index(index));
        self
    }

    pub(super) fn under(self, path: &serde_path_to_error::Path) -> Self {
        Self { field: path.into(), ..self }
    }

    pub(super) fn in_object(self, kind: Name, json: &str) -> Self {
        let whole: Value = serde_json::from_str(json).unwrap_or_default();
        let object = match ["namespace", "name"].map(|key| whole["metadata"][key].as_str()) {
            [Some(namespace), Some(name)] => format!("{kind} {namespace}/{name}"),
            [None, Some(name)] => format!("{kind} {name}"),
            [_, None] => kind.to_string(),
        };
        Self { object, ..self }
    }
}

impl From<serde_json::Error> for DecodeError {
    fn from(error: serde_json::Error) -> Self {
        let text = error.to_string();
        let cause = text.rsplit_once(" at line ").map_or(&*text, |(cause, _)| cause);
        if error.is_data() {
            return Self::new(cause);
        }
        let cause = if error.is_eof() { "the text ends in the middle of a value: it is truncated" } else { cause };
        Self { syntax_line: Some(error.line()), ..Self::new(format!("not valid JSON: {cause}")) }
    }
}

impl fmt::Display for DecodeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.object.is_empty() {
            write!(f, "{}: ", self.object)?;
        }
        if !self.field.0.is_empty() {
            write!(f, "{}: ", self.field)?;
        }
        f.write_str(&self.cause)
    }
}

/// A result whose error can be placed under a field.
pub(super) trait At {
    /// See [`DecodeError::at`].
    fn at(self, keys: &str) -> Self;
}

impl<T> At for Result<T, DecodeError> {
    fn at(self, keys: &str) -> Self {
        self.map_err(|error| error.at(keys))
    }
}
