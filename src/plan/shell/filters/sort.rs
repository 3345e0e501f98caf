//! `sort`, in the C locale, and `uniq`.

use std::cmp::Ordering;

use itertools::Itertools;

use super::{Filter, Parsed, is_searchable, join_lines, unknown_output};
use crate::plan::shell::text::natural;
use crate::plan::shell::text::options::GetoptArguments;
use crate::plan::unknown;
use crate::util::Ordered;

/// The part of a line by which `sort` compares, as `-k` gives it.
struct Key {
    /// Fields, from 1.
    first: usize,
    last: usize,
    /// Of `n`, `r` and `V`.
    modes: String,
    separator: Option<String>,
}

impl Key {
    fn of(&self, line: &str) -> String {
        let fields = match &self.separator {
            Some(separator) => line.split(separator.as_str()).collect_vec(),
            None => line.split_whitespace().collect(),
        };
        fields.into_iter().take(self.last).skip(self.first - 1).join(self.separator.as_deref().unwrap_or(" "))
    }

    fn compare(&self, left: &str, right: &str) -> Ordering {
        let left = self.of(left);
        let right = self.of(right);
        let number = |text: &str| {
            let digits = text.split(|it: char| !it.is_ascii_digit() && !"-.".contains(it)).next();
            digits.and_then(|digits| digits.parse().ok()).unwrap_or(0.0_f64)
        };
        let order = match (self.modes.contains('n'), self.modes.contains('V')) {
            (true, _) => number(&left).total_cmp(&number(&right)),
            (_, true) => natural(&left).cmp(&natural(&right)),
            _ => left.cmp(&right),
        };
        if self.modes.contains('r') { order.reverse() } else { order }
    }
}

pub(super) fn sort(words: &[String]) -> Parsed {
    let long = [("reverse", 'r'), ("unique", 'u'), ("numeric-sort", 'n'), ("version-sort", 'V'), ("key", 'k')];
    let options = GetoptArguments::parse("sort", words, "nrVusk:t:", &long)?;
    let shared: String = "nrV".chars().filter(|mode| options.has(*mode)).collect();
    let key = |text: &str| {
        let (modes, fields): (String, String) = text.chars().partition(|it| "nrV".contains(*it));
        let (first, last) = fields
            .split_once(',')
            .map_or((fields.parse(), Ok(usize::MAX)), |(first, last)| (first.parse(), last.parse()));
        let modes = if modes.is_empty() { shared.clone() } else { modes };
        match (first, last) {
            (Ok(first @ 1..), Ok(last)) => {
                Ok(Key { first, last, modes, separator: options.value('t').map(str::to_owned) })
            }
            _ => Err(format!("`sort -k {text}` is not understood; give whole fields, such as 2,2n")),
        }
    };
    let keys: Vec<Key> = options.values('k').chain((!options.has('k')).then_some("1")).map(key).try_collect()?;
    let unique = options.has('u');
    let stable = options.has('s');
    let reversed = options.has('r');
    Filter::new(&options.operands, move |input| {
        if input.lines().any(|line| keys.iter().any(|key| key.of(line).starts_with(unknown::is_mark))) {
            return Ok(unknown_output());
        }
        let by_keys = |left: &str, right: &str| {
            keys.iter().fold(Ordering::Equal, |order, key| order.then_with(|| key.compare(left, right)))
        };
        let sorted = input.lines().ordered_by(|left, right| match by_keys(left, right) {
            Ordering::Equal if !unique && !stable => {
                if reversed {
                    right.cmp(left)
                } else {
                    left.cmp(right)
                }
            }
            order => order,
        });
        Ok(join_lines(sorted.dedup_by(|left, right| unique && by_keys(left, right).is_eq())))
    })
}

pub(super) fn uniq(words: &[String]) -> Parsed {
    let options = GetoptArguments::parse("uniq", words, "cdu", &[("count", 'c')])?;
    let counts = options.has('c');
    let repeated = options.has('d');
    let single = options.has('u');
    Filter::new(&options.operands, move |input| {
        let runs = input.lines().dedup_with_count().filter(|(count, _)| if *count > 1 { !single } else { !repeated });
        let lines = runs.map(|(count, line)| if counts { format!("{count:7} {line}") } else { line.to_owned() });
        Ok(if is_searchable(input) { join_lines(lines) } else { unknown_output() })
    })
}
