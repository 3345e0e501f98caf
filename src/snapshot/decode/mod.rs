//! From raw documents to objects, and from those to one snapshot.

pub(super) mod bundle;
pub(super) mod collect;
pub(super) mod item;
mod locate;
pub(super) mod raw_document;
pub(super) mod yaml;
