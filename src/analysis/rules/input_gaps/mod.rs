//! The rules on what the input, or a run that stops early, cannot tell.

pub(crate) mod cut_short;
pub(crate) mod no_match;
pub(crate) mod not_collected;
pub(crate) mod partial;
