//! `sort`, in the C locale, `uniq` and `shuf`.

use std::cmp::Ordering;
use std::hash::BuildHasher;

use itertools::Itertools;
use rustc_hash::FxBuildHasher;

use super::{Filter, Parsed, counted_lines, is_searchable, join_lines, unknown_output};
use crate::plan::shell::text::natural;
use crate::plan::shell::text::options::GetoptArguments;
use crate::plan::unknown;
use crate::util::Ordered;

/// The letters that say how a key compares.
const MODES: &str = "nghrVfb";

/// The part of a line by which `sort` compares, as `-k` gives it.
struct Key {
    /// Fields, from 1.
    first: usize,
    last: usize,
    /// Of [`MODES`].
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
            let text = text.trim_start();
            let (digits, rest) =
                text.split_at(text.find(|it: char| !it.is_ascii_digit() && !"-.".contains(it)).unwrap_or(text.len()));
            let unit =
                ['K', 'M', 'G', 'T', 'P'].iter().position(|unit| self.modes.contains('h') && rest.starts_with(*unit));
            (unit, digits.parse().unwrap_or(0.0_f64))
        };
        let order = match (self.modes.contains(['n', 'g', 'h']), self.modes.contains('V')) {
            (true, _) => number(&left).partial_cmp(&number(&right)).unwrap_or(Ordering::Equal),
            _ if self.modes.contains('f') => left.to_uppercase().cmp(&right.to_uppercase()),
            (_, true) => natural(&left).cmp(&natural(&right)),
            _ => left.cmp(&right),
        };
        if self.modes.contains('r') { order.reverse() } else { order }
    }
}

pub(super) fn sort(words: &[String]) -> Parsed {
    #[rustfmt::skip]
    let long = [
        ("reverse", 'r'), ("unique", 'u'), ("numeric-sort", 'n'), ("version-sort", 'V'), ("key", 'k'), ("stable", 's'),
        ("human-numeric-sort", 'h'), ("ignore-case", 'f'), ("field-separator", 't'), ("random-sort", 'R'),
    ];
    let options = GetoptArguments::parse("sort", words, "nghrVfbusRk:t:", &long)?;
    if options.has('R') {
        return shuf(&options.operands);
    }
    let shared: String = MODES.chars().filter(|mode| options.has(*mode)).collect();
    let key = |text: &str| {
        let (modes, fields): (String, String) = text.chars().partition(|it| MODES.contains(*it));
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
        if counted_lines(input)?.iter().any(|line| keys.iter().any(|key| key.of(line).starts_with(unknown::is_mark))) {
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
    let options = GetoptArguments::parse("uniq", words, "cdui", &[("count", 'c'), ("repeated", 'd'), ("unique", 'u')])?;
    let counts = options.has('c');
    let repeated = options.has('d');
    let ignores_case = options.has('i');
    let single = options.has('u');
    Filter::new(&options.operands, move |input| {
        let runs = input
            .lines()
            .dedup_by_with_count(|left, right| left == right || ignores_case && left.eq_ignore_ascii_case(right))
            .filter(|(count, _)| if *count > 1 { !single } else { !repeated });
        let lines = runs.map(|(count, line)| if counts { format!("{count:7} {line}") } else { line.to_owned() });
        Ok(if is_searchable(input) { join_lines(lines) } else { unknown_output() })
    })
}

/// One order stands for all, as the same input must give the same report.
pub(super) fn shuf(words: &[String]) -> Parsed {
    let options = GetoptArguments::parse("shuf", words, "en:i:", &[("head-count", 'n'), ("echo", 'e')])?;
    let most = options.number('n')?.unwrap_or(usize::MAX);
    let shuffled = move |input: &str| -> Result<String, String> {
        Ok(join_lines(
            counted_lines(input)?.into_iter().ordered_by_cached_key(|line| FxBuildHasher.hash_one(line)).take(most),
        ))
    };
    match "ie".chars().find(|letter| options.has(*letter)) {
        Some('i') => Filter::open(false, |_| Ok((format!("{}\n", unknown::WORD), 0))),
        Some(_) => Filter::open(false, move |_| Ok((shuffled(&join_lines(&options.operands))?, 0))),
        None => Filter::new(&options.operands, shuffled),
    }
}
