//! Charts. Each is laid out as a [`picture::Picture`], which can then be written as SVG or PNG.

mod bars;
mod growth;
mod heat_map;
pub(crate) mod picture;
mod service;
mod steps;
pub(crate) mod strip;
mod timeline;

pub(crate) use bars::{Bar, bars};
pub(crate) use heat_map::heat_map;
pub(crate) use timeline::{timeline, untitled_timeline};
