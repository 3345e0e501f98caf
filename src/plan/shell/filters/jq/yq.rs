//! `yq`, version 4: jq's language over YAML, with text printed bare.

use itertools::Itertools;
use serde_json::Value;

use super::Query;
use crate::plan::shell::filters::{Filter, Halt, Parsed, Ran, Surroundings, in_place, read_joined};
use crate::plan::shell::text::options::GetoptArguments;
use crate::plan::shell::text::pattern;
use crate::plan::{kubectl, limits, unknown};
use crate::snapshot::from_yaml;

#[rustfmt::skip]
const LONG: [(&str, char); 12] = [
    ("output-format", 'o'), ("input-format", 'p'), ("inplace", 'i'), ("exit-status", 'e'), ("null-input", 'n'),
    ("no-doc", 'N'), ("unwrapScalar", 'r'), ("raw-output", 'r'), ("prettyPrint", 'P'), ("no-colors", 'M'),
    ("indent", 'I'), ("yaml-output", 'y'),
];

pub(in crate::plan::shell::filters) fn yq(words: &[String]) -> Parsed {
    let mut options = GetoptArguments::parse("yq", words, "ienNrPMCyjo:p:I:", &LONG)?;
    match options.operands.first().map(String::as_str) {
        Some("e" | "eval") => drop(options.operands.remove(0)),
        Some(verb @ ("ea" | "eval-all" | "r" | "read" | "w" | "write" | "d" | "delete" | "m" | "merge")) => {
            return Err(format!("`yq {verb}` is not understood; write it as `yq EXPRESSION`"));
        }
        _ => {}
    }
    let is_file = |word: &String| !word.contains(' ') && [".yaml", ".yml"].iter().any(|end| word.ends_with(end));
    let is_given = options.operands.len() > 1 || options.operands.first().is_some_and(|word| !is_file(word));
    let written = if is_given { options.operands.remove(0) } else { String::new() };
    let switches = "en".chars().filter(|letter| options.has(*letter)).chain(['c']).collect();
    let query = Query { program: as_jq(&written)?, variables: Vec::new(), switches };
    query.check()?;
    Filter::open(options.has('e'), move |around| {
        let ran = run(&query, &options, around);
        match options.operands.first().filter(|_| options.has('i')) {
            Some(path) => in_place(around, path, ran),
            None => ran,
        }
    })
}

/// yq takes a dash in a key, names a variable without quotes, and walks nothing where there is no list.
fn as_jq(written: &str) -> Result<String, String> {
    if pattern::native(r#"[=!]=\s*"[^"]*\*"#, false)?.is_match(written) {
        return Err("a `*` in yq's `==` is not understood; use `test(...)`".to_owned());
    }
    let parts = r#""(?:[^"\\]|\\.)*"|(?:str)?env\((\w+)\)|\.([A-Za-z_]\w*(?:[-/]\w+)+)|\[\]\??"#;
    pattern::substitute(&pattern::native(parts, false)?, written, true, |found| match (found.get(1), found.get(2)) {
        (Some(name), _) if found[0].starts_with("str") => format!("$ENV.{}", name.as_str()),
        (Some(name), _) => format!("($ENV.{} | . as $text | try fromjson catch $text)", name.as_str()),
        (_, Some(key)) => format!(".\"{}\"", key.as_str()),
        _ if found[0].starts_with('[') => "[]?".to_owned(),
        _ => found[0].to_owned(),
    })
}

fn run(query: &Query, options: &GetoptArguments, around: &mut dyn Surroundings) -> Ran {
    let input = if query.has('n') { String::new() } else { read_joined(around, &options.operands)? };
    let mut json = String::new();
    for (is_marker, lines) in &input.lines().chunk_by(|line| line.trim_end() == "---") {
        match from_yaml(&lines.into_iter().join("\n")) {
            _ if is_marker => {}
            Ok(document) => json += &format!("{document}\n"),
            Err(_) if input.contains(unknown::is_mark) => return Err(Halt::Unknown),
            Err(_) => return Ok((String::new(), 1)),
        }
        limits::check_size(json.len())?;
    }
    let (results, status) = query.run(&json, around)?;
    let as_json =
        options.has('j') || options.value('o').is_some_and(|format| format.trim_start_matches('=').starts_with('j'));
    let mut output = String::new();
    for line in results.lines() {
        let result: Value =
            serde_json::from_str(line).map_err(|error| format!("yq's result is not understood: {error}"))?;
        output += &match &result {
            Value::String(text) if !as_json || options.has('r') => format!("{text}\n"),
            _ if as_json && options.value('I').is_some_and(|indent| indent.ends_with('0')) => format!("{line}\n"),
            _ if as_json => format!("{result:#}\n"),
            _ => {
                let text = kubectl::yaml_text(&result)?;
                // Documents that stay whole are kept apart, so that they can be applied.
                let is_next =
                    !output.is_empty() && json.lines().nth(1).is_some() && result.is_object() && !options.has('N');
                if is_next { format!("---\n{text}") } else { text }
            }
        };
        limits::check_size(output.len())?;
    }
    Ok((output, i32::from(status != 0)))
}
