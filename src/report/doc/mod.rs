//! What a reader is told, in no format.

pub(super) mod prose;
