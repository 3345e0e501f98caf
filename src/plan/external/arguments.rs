//! A command's words, sorted into operands and flags without knowing all of its flags.

use super::table::{Tool, lists};

/// The words after a program's name.
pub(super) struct Arguments<'a> {
    /// The value of a flag that is not known to take one is among them.
    pub operands: Vec<&'a str>,
    pub flags: Vec<Flag<'a>>,
}

/// A flag as it was given.
pub(super) struct Flag<'a> {
    /// With its dashes.
    pub name: String,
    /// What follows its `=`, or else the words after it that may be its values.
    pub values: Vec<&'a str>,
    /// It was given as `--flag=false` or the like.
    pub is_off: bool,
}

fn is_flag(word: &str) -> bool {
    word.len() > 1 && word.starts_with('-')
}

impl<'a> Arguments<'a> {
    pub fn new(tool: &Tool, mut words: &'a [String]) -> Self {
        let mut arguments = Self { operands: Vec::new(), flags: Vec::new() };
        while let Some((word, rest)) = words.split_first() {
            words = rest;
            if word == "--" {
                arguments.operands.extend(rest.iter().map(String::as_str));
                break;
            } else if is_flag(word) {
                words = &rest[arguments.add_flag(tool, word, rest)..];
            } else if !arguments.operands.is_empty() || !lists(&tool.prefixes, word) {
                arguments.operands.push(word);
            }
        }
        arguments
    }

    /// Returns how many of the words that follow are surely its own.
    fn add_flag(&mut self, tool: &Tool, word: &'a str, rest: &'a [String]) -> usize {
        let (mut name, mut attached) = match word.split_once('=') {
            Some((name, value)) => (name.to_owned(), Some(value)),
            None => (word.to_owned(), None),
        };
        if !word.starts_with("--") && name.len() > 2 && !tool.takes_value(&name) {
            // It may be a long flag with one dash, or a run of letters of which the last takes a value.
            for (at, letter) in word.char_indices().skip(1) {
                let short = format!("-{letter}");
                if tool.takes_value(&short) {
                    name = short;
                    attached = Some(&word[at + letter.len_utf8()..]).filter(|value| !value.is_empty());
                    break;
                }
                self.flags.push(Flag { name: short, values: Vec::new(), is_off: false });
            }
        }
        let most = if tool.lists { usize::MAX } else { 1 };
        let following = rest.iter().map(String::as_str).take_while(|word| !is_flag(word)).take(most);
        let mut values: Vec<&str> = attached.map_or_else(|| following.collect(), |value| vec![value]);
        let is_taken = attached.is_none() && tool.takes_value(&name);
        if is_taken && tool.is_common(&name) {
            values.truncate(1);
        }
        let taken = if is_taken { values.len() } else { 0 };
        let is_off = attached.is_some_and(|value| matches!(value, "false" | "none" | "0")) && !tool.takes_value(&name);
        self.flags.push(Flag { name, values, is_off });
        taken
    }

    pub fn named(&self, name: &str) -> Vec<&Flag<'a>> {
        self.flags.iter().filter(|flag| flag.name == name).collect()
    }

    /// Whether one of these flags, which have blanks between them, is on.
    pub fn has_any(&self, names: &str) -> bool {
        self.flags.iter().any(|flag| !flag.is_off && lists(names, &flag.name))
    }
}
