//! What is wrong with a scenario, and where.

use crate::config::settings::unknown;
use crate::model::decode::{FieldPath, Step};
use crate::snapshot::{InputError, line_in_yaml};

/// A fault at a key of the scenario.
#[derive(Clone, Debug)]
pub(in crate::config) struct Problem {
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

    /// With its line in the file's text.
    pub fn located(self, origin: &str, text: &str) -> InputError {
        let Self { field, cause } = self;
        if field.0.is_empty() {
            return InputError::new(origin, cause);
        }
        InputError {
            origin: origin.to_owned(),
            line: line_in_yaml(text, &field.0),
            message: format!("{field}: {cause}"),
        }
    }

    fn under(mut self, keys: &str) -> Self {
        self.field.0.splice(..0, keys.split_terminator('.').map(|key| Step::Key(key.to_owned())));
        self
    }
}

impl From<serde_path_to_error::Error<serde_json::Error>> for Problem {
    fn from(error: serde_path_to_error::Error<serde_json::Error>) -> Self {
        Self { field: error.path().into(), cause: reword(&error.inner().to_string()) }
    }
}

/// serde's messages speak of Rust's types, and list every choice where one is nearly right.
fn reword(message: &str) -> String {
    for (opening, what) in [("unknown field `", "key"), ("unknown variant `", "value")] {
        if let Some((given, choices)) = message.strip_prefix(opening).and_then(|rest| rest.rsplit_once("`, expected")) {
            return unknown(what, given, choices.split('`').skip(1).step_by(2));
        }
    }
    let Some((found, wanted)) = message.rsplit_once(", expected ") else { return message.replace("field `", "key `") };
    let wanted = match wanted {
        "a sequence" => "a list",
        "path string" => "a path",
        "string or map" => "a word",
        _ if wanted.starts_with("struct ") => "a map",
        _ => wanted,
    };
    match found.split_once(": ").filter(|(kind, _)| kind.starts_with("invalid ")) {
        Some((_, found)) => format!("expected {wanted}, but found {}", found.replace("sequence", "list")),
        None => message.to_owned(),
    }
}
