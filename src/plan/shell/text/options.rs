//! A Unix program's options, as getopt reads them.

use std::str::FromStr;

use crate::plan::error::SKIP_ADVICE;
use crate::plan::unknown;

/// A program's arguments, sorted into options and operands.
#[derive(Debug, Default)]
pub(in crate::plan) struct GetoptArguments {
    given: Vec<(char, String)>,
    pub operands: Vec<String>,
}

impl GetoptArguments {
    /// In `letters`, a `:` follows one that takes a value, and a leading `+` ends the options at the first operand.
    pub fn parse(program: &str, words: &[String], letters: &str, long: &[(&str, char)]) -> Result<Self, String> {
        let mut options = Self::default();
        let mut words = words.iter().cloned();
        let takes_value = |letter: char| letters.contains(&format!("{letter}:"));
        while let Some(word) = words.next() {
            let refusal = || format!("`{program} {word}` is not understood; {SKIP_ADVICE}");
            let cluster = match word.strip_prefix('-').filter(|rest| rest.starts_with(|it: char| !it.is_ascii_digit()))
            {
                Some("-") => break,
                Some(name) if name.starts_with("-color") || name == "-line-buffered" => continue,
                Some(name) if name.starts_with('-') => {
                    let (name, value) = name[1..].split_once('=').unwrap_or((&name[1..], ""));
                    format!("{}{value}", long.iter().find(|(known, _)| *known == name).ok_or_else(refusal)?.1)
                }
                Some(cluster) => cluster.to_owned(),
                None => {
                    options.operands.push(word);
                    if letters.starts_with('+') {
                        break;
                    }
                    continue;
                }
            };
            let mut cluster = cluster.chars();
            while let Some(letter) = cluster.next() {
                if !letter.is_ascii_alphabetic() || !letters.contains(letter) {
                    return Err(refusal());
                }
                let value = match takes_value(letter) {
                    true if cluster.as_str().is_empty() => {
                        words.next().ok_or(format!("`{program} -{letter}` needs a value"))?
                    }
                    true => cluster.by_ref().collect(),
                    false => String::new(),
                };
                options.given.push((letter, value));
            }
        }
        options.operands.extend(words);
        Ok(options)
    }

    pub fn values(&self, letter: char) -> impl Iterator<Item = &str> {
        self.given.iter().filter(move |(given, _)| *given == letter).map(|(_, value)| value.as_str())
    }

    pub fn value(&self, letter: char) -> Option<&str> {
        self.values(letter).last()
    }

    pub fn has(&self, letter: char) -> bool {
        self.value(letter).is_some()
    }

    pub fn number<T: FromStr>(&self, letter: char) -> Result<Option<T>, String> {
        let number =
            |text| unknown::exact(text)?.parse().map_err(|_| format!("-{letter} takes a number, not `{text}`"));
        self.value(letter).map(number).transpose()
    }
}
