//! Text within a line. Only this file turns input into Markdown.

use std::fmt::Display;
use std::ops::Add;

use itertools::Itertools;

use crate::util::sanitize::one_line;

const LONGEST: usize = 800;

/// Markdown on one line, in which nothing from the input is markup.
#[derive(Clone, Debug, Default)]
pub(super) struct Inline(pub(super) String);

/// Joins with a space.
impl Add for Inline {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(format!("{} {}", self.0, other.0).trim().to_owned())
    }
}

/// Prose. A word that could be markup, a link, a mention or an emoji is set as code, since a backslash stops only the
/// first. So is what the text has between backquotes.
pub(super) fn text(prose: impl Display) -> Inline {
    let prose = one_line(&prose.to_string(), LONGEST);
    let quotes_pair_up = prose.matches('`').count().is_multiple_of(2);
    let parts = if quotes_pair_up { prose.split('`').collect() } else { vec![prose.as_str()] };
    let mut line = String::new();
    for (index, part) in parts.into_iter().enumerate().filter(|(_, part)| !part.is_empty()) {
        let part = if index % 2 == 1 { span(part) } else { part.split(' ').map(word).join(" ") };
        // Two spans that touch would read as one longer fence.
        if line.ends_with('`') && part.starts_with('`') {
            line.push(' ');
        }
        line += &part;
    }
    Inline(unlike_a_list(line.trim()))
}

/// A name or a command.
pub(super) fn code(name: &str) -> Inline {
    Inline(span(&one_line(name, LONGEST)))
}

pub(super) fn strong(prose: impl Display) -> Inline {
    let Inline(inner) = text(prose);
    Inline(if inner.is_empty() { inner } else { format!("**{inner}**") })
}

fn word(word: &str) -> String {
    let inner = word.trim_start_matches('(');
    let core = inner.trim_end_matches([')', ',', '.', ';', ':']);
    let is_plain = core.chars().all(|each| each.is_alphanumeric() || "-/'\"%,.()?+".contains(each));
    if is_plain && !core.to_lowercase().contains("www.") {
        return word.to_owned();
    }
    format!("{}{}{}", &word[..word.len() - inner.len()], span(core), &inner[core.len()..])
}

fn span(content: &str) -> String {
    if content.trim().is_empty() {
        return String::new();
    }
    let fence = "`".repeat(content.split(|each| each != '`').map(str::len).max().unwrap_or(0) + 1);
    let pad = if fence.len() > 1 { " " } else { "" };
    format!("{fence}{pad}{content}{pad}{fence}")
}

/// Plain words can still begin a list or a rule: `- a`, `1. a`, `---`.
fn unlike_a_list(line: &str) -> String {
    let rest = line.trim_start_matches(|each: char| each.is_ascii_digit());
    let digits = &line[..line.len() - rest.len()];
    let begins_one = match digits {
        "" => rest.starts_with(['-', '+']),
        _ => matches!(rest.split(' ').next(), Some("." | ")")),
    };
    format!("{digits}{}{rest}", if begins_one { "\\" } else { "" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whatever_github_would_act_on_is_set_as_code() {
        for (given, written) in [
            ("2 of 3 pods (web-1, shop/db) stay.", "2 of 3 pods (web-1, shop/db) stay."),
            ("Run `kubectl get no` (a=b:NoExecute).", "Run `kubectl get no` (`a=b:NoExecute`)."),
            ("@all #1 :x: www.a.example <b> [a](b) $x$", "`@all` `#1` `:x`: `www.a.example` `<b>` `[a](b`) `$x$`"),
            ("a`b *c*", "`` a`b `` `*c*`"),
            ("<`a`>", "`<` `a` `>`"),
            ("a\n# b", "`a\\n#` b"),
            ("    - a", "\\- a"),
            ("12. a", "12\\. a"),
        ] {
            assert_eq!(text(given).0, written);
        }
    }
}
