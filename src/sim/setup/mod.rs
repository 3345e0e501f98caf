//! Changes that are made to a cluster before any run, as if they had been made long ago.

mod filling;
mod joining;
mod manifests;

pub(crate) use filling::{Filled, fill};
pub(crate) use joining::place_daemons;
pub(crate) use manifests::{place_manifests, scale_and_settle};
