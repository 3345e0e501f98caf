//! Text with paths in braces, such as `{range .items[*]}{.metadata.name}{"\n"}{end}`.

use itertools::Itertools;
use serde_json::Value;

use super::{Path, find_outside, text, unquoted};
use crate::plan::limits;

/// A parsed `-o jsonpath` template.
#[derive(Clone, Debug, PartialEq)]
pub(in crate::plan) struct Template(Vec<Piece>);

/// One part of a template.
#[derive(Clone, Debug, PartialEq)]
enum Piece {
    Text(String),
    Path(Path),
    Range(Path, Template),
}

impl Template {
    pub fn parse(mut text: &str) -> Result<Self, String> {
        Self::until_end(&mut text, 0)
    }

    fn until_end(rest: &mut &str, depth: usize) -> Result<Self, String> {
        let mut pieces = Vec::new();
        while let Some((before, after)) = rest.split_once('{') {
            pieces.push(Piece::Text(before.to_owned()));
            let end = find_outside(after, |character| character == '}').ok_or("the JSONPath has an unclosed `{`")?;
            let action = after[..end].trim();
            *rest = &after[end + 1..];
            if action == "end" {
                return if depth == 0 {
                    Err("the JSONPath has {end} with no {range}".into())
                } else {
                    Ok(Self(pieces))
                };
            }
            pieces.push(match (unquoted(action), action.strip_prefix("range")) {
                (Some(text), _) => Piece::Text(text.replace("\\n", "\n").replace("\\t", "\t").replace("\\\"", "\"")),
                (_, Some(_)) if depth == limits::NESTING => return Err("the JSONPath's ranges nest too deeply".into()),
                (_, Some(path)) => Piece::Range(Path::parse(path)?, Self::until_end(rest, depth + 1)?),
                _ => Piece::Path(Path::parse(action)?),
            });
        }
        pieces.push(Piece::Text(std::mem::take(rest).to_owned()));
        Ok(Self(pieces))
    }

    pub fn render(&self, object: &Value, output: &mut String) -> Result<(), String> {
        for piece in &self.0 {
            match piece {
                Piece::Text(text) => output.push_str(text),
                Piece::Path(path) => output.push_str(&path.select(object)?.into_iter().map(text).join(" ")),
                Piece::Range(path, body) => {
                    path.select(object)?.into_iter().try_for_each(|item| body.render(item, output))?;
                }
            }
            limits::check_size(output.len())?;
        }
        Ok(())
    }
}
