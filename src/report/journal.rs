//! The journal with names in place of ids.

use schemars::JsonSchema;
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub(crate) struct JournalRow {
    pub at: f64,
}
