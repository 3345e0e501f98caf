//! Charts. Each is laid out as a [`picture::Picture`], which a renderer can then write as SVG or PNG.

pub(super) mod bars;
mod growth;
pub(super) mod heat_map;
pub(crate) mod picture;
mod service;
mod steps;
pub(crate) mod strip;
pub(super) mod timeline;
