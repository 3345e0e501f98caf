//! `comm`, `diff` and `cmp`.

use itertools::{EitherOrBoth, Itertools};

use super::{Filter, Halt, Parsed, Surroundings, join_lines, read_each, unknown_output};
use crate::plan::shell::text::options::GetoptArguments;
use crate::plan::unknown;

/// The two files, of which every character matters.
fn both(around: &mut dyn Surroundings, files: &[String]) -> Result<(String, String), Halt> {
    let pair = read_each(around, files)?.into_iter().filter(|text| !text.contains(unknown::is_mark)).collect_tuple();
    pair.ok_or(Halt::Unknown)
}

fn two(name: &str, files: Vec<String>) -> Result<Vec<String>, String> {
    if files.len() == 2 { Ok(files) } else { Err(format!("`{name}` takes two files")) }
}

pub(super) fn comm(words: &[String]) -> Parsed {
    let (flags, files): (Vec<_>, Vec<_>) =
        words.iter().cloned().partition(|word| word.len() > 1 && word.starts_with('-'));
    let files = two("comm", files)?;
    let shown = ['1', '2', '3'].map(|column| !flags.iter().any(|flag| flag.contains(column)));
    Filter::open(false, move |around| {
        let (left, right) = both(around, &files)?;
        let lines = left.lines().merge_join_by(right.lines(), |left, right| left.cmp(right)).filter_map(|merged| {
            let (column, line) = match merged {
                EitherOrBoth::Left(line) => (0, line),
                EitherOrBoth::Right(line) => (1, line),
                EitherOrBoth::Both(line, _) => (2, line),
            };
            shown[column].then(|| "\t".repeat(shown[..column].iter().filter(|it| **it).count()) + line)
        });
        Ok((join_lines(lines), 0))
    })
}

/// Its status is known, and so is its output for files that are the same.
pub(super) fn diff(name: &str, words: &[String]) -> Parsed {
    let long = [("brief", 'q'), ("silent", 's'), ("quiet", 's'), ("unified", 'u')];
    let options = GetoptArguments::parse(name, words, "qsuN", &long)?;
    let report = if name == "cmp" && options.has('s') { String::new() } else { unknown_output() };
    let files = two(name, options.operands)?;
    Filter::open(true, move |around| {
        let (left, right) = both(around, &files)?;
        Ok(if left == right { (String::new(), 0) } else { (report.clone(), 1) })
    })
}
