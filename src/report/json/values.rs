//! Typed values that the JSON holds as strings.

use std::borrow::Cow;

use schemars::{JsonSchema, Schema, SchemaGenerator};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::analysis::WrongPoolKind;
use crate::finding::{Code, Subject};
use crate::model::{DeletionCause, PodName, WorkloadName};
use crate::study::limit::Limit;
use crate::study::sweep::Lose;

/// Each type is written as it displays, or as the named method gives it.
macro_rules! written_as_text {
    ($($type:ty $(=> $method:ident)?),*) => {$(
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self$(.$method())?)
            }
        }

        impl JsonSchema for $type {
            fn inline_schema() -> bool {
                true
            }

            fn schema_name() -> Cow<'static, str> {
                String::schema_name()
            }

            fn json_schema(generator: &mut SchemaGenerator) -> Schema {
                String::json_schema(generator)
            }
        }
    )*};
}

written_as_text!(Code, Subject, PodName, WorkloadName, Limit, Lose, DeletionCause => as_str, WrongPoolKind => as_str);

// A sweep's shards are read back, to be merged.

impl<'de> Deserialize<'de> for Code {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let code = String::deserialize(deserializer)?;
        Self::parse(&code).ok_or_else(|| Error::custom(format!("there is no finding `{code}`")))
    }
}

impl<'de> Deserialize<'de> for Subject {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer).map(Self::Named)
    }
}

impl<'de> Deserialize<'de> for Lose {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(Error::custom)
    }
}
