//! Runbook text to a syntax tree: the part of bash's grammar that runbooks use, and the directives in comments.

mod braces;
mod comment;
mod comparison;
mod compound;
mod condition;
mod cursor;
mod list;
mod parameter;
mod parts;
pub(in crate::plan) mod placeholder;
mod simple;
mod source;
mod tree;
mod uses;
mod word;

pub(super) use comparison::Comparison;
pub(super) use condition::{BINARY_TESTS, is_unary_test};
pub(super) use parts::Site;
pub(crate) use source::Written;
pub(super) use tree::{
    ArmEnd, Assigned, Assignment, Command, Condition, Declaration, Form, Link, Loop, Node, Operation, Parameter, Part,
    Place, Redirect, Redirection, SkippedCommand, Subscript, Word,
};
pub(super) use uses::{StaticUse, StaticUses};

use crate::plan::error::Fault;
use cursor::Parser;

/// `first_line` is the line of the plan on which the text starts.
pub(super) fn parse(text: &str, first_line: usize) -> Result<(Node, StaticUses), Fault> {
    parse_numbered(text, first_line, 0)
}

/// `script` is the text's number among those of a run.
pub(super) fn parse_numbered(text: &str, first_line: usize, script: usize) -> Result<(Node, StaticUses), Fault> {
    let mut uses = StaticUses { script, ..StaticUses::default() };
    match Parser::new(text, first_line, &mut uses).script() {
        Ok(script) => Ok((script, uses)),
        // A curly quote is the likelier cause of whatever else is wrong on its line or after it.
        Err(fault) => Err(uses.pasted_up_to(fault.line).unwrap_or(fault)),
    }
}

pub(super) fn is_name(text: &str) -> bool {
    !text.is_empty() && name_length(text) == text.len()
}

/// The length of the variable name with which the text starts.
pub(super) fn name_length(text: &str) -> usize {
    if text.starts_with(|first: char| first.is_ascii_digit()) {
        return 0;
    }
    text.find(|each: char| !each.is_ascii_alphanumeric() && each != '_').unwrap_or(text.len())
}
