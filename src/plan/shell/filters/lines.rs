//! `cat`, `head`, `tail`, `tac`, `wc`, `cut` and `paste`.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::{Filter, Parsed, join_lines, unknown_output};
use crate::plan::shell::text::escapes;
use crate::plan::shell::text::options::GetoptArguments;
use crate::plan::unknown;

pub(super) fn cat(words: &[String]) -> Parsed {
    Filter::new(&GetoptArguments::parse("cat", words, "", &[])?.operands, |input| Ok(input.to_owned()))
}

pub(super) fn tac(words: &[String]) -> Parsed {
    Filter::new(&GetoptArguments::parse("tac", words, "", &[])?.operands, |input| Ok(join_lines(input.lines().rev())))
}

/// `head`, or `tail`.
pub(super) fn end(words: &[String], is_tail: bool) -> Parsed {
    let mut words = words.to_vec();
    if let Some(first) = words.first_mut().filter(|word| word.starts_with('-') && word[1..].parse::<usize>().is_ok()) {
        first.insert(1, 'n');
    }
    let options = GetoptArguments::parse(if is_tail { "tail" } else { "head" }, &words, "n:", &[("lines", 'n')])?;
    let count = options.number::<isize>('n')?.unwrap_or(10).unsigned_abs();
    let sign = options.value('n').and_then(|text| text.chars().next());
    Filter::new(&options.operands, move |input| {
        let lines = input.split_inclusive('\n');
        let total = input.lines().count();
        Ok(match (is_tail, sign) {
            (false, Some('-')) => lines.take(total.saturating_sub(count)).collect(),
            (false, _) => lines.take(count).collect(),
            (true, Some('+')) => lines.skip(count.saturating_sub(1)).collect(),
            (true, _) => lines.skip(total.saturating_sub(count)).collect(),
        })
    })
}

pub(super) fn wc(words: &[String]) -> Parsed {
    let options = GetoptArguments::parse("wc", words, "lwc", &[("lines", 'l'), ("words", 'w')])?;
    let [unit] = "lwc".chars().filter(|letter| options.has(*letter)).collect_vec()[..] else {
        return Err("`wc` is understood with one of -l, -w and -c".to_owned());
    };
    let name: String = options.operands.iter().map(|file| format!(" {file}")).collect();
    Filter::new(&options.operands, move |input| {
        let count = match unit {
            'l' => input.matches('\n').count(),
            _ if input.contains(unknown::WORD) => return Ok(unknown_output()),
            'w' => input.split_whitespace().count(),
            _ => input.len(),
        };
        Ok(format!("{count}{name}\n"))
    })
}

fn ranges(list: &str) -> Option<Vec<RangeInclusive<usize>>> {
    let bound = |text: &str, open| if text.is_empty() { Some(open) } else { text.parse().ok() };
    let range = |text: &str| match text.split_once('-') {
        Some((from, to)) => Some(bound(from, 1)?..=bound(to, usize::MAX)?),
        None => text.parse().ok().map(|only| only..=only),
    };
    list.split(',').map(range).collect()
}

pub(super) fn cut(words: &[String]) -> Parsed {
    let options = GetoptArguments::parse("cut", words, "sd:f:c:", &[("delimiter", 'd'), ("fields", 'f')])?;
    let ranges = options
        .value('f')
        .or(options.value('c'))
        .and_then(ranges)
        .ok_or("`cut` needs a list for -f or -c, such as 1,3-")?;
    let delimiter = options.value('d').filter(|it| !it.is_empty()).unwrap_or("\t").to_owned();
    let by_field = options.has('f');
    let only_delimited = options.has('s');
    let is_wanted = move |place: usize| ranges.iter().any(|range| range.contains(&place));
    Filter::new(&options.operands, move |input| {
        let cut = |line: &str| match by_field {
            true if !line.contains(&delimiter) => (!only_delimited).then(|| line.to_owned()),
            true => Some(
                (1..).zip(line.split(&delimiter)).filter(|(at, _)| is_wanted(*at)).map(|(_, it)| it).join(&delimiter),
            ),
            // Nothing is known of where the characters after an unknown value stand.
            false if line.find(unknown::is_mark).is_some_and(|at| (at..=line.len() + 80).any(&is_wanted)) => {
                Some(unknown::WORD.to_owned())
            }
            false => Some((1..).zip(line.chars()).filter(|(at, _)| is_wanted(*at)).map(|(_, it)| it).collect()),
        };
        Ok(join_lines(input.lines().filter_map(cut)))
    })
}

pub(super) fn paste(words: &[String]) -> Parsed {
    let options = GetoptArguments::parse("paste", words, "sd:", &[])?;
    let delimiter = escapes::interpret(options.value('d').unwrap_or("\t"));
    if !options.has('s') || delimiter.chars().count() > 1 {
        return Err("`paste` is understood only with -s and one delimiter".to_owned());
    }
    Filter::new(&options.operands, move |input| Ok(input.lines().join(&delimiter) + "\n"))
}
