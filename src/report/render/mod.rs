//! The formats that people read.

pub(super) mod html;
pub(super) mod junit;
pub(super) mod markdown;
pub(super) mod plot;
pub(super) mod text;
