//! awk's values, which are text and number at once.

use super::scanner::leading_number;
use crate::plan::shell::filters::Halt;
use crate::plan::unknown;

/// A value of awk's.
#[derive(Clone, Default)]
pub(super) enum Value {
    Number(f64),
    Text(String),
    /// A field or a `-v` value, which counts as a number if it looks like one.
    Input(String),
    #[default]
    Unset,
}

impl Value {
    /// A fraction has six digits, as with `%.6g`.
    pub fn text(&self) -> String {
        match self {
            Self::Number(number) if number.fract() == 0.0 => (number + 0.0).to_string(),
            Self::Number(number) => format!("{number:.5e}").parse().unwrap_or(*number).to_string(),
            Self::Text(text) | Self::Input(text) => text.clone(),
            Self::Unset => String::new(),
        }
    }

    pub fn into_text(self) -> String {
        if let Self::Text(text) | Self::Input(text) = self { text } else { self.text() }
    }

    /// The text that it holds. A number holds none.
    pub fn held(&self) -> &str {
        if let Self::Text(text) | Self::Input(text) = self { text } else { "" }
    }

    pub fn is_known(&self) -> bool {
        self.held().is_ascii() || !self.held().contains(unknown::is_mark)
    }

    pub fn known(self) -> Result<Self, Halt> {
        if self.is_known() { Ok(self) } else { Err(Halt::Unknown) }
    }

    fn as_numeric(&self) -> Option<f64> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Input(text) => text.trim().parse().ok().filter(|number: &f64| number.is_finite()),
            Self::Text(_) => None,
            Self::Unset => Some(0.0),
        }
    }

    /// Text counts for the number with which it starts.
    pub fn number(&self) -> f64 {
        self.as_numeric().or_else(|| Some(leading_number(self.held().trim_start())?.0)).unwrap_or(0.0)
    }

    pub fn is_true(&self) -> bool {
        self.as_numeric().map_or_else(|| !self.held().is_empty(), |number| number != 0.0)
    }

    /// Arithmetic, or a comparison.
    pub fn combined(self, sign: &str, other: Self) -> Result<Self, Halt> {
        let left = self.known()?;
        let right = other.known()?;
        let order = || match left.as_numeric().zip(right.as_numeric()) {
            Some((left, right)) => (left + 0.0).total_cmp(&(right + 0.0)),
            None => left.text().cmp(&right.text()),
        };
        Ok(match sign {
            "+" => Self::Number(left.number() + right.number()),
            "-" => Self::Number(left.number() - right.number()),
            "*" => Self::Number(left.number() * right.number()),
            "/" => Self::Number(left.number() / right.number()),
            "%" => Self::Number(left.number() % right.number()),
            "^" => Self::Number(left.number().powf(right.number())),
            "==" => order().is_eq().into(),
            "!=" => order().is_ne().into(),
            "<" => order().is_lt().into(),
            "<=" => order().is_le().into(),
            ">" => order().is_gt().into(),
            _ => order().is_ge().into(),
        })
    }
}

impl From<bool> for Value {
    fn from(holds: bool) -> Self {
        Self::Number(holds.into())
    }
}

impl From<usize> for Value {
    fn from(count: usize) -> Self {
        Self::Number(count as f64)
    }
}
