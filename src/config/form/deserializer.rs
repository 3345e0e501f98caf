//! The one deserializer of this program's own files. Its errors name the key, in the user's words.
//!
//! serde compiles each derive once for each deserializer and each of its methods, so this one has no wrappers and
//! calls only the methods that a shape needs.

use std::sync::LazyLock;

use serde::de::value::StrDeserializer;
use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Unexpected, Visitor};
use serde_json::{Map, Value, map};

use super::problem::Problem;

/// The name by which a type asks for a list that may be written as its only element.
pub(super) const ONE_OR_MANY: &str = "OneOrMany";

static NO_ENTRIES: LazyLock<Map<String, Value>> = LazyLock::new(Map::new);

/// A deserializer of one parsed value.
#[derive(Clone, Copy)]
pub(crate) struct ValueDeserializer<'a>(pub &'a Value);

impl ValueDeserializer<'_> {
    fn mismatch(self, wanted: &str) -> Problem {
        let found = match self.0 {
            Value::Null => Unexpected::Unit,
            Value::Bool(value) => Unexpected::Bool(*value),
            Value::Number(number) => (number.as_u64().map(Unexpected::Unsigned))
                .or(number.as_i64().map(Unexpected::Signed))
                .unwrap_or(Unexpected::Float(number.as_f64().unwrap_or_default())),
            Value::String(text) => Unexpected::Str(text),
            Value::Array(_) => Unexpected::Seq,
            Value::Object(_) => Unexpected::Map,
        };
        Problem::invalid_type(found, &wanted)
    }
}

impl<'de> Deserializer<'de> for ValueDeserializer<'de> {
    type Error = Problem;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Problem> {
        match self.0 {
            Value::Null => visitor.visit_unit(),
            Value::Bool(value) => visitor.visit_bool(*value),
            Value::Number(number) => match (number.as_u64(), number.as_i64()) {
                (Some(whole), _) => visitor.visit_u64(whole),
                (None, Some(negative)) => visitor.visit_i64(negative),
                (None, None) => visitor.visit_f64(number.as_f64().unwrap_or_default()),
            },
            Value::String(text) => visitor.visit_str(text),
            Value::Array(values) => visitor.visit_seq(&mut Elements::of(values)),
            Value::Object(entries) => visitor.visit_map(Entries::of(entries)),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Problem> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Problem> {
        visitor.visit_seq(&mut Elements::of(self.0.as_array().ok_or_else(|| self.mismatch("a list"))?))
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Problem> {
        visitor.visit_map(Entries::of(self.0.as_object().ok_or_else(|| self.mismatch("a map"))?))
    }

    /// `[]` is an empty section. As everywhere in serde, a longer list gives the fields in order.
    fn deserialize_struct<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value, Problem> {
        let Value::Array(values) = self.0 else { return self.deserialize_map(visitor) };
        if values.is_empty() {
            return visitor.visit_map(Entries::of(&NO_ENTRIES));
        }
        let mut elements = Elements::of(values);
        let fields = visitor.visit_seq(&mut elements)?;
        if elements.next < values.len() {
            return Err(Problem::invalid_length(values.len(), &"fewer elements in array"));
        }
        Ok(fields)
    }

    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, _: &[&str], visitor: V) -> Result<V::Value, Problem> {
        visitor.visit_enum(StrDeserializer::new(word(self.0).ok_or_else(|| self.mismatch("a word"))?))
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, name: &str, visitor: V) -> Result<V::Value, Problem> {
        if name != ONE_OR_MANY {
            return visitor.visit_newtype_struct(self);
        }
        visitor.visit_seq(&mut Elements::one_or_many(self)?)
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char str string bytes byte_buf unit unit_struct tuple
        tuple_struct identifier ignored_any
    }
}

/// A word, which YAML also gives for `{word}`.
fn word(value: &Value) -> Option<&str> {
    match value {
        Value::Object(entries) if entries.len() == 1 => {
            entries.iter().next().filter(|(_, value)| value.is_null()).map(|(key, _)| key.as_str())
        }
        _ => value.as_str(),
    }
}

/// The elements of a list, as serde takes them.
struct Elements<'a> {
    values: &'a [Value],
    next: usize,
    /// It is written as a list, so that an error has an index.
    is_list: bool,
}

impl<'a> Elements<'a> {
    fn of(values: &'a [Value]) -> Self {
        Self { values, next: 0, is_list: true }
    }

    fn one_or_many(written: ValueDeserializer<'a>) -> Result<Self, Problem> {
        match written.0 {
            Value::Array(values) => Ok(Self::of(values)),
            Value::Null => Ok(Self::of(&[])),
            Value::Bool(_) => Err(written.mismatch("a list")),
            Value::Number(number) if number.is_i64() && !number.is_u64() => Err(written.mismatch("a list")),
            only => Ok(Self { is_list: false, ..Self::of(std::slice::from_ref(only)) }),
        }
    }
}

impl<'de> SeqAccess<'de> for Elements<'de> {
    type Error = Problem;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, Problem> {
        let index = self.next;
        let Some(value) = self.values.get(index) else { return Ok(None) };
        self.next += 1;
        match seed.deserialize(ValueDeserializer(value)) {
            Ok(element) => Ok(Some(element)),
            Err(problem) => Err(if self.is_list { problem.within("", index) } else { problem }),
        }
    }
}

/// The entries of a map, as serde takes them.
struct Entries<'a> {
    rest: map::Iter<'a>,
    key: &'a str,
    value: &'a Value,
}

impl<'a> Entries<'a> {
    fn of(entries: &'a Map<String, Value>) -> Self {
        Self { rest: entries.iter(), key: "", value: &Value::Null }
    }
}

impl<'de> MapAccess<'de> for Entries<'de> {
    type Error = Problem;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, Problem> {
        let Some((key, value)) = self.rest.next() else { return Ok(None) };
        self.key = key;
        self.value = value;
        match seed.deserialize(StrDeserializer::<Problem>::new(key)) {
            Ok(key) => Ok(Some(key)),
            Err(problem) => Err(problem.under_key(key)),
        }
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Problem> {
        match seed.deserialize(ValueDeserializer(self.value)) {
            Ok(value) => Ok(value),
            Err(problem) => Err(problem.under_key(self.key)),
        }
    }
}
