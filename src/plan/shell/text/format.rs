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
                after.split_at(after.find(|it: char| !"-0123456789.".contains(it)).unwrap_or(after.len()));
            let mut characters = after.chars();
            match characters.next() {
                Some('%') => output.push('%'),
                letter => output += &convert(details, letter.unwrap_or(' '), values.next().map_or("", String::as_str))?,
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

fn convert(details: &str, letter: char, value: &str) -> Result<String, String> {
    let (width, precision) =
        details.split_once('.').map_or((details, None), |(width, precision)| (width, precision.parse::<u8>().ok()));
    let precision = precision.map(usize::from);
    let number = || value.trim().parse::<f64>().unwrap_or(0.0);
    let text = match letter {
        's' | 'q' | 'b' | 'd' | 'i' | 'f' if value.contains(unknown::is_mark) => value.to_owned(),
        's' | 'q' => value.chars().take(precision.unwrap_or(usize::MAX)).collect(),
        'b' => escapes::interpret(value),
        'd' | 'i' => value.trim().parse().unwrap_or_else(|_| number() as i64).to_string(),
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
