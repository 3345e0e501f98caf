//! Pages: single files that make no request. A page is a [`Page`] of [`Section`]s, built from the parts below.
//!
//! All markup goes through maud, which escapes it. `style.css` has the classes, for light, dark and print.

mod chart;
mod guides;
mod page;
mod parts;
pub(crate) mod review;
pub(crate) mod study;
mod table;

pub(crate) use chart::chart;
pub(crate) use page::{Page, Section};
pub(crate) use parts::{Grade, banner, labelled, name, prose};
pub(crate) use table::{Column, table};
