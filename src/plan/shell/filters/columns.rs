//! `cut`, `paste`, `column` and `fold`.

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::{Filter, Parsed, counted_lines, join_lines, read_each};
use crate::plan::shell::text::escapes;
use crate::plan::shell::text::options::GetoptArguments;
use crate::plan::{limits, unknown};

fn ranges(list: &str) -> Option<Vec<RangeInclusive<usize>>> {
    let bound = |text: &str, open| if text.is_empty() { Some(open) } else { text.parse().ok() };
    let range = |text: &str| match text.split_once('-') {
        Some((from, to)) => Some(bound(from, 1)?..=bound(to, usize::MAX)?),
        None => text.parse().ok().map(|only| only..=only),
    };
    list.split(',').map(range).collect()
}

pub(super) fn cut(words: &[String]) -> Parsed {
    #[rustfmt::skip]
    let long = [
        ("delimiter", 'd'), ("fields", 'f'), ("characters", 'c'), ("only-delimited", 's'), ("complement", 'V'),
        ("output-delimiter", 'O'),
    ];
    let options = GetoptArguments::parse("cut", words, "sVd:f:c:b:O:", &long)?;
    let list = options.value('f').or(options.value('c')).or(options.value('b'));
    let ranges = list.and_then(ranges).ok_or("`cut` needs a list for -f or -c, such as 1,3-")?;
    let delimiter = options.value('d').filter(|it| !it.is_empty()).unwrap_or("\t").to_owned();
    let joiner: String = options.value('O').unwrap_or(&delimiter).chars().take(4).collect();
    let by_field = options.has('f');
    let only_delimited = options.has('s');
    let is_complement = options.has('V');
    let is_wanted = move |place: usize| ranges.iter().any(|range| range.contains(&place)) != is_complement;
    Filter::new(&options.operands, move |input| {
        let cut = |line: &str| match by_field {
            true if !line.contains(&delimiter) => (!only_delimited).then(|| line.to_owned()),
            true => {
                Some((1..).zip(line.split(&delimiter)).filter(|(at, _)| is_wanted(*at)).map(|(_, it)| it).join(&joiner))
            }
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
    let options = GetoptArguments::parse("paste", words, "sd:", &[("serial", 's'), ("delimiters", 'd')])?;
    let delimiters = escapes::interpret(options.value('d').unwrap_or("\t"));
    Filter::open(false, move |around| {
        let row = |cells: &[&str]| {
            let mut between = delimiters.trim_matches('\0').chars().cycle();
            let rest =
                cells.iter().skip(1).map(|cell| between.next().into_iter().chain(cell.chars()).collect::<String>());
            cells.first().copied().unwrap_or_default().to_owned() + &rest.collect::<String>() + "\n"
        };
        let texts = read_each(around, &options.operands)?;
        let files: Vec<_> = texts.iter().map(|text| counted_lines(text)).try_collect()?;
        if options.has('s') {
            return Ok((files.iter().map(|lines| row(lines)).collect(), 0));
        }
        // Each `-` takes the next line of the one standard input.
        let first_dash = options.operands.iter().position(|path| path == "-").unwrap_or(0);
        let source = |at: usize| if options.operands.get(at).is_some_and(|path| path == "-") { first_dash } else { at };
        let mut readers = files.iter().map(|lines| lines.iter().copied()).collect_vec();
        let mut output = String::new();
        while readers.iter().any(|lines| lines.len() > 0) {
            output += &row(&(0..files.len()).map(|at| readers[source(at)].next().unwrap_or_default()).collect_vec());
            limits::check_size(output.len())?;
        }
        Ok((output, 0))
    })
}

pub(super) fn column(words: &[String]) -> Parsed {
    let long = [("table", 't'), ("separator", 's'), ("output-separator", 'o')];
    let options = GetoptArguments::parse("column", words, "ts:o:", &long)?;
    Filter::new(&options.operands.clone(), move |input| {
        // How a list is folded depends on the terminal.
        if !options.has('t') {
            return Ok(super::unknown_output());
        }
        let mut rows = Vec::new();
        let mut widths: Vec<usize> = Vec::new();
        let mut cells = 0;
        for line in input.lines().filter(|line| !line.trim().is_empty()) {
            let row = match options.value('s') {
                Some(separators) => line.split(|it| separators.contains(it)).take(limits::WORDS + 1).collect_vec(),
                None => line.split_whitespace().take(limits::WORDS + 1).collect(),
            };
            cells += row.len();
            limits::check_count(cells)?;
            widths.resize(widths.len().max(row.len()), 0);
            widths.iter_mut().zip(&row).for_each(|(width, cell)| *width = cell.chars().count().max(*width));
            rows.push(row);
        }
        let mut output = String::new();
        for row in rows {
            for (at, (cell, width)) in row.iter().zip(&widths).enumerate() {
                output += cell;
                if at + 1 < row.len() {
                    output += &(" ".repeat(width - cell.chars().count()) + options.value('o').unwrap_or("  "));
                }
                limits::check_size(output.len())?;
            }
            output.push('\n');
        }
        Ok(output)
    })
}

pub(super) fn fold(words: &[String]) -> Parsed {
    let options = GetoptArguments::parse("fold", words, "w:", &[("width", 'w')])?;
    let width = options.number::<usize>('w')?.unwrap_or(80).max(1);
    Filter::new(&options.operands, move |input| {
        let mut output = String::new();
        for line in input.lines() {
            for (at, character) in line.chars().enumerate() {
                output.extend((at > 0 && at % width == 0).then_some('\n').into_iter().chain([character]));
            }
            output.push('\n');
        }
        Ok(if input.contains(unknown::is_mark) { super::unknown_output() } else { output })
    })
}
