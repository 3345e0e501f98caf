//! `tr`.

use super::{Filter, Parsed};
use crate::plan::shell::text::escapes;
use crate::plan::shell::text::options::GetoptArguments;
use crate::plan::unknown;

const CLASSES: [(&str, &str); 9] = [
    ("[:lower:]", "a-z"),
    ("[:upper:]", "A-Z"),
    ("[:digit:]", "0-9"),
    ("[:alpha:]", "A-Za-z"),
    ("[:alnum:]", "0-9A-Za-z"),
    ("[:punct:]", "!-/:-@[-`{-~"),
    ("[:print:]", " -~"),
    ("[:space:]", "\t-\r "),
    ("[:blank:]", "\t "),
];

fn set(written: &str) -> Result<Vec<char>, String> {
    let text = CLASSES
        .iter()
        .fold(escapes::interpret(unknown::exact(written)?), |text, (class, range)| text.replace(class, range));
    if text.contains("[:") || !text.is_ascii() {
        return Err(format!("the set `{written}` is not understood"));
    }
    let mut rest = text.as_bytes();
    let mut set = Vec::new();
    while let [first, after @ ..] = rest {
        let (last, after) = if let [b'-', last, after @ ..] = after { (last, after) } else { (first, after) };
        set.extend((*first..=*last).map(char::from));
        rest = after;
    }
    Ok(set)
}

pub(super) fn tr(words: &[String]) -> Parsed {
    let options =
        GetoptArguments::parse("tr", words, "+dsc", &[("delete", 'd'), ("squeeze-repeats", 's'), ("complement", 'c')])?;
    let deletes = options.has('d');
    let squeezes = options.has('s');
    let (from, to) = match &options.operands[..] {
        [from] if deletes || squeezes => (set(from)?, Vec::new()),
        [from, to] => (set(from)?, set(to)?),
        _ => return Err("`tr` takes two sets, or one with -d or -s".to_owned()),
    };
    let others = (0..128_u8).map(char::from).filter(|character| !from.contains(character));
    let from = if options.has('c') { others.collect() } else { from.clone() };
    Filter::new(&[], move |input| {
        let mut output = String::new();
        for character in input.chars() {
            let character = match from.iter().rposition(|held| *held == character) {
                Some(_) if deletes => continue,
                Some(at) => to.get(at).or(to.last()).copied().unwrap_or(character),
                None => character,
            };
            if !(squeezes
                && output.ends_with(character)
                && if to.is_empty() { &from } else { &to }.contains(&character))
            {
                output.push(character);
            }
        }
        Ok(output)
    })
}
