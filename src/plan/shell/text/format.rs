//! `printf`'s formats.

use super::escapes;
use crate::plan::{limits, unknown};

/// The template is used again until every value has been printed.
pub(in crate::plan) fn printf(template: &str, values: &[String]) -> Result<String, String> {
    let mut output = String::new();
    let mut values = values.iter();
    loop {
        let mut rest = template;
        let waiting = values.len();
        while let Some((before, after)) = rest.split_once('%') {
            output.push_str(before);
            let (details, after) =
                after.split_at(after.find(|it: char| !"-+ #'*0123456789.".contains(it)).unwrap_or(after.len()));
            let mut details = details.replace(['+', ' ', '#', '\''], "");
            while details.contains('*') {
                details = details.replacen('*', &values.next().map_or("0", String::as_str).replace('*', ""), 1);
            }
            if let Some((_, after)) = after.strip_prefix('(').and_then(|time| time.split_once(")T")) {
                values.next();
                output += unknown::WORD;
                rest = after;
                continue;
            }
            let mut characters = after.chars();
            match characters.next() {
                Some('%') => output.push('%'),
                letter => {
                    output += &convert(&details, letter.unwrap_or(' '), values.next().map_or("", String::as_str))?
                }
            }
            limits::check_size(output.len())?;
            rest = characters.as_str();
        }
        output.push_str(rest);
        if values.len() == 0 || values.len() == waiting {
            return Ok(output);
        }
    }
}

/// As `%q` writes a word.
fn quoted(value: &str) -> String {
    if value.is_empty() || value.contains('\n') {
        return crate::plan::quoted(value);
    }
    let is_special = |character: char| " \t!\"#$&'()*,;<>?[\\]^`{|}".contains(character);
    value.chars().flat_map(|it| is_special(it).then_some('\\').into_iter().chain([it])).collect()
}

fn convert(details: &str, letter: char, value: &str) -> Result<String, String> {
    let (width, precision) =
        details.split_once('.').map_or((details, None), |(width, precision)| (width, precision.parse::<u8>().ok()));
    let precision = precision.map(usize::from);
    let number = || value.trim().parse::<f64>().unwrap_or(0.0);
    let text = match letter {
        'q' => quoted(value),
        _ if value.contains(unknown::is_mark) => value.to_owned(),
        'c' => value.chars().take(1).collect(),
        'x' => format!("{:x}", number() as i64),
        'X' => format!("{:X}", number() as i64),
        'o' => format!("{:o}", number() as i64),
        'g' => number().to_string(),
        's' => value.chars().take(precision.unwrap_or(usize::MAX)).collect(),
        'b' => escapes::interpret(value),
        'd' | 'i' | 'u' => value.trim().parse().unwrap_or_else(|_| number() as i64).to_string(),
        'f' => format!("{:.*}", precision.unwrap_or(6), number()),
        _ => return Err(format!("the format `%{details}{letter}` is not understood; use %s, %d or %f")),
    };
    let lacking =
        usize::from(width.trim_start_matches('-').parse::<u8>().unwrap_or(0)).saturating_sub(text.chars().count());
    Ok(match width.chars().next() {
        Some('-') => text + &" ".repeat(lacking),
        Some('0') if letter != 's' => "0".repeat(lacking) + &text,
        _ => " ".repeat(lacking) + &text,
    })
}
