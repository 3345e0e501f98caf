//! A runbook inside YAML, which folds lines and eats comments unless it is told not to.

use crate::config::form::problem::Problem;

const USE_A_BLOCK: &str = "write `plan: |` with the runbook indented under it";

/// The plan with blank lines before it, so that its line numbers are those of `source`. Its key is on `key_line`.
pub(super) fn numbered(plan: &str, source: &str, key_line: usize) -> Result<String, Problem> {
    let header = source.lines().nth(key_line.saturating_sub(1)).unwrap_or_default();
    let after_key = header.split_once("plan").and_then(|(_, rest)| rest.split_once(':'));
    let written = after_key.map_or("", |(_, rest)| rest.trim());
    let lines_before = match written.chars().next() {
        Some('|') => key_line,
        Some('"' | '\'') => key_line.saturating_sub(1),
        Some(first) if first != '>' && written.starts_with(plan) => key_line.saturating_sub(1),
        _ => return Err(Problem::at("plan", format!("YAML would join its lines into one; {USE_A_BLOCK}"))),
    };
    Ok("\n".repeat(lines_before) + plan)
}

pub(super) fn has_no_value() -> Problem {
    Problem::at("plan", format!("it is empty, or YAML took it for a comment; {USE_A_BLOCK}"))
}

/// A directive that is indented less than its block is a comment to YAML, and the plan would go on without it.
pub(super) fn check_directives(plan: &str, source: &str) -> Result<(), Problem> {
    let is_directive = |line: &&str| line.strip_prefix('#').is_some_and(|it| it.trim_start().starts_with("rehearse:"));
    let mut kept = plan.lines().map(str::trim).filter(is_directive);
    let mut written = (1..).zip(source.lines().map(str::trim)).filter(|(_, line)| is_directive(line));
    match written.find(|(_, line)| kept.next() != Some(line)) {
        Some((number, _)) => {
            Err(Problem::at("", format!("the directive on line {number} is outside the plan; {USE_A_BLOCK}")))
        }
        None => Ok(()),
    }
}
