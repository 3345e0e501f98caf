//! Tells a plan's format from its content.

use regex_lite::Regex;

use super::markdown;
use crate::util::suggest::slips;

/// The language that a plan is written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Format {
    Shell,
    Markdown,
    Ansible,
}

/// A pattern that is compiled on its first use.
macro_rules! pattern {
    ($name:ident = $($part:expr),+) => {
        static $name: std::sync::LazyLock<regex_lite::Regex> =
            std::sync::LazyLock::new(|| $crate::plan::format::compiled(concat!($($part),+)));
    };
}
pub(super) use pattern;

pub(super) fn compiled(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is a constant")
}

pattern!(YAML_ENTRY = r#"^\s*(-\s*$|(-\s+\{?|\[\s*\{)\s*["']?[a-z_][\w.]*["']?\s*:(\s|$|["\[{])|\[\s*$)"#);
pattern!(
    PLAYBOOK_KEY = r#"(?m)^[\s\[{-]*"?(hosts|name|block|tasks|[a-z_]+\.[a-z_.]+|\w+_(tasks|playbook|role)|command|shell|reboot|k8s\w*)"?\s*:"#
);
pattern!(SHELL_LINE = r#"^ {0,3}(\w+(\[.*\])?\+?=|[\w:.-]+\s*\(\)|[a-z_./~$({"':\\]|\[\[? )"#);
pattern!(INDENTED_KUBECTL = r"(?m)^( {4}|\t)\s*(\$ )?(kubectl|oc) ");

impl Format {
    pub fn of(text: &str) -> Self {
        let first_line = text.trim_start().lines().next().unwrap_or_default();
        if first_line.starts_with("#!") {
            return if first_line.contains("ansible") { Self::Ansible } else { Self::Shell };
        }
        // A heading and a comment look alike, so the first line that is neither decides.
        let says_nothing = |line: &&str| line.trim().is_empty() || line.trim_start().starts_with('#');
        let mut lines = text.lines().filter(|line| !says_nothing(line) && !line.starts_with("%YAML"));
        let Some(first) = lines.find(|line| !line.starts_with("---")) else { return Self::Shell };
        let fence = text.lines().position(|line| markdown::fence(line).is_some());
        if YAML_ENTRY.is_match(first) && PLAYBOOK_KEY.is_match(text) && !has_unindented_fence(text) {
            return Self::Ansible;
        }
        let program = first.split_whitespace().next().unwrap_or_default().to_lowercase();
        let has_heading = text.lines().any(|line| line.starts_with('#') || line.starts_with("==="));
        let has_front_matter = first_line.trim_end() == "---";
        let is_indented = first.starts_with("    ") || first.starts_with('\t');
        let starts_as_shell = !has_front_matter
            && markdown::fence(first).is_none()
            && (SHELL_LINE.is_match(first.trim_start()) || program.len() < 20 && slips(&program, "kubectl") <= 1);
        let is_page = match fence {
            // In a script, a fence can only be part of a here-document or of a quoted message.
            Some(at) if starts_as_shell && !is_indented => {
                !may_be_in_text(text.lines().take(at).filter(|it| !says_nothing(it)))
            }
            Some(_) => true,
            None if starts_as_shell => {
                has_heading && text.lines().any(is_sentence_with_command) && !text.contains("<<")
            }
            None => {
                text.contains('`')
                    || text.contains("<pre")
                    || INDENTED_KUBECTL.is_match(text)
                    || has_heading && first.split(' ').count() > 3
            }
        };
        if is_page { Self::Markdown } else { Self::Shell }
    }
}

/// YAML can hold a fence only inside an indented value.
fn has_unindented_fence(text: &str) -> bool {
    text.lines().any(|line| line.starts_with("```"))
}

fn may_be_in_text<'a>(lines: impl Iterator<Item = &'a str>) -> bool {
    let mut is_quoted = false;
    for line in lines {
        if line.contains("<<") || line.contains("='") && line.matches('\'').count() % 2 == 1 {
            return true;
        }
        is_quoted ^= line.matches('"').count() % 2 == 1 || line.starts_with("echo '") && !line.ends_with('\'');
    }
    is_quoted
}

fn is_sentence_with_command(line: &str) -> bool {
    pattern!(SENTENCE = r"^(\d+\. |[-*] |[A-Z][a-z]+,? [a-z]+ )[^=]*`(kubectl|oc) ");
    SENTENCE.is_match(line)
}
