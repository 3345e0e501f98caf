//! Single values, read from their text: `8080` and `"8080"` are alike, and so are `true`, `"true"` and `yes`.

use std::borrow::Cow;
use std::cell::RefCell;
use std::hash::BuildHasher;

use itertools::Itertools;
use rustc_hash::FxBuildHasher;
use serde::de::{Deserialize, Deserializer, Error};
use serde_json::value::RawValue;

use super::{DecodeError, Result};
use crate::model::{FailureCause, IntOrPercent, Millis, Name, keys};

/// A field that may be absent or null.
#[derive(Clone, Copy, Debug)]
pub(super) struct Scalar<T>(pub Option<T>);

/// An optional string.
pub(super) type Text = Scalar<Name>;
/// An optional boolean.
pub(super) type Flag = Scalar<bool>;
/// An optional timestamp.
pub(super) type Time = Scalar<Millis>;
/// An optional number that is never negative.
pub(super) type Count = Scalar<u32>;

impl<T> Default for Scalar<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: FromText + Default> Scalar<T> {
    pub fn or_default(self) -> T {
        self.0.unwrap_or_else(T::unset)
    }
}

impl Count {
    pub fn get(self) -> Option<i32> {
        self.0.map(u32::cast_signed)
    }
}

impl Text {
    /// Go does not tell an empty string from an absent one.
    pub fn stated(self) -> Option<Name> {
        self.0.filter(|text| !text.is_empty())
    }

    pub fn as_str(self) -> &'static str {
        self.0.map_or("", |text| text.as_str())
    }

    /// A name by which other objects refer to this one.
    pub fn identifier(self, field: &str) -> Result<Option<Name>> {
        self.stated().map(|name| identifier(name).map_err(|error| error.at(field))).transpose()
    }

    pub fn required(self, field: &str) -> Result<Name> {
        self.stated().ok_or_else(|| DecodeError::missing(field))
    }

    /// The meaning of one of a fixed set of words, or `None` if the field is unset.
    pub fn one_of<T: Copy>(self, field: &str, choices: &[(&str, T)]) -> Result<Option<T>> {
        let Some(text) = self.stated() else { return Ok(None) };
        let chosen = choices.iter().find(|(word, _)| *word == text.as_str()).map(|(_, meaning)| Some(*meaning));
        chosen.ok_or_else(|| {
            let words = choices.iter().map(|(word, _)| word).join(", ");
            DecodeError::new(format!("{:?} is not one of {words}", text.as_str())).at(field)
        })
    }

    /// Whether a field with two settings has its second. Unset, it has the first.
    pub fn is_second(self, field: &str, [first, second]: [&str; 2]) -> Result<bool> {
        Ok(self.one_of(field, &[(first, false), (second, true)])?.unwrap_or(false))
    }
}

/// Refuses text that looks like a name but would match none. It is looser than the API, as bundles mask parts of names.
pub(super) fn identifier(text: Name) -> Result<Name> {
    if text.is_ascii() && text.trim() == text.as_str() {
        return Ok(text);
    }
    Err(DecodeError::new(format!("{:?} has spaces around it or characters outside ASCII", text.as_str())))
}

/// A value that can be read from a scalar's text.
pub(super) trait FromText: Sized {
    const EXPECTED: &'static str;
    fn from_text(text: &str) -> Option<Self>;

    fn unset() -> Self
    where
        Self: Default,
    {
        Self::default()
    }
}

impl<'de, T: FromText> Deserialize<'de> for Scalar<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Some(text) = scalar_text(deserializer, T::EXPECTED)? else { return Ok(Self(None)) };
        match T::from_text(&text) {
            None if !text.is_empty() => Err(D::Error::custom(format!("{text:?} is not {}", T::EXPECTED))),
            value => Ok(Self(value)),
        }
    }
}

impl FromText for FailureCause {
    const EXPECTED: &'static str = "a string";
    fn from_text(text: &str) -> Option<Self> {
        Self::of(text)
    }
}

/// A string's content, or a number or boolean as it was written. `None` for null.
fn scalar_text<'de, D: Deserializer<'de>>(deserializer: D, expected: &str) -> Result<Option<Cow<'de, str>>, D::Error> {
    let raw = <&RawValue>::deserialize(deserializer)?.get();
    match raw.as_bytes().first() {
        Some(b'n') => Ok(None),
        Some(b'{') => Err(D::Error::custom(format!("expected {expected}, found a mapping"))),
        Some(b'[') => Err(D::Error::custom(format!("expected {expected}, found a list"))),
        Some(b'"') if raw.as_bytes().contains(&b'\\') => {
            serde_json::from_str(raw).map(|text| Some(Cow::Owned(text))).map_err(D::Error::custom)
        }
        Some(b'"') => Ok(raw.get(1..raw.len() - 1).map(Cow::Borrowed)),
        _ => Ok(Some(Cow::Borrowed(raw))),
    }
}

const RECENT_NAMES: usize = 2048;

thread_local! {
    /// Most strings recur in every pod, and threads would contend for their locks in the global table.
    /// Each has its hash beside it, as the text of one that did not recur has left the cache.
    static RECENT: RefCell<[Option<(u64, Name)>; RECENT_NAMES]> = const { RefCell::new([None; RECENT_NAMES]) };
}

impl FromText for Name {
    const EXPECTED: &'static str = "a string";

    fn from_text(text: &str) -> Option<Self> {
        RECENT.with_borrow_mut(|recent| {
            let hash = FxBuildHasher.hash_one(text);
            let slot = &mut recent[hash as usize % RECENT_NAMES];
            slot.take_if(|(held, name)| *held != hash || name.as_str() != text);
            Some(slot.get_or_insert_with(|| (hash, Name::from(text))).1)
        })
    }

    fn unset() -> Self {
        *keys::EMPTY
    }
}

impl FromText for bool {
    const EXPECTED: &'static str = "true or false";

    /// kubectl reads YAML 1.1, which has all these spellings.
    fn from_text(text: &str) -> Option<Self> {
        let among = |words: [&str; 4]| words.iter().any(|word| word.eq_ignore_ascii_case(text));
        if among(["true", "yes", "on", "y"]) { Some(true) } else { among(["false", "no", "off", "n"]).then_some(false) }
    }
}

impl FromText for i64 {
    const EXPECTED: &'static str = "a whole number that fits in 64 bits";

    fn from_text(text: &str) -> Option<Self> {
        text.strip_suffix(".0").unwrap_or(text).parse().ok().or_else(|| {
            // A tool that reads JSON into floats writes a large number back as `1e+09`.
            let number: f64 = text.parse().ok().filter(|_| text.contains(['e', 'E']))?;
            (number.fract() == 0.0 && number.abs() <= Self::MAX as f64).then_some(number as Self)
        })
    }
}

impl FromText for i32 {
    const EXPECTED: &'static str = "a whole number that fits in 32 bits";

    fn from_text(text: &str) -> Option<Self> {
        i64::from_text(text)?.try_into().ok()
    }
}

impl FromText for u32 {
    const EXPECTED: &'static str = "a whole number from 0 to 2147483647";

    fn from_text(text: &str) -> Option<Self> {
        i32::from_text(text)?.try_into().ok()
    }
}

impl FromText for u16 {
    const EXPECTED: &'static str = "a port number";

    fn from_text(text: &str) -> Option<Self> {
        i64::from_text(text)?.try_into().ok()
    }
}

impl FromText for IntOrPercent {
    const EXPECTED: &'static str = "a count or a percentage";

    fn from_text(text: &str) -> Option<Self> {
        let count = |digits| u32::from_text(digits).map(u32::cast_signed);
        text.strip_suffix('%').map_or_else(|| count(text).map(Self::Int), |digits| count(digits).map(Self::Percent))
    }
}

impl FromText for Millis {
    const EXPECTED: &'static str = "a time such as 2026-01-05T10:00:00Z";

    fn from_text(text: &str) -> Option<Self> {
        timestamp(text)
    }
}

/// An RFC 3339 time, counted from the Unix epoch. One without an offset is in UTC, as YAML has it.
pub(crate) fn timestamp(text: &str) -> Option<Millis> {
    let time = text.parse::<jiff::Timestamp>().or_else(|_| format!("{text}Z").parse());
    time.ok().map(|time| Millis(time.as_millisecond()))
}
