//! jq's values, which count what they cost and stop the run before it decides by one that is not known.

use std::cmp::Ordering;
use std::fmt;
use std::ops::Deref;
use std::rc::Rc;

use serde::de::{Deserialize, Deserializer, MapAccess, SeqAccess, Visitor};

use super::meter::{self, Stop};
use crate::plan::{limits, unknown};
use crate::util::Ordered;

/// Levels of lists and maps, twice what the input may have.
pub(super) const DEPTH: usize = 256;
/// What one place in a list or a map takes.
const SLOT_BYTES: usize = size_of::<Val>();

/// A JSON value. A map keeps the order of its keys, which are all text.
#[derive(Clone, Debug, Default)]
pub(super) enum Val {
    #[default]
    Null,
    Bool(bool),
    Number(f64),
    Text(Rc<Held<String>>),
    List(Rc<Held<Vec<Val>>>),
    Map(Rc<Held<Vec<(Val, Val)>>>),
}

/// The content of a value, which is on the meter for as long as it lives.
#[derive(Debug)]
pub(super) struct Held<T> {
    content: T,
    bytes: usize,
    /// What it would take if it shared nothing, which is what it costs to print or compare.
    size: usize,
    depth: usize,
}

impl<T> Deref for Held<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.content
    }
}

impl<T> Drop for Held<T> {
    fn drop(&mut self) {
        meter::release(self.bytes);
    }
}

/// `None` past a limit, which stops the run.
fn held<T>(content: T, own_bytes: usize, (size, depth): (usize, usize)) -> Option<Rc<Held<T>>> {
    let size = size.saturating_add(own_bytes);
    if depth > DEPTH || size > limits::FILTER_BYTES / 2 {
        meter::stop(if depth > DEPTH { Stop::Depth } else { Stop::Memory });
        return None;
    }
    let bytes = own_bytes + 4 * SLOT_BYTES;
    meter::hold(bytes);
    meter::spend(own_bytes / 128);
    Some(Rc::new(Held { content, bytes, size, depth }))
}

fn extent<'a>(parts: impl Iterator<Item = &'a Val>) -> (usize, usize) {
    parts.fold((0, 1), |(size, depth), part| (size.saturating_add(part.size()), depth.max(part.depth() + 1)))
}

impl Val {
    pub fn text(text: impl Into<String>) -> Self {
        let text: String = text.into();
        let bytes = text.len();
        held(text, bytes, (0, 0)).map_or(Self::Null, Self::Text)
    }

    pub fn list(items: Vec<Self>) -> Self {
        let extent = extent(items.iter());
        let bytes = items.len() * SLOT_BYTES;
        held(items, bytes, extent).map_or(Self::Null, Self::List)
    }

    pub fn map(fields: Vec<(Self, Self)>) -> Self {
        let extent = extent(fields.iter().flat_map(|(key, value)| [key, value]));
        let bytes = fields.len() * 2 * SLOT_BYTES;
        held(fields, bytes, extent).map_or(Self::Null, Self::Map)
    }

    pub fn unknown() -> Self {
        Self::text(unknown::WORD)
    }

    pub fn size(&self) -> usize {
        match self {
            Self::Text(held) => held.size,
            Self::List(held) => held.size,
            Self::Map(held) => held.size,
            _ => 0,
        }
    }

    fn depth(&self) -> usize {
        match self {
            Self::List(held) => held.depth,
            Self::Map(held) => held.depth,
            _ => 0,
        }
    }

    /// Text as it is, with any marks.
    pub fn as_str(&self) -> Option<&str> {
        if let Self::Text(text) = self { Some(text.as_str()) } else { None }
    }

    /// Not even its type is known.
    pub fn is_unknown(&self) -> bool {
        self.as_str().is_some_and(|text| text == unknown::WORD || text == unknown::TEXT)
    }

    /// For a map, the field that it has, whether or not it is known only in part.
    pub fn stated(&self, name: &str) -> Option<&Self> {
        let Self::Map(fields) = self else { return None };
        meter::spend(fields.len() / 32);
        fields.iter().find(|(key, _)| key.as_str() == Some(name)).map(|(_, value)| value)
    }

    /// As [`unknown::field`].
    pub fn field(&self, name: &str) -> Option<Self> {
        self.stated(name).cloned().or_else(|| {
            let Self::List(absent) = self.stated(unknown::WORD)? else { return None };
            absent.iter().all(|known| known.as_str() != Some(name)).then(Self::unknown)
        })
    }

    /// For an operation that looks at all of its text or all of its keys.
    pub fn known(&self) -> &Self {
        let text = self.as_str().unwrap_or_default();
        meter::spend(text.len() / 128);
        if text.contains(unknown::is_mark) || self.stated(unknown::WORD).is_some() {
            meter::stop(Stop::Unknown);
        }
        self
    }

    /// The place of its type in jq's order.
    pub fn rank(&self) -> usize {
        if self.is_unknown() {
            meter::stop(Stop::Unknown);
        }
        match self {
            Self::Null => 0,
            Self::Bool(_) => 1,
            Self::Number(_) => 2,
            Self::Text(_) => 3,
            Self::List(_) => 4,
            Self::Map(_) => 5,
        }
    }

    /// With an `indent` of 0, on one line. It stops once the text is past the limit for one value.
    pub fn write(&self, output: &mut String, indent: usize, sorts_keys: bool, level: usize) {
        let (brackets, entries): (_, Vec<_>) = match self {
            _ if output.len() > limits::EXPANSION_BYTES => return meter::stop(Stop::Memory),
            Self::Null => return output.push_str("null"),
            Self::Bool(holds) => return output.push_str(if *holds { "true" } else { "false" }),
            Self::Number(number) if number.is_nan() => return output.push_str("null"),
            Self::Number(number) if number.abs() >= 1e17 => {
                return output.push_str(&format!("{:e}", number.clamp(f64::MIN, f64::MAX)).replace('e', "e+"));
            }
            Self::Number(number) => return output.push_str(&number.to_string()),
            Self::Text(text) => return output.push_str(&serde_json::Value::from(text.as_str()).to_string()),
            Self::List(items) => (['[', ']'], items.iter().map(|item| (None, item)).collect()),
            Self::Map(fields) => {
                let fields =
                    fields.iter().ordered_by_key(|(key, _)| key.as_str().filter(|_| sorts_keys).map(str::to_owned));
                (['{', '}'], fields.map(|(key, value)| (Some(key), value)).collect())
            }
        };
        let new_line = |output: &mut String, level: usize| {
            if indent > 0 && output.len() <= limits::EXPANSION_BYTES {
                output.push('\n');
                output.extend(std::iter::repeat_n(' ', indent * level));
            }
        };
        output.push(brackets[0]);
        for (at, (key, value)) in entries.iter().enumerate() {
            output.extend((at > 0).then_some(','));
            new_line(output, level + 1);
            if let Some(key) = key {
                key.write(output, 0, false, 0);
                output.push_str(if indent > 0 { ": " } else { ":" });
            }
            value.write(output, indent, sorts_keys, level + 1);
        }
        if !entries.is_empty() {
            new_line(output, level);
        }
        output.push(brackets[1]);
    }
}

impl fmt::Display for Val {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::new();
        if meter::spend(self.size() / 64) {
            self.write(&mut text, 0, false, 0);
        }
        f.write_str(&text)
    }
}

impl Ord for Val {
    fn cmp(&self, other: &Self) -> Ordering {
        match (self, other) {
            (Self::Bool(left), Self::Bool(right)) => left.cmp(right),
            (Self::Number(left), Self::Number(right)) => (left + 0.0).total_cmp(&(right + 0.0)),
            (Self::Text(_), Self::Text(_)) => self.known().as_str().cmp(&other.known().as_str()),
            (Self::List(left), Self::List(right)) => {
                meter::spend(left.len().min(right.len()) / 4);
                left.iter().cmp(right.iter())
            }
            (Self::Map(left), Self::Map(right)) if left.is_empty() || right.is_empty() => left.len().cmp(&right.len()),
            (Self::Map(left), Self::Map(right)) => {
                meter::spend(left.len() + right.len());
                let sorted = |fields: &[(Self, Self)]| -> (Vec<Self>, Vec<Self>) {
                    fields
                        .iter()
                        .cloned()
                        .ordered_by(|left, right| left.0.known().as_str().cmp(&right.0.as_str()))
                        .unzip()
                };
                sorted(left).cmp(&sorted(right))
            }
            _ => self.rank().cmp(&other.rank()),
        }
    }
}

impl PartialOrd for Val {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Val {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Val {}

impl FromIterator<Self> for Val {
    fn from_iter<T: IntoIterator<Item = Self>>(items: T) -> Self {
        let mut gathered = Vec::new();
        for item in items {
            // Twice, for the room that a growing list keeps spare.
            meter::hold(2 * SLOT_BYTES);
            gathered.push(item);
            if meter::stopped().is_some() {
                break;
            }
        }
        meter::release(2 * SLOT_BYTES * gathered.len());
        Self::list(gathered)
    }
}

/// Builds a [`Val`] from JSON text.
struct Reader;

impl<'de> Visitor<'de> for Reader {
    type Value = Val;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("JSON")
    }

    fn visit_unit<E>(self) -> Result<Val, E> {
        Ok(Val::Null)
    }

    fn visit_bool<E>(self, holds: bool) -> Result<Val, E> {
        Ok(Val::Bool(holds))
    }

    fn visit_i64<E>(self, number: i64) -> Result<Val, E> {
        Ok(Val::Number(number as f64))
    }

    fn visit_u64<E>(self, number: u64) -> Result<Val, E> {
        Ok(Val::Number(number as f64))
    }

    fn visit_f64<E>(self, number: f64) -> Result<Val, E> {
        Ok(Val::Number(number))
    }

    fn visit_str<E>(self, text: &str) -> Result<Val, E> {
        Ok(Val::text(text))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Val, A::Error> {
        std::iter::from_fn(|| items.next_element::<Val>().transpose()).collect()
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<Val, A::Error> {
        let mut fields = Vec::new();
        while let Some(field) = entries.next_entry()?.filter(|_| meter::stopped().is_none()) {
            fields.push(field);
        }
        Ok(Val::map(fields))
    }
}

impl<'de> Deserialize<'de> for Val {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(Reader)
    }
}
