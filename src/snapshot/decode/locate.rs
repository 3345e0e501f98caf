//! Finds the line of a field. Parsers give positions only in errors, so this walks to the field and fails there.

use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, IgnoredAny, MapAccess, SeqAccess, Visitor};

use crate::model::decode::Step;

pub(crate) fn line_in_json(text: &str, path: &[Step]) -> Option<usize> {
    deepest(path, |seek| {
        seek.deserialize(&mut serde_json::Deserializer::from_str(text)).err().map(|error| error.line())
    })
}

/// The line of the field, or if it is absent, of the nearest that encloses it.
pub(crate) fn deepest(path: &[Step], line_of: impl Fn(Seek) -> Option<usize>) -> Option<usize> {
    (0..=path.len()).rev().find_map(|length| line_of(Seek(&path[..length])))
}

/// A visitor that fails at the end of its path, and succeeds if there is no such field.
pub(crate) struct Seek<'a>(&'a [Step]);

impl<'de> DeserializeSeed<'de> for Seek<'_> {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

/// A single value ends any path, and the trait's own methods fail on it.
impl<'de> Visitor<'de> for Seek<'_> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a mapping or a list")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<(), A::Error> {
        let Some((Step::Key(wanted), rest)) = self.0.split_first() else { return Err(A::Error::custom("here")) };
        while let Some(is_wanted) = map.next_key_seed(SeekKey { wanted, ends_path: rest.is_empty() })? {
            if is_wanted {
                map.next_value_seed(Seek(rest))?;
            } else {
                map.next_value::<IgnoredAny>()?;
            }
        }
        Ok(())
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        let Some((&Step::Index(wanted), rest)) = self.0.split_first() else { return Err(A::Error::custom("here")) };
        for index in 0.. {
            let item = if index == wanted {
                items.next_element_seed(Seek(rest))?
            } else {
                items.next_element::<IgnoredAny>()?.map(drop)
            };
            if item.is_none() {
                break;
            }
        }
        Ok(())
    }
}

/// A visitor of keys that fails at the path's last one, whose value may begin on a later line.
struct SeekKey<'a> {
    wanted: &'a str,
    ends_path: bool,
}

impl<'de> DeserializeSeed<'de> for SeekKey<'_> {
    type Value = bool;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<bool, D::Error> {
        deserializer.deserialize_str(self)
    }
}

impl Visitor<'_> for SeekKey<'_> {
    type Value = bool;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a key")
    }

    fn visit_str<E: Error>(self, key: &str) -> Result<bool, E> {
        if key == self.wanted && self.ends_path { Err(E::custom("here")) } else { Ok(key == self.wanted) }
    }
}
