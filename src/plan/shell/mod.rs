//! The shell front end: the part of bash that runbooks use, parsed, checked, and interpreted as a program.
//!
//! It is written by hand because it must never execute anything, must always end, and must carry values that a
//! rehearsal cannot know.

mod changes;
mod check;
mod edit;
mod filters;
mod interpreter;
mod mentions;
mod recognise;
mod script;
mod sketch;
mod syntax;
pub(super) mod text;
mod wrapper;

pub(super) use changes::holds_change;
pub(crate) use edit::{Draft, Edited};
pub(super) use interpreter::{Interpreter, Task};
pub(super) use recognise::{is_program, parses};
pub(super) use script::{Script, normalized, require_text, with_shebang_options};
pub(crate) use syntax::Written;
