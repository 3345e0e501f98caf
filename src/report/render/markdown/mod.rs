//! GitHub-flavoured Markdown that fits a pull-request comment. Build a [`Comment`] from [`Inline`] text.

mod comment;
mod inline;
mod review;
mod study;

pub(crate) use comment::Comment;
pub(crate) use inline::{Inline, code, strong, text};
pub(crate) use review::review;
pub(crate) use study::study;
