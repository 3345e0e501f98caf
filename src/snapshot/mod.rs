//! Bytes to objects: files, folders, archives and standard input, in any of the shapes that tools print.
//!
//! `source` finds the files, `text` decodes them, `split` cuts them into pieces of one document or list item,
//! `found` decodes each piece on its own, and `collect` puts the results together in the order of the input.

mod bundle;
mod collect;
mod documents;
mod error;
mod found;
pub(crate) mod limits;
#[cfg(feature = "live")]
pub(crate) mod live;
mod load;
mod locate;
mod piece;
mod records;
mod source;
pub(crate) mod split;
#[cfg(test)]
mod tests;
pub(crate) mod text;
mod triage;
mod unread;
pub(crate) mod yaml;

use std::collections::BTreeMap;

#[cfg(test)]
use documents::for_each_document;
pub(crate) use documents::read_documents;
pub(crate) use error::InputError;
pub(crate) use load::read_snapshot;
pub(crate) use records::{Record, for_each_record};
pub(crate) use text::{is_stdin, read_text};

use crate::model::Snapshot;

type Result<T, E = InputError> = std::result::Result<T, E>;

#[derive(Clone, Debug, Default)]
pub(crate) struct Loaded {
    pub snapshot: Snapshot,
    pub inventory: Inventory,
}

/// What was read and what was left out. A file in an archive is named `ARCHIVE/PATH`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Inventory {
    pub files_read: Vec<String>,
    /// Files in folders and archives that hold no objects.
    pub passed_over: Vec<String>,
    /// Further copies of an object that was already read.
    pub duplicates: usize,
    /// How many objects there were of each kind that the model does not hold.
    pub unknown_kinds: BTreeMap<String, usize>,
    /// How often each field that the API does not have was met, as `PodSpec.tolerashuns`.
    pub unknown_fields: BTreeMap<String, usize>,
    /// Documents that stood among objects and were none.
    pub other_documents: usize,
}
