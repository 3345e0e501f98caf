//! `cat`, `head`, `tail`, `tac`, `nl`, `rev` and `wc`.

use itertools::Itertools;

use super::{Filter, Parsed, counted_lines, join_lines, unknown_output};
use crate::plan::shell::text::options::GetoptArguments;
use crate::plan::unknown;

pub(super) fn cat(words: &[String]) -> Parsed {
    let options = GetoptArguments::parse("cat", words, "n", &[])?;
    let is_numbered = options.has('n');
    Filter::new(&options.operands, move |input| match is_numbered {
        true => Ok(join_lines((1..).zip(counted_lines(input)?).map(|(number, line)| format!("{number:6}\t{line}")))),
        false => Ok(input.to_owned()),
    })
}

pub(super) fn tac(words: &[String]) -> Parsed {
    Filter::new(&GetoptArguments::parse("tac", words, "", &[])?.operands, |input| Ok(join_lines(input.lines().rev())))
}

pub(super) fn rev(words: &[String]) -> Parsed {
    Filter::new(&GetoptArguments::parse("rev", words, "", &[])?.operands, |input| {
        Ok(join_lines(input.lines().map(|line| line.chars().rev().collect::<String>())))
    })
}

pub(super) fn nl(words: &[String]) -> Parsed {
    let options = GetoptArguments::parse("nl", words, "b:w:s:v:", &[])?;
    let width = usize::from(options.number::<u8>('w')?.unwrap_or(6));
    let first = options.number::<i32>('v')?.unwrap_or(1);
    let separator: String = options.value('s').unwrap_or("\t").chars().take(80).collect();
    let numbers_all = options.value('b') == Some("a");
    Filter::new(&options.operands, move |input| {
        let mut numbers = i64::from(first)..;
        Ok(join_lines(counted_lines(input)?.into_iter().map(|line| match numbers_all || !line.is_empty() {
            true => format!("{:width$}{separator}{line}", numbers.next().unwrap_or_default()),
            false => " ".repeat(width + separator.len()),
        })))
    })
}

/// `head`, or `tail`.
pub(super) fn end(words: &[String], is_tail: bool) -> Parsed {
    let mut words = words.to_vec();
    if let Some(first) =
        words.first_mut().filter(|word| word.starts_with(['-', '+']) && word[1..].parse::<usize>().is_ok())
    {
        *first = format!("-n{}", first.trim_start_matches('-'));
    }
    let long = [("lines", 'n'), ("bytes", 'c'), ("quiet", 'q')];
    let options = GetoptArguments::parse(if is_tail { "tail" } else { "head" }, &words, "qn:c:", &long)?;
    let unit = if options.has('c') { 'c' } else { 'n' };
    let count = options.number::<isize>(unit)?.unwrap_or(10).unsigned_abs();
    let sign = options.value(unit).and_then(|text| text.chars().next());
    Filter::new(&options.operands, move |input| {
        if unit == 'c' && input.contains(unknown::is_mark) {
            return Ok(unknown_output());
        }
        let parts = || input.split_inclusive(|character| unit == 'c' || character == '\n');
        let total = parts().count();
        Ok(match (is_tail, sign) {
            (false, Some('-')) => parts().take(total.saturating_sub(count)).collect(),
            (false, _) => parts().take(count).collect(),
            (true, Some('+')) => parts().skip(count.saturating_sub(1)).collect(),
            (true, _) => parts().skip(total.saturating_sub(count)).collect(),
        })
    })
}

pub(super) fn wc(words: &[String]) -> Parsed {
    let long = [("lines", 'l'), ("words", 'w'), ("bytes", 'c'), ("chars", 'm')];
    let options = GetoptArguments::parse("wc", words, "lwmc", &long)?;
    let asked: String = "lwmc".chars().filter(|letter| options.has(*letter)).collect();
    let units = if asked.is_empty() { "lwc".to_owned() } else { asked };
    let name: String = options.operands.iter().map(|file| format!(" {file}")).collect();
    Filter::new(&options.operands, move |input| {
        if units != "l" && input.contains(unknown::WORD) {
            return Ok(unknown_output());
        }
        let count = |unit| match unit {
            'l' => input.matches('\n').count(),
            'w' => input.split_whitespace().count(),
            'm' => input.chars().count(),
            _ => input.len(),
        };
        let width = if units.len() > 1 { 7 } else { 0 };
        Ok(format!("{}{name}\n", units.chars().map(|unit| format!("{:width$}", count(unit))).join(" ")))
    })
}
