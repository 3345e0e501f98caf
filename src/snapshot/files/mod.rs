//! From a path to the text of each file behind it, and which of those files hold objects.

pub(super) mod source;
pub(super) mod text;
pub(super) mod triage;
pub(super) mod unread;
