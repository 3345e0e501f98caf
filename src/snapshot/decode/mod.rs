//! From raw documents to objects, and from those to one snapshot.

pub(super) mod bundle;
pub(super) mod collect;
mod damage;
pub(super) mod item;
mod layout;
pub(super) mod lined;
mod locate;
pub(super) mod raw_document;
pub(super) mod yaml;
