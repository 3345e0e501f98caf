//! The containers of the API's JSON. In each, null is the same as absent.

use std::fmt;
use std::marker::PhantomData;

use serde::Deserialize;
use serde::de::{Deserializer, Error, MapAccess, SeqAccess, Visitor};

use super::error::At;
use super::scalar::{Text, Time, identifier};
use super::unknown::Noting;
use super::{DecodeError, Result};
use crate::model::{Labels, Name};

/// A mapping with known keys.
#[derive(Debug)]
pub(super) struct Section<T>(pub Option<T>);

impl<T> Default for Section<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Default> Section<T> {
    pub fn or_default(self) -> T {
        self.0.unwrap_or_default()
    }

    pub fn required(self, field: &str) -> Result<T> {
        self.0.ok_or_else(|| DecodeError::missing(field))
    }

    pub fn decode<U>(self, field: &str, decode: impl FnOnce(T) -> Result<U>) -> Result<Option<U>> {
        self.0.map(decode).transpose().at(field)
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Section<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Mapping<T>(PhantomData<T>);
        impl<'de, T: Deserialize<'de>> Visitor<'de> for Mapping<T> {
            type Value = Option<T>;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a mapping")
            }

            fn visit_unit<E: Error>(self) -> Result<Self::Value, E> {
                Ok(None)
            }

            fn visit_map<A: MapAccess<'de>>(self, map: A) -> Result<Self::Value, A::Error> {
                T::deserialize(Noting(map)).map(Some)
            }
        }
        deserializer.deserialize_any(Mapping(PhantomData)).map(Self)
    }
}

/// A list, which is empty if it is absent.
#[derive(Debug)]
pub(super) struct List<T>(pub Vec<T>);

/// A list of mappings.
pub(super) type Sections<T> = List<Section<T>>;

impl<T> Default for List<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> Sections<T> {
    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.0.iter().filter_map(|section| section.0.as_ref())
    }

    pub fn decode<U>(self, field: &str, mut decode: impl FnMut(T) -> Result<U>) -> Result<Vec<U>> {
        let mut decoded = Vec::with_capacity(self.0.len());
        for (index, section) in self.0.into_iter().enumerate() {
            decoded.extend(section.0.map(&mut decode).transpose().map_err(|error| error.at_index(index).at(field))?);
        }
        Ok(decoded)
    }
}

impl List<Text> {
    pub fn names(&self) -> Vec<Name> {
        self.0.iter().map(|text| text.or_default()).collect()
    }

    pub fn has_any(&self, words: &[&str]) -> bool {
        self.0.iter().any(|text| words.contains(&text.as_str()))
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for List<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Sequence<T>(PhantomData<T>);
        impl<'de, T: Deserialize<'de>> Visitor<'de> for Sequence<T> {
            type Value = Vec<T>;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a list")
            }

            fn visit_unit<E: Error>(self) -> Result<Self::Value, E> {
                Ok(Vec::new())
            }

            fn visit_seq<A: SeqAccess<'de>>(self, mut sequence: A) -> Result<Self::Value, A::Error> {
                std::iter::from_fn(|| sequence.next_element().transpose()).collect()
            }
        }
        deserializer.deserialize_any(Sequence(PhantomData)).map(Self)
    }
}

/// A mapping from any names to single values.
#[derive(Debug, Default)]
pub(super) struct Pairs(pub Vec<(Name, Text)>);

impl Pairs {
    pub fn annotations(&self) -> Labels {
        self.0.iter().map(|(key, value)| (*key, value.or_default())).collect()
    }

    pub fn labels(&self, field: &str) -> Result<Labels> {
        let checked = self.0.iter().map(|(key, value)| Ok((identifier(*key)?, identifier(value.or_default())?)));
        checked.collect::<Result<_>>().at(field)
    }
}

impl<'de> Deserialize<'de> for Pairs {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Entries;
        impl<'de> Visitor<'de> for Entries {
            type Value = Vec<(Name, Text)>;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a mapping")
            }

            fn visit_unit<E: Error>(self) -> Result<Self::Value, E> {
                Ok(Vec::new())
            }

            fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Self::Value, A::Error> {
                std::iter::from_fn(|| map.next_entry().transpose()).collect()
            }
        }
        deserializer.deserialize_any(Entries).map(Self)
    }
}

/// An entry of `status.conditions`.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Condition {
    pub r#type: Text,
    pub status: Text,
    pub reason: Text,
    /// Of use for `ReplicaFailure` alone.
    pub message: super::scalar::Scalar<crate::model::FailureCause>,
    pub last_transition_time: Time,
    pub last_heartbeat_time: Time,
}

impl Condition {
    /// `None` for `Unknown`.
    pub fn holds(&self) -> Option<bool> {
        super::scalar::FromText::from_text(self.status.as_str())
    }
}

impl Sections<Condition> {
    pub fn find(&self, name: &str) -> Option<&Condition> {
        self.iter().find(|condition| condition.r#type.as_str() == name)
    }

    pub fn holding(&self, name: &str) -> Option<&Condition> {
        self.find(name).filter(|condition| condition.holds() == Some(true))
    }

    pub fn latest(&self) -> Option<crate::model::Millis> {
        self.iter().filter_map(|each| each.last_transition_time.0.max(each.last_heartbeat_time.0)).max()
    }
}
