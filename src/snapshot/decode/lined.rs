//! YAML as Ansible reads it, with the line of each key. `yes` and `off` are booleans, and the last of two equal keys wins.
//!
//! The parser gives no positions, but it lends plain text from the source, and an address in the source is a place.

use std::cell::Cell;
use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, EnumAccess, Error, MapAccess, SeqAccess, VariantAccess, Visitor};
use serde_json::Value;

/// What a value counts for against the limit on aliases, beside its text.
const VALUE_BYTES: usize = 32;

/// A YAML value whose mappings keep their order and their lines.
#[derive(Clone, Debug)]
pub(crate) enum Lined {
    Scalar(Value),
    /// The value of a tag such as `!vault`, which only its owner can read.
    Secret,
    List(Vec<Lined>),
    Map(Vec<LinedEntry>),
}

/// One key of a mapping.
#[derive(Clone, Debug)]
pub(crate) struct LinedEntry {
    pub key: String,
    pub line: usize,
    pub value: Lined,
}

/// A visitor that builds a [`Lined`] from this text, within a budget for what aliases add.
#[derive(Clone, Copy)]
pub(super) struct LinedBuilder<'a> {
    pub text: &'a str,
    /// Where each line ends.
    pub breaks: &'a [usize],
    pub budget: &'a Cell<usize>,
}

impl LinedBuilder<'_> {
    fn spend<E: Error>(self, bytes: usize) -> Result<(), E> {
        let left = self.budget.get().checked_sub(bytes).ok_or_else(|| E::custom("repetition limit exceeded"))?;
        self.budget.set(left);
        Ok(())
    }

    fn offset(self, lent: &str) -> usize {
        lent.as_ptr().addr().saturating_sub(self.text.as_ptr().addr())
    }
}

impl<'de> DeserializeSeed<'de> for LinedBuilder<'_> {
    type Value = Lined;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Lined, D::Error> {
        self.spend(VALUE_BYTES)?;
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for LinedBuilder<'_> {
    type Value = Lined;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_unit<E: Error>(self) -> Result<Lined, E> {
        Ok(Lined::Scalar(Value::Null))
    }

    fn visit_none<E: Error>(self) -> Result<Lined, E> {
        self.visit_unit()
    }

    fn visit_bool<E: Error>(self, value: bool) -> Result<Lined, E> {
        Ok(Lined::Scalar(value.into()))
    }

    fn visit_i64<E: Error>(self, value: i64) -> Result<Lined, E> {
        Ok(Lined::Scalar(value.into()))
    }

    fn visit_u64<E: Error>(self, value: u64) -> Result<Lined, E> {
        Ok(Lined::Scalar(value.into()))
    }

    fn visit_f64<E: Error>(self, value: f64) -> Result<Lined, E> {
        Ok(Lined::Scalar(value.into()))
    }

    fn visit_str<E: Error>(self, value: &str) -> Result<Lined, E> {
        self.spend(value.len()).map(|()| Lined::Scalar(value.into()))
    }

    fn visit_borrowed_str<E: Error>(self, value: &'de str) -> Result<Lined, E> {
        let is_quoted = self.text.get(..self.offset(value)).is_some_and(|before| before.ends_with(['"', '\'']));
        match value {
            "yes" | "Yes" | "YES" | "on" | "On" | "ON" if !is_quoted => self.visit_bool(true),
            "no" | "No" | "NO" | "off" | "Off" | "OFF" if !is_quoted => self.visit_bool(false),
            _ => self.visit_str(value),
        }
    }

    fn visit_enum<A: EnumAccess<'de>>(self, tagged: A) -> Result<Lined, A::Error> {
        let (tag, variant) = tagged.variant::<String>()?;
        let value = variant.newtype_variant_seed(self)?;
        Ok(if tag.starts_with("vault") { Lined::Secret } else { value })
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut sequence: A) -> Result<Lined, A::Error> {
        let mut items = Vec::new();
        while let Some(item) = sequence.next_element_seed(self)? {
            items.push(item);
        }
        Ok(Lined::List(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Lined, A::Error> {
        let mut merged = Vec::new();
        let mut entries: Vec<LinedEntry> = Vec::new();
        while let Some((key, line)) = map.next_key_seed(Key(self))? {
            self.spend(key.len())?;
            let line = line.or(entries.last().map(|entry| entry.line)).unwrap_or(1);
            match (key.as_str(), map.next_value_seed(self)?) {
                ("<<", Lined::Map(inherited)) => merged.extend(inherited),
                ("<<", Lined::List(sources)) => {
                    for source in sources.into_iter().rev() {
                        merged.extend(if let Lined::Map(inherited) = source { inherited } else { Vec::new() });
                    }
                }
                (_, value) => entries.push(LinedEntry { key, line, value }),
            }
        }
        merged.append(&mut entries);
        Ok(Lined::Map(merged))
    }
}

/// A visitor of a key, which also gives its line if it can.
struct Key<'a>(LinedBuilder<'a>);

impl<'de> DeserializeSeed<'de> for Key<'_> {
    type Value = (String, Option<usize>);

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Self::Value, D::Error> {
        deserializer.deserialize_str(self)
    }
}

impl<'de> Visitor<'de> for Key<'_> {
    type Value = (String, Option<usize>);

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a key")
    }

    fn visit_str<E: Error>(self, key: &str) -> Result<Self::Value, E> {
        Ok((key.to_owned(), None))
    }

    fn visit_borrowed_str<E: Error>(self, key: &'de str) -> Result<Self::Value, E> {
        let offset = self.0.offset(key);
        Ok((key.to_owned(), Some(1 + self.0.breaks.partition_point(|at| *at < offset))))
    }
}
